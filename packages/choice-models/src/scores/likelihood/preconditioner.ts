import type { LinearOperator } from "@proj/linalg";
import type { ItemBlock } from "../lists/components.js";
import { LaplacianFactor } from "./laplacian.js";

/** What a block's Hessian is made from. */
export interface Curvature {
  readonly block: ItemBlock;
  /** The weight of each list. */
  readonly shown: Float64Array;
  readonly scores: Float64Array;
  readonly ridge: number;
  readonly diagonal: Float64Array;
}

/**
 * The Hessian is the Laplacian of a graph with a clique for each list. A sparser graph is close to
 * it: a path along the list's head, and a star around the strongest item of its tail.
 */
function factorHessian({ block, shown, scores, ridge }: Curvature): LaplacianFactor {
  const { offsets, heads, members, itemCount } = block;
  return new LaplacianFactor(itemCount, members.length + itemCount, (join) => {
    for (let item = 0; item < itemCount; item++) join(item, itemCount, 2 * ridge);
    for (let list = 0; list < heads.length; list++) {
      const tail = offsets[list] + heads[list];
      const end = offsets[list + 1];
      let hub = members[tail];
      for (let k = tail; k < end; k++) if (scores[members[k]] > scores[hub]) hub = members[k];
      let total = 0;
      for (let k = tail; k < end; k++) total += Math.exp(scores[members[k]] - scores[hub]);

      for (let k = offsets[list]; k < end; k++) {
        const item = members[k];
        if (item === hub) continue;
        const partner = k + 1 < tail ? members[k + 1] : hub;
        const odds = Math.exp(-Math.abs(scores[item] - scores[partner]));
        const share = odds / (k < tail ? 1 + odds : total);
        join(item, partner, shown[list] * share * (1 - share));
      }
    }
  });
}

/**
 * A near inverse of the score objective's Hessian, however weakly the items are linked. With d the
 * diagonal and P = I − 1 dᵀ / Σd in each component, it is P L⁻¹ Pᵀ + 1 1ᵀ / Σd.
 */
export function graphPreconditioner(curvature: Curvature): LinearOperator {
  const { diagonal } = curvature;
  const { components } = curvature.block;
  const factor = factorHessian(curvature);
  const levels = new Float64Array(components.length);
  const masses = new Float64Array(components.length);
  for (let component = 1; component < components.length; component++) {
    for (let item = components[component - 1]; item < components[component]; item++)
      masses[component] += diagonal[item];
    masses[component] ||= 1;
  }

  function apply(residual: Float64Array, out: Float64Array): void {
    for (let component = 1; component < components.length; component++) {
      const [start, end] = [components[component - 1], components[component]];
      let level = 0;
      for (let item = start; item < end; item++) level += residual[item];
      level /= masses[component];
      for (let item = start; item < end; item++)
        out[item] = residual[item] - level * diagonal[item];
      levels[component] = level;
    }
    factor.solve(out);
    for (let component = 1; component < components.length; component++) {
      const [start, end] = [components[component - 1], components[component]];
      let moment = 0;
      for (let item = start; item < end; item++) moment += diagonal[item] * out[item];
      const shift = levels[component] - moment / masses[component];
      for (let item = start; item < end; item++) out[item] += shift;
    }
  }
  return { apply };
}
