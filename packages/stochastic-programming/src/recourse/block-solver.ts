import {
  addRow,
  type Basis,
  branchAndBound,
  DualSimplex,
  dotRow,
  farkasMargin,
  findFarkasRay,
  isSingleRow,
  type LinearProgram,
  type SimplexStatus,
  solveSingleRow,
  solveWithHighs,
} from "@proj/lp";
import { copyValues, scenarioLoader } from "./block.js";
import type { PiecedBlock } from "./decomposition.js";
import { Switches } from "./switches.js";

/** By how much, in scaled units, a recourse constraint may be violated. */
const RECOURSE_TOLERANCE = 1e-7;
/** The share of a sum's terms that rounding may account for. */
const ROUNDING = 1e-13;

const INTEGER_GAP = 1e-9;
/** With fewer pieces, the mean scenario's solve costs more than it saves. */
const MIN_PIECES_FOR_ANCHOR = 8;

/** Pivots times matrix entries. So much work takes longer than any call to HiGHS on a small block. */
const PATIENT_WORK = 1e7;
/** On a large block, HiGHS's presolve and sparse arithmetic make a pivot about this many times as quick. */
const HIGHS_PIVOT_GAIN = 4;

/** The values of the random entries. */
export interface ScenarioTable {
  /** As in `Scenarios`. */
  readonly values: Float64Array;
  readonly means: Float64Array;
}

/** What a solve may take for granted, or leave undone. */
export interface Leeway {
  /** Whether the first stage permits the decision, so that slopes need hold only at other such. */
  readonly isPermitted?: boolean;
  /** Whether integer recourse need only be feasible, so that a cost may be too high. */
  readonly isRough?: boolean;
}

/**
 * Solves the pieces of one block, one after another. Each starts from its own last basis or from the
 * anchor, which is the optimal basis of the mean scenario at the present decision.
 */
export class BlockSolver {
  /** The last piece's cost: `Infinity` if it is infeasible and `-Infinity` if unbounded. */
  cost = 0;
  /** If it is infeasible, a measure of that which is convex in the decision and 0 where feasible. */
  violation = 0;
  /** A subgradient of the cost or the violation, with an entry for each of the block's `places`. */
  readonly slope: Float64Array;

  readonly #block: PiecedBlock;
  readonly #table: ScenarioTable;
  readonly #loadScenario: (values: Float64Array, start: number) => void;
  readonly #hasRandomTechnology: boolean;
  readonly #hasRandomRecourse: boolean;
  readonly #isSingleRow: boolean;
  /** The block's program with the decision's share moved to the sides. */
  readonly #program: LinearProgram;
  readonly #simplex: DualSimplex;
  readonly #decision: Float64Array;
  readonly #shifts: Float64Array;
  readonly #bases: Uint8Array | undefined;
  /** The pivots after which a solve is left to HiGHS, since they have taken as long as that would. */
  #patience: number;
  #anchor: Basis | undefined;
  #isAnchorStale = true;
  /** How far the last change of decision moved the anchor, in pivots. */
  #anchorMove = 0;
  /** How far each piece lay from the anchor when it last started there, or −1 before its first solve. */
  readonly #distances: Int32Array;
  /** The variables' values in the last optimum. */
  #values: Float64Array | undefined;
  #isPermitted = false;
  #isRough = false;
  #switches: Switches | undefined;
  /** The same program with no costs, which says whether it is feasible. */
  #costless: DualSimplex | undefined;

  constructor(shared: PiecedBlock, table: ScenarioTable, keepsBases: boolean) {
    const block = { ...shared, ...copyValues(shared) };
    const { program } = block;
    const { rowLower, rowUpper, cost } = program;
    const pieceCount = shared.representatives.length;
    this.#block = block;
    this.#table = table;
    this.#loadScenario = scenarioLoader(this.#block);
    this.#hasRandomTechnology = shared.targets.some(({ field }) => field === "technology");
    this.#hasRandomRecourse = shared.targets.some(({ field }) => field === "recourse");
    this.#program = { ...program, rowLower: rowLower.slice(), rowUpper: rowUpper.slice() };
    this.#isSingleRow = isSingleRow(program);
    this.#simplex = new DualSimplex(this.#program, RECOURSE_TOLERANCE);
    this.#patience = PATIENT_WORK / (rowLower.length + cost.length + program.rows.values.length);
    this.#decision = new Float64Array(shared.linked.length);
    this.#shifts = new Float64Array(rowLower.length);
    this.slope = new Float64Array(shared.places.length);
    this.#distances = new Int32Array(pieceCount).fill(-1);
    if (keepsBases) this.#bases = new Uint8Array(pieceCount * (rowLower.length + cost.length));
  }

  setDecision(decision: Float64Array, { isPermitted = false, isRough = false }: Leeway = {}): void {
    this.#isPermitted = isPermitted;
    this.#isRough = isRough;
    if (isPermitted) this.#switches ??= new Switches(this.#block);
    const { linked } = this.#block;
    for (let k = 0; k < linked.length; k++) {
      if (this.#decision[k] !== decision[linked[k]]) this.#isAnchorStale = true;
      this.#decision[k] = decision[linked[k]];
    }
    this.#computeShifts();
  }

  /** Solves a piece without HiGHS, and says whether that settled it. */
  solveQuickly(piece: number): boolean {
    return (this.#isSingleRow && this.#solveInClosedForm(piece)) || this.#solveBySimplex(piece);
  }

  /** A piece's best recourse, which the next solve overwrites. Absent if it has none, or none was found. */
  async bestRecourse(piece: number, signal?: AbortSignal): Promise<Float64Array | undefined> {
    const isSolved = this.#solveBySimplex(piece) || (await this.solveThoroughly(piece, signal));
    return isSolved && Number.isFinite(this.cost) ? this.#values : undefined;
  }

  #solveInClosedForm(piece: number): boolean {
    const { duals } = this.#simplex.state;
    this.#loadPiece(piece);
    const cost = solveSingleRow(this.#program, duals);
    this.#recordOptimal(cost, duals);
    return Number.isFinite(cost);
  }

  #solveBySimplex(piece: number, maxPivots = this.#patience): boolean {
    const simplex = this.#simplex;
    const { basis, duals } = simplex.state;
    const { types } = this.#program;
    if (this.#isAnchorStale) this.#moveAnchor();
    // The piece's own last basis has moved about as far as the anchor has. Start from the nearer.
    const isAnchorNearer = !this.#bases || this.#distances[piece] < this.#anchorMove;
    if (this.#bases && !isAnchorNearer) simplex.loadBasis(this.#bases, piece * basis.length);
    else if (this.#anchor) simplex.loadBasis(this.#anchor);
    this.#loadPiece(piece);
    if (types?.some((type) => type.startsWith("semi"))) return false;

    const pivotsBefore = simplex.pivots;
    const status = this.#pivot(simplex, maxPivots);
    if (isAnchorNearer) this.#distances[piece] = simplex.pivots - pivotsBefore;
    // However the solve ended, the next one can go on from here.
    this.#keepBasis(piece);
    if (status === "infeasible") return true;
    if (status === "dual-infeasible" && !types) return this.#recordIfFeasible();
    if (status !== "optimal") return false;
    this.#recordOptimal(simplex.objective, duals);
    this.#values = simplex.state.values;
    if (this.#isPermitted)
      this.#switches?.strengthen(this.slope, duals, simplex.state.reducedCosts);
    if (!types) return true;
    this.cost = branchAndBound(simplex, this.#isRough);
    if (this.cost === Infinity) this.violation = 1;
    return !Number.isNaN(this.cost);
  }

  /** Solves the piece that {@link BlockSolver.solveQuickly} left, and says whether HiGHS could. */
  async solveThoroughly(piece: number, signal?: AbortSignal): Promise<boolean> {
    const program = this.#program;
    const basis = this.#simplex.state.basis.slice();
    const { status, solution } = await solveWithHighs(program, { basis, gap: INTEGER_GAP, signal });
    signal?.throwIfAborted();
    if (solution) {
      this.#recordOptimal(solution.objective, solution.duals);
      this.#values = solution.values;
      this.#simplex.loadBasis(basis);
      this.#keepBasis(piece);
      this.#patience = Math.max(this.#patience, (solution.pivots ?? 0) / HIGHS_PIVOT_GAIN);
    } else if (status === "unbounded") this.#recordUnbounded();
    else if (status === "infeasible") {
      // The dual simplex method's proof gives the deeper cut.
      if (!program.types && this.#solveBySimplex(piece, Infinity)) return true;
      const ray = program.types ? undefined : await findFarkasRay(program, signal);
      if (ray) this.#recordInfeasible(ray);
      if (!ray || !(this.violation > -Infinity)) {
        this.cost = Infinity;
        this.violation = ray ? 0 : 1;
        this.slope.fill(0);
      }
    }
    return status !== "failed";
  }

  /** Solves the loaded piece, and records a proof that it is infeasible. */
  #pivot(simplex: DualSimplex, maxPivots?: number): SimplexStatus {
    const status = simplex.solve(maxPivots);
    if (status !== "infeasible" || this.#recordInfeasible(simplex.ray)) return status;

    // A decision on a feasibility cut can miss it by rounding alone, and no new cut would exclude it.
    const { rowLower, rowUpper } = this.#program;
    for (let row = 0; row < rowLower.length; row++) {
      const slack = RECOURSE_TOLERANCE + 10 * ROUNDING * Math.abs(this.#shifts[row]);
      rowLower[row] -= slack;
      rowUpper[row] += slack;
    }
    const widened = simplex.solve(maxPivots);
    return widened === "infeasible" && !this.#recordInfeasible(simplex.ray) ? "failed" : widened;
  }

  #computeShifts(): void {
    for (let row = 0; row < this.#shifts.length; row++) {
      this.#shifts[row] = dotRow(this.#block.technology, row, this.#decision);
    }
  }

  #moveAnchor(): void {
    const simplex = this.#simplex;
    this.#isAnchorStale = false;
    if (this.#distances.length < MIN_PIECES_FOR_ANCHOR) return;
    if (this.#anchor) simplex.loadBasis(this.#anchor);
    this.#load(this.#table.means, 0);
    const pivotsBefore = simplex.pivots;
    const hasBasis = ["optimal", "dual-infeasible"].includes(simplex.solve());
    if (hasBasis) this.#anchor = simplex.state.basis.slice();
    this.#anchorMove = hasBasis ? simplex.pivots - pivotsBefore : 0;
  }

  /** A piece whose cost falls without end in some direction is unbounded, if it is feasible at all. */
  #recordIfFeasible(): boolean {
    const program = this.#program;
    this.#costless ??= new DualSimplex(
      { ...program, cost: program.cost.map(() => 0) },
      RECOURSE_TOLERANCE,
    );
    this.#costless.reloadMatrix();
    const status = this.#pivot(this.#costless);
    if (status === "infeasible") return true;
    this.#recordUnbounded();
    return status === "optimal";
  }

  #loadPiece(piece: number): void {
    this.#load(this.#table.values, this.#block.representatives[piece] * this.#table.means.length);
  }

  #load(values: Float64Array, start: number): void {
    const { program } = this.#block;
    const { rowLower, rowUpper } = this.#program;
    const shifts = this.#shifts;
    this.#loadScenario(values, start);
    if (this.#hasRandomTechnology) this.#computeShifts();
    if (this.#hasRandomRecourse) this.#simplex.reloadMatrix();
    for (let row = 0; row < shifts.length; row++) {
      rowLower[row] = program.rowLower[row] - shifts[row];
      rowUpper[row] = program.rowUpper[row] - shifts[row];
    }
  }

  #keepBasis(piece: number): void {
    const { basis } = this.#simplex.state;
    this.#bases?.set(basis, piece * basis.length);
  }

  #recordOptimal(cost: number, duals: Float64Array): void {
    this.cost = cost;
    this.violation = 0;
    this.#recordSlope(duals);
  }

  #recordUnbounded(): void {
    this.cost = -Infinity;
    this.violation = 0;
  }

  /** Says whether the violation is beyond both the tolerance and the rounding of its cut. */
  #recordInfeasible(ray: Float64Array): boolean {
    this.cost = Infinity;
    this.violation = farkasMargin(this.#program, ray);
    this.#recordSlope(ray);
    let terms = 0;
    for (let k = 0; k < this.#decision.length; k++) {
      terms += Math.abs(this.slope[k] * this.#decision[k]);
    }
    return this.violation > RECOURSE_TOLERANCE / 2 + ROUNDING * terms;
  }

  #recordSlope(multipliers: Float64Array): void {
    const { slope } = this;
    const linked = this.#decision.length;
    for (let k = 0; k < linked; k++) slope[k] = 0;
    for (let k = linked; k < slope.length; k++) slope[k] = multipliers[k - linked];
    for (let row = 0; row < this.#shifts.length; row++) {
      if (multipliers[row] !== 0) addRow(this.#block.technology, row, -multipliers[row], slope);
    }
  }
}
