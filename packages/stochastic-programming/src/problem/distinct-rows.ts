import type { Scenarios } from "./problem.js";

/** The rows of a table, in groups of equal ones. */
interface DistinctRows {
  /** Each row's group. */
  readonly groups: Int32Array;
  /** Each group's first row. */
  readonly representatives: Int32Array;
}

/** Groups the rows that agree in the given columns, with a hash table. */
export function distinctRows(
  { count, values }: Pick<Scenarios, "count" | "values">,
  columns: readonly number[],
): DistinctRows {
  const width = values.length / count;
  const words = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
  const table = new Int32Array(2 ** Math.ceil(Math.log2(2 * count))).fill(-1);
  const groups = new Int32Array(count);
  const representatives: number[] = [];

  function agree(first: number, second: number): boolean {
    for (const k of columns)
      if (values[first * width + k] !== values[second * width + k]) return false;
    return true;
  }

  for (let row = 0; row < count; row++) {
    let hash = 0;
    for (const k of columns) {
      const word = 2 * (row * width + k);
      hash = Math.imul(hash ^ (hash >>> 15) ^ words[word], 0x9e3779b1);
      hash = Math.imul(hash ^ (hash >>> 15) ^ words[word + 1], 0x85ebca6b);
    }
    let slot = hash >>> Math.clz32(table.length - 1);
    while (table[slot] >= 0 && !agree(table[slot], row)) slot = (slot + 1) % table.length;
    if (table[slot] >= 0) groups[row] = groups[table[slot]];
    else {
      table[slot] = row;
      groups[row] = representatives.push(row) - 1;
    }
  }
  return { groups, representatives: new Int32Array(representatives) };
}
