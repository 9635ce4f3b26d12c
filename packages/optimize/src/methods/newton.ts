import { refuse } from "@proj/core";
import {
  addToDiagonal,
  cholesky,
  type DenseMatrix,
  diagonal,
  maxNorm,
  solveCholesky,
} from "@proj/linalg";
import type { Method } from "../objective.js";
import { downhill } from "./gradient-descent.js";

/** The Cholesky factor of a symmetric matrix, with its diagonal raised if that is needed. */
export function positiveFactor(matrix: DenseMatrix): DenseMatrix {
  let result = cholesky(matrix);
  if (result.status === "positive-definite") return result.lower;

  // Raising each entry in proportion to its size keeps the method free of the variables' units.
  const floor = 1e-8 * maxNorm(matrix.data) || 1;
  const sizes = diagonal(matrix).map((entry) => Math.max(Math.abs(entry), floor));
  for (let shift = 1e-8; result.status !== "positive-definite"; shift *= 10) {
    const rises = sizes.map((size) => shift * size);
    result = cholesky(addToDiagonal({ ...matrix, data: matrix.data.slice() }, rises));
  }
  return result.lower;
}

/** Newton's method on the objective's `hessian`, made positive definite where it is not. */
export function newton(): Method {
  return {
    start(objective) {
      const hessian = objective.hessian?.bind(objective);
      if (!hessian) {
        refuse("Newton's method needs objective.hessian. Give it, or use bfgs().");
      }
      return async (point) => ({
        move: solveCholesky(positiveFactor(await hessian(point.x)), downhill(point, 1)),
      });
    },
  };
}
