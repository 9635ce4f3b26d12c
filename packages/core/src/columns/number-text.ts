// Numbers as people and spreadsheets write them.

/** What separates the whole part of a number from its fraction. */
export type DecimalMark = "point" | "comma";

const POWERS_OF_TEN = Float64Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));
const ZERO = 48;
const MINUS = 45;
const LOWER_E = 101;
const UPPER_E = 69;

/** The character code of each mark, and one that no text holds. */
export const MARK_CODES: Readonly<Record<DecimalMark | "none", number>> = {
  point: 46,
  comma: 44,
  none: -1,
};

/**
 * Reads digits with an optional minus, decimal mark and exponent, or returns NaN. Up to 15 digits
 * and their power of ten are exact in a double, so their quotient is correctly rounded.
 */
export function parsePlain(text: string, markCode: number): number {
  // Signs are hard to predict, so they enter by arithmetic and not by a branch.
  const minus = Number(text.charCodeAt(0) === MINUS);
  let digits = 0;
  let mantissa = 0;
  let markAt = -1;
  for (let at = minus; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) {
      mantissa = 10 * mantissa + (code - ZERO);
      digits++;
    } else if (code === markCode && markAt < 0) {
      markAt = at;
    } else {
      return markAt >= 0 && (code === LOWER_E || code === UPPER_E) ? Number(text) : Number.NaN;
    }
  }
  if (digits === 0) return Number.NaN;
  if (digits > 15) return Number(text);
  const value = markAt < 0 ? mantissa : mantissa / POWERS_OF_TEN[text.length - markAt - 1];
  return (1 - 2 * minus) * value;
}

function numberPattern(mark: string, group: string): RegExp {
  const grouped = String.raw`[1-9]\d{0,2}(?:(?:[${group}\s'’]\d{3})+|(?:${group}\d\d)+${group}\d{3})`;
  const digits = String.raw`(?:${grouped}|\d+)(?:${mark}\d*)?|${mark}\d+`;
  return new RegExp(String.raw`^([-+]?)(${digits})(?:[eE]([-+]?\d+))?\s?(%?)$`);
}

const PATTERNS = { point: numberPattern("\\.", ","), comma: numberPattern(",", "\\.") };
const GROUPING = { point: /[^\d.]/g, comma: /[^\d,]/g };
/** A currency's sign, or three capitals that may be its code, next to the digits. */
const CURRENCY =
  /(?<=^[-−(]?)(?:[A-Z]{0,2}\p{Sc}\s*|[A-Z]{3}\s+)|(?:\s?\p{Sc}|\s[A-Z]{3})(?=\)?$)/u;

let currencyCodes: ReadonlySet<string> | undefined;

/** The sign or ISO code of the currency that a trimmed cell names, as it stands in the cell. */
export function currencyOf(cell: string): string | undefined {
  const found = CURRENCY.exec(cell)?.[0];
  if (found === undefined || /\p{Sc}/u.test(found)) return found;
  currencyCodes ??= new Set(Intl.supportedValuesOf("currency"));
  return currencyCodes.has(found.trim()) ? found : undefined;
}

/** Removes what spreadsheets put around a number: a currency, or brackets for a minus. */
function undress(cell: string): string {
  return cell
    .replace(currencyOf(cell) ?? "", "")
    .replace(/^\((.*)\)$/, "-$1")
    .replace("−", "-");
}

/** A trimmed cell as a number, with grouped thousands, an exponent or a percent sign; else NaN. */
export function parseNumber(cell: string, mark: DecimalMark): number {
  if (!/\d/.test(cell)) return Number.NaN;
  const match = PATTERNS[mark].exec(cell) ?? PATTERNS[mark].exec(undress(cell));
  if (!match) return Number.NaN;
  const [, sign, digits, exponent = "0", percent] = match;
  const plain = digits.replace(GROUPING[mark], "").replace(",", ".");
  return Number(`${sign}${plain}e${Number(exponent) - (percent ? 2 : 0)}`);
}

/** Whether text is a number under either decimal mark. */
export function looksNumeric(cell: string): boolean {
  const text = cell.trim();
  return !(Number.isNaN(parseNumber(text, "point")) && Number.isNaN(parseNumber(text, "comma")));
}

/** The mark under which alone a trimmed cell is a number; "either" if the two give different ones. */
export function markShownBy(cell: string): DecimalMark | "either" | undefined {
  if (!/[.,]/.test(cell)) return undefined;
  const point = !Number.isNaN(parseNumber(cell, "point"));
  const comma = !Number.isNaN(parseNumber(cell, "comma"));
  if (point && comma) return "either";
  if (point) return "point";
  return comma ? "comma" : undefined;
}
