import { clamp, mean, variance } from "@proj/core";
import studentQuantile from "@stdlib/stats-base-dists-t-quantile";
import { isSeriallyCorrelated, measureShape } from "./diagnostics.js";

/** Each cosine wave that measures the series needs this many effectively independent values. */
const VALUES_PER_WAVE = 2;
/** Noise can hide slow swings from the correlation, so the waves also number at most this · √N. */
const WAVES_PER_ROOT = 0.6;
const MIN_WAVES = 3;
/** More waves would narrow the margin by under 5%, and would miss slower swings. */
const MAX_WAVES = 24;
/** The waves are slow, so the sums of this many stretches of a long series stand for it. */
const MAX_STRETCHES = 1024;

/** The deviations from the mean, summed over consecutive stretches of nearly equal length. */
function sumStretches(values: ArrayLike<number>): Float64Array {
  const n = values.length;
  const centre = mean(values);
  const sums = new Float64Array(Math.min(n, MAX_STRETCHES));
  for (let i = 0; i < n; i++) sums[Math.floor((i * sums.length) / n)] += values[i] - centre;
  return sums;
}

/**
 * N times the variance of a series' mean, with its degrees of freedom: the average square of the
 * series' projections on its slowest cosine waves. Each is first corrected for how much weaker its
 * wave is than the mean's in a first-order autoregression.
 */
function longRunVariance(values: ArrayLike<number>): { value: number; waves: number } {
  const n = values.length;
  // The sample correlation falls short of the true one by about (1 + 3ρ) / N.
  const measured = measureShape(values).correlation;
  const correlation = clamp(measured + (1 + 3 * measured) / n, 0, 1 - 1 / n);
  const effectiveSize = (n * (1 - correlation)) / (1 + correlation);
  const affordable = Math.min(effectiveSize / VALUES_PER_WAVE, WAVES_PER_ROOT * Math.sqrt(n));
  const waves = Math.min(n - 1, clamp(Math.round(affordable), MIN_WAVES, MAX_WAVES));

  const sums = sumStretches(values);
  let total = 0;
  for (let wave = 1; wave <= waves; wave++) {
    let projection = 0;
    for (let k = 0; k < sums.length; k++) {
      projection += sums[k] * Math.cos((Math.PI * wave * (k + 0.5)) / sums.length);
    }
    const fading = (2 * Math.sin((Math.PI * wave) / (2 * n))) / (1 - correlation);
    total += ((2 * projection ** 2) / n) * (1 + correlation * fading ** 2);
  }
  return { value: total / waves, waves };
}

/**
 * How many times wider a one-sided margin on the mean must be than for independent values. It is at
 * least 1.
 *
 * @param timeOrder Whether to allow for correlation. Default: if the values clearly show it.
 */
export function correlationWidening(
  values: ArrayLike<number>,
  alpha: number,
  timeOrder: boolean = isSeriallyCorrelated(values),
): number {
  if (!timeOrder || alpha >= 0.5) return 1;
  const plain = variance(values);
  if (plain === 0) return 1;
  const { value, waves } = longRunVariance(values);
  const doubt = studentQuantile(alpha, waves) / studentQuantile(alpha, values.length - 1);
  return Math.max(1, doubt * Math.sqrt(value / plain));
}
