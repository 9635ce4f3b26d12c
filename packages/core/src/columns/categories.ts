import { gather, sequence, withRoom } from "../arrays.js";
import { requireWithinLimit } from "../checks.js";
import { InputError, showValue } from "../errors.js";
import { categoryKey, isMissing, tidy } from "./cells.js";
import { describeCell, type TableSource } from "./table.js";

/** An id or a name. Labels are equal if their {@link categoryKey}s are. */
export type Label = string | number | boolean | bigint;

/** Entries sorted into categories. */
export interface Categories<Level extends string | null = string | null> {
  /** Each category as it was first spelled, and `null` for the entries that are missing. */
  readonly levels: readonly Level[];
  /** For each entry, the position of its category in `levels`. */
  readonly codes: Int32Array;
}

/** Says where an entry stands, to open a sentence. */
export type DescribeEntry = (index: number) => string;

/** A `Map` holds no more. */
const MAX_LEVELS = 16_000_000;
/** Whole numbers below this are looked up in an array, several times faster than in a map. */
const DIRECT_LIMIT = 2 ** 22;

/** Whether a value can name something. */
export function isLabel(value: unknown): value is Label {
  if (typeof value === "string") return !isMissing(value);
  return Number.isFinite(value) || typeof value === "boolean" || typeof value === "bigint";
}

/** Numbers labels from 0, in order of first appearance. */
export class LabelIndex {
  /** Each label as it was first spelled. */
  readonly labels: string[] = [];
  /** By key, and by every other spelling that was met. */
  readonly #byText = new Map<string, number>();
  /** Codes plus one, so that zero means unseen. */
  #byNumber: Int32Array = new Int32Array(0);

  /** The code of a value that was met in this very form, which takes one quick look. */
  knownCodeOf(value: unknown): number | undefined {
    if (typeof value === "string") return this.#byText.get(value);
    const stored =
      typeof value === "number" && value < this.#byNumber.length ? this.#byNumber[value] : 0;
    return stored > 0 ? stored - 1 : undefined;
  }

  /** The code of a label, which is added if it is new. */
  codeOf(label: Label): number {
    const known = this.knownCodeOf(label);
    if (known !== undefined) return known;
    const key = categoryKey(label);
    const isNumber = typeof label === "number";
    const number = isNumber ? label : Number(key);
    const spelling = isNumber ? key : tidy(String(label));

    let code: number;
    if (number === number >>> 0 && number < DIRECT_LIMIT && (isNumber || String(number) === key)) {
      this.#byNumber = withRoom(this.#byNumber, number + 1);
      this.#byNumber[number] ||= this.labels.push(spelling);
      code = this.#byNumber[number] - 1;
    } else {
      code = this.#byText.get(key) ?? this.#remember(key, this.labels.push(spelling) - 1);
      if (key === label) return code;
    }
    return typeof label === "string" ? this.#remember(label, code) : code;
  }

  #remember(text: string, code: number): number {
    requireWithinLimit("different values in a column", this.#byText.size + 1, MAX_LEVELS);
    this.#byText.set(text, code);
    return code;
  }
}

/** The categories in order of first appearance, with the missing entries last. */
export function encodeCategories(cells: ArrayLike<unknown>, describe: DescribeEntry): Categories {
  const index = new LabelIndex();
  const codes = new Int32Array(cells.length);
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    const known = i > 0 && cell === cells[i - 1] ? codes[i - 1] : index.knownCodeOf(cell);
    if (known !== undefined) codes[i] = known;
    else if (isLabel(cell)) codes[i] = index.codeOf(cell);
    else if (isMissing(cell)) codes[i] = -1;
    else {
      const message = `${describe(i)} is ${showValue(cell)}. Give text, a number or a truth value.`;
      throw new InputError("invalid-data", message);
    }
  }
  const { labels } = index;
  if (!codes.includes(-1)) return { levels: labels, codes };
  return {
    levels: [...labels, null],
    codes: codes.map((code) => (code < 0 ? labels.length : code)),
  };
}

/** The same categories, unless an entry is missing. */
export function requireComplete(
  categories: Categories,
  describe: DescribeEntry,
): Categories<string> {
  const { levels, codes } = categories;
  if (levels.at(-1) !== null) return categories as Categories<string>;
  const message = `${describe(codes.indexOf(levels.length - 1))} is missing. Give a name or a number.`;
  throw new InputError("invalid-data", message);
}

/** Ids, of which every entry must have one, in order of first appearance. */
export function encodeIdentifiers(
  cells: ArrayLike<unknown>,
  describe: DescribeEntry,
): Categories<string> {
  return requireComplete(encodeCategories(cells, describe), describe);
}

/** Numbers by value, then text by code unit, so that no locale affects a result, then missing. */
function compareLevels(a: string | null, b: string | null): number {
  if (a === null || b === null) return a === null ? 1 : -1;
  const [first, second] = [Number(a.replace(",", ".")), Number(b.replace(",", "."))];
  const kinds = Number(Number.isNaN(first)) - Number(Number.isNaN(second));
  return kinds || first - second || Number(a > b) - Number(a < b);
}

/** The same categories in sorted order, which does not depend on the order of the entries. */
export function sortCategories<Level extends string | null>({
  levels,
  codes,
}: Categories<Level>): Categories<Level> {
  const order = sequence(levels.length).sort((a, b) => compareLevels(levels[a], levels[b]));
  const ranks = new Int32Array(levels.length);
  for (const [rank, code] of order.entries()) ranks[code] = rank;
  return { levels: Array.from(order, (code) => levels[code]), codes: gather(ranks, codes) };
}

const knownCategories = new WeakMap<TableSource, Map<string, Categories>>();

/** A column's categories, sorted. The result is shared between calls and must not be changed. */
export function readCategories(table: TableSource, column: string): Categories {
  const known = knownCategories.get(table) ?? new Map<string, Categories>();
  const categories =
    known.get(column) ??
    sortCategories(
      encodeCategories(table.labels(column), (row) => describeCell(table, column, row)),
    );
  knownCategories.set(table, known.set(column, categories));
  return categories;
}

/** A column of ids, of which every row must have one, in order of first appearance. */
export function readIdentifiers(table: TableSource, column: string): Categories<string> {
  return encodeIdentifiers(table.labels(column), (row) => describeCell(table, column, row));
}

/**
 * Finds labels among some levels, such as those of a fitted model. A level of the very same spelling
 * comes first. It gives −1 for a label that is not there.
 */
export function levelFinder(levels: readonly (string | null)[]): (label: Label | null) => number {
  const keyOf = (label: Label | null): string | null =>
    label === null ? null : categoryKey(label);
  const byKey = new Map(levels.map((level, place) => [keyOf(level), place]));
  const bySpelling = new Map<Label | null, number>(levels.map((level, place) => [level, place]));
  return (label) => bySpelling.get(label) ?? byKey.get(keyOf(label)) ?? -1;
}
