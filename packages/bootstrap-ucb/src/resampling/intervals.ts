import { clamp, quantileOfSorted } from "@proj/core";
import normalCdf from "@stdlib/stats-base-dists-normal-cdf";
import normalQuantile from "@stdlib/stats-base-dists-normal-quantile";
import type { Replicates } from "./replicates.js";

/** The value that the true statistic lies below with confidence `level`. */
export type EndRule = (level: number) => {
  readonly end: number;
  /** The fraction of the replicates that lie beyond the one that placed the end. */
  readonly beyond: number;
};

/** Ascending replicates around their estimate. */
export interface Spread {
  readonly estimate: number;
  readonly sorted: Float64Array;
}

export function percentileRule(sorted: Float64Array): EndRule {
  return (level) => ({ end: quantileOfSorted(sorted, level), beyond: Math.min(level, 1 - level) });
}

export function basicRule({ estimate, sorted }: Spread): EndRule {
  return reflect(percentileRule(sorted), (replicate) => 2 * estimate - replicate);
}

/** The percentile rule at a level moved for the replicates' median bias and their skewness. */
export function bcaRule(spread: Spread, acceleration: number): EndRule {
  const { below, tied } = placeEstimate(spread);
  const halfReplicate = 0.5 / spread.sorted.length;
  const rank = clamp(below + tied / 2, halfReplicate, 1 - halfReplicate);
  const bias = normalQuantile(rank, 0, 1);
  const percentile = percentileRule(spread.sorted);
  return (level) => {
    const score = bias + normalQuantile(level, 0, 1);
    const divisor = 1 - acceleration * score;
    // Past its pole the formula would jump to the opposite tail.
    if (!(divisor > 0 && Number.isFinite(score))) return percentile(score > 0 ? 1 : 0);
    return percentile(normalCdf(bias + score / divisor, 0, 1));
  };
}

/** A resample with no standard error of its own borrows that of the estimate. */
export function studentizedRule(
  estimate: number,
  stdError: number,
  { values, standardErrors }: Replicates,
): EndRule {
  const pivots = values.map((value, k) => {
    const scale = standardErrors[k] > 0 ? standardErrors[k] : stdError;
    return scale > 0 ? (value - estimate) / scale : 0;
  });
  return reflect(percentileRule(pivots.sort()), (pivot) => estimate - pivot * stdError);
}

function reflect(rule: EndRule, decreasing: (end: number) => number): EndRule {
  return (level) => {
    const { end, beyond } = rule(1 - level);
    return { end: decreasing(end), beyond };
  };
}

/** The fractions of the replicates below the estimate and equal to it, up to rounding. */
export function placeEstimate({ estimate, sorted }: Spread): { below: number; tied: number } {
  const width = quantileOfSorted(sorted, 0.9) - quantileOfSorted(sorted, 0.1);
  const rounding = 1e-11 * width + 2 * Number.EPSILON * Math.abs(estimate);
  let below = 0;
  let tied = 0;
  for (const replicate of sorted) {
    if (replicate < estimate - rounding) below++;
    else if (replicate <= estimate + rounding) tied++;
  }
  return { below: below / sorted.length, tied: tied / sorted.length };
}
