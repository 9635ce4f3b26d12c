import { mean } from "@proj/core";
import normalQuantile from "@stdlib/stats-base-dists-normal-quantile";

/** A product of this many factors neither overflows nor underflows. */
const FACTORS_PER_LOGARITHM = 16;
/** The search starts no nearer to the mean than this many standard deviations. */
const MIN_SCORE = 0.01;
/** Beyond this log-odds of the tilt, all the weight is on the largest value. */
const MAX_LOG_ODDS = 30;
const SCORE_TOLERANCE = 1e-9;
const MAX_STEPS = 60;

/** A point of the weighted mean's distribution. */
interface Point {
  readonly logOdds: number;
  readonly value: number;
  /** The normal score of the chance that the weighted mean lies below `value`. */
  readonly score: number;
}

/**
 * The point that the weights 1 / (1 − tilt · deviation) reach, with Barndorff-Nielsen's saddlepoint
 * approximation of its score. The largest deviation is 1, so tilts run from 0 to 1.
 */
function pointAt(deviations: Float64Array, logOdds: number): Point {
  const n = deviations.length;
  const tilt = 1 / (1 + Math.exp(-logOdds));
  let total = 0;
  let squares = 0;
  let logarithm = 0;
  for (let start = 0; start < n; start += FACTORS_PER_LOGARITHM) {
    const end = Math.min(n, start + FACTORS_PER_LOGARITHM);
    let product = 1;
    for (let i = start; i < end; i++) {
      const factor = 1 - tilt * deviations[i];
      const weighted = deviations[i] / factor;
      total += weighted;
      squares += weighted * weighted;
      product *= factor;
    }
    logarithm += Math.log(product);
  }

  const extraWeight = (tilt * total) / n;
  const root = Math.sqrt(2 * (n * Math.log1p(extraWeight) + logarithm));
  const slope = (tilt * Math.sqrt(squares - (total * total) / n)) / (1 + extraWeight);
  const value = total / n / (1 + extraWeight);
  return { logOdds, value, score: root + Math.log(slope / root) / root };
}

/** The quantile at a normal score, for deviations from the mean of which the largest is 1. */
function findQuantile(deviations: Float64Array, score: number): number {
  let squares = 0;
  for (let i = 0; i < deviations.length; i++) squares += deviations[i] ** 2;
  const logOddsFor = (guess: number): number => Math.log(guess / Math.sqrt(squares));

  // Bracket the score, by steps from where a normal distribution would have it.
  let low = pointAt(deviations, logOddsFor(Math.max(score, MIN_SCORE)));
  let high = low;
  while (low.score > score) {
    if (low.logOdds <= logOddsFor(MIN_SCORE)) return 0;
    [low, high] = [pointAt(deviations, low.logOdds - 1), low];
  }
  while (high.score <= score) {
    if (high.logOdds >= MAX_LOG_ODDS) return 1;
    [low, high] = [high, pointAt(deviations, high.logOdds + 1)];
  }

  // The score is smooth and nearly straight over one step, so the secant method closes in.
  let [previous, latest] = [low, high];
  for (let step = 0; step < MAX_STEPS; step++) {
    const slope = (latest.score - previous.score) / (latest.logOdds - previous.logOdds);
    const logOdds = latest.logOdds + (score - latest.score) / slope;
    const isSettled = Math.abs(latest.score - score) <= SCORE_TOLERANCE;
    if (isSettled || !(logOdds >= low.logOdds && logOdds <= high.logOdds)) break;
    [previous, latest] = [latest, pointAt(deviations, logOdds)];
  }
  return latest.value;
}

/**
 * The `1 - alpha` quantile of the mean of the values and one more, `extra`, under random weights
 * that are uniform over all that sum to 1. It is never below their plain mean.
 *
 * @param extra At least as large as every value.
 */
export function weightedMeanQuantile(
  values: ArrayLike<number>,
  extra: number,
  alpha: number,
): number {
  const deviations = new Float64Array(values.length + 1);
  deviations.set(values);
  deviations[values.length] = extra;
  const centre = mean(deviations);
  const reach = extra - centre;
  if (!(reach > 0)) return extra;

  // Under a large offset `centre` is coarsely rounded, so the deviations are centred once more.
  for (let i = 0; i < deviations.length; i++) deviations[i] = (deviations[i] - centre) / reach;
  const residual = mean(deviations);
  for (let i = 0; i < deviations.length; i++) {
    deviations[i] = (deviations[i] - residual) / (1 - residual);
  }
  const quantile = findQuantile(deviations, -normalQuantile(alpha, 0, 1));
  return centre + reach * (residual + (1 - residual) * quantile);
}
