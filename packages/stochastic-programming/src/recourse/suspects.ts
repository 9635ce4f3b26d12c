import { sequence } from "@proj/core";

/** The shares of the batches at which the waves end. */
const WAVE_ENDS = [1 / 16, 1 / 4, 1];

/**
 * Which batches of pieces are likely to be infeasible. One infeasible piece rules a decision out,
 * so trying those first saves solving the rest.
 */
export class Suspects {
  /** The latest violation that each batch has had: 0 for none, and NaN before its first solve. */
  readonly #violations: Float64Array;

  constructor(batchCount: number) {
    this.#violations = new Float64Array(batchCount).fill(Number.NaN);
  }

  /** Records the largest violation among a batch's pieces. */
  note(batch: number, violation: number): void {
    this.#violations[batch] = violation || this.#violations[batch] || 0;
  }

  /** All batches in growing waves, the most violated first. Recourse that has always been feasible needs only one. */
  waves(): Int32Array[] {
    const violations = this.#violations;
    const order = sequence(violations.length);
    if (violations.every((violation) => violation === 0)) return [order];
    order.sort((a, b) => (violations[b] || 0) - (violations[a] || 0));
    const ends = WAVE_ENDS.map((share) => Math.ceil(share * order.length));
    return ends
      .map((end, k) => order.subarray(ends[k - 1] ?? 0, end))
      .filter((wave) => wave.length > 0);
  }
}
