import { type TableSource, tableSource } from "@proj/core";

/** A column's entries, as they are written if it is declared to hold categories. */
export function cellsOf(
  table: TableSource,
  column: string,
  { groups = [], categorical = [] }: Partial<Record<"groups" | "categorical", readonly string[]>>,
): ArrayLike<unknown> {
  const isDeclared = groups.includes(column) || categorical.includes(column);
  return isDeclared ? table.labels(column) : table.values(column);
}

/** The chosen rows of some columns. */
export function selectRows(
  columns: ReadonlyMap<string, ArrayLike<unknown>>,
  rows: Int32Array,
): TableSource {
  const select = (cells: ArrayLike<unknown>): unknown[] => {
    const selected = new Array<unknown>(rows.length);
    for (let i = 0; i < rows.length; i++) selected[i] = cells[rows[i]];
    return selected;
  };
  return tableSource(new Map(Array.from(columns, ([name, cells]) => [name, select(cells)])));
}
