import { InputError, requireOptions, requireWithinLimit } from "@proj/core";
import { createWorkspace, invertCholesky, type MatrixLike, toDense } from "@proj/linalg";
import type { Method } from "../objective.js";
import { downhill } from "./gradient-descent.js";
import { positiveFactor } from "./newton.js";
import { type Secant, secantBetween } from "./secant.js";

/** Options of {@link bfgs}. */
export interface BfgsOptions {
  /**
   * A guess at the Hessian at the start, such as the outer product of a likelihood's scores.
   * Default: a multiple of the identity, scaled after the first step.
   */
  readonly initialHessian?: MatrixLike;
}

const MAX_VARIABLES = 10_000;

/** The BFGS quasi-Newton method, which needs only gradients and memory quadratic in the size. */
export function bfgs(options: BfgsOptions = {}): Method {
  requireOptions(options, { initialHessian: true });
  const { initialHessian } = options;
  const guess = initialHessian && toDense(initialHessian, "initialHessian");
  return {
    start(_objective, { size }) {
      requireWithinLimit("variables for BFGS", size, MAX_VARIABLES, "Use newtonCg().");
      if (guess && guess.rows !== size) {
        throw new InputError("shape-mismatch", `initialHessian must be ${size}×${size}.`);
      }
      const { kernels, data, move, vector, image } = createWorkspace({
        float64: { data: size * size, move: size, vector: size, image: size },
      });
      const inverse = { rows: size, columns: size, data };
      if (guess) data.set(invertCholesky(positiveFactor(guess)).data);
      let hasInverse = guess !== undefined;

      function update(secant: Secant): void {
        if (!hasInverse) for (let i = 0; i < size; i++) data[i * size + i] = secant.scale;
        hasInverse = true;

        move.set(secant.move);
        vector.set(secant.gradientChange);
        kernels.multiplyVector(image, inverse, vector);
        const weight = 1 / secant.curvature;
        const stretch = weight * (1 + weight * kernels.dot(vector, image));
        kernels.addOuterProduct(inverse, stretch, move, move);
        kernels.addOuterProduct(inverse, -weight, image, move);
        kernels.addOuterProduct(inverse, -weight, move, image);
      }

      return (point, previous) => {
        const secant = previous && secantBetween(previous, point);
        if (secant && secant.curvature > 0) update(secant);

        vector.set(downhill(point, 1));
        kernels.multiplyVector(image, inverse, vector);
        if (kernels.dot(image, vector) > 0) return { move: image.slice() };

        // There is no estimate yet, or rounding has cost it its positive definiteness.
        data.fill(0);
        hasInverse = false;
        return { move: downhill(point) };
      };
    },
  };
}
