import { gather } from "../arrays.js";
import { columnKind } from "./kinds.js";
import { readOptionalNumbers } from "./numbers.js";
import { describeCell, type TableSource } from "./table.js";

function pick(cells: ArrayLike<unknown>, rows: Int32Array): ArrayLike<unknown> {
  if (cells instanceof Float64Array) return gather(cells, rows);
  const picked = new Array<unknown>(rows.length);
  for (let i = 0; i < rows.length; i++) picked[i] = cells[rows[i]];
  return picked;
}

/** Some rows of a table. Its columns mean what they do in the whole, and messages name its places. */
export function selectRows(table: TableSource, rows: Int32Array): TableSource {
  return {
    rowCount: rows.length,
    get columns() {
      return table.columns;
    },
    has: (name) => table.has(name),
    values: (name) => pick(table.values(name), rows),
    labels: (name) => pick(table.labels(name), rows),
    numbersOrMissing: (name) => gather(readOptionalNumbers(table, name), rows),
    kind: (name) => columnKind(table, name),
    describeCell: (name, row) => describeCell(table, name, rows[row]),
    describeRow: (row) => table.describeRow(rows[row]),
  };
}
