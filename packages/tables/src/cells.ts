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
  /** Whether each row stands in `text` as a line of CSV that needs no quotes. */
  readonly verbatim: boolean;
}

/** One cell as it stands in the file, without its quotes. */
export function cellAt(block: CellBlock, row: number, column: number): string {
  const { text, width, slots, starts } = block;
  const at = row * (width + 1) + slots[column];
  return text.slice(starts[at], starts[at + 1] - 1);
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
    const { text, width, slots, starts } = block;
    const start = starts[row * (width + 1) + slots[column]];
    const end = starts[row * (width + 1) + slots[column] + 1] - 1;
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
