import { mean, requireOptions, requireTailMass } from "@proj/core";
import { requireChanceOfMiss } from "../diagnostics.js";
import { meanBound } from "../mean/mean-bound.js";
import type { MeanEvidence, OrderOption } from "../mean/types.js";
import { readSample, requireSample, type Values } from "../sample.js";
import { correlationWidening } from "../serial.js";
import { unseenTailMean } from "./unseen-tail.js";
import { weightedMeanQuantile } from "./weighted-mean.js";

/** The bulk's shape can hide the far tail's, so that is also fitted alone, to this · √N values. */
const FAR_TAIL_VALUES = 2.5;

/** Options of {@link cvarBound}. */
export interface CvarBoundOptions extends OrderOption {
  /** The share of the population, at its top, that is averaged. Default 0.05. */
  readonly tail?: number;
  /** The chance of a miss; smaller is more cautious. Default 0.05. */
  readonly alpha?: number;
}

/** An upper confidence bound on the mean of a population's highest values. */
export interface CvarBound extends Pick<MeanEvidence, "alpha" | "n" | "guarantee" | "warnings"> {
  /** The bound. */
  readonly bound: number;
  /** The mean of the highest `tail` of the sample. */
  readonly estimate: number;
}

/** The least value of a function that falls and then rises over the whole numbers in a range. */
function valleyOf(first: number, last: number, heightAt: (place: number) => number): number {
  while (first < last) {
    const middle = (first + last) >>> 1;
    if (heightAt(middle) <= heightAt(middle + 1)) last = middle;
    else first = middle + 1;
  }
  return heightAt(first);
}

/**
 * An upper confidence bound on the conditional value at risk (CVaR): the mean of the highest `tail`
 * of the population. Like {@link meanBound}, it allows for the values that the sample lacks and for
 * correlated neighbours.
 *
 * @throws {@link InputError} for empty or non-finite values, or invalid options.
 * @example
 * cvarBound([3, 8, 1, 4, 15, 6, 2, 9], { tail: 0.25 }).estimate; // 12
 */
export function cvarBound(values: Values, options: CvarBoundOptions = {}): CvarBound {
  requireOptions(options, { tail: true, alpha: true, timeOrder: true });
  const { tail = 0.05, alpha = 0.05, timeOrder } = options;
  const sample = new Float64Array(readSample("values", values));
  requireSample("values", sample);
  requireTailMass("tail", tail);
  requireChanceOfMiss(alpha);
  const ofMean = meanBound(sample, { method: "tail-aware", alpha, timeOrder });
  const excessesOver = (threshold: number): Float64Array =>
    sample.map((value) => Math.max(0, value - threshold));

  // For every threshold t, CVaR is at most t + E(value − t)₊ / tail; the tail's start gives equality.
  const highest = sample.toSorted().subarray(-1 - Math.floor(tail * sample.length));
  const excesses = excessesOver(highest[0]);
  const estimate = highest[0] + mean(excesses) / tail;
  const unseen = Math.max(unseenTailMean(sample), unseenTailMean(sample, FAR_TAIL_VALUES));
  const thresholds = [...new Set(highest).add(unseen)];
  const independent = valleyOf(0, thresholds.length - 1, (place) => {
    const threshold = thresholds[place];
    const excess = weightedMeanQuantile(excessesOver(threshold), unseen - threshold, alpha);
    return threshold + excess / tail;
  });

  // Large values can come in runs although the others do not, and the reverse.
  const widening = Math.max(
    correlationWidening(sample, alpha, timeOrder),
    correlationWidening(excesses, alpha, timeOrder),
  );
  const bound = Math.max(ofMean.bound, estimate + (independent - estimate) * widening);
  const { n, guarantee, warnings } = ofMean;
  return { bound, estimate, alpha, n, guarantee, warnings };
}
