import { sum } from "@proj/core";
import { addScaled, type DenseMatrix, gram, softmaxInto, zeros } from "@proj/linalg";
import { perStage, perUnit, type StageDesign } from "../design.js";
import { blankEvaluation, type Evaluation, type Likelihood, type Wanted } from "../likelihood.js";
import { LogitKernel } from "../logit/kernel.js";
import { classShares } from "../parameters.js";

/** One class's view of every unit. */
interface ClassView {
  readonly beta: Float64Array;
  /** By unit: first the log-likelihood in this class, and then the posterior chance of the class. */
  readonly posterior: Float64Array;
  /** A row for each unit: the gradient of that log-likelihood. */
  readonly scores: Float64Array;
}

/** A finite mixture of logits, in which a unit stays in one class. */
export class LatentClassLikelihood implements Likelihood {
  readonly weights: Float64Array;
  readonly scales: Float64Array;
  readonly #design: StageDesign;
  readonly #classes: number;
  readonly #kernel: LogitKernel;
  readonly #stageWeights: Float64Array;
  readonly #stageOutputs: { logs: Float64Array; scores: Float64Array };

  constructor(design: StageDesign, classes: number) {
    const { columns, scales, weights } = design;
    this.weights = weights;
    this.scales = Float64Array.from({ length: classes * (columns + 1) - 1 }, (_, k) =>
      k < classes * columns ? scales[k % columns] : 1,
    );
    this.#design = design;
    this.#classes = classes;
    this.#kernel = new LogitKernel(design);
    this.#stageWeights = perStage(design, weights);
    const stageCount = this.#stageWeights.length;
    this.#stageOutputs = {
      logs: new Float64Array(stageCount),
      scores: new Float64Array(stageCount * columns),
    };
  }

  evaluate(parameters: Float64Array, wanted: Wanted): Evaluation {
    const { columns, weights } = this.#design;
    const size = parameters.length;
    const shares = classShares(parameters, this.#classes);
    const views = Array.from(shares, (_, index) =>
      this.#view(parameters.subarray(index * columns, (index + 1) * columns)),
    );
    const logLikelihood = this.#findPosteriors(views, shares);

    // A unit's score is the posterior mean of its scores with the class known.
    const evaluation = blankEvaluation(size, weights.length, { ...wanted, scores: true });
    const { gradient, scores } = evaluation;
    for (const [index, view] of views.entries())
      this.#addKnownScores(scores, index, view, view.posterior, shares);
    for (let unit = 0; unit < weights.length; unit++) {
      for (let k = 0; k < size; k++) gradient[k] += weights[unit] * scores.data[unit * size + k];
    }
    if (wanted.information) this.#findInformation(evaluation, views, shares);
    return { ...evaluation, logLikelihood };
  }

  #view(beta: Float64Array): ClassView {
    const { logs, scores } = this.#stageOutputs;
    this.#kernel.evaluate(beta, this.#stageWeights, false, this.#stageOutputs);
    return {
      beta,
      posterior: perUnit(this.#design, logs, 1),
      scores: perUnit(this.#design, scores, beta.length),
    };
  }

  #findPosteriors(views: readonly ClassView[], shares: Float64Array): number {
    const logShares = shares.map(Math.log);
    const joint = new Float64Array(views.length);
    let logLikelihood = 0;
    for (let unit = 0; unit < this.weights.length; unit++) {
      for (let index = 0; index < views.length; index++)
        joint[index] = logShares[index] + views[index].posterior[unit];
      logLikelihood += this.weights[unit] * softmaxInto(joint, joint);
      for (let index = 0; index < views.length; index++)
        views[index].posterior[unit] = joint[index];
    }
    return logLikelihood;
  }

  /** Adds each unit's score, were it known to be in the class, times that unit's factor. */
  #addKnownScores(
    out: DenseMatrix,
    index: number,
    view: ClassView,
    factors: Float64Array,
    shares: Float64Array,
  ): void {
    const { columns } = this.#design;
    const beforeShares = this.#classes * columns - 1;
    for (let unit = 0; unit < out.rows; unit++) {
      const at = unit * out.columns;
      for (let k = 0; k < columns; k++) {
        out.data[at + index * columns + k] += factors[unit] * view.scores[unit * columns + k];
      }
      for (let other = 1; other < shares.length; other++) {
        out.data[at + beforeShares + other] +=
          factors[unit] * (Number(other === index) - shares[other]);
      }
    }
  }

  /** Louis's identity: the information with classes known, less the variance of the scores then. */
  #findInformation(
    { information, scores }: Evaluation,
    views: readonly ClassView[],
    shares: Float64Array,
  ): void {
    const { columns, weights } = this.#design;
    const { columns: size, data } = information;
    const ones = weights.map(() => 1);
    data.set(gram(scores, weights).data);
    for (const [index, view] of views.entries()) {
      const members = weights.map((weight, unit) => weight * view.posterior[unit]);
      const known = zeros(weights.length, size);
      this.#addKnownScores(known, index, view, ones, shares);
      addScaled(data, -1, gram(known, members).data);

      const own = this.#kernel.evaluate(
        view.beta,
        perStage(this.#design, members),
        true,
      ).information;
      for (let i = 0; i < columns; i++) {
        const row = data
          .subarray((index * columns + i) * size + index * columns)
          .subarray(0, columns);
        addScaled(row, 1, own.data.subarray(i * columns, (i + 1) * columns));
      }
    }

    const total = sum(weights);
    const beforeShares = this.#classes * columns - 1;
    for (let i = 1; i < shares.length; i++) {
      for (let j = 1; j < shares.length; j++) {
        data[(beforeShares + i) * size + beforeShares + j] +=
          total * shares[i] * (Number(i === j) - shares[j]);
      }
    }
  }
}
