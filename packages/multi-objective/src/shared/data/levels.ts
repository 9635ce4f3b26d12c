import {
  type Categories,
  categoryKey,
  gather,
  isMissing,
  levelFinder,
  readCategories,
  type TableSource,
} from "@proj/core";

/** A category's value as text, or `null` where it is missing. */
export type Level = string | null;

/** Whether two levels spell one category, as 3 and 3.0 can in a model saved by the first release. */
function hasTwins(levels: readonly Level[]): boolean {
  return new Set(levels.map((level) => level && categoryKey(level))).size < levels.length;
}

/** A column with a category for each spelling. */
function readSpellings(table: TableSource, column: string): Categories {
  const cells = Array.from(table.labels(column), (cell) => (isMissing(cell) ? null : String(cell)));
  const levels = [...new Set(cells)];
  return { levels, codes: Int32Array.from(cells, levelFinder(levels)) };
}

/** A column's categories as a model knows them: its own levels in its own order, then any others. */
export function matchLevels(
  table: TableSource,
  column: string,
  known: readonly Level[],
): Categories {
  const found = hasTwins(known) ? readSpellings(table, column) : readCategories(table, column);
  const placeOf = levelFinder(known);
  const levels = [...known];
  const recoded = Int32Array.from(found.levels, (level) => {
    const place = placeOf(level);
    return place >= 0 ? place : levels.push(level) - 1;
  });
  return { levels, codes: gather(recoded, found.codes) };
}
