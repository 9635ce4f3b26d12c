import { type ColumnSource, parquetWriteBuffer } from "hyparquet-writer";

const TYPES = new Map<string, ColumnSource["type"]>([
  ["number", "DOUBLE"],
  ["boolean", "BOOLEAN"],
  ["bigint", "INT64"],
  ["object", "JSON"],
]);

/** A column whose values are all of one type keeps it, and any other becomes text. */
function columnOf(name: string, cells: readonly unknown[], rowCount: number): ColumnSource {
  const data = Array.from({ length: rowCount }, (_, row) => cells[row] ?? null);
  const types = new Set(data.filter((cell) => cell !== null).map((cell) => typeof cell));
  const type = types.size === 1 ? TYPES.get([...types][0]) : undefined;
  if (type) return { name, data, type };
  const asText = (cell: unknown): string =>
    typeof cell === "object" ? JSON.stringify(cell) : String(cell);
  return { name, data: data.map((cell) => (cell === null ? null : asText(cell))), type: "STRING" };
}

export function encodeParquet(
  columns: ReadonlyMap<string, readonly unknown[]>,
  rowCount: number,
): Uint8Array {
  const columnData = Array.from(columns, ([name, cells]) => columnOf(name, cells, rowCount));
  return new Uint8Array(parquetWriteBuffer({ columnData }));
}
