import type { Kernel } from "./kernel.js";

/** Probabilities in proportion to exp(utility). */
export class LogitKernel implements Kernel {
  readonly utilities: Float64Array;
  readonly utilitySlopes: Float64Array;
  readonly tastes = new Float64Array(0);
  readonly tasteSlopes = new Float64Array(0);
  readonly #strengths: Float64Array;
  #count = 0;
  #total = 0;
  #inclusive = 0;

  constructor(maxOffers: number) {
    this.utilities = new Float64Array(maxOffers);
    this.utilitySlopes = new Float64Array(maxOffers);
    this.#strengths = new Float64Array(maxOffers);
  }

  normalize(_codes: Int32Array, _at: number, count: number): number {
    const { utilities } = this;
    let peak = -Infinity;
    for (let i = 0; i < count; i++) peak = Math.max(peak, utilities[i]);
    let total = 0;
    for (let i = 0; i < count; i++) {
      this.#strengths[i] = utilities[i] === peak ? 1 : Math.exp(utilities[i] - peak);
      total += this.#strengths[i];
    }
    this.#count = count;
    this.#total = total;
    this.#inclusive = peak + Math.log(total);
    return this.#inclusive;
  }

  findProbabilities(out: Float64Array): void {
    for (let i = 0; i < this.#count; i++) out[i] = this.#strengths[i] / this.#total;
  }

  differentiate(offer: number): number {
    for (let i = 0; i < this.#count; i++) this.utilitySlopes[i] = -this.#strengths[i] / this.#total;
    this.utilitySlopes[offer] += 1;
    return this.utilities[offer] - this.#inclusive;
  }
}
