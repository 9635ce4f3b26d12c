import { type RunOptions, sum } from "@proj/core";
import {
  addScaled,
  addToDiagonal,
  cholesky,
  createWorkspace,
  type DenseMatrix,
  type Workspace,
} from "@proj/linalg";
import { type Minimum, minimize, type Objective } from "@proj/optimize";
import type { DesignMatrix } from "./design-matrix.js";

const BLOCK = 1024;
let scratch: Workspace<"tails" | "logs"> | undefined;

/** Each row's log loss and its first two derivatives in the logit. */
export class LogLosses {
  readonly values: Float64Array;
  readonly slopes: Float64Array;
  readonly curvatures: Float64Array;

  constructor(rows: number) {
    this.values = new Float64Array(rows);
    this.slopes = new Float64Array(rows);
    this.curvatures = new Float64Array(rows);
  }

  /** Recomputes all three, each multiplied by the row's weight, and returns the total loss. */
  update(logits: Float64Array, labels: Float64Array, weights: Float64Array): number {
    scratch ??= createWorkspace({ float64: { tails: BLOCK, logs: BLOCK } });
    const { kernels, tails, logs } = scratch;
    const { values, slopes, curvatures } = this;
    let total = 0;
    for (let start = 0; start < logits.length; start += BLOCK) {
      const count = Math.min(BLOCK, logits.length - start);

      // Everything follows from exp(−|logit|), which cannot overflow.
      for (let i = 0; i < count; i++) tails[i] = -Math.abs(logits[start + i]);
      kernels.exp(tails, tails.fill(0, count));
      kernels.affine(logs, tails, 1, 1);
      kernels.log(logs, logs);

      for (let i = 0, row = start; i < count; i++, row++) {
        const logit = logits[row];
        const likelier = Number(logit > 0);
        const rarer = tails[i] / (1 + tails[i]);
        const surprise = likelier - labels[row];
        logs[i] = weights[row] * (logs[i] + surprise * logit);
        values[row] = logs[i];
        slopes[row] = weights[row] * (surprise + (1 - 2 * likelier) * rarer);
        curvatures[row] = weights[row] * rarer * (1 - rarer);
      }
      total += kernels.sum(logs.fill(0, count));
    }
    return total;
  }
}

/** A weighted logistic regression with a ridge penalty of `penalties[j] * x[j]² / 2`. */
export interface LogisticProblem {
  readonly design: DesignMatrix;
  readonly labels: Float64Array;
  readonly weights: Float64Array;
  readonly penalties: Float64Array;
  /** Added to every row's logit. */
  readonly offsets?: Float64Array;
}

/** The Cholesky factor of a Gram matrix with positive penalties on its diagonal. */
export function factorPenalised(gram: DenseMatrix, penalties: Float64Array): DenseMatrix {
  // Huge weights can drown the penalties in rounding; adding them again restores definiteness.
  for (let added = penalties; ; added = added.map((penalty) => 10 * penalty)) {
    const result = cholesky(addToDiagonal(gram, added));
    if (result.status === "positive-definite") return result.lower;
  }
}

/** The penalised log loss. It sees later changes to the problem's arrays. */
export class LogisticObjective implements Objective {
  readonly logits: Float64Array;
  readonly losses: LogLosses;
  readonly #problem: LogisticProblem;

  constructor(problem: LogisticProblem) {
    this.#problem = problem;
    this.logits = new Float64Array(problem.design.rows);
    this.losses = new LogLosses(problem.design.rows);
  }

  evaluate(x: Float64Array, gradient: Float64Array): number {
    const { design, labels, weights, penalties, offsets } = this.#problem;
    design.multiply(x, this.logits);
    if (offsets) addScaled(this.logits, 1, offsets);
    let value = this.losses.update(this.logits, labels, weights);
    design.multiplyTransposed(this.losses.slopes, gradient);
    for (let j = 0; j < x.length; j++) {
      gradient[j] += penalties[j] * x[j];
      value += (penalties[j] * x[j] * x[j]) / 2;
    }
    return value;
  }

  hessian(): DenseMatrix {
    const { design, penalties } = this.#problem;
    return addToDiagonal(design.gram(this.losses.curvatures), penalties);
  }
}

export interface LogisticFit extends Minimum {
  readonly logits: Float64Array;
}

interface FitOptions extends Pick<RunOptions, "signal"> {
  readonly start?: ArrayLike<number>;
  /** The length of the gradient, per unit of weight, that counts as converged. */
  readonly tolerance?: number;
}

export async function fitLogistic(
  problem: LogisticProblem,
  { start = new Float64Array(problem.design.columns), tolerance = 1e-8, signal }: FitOptions = {},
): Promise<LogisticFit> {
  const objective = new LogisticObjective(problem);
  const minimum = await minimize(objective, start, {
    tolerance: tolerance * sum(problem.weights),
    maxIterations: 200,
    signal,
  });
  return { ...minimum, logits: objective.logits };
}
