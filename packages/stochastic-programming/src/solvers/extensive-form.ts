import { requireWithinLimit, sum } from "@proj/core";
import { type LinearProgram, ProgramBuilder, solveWithHighs } from "@proj/lp";
import { positionsInStage, type TwoStageProblem } from "../problem/problem.js";
import { type Block, blockMaker, firstStageProgram, scenarioLoader } from "../recourse/block.js";
import type { RiskProgram, ScenarioRisk } from "../risk/risk-measure.js";
import { type DecidedOutcome, relativeGap, type SolveContext } from "./outcome.js";

/** HiGHS has 2 GiB to work in, and a larger program does not fit. */
const MAX_EXTENSIVE_SIZE = 20_000_000;

/** Probabilities shrink the costs towards HiGHS's tolerance, so they are scaled up by this much. */
const MAX_COST_FACTOR = 1024;
/** What HiGHS's feasibility tolerance can be worth in the scaled objective. */
const ROUNDING = 1e-6;

/** The columns, rows and matrix entries of all scenarios of a problem in standard form. */
export function extensiveSize({ variables, constraints, scenarios }: TwoStageProblem): number {
  const rows = constraints.filter(({ stage }) => stage === 2);
  const entries = sum(rows.map(({ columns }) => columns.length));
  return scenarios.count * (positionsInStage(variables, 2).length + rows.length + entries);
}

function requireSize(size: number): void {
  const mend = "Use fewer scenarios or resamples or, for continuous recourse, the L-shaped method.";
  requireWithinLimit("entries in the extensive form", size, MAX_EXTENSIVE_SIZE, mend);
}

/** 0 if the recourse can never earn anything, which speeds HiGHS up severalfold; else no bound. */
function leastCost({ cost, lower, upper }: LinearProgram): number {
  const neverEarns = cost.every(
    (price, j) => price === 0 || (price > 0 ? lower[j] >= 0 : upper[j] <= 0),
  );
  return neverEarns ? 0 : -Infinity;
}

function addScenario(builder: ProgramBuilder, block: Block, weight: number): void {
  const { program, technology, linked } = block;
  const { rows } = program;
  const first = builder.columnCount;
  builder.addColumnsOf(program, weight);
  for (let row = 0; row < rows.rows; row++) {
    for (let k = technology.offsets[row]; k < technology.offsets[row + 1]; k++) {
      builder.addEntry(linked[technology.indices[k]], technology.values[k]);
    }
    builder.addEntriesOf(rows, row, first);
    builder.endRow(program.rowLower[row], program.rowUpper[row]);
  }
}

/** Adds a risk program's variables and constraints to an extensive form of some size. */
function addRiskProgram(
  builder: ProgramBuilder,
  risk: RiskProgram,
  firstCost: number,
  size: number,
): void {
  for (const { cost, isFree } of risk.variables) {
    builder.addColumn({ cost, lower: isFree ? -Infinity : 0, upper: Infinity });
  }
  let total = size;
  for (const { columns, coefficients } of risk.constraints) {
    total += columns.length;
    requireSize(total);
    for (let k = 0; k < columns.length; k++)
      builder.addEntry(firstCost + columns[k], coefficients[k]);
    builder.endRow(0, Infinity);
  }
}

/**
 * All scenarios of a problem in standard form as one program. Columns and rows come in this order:
 * the first stage's, each scenario's and, for a risk program with variables of its own, one for
 * each scenario's cost and then the risk program's.
 */
export function buildExtensiveForm(problem: TwoStageProblem, risk: RiskProgram): LinearProgram {
  const { count, values } = problem.scenarios;
  const width = problem.randomEntries.length;
  const block = blockMaker(problem)({
    columns: positionsInStage(problem.variables, 2),
    rows: positionsInStage(problem.constraints, 2),
    entries: [...problem.randomEntries.keys()],
  });
  const { cost } = block.program;
  const size = extensiveSize(problem);
  requireSize(size);

  const builder = new ProgramBuilder();
  const firstStage = firstStageProgram(problem);
  builder.addColumnsOf(firstStage);
  builder.addRowsOf(firstStage);

  const loadScenario = scenarioLoader(block);
  const isPlainSum = risk.variables.length === 0;
  for (let scenario = 0; scenario < count; scenario++) {
    loadScenario(values, scenario * width);
    addScenario(builder, block, isPlainSum ? (risk.costWeights?.[scenario] ?? 0) : 0);
  }
  if (isPlainSum) return builder.build(problem.offset);

  const firstCost = builder.columnCount;
  for (let scenario = 0; scenario < count; scenario++) {
    loadScenario(values, scenario * width);
    const first = firstStage.cost.length + scenario * cost.length;
    for (let j = 0; j < cost.length; j++) if (cost[j] !== 0) builder.addEntry(first + j, -cost[j]);
    const weight = risk.costWeights?.[scenario] ?? 0;
    builder.addEntry(
      builder.addColumn({ cost: weight, lower: leastCost(block.program), upper: Infinity }),
      1,
    );
    builder.endRow(0, 0);
  }
  addRiskProgram(builder, risk, firstCost, size);
  return builder.build(problem.offset);
}

/** Solves a scaled problem in standard form in one call to HiGHS. */
export async function solveExtensiveForm(
  problem: TwoStageProblem,
  risk: ScenarioRisk,
  { tolerance, control }: SolveContext,
): Promise<DecidedOutcome> {
  const riskProgram = risk.linearForm();
  const { warning } = riskProgram;
  const program = buildExtensiveForm(problem, riskProgram);
  const stop = await control.checkpoint();
  if (stop) return { status: stop, iterations: 0 };

  const factor = Math.min(problem.scenarios.count, MAX_COST_FACTOR);
  const { status, solution } = await solveWithHighs(
    { ...program, offset: factor * program.offset, cost: program.cost.map((c) => factor * c) },
    { gap: tolerance, timeLimit: control.secondsLeft() },
  );
  const incumbent = solution && {
    decision: solution.values.slice(0, positionsInStage(problem.variables, 1).length),
    objective: solution.objective / factor,
    bound: solution.bound / factor,
  };
  // With its integers rounded, a solution can be worse than the one that HiGHS called optimal.
  const isUnproven =
    status === "optimal" &&
    incumbent &&
    relativeGap({ ...incumbent, bound: incumbent.bound + ROUNDING }) > tolerance;
  return {
    status: status === "failed" || isUnproven ? "stalled" : status,
    incumbent,
    iterations: 1,
    warning,
  };
}
