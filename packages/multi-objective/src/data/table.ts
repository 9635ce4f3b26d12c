import { InputError, showValue, type TableSource, tableSource } from "@proj/core";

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

/** Refuses anything but a list of distinct column names that leaves out the label. */
export function requireColumnNames(option: string, names: readonly string[], label?: string): void {
  if (!Array.isArray(names) || names.some((name) => typeof name !== "string")) {
    const message = `${option} must be an array of column names; got ${showValue(names)}.`;
    throw new InputError("invalid-argument", message);
  }
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated !== undefined) {
    throw new InputError("invalid-argument", `${option} names ${showValue(repeated)} twice.`);
  }
  if (label !== undefined && names.includes(label)) {
    const message = `${option} names the label ${showValue(label)}, which is not known when predicting. Leave it out.`;
    throw new InputError("invalid-argument", message);
  }
}
