import { clamp, median } from "@proj/core";
import { maxNorm } from "@proj/linalg";
import { TYPICAL_QUANTITY } from "../../problem/units.js";

/** A step to the box's edge that achieves this share of the predicted gain is a good one. */
const GOOD_GAIN = 0.5;
/** After a step that made things worse, it takes this many good ones to double the radius. */
const PATIENCE = 2;
const WIDENING = 4;
const MIN_NEXT_REACH = 1e-4;
const MAX_NEXT_REACH = 0.02;

/**
 * The size of the box around the best decision in which the model is trusted. A reach is a length
 * as a share of the size of the first decision.
 */
export class TrustRegion {
  radius: number;
  readonly #size: number;
  readonly #steps: number[] = [];
  #goodStepsNeeded = 0;

  constructor(first: Float64Array, reach: number) {
    this.#size = Math.max(maxNorm(first), TYPICAL_QUANTITY);
    this.radius = reach * this.#size;
  }

  get reach(): number {
    return this.radius / this.#size;
  }

  /** The reach for a search that starts where this one ends, judged by the steps taken here. */
  get nextReach(): number {
    if (this.#steps.length === 0) return MAX_NEXT_REACH;
    return clamp(median(this.#steps) / this.#size / 2, MIN_NEXT_REACH, MAX_NEXT_REACH);
  }

  widen(): void {
    this.radius *= WIDENING;
  }

  /** Adapts to a step of some length that achieved some share of the gain that was predicted. */
  adapt(step: number, achieved: number): void {
    this.#steps.push(step);
    if (achieved < 0) {
      this.radius = Math.max(step / 2, this.radius / 4);
      this.#goodStepsNeeded = PATIENCE;
    } else if (achieved >= GOOD_GAIN && step >= 0.99 * this.radius) {
      this.#goodStepsNeeded--;
      if (this.#goodStepsNeeded <= 0) this.radius *= 2;
    }
  }
}
