import { requireArray, requireOneOf } from "../checks.js";
import { InputError, showValue } from "../errors.js";
import { sum } from "../statistics.js";
import type { DescribeEntry } from "./categories.js";
import { readNumbers } from "./numbers.js";
import { describeCell, type TableSource } from "./table.js";

/**
 * What a weight means. A frequency weight counts identical observations. A sampling weight is the
 * inverse chance of being sampled: it is relative, and adds no information.
 */
export type WeightKind = "frequency" | "sampling";

/** Refuses anything but a {@link WeightKind}. */
export function requireWeightKind(kind: unknown): asserts kind is WeightKind {
  requireOneOf("weightKind, which says what the weights mean,", kind, ["frequency", "sampling"]);
}

/** A copy of weights that are finite, 0 or more, and not all 0. */
export function readWeights(given: ArrayLike<number>, describe: DescribeEntry): Float64Array {
  requireArray("weights", given);
  for (let i = 0; i < given.length; i++) {
    if (Number.isFinite(given[i]) && given[i] >= 0) continue;
    const message = `${describe(i)} is ${showValue(given[i])}. A weight must be a finite number, 0 or more.`;
    throw new InputError("invalid-data", message);
  }
  const weights = Float64Array.from(given);
  const total = sum(weights);
  if (total > 0 && total < Infinity) return weights;
  throw new InputError("invalid-data", `The weights sum to ${total}. Give positive weights.`);
}

/** A column of weights, as {@link readWeights} checks them. */
export function readWeightColumn(table: TableSource, column: string): Float64Array {
  return readWeights(readNumbers(table, column), (row) => describeCell(table, column, row));
}
