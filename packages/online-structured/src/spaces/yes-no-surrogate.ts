import type { Random } from "@proj/core";
import { logit } from "@proj/linalg";
import type { Assessment, Surrogate } from "./output-space.js";

/**
 * The base-2 logistic loss of independent yes-or-no questions. Each answer is the likelier one or,
 * with a chance that grows with the doubt, a draw from the model.
 */
export class YesNoSurrogate<Output> implements Surrogate<Output> {
  readonly probabilities: Float64Array;
  readonly safeStep = 4 * Math.LN2 * (1 - Math.LN2);
  /** The probability of each less likely answer, which 1 − p would round to 0. */
  readonly #doubts: Float64Array;
  readonly #answers: Uint8Array;
  readonly #toOutput: (answers: Uint8Array) => Output;
  readonly #assessment = { surrogateLoss: 0, expectedLoss: 0 };
  #scores: Float64Array;

  constructor(size: number, toOutput: (answers: Uint8Array) => Output) {
    this.probabilities = new Float64Array(size);
    this.#doubts = new Float64Array(size);
    this.#answers = new Uint8Array(size);
    this.#scores = this.#doubts;
    this.#toOutput = toOutput;
  }

  infer(scores: Float64Array): void {
    this.#scores = scores;
    for (let k = 0; k < scores.length; k++) {
      const odds = Math.exp(-Math.abs(scores[k]));
      const doubt = odds / (1 + odds);
      this.#doubts[k] = doubt;
      this.probabilities[k] = scores[k] > 0 ? 1 - doubt : doubt;
    }
  }

  assess(target: Float64Array, gradient: Float64Array): Assessment {
    let nats = 0;
    let expectedLoss = 0;
    for (let k = 0; k < gradient.length; k++) {
      const score = this.#scores[k];
      const doubt = this.#doubts[k];
      const isYes = target[k] === 1;
      const isRight = score > 0 === isYes;
      const upset = 2 * doubt * doubt;
      nats += (isRight ? 0 : Math.abs(score)) - Math.log(1 - doubt);
      expectedLoss += isRight ? upset : 1 - upset;
      gradient[k] = (isYes ? -Math.LOG2E : Math.LOG2E) * (isRight ? doubt : 1 - doubt);
    }
    this.#assessment.surrogateLoss = nats * Math.LOG2E;
    this.#assessment.expectedLoss = expectedLoss;
    return this.#assessment;
  }

  scoreOf(probability: number): number {
    return logit(probability);
  }

  sample(random: Random): Output {
    for (let k = 0; k < this.#answers.length; k++) {
      // The model is consulted with chance 2 × doubt, and then disagrees with chance doubt.
      const isUpset = random.uniform() < 2 * this.#doubts[k] * this.#doubts[k];
      this.#answers[k] = this.#scores[k] > 0 === isUpset ? 0 : 1;
    }
    return this.#toOutput(this.#answers);
  }
}
