import {
  asResult,
  InputError,
  type OptionNames,
  refuseArgument,
  requireFiniteValues,
  requireInteger,
  requireLength,
  requireNonNegative,
  requireOptions,
} from "@proj/core";
import type { LinearOperator } from "./operator.js";
import { createWorkspace } from "./simd/workspace.js";
import { norm } from "./vector.js";

/** Options of {@link conjugateGradient}. */
export interface ConjugateGradientOptions {
  /** Stop when the residual's length is at most this fraction of b's. Default 1e-10. */
  readonly tolerance?: number;
  /** The most products to take. Default: ten times the size. */
  readonly maxIterations?: number;
  /** Applies an approximation of A⁻¹. Default: division by the operator's diagonal, if it has one. */
  readonly preconditioner?: LinearOperator;
}

const SOLVER_OPTIONS: OptionNames<ConjugateGradientOptions> = {
  tolerance: true,
  maxIterations: true,
  preconditioner: true,
};

/** The outcome of {@link conjugateGradient}. */
export interface ConjugateGradientResult {
  /** `"not-positive-definite"` means that a direction without positive curvature was met. */
  readonly status: "converged" | "iteration-limit" | "not-positive-definite";
  /** The last iterate. */
  readonly x: Float64Array;
  /** The number of steps, each with one product. */
  readonly iterations: number;
  /** The length of b − A x, as the iteration tracks it. */
  readonly residualNorm: number;
}

/** Solves one system after another with the same work arrays. */
export type ConjugateGradientSolver = (
  operator: LinearOperator,
  b: ArrayLike<number>,
  options?: ConjugateGradientOptions,
) => ConjugateGradientResult;

/** {@link conjugateGradient} for many systems of one size, with its work arrays allocated once. */
export function conjugateGradientSolver(size: number): ConjugateGradientSolver {
  const { kernels, x, residual, scaled, direction, product, pivots } = createWorkspace({
    float64: {
      x: size,
      residual: size,
      scaled: size,
      direction: size,
      product: size,
      pivots: size,
    },
  });

  function choosePreconditioner({ diagonal }: LinearOperator, given?: LinearOperator): () => void {
    if (given) return () => given.apply(residual, scaled);
    if (!diagonal) return () => scaled.set(residual);
    requireLength("the operator's diagonal", diagonal, size);
    for (let i = 0; i < size; i++) pivots[i] = diagonal[i] > 0 ? diagonal[i] : 1;
    return () => kernels.divide(scaled, residual, pivots);
  }

  return (operator, b, options = {}) => {
    requireOptions(options, SOLVER_OPTIONS);
    const { tolerance = 1e-10, maxIterations = 10 * size, preconditioner } = options;
    if (typeof operator?.apply !== "function") {
      refuseArgument("operator", "an object with apply, such as denseOperator(matrix)", operator);
    }
    requireLength("b", b, size);
    requireFiniteValues("b", b);
    requireNonNegative("tolerance", tolerance);
    requireInteger("maxIterations", maxIterations, 0);
    const precondition = choosePreconditioner(operator, preconditioner);

    // Solving for a unit right-hand side keeps the inner products clear of overflow and underflow.
    const scale = norm(b);
    for (let i = 0; i < size; i++) residual[i] = scale > 0 ? b[i] / scale : 0;
    x.fill(0);
    direction.fill(0);
    let residualNorm = scale > 0 ? 1 : 0;
    let previousFit = Infinity;
    let iterations = 0;
    let isDefinite = true;

    while (residualNorm > tolerance && iterations < maxIterations) {
      precondition();
      const fit = kernels.dot(residual, scaled);
      if (fit === 0) break;
      kernels.affine(direction, direction, fit / previousFit);
      kernels.add(direction, direction, scaled);
      previousFit = fit;

      operator.apply(direction, product);
      const curvature = kernels.dot(direction, product);
      if (!Number.isFinite(curvature)) {
        throw new InputError("invalid-data", "The operator gave a product that is not finite.");
      }
      isDefinite = curvature > 0;
      if (!isDefinite) break;

      kernels.addScaled(x, fit / curvature, direction);
      kernels.addScaled(residual, -fit / curvature, product);
      residualNorm = Math.sqrt(kernels.dot(residual, residual));
      iterations++;
    }

    kernels.affine(x, x, scale);
    const unfinished = isDefinite ? "iteration-limit" : "not-positive-definite";
    const status = residualNorm <= tolerance ? "converged" : unfinished;
    return asResult({ status, x: x.slice(), iterations, residualNorm: residualNorm * scale });
  };
}

/**
 * Solves A x = b for a symmetric positive definite A by preconditioned conjugate gradients.
 *
 * @example
 * conjugateGradient(denseOperator([[4, 2], [2, 5]]), [6, 7]).x; // [1, 1]
 */
export function conjugateGradient(
  operator: LinearOperator,
  b: ArrayLike<number>,
  options?: ConjugateGradientOptions,
): ConjugateGradientResult {
  return conjugateGradientSolver(b.length)(operator, b, options);
}
