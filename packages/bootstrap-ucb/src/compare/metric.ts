import { clamp, type Estimate, extent, InputError, mean, showValue, sum } from "@proj/core";
import type { BoundWarningCode } from "../diagnostics.js";
import { ratioScores } from "../mean/clusters.js";
import { meanInterval } from "../mean/mean-bound.js";
import { isBinary } from "../mean/warnings.js";
import { unseenTailMean } from "../tail-aware/unseen-tail.js";
import { type Arm, unitTotals } from "./arms.js";

/** A column, to be averaged or divided by another. */
export interface Metric {
  readonly column: string;
  readonly values: Float64Array;
  readonly denominators?: Float64Array;
}

/** A metric in one arm. */
export interface Measurement extends Estimate {
  /** One for each independent unit. Their mean is the estimate. */
  readonly scores: Float64Array;
  readonly doubts: readonly BoundWarningCode[];
}

function scoresOf({ values, denominators }: Metric, arm: Arm): Float64Array {
  const totals = unitTotals(arm, values);
  if (!denominators && !arm.unitOfRow) return totals;
  const sizes = unitTotals(arm, denominators ?? new Float64Array(values.length).fill(1));
  if (sum(sizes) > 0) return ratioScores(totals, sizes);
  const message = `The denominator is 0 throughout the group ${showValue(arm.name)}, so it has no ratio.`;
  throw new InputError("invalid-data", message);
}

/**
 * The interval of an arm whose units are all alike, such as one without a sale. The share of others
 * that it may hide is Clopper and Pearson's, and the other arms show how far those can lie.
 */
function constantInterval(
  own: Float64Array,
  all: readonly Float64Array[],
  alpha: number,
): Estimate["interval"] {
  const hidden = 1 - (alpha / 2) ** (1 / own.length);
  const furthest = (sign: number): number => {
    const ends = all.map((scores) => unseenTailMean(scores.map((score) => sign * score)));
    return own[0] + hidden * (sign * Math.max(...ends) - own[0]);
  };
  return { lower: furthest(-1), upper: furthest(1) };
}

function requireVariation({ column }: Metric, arms: readonly Arm[], all: Float64Array[]): void {
  const lone = arms.find((_, k) => all[k].length < 2);
  if (lone) {
    const unit = lone.unitOfRow ? "cluster" : "row";
    const message = `The group ${showValue(lone.name)} has only one ${unit}, which cannot show how ${showValue(column)} varies. Give a ${unit} for each user or other independent unit.`;
    throw new InputError("invalid-data", message);
  }
  if (all.map(extent).some(([min, max]) => min < max)) return;
  const message = `${showValue(column)} does not vary within any group, so there is no way to judge a difference.`;
  throw new InputError("invalid-data", message);
}

/** A metric in every arm, each with an interval that misses with a chance of `alpha`. */
export function measure(
  metric: Metric,
  arms: readonly Arm[],
  alpha: number,
  timeOrder: boolean | undefined,
): Measurement[] {
  const all = arms.map((arm) => scoresOf(metric, arm));
  // The whole column decides, so that an arm of zero amounts is not taken for a rate.
  const isShare = !metric.denominators && isBinary(metric.values);
  const isRate = isShare && all.every(isBinary);
  if (!isRate) requireVariation(metric, arms, all);

  const method = isRate ? undefined : "tail-aware";
  return all.map((scores) => {
    const found = meanInterval(scores, { method, alpha, timeOrder });
    const { lower, upper } =
      found.guarantee === "none" ? constantInterval(scores, all, alpha) : found.interval;
    const interval = isShare
      ? { lower: clamp(lower, 0, 1), upper: clamp(upper, 0, 1) }
      : { lower, upper };
    return {
      estimate: mean(scores),
      interval,
      scores,
      doubts: found.warnings.map(({ code }) => code),
    };
  });
}

/** The correlation of two arms' estimates, through the clusters that have rows in both. */
export function correlationOf(
  [firstArm, secondArm]: readonly [Arm, Arm],
  [first, second]: readonly [Measurement, Measurement],
): number {
  let products = 0;
  for (const [cluster, unit] of firstArm.unitOfCluster ?? []) {
    const other = secondArm.unitOfCluster?.get(cluster);
    if (other === undefined) continue;
    products += (first.scores[unit] - first.estimate) * (second.scores[other] - second.estimate);
  }
  if (products === 0) return 0;
  const spread = ({ scores, estimate }: Measurement): number =>
    Math.sqrt(sum(scores.map((score) => (score - estimate) ** 2)));
  return clamp(products / spread(first) / spread(second), -1, 1);
}
