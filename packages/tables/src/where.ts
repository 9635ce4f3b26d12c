import { categoryKey, isLabel, sequence } from "@proj/core";
import { type Block, selectFromBlock } from "./block.js";
import { LabelReader } from "./labels.js";
import type { ColumnNames } from "./names.js";
import type { Reading } from "./options.js";

/** The rows that have, in every column that `where` names, one of its values. */
export function filterBlock(block: Block, names: ColumnNames, reading: Reading): Block {
  const { where = [], name: file } = reading;
  if (where.length === 0) return block;
  const reader = new LabelReader(block.header, reading);
  function keyOf(cell: unknown): string {
    const label = reader.read(cell);
    return isLabel(label) ? categoryKey(label) : "";
  }

  const wanted = new Map<number, Set<string>>();
  for (const [name, value] of where) {
    // Any JSON record may lack any field.
    const column = block.records && names.find(name).length === 0 ? -1 : names.indexOf(name, file);
    wanted.set(column, (wanted.get(column) ?? new Set()).add(keyOf(value)));
  }
  let rows = sequence(block.lines.length);
  for (const [column, keys] of wanted) {
    const cells = column < 0 ? [] : block.cells(column);
    rows = rows.filter((row) => keys.has(keyOf(cells[row])));
  }
  return selectFromBlock(block, rows);
}
