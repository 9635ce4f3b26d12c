import { createWorkspace, type DenseMatrix, softmaxInto, type Workspace } from "@proj/linalg";
import { cutIntoBlocks } from "../../data/offsets.js";
import {
  type LazyStageDesign,
  perStage,
  perUnit,
  rowsPerBlock,
  type StageDesign,
} from "../design.js";
import { blankEvaluation, type Evaluation, type Likelihood, type Wanted } from "../likelihood.js";

const LARGEST_SAFE = 1e200;

type Arrays =
  | "rows"
  | "shares"
  | "sums"
  | "weights"
  | "scores"
  | "beta"
  | "gradient"
  | "information";

/** Where to write each stage's own results. */
export interface StageOutputs {
  readonly logs?: Float64Array;
  readonly scores?: Float64Array;
}

/** The logit likelihood of a design's stages, under any weights. */
export class LogitKernel {
  readonly #design: StageDesign | LazyStageDesign;
  readonly #blocks: [start: number, end: number][];
  readonly #work: Workspace<Arrays, "offsets">;

  /** With a `stride` above 1, only one block in so many is used. */
  constructor(design: StageDesign | LazyStageDesign, stride = 1) {
    const { columns, stageRows } = design;
    const stages = rowsPerBlock(columns);
    const blocks = cutIntoBlocks(stageRows.length - 1, (stage) => stageRows[stage], stages);
    this.#design = design;
    this.#blocks = blocks.filter((_, index) => index % stride === 0);

    const rows = blocks.reduce(
      (most, [start, end]) => Math.max(most, stageRows[end] - stageRows[start]),
      0,
    );
    this.#work = createWorkspace({
      float64: {
        rows: rows * columns,
        shares: rows,
        sums: stages,
        weights: stages,
        scores: stages * columns,
        beta: columns,
        gradient: columns,
        information: columns * columns,
      },
      int32: { offsets: stages + 1 },
    });
  }

  evaluate(
    beta: Float64Array,
    weights: Float64Array,
    withInformation: boolean,
    outputs: StageOutputs = {},
  ): Evaluation {
    const work = this.#work;
    work.beta.set(beta);
    work.gradient.fill(0);
    work.information.fill(0);
    let logLikelihood = 0;
    for (const [start, end] of this.#blocks) {
      work.weights.set(weights.subarray(start, end));
      logLikelihood += this.#addBlock(start, end, withInformation, outputs);
    }

    const evaluation = blankEvaluation(beta.length, 0, { information: withInformation });
    if (withInformation) evaluation.information.data.set(work.information);
    return { ...evaluation, logLikelihood, gradient: work.gradient.slice() };
  }

  #matrix(data: Float64Array, rows: number): DenseMatrix {
    const { columns } = this.#design;
    return { rows, columns, data: data.subarray(0, rows * columns) };
  }

  #load(start: number, end: number): DenseMatrix {
    const design = this.#design;
    const rows = this.#matrix(this.#work.rows, end - start);
    if ("writeRows" in design) design.writeRows(rows.data, start, end);
    else rows.data.set(design.values.subarray(start * rows.columns, end * rows.columns));
    return rows;
  }

  #addBlock(start: number, end: number, withInformation: boolean, outputs: StageOutputs): number {
    const { columns, stageRows } = this.#design;
    const work = this.#work;
    const { kernels, beta, gradient } = work;
    const rows = this.#load(stageRows[start], stageRows[end]);
    const shares = work.shares.subarray(0, rows.rows);
    const sums = work.sums.subarray(0, end - start);
    const weights = work.weights.subarray(0, end - start);

    kernels.multiplyVector(shares, rows, beta);
    kernels.exp(shares, shares);
    if (this.#normalise(start, end)) kernels.log(sums, sums);
    else this.#normaliseInLogs(start, end, rows);
    // The picked row is all zeros, so a stage's log-likelihood is minus the logarithm of its sum.
    kernels.affine(sums, sums, -1);
    outputs.logs?.set(sums, start);
    const logLikelihood = kernels.dot(weights, sums);

    const scores = this.#matrix(work.scores, end - start);
    if (withInformation || outputs.scores) {
      const offsets = work.offsets.subarray(0, end - start + 1);
      offsets.set(stageRows.subarray(start, end + 1));
      kernels.sumRowRuns(scores, rows, offsets, shares);
      kernels.affine(scores.data, scores.data, -1);
      outputs.scores?.set(scores.data, start * columns);
      kernels.addTransposedProduct(gradient, scores, weights);
      if (!withInformation) return logLikelihood;
    }

    this.#weighShares(start, end);
    if (withInformation) {
      // The covariance of the rows is their second moment less the outer product of their mean.
      const information = this.#matrix(work.information, columns);
      kernels.addGram(information, rows, shares);
      kernels.affine(weights, weights, -1);
      kernels.addGram(information, scores, weights);
    } else {
      kernels.affine(shares, shares, -1);
      kernels.addTransposedProduct(gradient, rows, shares);
    }
    return logLikelihood;
  }

  /** Turns exp(utility) into probabilities, keeping each stage's sum. False on overflow. */
  #normalise(start: number, end: number): boolean {
    const { stageRows } = this.#design;
    const { shares, sums } = this.#work;
    const firstRow = stageRows[start];
    for (let stage = start; stage < end; stage++) {
      const from = stageRows[stage] - firstRow;
      const to = stageRows[stage + 1] - firstRow;
      let total = 1;
      for (let row = from; row < to; row++) total += shares[row];
      if (!(total < LARGEST_SAFE)) return false;
      sums[stage - start] = total;
      const scale = 1 / total;
      for (let row = from; row < to; row++) shares[row] *= scale;
    }
    return true;
  }

  /** Finds the probabilities and the logarithm of each sum, however large the utilities. */
  #normaliseInLogs(start: number, end: number, rows: DenseMatrix): void {
    const { stageRows } = this.#design;
    const { kernels, beta, shares, sums } = this.#work;
    kernels.multiplyVector(shares.subarray(0, rows.rows), rows, beta);
    for (let stage = start; stage < end; stage++) {
      const passed = shares.subarray(
        stageRows[stage] - stageRows[start],
        stageRows[stage + 1] - stageRows[start],
      );
      const all = new Float64Array(passed.length + 1);
      all.set(passed);
      sums[stage - start] = softmaxInto(all, all);
      passed.set(all.subarray(0, -1));
    }
  }

  #weighShares(start: number, end: number): void {
    const { stageRows } = this.#design;
    const { shares, weights } = this.#work;
    const firstRow = stageRows[start];
    for (let stage = start; stage < end; stage++) {
      const weight = weights[stage - start];
      if (weight === 1) continue;
      for (let row = stageRows[stage]; row < stageRows[stage + 1]; row++)
        shares[row - firstRow] *= weight;
    }
  }
}

/** A likelihood that never waits. */
export interface LogitLikelihood extends Likelihood {
  evaluate(parameters: Float64Array, wanted: Wanted): Evaluation;
}

/** Multinomial and rank-ordered logit. With a `stride` above 1, on a sample of the stages. */
export function logitLikelihood(
  design: StageDesign | LazyStageDesign,
  stride = 1,
): LogitLikelihood {
  const { weights, scales, columns } = design;
  const kernel = new LogitKernel(design, stride);
  const stageWeights = perStage(design, weights);
  return {
    weights,
    scales,
    evaluate(beta, { information = false, scores }) {
      if (!scores) return kernel.evaluate(beta, stageWeights, information);
      const byStage = new Float64Array(stageWeights.length * columns);
      const evaluation = kernel.evaluate(beta, stageWeights, information, { scores: byStage });
      const data = perUnit(design, byStage, columns);
      return { ...evaluation, scores: { rows: weights.length, columns, data } };
    },
  };
}
