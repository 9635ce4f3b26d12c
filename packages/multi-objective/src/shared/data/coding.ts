import { type Categories, gather } from "@proj/core";
import { ascendingOrder } from "./ordering.js";

/** Items sorted into `count` classes, numbered from 0. */
export interface Coding {
  readonly codes: Int32Array;
  readonly count: number;
}

export function codingOf({ codes, levels }: Categories): Coding {
  return { codes, count: levels.length };
}

/** Each value's rank among the distinct values. */
function rankValues(values: Float64Array): Coding {
  const order = ascendingOrder(values);
  const codes = new Int32Array(values.length);
  let count = 0;
  for (let i = 0; i < order.length; i++) {
    if (i === 0 || values[order[i]] !== values[order[i - 1]]) count++;
    codes[order[i]] = count - 1;
  }
  return { codes, count };
}

/** Each key's rank among the distinct keys, which are whole numbers below `possible`. */
function rankKeys(keys: Float64Array, possible: number): Coding {
  if (possible > 4 * keys.length + 1024) return rankValues(keys);
  const codes = new Int32Array(keys);
  const ranks = new Int32Array(possible);
  for (let item = 0; item < codes.length; item++) ranks[codes[item]] = 1;
  let count = 0;
  for (let key = 0; key < possible; key++) if (ranks[key] === 1) ranks[key] = count++;
  return { codes: gather(ranks, codes), count };
}

/** The combinations of classes that occur among `items` items, numbered in ascending order. */
export function cross(codings: readonly Coding[], items: number): Coding {
  // An item's codes are the digits of its key, which is renumbered before it could overflow.
  const keys = new Float64Array(items);
  let possible = 1;
  for (const { codes, count } of codings) {
    if (possible * count > Number.MAX_SAFE_INTEGER) {
      const ranked = rankKeys(keys, possible);
      keys.set(ranked.codes);
      possible = ranked.count;
    }
    for (let item = 0; item < items; item++) keys[item] = keys[item] * count + codes[item];
    possible *= count;
  }
  return rankKeys(keys, possible);
}

/** One item of each class. */
export function representatives({ codes, count }: Coding): Int32Array {
  const items = new Int32Array(count);
  for (let item = 0; item < codes.length; item++) items[codes[item]] = item;
  return items;
}

/** The sum of `values` in each class. */
export function totalsBy({ codes, count }: Coding, values: ArrayLike<number>): Float64Array {
  const totals = new Float64Array(count);
  for (let item = 0; item < codes.length; item++) totals[codes[item]] += values[item];
  return totals;
}

/** The sum of `values` over the given items. */
export function totalOver(items: Int32Array, values: Float64Array): number {
  let total = 0;
  for (let i = 0; i < items.length; i++) total += values[items[i]];
  return total;
}

/** The coding of the items at the given positions. */
export function gatherCodes({ codes, count }: Coding, positions: Int32Array): Coding {
  return { codes: gather(codes, positions), count };
}
