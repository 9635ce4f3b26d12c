import {
  badCell,
  InputError,
  showValue,
  type Table,
  type TableSource,
  tableSource,
} from "@proj/core";

/** Any accepted table as a source, refusing an empty one. */
export function toSource(table: Table): TableSource {
  const source = tableSource(table);
  if (source.rowCount === 0) throw new InputError("invalid-data", "The table has no rows.");
  return source;
}

/** Where a cell stands, to open a sentence. */
export function describeCell(table: TableSource, column: string, row: number): string {
  return `The column ${showValue(column)} at ${table.describeRow(row)}`;
}

/** The spellings of a truth value, in lower case. */
const TRUTH = new Map([
  ...["true", "yes"].map((word) => [word, 1] as const),
  ...["false", "no"].map((word) => [word, 0] as const),
]);

/** A number, a truth value or the text of either as a number; NaN for anything else. */
export function toNumber(value: unknown): number {
  if (typeof value === "number") return value;
  if (typeof value === "boolean" || typeof value === "bigint") return Number(value);
  if (typeof value !== "string" || value.trim() === "") return Number.NaN;
  return TRUTH.get(value.trim().toLowerCase()) ?? Number(value);
}

/** A column of truth values as 1 and 0. */
export function readFlags(table: TableSource, column: string): Int32Array {
  const values = table.values(column);
  const flags = new Int32Array(values.length);
  for (let row = 0; row < flags.length; row++) {
    const flag = toNumber(values[row]);
    if (flag !== 0 && flag !== 1)
      throw badCell(table, column, row, "Write 1 or 0, or true or false.");
    flags[row] = flag;
  }
  return flags;
}

/** The names that a wide table may give to one alternative's column of a variable. */
export function wideNames(variable: string, alternative: string): string[] {
  return [".", "_"].flatMap((joint) => [
    `${variable}${joint}${alternative}`,
    `${alternative}${joint}${variable}`,
  ]);
}
