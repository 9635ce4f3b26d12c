import { refuse, requireBetween, requireInteger, requireOptions } from "@proj/core";
import { conjugateGradientSolver } from "@proj/linalg";
import type { Method } from "../objective.js";
import { downhill } from "./gradient-descent.js";

/** Options of {@link newtonCg}. */
export interface NewtonCgOptions {
  /**
   * The relative residual at which the first Newton system counts as solved. Later ones tighten
   * with the square root of the gradient's length. Lower it when products are cheap next to
   * evaluations. Default 0.1.
   */
  readonly forcing?: number;
  /** The most Hessian products in one step. Default 1,000. */
  readonly maxProducts?: number;
}

/** Inexact Newton steps by preconditioned conjugate gradients on `hessianOperator`. */
export function newtonCg(options: NewtonCgOptions = {}): Method {
  requireOptions(options, { forcing: true, maxProducts: true });
  const { forcing = 0.1, maxProducts = 1000 } = options;
  requireBetween("forcing", forcing, 0, 0.9);
  requireInteger("maxProducts", maxProducts, 1);
  return {
    start(objective, { size, tolerance }) {
      const hessianOperator = objective.hessianOperator?.bind(objective);
      if (!hessianOperator) {
        refuse("Newton-CG needs objective.hessianOperator. Give it, or use bfgs().");
      }
      const solve = conjugateGradientSolver(size);
      let longestGradient = 0;

      return (point) => {
        longestGradient = Math.max(longestGradient, point.gradientNorm);
        const superlinear = forcing * Math.sqrt(point.gradientNorm / longestGradient);
        // The residual predicts the next gradient, so solving far below the tolerance is wasted.
        const enough = tolerance / (2 * point.gradientNorm);
        const { x, iterations } = solve(hessianOperator(point.x), downhill(point, 1), {
          tolerance: Math.max(superlinear, enough),
          maxIterations: maxProducts,
        });
        return { move: iterations > 0 ? x : downhill(point), products: iterations };
      };
    },
  };
}
