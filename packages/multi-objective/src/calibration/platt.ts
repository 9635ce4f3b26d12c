import { logit } from "@proj/linalg";
import { clipScore } from "../shared/data/outcomes.js";
import { LinearDesign } from "../shared/linear/design-matrix.js";
import { fitLogistic } from "../shared/linear/logistic.js";

/** Platt scaling: a straight line from the score's logit to a new one. */
export interface PlattScaling {
  /** The new logit of a score of one half. */
  readonly intercept: number;
  /** Below 1, the scores were overconfident. */
  readonly slope: number;
}

/** What every recipe fits to. */
export interface ScoredRows {
  readonly logits: Float64Array;
  readonly labels: Float64Array;
  readonly weights: Float64Array;
}

/** The ridge penalty that pulls Platt scaling towards leaving the scores alone. */
export const PLATT_PENALTY = 1;

/** The likelihood ratio statistic averages 2 on scores that are already calibrated. */
const CHANCE_RATIO = 3;

export function logitsOf(scores: Float64Array): Float64Array {
  return scores.map((score) => logit(clipScore(score)));
}

export async function fitPlatt({ logits, labels, weights }: ScoredRows): Promise<PlattScaling> {
  const design = new LinearDesign(logits.length, [logits]);
  const penalties = Float64Array.of(PLATT_PENALTY, PLATT_PENALTY);
  const { x, trace, value } = await fitLogistic({
    design,
    labels,
    weights,
    penalties,
    offsets: logits,
  });

  // As in James and Stein's estimator, a change that chance could explain is not made at all.
  const likelihoodRatio = 2 * (trace[0].value - value);
  const share = likelihoodRatio > CHANCE_RATIO ? 1 - CHANCE_RATIO / likelihoodRatio : 0;
  return { intercept: share * x[0] + 0, slope: 1 + share * x[1] };
}

export function applyPlatt({ intercept, slope }: PlattScaling, logits: Float64Array): Float64Array {
  return logits.map((value) => intercept + slope * value);
}
