// What delimited text and sheets share: titles above the header, empty rows and notes below.
import { InputError, isMissing, looksNumeric, marksMissingNumber } from "@proj/core";
import type { Reading } from "../options.js";

/** A row that is not empty, from the top of a file. */
export interface SampleRow {
  readonly cells: readonly string[];
  readonly filled: readonly string[];
  readonly line: number;
  readonly nextLine: number;
}

/** The rows that decide the layout. */
export const SAMPLE_ROWS = 50;

export function sampleRow(cells: readonly string[], line: number, nextLine: number): SampleRow {
  return { cells, filled: cells.filter((cell) => !isMissing(cell)), line, nextLine };
}

export function namesColumns({ filled }: SampleRow): boolean {
  return !filled.some(looksNumeric);
}

/** The upper quartile of a count, which neither titles nor a few odd rows move. */
export function usual(rows: readonly SampleRow[], count: (row: SampleRow) => number): number {
  return rows.map(count).sort((a, b) => a - b)[Math.floor(0.75 * (rows.length - 1) + 0.25)] ?? 0;
}

/** The header is the first row, unless sparser rows stand above a full one made of names. */
export function findHeader(rows: readonly SampleRow[]): number {
  // pandas and R leave the column of row names without a name.
  const fullness = ({ cells, filled }: SampleRow): number =>
    filled.length + Number(isMissing(cells[0]));
  const full = usual(rows, ({ filled }) => filled.length);
  for (const needed of [full, Math.floor(full / 2) + 1]) {
    const index = rows.findIndex((row) => fullness(row) >= Math.max(2, needed));
    if (index >= 0 && namesColumns(rows[index])) return index;
  }
  return 0;
}

/** Above a single column of numbers, a title is a phrase, or is set off by an empty line. */
export function findLoneHeader(rows: readonly SampleRow[]): number {
  const values = rows.map(({ filled }) => filled.join().trim());
  const header = values.findIndex((value) => looksNumeric(value) || marksMissingNumber(value)) - 1;
  if (header < 1 || values.filter(looksNumeric).length < (rows.length - header) / 2) return 0;
  const isTitle = (index: number): boolean =>
    /[\s=#]/.test(values[index]) || rows[index + 1].line > rows[index].nextLine;
  return isTitle(header - 1) ? header : 0;
}

function listLines(lines: readonly number[]): string {
  return `line${lines.length > 1 ? "s" : ""} ${lines.join(", ")}`;
}

/** Checks that a row can be the header, and reports the title above it. */
export function acceptHeader(
  rows: readonly SampleRow[],
  header: number,
  { name, warn }: Reading,
): SampleRow {
  if (rows.length === 0) throw new InputError("invalid-data", `${name} is empty.`);
  if (rows[header].filled.every(looksNumeric)) {
    const message = `${name}, line ${rows[header].line}: expected a header, but found only numbers. Add a first line that names the columns.`;
    throw new InputError("invalid-format", message);
  }
  const title = listLines(rows.slice(0, header).map(({ line }) => line));
  if (header > 0) warn("title-skipped", `${name}: took ${title} for a title above the header.`);
  return rows[header];
}

/** Rows with the line on which each starts. */
export interface Rows<Cell> {
  readonly rows: Cell[][];
  readonly lines: number[];
}

/** Passes on the rows below a header, but for empty ones and for notes below the table. */
export class BodyFilter<Cell> {
  readonly #width: number;
  readonly #reading: Reading;
  /** Rows that are notes if nothing else follows. */
  #notes: Rows<Cell> = { rows: [], lines: [] };
  #trailingEmpty = 0;
  #innerEmpty = 0;

  constructor(width: number, reading: Reading) {
    this.#width = width;
    this.#reading = reading;
  }

  filter(given: Rows<Cell>): Rows<Cell> {
    const kept: Rows<Cell> = { rows: [], lines: [] };
    for (let k = 0; k < given.rows.length; k++) {
      const row = given.rows[k];
      if (isMissing(row[0]) && row.every(isMissing)) {
        this.#trailingEmpty++;
        continue;
      }
      const isNote = this.#trailingEmpty > 0 && this.#isNote(row);
      if (this.#trailingEmpty > 0 && !isNote) this.#resume(kept);
      const target = isNote ? this.#notes : kept;
      target.rows.push(row);
      target.lines.push(given.lines[k]);
    }
    return kept;
  }

  /** Call at the end of the file. */
  finish(): void {
    const { name, warn } = this.#reading;
    const { lines } = this.#notes;
    if (lines.length > 0)
      warn("notes-skipped", `${name}: took ${listLines(lines)} for notes below the table.`);
    // With one column, an empty row could as well be a missing value.
    if (this.#width === 1 && this.#innerEmpty > 0) {
      warn("empty-rows", `${name}: skipped ${this.#innerEmpty} empty row(s) between the values.`);
    }
  }

  /** Below an empty row, a note is a phrase that stands alone in a wider table. */
  #isNote([first, ...others]: Cell[]): boolean {
    const isPhrase = typeof first === "string" && /\S\s+\S/.test(first) && !looksNumeric(first);
    return (
      this.#width > 1 && isPhrase && (others.length + 1 < this.#width || others.every(isMissing))
    );
  }

  #resume(kept: Rows<Cell>): void {
    kept.rows.push(...this.#notes.rows);
    kept.lines.push(...this.#notes.lines);
    this.#notes = { rows: [], lines: [] };
    this.#innerEmpty += this.#trailingEmpty;
    this.#trailingEmpty = 0;
  }
}
