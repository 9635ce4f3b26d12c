import { createRandom, type Seed } from "@proj/core";
import {
  addScaled,
  conjugateGradientSolver,
  type DenseMatrix,
  diagonal,
  invertCholesky,
  type LinearOperator,
  norm,
  solveCholesky,
} from "@proj/linalg";
import { factorPenalised } from "../../shared/linear/logistic.js";
import type { ShrinkageDesign } from "./design-matrix.js";

/** What one step needs from the Hessian H. */
export interface NewtonSystem {
  /** H's diagonal. */
  readonly diagonal: Float64Array;
  /** H⁻¹ b */
  solve(b: Float64Array): Float64Array;
  /** For each coefficient, the share that the data determines: 1 − penalty × H⁻¹'s diagonal. */
  determination(): Float64Array;
}

export type SystemBuilder = (curvatures: Float64Array, penalties: Float64Array) => NewtonSystem;

/** Exact, at a cost that is cubic in the number of groups. */
export function denseSystems(design: ShrinkageDesign): SystemBuilder {
  return (curvatures, penalties) => {
    const gram = design.gram(curvatures);
    const pivots = diagonal(gram).map((information, j) => information + penalties[j]);
    const lower = factorPenalised(gram, penalties);
    return {
      diagonal: pivots,
      solve: (b) => solveCholesky(lower, b),
      determination: () =>
        diagonal(invertCholesky(lower)).map((variance, j) => 1 - penalties[j] * variance),
    };
  };
}

/** The random vectors from which the inverse's diagonal is estimated. */
const PROBES = 4;
const STEP_TOLERANCE = 1e-2;
const PROBE_TOLERANCE = 3e-2;
const LEADING_GROUPS = 100;

/** Exact in the first columns, which are the broadest and overlap most, and diagonal in the rest. */
function blockPreconditioner(
  leading: DenseMatrix,
  penalties: Float64Array,
  pivots: Float64Array,
): LinearOperator {
  const { rows, data } = leading;
  const lower = factorPenalised({ ...leading, data: data.slice() }, penalties.subarray(0, rows));
  return {
    apply(x, out) {
      out.set(solveCholesky(lower, x.subarray(0, rows)));
      for (let j = rows; j < x.length; j++) out[j] = x[j] / pivots[j];
    },
  };
}

/**
 * Conjugate gradients, with Hutchinson's estimate of the diagonal. The probes stay the same from
 * step to step, so that the penalties settle and each solve can start from the one before.
 */
export function iterativeSystems(design: ShrinkageDesign, seed?: Seed): SystemBuilder {
  const size = design.columns;
  const solve = conjugateGradientSolver(size);
  const random = createRandom(seed, "trace");
  const probes = Array.from({ length: PROBES }, () => ({
    signs: new Float64Array(size).map(() => 2 * random.integer(2) - 1),
    solution: new Float64Array(size),
  }));

  let leading: DenseMatrix | undefined;

  return (curvatures, penalties) => {
    const hessian = design.gramOperator(curvatures, penalties);
    leading ??= design.gram(
      curvatures,
      Math.min(LEADING_GROUPS, (size - design.sharedColumns) / 2),
    );
    const preconditioner = blockPreconditioner(leading, penalties, hessian.diagonal);
    function refine(b: Float64Array, x: Float64Array): void {
      const product = new Float64Array(size);
      hessian.apply(x, product);
      const residual = b.map((value, j) => value - product[j]);
      const tolerance = Math.min((PROBE_TOLERANCE * norm(b)) / norm(residual), 1);
      addScaled(x, 1, solve(hessian, residual, { tolerance, preconditioner }).x);
    }
    return {
      diagonal: hessian.diagonal,
      solve: (b) => solve(hessian, b, { tolerance: STEP_TOLERANCE, preconditioner }).x,
      determination() {
        const shares = new Float64Array(size).fill(1);
        for (const { signs, solution } of probes) {
          const probe = signs.map((sign, j) => sign * Math.sqrt(penalties[j]));
          refine(probe, solution);
          for (let j = 0; j < size; j++) shares[j] -= (probe[j] * solution[j]) / PROBES;
        }
        return shares;
      },
    };
  };
}
