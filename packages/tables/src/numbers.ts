/** What separates the whole part of a number from its fraction. */
export type DecimalMark = "point" | "comma";

const POWERS_OF_TEN = Float64Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));
const ZERO = 48;
const MINUS = 45;
const LOWER_E = 101;
const UPPER_E = 69;

/**
 * Reads digits with an optional minus, decimal mark and exponent, or returns NaN. Up to 15 digits
 * and their power of ten are exact in a double, so their quotient is correctly rounded.
 */
export function parsePlain(text: string, start: number, end: number, markCode: number): number {
  // Signs are hard to predict, so they enter by arithmetic and not by a branch.
  const minus = Number(text.charCodeAt(start) === MINUS);
  let digits = 0;
  let mantissa = 0;
  let markAt = -1;
  for (let at = start + minus; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) {
      mantissa = 10 * mantissa + (code - ZERO);
      digits++;
    } else if (code === markCode && markAt < 0) {
      markAt = at;
    } else {
      const isExponent = markAt >= 0 && (code === LOWER_E || code === UPPER_E);
      return isExponent ? Number(text.slice(start, end)) : Number.NaN;
    }
  }
  if (digits === 0) return Number.NaN;
  if (digits > 15) return Number(text.slice(start, end));
  const value = markAt < 0 ? mantissa : mantissa / POWERS_OF_TEN[end - markAt - 1];
  return (1 - 2 * minus) * value;
}

function numberPattern(mark: string, group: string): RegExp {
  const grouped = String.raw`[1-9]\d{0,2}(?:(?:[${group}\s'’]\d{3})+|(?:${group}\d\d)+${group}\d{3})`;
  const digits = String.raw`(?:${grouped}|\d+)(?:${mark}\d*)?|${mark}\d+`;
  return new RegExp(String.raw`^([-+]?)(${digits})(?:[eE]([-+]?\d+))?\s?(%?)$`);
}

const PATTERNS = { point: numberPattern("\\.", ","), comma: numberPattern(",", "\\.") };
const GROUPING = { point: /[^\d.]/g, comma: /[^\d,]/g };

/** Removes what spreadsheets put around a number: a currency sign, or brackets for a minus. */
function undress(cell: string): string {
  return cell
    .replace(/^\p{Sc}\s*|\s?\p{Sc}$/u, "")
    .replace(/^\((.*)\)$/, "-$1")
    .replace(/^[-−]\p{Sc}?/u, "-");
}

/** A trimmed cell as a number, with grouped thousands, an exponent or a percent sign; else NaN. */
export function parseNumber(cell: string, mark: DecimalMark): number {
  const match = PATTERNS[mark].exec(cell) ?? PATTERNS[mark].exec(undress(cell));
  if (!match) return Number.NaN;
  const [, sign, digits, exponent = "0", percent] = match;
  const plain = digits.replace(GROUPING[mark], "").replace(",", ".");
  return Number(`${sign}${plain}e${Number(exponent) - (percent ? 2 : 0)}`);
}

export function looksNumeric(cell: string): boolean {
  const text = cell.trim();
  return !(Number.isNaN(parseNumber(text, "point")) && Number.isNaN(parseNumber(text, "comma")));
}

/** The mark under which alone a cell is a number; "either" if the two give different numbers. */
export function markShownBy(cell: string): DecimalMark | "either" | undefined {
  if (!/[.,]/.test(cell)) return undefined;
  const point = !Number.isNaN(parseNumber(cell, "point"));
  const comma = !Number.isNaN(parseNumber(cell, "comma"));
  if (point && comma) return "either";
  if (point) return "point";
  return comma ? "comma" : undefined;
}
