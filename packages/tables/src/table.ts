import { type InputError, requireWithinLimit, showValue } from "@proj/core";
import { type CellBlock, cacheByCell, cellAt, tidy } from "./cells.js";
import type { Clock } from "./clock.js";
import { inferKind, readNumbers } from "./number-column.js";
import type { ColumnKind, Schema } from "./schema.js";

const MAX_LEVELS = 16_000_000;

/** A text column as its distinct values, in order of appearance, and each row's index into them. */
export interface Categories {
  readonly levels: string[];
  /** −1 where the value is missing. */
  readonly codes: Int32Array;
}

/** A row as an object. A missing value is `null`. */
export type TableRecord = Record<string, number | string | null>;

/**
 * The rows of a file, or one batch of them. Cells are converted when their column is asked for, so
 * the other columns cost little and may hold anything. Names match in spite of case and spacing.
 */
export class Table {
  readonly rowCount: number;
  readonly schema: Schema;
  readonly blocks: readonly CellBlock[];
  readonly #clock: Clock;

  constructor(schema: Schema, blocks: readonly CellBlock[], clock: Clock) {
    this.schema = schema;
    this.blocks = blocks;
    this.#clock = clock;
    this.rowCount = blocks.reduce((count, block) => count + block.lines.length, 0);
  }

  /** The names in the header. A column without one, such as a saved row index, is left out. */
  get columns(): string[] {
    return this.schema.names.filter((name) => name !== "");
  }

  has(name: string): boolean {
    return this.schema.find(name).length > 0;
  }

  /** The header's own spelling of a name. Throws, with the near matches, if there is none. */
  resolve(name: string): string {
    return this.schema.names[this.schema.indexOf(name)];
  }

  /** Gives a column the spelling and the kind that it had in an earlier file, in every batch. */
  readAs(name: string, kind: ColumnKind): void {
    const column = this.schema.indexOf(name);
    this.schema.names[column] = name;
    if (kind !== "empty") this.schema.kinds[column] = kind;
  }

  /** The line of the file on which a row starts. Rows count from 0. */
  line(row: number): number {
    const [block, index] = this.#locate(row);
    return block.lines[index];
  }

  /** Where a row stands, for a library's messages. */
  describeRow(row: number): string {
    return `line ${this.line(row)}`;
  }

  /** An error that names the file, the line and the column before `problem`. */
  error(row: number, name: string, problem: string): InputError {
    return this.schema.cellError(this.line(row), this.schema.indexOf(name), problem);
  }

  /** What a column holds. In a stream, the first batch with a value in it settles that for good. */
  kind(name: string): ColumnKind {
    const column = this.schema.indexOf(name);
    const kind = this.schema.kinds[column] ?? inferKind(this.schema, this.blocks, column);
    if (kind !== "empty") this.schema.kinds[column] = kind;
    return kind;
  }

  /** Finite numbers, with true and false as 1 and 0, and NaN where a value is missing. */
  optionalNumbers(name: string): Float64Array {
    return this.#numbers(name, "Mend the cell or remove the row.");
  }

  numbersOrMissing(name: string): Float64Array {
    return this.optionalNumbers(name);
  }

  #numbers(name: string, wordMend: string): Float64Array {
    const values = new Float64Array(this.rowCount);
    const column = this.schema.indexOf(name);
    this.#clock.timeSync("read", () =>
      readNumbers(this.schema, this.blocks, column, values, wordMend),
    );
    return values;
  }

  /** Finite numbers, with true and false as 1 and 0. A missing value is an error. */
  numbers(name: string): Float64Array {
    const values = this.optionalNumbers(name);
    if (values.includes(Number.NaN)) throw this.#missing(values.findIndex(Number.isNaN), name);
    return values;
  }

  /** 1 or 0, from those digits or from true, false, yes, no and their initials. */
  booleans(name: string): Uint8Array {
    const values = this.numbers(name);
    const row = values.findIndex((value) => value !== 0 && value !== 1);
    if (row < 0) return new Uint8Array(values);
    throw this.error(row, name, `${values[row]} is neither true nor false. Write 1 or 0.`);
  }

  /** Numbers from 0 to 1. */
  probabilities(name: string): Float64Array {
    const values = this.numbers(name);
    const row = values.findIndex((value) => value < 0 || value > 1);
    if (row < 0) return values;
    throw this.error(row, name, `${values[row]} is not a probability. Give scores from 0 to 1.`);
  }

  categories(name: string): Categories {
    const column = this.schema.indexOf(name);
    return this.#clock.timeSync("read", () => this.#categories(column));
  }

  /** Trimmed text, with `null` where a value is missing. */
  optionalStrings(name: string): (string | null)[] {
    const { levels, codes } = this.categories(name);
    const values = new Array<string | null>(codes.length);
    for (let row = 0; row < codes.length; row++) {
      values[row] = codes[row] < 0 ? null : levels[codes[row]];
    }
    return values;
  }

  /** `optionalStrings`, under the name by which the choice models ask a table for ids. */
  labels(name: string): (string | null)[] {
    return this.optionalStrings(name);
  }

  /** Trimmed text. A missing value is an error. */
  strings(name: string): string[] {
    const values = this.optionalStrings(name);
    if (values.includes(null)) throw this.#missing(values.indexOf(null), name);
    return values as string[];
  }

  /** `optionalNumbers` or `optionalStrings`, by the column's kind. */
  values(name: string): Float64Array | (string | null)[] {
    return this.kind(name) === "number" ? this.optionalNumbers(name) : this.optionalStrings(name);
  }

  /** Rows keyed by `names` as they are given, with the columns in `text` kept as text. */
  records(names: readonly string[] = this.columns, text: readonly string[] = []): TableRecord[] {
    return this.#clock.timeSync("read", () => {
      const columns = names.map((name) =>
        text.includes(name) || this.kind(name) !== "number"
          ? this.optionalStrings(name)
          : this.#numbers(name, this.schema.mends.wordAmongNumbers),
      );
      // Copies of an object that already owns its keys share one shape, and may have `__proto__`.
      const blank: TableRecord = Object.fromEntries(names.map((name) => [name, null]));
      return Array.from({ length: this.rowCount }, (_, row) => {
        const record = { ...blank };
        for (let k = 0; k < names.length; k++) {
          const value = columns[k][row];
          if (!Number.isNaN(value)) record[names[k]] = value;
        }
        return record;
      });
    });
  }

  #categories(column: number): Categories {
    const levels: string[] = [];
    const codes = new Int32Array(this.rowCount);
    const known = new Map<string, number>();
    const what = `different values in column ${showValue(this.schema.layout.columns[column])}`;
    const codeOf = cacheByCell(column, (block, row) => {
      const cell = tidy(cellAt(block, row, column));
      let code = known.get(cell);
      if (code !== undefined) return code;
      code = this.schema.missing.inText(cell) ? -1 : levels.push(cell) - 1;
      requireWithinLimit(what, levels.length, MAX_LEVELS);
      known.set(cell, code);
      return code;
    });
    let next = 0;
    for (const block of this.blocks) {
      for (let row = 0; row < block.lines.length; row++) codes[next++] = codeOf(block, row);
    }
    this.schema.checkLookalikes(column, levels);
    return { levels, codes };
  }

  #locate(row: number): [block: CellBlock, index: number] {
    let index = row;
    for (const block of this.blocks) {
      if (index < block.lines.length) return [block, index];
      index -= block.lines.length;
    }
    throw new RangeError(`There is no row ${row} among ${this.rowCount}.`);
  }

  #missing(row: number, name: string): InputError {
    const cell = cellAt(...this.#locate(row), this.schema.indexOf(name)).trim();
    const found = cell === "" ? "the cell is empty" : `${showValue(cell)} marks a missing value`;
    const mend = cell === "" ? "Fill it in or remove the row." : this.schema.mends.missingMark;
    return this.error(row, name, `${found}, but a value is needed. ${mend}`);
  }
}
