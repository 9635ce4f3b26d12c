import {
  type ColumnKind,
  InputError,
  isMissing,
  readNumbers,
  requireInteger,
  showValue,
  type TableSource,
  type Warning,
} from "@proj/core";
import { type Block, isSpreadsheet } from "./block.js";
import type { Columns } from "./columns.js";
import type { FileFormat } from "./options.js";
import { withConventions } from "./records.js";
import { findTotal } from "./totals.js";

/**
 * The rows of a file, or one batch of them. Every Prudent function that takes a table takes this.
 * Cells are interpreted when their column is asked for, so the other columns may hold anything.
 * Names match in spite of case and spacing.
 */
export interface FileTable extends TableSource {
  /** The format that the file turned out to have. */
  readonly format: FileFormat;
  /** What was skipped or looks doubtful, so far: reading a column may add more. */
  readonly warnings: readonly Warning[];
  /** A column as finite numbers, with true and false as 1 and 0. A missing value is an error. */
  numbers(name: string): Float64Array;
  /** The same with NaN where a value is missing. */
  numbersOrMissing(name: string): Float64Array;
  /** What a column holds. In a stream, the first batch with a value in it settles that for good. */
  kind(name: string): ColumnKind;
  /**
   * The rows as objects, with `null` for a missing value. With no arguments, JSON gives its own,
   * in which `missing` and `decimal` are applied at any depth.
   *
   * @param names The columns, and the keys that they get. Default: all.
   * @param text The columns to keep as labels, although they hold numbers.
   */
  records(names?: readonly string[], text?: readonly string[]): Record<string, unknown>[];
  /** The header's own spelling of a name. Throws, with the near matches, if there is none. */
  resolve(name: string): string;
  /** The line of the file, or the row of the sheet, on which a row starts. Rows count from 0. */
  line(row: number): number;
}

/** A {@link FileTable}, with the parts from which a writer copies it. */
export class BlockTable implements FileTable {
  readonly rowCount: number;
  readonly source: Columns;
  readonly blocks: readonly Block[];
  /** Whether these are all the file's rows, which can then be searched for totals. */
  readonly #isWhole: boolean;
  /** The only columns that may be asked for, where the reader was told so. */
  readonly #kept: readonly number[] | undefined;

  #lines: Float64Array | undefined;

  constructor(source: Columns, blocks: readonly Block[], isWhole: boolean) {
    this.source = source;
    this.blocks = blocks;
    this.rowCount = blocks.reduce((count, block) => count + block.lines.length, 0);
    this.#isWhole = isWhole;
    this.#kept = source.names.wanted(source.reading);
  }

  get format(): FileFormat {
    return this.source.header.format;
  }

  get warnings(): readonly Warning[] {
    return this.source.reading.warnings;
  }

  get columns(): string[] {
    return this.source.header.names.filter((name) => name !== "");
  }

  has(name: string): boolean {
    return this.source.names.find(name).length > 0;
  }

  resolve(name: string): string {
    return this.source.header.names[this.source.names.indexOf(name, this.source.reading.name)];
  }

  line(row: number): number {
    requireInteger("row", row, 0, this.rowCount - 1);
    if (!this.#lines) {
      this.#lines = new Float64Array(this.rowCount);
      let filled = 0;
      for (const { lines } of this.blocks) {
        this.#lines.set(lines, filled);
        filled += lines.length;
      }
    }
    return this.#lines[row];
  }

  describeRow(row: number): string {
    return this.source.describeLine(this.line(row));
  }

  describeCell(name: string, row: number): string {
    return this.source.describeCell(this.#indexOf(name), this.line(row));
  }

  kind(name: string): ColumnKind {
    return this.source.kind(this.blocks, this.#indexOf(name));
  }

  numbers(name: string): Float64Array {
    return readNumbers(this, name);
  }

  numbersOrMissing(name: string): Float64Array {
    const values = new Float64Array(this.rowCount);
    this.source.readNumbers(this.blocks, this.#indexOf(name), values);
    const total =
      this.#isWhole && isSpreadsheet(this.source.header) && !this.source.reading.keepTotals
        ? findTotal(values)
        : undefined;
    if (total === undefined) return values;
    const message = `${this.describeCell(name, total)} is ${values[total]}, the sum of the values next to it, so this looks like a row of totals. Remove the rows of totals or, if this is data, set keepTotals.`;
    throw new InputError("invalid-data", message);
  }

  labels(name: string): ArrayLike<unknown> {
    return this.source.readLabels(this.blocks, this.#indexOf(name), this.rowCount);
  }

  /** A column's labels in the file's own types, so that a 64-bit integer stays one. */
  cells(name: string): unknown[] {
    return this.source.readCells(this.blocks, this.#indexOf(name), this.rowCount);
  }

  values(name: string): ArrayLike<unknown> {
    return this.kind(name) === "number" ? this.numbersOrMissing(name) : this.labels(name);
  }

  records(given?: readonly string[], text: readonly string[] = []): Record<string, unknown>[] {
    if (!given && this.blocks[0].records) {
      const all = ([] as Record<string, unknown>[]).concat(
        ...this.blocks.map(({ records = [] }) => records),
      );
      return withConventions(all, this.source.reading);
    }
    const names = given ?? this.columns;
    const columns = names.map((name) =>
      text.includes(name) ? this.labels(name) : this.values(name),
    );
    // Copies of an object that already owns its keys share one shape, and may have `__proto__`.
    const blank: Record<string, unknown> = Object.fromEntries(names.map((name) => [name, null]));
    return Array.from({ length: this.rowCount }, (_, row) => {
      const record = { ...blank };
      for (let k = 0; k < names.length; k++)
        if (!isMissing(columns[k][row])) record[names[k]] = columns[k][row];
      return record;
    });
  }

  #indexOf(name: string): number {
    const column = this.source.names.indexOf(name, this.source.reading.name);
    if (this.#kept?.includes(column) ?? true) return column;
    throw new InputError(
      "unknown-name",
      `The column ${showValue(name)} is not among the columns that were read.`,
    );
  }
}
