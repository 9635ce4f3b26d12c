import {
  asResult,
  createRandom,
  requireInteger,
  requireOptions,
  requireWithinLimit,
  type Seed,
} from "@proj/core";
import type { Tail } from "../direct/tail.js";
import { drawIndices, meanAt, requireResamples } from "../resampling/indices.js";

const MAX_COUNTS = 2 ** 30;

/** Fixed bootstrap resamples, as plain data. */
export interface ResampleDraws {
  /** The size of the sample, and of each resample. */
  readonly n: number;
  /** The number of resamples. */
  readonly resamples: number;
  /** `counts[m * n + j]` is how often resample `m` holds value `j`. Each resample's sum to `n`. */
  readonly counts: Uint8Array;
}

/** Options of {@link drawResamples}. */
export interface ResampleOptions {
  /** The number of resamples. Default 5,000. */
  readonly resamples?: number;
  /** Names the random stream. Default 1. */
  readonly seed?: Seed;
}

/**
 * Draws bootstrap resamples of `n` values, to be reused by {@link apubWeights} as the values
 * change. They are the ones that {@link apub} draws for the same `resamples` and `seed`.
 *
 * @throws {@link InputError} beyond 2³⁰ counts, `n` times `resamples`.
 */
export function drawResamples(n: number, options: ResampleOptions = {}): ResampleDraws {
  requireOptions(options, { resamples: true, seed: true });
  const { resamples = 5000, seed } = options;
  requireInteger("n", n, 1);
  requireResamples(resamples);
  const mend = "Use fewer resamples, or the direct form, which needs none.";
  requireWithinLimit("counts (values times resamples)", n * resamples, MAX_COUNTS, mend);

  // A count beyond 255 has a chance below 1 / 256!, so a byte is enough.
  const counts = new Uint8Array(n * resamples);
  forEachResample(n, resamples, seed, (indices, resample) => {
    for (let k = 0; k < n; k++) counts[resample * n + indices[k]]++;
  });
  return asResult({ n, resamples, counts });
}

function forEachResample(
  n: number,
  resamples: number,
  seed: Seed | undefined,
  visit: (indices: Int32Array, resample: number) => void,
): void {
  const random = createRandom(seed, "bootstrap-mean");
  const indices = new Int32Array(n);
  for (let resample = 0; resample < resamples; resample++) {
    drawIndices(random, n, indices);
    visit(indices, resample);
  }
}

/** The upper tail of the means of fresh resamples, in O(n + resamples) memory. */
export function resampledTail(
  values: Float64Array,
  alpha: number,
  resamples: number,
  seed: Seed | undefined,
): Pick<Tail, "quantile" | "tailMean"> {
  requireResamples(resamples);
  const means = new Float64Array(resamples);
  forEachResample(values.length, resamples, seed, (indices, resample) => {
    means[resample] = meanAt(values, indices);
  });
  const { quantile } = splitMeans(means, alpha);
  let excess = 0;
  for (const mean of means) excess += Math.max(0, mean - quantile);
  return { quantile, tailMean: quantile + excess / (alpha * resamples) };
}

/** Each value's share of the highest `alpha` fraction of the given resamples. */
export function resampledShares(
  values: ArrayLike<number>,
  alpha: number,
  { n, resamples, counts }: ResampleDraws,
): Float64Array {
  const offsets = new Float64Array(values).map((value) => value - values[0]);
  const sums = new Float64Array(resamples);
  for (let resample = 0; resample < resamples; resample++) {
    sums[resample] = countedSum(offsets, counts, resample * n);
  }

  const { quantile, fractionAtQuantile } = splitMeans(sums, alpha);
  const shares = new Float64Array(n);
  for (let resample = 0; resample < resamples; resample++) {
    if (sums[resample] < quantile) continue;
    const fraction = sums[resample] > quantile ? 1 : fractionAtQuantile;
    for (let j = 0; j < n; j++) shares[j] += fraction * counts[resample * n + j];
  }
  return shares;
}

function countedSum(values: Float64Array, counts: Uint8Array, start: number): number {
  const isOdd = values.length % 2;
  let even = isOdd * counts[start] * values[0];
  let odd = 0;
  for (let j = isOdd; j < values.length; j += 2) {
    even += counts[start + j] * values[j];
    odd += counts[start + j + 1] * values[j + 1];
  }
  return even + odd;
}

/** The lowest mean with at most `alpha` above it, and how much of its ties completes the tail. */
function splitMeans(
  means: Float64Array,
  alpha: number,
): { quantile: number; fractionAtQuantile: number } {
  const tailSize = alpha * means.length;
  const sorted = means.toSorted();
  const quantile = sorted[Math.max(0, means.length - 1 - Math.floor(tailSize * (1 + 1e-12)))];
  const firstAbove = sorted.lastIndexOf(quantile) + 1;
  const ties = firstAbove - sorted.indexOf(quantile);
  const missing = tailSize - (means.length - firstAbove);
  return { quantile, fractionAtQuantile: Math.max(0, missing) / ties };
}
