// These run inside other packages' loops, so they leave argument checks to their callers.

function alike<Values extends Int32Array | Float64Array>(array: Values, length: number): Values {
  return new (array.constructor as new (length: number) => Values)(length);
}

/** The array itself if it has `length` entries, or else a copy with room to spare. */
export function withRoom<Values extends Int32Array | Float64Array>(
  array: Values,
  length: number,
): Values {
  if (length <= array.length) return array;
  const longer = alike(array, Math.max(length, 2 * array.length));
  longer.set(array);
  return longer;
}

/** The numbers 0, 1, …, `count` − 1. */
export function sequence(count: number): Int32Array {
  const numbers = new Int32Array(count);
  for (let i = 0; i < count; i++) numbers[i] = i;
  return numbers;
}

/** The values at the given positions, in `out` or else in a new array of the same kind. */
export function gather<Values extends Int32Array | Float64Array>(
  values: Values,
  positions: Int32Array,
  out: Values = alike(values, positions.length),
): Values {
  for (let i = 0; i < positions.length; i++) out[i] = values[positions[i]];
  return out;
}

/** The first position from `low` up to `high` with at least `value`, or `high` if there is none. */
export function firstAtLeast(
  ascending: ArrayLike<number>,
  value: number,
  low = 0,
  high = ascending.length,
): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Positions grouped by their codes. */
export interface Buckets {
  /** Where each code's positions begin in `order`, and then their number. */
  readonly offsets: Int32Array;
  /** The positions, by code, and ascending within one code. */
  readonly order: Int32Array;
}

/** A stable counting sort of positions by codes below `count`. It leaves out negative codes. */
export function bucketByCode(codes: Int32Array, count: number): Buckets {
  const offsets = new Int32Array(count + 1);
  for (let i = 0; i < codes.length; i++) if (codes[i] >= 0) offsets[codes[i] + 1]++;
  for (let code = 0; code < count; code++) offsets[code + 1] += offsets[code];

  const next = offsets.slice();
  const order = new Int32Array(offsets[count]);
  for (let i = 0; i < codes.length; i++) if (codes[i] >= 0) order[next[codes[i]]++] = i;
  return { offsets, order };
}

/** For each code below `count`, its positions in ascending order. They share one buffer. */
export function positionsByCode(codes: Int32Array, count: number): Int32Array[] {
  const { offsets, order } = bucketByCode(codes, count);
  return Array.from({ length: count }, (_, code) =>
    order.subarray(offsets[code], offsets[code + 1]),
  );
}
