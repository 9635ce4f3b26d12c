import { requireOptions, requireTailMass } from "@proj/core";
import { dot } from "@proj/linalg";
import { probabilitiesOf } from "../problem/problem.js";
import { DEFAULT_ALPHA, type RiskDefinition } from "./definition.js";
import type { RiskConstraint, RiskMeasure, RiskProgram, Weighting } from "./risk-measure.js";

/** Options of {@link cvarRisk}. */
export interface CvarRiskOptions {
  /** Tail mass in (0, 1]; smaller is more cautious. Default 0.05. */
  readonly alpha?: number;
}

/** The highest cost that, with those above it, has at least the probability `alpha`. */
function tailThreshold(costs: Float64Array, probabilities: Float64Array, alpha: number): number {
  const sorted = costs.toSorted();
  let low = 0;
  let high = sorted.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    let mass = 0;
    for (let s = 0; s < costs.length; s++) if (costs[s] >= sorted[middle]) mass += probabilities[s];
    if (mass >= alpha) low = middle;
    else high = middle - 1;
  }
  return sorted[low];
}

function weighTail(costs: Float64Array, probabilities: Float64Array, alpha: number): Weighting {
  const threshold = tailThreshold(costs, probabilities, alpha);
  let above = 0;
  let tied = 0;
  for (let s = 0; s < costs.length; s++) {
    if (costs[s] > threshold) above += probabilities[s];
    else if (costs[s] === threshold) tied += probabilities[s];
  }
  const tiedShare = (alpha - above) / tied;
  const weights = probabilities.map((probability, s) => {
    if (costs[s] < threshold) return 0;
    return ((costs[s] > threshold ? 1 : tiedShare) * probability) / alpha;
  });
  return { value: dot(weights, costs), weights };
}

/**
 * Rockafellar and Uryasev's program for the mean of the worst `alpha` of some outcomes: the least
 * `t + Σ probability · excess / alpha`, with `excess ≥ outcome − t`.
 *
 * @param outcomeOf An outcome as a combination of the costs of the `count` scenarios.
 */
export function tailMeanProgram(
  count: number,
  probabilities: Float64Array,
  alpha: number,
  outcomeOf: (outcome: number) => { columns: number[]; coefficients: number[] },
): RiskProgram {
  function* constraints(): Generator<RiskConstraint> {
    for (let outcome = 0; outcome < probabilities.length; outcome++) {
      const { columns, coefficients } = outcomeOf(outcome);
      yield {
        columns: [...columns, count, count + 1 + outcome],
        coefficients: [...coefficients.map((value) => -value), 1, 1],
      };
    }
  }
  const excesses = Array.from(probabilities, (probability) => ({ cost: probability / alpha }));
  return { variables: [{ cost: 1, isFree: true }, ...excesses], constraints: constraints() };
}

/**
 * Conditional value at risk: the mean cost over the worst `alpha` of the probability. It is the
 * mean at `alpha = 1`, and tends to the worst scenario's cost as `alpha` falls.
 */
export function cvarRisk(options: CvarRiskOptions = {}): RiskMeasure {
  requireOptions(options, { alpha: true });
  const { alpha = DEFAULT_ALPHA } = options;
  requireTailMass("alpha", alpha);
  return {
    name: "cvar",
    tail: alpha,
    on(scenarios) {
      const probabilities = probabilitiesOf(scenarios);
      return {
        isTailMean: alpha < 1,
        weigh: (costs) => weighTail(costs, probabilities, alpha),
        linearForm: () =>
          tailMeanProgram(scenarios.count, probabilities, alpha, (scenario) => ({
            columns: [scenario],
            coefficients: [1],
          })),
      };
    },
  };
}

export const cvar: RiskDefinition = {
  parameters: ["alpha"],
  complete: (given) => ({ alpha: DEFAULT_ALPHA, ...given }),
  tail: ({ alpha }) => alpha,
  formulate: (problem, { alpha }) => ({ problem, risk: cvarRisk({ alpha }) }),
};
