import { withRoom } from "@proj/core";
import type { CellBlock } from "./cells.js";
import type { TextChunk } from "./lines.js";

const LINE_FEED = 10;
const QUOTE = 34;
/** What the steps of a scan return in place of a position. */
const IRREGULAR = -1;
const UNFINISHED = -2;
const EVERY_BYTE = 0x01010101;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The rows that end in a chunk, and the start of one whose quoted cell goes on beyond it. */
export interface SplitChunk {
  readonly block: CellBlock;
  readonly unfinished?: TextChunk;
}

/** The top bit of each of a word's four bytes that is zero. */
const zeros = (word: number): number => ~(((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word | 0x7f7f7f7f);

/** The same for line feeds and quotes, and for the two rare bytes that one test lets through too. */
const breaks = (word: number): number => zeros((word & 0xd7d7d7d7) ^ 0x02020202);

/** The place in its word of the first marked byte. */
const firstOf = (marks: number): number => (31 - Math.clz32(marks & -marks)) >> 3;

/** Turns ascending positions in UTF-8 into positions in the decoded string. */
function toCharacterPositions(positions: Int32Array, bytes: Uint8Array): void {
  for (let k = 0, at = 0, characters = 0; k < positions.length; k++) {
    for (; at < positions[k]; at++) {
      if ((bytes[at] & 0xc0) !== 0x80) characters += bytes[at] >= 0xf0 ? 2 : 1;
    }
    positions[k] = characters;
  }
}

/** Copies some columns out of well-formed rows, and makes no string for any cell. */
export class RowScanner {
  readonly #delimiter: number;
  #input = new Uint8Array(0);
  #words = new DataView(this.#input.buffer);
  #inputLength = 0;
  #output = new Uint8Array(0);
  #outputWords = new DataView(this.#output.buffer);
  #outputLength = 0;
  #starts: Int32Array = new Int32Array(0);
  #lines: Float64Array = new Float64Array(0);
  #line = 0;
  #needsQuotes = false;

  constructor(delimiter: string) {
    this.#delimiter = delimiter.charCodeAt(0);
  }

  /** Declines a chunk with an empty row, a row of another width or a quote inside a cell. */
  scan({ text, firstLine }: TextChunk, slots: Int32Array): SplitChunk | undefined {
    if (this.#delimiter > 127) return undefined;
    this.#load(text);
    this.#line = firstLine;
    const runs = runsOf(slots);
    const width = runs.filter((run) => run === 0).length;
    let rows = 0;
    let unfinished: TextChunk | undefined;
    for (let at = 0; at < this.#inputLength; rows++) {
      if (rows === this.#lines.length) this.#lines = withRoom(this.#lines, rows + 1);
      const first = rows * (width + 1);
      if (first + width >= this.#starts.length)
        this.#starts = withRoom(this.#starts, first + width + 1);
      this.#lines[rows] = this.#line;
      const next = this.#scanRow(at, runs, first);
      if (next === UNFINISHED) {
        const rest = decoder.decode(this.#input.subarray(at, this.#inputLength));
        unfinished = { text: rest, firstLine: this.#lines[rows] };
        break;
      }
      if (next === IRREGULAR || !this.#hasContent(at, next)) return undefined;
      at = next;
    }
    return { block: this.#block(rows, width, slots), unfinished };
  }

  #load(text: string): void {
    // A character takes up to three bytes, and the last word read may pass the end.
    const room = 3 * text.length + 4;
    if (room > this.#input.length) {
      this.#input = new Uint8Array(Math.ceil(1.25 * room));
      this.#output = new Uint8Array(this.#input.length);
      this.#words = new DataView(this.#input.buffer);
      this.#outputWords = new DataView(this.#output.buffer);
    }
    this.#inputLength = encoder.encodeInto(text, this.#input).written;
    this.#outputLength = 0;
    this.#needsQuotes = false;
  }

  #block(rows: number, width: number, slots: Int32Array): CellBlock {
    const starts = this.#starts.slice(0, rows * (width + 1));
    const bytes = this.#output.subarray(0, starts.at(-1) ?? 0);
    const text = decoder.decode(bytes);
    if (text.length < bytes.length) toCharacterPositions(starts, bytes);
    const lines = this.#lines.slice(0, rows);
    return { text, width, slots, lines, starts, verbatim: !this.#needsQuotes };
  }

  // Each step below takes a position in the input, and returns the one after its last cell's end.

  #scanRow(start: number, runs: Int32Array, first: number): number {
    const input = this.#input;
    const starts = this.#starts;
    let at = start;
    let next = first;
    for (let k = 0; k < runs.length; k++) {
      if (k > 0 && input[at - 1] === LINE_FEED) return IRREGULAR;
      if (runs[k] > 0) {
        at = this.#skipCells(at, runs[k]);
      } else {
        starts[next++] = this.#outputLength;
        at = input[at] === QUOTE ? this.#copyQuoted(at) : this.#copyPlain(at);
      }
      if (at < 0) return at;
    }
    starts[next] = this.#outputLength;
    this.#line++;
    return input[at - 1] === LINE_FEED ? at : IRREGULAR;
  }

  #copyPlain(start: number): number {
    const words = this.#words;
    const copies = this.#outputWords;
    const delimiter = this.#delimiter;
    const delimiters = Math.imul(delimiter, EVERY_BYTE);
    const shift = this.#outputLength - start;
    for (let at = start; ; ) {
      const word = words.getInt32(at, true);
      copies.setInt32(at + shift, word, true);
      const marks = zeros(word ^ delimiters) | breaks(word);
      if (marks === 0) {
        at += 4;
        continue;
      }
      at += firstOf(marks);
      const byte = this.#input[at++];
      if (byte === QUOTE) return IRREGULAR;
      if (byte !== delimiter && byte !== LINE_FEED) continue;
      this.#outputLength = at + shift;
      return at;
    }
  }

  #copyQuoted(opening: number): number {
    const input = this.#input;
    const output = this.#output;
    const delimiter = this.#delimiter;
    let length = this.#outputLength;
    for (let at = opening + 1; at < this.#inputLength; ) {
      const isAfterQuote = input[at] === QUOTE;
      if (isAfterQuote) at++;
      const byte = input[at++];
      output[length++] = byte;
      const isEnd = byte === delimiter || byte === LINE_FEED;
      if (isAfterQuote && byte !== QUOTE) {
        this.#outputLength = length;
        return isEnd ? at : IRREGULAR;
      }
      if (isEnd || isAfterQuote) this.#needsQuotes = true;
      if (byte === LINE_FEED) this.#line++;
    }
    return UNFINISHED;
  }

  /** Counts delimiters four bytes at a time. */
  #skipCells(start: number, count: number): number {
    const input = this.#input;
    const words = this.#words;
    const delimiter = this.#delimiter;
    const delimiters = Math.imul(delimiter, EVERY_BYTE);
    let at = start;
    for (let left = count; left > 0; ) {
      const word = words.getInt32(at, true);
      const found = zeros(word ^ delimiters);
      const others = breaks(word);
      const passed = Math.imul(found >>> 7, EVERY_BYTE) >>> 24;
      if (others === 0 && passed < left) {
        left -= passed;
        at += 4;
        continue;
      }
      at += firstOf(found | others);
      at = input[at] === QUOTE ? this.#skipQuoted(at, start) : at + 1;
      if (at < 0) return at;
      if (input[at - 1] === LINE_FEED) return left === 1 ? at : IRREGULAR;
      if (input[at - 1] === delimiter) left--;
    }
    return at;
  }

  #skipQuoted(opening: number, runStart: number): number {
    if (opening > runStart && this.#input[opening - 1] !== this.#delimiter) return IRREGULAR;
    const length = this.#outputLength;
    const next = this.#copyQuoted(opening);
    this.#outputLength = length;
    return next;
  }

  #hasContent(start: number, end: number): boolean {
    for (let at = start; at < end; at++) {
      const byte = this.#input[at];
      // A no-break space is C2 A0.
      if (byte > 32 && byte !== this.#delimiter && byte !== QUOTE && byte !== 0xc2 && byte !== 0xa0)
        return true;
    }
    return false;
  }
}

/** The steps along a row: 0 copies a cell, and a larger number skips so many. */
function runsOf(slots: Int32Array): Int32Array {
  const runs: number[] = [];
  for (const slot of slots) {
    if (slot < 0 && runs[runs.length - 1] > 0) runs[runs.length - 1]++;
    else runs.push(slot < 0 ? 1 : 0);
  }
  return Int32Array.from(runs);
}
