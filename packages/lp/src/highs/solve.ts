import { requireOptions } from "@proj/core";
import type { Highs, Model, ModelData } from "highs";
import { fixDiscrete, relax, withoutSemiContinuous } from "../discrete.js";
import type { LinearProgram } from "../program.js";
import { AT_LOWER, AT_UPPER, type Basis } from "../simplex/basis.js";
import { loadHighs } from "./load.js";

/** A feasible point of a program. */
export interface ProgramSolution {
  /** The objective's value, with its offset. */
  readonly objective: number;
  /** A proven lower bound on the optimum. */
  readonly bound: number;
  /** Each variable's value. */
  readonly values: Float64Array;
  /** The objective's slope in each row's sides. Meaningless for a mixed-integer program. */
  readonly duals: Float64Array;
}

/** How a program's solve ended. */
export type ProgramOutcome =
  | {
      /** The solution is proved to be the best. */
      readonly status: "optimal";
      /** That solution. */
      readonly solution: ProgramSolution;
    }
  | {
      /** Why there is no proof. `"failed"` makes no claim at all. */
      readonly status: "time-limit" | "infeasible" | "unbounded" | "failed";
      /** On a time limit, the best point so far, if there is one. */
      readonly solution?: ProgramSolution;
    };

/** Options of {@link solveWithHighs}. */
export interface HighsOptions {
  /** The relative gap at which a mixed-integer search ends. */
  readonly gap?: number;
  /** Seconds. */
  readonly timeLimit?: number;
  /** Receives the optimal basis of a continuous program. */
  readonly basis?: Basis;
  /** Whether to start from `basis` too, which skips presolve. */
  readonly isWarm?: boolean;
}

type Settings = Record<string, number | string | boolean>;

const FEASIBILITY_TOLERANCE = 1e-8;

function toModelData(program: LinearProgram): ModelData {
  const size = { numCols: program.cost.length, numRows: program.rowLower.length };
  const { offsets: starts, indices, values } = program.rows;
  return {
    ...size,
    offset: program.offset,
    colCost: program.cost,
    colLower: program.lower,
    colUpper: program.upper,
    rowLower: program.rowLower,
    rowUpper: program.rowUpper,
    matrix: { format: "csr", ...size, starts, indices, values },
    integrality: program.types && Int32Array.from(program.types, (type) => +(type === "integer")),
  };
}

/** HiGHS's codes are ours, but that it describes a row by its activity and we by minus that. */
function mirrored(state: number): number {
  return state === AT_LOWER || state === AT_UPPER ? AT_LOWER + AT_UPPER - state : state;
}

function readBasis(model: Model, basis: Basis): void {
  const { colStatus, rowStatus } = model.getBasis();
  basis.set(colStatus);
  basis.set(rowStatus.map(mirrored), colStatus.length);
}

function writeBasis(model: Model, basis: Basis, columns: number): void {
  const colStatus = Int32Array.from(basis.subarray(0, columns));
  model.raw.setBasis({ colStatus, rowStatus: Int32Array.from(basis.subarray(columns), mirrored) });
}

function readOutcome(highs: Highs, model: Model, isDiscrete: boolean): ProgramOutcome {
  const { modelStatus, solutionStatus } = highs.constants;
  const status = model.getModelStatus();
  if (status === modelStatus.infeasible) return { status: "infeasible" };
  if (status === modelStatus.unbounded || status === modelStatus.unboundedOrInfeasible) {
    return { status: "unbounded" };
  }
  const isOptimal = status === modelStatus.optimal;
  if (!isOptimal && status !== modelStatus.timeLimit) return { status: "failed" };
  if (!isOptimal && model.info.get("primal_solution_status") !== solutionStatus.feasible) {
    return { status: "time-limit" };
  }

  const { colValue: values, rowDual: duals } = model.getSolution();
  const objective = model.getObjectiveValue();
  const continuousBound = isOptimal ? objective : -Infinity;
  const bound = isDiscrete ? Number(model.info.get("mip_dual_bound")) : continuousBound;
  const solution = { objective, bound, values, duals };
  return isOptimal ? { status: "optimal", solution } : { status: "time-limit", solution };
}

function runOnce(
  highs: Highs,
  program: LinearProgram,
  settings: Settings,
  { basis, isWarm }: HighsOptions = {},
): ProgramOutcome {
  return highs.withModel((model): ProgramOutcome => {
    model.options.set({ output_flag: false, ...settings });
    // The raw calls report a model that HiGHS cannot handle by status, where the others throw.
    if (model.raw.passModel(toModelData(program)).status < 0) return { status: "failed" };
    if (basis && isWarm) writeBasis(model, basis, program.cost.length);
    model.raw.run();
    const outcome = readOutcome(highs, model, program.types !== undefined);
    if (basis && outcome.status === "optimal") readBasis(model, basis);
    return outcome;
  });
}

/** HiGHS calls a program without columns empty, whether or not its rows can hold. */
function solveEmpty({ offset, rowLower, rowUpper }: LinearProgram): ProgramOutcome {
  const holds = rowLower.every(
    (lower, row) => Math.max(lower, -rowUpper[row]) <= FEASIBILITY_TOLERANCE,
  );
  if (!holds) return { status: "infeasible" };
  const [values, duals] = [new Float64Array(0), new Float64Array(rowLower.length)];
  return { status: "optimal", solution: { objective: offset, bound: offset, values, duals } };
}

/** Solves a program with HiGHS, telling an infeasible one from an unbounded one. */
export async function solveWithHighs(
  program: LinearProgram,
  options: HighsOptions = {},
): Promise<ProgramOutcome> {
  requireOptions(options, { gap: true, timeLimit: true, basis: true, isWarm: true });
  const { gap = 0, timeLimit = Infinity, basis, isWarm } = options;
  if (program.cost.length === 0) return solveEmpty(program);
  const deadline = performance.now() + 1000 * timeLimit;
  const highs = await loadHighs();

  function run(target: LinearProgram, presolve: "choose" | "off", isWarm = false): ProgramOutcome {
    const settings: Settings = {
      presolve,
      mip_rel_gap: gap,
      mip_abs_gap: 0,
      mip_feasibility_tolerance: 10 * FEASIBILITY_TOLERANCE,
      primal_feasibility_tolerance: FEASIBILITY_TOLERANCE,
      dual_feasibility_tolerance: FEASIBILITY_TOLERANCE,
    };
    if (deadline < Infinity) settings.time_limit = Math.max(0, deadline - performance.now()) / 1000;
    return runOnce(highs, target, settings, program.types ? {} : { basis, isWarm });
  }

  const plain = withoutSemiContinuous(program);
  let outcome = run(plain, "choose", isWarm);
  if (outcome.status !== "optimal" && outcome.status !== "time-limit") {
    // Presolve may confuse infeasible with unbounded. Without costs, only the first can happen.
    const search = run({ ...plain, cost: new Float64Array(plain.cost.length) }, "choose");
    if (search.status !== "optimal") return { status: search.status };
    if (run(relax(plain), "off").status === "unbounded") return { status: "unbounded" };
    outcome = run(plain, "off");
    if (!outcome.solution && outcome.status !== "time-limit") return { status: "failed" };
  }
  if (!program.types || !outcome.solution) return outcome;

  // The search meets integrality only within a tolerance. With its choices fixed, the rest is exact.
  const { solution } = outcome;
  const exact = runOnce(highs, fixDiscrete(program, solution.values), {}).solution;
  if (!exact) return { status: "failed" };
  const values = exact.values.slice(0, program.cost.length);
  const bound = Math.min(plain.types ? solution.bound : exact.objective, exact.objective);
  return { ...outcome, solution: { ...exact, values, bound } };
}
