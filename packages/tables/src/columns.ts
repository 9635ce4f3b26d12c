import {
  type CellRun,
  type ColumnKind,
  currencyOf,
  type DecimalMark,
  isMissing,
  KIND_SAMPLE,
  kindOfCells,
  markShownBy,
  NumberReader,
  settleMark,
  showValue,
  usualMark,
} from "@proj/core";
import { type Block, copyPlain, type Header } from "./block.js";
import { LabelReader, missingMarks } from "./labels.js";
import { ColumnNames } from "./names.js";
import type { Reading } from "./options.js";

/** This many cells of each other column are asked for their decimal mark. */
const NEIGHBOUR_SAMPLE = 200;

/** Reads the columns under one header, and remembers what their first rows have settled. */
export class Columns {
  readonly header: Header;
  readonly reading: Reading;
  readonly names: ColumnNames;
  /** Each column's decimal mark, once a cell has shown it. */
  readonly marks: (DecimalMark | undefined)[] = [];
  readonly #kinds: ColumnKind[] = [];
  /** Present where the user's marks replace the usual ones. They may be numbers, such as -999. */
  readonly #ownMarks: ((text: string) => boolean) | undefined;
  readonly #compared = new Set<number>();
  /** The marks that the columns show in the first rows, which are seen before any column is dropped. */
  #shownMarks: Set<DecimalMark> | undefined;

  constructor(header: Header, reading: Reading) {
    this.header = header;
    this.reading = reading;
    this.names = new ColumnNames(header.names);
    this.#ownMarks = reading.missing && missingMarks(reading.missing);
  }

  /** Notes which decimal marks the first rows of delimited text show. */
  survey(block: Block): void {
    if (this.#shownMarks || this.header.format !== "csv") return;
    const markOf = (column: number): DecimalMark | undefined => {
      const cells = Array.from(block.cells(column) as string[]).slice(0, NEIGHBOUR_SAMPLE);
      const shown = (cell: string): ReturnType<typeof markShownBy> => markShownBy(cell.trim());
      return shown(cells.find((cell) => (shown(cell) ?? "either") !== "either") ?? "") as
        | DecimalMark
        | undefined;
    };
    this.#shownMarks = new Set(this.header.names.flatMap((_, column) => markOf(column) ?? []));
  }

  describeLine(line: number): string {
    return `${this.header.format === "csv" || this.header.format === "jsonl" ? "line" : "row"} ${line}`;
  }

  describeCell(column: number, line: number): string {
    return `${this.reading.name}, ${this.describeLine(line)}, column ${showValue(this.header.names[column])}`;
  }

  /** In a stream, the first batch with a value in it settles a column's kind for good. */
  kind(blocks: readonly Block[], column: number): ColumnKind {
    if (this.#kinds[column]) return this.#kinds[column];
    const reader = new LabelReader(this.header, this.reading);
    const hasOwnMarks = this.#ownMarks !== undefined;
    function* cells(): Generator<unknown> {
      let sampled = 0;
      for (const block of blocks) {
        const plain = hasOwnMarks ? undefined : block.plain?.(column);
        if (!plain || plain.hasCodes) {
          for (const cell of Array.from(block.cells(column))) yield reader.read(cell);
          continue;
        }
        // Beyond the sample, only a code could change the verdict.
        for (const page of plain.pages) {
          for (let row = 0; row < page.length && sampled < KIND_SAMPLE; row++) {
            if (!isMissing(page[row])) sampled++;
            yield page[row];
          }
        }
      }
    }
    const kind = kindOfCells(cells(), this.#ownMarks);
    if (kind !== "empty") this.#kinds[column] = kind;
    return kind;
  }

  /** Fills `out` with finite numbers, and with NaN where a value is missing. */
  readNumbers(blocks: readonly Block[], column: number, out: Float64Array): void {
    this.marks[column] ??= this.reading.decimal ?? this.#settleMark(blocks, column);
    const mark = this.marks[column];
    const reader = new NumberReader({ mark, isMissing: this.#ownMarks });
    let filled = 0;
    for (const block of blocks) {
      const part = out.subarray(filled, filled + block.lines.length);
      const plain = this.#ownMarks ? undefined : block.plain?.(column);
      if (plain && (plain.areWhole || mark === "point")) copyPlain(plain, part);
      else reader.read(this.#runOf(block, column), part);
      filled += part.length;
    }
    reader.checkUnits(out);
  }

  /** Ids or categories, as numbers where those spell the very same cells. */
  readLabels(blocks: readonly Block[], column: number, rowCount: number): ArrayLike<unknown> {
    if (!this.#ownMarks && blocks.every((block) => block.plain?.(column)?.keepSpelling)) {
      const numbers = new Float64Array(rowCount);
      this.readNumbers(blocks, column, numbers);
      return numbers;
    }
    return this.readCells(blocks, column, rowCount);
  }

  /** Cells in the file's own types, with text trimmed and `null` where a value is missing. */
  readCells(blocks: readonly Block[], column: number, rowCount: number): unknown[] {
    const reader = new LabelReader(this.header, this.reading);
    // V8 makes a longer array a hash table, and aborts once that is full. Appending avoids it.
    const labels = new Array<unknown>(Math.min(rowCount, 2 ** 25));
    let filled = 0;
    for (const block of blocks) {
      const cells = block.cells(column);
      for (let row = 0; row < cells.length; row++) labels[filled++] = reader.read(cells[row]);
    }
    const lookalikes = this.#compared.has(column) ? undefined : reader.findLookalikes();
    this.#compared.add(column);
    if (lookalikes) {
      const message = `${this.reading.name}: column ${showValue(this.header.names[column])} has both ${lookalikes}, which count as different values.`;
      this.reading.warn("similar-values", message);
    }
    return labels;
  }

  #runOf(block: Block, column: number): CellRun {
    const isMarked = this.#ownMarks;
    const given = block.cells(column);
    const cells = isMarked
      ? Array.from(given, (cell) => (isMarked(String(cell).trim()) ? null : cell))
      : given;
    return { cells, describe: (row) => this.describeCell(column, block.lines[row]) };
  }

  /** A generator made anew for each batch would keep it alive until a full garbage collection. */
  *#runsOf(blocks: readonly Block[], column: number): Generator<CellRun> {
    for (const block of blocks) yield this.#runOf(block, column);
  }

  #settleMark(blocks: readonly Block[], column: number): DecimalMark | undefined {
    const { delimiter, names } = this.header;
    const fractional = blocks.filter((block) => !block.plain?.(column)?.areWhole);
    // Where a point groups thousands, spreadsheets do not separate cells by commas.
    const pointIsDecimal = delimiter === "," && names.length > 1 && !this.#shownMarks?.has("comma");
    if (
      pointIsDecimal &&
      fractional.length > 0 &&
      fractional.every((block) => block.plain?.(column))
    )
      return "point";

    const resolve = (doubt: string, hasWholes: boolean): DecimalMark | undefined => {
      const isPointShown = pointIsDecimal && !doubt.includes(",");
      const [shown, rival] = isPointShown ? ["point" as const] : (this.#shownMarks ?? []);
      if (shown && !rival) {
        // Money seldom has three decimals, and a comma-separated file seldom has decimal commas.
        const isFraction = doubt.includes(shown === "point" ? "." : ",");
        const isUnusual = isFraction
          ? currencyOf(doubt) !== undefined
          : shown === "comma" && delimiter === ",";
        return isUnusual ? undefined : shown;
      }
      const hasRivals = delimiter !== undefined && names.length > 1;
      return hasRivals
        ? undefined
        : usualMark(doubt, hasWholes || fractional.length < blocks.length);
    };
    return settleMark(this.#runsOf(fractional, column), { resolve });
  }
}
