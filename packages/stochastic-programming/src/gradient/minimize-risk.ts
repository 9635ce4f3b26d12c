import {
  asResult,
  InputError,
  RUN_OPTIONS,
  requireArray,
  requireFiniteSample,
  requireFiniteValues,
  requireLength,
  requireOptions,
  showValue,
} from "@proj/core";
import type { Scenarios } from "../problem/problem.js";
import { checkedRisk } from "../risk/checked.js";
import { meanRisk } from "../risk/mean.js";
import type { RiskMeasure } from "../risk/risk-measure.js";
import { descend, type GradientOptions, type GradientResult } from "./descent.js";

/**
 * The cost of the point `x` on one observation, which must be convex in `x`. It writes a
 * subgradient into `subgradient`, which arrives as zeros, and must not change `x`.
 */
export type ConvexCost<Observation> = (
  x: Float64Array,
  observation: Observation,
  subgradient: Float64Array,
) => number;

/** Options of {@link minimizeRisk}. */
export interface MinimizeRiskOptions extends GradientOptions {
  /** Where to start, which also gives the number of variables. */
  readonly start: ArrayLike<number>;
  /** What to minimise. Default: {@link meanRisk}. */
  readonly risk?: RiskMeasure;
  /** The nearest feasible point, such as `projectOntoSimplex` of `@proj/optimize`. Default: `x`. */
  readonly project?: (x: Float64Array) => ArrayLike<number>;
}

function numbersIn(value: unknown): number[] {
  if (typeof value === "number") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(numbersIn) : [];
}

/** Only a Wasserstein risk reads the values: all the numbers that an observation holds. */
function asScenarios(observations: ArrayLike<unknown>): Scenarios {
  return {
    count: observations.length,
    get values() {
      const points = Array.from(observations, numbersIn);
      for (const [i, point] of points.entries()) {
        requireFiniteSample(`observations[${i}]`, point);
        requireLength(`observations[${i}]`, point, points[0].length);
      }
      return new Float64Array(points.flat());
    },
  };
}

/**
 * Minimises the risk of any convex cost by projected stochastic gradient, with no step size to
 * tune. It proves no gap, and does best when the variables are of like size.
 *
 * @throws {@link InputError} for invalid options, or a cost or subgradient that is not finite.
 * @example
 * const { x } = await minimizeRisk([3, 8, 10], (x, target, subgradient) => {
 *   subgradient[0] = Math.sign(x[0] - target);
 *   return Math.abs(x[0] - target);
 * }, { start: [0] }); // x[0] is the median, 8
 */
export async function minimizeRisk<Observation>(
  observations: ArrayLike<Observation>,
  cost: ConvexCost<Observation>,
  settings: MinimizeRiskOptions,
): Promise<GradientResult> {
  requireOptions(settings, {
    start: true,
    risk: true,
    project: true,
    maxIterations: true,
    batchSize: true,
    seed: true,
    ...RUN_OPTIONS,
  });
  requireFiniteSample("start", settings.start);
  const { start, risk = meanRisk(), project = (x) => x, ...options } = settings;
  requireArray("observations", observations);
  if (observations.length === 0) throw new InputError("invalid-data", "There are no observations.");
  const slope = new Float64Array(start.length);

  function costAt(x: Float64Array, i: number): number {
    const value = cost(x, observations[i], slope.fill(0));
    if (Number.isFinite(value)) return value;
    const message = `The cost of observations[${i}] is ${showValue(value)}. It must be finite at every feasible point: limit those with the project option.`;
    throw new InputError("invalid-data", message);
  }

  function subgradient(x: Float64Array, batch: Int32Array): Float64Array {
    const total = new Float64Array(x.length);
    for (const i of batch) {
      costAt(x, i);
      for (let j = 0; j < total.length; j++) total[j] += slope[j] / batch.length;
    }
    requireFiniteValues("subgradient", total);
    return total;
  }

  function projectChecked(x: Float64Array): Float64Array {
    const point = project(x);
    requireLength("The projected point", point, x.length);
    return Float64Array.from(point);
  }

  const costs = (x: Float64Array): Float64Array =>
    new Float64Array(observations.length).map((_, i) => costAt(x, i));
  const oracle = { costs, subgradient, project: projectChecked };
  return asResult(
    await descend(
      oracle,
      checkedRisk(risk).on(asScenarios(observations)),
      Float64Array.from(start),
      options,
    ),
  );
}
