import {
  asResult,
  mean,
  requireBetween,
  requireLength,
  requireOptions,
  requireTailMass,
  sum,
} from "@proj/core";
import { bootstrapTail } from "../direct/bootstrap-tail.js";
import { BOUND_TOLERANCE } from "../direct/tail.js";
import { requireSample } from "../sample.js";
import { type ResampleDraws, resampledShares } from "./resampled-tail.js";

/** Options of {@link apubWeights}. */
export interface ApubWeightsOptions {
  /** Tail mass in (0, 1]; smaller is more cautious. Default 0.05. */
  readonly alpha?: number;
  /**
   * The error to aim for in the direct form, as a fraction of the margin (value minus mean), from
   * 1e-10 to 1e-3. Default 1e-6. Costs in a few tight clusters can fall short: see `error`.
   */
  readonly tolerance?: number;
  /** Fixed resamples from {@link drawResamples}, which select the resampled form. */
  readonly draws?: ResampleDraws;
}

/** APUB as a weighted mean of the costs. */
export interface ApubWeights {
  /** APUB, equal to the sum of `weights[j] * costs[j]`. */
  readonly value: number;
  /** A probability vector, and a subgradient: it weighs no other costs above their APUB. */
  readonly weights: Float64Array;
  /** A cautious estimate of how far the exact APUB lies above `value`; 0 if unsmoothed. */
  readonly error: number;
}

/**
 * APUB with its gradient in the costs, for optimisers. The weights give a cut that holds for all
 * costs, ties included, whatever the `tolerance`.
 *
 * @throws {@link InputError} for empty or non-finite costs, or invalid options.
 * @example
 * apubWeights([3, 10], { alpha: 0.5 }); // value 8.25, weights [0.25, 0.75]
 */
export function apubWeights(
  costs: ArrayLike<number>,
  options: ApubWeightsOptions = {},
): ApubWeights {
  requireOptions(options, { alpha: true, tolerance: true, draws: true });
  const { alpha = 0.05, tolerance = 1e-6, draws } = options;
  requireSample("costs", costs);
  requireTailMass("alpha", alpha);
  requireBetween("tolerance", tolerance, 1e-10, BOUND_TOLERANCE);
  if (draws) {
    requireLength("costs", costs, draws.n);
    requireLength("draws.counts", draws.counts, draws.n * draws.resamples);
    return asResult(weigh(costs, resampledShares(costs, alpha, draws), 0));
  }
  const tail = bootstrapTail(costs, { alpha, draws: costs.length, goal: "shares", tolerance });
  return asResult(weigh(costs, tail.shares(), tail.error));
}

/** Turns `shares` into probabilities, in place. */
function weigh(costs: ArrayLike<number>, shares: Float64Array, error: number): ApubWeights {
  for (let j = 0; j < shares.length; j++) if (shares[j] < 0) shares[j] = 0;
  const total = sum(shares);
  const centre = mean(costs);
  let margin = 0;
  for (let j = 0; j < shares.length; j++) {
    shares[j] /= total;
    margin += shares[j] * (costs[j] - centre);
  }
  return { value: centre + margin, weights: shares, error };
}
