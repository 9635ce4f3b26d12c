import type { DenseMatrix } from "@proj/linalg";
import { longestRun } from "../../data/offsets.js";
import type { StageDesign } from "../design.js";
import { blankEvaluation, type Evaluation, type Likelihood, type Wanted } from "../likelihood.js";
import { OuterProducts } from "./outer-products.js";
import { NestProbabilities } from "./probabilities.js";

/** Which nest each part of a design belongs to. */
export interface Nesting {
  /** For each row, the nest of the alternative passed over, and of the one picked. */
  readonly passed: Int32Array;
  readonly picked: Int32Array;
  /** For each nest, the position of its lambda among the parameters, or −1 if it is fixed at 1. */
  readonly lambdas: readonly number[];
}

/**
 * Nested logit, in logarithms throughout. With the picked alternative's utility at 0 and
 * W = λ log Σ exp(v / λ) in each nest, a stage's log-likelihood is (1 − 1/λ) W of the picked nest,
 * less log Σ exp(W). Each offer has a vector z, its features with −v / λ in lambda's place. Then W's
 * gradient is the nest's mean z plus W / λ in lambda's place, and its Hessian is Cov(z) / λ.
 */
export class NestedLikelihood implements Likelihood {
  readonly weights: Float64Array;
  readonly scales: Float64Array;
  readonly #design: StageDesign;
  readonly #nesting: Nesting;
  readonly #products: OuterProducts;
  /** Its offers are a stage's rows, and then the picked one. */
  readonly #nests: NestProbabilities;
  /** z by offer, the gradient of W by nest, and its mean over nests. */
  readonly #vectors: Float64Array;
  readonly #slopes: Float64Array;
  readonly #meanSlope: Float64Array;

  constructor(design: StageDesign, nesting: Nesting) {
    const size = Math.max(...nesting.lambdas) + 1;
    const [offers, nests] = [longestRun(design.stageRows) + 1, nesting.lambdas.length];
    this.weights = design.weights;
    this.scales = Float64Array.from({ length: size }, (_, k) => design.scales[k] ?? 1);
    this.#design = design;
    this.#nesting = nesting;
    this.#products = new OuterProducts(size);
    this.#nests = new NestProbabilities(nesting.lambdas, offers);
    this.#vectors = new Float64Array(offers * size);
    this.#slopes = new Float64Array(nests * size);
    this.#meanSlope = new Float64Array(size);
  }

  evaluate(parameters: Float64Array, wanted: Wanted): Evaluation {
    const { unitStages, weights } = this.#design;
    const size = parameters.length;
    const evaluation = blankEvaluation(size, weights.length, wanted);
    const nests = this.#nests;
    nests.readLambdas(parameters);
    if (nests.lambdas.some((lambda) => lambda <= 0))
      return { ...evaluation, logLikelihood: -Infinity };

    const score = new Float64Array(size);
    let logLikelihood = 0;
    for (let unit = 0; unit < weights.length; unit++) {
      score.fill(0);
      for (let stage = unitStages[unit]; stage < unitStages[unit + 1]; stage++) {
        const offers = this.#load(stage, parameters);
        const logSum = nests.normalise(offers);
        const own = nests.nestOf[offers - 1];
        logLikelihood += weights[unit] * ((nests.lambdas[own] - 1) * nests.inclusive[own] - logSum);
        this.#addScore(offers, score);
        if (wanted.information) this.#addInformation(offers, weights[unit], evaluation.information);
      }
      for (let k = 0; k < size; k++) evaluation.gradient[k] += weights[unit] * score[k];
      if (wanted.scores) evaluation.scores.data.set(score, unit * size);
    }
    if (wanted.information) this.#products.drainInto(evaluation.information);
    return { ...evaluation, logLikelihood };
  }

  /** Fills in each offer's nest, z and v / λ, and returns the number of offers. */
  #load(stage: number, parameters: Float64Array): number {
    const { columns, values, stageRows } = this.#design;
    const { passed, picked, lambdas } = this.#nesting;
    const size = parameters.length;
    const firstRow = stageRows[stage];
    const last = stageRows[stage + 1] - firstRow;
    const vectors = this.#vectors.fill(0, 0, (last + 1) * size);
    for (let offer = 0; offer < last; offer++) {
      const nest = passed[firstRow + offer];
      let utility = 0;
      for (let k = 0; k < columns; k++) {
        const value = values[(firstRow + offer) * columns + k];
        vectors[offer * size + k] = value;
        utility += value * parameters[k];
      }
      this.#nests.setOffer(offer, nest, utility);
      if (lambdas[nest] >= 0) vectors[offer * size + lambdas[nest]] = -this.#nests.within[offer];
    }
    this.#nests.setOffer(last, picked[firstRow], 0);
    return last + 1;
  }

  #addScore(offers: number, score: Float64Array): void {
    const { lambdas } = this.#nesting;
    const { nestOf, within, inclusive, shares } = this.#nests;
    const vectors = this.#vectors;
    const size = score.length;
    const slopes = this.#slopes.fill(0);
    const meanSlope = this.#meanSlope.fill(0);
    for (let offer = 0; offer < offers; offer++) {
      const at = nestOf[offer] * size;
      for (let k = 0; k < size; k++) slopes[at + k] += within[offer] * vectors[offer * size + k];
    }
    // Centring z now gives the covariance its rows.
    for (let offer = 0; offer < offers; offer++) {
      const at = nestOf[offer] * size;
      for (let k = 0; k < size; k++) vectors[offer * size + k] -= slopes[at + k];
    }
    for (let nest = 0; nest < shares.length; nest++) {
      if (inclusive[nest] === -Infinity) continue;
      if (lambdas[nest] >= 0) slopes[nest * size + lambdas[nest]] += inclusive[nest];
      for (let k = 0; k < size; k++) meanSlope[k] += shares[nest] * slopes[nest * size + k];
    }

    const own = nestOf[offers - 1];
    const lambda = this.#nests.lambdas[own];
    for (let k = 0; k < size; k++)
      score[k] += (1 - 1 / lambda) * slopes[own * size + k] - meanSlope[k];
    if (lambdas[own] >= 0) score[lambdas[own]] += inclusive[own] / lambda;
  }

  #addInformation(offers: number, weight: number, { columns: size, data }: DenseMatrix): void {
    const { nestOf, within, inclusive, shares, lambdas } = this.#nests;
    const slopes = this.#slopes;
    const own = nestOf[offers - 1];
    for (let offer = 0; offer < offers; offer++) {
      const nest = nestOf[offer];
      const factor = shares[nest] - (nest === own ? 1 - 1 / lambdas[own] : 0);
      this.#products.add(
        (weight * factor * within[offer]) / lambdas[nest],
        this.#vectors,
        offer * size,
      );
    }
    for (let nest = 0; nest < shares.length; nest++) {
      if (shares[nest] > 0) this.#products.add(weight * shares[nest], slopes, nest * size);
    }
    this.#products.add(-weight, this.#meanSlope, 0);

    const position = this.#nesting.lambdas[own];
    if (position < 0) return;
    const factor = weight / lambdas[own] ** 2;
    for (let k = 0; k < size; k++) {
      data[position * size + k] -= factor * slopes[own * size + k];
      data[k * size + position] -= factor * slopes[own * size + k];
    }
    data[position * size + position] += 2 * factor * inclusive[own];
  }
}
