import { clamp } from "@proj/core";
import type { Tape } from "../saving/tape.js";

/** The mean error follows about this many of the latest errors. */
const ERROR_MEMORY = 50;
/** How far one miss widens the interval, in logarithms. */
const WIDENING_RATE = 0.04;
const MAX_LOG_MULTIPLE = 8;

/**
 * The half-width of a prediction interval: a multiple of the recent mean error. A miss raises the
 * multiple and a hit lowers it, in the ratio that balances at the wanted coverage. While the
 * multiple is within its limits, the share of misses over n labels is therefore within
 * 2 × 8 / (0.04 n) of the wanted one, whatever the drift.
 */
export class Band {
  meanError = 0;
  #count = 0;
  #logMultiple = 0;

  /** The multiple starts from the quantile of a Laplace distribution. */
  halfWidth(coverage: number): number {
    // The first error is that of a model which knew nothing.
    if (this.#count < 2) return Infinity;
    return -Math.log(1 - coverage) * Math.exp(this.#logMultiple) * this.meanError;
  }

  add(error: number, coverage: number): void {
    if (this.#count >= 2) {
      const isMiss = error > this.halfWidth(coverage);
      const step = WIDENING_RATE * (isMiss ? coverage : coverage - 1);
      this.#logMultiple = clamp(this.#logMultiple + step, -MAX_LOG_MULTIPLE, MAX_LOG_MULTIPLE);
    }
    if (this.#count > 0) {
      this.meanError += (error - this.meanError) / Math.min(this.#count, ERROR_MEMORY);
    }
    this.#count++;
  }

  persist(tape: Tape): void {
    this.meanError = tape.number(this.meanError, 0);
    this.#count = tape.count(this.#count);
    this.#logMultiple = tape.number(this.#logMultiple, -MAX_LOG_MULTIPLE, MAX_LOG_MULTIPLE);
  }
}
