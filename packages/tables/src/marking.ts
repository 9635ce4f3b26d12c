import { withRoom } from "@proj/core";
import { type CellBlock, QUOTE } from "./cells.js";
import { countLines, type TextChunk } from "./lines.js";

/** The rows that end in a chunk, and the start of one whose quoted cell goes on beyond it. */
export interface SplitChunk {
  readonly block: CellBlock;
  readonly unfinished?: TextChunk;
}

/** Where the next `character` is, or the length of the text. */
function find(text: string, character: string, from: number): number {
  const at = text.indexOf(character, from);
  return at < 0 ? text.length : at;
}

function closingQuote(text: string, opening: number): number {
  let at = find(text, '"', opening + 1);
  while (at < text.length && text.charCodeAt(at + 1) === QUOTE) at = find(text, '"', at + 2);
  return at;
}

function hasContent(text: string, start: number, end: number, delimiter: number): boolean {
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code > 32 && code !== delimiter && code !== QUOTE && code !== 160) return true;
  }
  return false;
}

/** Finds the cells of well-formed rows where they stand, which makes no strings. */
export class CellMarker {
  readonly #delimiter: string;
  readonly #slots: Int32Array;
  #starts: Int32Array = new Int32Array(0);
  #lines: Float64Array = new Float64Array(0);
  // Where the last searches found these. None is repeated before the scan has passed its find.
  #separator = -1;
  #quote = -1;

  constructor(delimiter: string, slots: Int32Array) {
    this.#delimiter = delimiter;
    this.#slots = slots;
  }

  /** Declines a chunk with an empty row, a row of another width or a quote inside a cell. */
  mark({ text, firstLine }: TextChunk): SplitChunk | undefined {
    const width = this.#slots.length;
    this.#separator = -1;
    this.#quote = find(text, '"', 0);
    let rows = 0;
    let line = firstLine;
    let start = 0;
    for (; start < text.length; rows++) {
      if (rows === this.#lines.length) {
        this.#lines = withRoom(this.#lines, rows + 1);
        this.#starts = withRoom(this.#starts, this.#lines.length * (width + 1));
      }
      const lineEnd = find(text, "\n", start);
      const end = this.#markRow(text, start, lineEnd, rows * (width + 1));
      if (end > text.length) break;
      if (end < 0 || !hasContent(text, start, end, this.#delimiter.charCodeAt(0))) return undefined;
      this.#lines[rows] = line;
      line += end > lineEnd ? 1 + countLines(text.slice(start, end)) : 1;
      start = end + 1;
    }

    const lines = this.#lines.slice(0, rows);
    const starts = this.#starts.slice(0, rows * (width + 1));
    return {
      block: { text, width, slots: this.#slots, lines, starts, verbatim: true },
      unfinished: start < text.length ? { text: text.slice(start), firstLine: line } : undefined,
    };
  }

  /** Returns where the row ends: beyond the text if a quote stays open, and −1 if it is irregular. */
  #markRow(text: string, rowStart: number, lineEnd: number, first: number): number {
    const delimiter = this.#delimiter;
    const starts = this.#starts;
    const last = first + this.#slots.length - 1;
    let separator = this.#separator;
    let rowEnd = lineEnd;
    let end = rowStart - 1;
    for (let at = first; at <= last; at++) {
      const start = end + 1;
      if (start > rowEnd) return -1;
      starts[at] = start;
      if (start === this.#quote) {
        end = closingQuote(text, start) + 1;
        if (end > text.length) return end;
        if (end > rowEnd) rowEnd = find(text, "\n", end);
        if (end < rowEnd && text.charCodeAt(end) !== delimiter.charCodeAt(0)) return -1;
        this.#quote = find(text, '"', end);
      } else {
        if (separator < start) separator = find(text, delimiter, start);
        end = Math.min(separator, rowEnd);
        if (this.#quote < end) return -1;
      }
    }
    starts[last + 1] = end + 1;
    this.#separator = separator;
    return end === rowEnd ? end : -1;
  }
}
