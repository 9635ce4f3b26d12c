import { requireWithinLimit } from "@proj/core";
import { createWorkspace, type DenseMatrix, softmaxInto, type Workspace } from "@proj/linalg";
import { cutIntoBlocks, longestRun } from "../../data/offsets.js";
import { MAX_DESIGN_ENTRIES } from "../../formula/features.js";
import {
  type LazyStageDesign,
  perStage,
  perUnit,
  rowsPerBlock,
  type StageDesign,
} from "../design.js";
import { stopIfOver } from "../interruption.js";
import type { Evaluation, QuickLikelihood, Wanted } from "../likelihood.js";
import { fromMoments, type Pass, type StageOutputs } from "./pass.js";

const LARGEST_SAFE = 1e200;

type Arrays =
  | "rows"
  | "shares"
  | "sums"
  | "weights"
  | "scores"
  | "beta"
  | "gradient"
  | "moments"
  | "outerProduct";

/** The logit likelihood of a design's rows, a block at a time, by the SIMD kernels. */
export class DensePass implements Pass {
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
        moments: columns * columns,
        outerProduct: columns * columns,
      },
      int32: { offsets: stages + 1 },
    });
  }

  evaluate(
    beta: Float64Array,
    weights: Float64Array,
    { information: withInformation = false, control }: Wanted,
    outputs: StageOutputs = {},
  ): Evaluation {
    const work = this.#work;
    work.beta.set(beta);
    work.gradient.fill(0);
    work.moments.fill(0);
    work.outerProduct.fill(0);
    let logLikelihood = 0;
    for (const [start, end] of this.#blocks) {
      stopIfOver(control);
      work.weights.set(weights.subarray(start, end));
      logLikelihood += this.#addBlock(start, end, withInformation, outputs);
    }

    return fromMoments(logLikelihood, work, withInformation);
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
    if (this.#normalize(start, end)) kernels.log(sums, sums);
    else this.#normalizeInLogs(start, end, rows);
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
      kernels.addGram(this.#matrix(work.moments, columns), rows, shares);
      kernels.addGram(this.#matrix(work.outerProduct, columns), scores, weights);
    } else {
      kernels.affine(shares, shares, -1);
      kernels.addTransposedProduct(gradient, rows, shares);
    }
    return logLikelihood;
  }

  /** Turns exp(utility) into probabilities, keeping each stage's sum. False on overflow. */
  #normalize(start: number, end: number): boolean {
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
  #normalizeInLogs(start: number, end: number, rows: DenseMatrix): void {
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

/** Multinomial and rank-ordered logit, in the tastes of a design's columns. */
export function logitLikelihood(
  design: StageDesign | LazyStageDesign,
  pass: Pass = new DensePass(design),
): QuickLikelihood {
  const { weights, columns, stageRows, unitStages } = design;
  const stageCount = stageRows.length - 1;
  const ownWeights = perStage(design, weights);
  let outputs: Required<StageOutputs> | undefined;
  return {
    weights,
    hasInformation: true,
    evaluate(beta, wanted) {
      const { information, scores, weights: others } = wanted;
      const stageWeights = others ? perStage(design, others) : ownWeights;
      if (!scores) {
        const evaluation = pass.evaluate(beta, stageWeights, wanted);
        const areUnits = information && longestRun(unitStages) === 1;
        return areUnits ? evaluation : { ...evaluation, outerProduct: undefined };
      }
      requireWithinLimit("choices × coefficients", stageCount * columns, MAX_DESIGN_ENTRIES);
      outputs ??= {
        logs: new Float64Array(stageCount),
        scores: new Float64Array(stageCount * columns),
      };
      return {
        ...pass.evaluate(beta, stageWeights, wanted, outputs),
        outerProduct: undefined,
        logs: perUnit(design, outputs.logs, 1),
        scores: { rows: weights.length, columns, data: perUnit(design, outputs.scores, columns) },
      };
    },
  };
}
