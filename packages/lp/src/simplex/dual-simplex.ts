import { maxNorm, transposeSparse } from "@proj/linalg";
import type { LinearProgram } from "../program.js";
import { AT_LOWER, AT_UPPER, type Basis } from "./basis.js";
import { NONE, RatioTest } from "./entering-column.js";
import { NOISE } from "./eta-file.js";
import { SimplexState } from "./simplex-state.js";

/** `"dual-infeasible"` means unbounded or infeasible. `"failed"` makes no claim at all. */
export type SimplexStatus = "optimal" | "infeasible" | "dual-infeasible" | "failed";

const MAX_UPDATES = 50;
/** Pivots times entries. Beyond it, HiGHS's presolve and hypersparse solves repay their overhead. */
const MAX_WORK = 5e8;
const MAX_ATTEMPTS = 3;
/** No bound may be missed by more than this many tolerances. */
const MAX_LEVERAGE = 100;

/**
 * The bounded dual simplex method, for re-solving one program many times from a nearby basis.
 * Such a solve takes a few pivots, far less work than a call into HiGHS. It calls a solution
 * optimal only after checking it, and gives up where a full solver would persevere.
 */
export class DualSimplex {
  /** The basis, values and duals, which change in place.
   *
   * @hidden
   */
  readonly state: SimplexState;
  /** After `"optimal"`, the optimum. */
  objective = Number.NaN;
  /** The pivots of all solves so far. */
  pivots = 0;
  /** The row of the inverse for the last pivot. After `"infeasible"`, multipliers that prove it. */
  readonly ray: Float64Array;

  readonly #primalTolerance: number;
  readonly #ratioTest: RatioTest;
  /** Each basic variable's Devex weight, which estimates the length of its row of the inverse. */
  readonly #weights: Float64Array;
  readonly #column: Float64Array;
  readonly #work: Float64Array;
  /** Where each entry of the matrix by columns lies in the matrix by rows. */
  #sources: Int32Array | undefined;
  #updates = Infinity;
  #pivotsLeft = 0;

  /** The program's costs, bounds and sides may be changed in place between solves. */
  constructor(program: LinearProgram, primalTolerance: number) {
    this.state = new SimplexState(program);
    this.#primalTolerance = primalTolerance;
    this.#ratioTest = new RatioTest(this.state);
    this.#weights = new Float64Array(this.state.basis.length);
    this.ray = new Float64Array(this.state.rowCount);
    this.#column = new Float64Array(this.state.rowCount);
    this.#work = new Float64Array(this.state.rowCount);
  }

  /** Call after changing the values of the program's matrix. */
  reloadMatrix(): void {
    const { rows } = this.state.program;
    const { values } = this.state.columns;
    this.#sources ??= Int32Array.from(
      transposeSparse({ ...rows, values: rows.values.map((_, k) => k) }).values,
    );
    const sources = this.#sources;
    for (let k = 0; k < values.length; k++) values[k] = rows.values[sources[k]];
    this.#updates = Infinity;
  }

  /** Starts the next solve from the basis stored at `start`, keeping the factors if it is current. */
  loadBasis(stored: Basis, start = 0): void {
    const { basis } = this.state;
    for (let variable = 0; variable < basis.length; variable++) {
      if (basis[variable] === stored[start + variable]) continue;
      basis[variable] = stored[start + variable];
      this.#updates = Infinity;
    }
  }

  /** Pivots from the present basis until it is optimal, or no more can be done within `maxPivots`. */
  solve(maxPivots = Infinity): SimplexStatus {
    const { state } = this;
    if (!state.loadBounds()) return "failed";
    const size = state.basis.length + state.columns.values.length;
    const ample = 200 + 10 * state.rowCount + state.columnCount;
    this.#pivotsLeft = Math.min(maxPivots, ample, MAX_WORK / size);
    this.#weights.fill(1);

    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      if (attempt > 0 || this.#updates >= MAX_UPDATES) this.#refactor();
      state.computeDuals();
      if (!state.placeNonbasics()) {
        const descent = this.#findDualFeasibleBasis();
        if (Number.isNaN(descent)) continue;
        if (!state.placeNonbasics()) return descent > 0 ? "dual-infeasible" : "failed";
      }

      const pivotsBefore = this.#pivotsLeft;
      const status = this.#pivotToFeasibility();
      if (status === "infeasible") return status;
      if (status === "failed") continue;
      if (this.#pivotsLeft < pivotsBefore) state.computeDuals();
      this.objective = state.certifiedObjective(this.#primalTolerance);
      if (!Number.isNaN(this.objective)) return "optimal";
    }
    return "failed";
  }

  #refactor(): void {
    this.state.factor.factor(this.state.basis);
    this.#updates = 0;
  }

  /**
   * Phase 1: with these bounds, the optimal basis has the least sum of dual infeasibilities.
   * Its values are then a direction in which the program can move without end.
   *
   * @returns NaN on failure, or else the direction's gain beyond what rounding could account for.
   */
  #findDualFeasibleBasis(): number {
    const { state } = this;
    const { lower, upper } = state;
    for (let variable = 0; variable < lower.length; variable++) {
      lower[variable] = lower[variable] === -Infinity ? -1 : 0;
      upper[variable] = upper[variable] === Infinity ? 1 : 0;
    }
    state.placeNonbasics();
    const status = this.#pivotToFeasibility();
    const descent = status === "optimal" ? state.certainGain() : Number.NaN;
    state.loadBounds();
    state.computeDuals();
    return descent;
  }

  #pivotToFeasibility(): SimplexStatus {
    const { state } = this;
    state.computeBasicValues();
    for (let row = this.#chooseLeavingRow(); row !== NONE; row = this.#chooseLeavingRow()) {
      if (this.#pivotsLeft-- <= 0) return "failed";
      const status = this.#pivot(row);
      if (status) return status;
      if (this.#updates < MAX_UPDATES) continue;
      this.#refactor();
      state.computeDuals();
      // Should rounding have cost the basis its dual feasibility, the final check will notice.
      state.computeBasicValues();
    }
    return "optimal";
  }

  #chooseLeavingRow(): number {
    const { basicValues, basicLower, basicUpper, rowCount } = this.state;
    const { head } = this.state.factor;
    const tolerance = this.#primalTolerance;
    let best = NONE;
    let bestScore = 0;
    for (let row = 0; row < rowCount; row++) {
      const value = basicValues[row];
      let violation = basicLower[row] - value;
      if (violation <= tolerance) violation = value - basicUpper[row];
      if (violation <= tolerance) continue;
      const score = (violation * violation) / this.#weights[head[row]];
      if (score > bestScore) {
        bestScore = score;
        best = row;
      }
    }
    return best;
  }

  /** Replaces the basic variable of `row`. Returns a status only if the solve cannot go on. */
  #pivot(row: number): SimplexStatus | undefined {
    const { state, ray } = this;
    const { basicValues, basicLower, basicUpper, basis, values } = state;
    const { head, inverse } = state.factor;
    const ratioTest = this.#ratioTest;
    const column = this.#column;
    const isAbove = basicValues[row] > basicUpper[row];
    const sign = isAbove ? 1 : -1;
    const target = isAbove ? basicUpper[row] : basicLower[row];

    ray.fill(0);
    ray[row] = sign;
    inverse.solveTransposed(ray);
    ratioTest.price(ray);
    const entering = ratioTest.chooseEntering(sign * (basicValues[row] - target));
    if (entering === NONE) return this.#excuse(row, target) ? undefined : "infeasible";

    // The pivot is now known from its row and from its column, and the two must agree.
    column.fill(0);
    state.addColumn(entering, 1, column);
    inverse.solve(column);
    const pivot = column[row];
    if (!(Math.abs(pivot - sign * ratioTest.pivot) <= 1e-6 * Math.abs(pivot))) {
      return "failed";
    }

    const leaving = head[row];
    const dualStep = ratioTest.updateReducedCosts(entering);
    state.reducedCosts[leaving] = -sign * dualStep;
    if (ratioTest.flipCount > 0) this.#flipBounds();
    const step = (basicValues[row] - target) / pivot;
    this.#weights[entering] = this.#applyColumn(row, step);

    basicValues[row] = values[entering] + step;
    basicLower[row] = state.lower[entering];
    basicUpper[row] = state.upper[entering];
    head[row] = entering;
    basis[entering] = basis[leaving];
    basis[leaving] = isAbove ? AT_UPPER : AT_LOWER;
    values[leaving] = target;
    this.#updates++;
    this.pivots++;

    return undefined;
  }

  /** Lets a row miss its bound where moving the sides by a tenth of the tolerance would mend it. */
  #excuse(row: number, bound: number): boolean {
    const { basicValues, basicLower, basicUpper } = this.state;
    const leverage = Math.min(maxNorm(this.ray) / 10, MAX_LEVERAGE);
    if (Math.abs(basicValues[row] - bound) > leverage * this.#primalTolerance) return false;
    basicLower[row] = Math.min(basicLower[row], basicValues[row]);
    basicUpper[row] = Math.max(basicUpper[row], basicValues[row]);
    return true;
  }

  #flipBounds(): void {
    const { state } = this;
    const { basis, values, basicValues } = state;
    const shift = this.#work.fill(0);
    for (let i = 0; i < this.#ratioTest.flipCount; i++) {
      const variable = this.#ratioTest.candidates[i];
      const wasAtLower = basis[variable] === AT_LOWER;
      const value = wasAtLower ? state.upper[variable] : state.lower[variable];
      state.addColumn(variable, value - values[variable], shift);
      basis[variable] = wasAtLower ? AT_UPPER : AT_LOWER;
      values[variable] = value;
    }
    state.factor.inverse.solve(shift);
    for (let row = 0; row < shift.length; row++) basicValues[row] -= shift[row];
  }

  /** Updates the basic values, weights and inverse. Returns the entering variable's weight. */
  #applyColumn(pivotRow: number, step: number): number {
    const { basicValues, rowCount } = this.state;
    const { head, inverse } = this.state.factor;
    const column = this.#column;
    const weights = this.#weights;
    const pivot = column[pivotRow];
    const enteringWeight = weights[head[pivotRow]] / (pivot * pivot);
    inverse.reserve(rowCount);
    for (let row = 0; row < rowCount; row++) {
      const entry = column[row];
      if (Math.abs(entry) <= NOISE || row === pivotRow) continue;
      basicValues[row] -= step * entry;
      inverse.addEntry(row, entry);
      const weight = entry * entry * enteringWeight;
      if (weight > weights[head[row]]) weights[head[row]] = weight;
    }
    inverse.endEta(pivotRow, pivot);
    return Math.max(enteringWeight, 1);
  }
}
