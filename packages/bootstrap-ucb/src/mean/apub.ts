import { SIZE_FOR_PLAIN_BOUNDS, SIZE_FOR_ROBUST_BOUNDS } from "../diagnostics.js";
import { bootstrapTail } from "../direct/bootstrap-tail.js";
import { BOUND_TOLERANCE } from "../direct/tail.js";
import { BOUND_OPTIONS, boundBy, requireMeanInput } from "./apply-rule.js";
import { resampledTail } from "./resampled-tail.js";
import type { BoundOptions, MeanBound, Request, Rule } from "./types.js";

function tailFigure(
  goal: "tailMean" | "quantile",
  values: ArrayLike<number>,
  request: Request,
): number {
  const { alpha, resamples, seed } = request;
  const tail =
    resamples === undefined
      ? bootstrapTail(values, { alpha, draws: values.length, goal, tolerance: BOUND_TOLERANCE })
      : resampledTail(new Float64Array(values), alpha, resamples, seed);
  return tail[goal];
}

export const apubRule: Rule = {
  method: "apub",
  guarantee: "asymptotic",
  canResample: true,
  sizePerSquaredSkewness: SIZE_FOR_ROBUST_BOUNDS,
  upper: (values, request) => tailFigure("tailMean", values, request),
};

export const efronRule: Rule = {
  method: "efron",
  guarantee: "asymptotic",
  canResample: true,
  sizePerSquaredSkewness: SIZE_FOR_PLAIN_BOUNDS,
  upper: (values, request) => tailFigure("quantile", values, request),
};

/**
 * The average percentile upper bound on a mean (Liu, Gao and Hu): the average of the highest
 * `alpha` fraction of bootstrap means, computed without resampling to within 0.1% of its margin.
 * At `alpha = 1` it is the sample mean.
 *
 * Coverage is asymptotic; small, skewed samples fall short, and the result warns of them.
 *
 * @throws {@link InputError} for empty or non-finite values, or invalid options.
 * @example
 * apub([3, 10], { alpha: 0.5 }).bound; // 8.25
 */
export function apub(values: ArrayLike<number>, options: BoundOptions = {}): MeanBound {
  requireMeanInput(values, options, BOUND_OPTIONS);
  return boundBy(apubRule, values, options);
}

/**
 * Efron's percentile bound on a mean: the `1 - alpha` quantile of the bootstrap mean, computed
 * without resampling. Its coverage is asymptotic, and its margin is never wider than APUB's.
 *
 * @throws {@link InputError} for empty or non-finite values, or invalid options.
 * @example
 * efron([3, 10], { alpha: 0.5 }).bound; // 6.5
 */
export function efron(values: ArrayLike<number>, options: BoundOptions = {}): MeanBound {
  requireMeanInput(values, options, BOUND_OPTIONS);
  return boundBy(efronRule, values, options);
}
