import { gather, isCode, MARK_CODES, parsePlain } from "@proj/core";
import type { FileFormat } from "./options.js";

/** The columns of a file, and how it spells its cells. */
export interface Header {
  readonly format: FileFormat;
  /** A column without a name, such as a saved row index, has "". */
  readonly names: readonly string[];
  /** For delimited text. */
  readonly delimiter?: string;
}

/** Whether people edit such files by hand, and so add totals and type marks for missing values. */
export function isSpreadsheet({ format }: Header): boolean {
  return format === "csv" || format === "xlsx";
}

/** A number as a reader gives it: NaN or null if it is missing, and a bigint only if a number can hold it. */
export type PlainNumber = number | bigint | null;

/** A column's cells in one block, where all are numbers or plain digits with a decimal point, or blank. */
export interface PlainNumbers {
  /** In the pieces in which they were decoded, which spares joining them. */
  readonly pages: readonly ArrayLike<PlainNumber>[];
  readonly areWhole: boolean;
  /** Whether each number prints as its cell is spelled, unlike `007` or `1.10`. */
  readonly keepSpelling: boolean;
  /** Whether any cell is a code, such as `007`. */
  readonly hasCodes: boolean;
}

/** Some rows of a file. */
export interface Block {
  readonly header: Header;
  /** The line, or the row of a sheet or binary file, on which each row starts. */
  readonly lines: Float64Array;
  /** A column's cells: text, or whatever else the format can hold. */
  cells(column: number): ArrayLike<unknown>;
  /** A column as numbers, where they were read in advance. */
  plain?(column: number): PlainNumbers | undefined;
  /** For JSON, the rows as the file has them. */
  readonly records?: readonly Record<string, unknown>[];
  /** The same rows in less memory, for keeping. Only the `kept` columns, if given, will be read. */
  compact?(kept: readonly number[] | undefined): Block;
  /** The characters that it holds or, in other formats, that would take as much of the heap. */
  readonly size?: number;
}

const ZERO = 48;
/** A longer cell may hold more digits than a number does, or print with an exponent. */
const MAX_SPELLED_LENGTH = 8;

/** One column of rows of text as numbers, unless a cell is anything more. */
export function readPlain(
  rows: readonly (readonly string[])[],
  column: number,
): PlainNumbers | undefined {
  const values = new Float64Array(rows.length);
  let areWhole = true;
  let keepSpelling = true;
  let hasCodes = false;
  for (let row = 0; row < rows.length; row++) {
    const cell = rows[row][column];
    const value = parsePlain(cell, MARK_CODES.point);
    values[row] = value;
    if (cell === "") continue;
    if (!Number.isFinite(value)) return undefined;
    if (areWhole) areWhole = !cell.includes(".");
    hasCodes ||=
      Number.isInteger(value) &&
      (cell.charCodeAt(0) === ZERO || cell.length > MAX_SPELLED_LENGTH) &&
      isCode(cell);
    if (keepSpelling) {
      const isSimple =
        areWhole && value > 0 && cell.length <= MAX_SPELLED_LENGTH && cell.charCodeAt(0) !== ZERO;
      keepSpelling = isSimple || (areWhole && String(value) === cell);
    }
  }
  return { pages: [values], areWhole, keepSpelling, hasCodes };
}

/** Fills `out` with the numbers, and with NaN where one is missing. */
export function copyPlain({ pages }: PlainNumbers, out: Float64Array): Float64Array {
  let filled = 0;
  for (const page of pages) {
    if (page instanceof Float64Array) out.set(page, filled);
    else for (let k = 0; k < page.length; k++) out[filled + k] = Number(page[k] ?? Number.NaN);
    filled += page.length;
  }
  return out;
}

/** The chosen rows of a block. */
export function selectFromBlock(block: Block, rows: Int32Array): Block {
  const { header, records, plain, compact, size } = block;
  const pick = <Item>(items: ArrayLike<Item>): Item[] => Array.from(rows, (row) => items[row]);
  return {
    header,
    size,
    lines: gather(block.lines, rows),
    cells: (column) => pick(block.cells(column)),
    records: records && pick(records),
    compact: compact && ((kept) => selectFromBlock(compact(kept), rows)),
    plain(column) {
      const whole = plain?.(column);
      const values = whole && copyPlain(whole, new Float64Array(block.lines.length));
      return values && { ...whole, pages: [gather(values, rows)] };
    },
  };
}

/** The numbers from `first` on. */
export function countFrom(first: number, count: number): Float64Array {
  return new Float64Array(count).map((_, k) => first + k);
}
