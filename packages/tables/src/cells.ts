export const QUOTE = 34;
const LINE_FEED = 10;

/** Rows of equal width, held as one string and the bounds of each cell in it. */
export interface CellBlock {
  readonly text: string;
  /** The number of cells that each row holds. */
  readonly width: number;
  /** For each column of the file, its place among those cells; −1 if it was not kept. */
  readonly slots: Int32Array;
  /** The line of the file on which each row starts. */
  readonly lines: Float64Array;
  /** `width + 1` entries a row. A cell runs from its own entry to one short of the next. */
  readonly starts: Int32Array;
  /** Whether the cells stand in `text` as they do in the file, in their quotes if they have any. */
  readonly verbatim: boolean;
}

/** One cell as it stands in the file, without its quotes. */
export function cellAt(block: CellBlock, row: number, column: number): string {
  const { text, width, slots, starts, verbatim } = block;
  const at = row * (width + 1) + slots[column];
  const cell = text.slice(starts[at], starts[at + 1] - 1);
  return verbatim && cell.startsWith('"') ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}

export function isBlank(cell: string): boolean {
  return cell.trim() === "";
}

/** Text as it is compared: trimmed, with accents composed and no-break spaces made plain. */
export function tidy(cell: string): string {
  return cell.trim().normalize().replaceAll("\u00a0", " ");
}

/** A function of the cell at a row of a block. */
export type CellReader = (block: CellBlock, row: number) => number;

const CACHE_SLOTS = 512;

/** Remembers `read`'s answers for a column's recent cells, and finds them without making strings. */
export function cacheByCell(column: number, read: CellReader): CellReader {
  // These grow on use, since a wide stream makes a cache for every column of every batch.
  const cells: (string | undefined)[] = [];
  const answers: number[] = [];
  return (block, row) => {
    const { text, width, slots, starts, verbatim } = block;
    const start = starts[row * (width + 1) + slots[column]];
    const end = starts[row * (width + 1) + slots[column] + 1] - 1;
    // Elsewhere the same characters would be a cell in quotes.
    if (!verbatim && text.charCodeAt(start) === QUOTE) return read(block, row);
    let hash = 0;
    for (let at = start; at < end; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;

    const slot = hash & (CACHE_SLOTS - 1);
    const cached = cells[slot];
    let same = cached?.length === end - start;
    for (let at = start; same && at < end; at++) {
      same = cached?.charCodeAt(at - start) === text.charCodeAt(at);
    }
    if (!same) {
      answers[slot] = read(block, row);
      cells[slot] = text.slice(start, end);
    }
    return answers[slot];
  };
}

/** The rows for which `keep` holds. */
export function filterRows(block: CellBlock, keep: (row: number) => boolean): CellBlock {
  const stride = block.width + 1;
  const lines = new Float64Array(block.lines.length);
  const starts = new Int32Array(block.starts.length);
  let kept = 0;
  for (let row = 0; row < lines.length; row++) {
    if (!keep(row)) continue;
    for (let k = 0; k < stride; k++) starts[kept * stride + k] = block.starts[row * stride + k];
    lines[kept++] = block.lines[row];
  }
  return { ...block, lines: lines.slice(0, kept), starts: starts.slice(0, kept * stride) };
}

/** Working space, kept since clearing a new one for each block would cost as much as the copying. */
let copied = new Uint16Array(0);

/** A copy of some columns, given in ascending order, which lets go of the text of the others. */
export function keepColumns(block: CellBlock, columns: readonly number[]): CellBlock {
  const { text, lines } = block;
  const width = columns.length;
  const slots = new Int32Array(block.slots.length).fill(-1);
  for (const [slot, column] of columns.entries()) slots[column] = slot;

  const starts = new Int32Array(lines.length * (width + 1));
  if (copied.length <= text.length) copied = new Uint16Array(2 * text.length + 1);
  const codes = copied;
  let length = 0;
  for (let row = 0, next = 0; row < lines.length; row++) {
    for (let slot = 0; slot < width; slot++) {
      const at = row * (block.width + 1) + columns[slot];
      const end = block.starts[at + 1] - 1;
      starts[next++] = length;
      for (let from = block.starts[at]; from < end; from++) codes[length++] = text.charCodeAt(from);
      codes[length++] = LINE_FEED;
    }
    starts[next++] = length;
  }
  const decoder = new TextDecoder("utf-16le", { ignoreBOM: true });
  return { ...block, text: decoder.decode(codes.subarray(0, length)), width, slots, starts };
}
