import { requireInteger, requireOptions } from "@proj/core";
import { engineOf } from "../learner/engine.js";
import type { Learner } from "../learner/learner.js";

/** One of the features that a learner leans on most. */
export interface TopWeight {
  /** Its name, as in {@link Learner.weights}. */
  readonly feature: string;
  /** The class that the feature favours most or, with one score, that score. */
  readonly score: string;
  /** Its weight for that score. */
  readonly weight: number;
}

/** Options of {@link topWeights}. */
export interface TopWeightsOptions {
  /** How many features are listed. Default 10. */
  readonly count?: number;
}

/** The features with the largest weights, largest first. */
export function topWeights<Label, Output, Probabilities>(
  learner: Learner<Label, Output, Probabilities>,
  options: TopWeightsOptions = {},
): TopWeight[] {
  const { scoreNames, independent } = engineOf(learner).space;
  requireOptions(options, { count: true });
  const { count = 10 } = options;
  requireInteger("count", count, 0);
  if (scoreNames.length === 0) return [];
  // Among rival classes the telling weight is the highest; for a yes or no, either sign tells.
  const strength = independent ? Math.abs : (weight: number): number => weight;
  return Array.from(learner.weights(), ([feature, weights]) => {
    const best = weights.reduce(
      (a, weight, k) => (strength(weight) > strength(weights[a]) ? k : a),
      0,
    );
    return { feature, score: scoreNames[best], weight: weights[best] };
  })
    .sort((a, b) => strength(b.weight) - strength(a.weight))
    .slice(0, count);
}
