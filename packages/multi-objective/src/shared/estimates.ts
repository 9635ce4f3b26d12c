import { clamp, type Estimate, refuse, requireBetween } from "@proj/core";
import normalQuantile from "@stdlib/stats-base-dists-normal-quantile";
import { clipScore, type RowWeights } from "./data/outcomes.js";

export function requireAlpha({ alpha = 0.05 }: { readonly alpha?: number }): number {
  requireBetween("alpha", alpha, 1e-9, 0.5);
  return alpha;
}

/** The normal deviate that leaves mass `alpha` in the two tails together. */
export function criticalValue(alpha: number): number {
  return -normalQuantile(alpha / 2, 0, 1);
}

function refuseEnd(): never {
  refuse("An estimate's ends have moved. Read interval.lower and interval.upper.");
}

/** Left `undefined`, the ends that the first release had would fail every comparison unnoticed. */
const FORMER_ENDS: PropertyDescriptorMap = { lower: { get: refuseEnd }, upper: { get: refuseEnd } };

export function estimateOf(estimate: number, lower: number, upper: number): Estimate {
  return Object.defineProperties({ estimate, interval: { lower, upper } }, FORMER_ENDS);
}

/** A weighted mean, and what its interval needs. */
export interface Average {
  readonly mean: number;
  readonly stdError: number;
  /** Kish's effective number of observations. */
  readonly size: number;
}

/** The average of `values` over the chosen rows, of which some must have weight. */
export function averageOver(
  rows: Int32Array,
  values: Float64Array,
  { weights, varianceWeights }: RowWeights,
): Average {
  let total = 0;
  let weighted = 0;
  for (let i = 0; i < rows.length; i++) {
    total += weights[rows[i]];
    weighted += weights[rows[i]] * values[rows[i]];
  }
  const mean = weighted / total;
  let spread = 0;
  let squares = 0;
  for (let i = 0; i < rows.length; i++) {
    const deviation = values[rows[i]] - mean;
    spread += varianceWeights[rows[i]] * deviation * deviation;
    squares += varianceWeights[rows[i]];
  }
  return { mean, stdError: Math.sqrt(spread) / total, size: (total * total) / squares };
}

/** Wilson's interval for a rate, which keeps its width when no event was seen. */
export function rateEstimate(
  { mean, size }: Pick<Average, "mean" | "size">,
  critical: number,
): Estimate {
  const rate = clamp(mean, 0, 1);
  const prior = (critical * critical) / size;
  const centre = (rate + prior / 2) / (1 + prior);
  const reach = Math.sqrt(prior * (rate * (1 - rate) + prior / 4)) / (1 + prior);
  return estimateOf(rate, clamp(centre - reach, 0, rate), clamp(centre + reach, rate, 1));
}

/** The normal interval for the mean of a loss that lies between 0 and `max`. */
export function lossEstimate(average: Average, critical: number, max = Infinity): Estimate {
  const reach = critical * average.stdError;
  const estimate = average.mean;
  return estimateOf(estimate, Math.max(estimate - reach, 0), Math.min(estimate + reach, max));
}

/** Each row's log loss in natural logarithms, and its error when scores above one half predict 1. */
export function scoreRows(
  scores: Float64Array,
  labels: Float64Array,
): { losses: Float64Array; mistakes: Float64Array } {
  const [losses, mistakes] = [new Float64Array(scores.length), new Float64Array(scores.length)];
  for (let row = 0; row < scores.length; row++) {
    losses[row] = -Math.log(clipScore(Math.abs(1 - labels[row] - scores[row])));
    mistakes[row] = Math.abs(Number(scores[row] > 0.5) - labels[row]);
  }
  return { losses, mistakes };
}
