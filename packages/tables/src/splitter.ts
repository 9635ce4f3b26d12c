import { InputError } from "@proj/core";
import { type CellBlock, isBlank } from "./cells.js";
import type { Layout } from "./layout.js";
import { countLines, type TextChunk } from "./lines.js";
import { looksNumeric } from "./numbers.js";
import { parseRows } from "./quoting.js";
import { RowScanner, type SplitChunk } from "./scanner.js";

const MAX_QUOTED_LENGTH = 2 ** 23;

/** Splits the lines below a header into cells, and checks each row against the header. */
export class RowSplitter {
  /** Rows with nothing in them that lie between two others. */
  emptyRows = 0;
  #trailingEmptyRows = 0;
  /** A row whose quoted cell is still open at the end of a chunk. */
  #unfinished: TextChunk | undefined;
  readonly #name: string;
  readonly #layout: Layout;
  readonly #scanner: RowScanner;

  constructor(name: string, layout: Layout) {
    this.#name = name;
    this.#layout = layout;
    this.#scanner = new RowScanner(layout.delimiter);
  }

  /** The rows that end in this chunk, with the columns that `slotsFor` keeps of its text. */
  split(next: TextChunk, slotsFor: (text: string) => Int32Array): CellBlock {
    const open = this.#unfinished;
    const chunk = open ? { ...open, text: open.text + next.text } : next;
    if (open && chunk.text.length > MAX_QUOTED_LENGTH) this.finish();
    if (open && !next.text.includes('"')) {
      this.#unfinished = chunk;
      return pack([], [], slotsFor(next.text));
    }
    const slots = slotsFor(chunk.text);
    const scanned = this.#trailingEmptyRows === 0 ? this.#scanner.scan(chunk, slots) : undefined;
    const { block, unfinished } = scanned ?? this.#parse(chunk, slots);
    this.#unfinished = unfinished;
    return block;
  }

  /** Call at the end of the file. */
  finish(): void {
    if (!this.#unfinished) return;
    const problem = 'a quote is opened and never closed. Close it, or write a quote in text as "".';
    throw this.#error(this.#unfinished.firstLine, problem);
  }

  #parse({ text, firstLine }: TextChunk, slots: Int32Array): SplitChunk {
    const { delimiter } = this.#layout;
    const { data, errors } = parseRows(text, delimiter);
    const rows: string[][] = [];
    const lines: number[] = [];
    let line = firstLine;
    // The last entry is what follows the last line end: nothing, or an unfinished row.
    for (const cells of data.slice(0, errors[0]?.row ?? -1)) {
      if (cells.every(isBlank)) {
        this.#trailingEmptyRows++;
      } else {
        this.emptyRows += this.#trailingEmptyRows;
        this.#trailingEmptyRows = 0;
        rows.push(this.#fit(cells, line));
        lines.push(line);
      }
      line++;
      for (const cell of cells) line += countLines(cell);
    }

    const block = pack(rows, lines, slots);
    if (errors.length === 0) return { block };
    if (errors[0].code !== "MissingQuotes") {
      throw this.#error(line, 'text follows a closing quote. Inside quotes, write a quote as "".');
    }
    const rest = text.split("\n").slice(line - firstLine);
    return { block, unfinished: { text: rest.join("\n"), firstLine: line } };
  }

  /** The cells of a row, as many as the header has. */
  #fit(cells: string[], line: number): string[] {
    const { columns, delimiter, requiredWidth, padded } = this.#layout;
    const width = columns.length;
    if (cells.length === width) return cells;
    if (width === 1 && delimiter === "," && looksNumeric(cells.join())) return [cells.join()];
    if (cells.length >= requiredWidth && cells.length < width) {
      return columns.map((_, index) => cells[index] ?? "");
    }
    if (padded && cells.length > width && cells.slice(width).every(isBlank)) {
      return cells.slice(0, width);
    }
    const mend =
      cells.length < width
        ? `It ends before column ${JSON.stringify(columns[cells.length])}. Complete the row or remove it.`
        : `It goes on after column ${JSON.stringify(columns[width - 1])}. Put quotes around any cell that holds ${JSON.stringify(delimiter)}.`;
    const count = `${cells.length} cell${cells.length === 1 ? "" : "s"}`;
    throw this.#error(line, `the row has ${count}, but the header has ${width}. ${mend}`);
  }

  #error(line: number, problem: string): InputError {
    return new InputError("invalid-format", `${this.#name}, line ${line}: ${problem}`);
  }
}

function pack(whole: readonly string[][], lines: readonly number[], slots: Int32Array): CellBlock {
  const width = slots.filter((slot) => slot >= 0).length;
  const isKept = (_: string, column: number): boolean => slots[column] >= 0;
  const rows = width === slots.length ? whole : whole.map((cells) => cells.filter(isKept));
  const starts = new Int32Array(rows.length * (width + 1));
  let next = 0;
  let offset = 0;
  for (const cells of rows) {
    for (const cell of cells) {
      starts[next++] = offset;
      offset += cell.length + 1;
    }
    starts[next++] = offset;
  }
  const text = rows.map((cells) => cells.join("\n")).join("\n");
  return { text, width, slots, lines: Float64Array.from(lines), starts, verbatim: false };
}
