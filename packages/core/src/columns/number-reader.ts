import { InputError, showValue } from "../errors.js";
import type { DescribeEntry } from "./categories.js";
import { isMissing, marksMissingNumber, truthOf } from "./cells.js";
import {
  currencyOf,
  type DecimalMark,
  looksNumeric,
  MARK_CODES,
  markShownBy,
  parseNumber,
  parsePlain,
} from "./number-text.js";

/** What a file knows about its numbers, beyond the cells of one column. */
export interface NumberConventions {
  /** The column's decimal mark. Default: the one that its cells show. */
  readonly mark?: DecimalMark;
  /** The mark for a column whose cells, such as `doubt`, all read both ways. Default: see {@link usualMark}. */
  resolve?(doubt: string, hasWholes: boolean): DecimalMark | undefined;
  /** Whether trimmed text stands for a missing value. Default: {@link marksMissingNumber}. */
  isMissing?(text: string): boolean;
}

/** Cells of one column, some at a time. Each run's `describe` counts from its own start. */
export interface CellRun {
  /** The cells, in order. */
  readonly cells: ArrayLike<unknown>;
  /** Says where a cell stands, by its place in the run. */
  readonly describe: DescribeEntry;
}

const MAX_REMEMBERED = 1000;

/** Says of an entry, such as "Row 3 of "cost"", what it holds and what is wrong with that. */
function refusal(place: string, cell: unknown, problem: string): InputError {
  return new InputError("invalid-data", `${place} is ${showValue(cell)}, ${problem}`);
}

/**
 * With nothing else to go by, 1.355 is what a program means by it. Not so beside whole numbers or
 * with a currency, which is how a spreadsheet shows thousands.
 */
export function usualMark(doubt: string, hasWholes: boolean): DecimalMark | undefined {
  return hasWholes || Number.isNaN(parsePlain(doubt, MARK_CODES.point)) ? undefined : "point";
}

/**
 * The decimal mark of a column: that of its first cell with one reading, or else the conventions'.
 * It is undefined while the column holds only whole numbers, and never a guess.
 *
 * @throws {@link InputError} with both readings, if nothing settles it.
 */
export function settleMark(
  runs: Iterable<CellRun>,
  conventions: NumberConventions = {},
): DecimalMark | undefined {
  let doubt: { text: string; place: string } | undefined;
  let hasWholes = false;
  for (const { cells, describe } of runs) {
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i];
      if (typeof cell !== "string") continue;
      const isWhole = !Number.isNaN(parsePlain(cell, MARK_CODES.none));
      hasWholes ||= isWhole;
      const shown = isWhole ? undefined : markShownBy(cell.trim());
      if (shown === "either") doubt ??= { text: cell.trim(), place: describe(i) };
      else if (shown) return shown;
    }
  }
  if (!doubt) return undefined;
  const mark = (conventions.resolve ?? usualMark)(doubt.text, hasWholes);
  if (mark) return mark;
  const [point, comma] = [parseNumber(doubt.text, "point"), parseNumber(doubt.text, "comma")];
  const mend = conventions.resolve
    ? 'For the first set decimal to "point", and for the second set decimal to "comma".'
    : "Write it without a mark between thousands.";
  throw refusal(doubt.place, doubt.text, `which could be ${point} or ${comma}. ${mend}`);
}

/** A cell that says more than its digits do. */
type Witness = { readonly text: string; readonly place: string };

/** Reads the cells of one column as numbers, and notices cells that are not in the same unit. */
export class NumberReader {
  readonly #mark: DecimalMark;
  readonly #isMissing: (text: string) => boolean;
  /** The text that was not plain digits, which often repeats. */
  readonly #known = new Map<string, number>();
  #truth: Witness | undefined;
  #percent: Witness | undefined;
  #largestPercent = 0;
  #money: (Witness & { readonly currency: string }) | undefined;

  constructor({ mark = "point", isMissing = marksMissingNumber }: NumberConventions = {}) {
    this.#mark = mark;
    this.#isMissing = isMissing;
  }

  /** Fills `out` with finite numbers, and with NaN where a value is missing. */
  read({ cells, describe }: CellRun, out: Float64Array): void {
    const markCode = MARK_CODES[this.#mark];
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i];
      const quick = typeof cell === "string" ? parsePlain(cell, markCode) : cell;
      out[i] = Number.isFinite(quick) ? (quick as number) : this.#readOther(cell, describe, i);
    }
  }

  /** Refuses a column of `values` that mixes truth values or percentages with other numbers. */
  checkUnits(values: Float64Array): void {
    const count = this.#truth && values.find((value) => value < 0 || (value > 0 && value !== 1));
    if (this.#truth && count !== undefined) {
      const problem = `not a number, in a column that also holds ${count}. Mend the cell or remove the row.`;
      throw refusal(this.#truth.place, this.#truth.text, problem);
    }
    const limit = Math.max(1, this.#largestPercent);
    const bare = this.#percent && values.find((value) => Math.abs(value) > limit);
    if (!this.#percent || bare === undefined) return;
    const problem = `a percentage, but the column's ${bare} is not. Write all its numbers one way.`;
    throw refusal(this.#percent.place, this.#percent.text, problem);
  }

  #readOther(cell: unknown, describe: DescribeEntry, index: number): number {
    if (typeof cell === "boolean" || typeof cell === "bigint") return Number(cell);
    if (isMissing(cell)) return Number.NaN;
    if (typeof cell !== "string") throw refusal(describe(index), cell, "not a finite number.");
    let value = this.#known.get(cell);
    if (value === undefined) {
      value = this.#readText(cell.trim(), () => describe(index));
      if (this.#known.size < MAX_REMEMBERED) this.#known.set(cell, value);
    }
    return value;
  }

  #readText(text: string, place: () => string): number {
    if (this.#isMissing(text)) return Number.NaN;
    const truth = truthOf(text);
    if (truth !== undefined) this.#truth ??= { text, place: place() };
    const value = truth ?? parseNumber(text, this.#mark);
    if (!Number.isFinite(value)) throw refusal(place(), text, this.#explain(text, value));

    if (text.includes("%")) {
      this.#percent ??= { text, place: place() };
      this.#largestPercent = Math.max(this.#largestPercent, Math.abs(value));
    }
    const currency = currencyOf(text)?.trim();
    if (currency === undefined) return value;
    this.#money ??= { text, place: place(), currency };
    if (currency === this.#money.currency) return value;
    throw refusal(
      place(),
      text,
      `in another currency than ${showValue(this.#money.text)}. Convert the column to one.`,
    );
  }

  #explain(text: string, value: number): string {
    if (!looksNumeric(text)) return "not a number. Mend the cell or remove the row.";
    if (!Number.isNaN(value)) return "too large for a number.";
    return `which does not fit the column's decimal ${this.#mark}. Write all its numbers one way.`;
  }
}

/**
 * Cells as finite numbers, with true and false as 1 and 0, and NaN where a value is missing.
 *
 * @throws {@link InputError} for any other cell, a number with two readings, or mixed units.
 */
export function parseNumbers(cells: ArrayLike<unknown>, describe: DescribeEntry): Float64Array {
  const run = { cells, describe };
  const reader = new NumberReader({
    mark: ArrayBuffer.isView(cells) ? undefined : settleMark([run]),
  });
  const values = new Float64Array(cells.length);
  reader.read(run, values);
  reader.checkUnits(values);
  return values;
}

/**
 * One cell as a number, where there is no column to go by: a number, a truth value, or the text of
 * either. It is NaN for anything else, a missing value too.
 *
 * @throws {@link InputError} for text with two readings, such as `"1,234"`.
 */
export function toNumber(cell: unknown, describe: () => string = () => "A value"): number {
  if (typeof cell === "number" || typeof cell === "boolean" || typeof cell === "bigint")
    return Number(cell);
  if (typeof cell !== "string") return Number.NaN;
  const plain = parsePlain(cell, MARK_CODES.point);
  if (!Number.isNaN(plain)) return plain;
  const text = cell.trim();
  return truthOf(text) ?? parseNumber(text, settleMark([{ cells: [text], describe }]) ?? "point");
}
