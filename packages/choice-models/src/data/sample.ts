import { readWeights, requireWeightKind, sum, type WeightKind } from "@proj/core";
import type { LabelCodes } from "./label-codes.js";

/** How the observations were sampled, which is all that standard errors need to know of them. */
export interface Sample {
  /** One for each observation. Sampling weights are rescaled to average 1. */
  readonly weights: Float64Array;
  /** What the weights mean. */
  readonly weightKind: WeightKind;
  /** Groups of observations that may depend on each other. */
  readonly clusters?: LabelCodes;
}

/** The weights of a sample, which are all 1 where none are given. */
export function weigh(
  count: number,
  given: ArrayLike<number> | undefined,
  weightKind: WeightKind | undefined,
  describe: (index: number) => string,
): Sample {
  if (given === undefined) {
    return { weights: new Float64Array(count).fill(1), weightKind: "frequency" };
  }
  requireWeightKind(weightKind);
  const weights = readWeights(given, (index) => `The weight of ${describe(index)}`);
  if (weightKind === "frequency") return { weights, weightKind };
  const total = sum(weights);
  const sampled = weights.reduce((counted, weight) => counted + Math.sign(weight), 0);
  return { weights: weights.map((weight) => (weight / total) * sampled), weightKind };
}
