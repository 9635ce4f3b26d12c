import { mean, sum } from "@proj/core";

// The constants were tuned by simulation, for the narrowest bound that keeps its coverage on the
// populations of the coverage study. docs/bootstrap-ucb/theory.md has the formulas.

/** The tail is fitted to this many values, times the square root of the sample's size. */
const TAIL_VALUES = 7;
/** A shape fitted to k values is raised by this over k, since few values hide a heavy tail. */
const SHAPE_CAUTION = 17;
/** That caution stops at this shape, which keeps the margin within three times APUB's. */
const SHAPE_CEILING = 0.59;
/** The ceiling moves by this share of the fitted shape, over k + 10: small, skewed samples hide most. */
const CEILING_SLOPE = 8;
/** Ties at the tail's start, such as zeros, hint at a heavy tail. They count up to this share. */
const TIED_SHARE = 0.1;
/** Computed values that differ by less than this share of the tail's length are tied. */
const ROUNDING = 1e-6;

/** The `count` largest values, ascending, in memory that grows only with `count`. */
function largest(values: ArrayLike<number>, count: number): Float64Array {
  const kept = new Float64Array(Math.min(values.length, 2 * count));
  let size = 0;
  let floor = -Infinity;
  for (let i = 0; i < values.length; i++) {
    if (values[i] <= floor) continue;
    if (size === kept.length) {
      kept.sort().copyWithin(0, size - count);
      size = count;
      floor = kept[0];
    }
    kept[size++] = values[i];
  }
  return kept.subarray(0, size).sort().subarray(-count);
}

/**
 * The shape of a generalised Pareto distribution, from the Gini coefficient of its excesses, which
 * is 1 / (2 − shape). An exponential tail, of shape 0, gets the weight of one value.
 *
 * @param excesses The positive ones, ascending.
 * @param zeros How many more are 0.
 */
function fitShape(excesses: Float64Array, zeros: number): number {
  const count = excesses.length;
  let differences = 0;
  for (let i = 0; i < count; i++) differences += (2 * i + 1 - count) * excesses[i];
  const gini = (differences / sum(excesses) + zeros + 0.5) / (count + zeros);
  return 2 - 1 / gini;
}

/**
 * A cautious estimate of the population's mean beyond the largest of the values, from a generalised
 * Pareto tail. It is never below that value.
 *
 * @param breadth How many values the tail is fitted to, as a multiple of √N.
 */
export function unseenTailMean(values: ArrayLike<number>, breadth = TAIL_VALUES): number {
  const n = values.length;
  const top = largest(values, Math.min(n, Math.round(breadth * Math.sqrt(n)) + 1));
  const threshold = top[0];
  const max = top[top.length - 1];
  const rounding = ROUNDING * (max - threshold);
  const excesses = top.map((value) => value - threshold).filter((excess) => excess > rounding);
  const count = excesses.length;
  if (count === 0) return threshold;

  let ties = -1;
  for (let i = 0; i < n; i++) if (Math.abs(values[i] - threshold) <= rounding) ties++;
  const fitted = fitShape(excesses, Math.min(ties, TIED_SHARE * count));
  const ceiling = SHAPE_CEILING + (CEILING_SLOPE * fitted) / (count + 10);
  const shape = Math.min(fitted + SHAPE_CAUTION / count, ceiling);

  // The mean of the top 1 / (count + 1) of such a tail, as a multiple of the mean of all of it.
  const depth = Math.log(count + 1);
  const growth = 1 + (shape === 0 ? depth : Math.expm1(shape * depth) / shape);
  const scale = mean(excesses) * (1 + 1 / count);
  return Math.max(max, threshold + scale * growth);
}
