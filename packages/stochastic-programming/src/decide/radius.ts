import { mean, requireFiniteSample } from "@proj/core";
import { variableCost } from "../problem/constant.js";
import type { TwoStageProblem } from "../problem/problem.js";
import { costSign } from "../problem/standard-form.js";
import { observationsOf, valuesOf } from "../wasserstein/observations.js";
import type { Criterion } from "./criterion.js";
import type { RadiusScore } from "./types.js";

/** The default radii, as shares of the observations' mean distance from their centre. */
const SHARES = [0, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1];
/** A larger radius must gain this share of the cost, which is more than a solve's rounding. */
const MIN_GAIN = 1e-5;

/** The radii to choose among, ascending. */
export function candidateRadii({ scenarios }: TwoStageProblem, { radii }: Criterion): number[] {
  if (radii) {
    requireFiniteSample("radii", radii);
    return Array.from(radii).sort((a, b) => a - b);
  }
  const observations = observationsOf(scenarios);
  let spread = 0;
  for (const quantity of observations.names.keys()) {
    const values = valuesOf(observations, quantity);
    const centre = mean(values);
    spread += mean(values.map((value) => Math.abs(value - centre)));
  }
  return [...new Set(SHARES.map((share) => Number((share * spread).toPrecision(2))))];
}

export function scoreRadius(
  problem: TwoStageProblem,
  radius: number,
  heldOutCosts: Float64Array,
): RadiusScore {
  const served = heldOutCosts.filter(Number.isFinite);
  const infeasibleShare = 1 - served.length / heldOutCosts.length;
  if (served.length === 0) return { radius, infeasibleShare };
  return { radius, feasibleMean: costSign(problem) * mean(served), infeasibleShare };
}

/** The radius with the fewest infeasible observations, then the best mean, then the least size. */
export function bestRadius(problem: TwoStageProblem, scores: readonly RadiusScore[]): number {
  const beyondConstant = variableCost(problem);
  const costOf = ({ feasibleMean = 0 }: RadiusScore): number => beyondConstant(feasibleMean);
  return scores.reduce((best, score) => {
    if (score.infeasibleShare !== best.infeasibleShare) {
      return score.infeasibleShare < best.infeasibleShare ? score : best;
    }
    return costOf(score) < costOf(best) - MIN_GAIN * Math.abs(costOf(best)) ? score : best;
  }).radius;
}
