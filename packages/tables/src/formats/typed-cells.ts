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
