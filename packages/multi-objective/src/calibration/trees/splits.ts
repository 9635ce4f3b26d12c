import { MAX_BINS } from "./bins.js";
import type { Split } from "./tree.js";

/** What the grower knows of each feature, the current logit included. */
export interface Slot {
  readonly bins: number;
  readonly isOrdered: boolean;
}

/** The sums of the loss's slopes and curvatures over some rows. */
export interface Sums {
  readonly slope: number;
  readonly curvature: number;
}

/** A split, and the rows that it sends left. */
export interface Choice {
  readonly split: Split;
  readonly left: Sums;
}

/** Added to a leaf's curvature, so that one with few rows moves little. */
const PRIOR_CURVATURE = 15;
/** Each further category in a split must add this much to its gain, which chance alone rarely does. */
const CATEGORY_COST = 3;
/** A category with less curvature than this is too small to be ranked among the others. */
const LEAST_RANKED = 5;
/** A histogram that is the difference of two others holds rounding errors below this. */
const EMPTY = 1e-9;

/** The change of the logit that does most for some rows, shrunk if they are few. */
export function newtonStep({ slope, curvature }: Sums): number {
  return 0 - slope / (curvature + PRIOR_CURVATURE);
}

/** Searches the histograms of one node for its best split. */
export class SplitFinder {
  readonly #histogram: Float64Array;
  readonly #total: Sums;
  #gain: number;
  /** If no split gains, one that sends every row left. */
  best: Choice;

  constructor(histogram: Float64Array, total: Sums) {
    this.#histogram = histogram;
    this.#total = total;
    this.#gain = this.#gainOf(total.slope, total.curvature) + EMPTY;
    this.best = { split: [0, 0, MAX_BINS - 1], left: total };
  }

  /** Twice the fall in the loss, if the rows with these sums go left. */
  #gainOf(slope: number, curvature: number): number {
    const rightSlope = this.#total.slope - slope;
    const left = curvature + PRIOR_CURVATURE;
    const right = this.#total.curvature - curvature + PRIOR_CURVATURE;
    return (slope * slope * right + rightSlope * rightSlope * left) / (left * right);
  }

  /** Sends left the bins from `first` up to each in turn. The slot's bins begin at `start`. */
  tryCuts(slot: number, start: number, first: number, bins: number): void {
    const histogram = this.#histogram;
    let [slope, curvature] = [0, 0];
    let [last, leftSlope, leftCurvature] = [-1, 0, 0];
    let bestGain = this.#gain;
    for (let bin = first, at = 2 * (start + first); bin < bins; bin++, at += 2) {
      if (histogram[at + 1] < EMPTY) continue;
      slope += histogram[at];
      curvature += histogram[at + 1];
      const gain = this.#gainOf(slope, curvature);
      if (gain <= bestGain) continue;
      bestGain = gain;
      last = bin;
      leftSlope = slope;
      leftCurvature = curvature;
    }
    if (last < 0) return;
    this.#gain = bestGain;
    this.best = {
      split: [slot, first, last],
      left: { slope: leftSlope, curvature: leftCurvature },
    };
  }

  /** Sends left each category alone. */
  tryCategories(slot: number, start: number, bins: number): void {
    const histogram = this.#histogram;
    for (let bin = 0, at = 2 * start; bin < bins; bin++, at += 2) {
      const gain = this.#gainOf(histogram[at], histogram[at + 1]);
      if (gain <= this.#gain) continue;
      this.#gain = gain;
      const left = { slope: histogram[at], curvature: histogram[at + 1] };
      this.best = { split: [slot, bin, bin], left };
    }
  }

  /** Ranks the categories by their own steps, and sends left the first few, or the last few. */
  trySets(slot: number, start: number, bins: number): void {
    const histogram = this.#histogram;
    const ranked: (Sums & { bin: number })[] = [];
    for (let bin = 0, at = 2 * start; bin < bins; bin++, at += 2) {
      const curvature = histogram[at + 1];
      if (curvature > LEAST_RANKED) ranked.push({ bin, slope: histogram[at], curvature });
    }
    // Among three, every set is one category or all but one.
    if (ranked.length <= 3) return;
    ranked.sort((a, b) => newtonStep(a) - newtonStep(b));
    for (const categories of [ranked, ranked.toReversed()]) {
      let [slope, curvature] = [0, 0];
      for (let last = 0; last < categories.length - 1; last++) {
        slope += categories[last].slope;
        curvature += categories[last].curvature;
        const gain = this.#gainOf(slope, curvature) - CATEGORY_COST * last;
        if (gain <= this.#gain) continue;
        this.#gain = gain;
        const runs = categories.slice(0, last + 1).flatMap(({ bin }) => [bin, bin]);
        this.best = { split: [slot, ...runs], left: { slope, curvature } };
      }
    }
  }
}
