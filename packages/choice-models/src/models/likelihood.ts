import { type RunOptions, requirePositive, type SearchStatus, sum } from "@proj/core";
import { addToDiagonal, type DenseMatrix, gram, zeros } from "@proj/linalg";
import { bfgs, minimize, newton, type Objective } from "@proj/optimize";
import type { FitOptions } from "./model.js";

/** What an evaluation must compute beyond the value and the gradient. */
export interface Wanted {
  readonly information?: boolean;
  readonly scores?: boolean;
}

export interface Evaluation {
  /** −Infinity outside the model's domain. */
  readonly logLikelihood: number;
  readonly gradient: Float64Array;
  /** Minus the Hessian. Empty unless wanted. */
  readonly information: DenseMatrix;
  /** A row for each unit: the gradient of its own, unweighted log-likelihood. Empty unless wanted. */
  readonly scores: DenseMatrix;
}

/** What every model gives to the search and to inference. */
export interface Likelihood {
  /** The weight of each unit. */
  readonly weights: Float64Array;
  /** For each parameter, roughly the change in utility that a change of 1 in it makes. */
  readonly scales: Float64Array;
  evaluate(parameters: Float64Array, wanted: Wanted): Evaluation | Promise<Evaluation>;
}

/** An evaluation of zeros, with room for what is wanted. */
export function blankEvaluation(size: number, unitCount: number, wanted: Wanted): Evaluation {
  const order = wanted.information ? size : 0;
  return {
    logLikelihood: 0,
    gradient: new Float64Array(size),
    information: zeros(order, order),
    scores: zeros(wanted.scores ? unitCount : 0, size),
  };
}

export const DEFAULT_TOLERANCE = 1e-6;

/** The limits of a search. */
export type Limits = Pick<FitOptions, "tolerance" | "maxIterations"> & RunOptions;

export interface SearchOptions extends Limits {
  /** A guess at the information matrix, from which BFGS starts. Without one, Newton's method runs. */
  readonly curvature?: DenseMatrix;
  /** The coefficient of each squared parameter, in a penalty on the mean negative log-likelihood. */
  readonly penalty?: Float64Array;
  /** The most that one step may change a parameter, in units of utility. */
  readonly maxMove?: number;
  /** The evaluation at the start, with its information, if it is already known. */
  readonly first?: Evaluation;
}

export interface Maximum {
  readonly status: SearchStatus;
  readonly iterations: number;
  readonly parameters: Float64Array;
  /** Without the penalty. After Newton's method it holds the information. */
  readonly evaluation: Evaluation;
}

/** Entry (i, j) times `left[i] * right[j]`. */
export function scaleMatrix(matrix: DenseMatrix, left: Float64Array, right = left): DenseMatrix {
  const { columns } = matrix;
  const data = matrix.data.map(
    (entry, k) => entry * left[Math.floor(k / columns)] * right[k % columns],
  );
  return { ...matrix, data };
}

/** A guess at the information that is positive definite anywhere, from the units' scores. */
export function outerProductGuess(
  { weights, scales }: Likelihood,
  scores: DenseMatrix,
): DenseMatrix {
  return addToDiagonal(
    gram(scores, weights),
    scales.map((scale) => scale ** 2),
  );
}

/** Maximises a likelihood. The search runs on scaled parameters, so units do not matter. */
export async function maximize(
  likelihood: Likelihood,
  start: Float64Array,
  options: SearchOptions,
): Promise<Maximum> {
  const { scales } = likelihood;
  const {
    curvature,
    tolerance = DEFAULT_TOLERANCE,
    maxIterations = 500,
    penalty = scales.map(() => 0),
  } = options;
  requirePositive("tolerance", tolerance);
  const total = sum(likelihood.weights);
  const shrink = scales.map((scale) => 1 / (scale * Math.sqrt(total)));
  const stiffness = penalty.map((entry, i) => (2 * entry) / scales[i] ** 2);
  const parametersAt = (x: Float64Array): Float64Array => x.map((entry, i) => entry / scales[i]);

  let known = options.first;
  let evaluation = blankEvaluation(0, 0, {});
  const objective: Objective = {
    async evaluate(x, gradient) {
      evaluation =
        known ?? (await likelihood.evaluate(parametersAt(x), { information: !curvature }));
      known = undefined;
      let value = -evaluation.logLikelihood / total;
      for (let i = 0; i < x.length; i++) {
        value += (stiffness[i] * x[i] ** 2) / 2;
        gradient[i] = stiffness[i] * x[i] - evaluation.gradient[i] / (scales[i] * total);
      }
      return evaluation.information.data.every(Number.isFinite) ? value : Infinity;
    },
    hessian: () => addToDiagonal(scaleMatrix(evaluation.information, shrink), stiffness),
  };

  const { signal, timeLimit, onProgress, maxMove } = options;
  const { status, iterations, x } = await minimize(
    objective,
    start.map((entry, i) => entry * scales[i]),
    {
      method: curvature ? bfgs({ initialHessian: scaleMatrix(curvature, shrink) }) : newton(),
      tolerance: tolerance / Math.sqrt(total),
      maxIterations,
      maxMove,
      signal,
      timeLimit,
      onProgress,
    },
  );
  return { status, iterations, parameters: parametersAt(x), evaluation };
}
