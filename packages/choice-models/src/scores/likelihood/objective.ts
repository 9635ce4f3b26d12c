import { type LinearOperator, maxNorm } from "@proj/linalg";
import type { Objective } from "@proj/optimize";
import type { ItemBlock } from "../lists/components.js";
import { ListLikelihood, type StageSums } from "./list-likelihood.js";
import { graphPreconditioner } from "./preconditioner.js";
import {
  acquireSetWorkspace,
  SAFE_SCORE,
  SetLikelihood,
  type SetWorkspace,
} from "./set-likelihood.js";
import { type SparseHessian, sparseHessian } from "./sparse-hessian.js";
import type { Tally } from "./tally.js";

/**
 * Added to the value. Where choices are nearly certain, f is a tiny difference of large sums, and a
 * line search that judged rounding relative to f would take the noise for an increase.
 */
export const VALUE_OFFSET = 1;

/** Writes `values` to `out` less the mean of each component. */
export function centre(out: Float64Array, values: Float64Array, components: Int32Array): void {
  for (let component = 1; component < components.length; component++) {
    const start = components[component - 1];
    const end = components[component];
    let total = 0;
    for (let item = start; item < end; item++) total += values[item];
    const mean = total / (end - start);
    for (let item = start; item < end; item++) out[item] = values[item] - mean;
  }
}

export interface ObjectiveOptions {
  readonly ridge?: number;
  readonly hessian?: "implicit" | "sparse";
  /** The objective is valid only until another one takes over this workspace. */
  readonly workspace?: SetWorkspace;
}

/**
 * One block's share of f(u), the mean negative log-likelihood plus `ridge` |u|².
 *
 * The likelihood ignores the level of a component's scores, and the penalty is least at mean zero,
 * so f is taken at the centred scores. That frees the curvature along each level, which would be
 * only 2 `ridge`; it is set to what the diagonal preconditioner expects, which saves many products.
 */
export class ScoreObjective implements Objective {
  readonly #block: ItemBlock;
  readonly #shown: Float64Array;
  readonly #picked: Float64Array;
  readonly #ridge: number;
  readonly #scores: Float64Array;
  readonly #diagonal: Float64Array;
  readonly #sparse?: SparseHessian;
  readonly #quick?: SetLikelihood;
  #general?: ListLikelihood;
  #current: StageSums;

  constructor(
    block: ItemBlock,
    counts: Tally,
    { ridge = 0, hessian, workspace }: ObjectiveOptions,
  ) {
    const { firstItem, itemCount, firstList, heads } = block;
    this.#block = block;
    this.#shown = counts.shown.subarray(firstList, firstList + heads.length);
    this.#picked = counts.picked.subarray(firstItem, firstItem + itemCount);
    this.#ridge = ridge;
    this.#scores = new Float64Array(itemCount);
    this.#diagonal = new Float64Array(itemCount);
    if (hessian === "sparse") this.#sparse = sparseHessian(block, this.#shown);
    else if (!block.hasRankings) {
      this.#quick = new SetLikelihood(
        block,
        this.#shown,
        workspace ?? acquireSetWorkspace([block]),
      );
    }
    this.#current = this.#quick ?? this.#generalForm();
  }

  #generalForm(): ListLikelihood {
    this.#general ??= new ListLikelihood(this.#block, this.#shown);
    return this.#general;
  }

  evaluate(x: Float64Array, gradient: Float64Array): number {
    const scores = this.#scores;
    const picked = this.#picked;
    const ridge = this.#ridge;
    centre(scores, x, this.#block.components);
    this.#current = this.#quick && maxNorm(scores) < SAFE_SCORE ? this.#quick : this.#generalForm();
    let value = this.#current.evaluate(scores);
    const { expected } = this.#current;
    for (let item = 0; item < scores.length; item++) {
      value += scores[item] * (ridge * scores[item] - picked[item]);
      gradient[item] = expected[item] - picked[item] + 2 * ridge * scores[item];
    }
    return value + VALUE_OFFSET;
  }

  hessianOperator(): LinearOperator {
    const { expected } = this.#current;
    const squares = this.#current.findSquares();
    const diagonal = this.#diagonal;
    for (let item = 0; item < diagonal.length; item++) {
      diagonal[item] = Math.max(expected[item] - squares[item], 0) + 2 * this.#ridge;
    }
    this.#sparse?.assemble(this.#generalForm());
    return { diagonal, apply: (vector, out) => this.#multiply(vector, out) };
  }

  /** A near inverse of the operator asked for last, which is costly to build. */
  preconditioner(): LinearOperator {
    return graphPreconditioner({
      block: this.#block,
      shown: this.#shown,
      scores: this.#scores,
      ridge: this.#ridge,
      diagonal: this.#diagonal,
    });
  }

  /** The Hessian of f at centred scores, plus d dᵀ / Σd for each component, with d the diagonal. */
  #multiply(vector: Float64Array, out: Float64Array): void {
    const { components } = this.#block;
    const { expected } = this.#current;
    const outer = (this.#sparse ?? this.#current).multiplyOuter(vector);
    const diagonal = this.#diagonal;
    const penalty = 2 * this.#ridge;
    for (let component = 1; component < components.length; component++) {
      const start = components[component - 1];
      const end = components[component];
      let total = 0;
      let mass = 0;
      let moment = 0;
      for (let item = start; item < end; item++) {
        total += vector[item];
        mass += diagonal[item];
        moment += diagonal[item] * vector[item];
      }
      const shift = (penalty * total) / (end - start);
      const level = mass > 0 ? moment / mass : 0;
      for (let item = start; item < end; item++) {
        out[item] =
          (expected[item] + penalty) * vector[item] - outer[item] - shift + level * diagonal[item];
      }
    }
  }
}
