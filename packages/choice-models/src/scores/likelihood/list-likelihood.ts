import { softplus } from "@proj/linalg";
import { longestRun } from "../../data/offsets.js";
import type { ItemBlock } from "../lists/components.js";

/**
 * The weighted sum of log-sum-exp over every stage of every list, with its derivatives at the
 * scores evaluated last. With p a stage's probabilities, the gradient is Σ p and the Hessian is
 * Σ diag(p) − p pᵀ. A returned array is valid until the next call.
 */
export interface StageSums {
  /** Σ p */
  readonly expected: Float64Array;
  evaluate(scores: Float64Array): number;
  /** Σ p², entry by entry. */
  findSquares(): Float64Array;
  /** Σ p pᵀ `vector` */
  multiplyOuter(vector: Float64Array): Float64Array;
}

/**
 * The general form of {@link StageSums}, for rankings and for scores however far apart.
 *
 * Stage j of a list picks among its entries from j on. Each entry keeps one number, its
 * probability at the last stage that offers it. At an earlier stage that is scaled by the chance of
 * passing over each head entry between, so a sweep along the list covers all stages in linear time.
 */
export class ListLikelihood implements StageSums {
  readonly expected: Float64Array;
  /** By entry. */
  readonly probabilities: Float64Array;
  /** By stage, the means that {@link ListLikelihood.averageByStage} found last. */
  readonly stageMeans: Float64Array;
  readonly #block: ItemBlock;
  readonly #shown: Float64Array;
  readonly #squares: Float64Array;
  readonly #product: Float64Array;

  constructor(block: ItemBlock, shown: Float64Array) {
    this.expected = new Float64Array(block.itemCount);
    this.probabilities = new Float64Array(block.members.length);
    this.stageMeans = new Float64Array(longestRun(block.offsets));
    this.#block = block;
    this.#shown = shown;
    this.#squares = new Float64Array(block.itemCount);
    this.#product = new Float64Array(block.itemCount);
  }

  evaluate(scores: Float64Array): number {
    this.expected.fill(0);
    this.#squares.fill(0);
    let total = 0;
    for (let list = 0; list < this.#shown.length; list++) {
      total += this.#shown[list] * this.#findProbabilities(list, scores);
      this.#addMoments(list);
    }
    return total;
  }

  findSquares(): Float64Array {
    return this.#squares;
  }

  /** Returns the sum of log-sum-exp over the list's stages. */
  #findProbabilities(list: number, scores: Float64Array): number {
    const { offsets, heads, members } = this.#block;
    const { probabilities } = this;
    const tailStart = offsets[list] + heads[list];
    const end = offsets[list + 1];
    let peak = -Infinity;
    for (let k = tailStart; k < end; k++) peak = Math.max(peak, scores[members[k]]);
    let mass = 0;
    for (let k = tailStart; k < end; k++) {
      probabilities[k] = Math.exp(scores[members[k]] - peak);
      mass += probabilities[k];
    }
    for (let k = tailStart; k < end; k++) probabilities[k] /= mass;

    let logSum = peak + Math.log(mass);
    let total = logSum;
    for (let k = tailStart - 1; k >= offsets[list]; k--) {
      const surprise = softplus(logSum - scores[members[k]]);
      probabilities[k] = Math.exp(-surprise);
      logSum = scores[members[k]] + surprise;
      total += logSum;
    }
    return total;
  }

  #addMoments(list: number): void {
    const { offsets, heads, members } = this.#block;
    const tailStart = offsets[list] + heads[list];
    const weight = this.#shown[list];
    let reach = weight;
    let squaredReach = weight;
    for (let k = offsets[list]; k < offsets[list + 1]; k++) {
      const probability = this.probabilities[k];
      this.expected[members[k]] += reach * probability;
      this.#squares[members[k]] += squaredReach * probability * probability;
      if (k >= tailStart) continue;
      reach = weight + reach * (1 - probability);
      squaredReach = weight + squaredReach * (1 - probability) * (1 - probability);
    }
  }

  /** Fills `stageMeans` with the mean of `vector` under each stage's probabilities. */
  averageByStage(list: number, vector: Float64Array): void {
    const { offsets, heads, members } = this.#block;
    const { probabilities, stageMeans } = this;
    const start = offsets[list];
    const head = heads[list];
    let mean = 0;
    for (let k = start + head; k < offsets[list + 1]; k++)
      mean += probabilities[k] * vector[members[k]];
    stageMeans[head] = mean;
    for (let stage = head - 1; stage >= 0; stage--) {
      mean += probabilities[start + stage] * (vector[members[start + stage]] - mean);
      stageMeans[stage] = mean;
    }
  }

  multiplyOuter(vector: Float64Array): Float64Array {
    const { offsets, heads, members } = this.#block;
    const { probabilities, stageMeans } = this;
    const shown = this.#shown;
    const product = this.#product.fill(0);
    for (let list = 0; list < shown.length; list++) {
      this.averageByStage(list, vector);
      const start = offsets[list];
      let carried = shown[list] * stageMeans[0];
      for (let stage = 0; stage < heads[list]; stage++) {
        const probability = probabilities[start + stage];
        product[members[start + stage]] += probability * carried;
        carried = shown[list] * stageMeans[stage + 1] + carried * (1 - probability);
      }
      for (let k = start + heads[list]; k < offsets[list + 1]; k++)
        product[members[k]] += probabilities[k] * carried;
    }
    return product;
  }
}
