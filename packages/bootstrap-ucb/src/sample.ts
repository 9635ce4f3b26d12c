import {
  encodeIdentifiers,
  extent,
  InputError,
  type Label,
  parseNumbers,
  positionsByCode,
  requireArray,
  requireFiniteSample,
  requireLength,
  requireWithinLimit,
} from "@proj/core";

/** A sample: numbers, their text, or true and false for 1 and 0. An Arrow column will do. */
export type Values = ArrayLike<number | string | boolean | bigint>;

/** The largest sample that any function of the package takes. */
export const MAX_VALUES = 100_000_000;
/** Beyond this, squares overflow. */
const MAX_MAGNITUDE = 1e140;

/** Refuses a sample that is empty, not finite, too long or too large to square. */
export function requireSample(name: string, values: ArrayLike<number>): void {
  requireArray(name, values);
  requireWithinLimit("values", values.length, MAX_VALUES);
  requireFiniteSample(name, values);
  const [min, max] = extent(values);
  if (Math.max(-min, max) <= MAX_MAGNITUDE) return;
  const message = `${name} holds ${-min > max ? min : max}, beyond ±${MAX_MAGNITUDE}. Rescale it.`;
  throw new InputError("invalid-data", message);
}

/** The rows of each label, in order of first appearance. */
export function groupRows(name: string, labels: ArrayLike<Label>, rows: number): Int32Array[] {
  requireLength(name, labels, rows);
  const { levels, codes } = encodeIdentifiers(labels, (row) => `${name}[${row}]`);
  return positionsByCode(codes, levels.length);
}

/** A sample as numbers, by the rule of a table's column. They still need {@link requireSample}. */
export function readSample(name: string, given: Values): ArrayLike<number> {
  requireArray(name, given);
  requireWithinLimit("values", given.length, MAX_VALUES);
  const isNumeric = ArrayBuffer.isView(given)
    ? typeof given[0] !== "bigint"
    : Array.isArray(given) && given.every((value) => typeof value === "number");
  if (isNumeric) return given as ArrayLike<number>;
  return parseNumbers(Array.from(given), (row) => `${name}[${row}]`);
}
