import type { Block, Header, PlainNumber, PlainNumbers } from "../block.js";

/** Cells of a binary format, with each date as ISO text: a day alone if its time is midnight. */
export function withDatesAsText(cells: ArrayLike<unknown>): ArrayLike<unknown> {
  if (!Array.isArray(cells) || !cells.some((cell) => cell instanceof Date)) return cells;
  return cells.map((cell) =>
    cell instanceof Date ? cell.toJSON()?.replace("T00:00:00.000Z", "") : cell,
  );
}

/** pandas saves an index without a name under one of these. */
export function nameUnlessIndex(name: string): string {
  return /^__index_level_\d+__$/.test(name) ? "" : name;
}

/** Cells in the pieces in which a reader decoded them. */
export type Pages = readonly ArrayLike<unknown>[];

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);

function isPlain(page: ArrayLike<unknown>): page is ArrayLike<PlainNumber> {
  if (page instanceof Float64Array) return !page.includes(Infinity) && !page.includes(-Infinity);
  for (let row = 0; row < page.length; row++) {
    const cell = page[row];
    if (cell === null || Number.isFinite(cell)) continue;
    if (typeof cell !== "bigint" || cell > SAFE || cell < -SAFE) return false;
  }
  return true;
}

/** A column of numbers has no decimal mark to settle, and no spelling. */
function asPlainNumbers(pages: Pages): PlainNumbers | undefined {
  if (!pages.every(isPlain)) return undefined;
  return { pages, areWhole: true, keepSpelling: true, hasCodes: false };
}

function joinPages(pages: Pages): ArrayLike<unknown> {
  if (pages.length === 1) return pages[0];
  return ([] as unknown[]).concat(...pages.map((page) => Array.from(page)));
}

/** A block of a binary format, whose columns are converted when they are first asked for. */
export function typedBlock(
  header: Header,
  lines: Float64Array,
  pagesOf: (column: number) => Pages,
): Block {
  const cells: ArrayLike<unknown>[] = [];
  const plain = new Map<number, PlainNumbers | undefined>();
  return {
    header,
    lines,
    cells(column) {
      cells[column] ??= withDatesAsText(joinPages(pagesOf(column)));
      return cells[column];
    },
    plain(column) {
      if (!plain.has(column)) plain.set(column, asPlainNumbers(pagesOf(column)));
      return plain.get(column);
    },
  };
}
