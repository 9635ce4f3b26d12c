import { conjugateGradient } from "@proj/linalg";
import { type Method, newtonCg } from "@proj/optimize";
import type { ScoreObjective } from "../likelihood/objective.js";

/** A product costs less than an evaluation, so Newton's systems are solved fairly tightly. */
const FORCING = 0.03;
/** A factor costs dozens of products, so a system that has one is solved more tightly still. */
const FACTORED_FORCING = 1e-4;

/** Factoring the graph pays once the diagonal has failed to solve a system in this many products. */
export const QUICK_PRODUCTS = 200;

/**
 * Newton-CG, preconditioned with the diagonal for as long as that is quick. Items linked only in
 * long chains would need about a product each, so from then on the graph is factored.
 */
export function newtonOnScores(objective: ScoreObjective): Method {
  const quick = newtonCg({ forcing: FORCING, maxProducts: QUICK_PRODUCTS });
  return {
    start(_, run) {
      const findQuickly = quick.start(objective, run);
      let isSlow = false;
      return async (point, previous) => {
        if (!isSlow) {
          const direction = await findQuickly(point, previous);
          isSlow = direction.products === QUICK_PRODUCTS;
          return direction;
        }
        const downhill = point.gradient.map((slope) => -slope);
        const { x, iterations } = conjugateGradient(objective.hessianOperator(), downhill, {
          preconditioner: objective.preconditioner(),
          tolerance: FACTORED_FORCING,
          maxIterations: QUICK_PRODUCTS,
        });
        return { move: iterations > 0 ? x : downhill, products: iterations };
      };
    },
  };
}
