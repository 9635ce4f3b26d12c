import { clamp, extent, InputError, mean } from "@proj/core";
import { enumeratedTail } from "./enumerated-tail.js";
import { fourierTail } from "./fourier-tail.js";
import { outlierTail } from "./outlier-tail.js";
import type { Tail, TailRequest } from "./tail.js";

/** Below this, rounding errors in the series are no longer small beside the tail's mass. */
const MIN_ALPHA = 1e-9;

/** The upper tail of the bootstrap mean of finite `values`, computed without resampling. */
export function bootstrapTail(values: ArrayLike<number>, request: TailRequest): Tail {
  const { alpha, draws } = request;
  const [min, max] = extent(values);
  const centre = mean(values);
  if (alpha === 1 || min === max) {
    const shares = (): Float64Array => new Float64Array(values.length).fill(1);
    return { quantile: min, tailMean: centre, error: 0, shares };
  }
  if (fractionEqualTo(max, values) ** draws >= alpha * (1 + 1e-12)) {
    const shares = (): Float64Array => new Float64Array(values).map((value) => +(value === max));
    return { quantile: max, tailMean: max, error: 0, shares };
  }
  if (alpha < MIN_ALPHA) {
    throw new InputError("unsupported", `alpha must be at least ${MIN_ALPHA}; got ${alpha}.`);
  }

  const { scores, stdError } = standardize(values, centre, max - min, draws);
  const tail =
    enumeratedTail(scores, request) ??
    outlierTail(scores, request, bootstrapTail) ??
    fourierTail(scores, request);
  const tailMean = Math.min(max, centre + stdError * Math.max(0, tail.tailMean));
  return {
    quantile: clamp(centre + stdError * tail.quantile, min, tailMean),
    tailMean,
    error: stdError * tail.error,
    shares: tail.shares,
  };
}

function fractionEqualTo(value: number, values: ArrayLike<number>): number {
  let ties = 0;
  for (let i = 0; i < values.length; i++) if (values[i] === value) ties++;
  return ties / values.length;
}

/** Shifts and scales the values so that the sum of a resample has mean 0 and variance 1. */
function standardize(
  values: ArrayLike<number>,
  centre: number,
  spread: number,
  draws: number,
): { scores: Float64Array; stdError: number } {
  const n = values.length;
  const scores = new Float64Array(n);
  // Under a large offset `centre` is coarsely rounded, and a sum would multiply that error by n.
  let residual = 0;
  for (let i = 0; i < n; i++) {
    scores[i] = (values[i] - centre) / spread;
    residual += scores[i];
  }
  residual /= n;

  let squares = 0;
  for (let i = 0; i < n; i++) squares += (scores[i] - residual) ** 2;
  const norm = Math.sqrt((squares * draws) / n);
  for (let i = 0; i < n; i++) scores[i] = (scores[i] - residual) / norm;
  return { scores, stdError: spread * (norm / draws) };
}
