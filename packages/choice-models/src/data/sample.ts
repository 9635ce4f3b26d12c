import { InputError, requireOneOf, sum } from "@proj/core";
import type { LabelCodes } from "./label-codes.js";

/**
 * What a weight means. A frequency weight counts identical observations. A sampling weight is the
 * inverse chance of being sampled: it adds no information, and calls for robust errors.
 */
export type WeightKind = "frequency" | "sampling";

/** How the observations were sampled, which is all that standard errors need to know of them. */
export interface Sample {
  /** One for each observation. Sampling weights are rescaled to average 1. */
  readonly weights: Float64Array;
  /** What the weights mean. */
  readonly weightKind: WeightKind;
  /** Groups of observations that may depend on each other. */
  readonly clusters?: LabelCodes;
}

/** Checks weights, or makes unit weights where none are given. */
export function weigh(
  count: number,
  given: ArrayLike<number> | undefined,
  kind: WeightKind | undefined,
  describe: (index: number) => string,
): Sample {
  if (given === undefined) {
    return { weights: new Float64Array(count).fill(1), weightKind: "frequency" };
  }
  requireOneOf("weightKind, which says what the weights mean,", kind, ["frequency", "sampling"]);
  for (let i = 0; i < count; i++) {
    if (Number.isFinite(given[i]) && given[i] >= 0) continue;
    const message = `The weight of ${describe(i)} is ${given[i]}. Give a finite number, 0 or more.`;
    throw new InputError("invalid-data", message);
  }

  const weights = Float64Array.from(given);
  const total = sum(weights);
  if (!(total > 0 && total < Infinity)) {
    throw new InputError("invalid-data", `The weights sum to ${total}. Give positive weights.`);
  }
  if (kind === "frequency") return { weights, weightKind: kind };
  const sampled = weights.reduce((counted, weight) => counted + Math.sign(weight), 0);
  return { weights: weights.map((weight) => (weight / total) * sampled), weightKind: kind };
}
