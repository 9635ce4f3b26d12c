// What one cell means. Every package and every file format reads cells by these rules.

const TRUTH = new Map<string, 0 | 1>([
  ...["true", "t", "yes", "y"].map((word) => [word, 1] as const),
  ...["false", "f", "no", "n"].map((word) => [word, 0] as const),
]);
const LONGEST_TRUTH_WORD = 5;
const TRUTH_INITIALS = new Set(Array.from(TRUTH.keys(), (word) => word.charCodeAt(0)));

const SPACE = 32;
const PLUS = 43;
const COMMA = 44;
const POINT = 46;
const TILDE = 126;
/** The bit that turns an ASCII capital into its small letter. */
const LOWER_CASE = 32;

/** A plain number, with either decimal mark. One such as 1,234 has two readings, and is not. */
const NUMERAL = /^(?![-+]?[1-9]\d{0,2},\d{3}$)(?:\+|(-))?(0|[1-9]\d*)(?:[.,](?:0+|(\d+)))?$/;
/** Anything that {@link tidy} may change. */
const UNTIDY = /^\s|\s$|[^ -~]/;

/** Whether a cell is blank: `null`, `undefined`, `NaN`, or text of nothing but spaces. */
export function isMissing(cell: unknown): boolean {
  if (typeof cell === "string") return cell.trim() === "";
  return cell === null || cell === undefined || Number.isNaN(cell);
}

/** 1 or 0 for trimmed text that says true, yes, false or no, or their initials, in any case. */
export function truthOf(text: string): 0 | 1 | undefined {
  return text.length > LONGEST_TRUTH_WORD ? undefined : TRUTH.get(text.toLowerCase());
}

/** Text as it is compared: trimmed, with accents composed and no-break spaces made plain. */
export function tidy(text: string): string {
  return UNTIDY.test(text) ? text.trim().normalize().replaceAll("\u00a0", " ") : text;
}

/**
 * A quick test that most categories pass: printable ASCII with no space, plus or decimal mark, and too
 * long or of the wrong initial for a truth word. A learner asks this of every cell that it reads.
 */
function isOwnKey(text: string): boolean {
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > TILDE) return false;
    if (code > POINT) continue;
    if (code <= SPACE || code === PLUS || code === COMMA || code === POINT) return false;
  }
  return text.length > LONGEST_TRUTH_WORD || !TRUTH_INITIALS.has(text.charCodeAt(0) | LOWER_CASE);
}

/**
 * One spelling for all the cells that are the same category. `3`, `"3"`, `"+3"` and `"3.0"` are the
 * same, as are `"2.5"` and `"2,5"`, or `1`, `true`, `"TRUE"` and `"yes"`. All other text stands for
 * itself, so the codes `"007"` and `"7"` differ, as do `"1.1"` and `"1.10"`, or `"T"` and `"Y"`.
 */
export function categoryKey(cell: string | number | boolean | bigint): string {
  if (typeof cell !== "string") return String(typeof cell === "boolean" ? Number(cell) : cell);
  if (isOwnKey(cell)) return cell;
  const text = tidy(cell);
  const truth = text.length > 1 ? truthOf(text) : undefined;
  if (truth !== undefined) return String(truth);
  const numeral = NUMERAL.exec(text);
  if (!numeral) return text;
  const [, minus = "", whole, fraction] = numeral;
  return fraction === undefined ? minus + whole : `${minus}${whole}.${fraction}`;
}

/** Zero-padded digits, or more digits than a number can hold exactly. */
const CODE = /^(?:0\d+|\d{16,})$/;

/** Whether trimmed text is a code that only looks like a number, such as the postcode 01180. */
export function isCode(text: string): boolean {
  return CODE.test(text);
}

/** What files write in place of a missing value, in lower case. */
export const MISSING_MARKS: readonly string[] = [
  "na",
  "n/a",
  "n.a.",
  "#n/a",
  "<na>",
  "nan",
  "null",
  "\\n",
  "?",
];

/** The last of these can be real categories, so they mean "missing" only among numbers. */
const MISSING_AMONG_NUMBERS = new Set([
  "",
  ...MISSING_MARKS,
  "none",
  "nil",
  "missing",
  "-",
  "--",
  "–",
  "—",
  ".",
]);

/** Whether trimmed text stands for a missing value where a number is expected, as `NA` does. */
export function marksMissingNumber(text: string): boolean {
  return MISSING_AMONG_NUMBERS.has(text.toLowerCase());
}
