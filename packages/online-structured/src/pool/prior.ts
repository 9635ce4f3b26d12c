import { clamp, withRoom } from "@proj/core";
import type { Tape } from "../saving/tape.js";
import type { AnySpace, Surrogate } from "../spaces/output-space.js";

/** The scores are worked out again when the examples have grown by this factor. */
const REFRESH_GROWTH = 1.02;

/**
 * The scores that give the labels' long-run shares. Members learn only what the features add, so a
 * rare class is rare from the start, and stays so when their scores are shrunk. They are 0 for a
 * space whose surrogate has no `scoreOf`.
 */
export class Prior {
  shares = new Float64Array(0);
  scores = new Float64Array(0);
  #surrogate!: Surrogate<unknown>;
  /** The weighted sum of the embedded labels and their total weight, now and at the last refresh. */
  #sums: Float64Array = new Float64Array(0);
  #total = 0;
  #settledSums: Float64Array = new Float64Array(0);
  #settledTotal = 0;
  #unit = 1;

  fit(space: AnySpace, positions: number): void {
    this.scores = new Float64Array(space.scoreNames.length * positions);
    this.shares = new Float64Array(this.scores.length);
    this.#surrogate = space.surrogate(this.scores.length);
    if (!this.#surrogate.scoreOf) return;
    this.#sums = withRoom(this.#sums, this.scores.length);
    this.#settledSums = withRoom(this.#settledSums, this.scores.length);
    this.#refresh();
  }

  /** @param unit The weight that counts as one example. */
  add(target: Float64Array, weight: number, unit: number): void {
    if (!this.#surrogate.scoreOf) return;
    for (let k = 0; k < target.length; k++) this.#sums[k] += weight * target[k];
    this.#total += weight;
    if (this.#total < REFRESH_GROWTH * this.#settledTotal) return;
    this.#settledSums.set(this.#sums);
    this.#settledTotal = this.#total;
    this.#unit = unit;
    this.#refresh();
  }

  /** Starts again from scores that favour no label, as firmly as if from so many examples. */
  flatten(examples: number): void {
    this.#total = this.#settledTotal = examples;
    this.#settledSums.set(this.#sums.fill(examples / 2, 0, this.scores.length));
    this.#refresh();
  }

  persist(tape: Tape): void {
    if (!this.#surrogate.scoreOf) return;
    this.#unit = tape.number(this.#unit, Number.MIN_VALUE);
    this.#total = tape.number(this.#total, 0, 1e30);
    this.#settledTotal = tape.number(this.#settledTotal, 0, this.#total);
    tape.numbers(this.#sums.subarray(0, this.scores.length), 0, this.#total);
    tape.numbers(this.#settledSums.subarray(0, this.scores.length), 0, this.#settledTotal);
    this.#refresh();
  }

  /** Half an example each way keeps every share inside (0, 1). */
  #refresh(): void {
    for (let k = 0; k < this.scores.length; k++) {
      const share = (this.#settledSums[k] + this.#unit / 2) / (this.#settledTotal + this.#unit);
      this.shares[k] = share;
      this.scores[k] =
        this.#surrogate.scoreOf?.(clamp(share, Number.EPSILON, 1 - Number.EPSILON)) ?? 0;
    }
  }
}
