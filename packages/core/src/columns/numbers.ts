import { badCell, type TableSource } from "./table.js";

/** A column of finite numbers, with true and false as 1 and 0. */
export function readNumbers(table: TableSource, column: string): Float64Array {
  const cells = table.values(column);
  const values = new Float64Array(cells.length);
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    values[row] = typeof cell === "number" || typeof cell === "boolean" ? Number(cell) : Number.NaN;
    if (!Number.isFinite(values[row])) throw badCell(table, column, row, "Give a finite number.");
  }
  return values;
}
