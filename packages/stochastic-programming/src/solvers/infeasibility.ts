import { listNames } from "@proj/core";
import { findFarkasRay, type LinearProgram, relax, solveWithHighs } from "@proj/lp";
import {
  firstStageVariables,
  scenarioName,
  selectScenarios,
  type TwoStageProblem,
} from "../problem/problem.js";
import { RecourseSession } from "../recourse/session.js";
import { buildExtensiveForm } from "./extensive-form.js";
import type { SolveContext } from "./outcome.js";
import type { Infeasibility } from "./result.js";

const MAX_ROUNDS = 200;

/** The constraints of the chosen scenarios together, with no objective. */
function jointProgram(problem: TwoStageProblem, chosen: readonly number[]): LinearProgram {
  const noRisk = { variables: [], constraints: [] };
  const program = buildExtensiveForm(selectScenarios(problem, chosen), noRisk);
  return { ...program, cost: new Float64Array(program.cost.length) };
}

/** Adds the scenario that a decision fails worst in, until no decision serves all those added. */
async function findConflict(
  problem: TwoStageProblem,
  { executor, control }: SolveContext,
): Promise<number[] | undefined> {
  const session = await RecourseSession.open(problem, executor);
  const decisionSize = firstStageVariables(problem).length;
  const chosen: number[] = [];
  try {
    while (chosen.length <= MAX_ROUNDS && !(await control.checkpoint())) {
      const { signal } = control;
      const { status, solution } = await solveWithHighs(jointProgram(problem, chosen), { signal });
      if (!solution) return status === "infeasible" ? chosen : undefined;

      const decision = solution.values.slice(0, decisionSize);
      const { costs, violations } = await session.solve(decision, { wantsSlopes: false }, signal);
      let worst = costs.indexOf(Infinity);
      if (worst < 0) return undefined;
      for (const [piece, cost] of costs.entries()) {
        if (cost === Infinity && violations[piece] > violations[worst]) worst = piece;
      }
      chosen.push(session.scenarioOf(worst));
    }
    return undefined;
  } finally {
    await session.close();
  }
}

/** Drops each scenario without which the rest still conflict. */
async function dropNeedless(
  problem: TwoStageProblem,
  conflict: number[],
  signal?: AbortSignal,
): Promise<number[]> {
  let kept = conflict;
  for (const scenario of conflict.slice(0, -1)) {
    const rest = kept.filter((other) => other !== scenario);
    if ((await solveWithHighs(jointProgram(problem, rest), { signal })).status === "infeasible")
      kept = rest;
  }
  return kept.toSorted((a, b) => a - b);
}

async function conflictingRows(
  problem: TwoStageProblem,
  scenarios: number[],
  signal?: AbortSignal,
): Promise<string[]> {
  const program = relax(jointProgram(problem, scenarios));
  const ray = await findFarkasRay(program, signal);
  const namesIn = (stage: number): string[] =>
    problem.constraints.filter((row) => row.stage === stage).map(({ name }) => name);
  const names = [...namesIn(1), ...scenarios.flatMap(() => namesIn(2))];
  const isInConflict = (row: number): boolean =>
    ray ? Math.abs(ray[row]) > 1e-9 : program.rowLower[row] > program.rowUpper[row];
  return [...new Set(names.filter((_, row) => isInConflict(row)))];
}

async function describeConflict(
  problem: TwoStageProblem,
  context: SolveContext,
): Promise<Infeasibility | undefined> {
  const conflict = await findConflict(problem, context);
  if (!conflict) return undefined;
  const scenarios = await dropNeedless(problem, conflict, context.control.signal);
  const constraints = await conflictingRows(problem, scenarios, context.control.signal);

  const names = listNames(scenarios.map((scenario) => scenarioName(problem.scenarios, scenario)));
  const subject =
    [
      "The first stage is infeasible, whatever the scenarios",
      `No decision is feasible in scenario ${names}`,
    ][scenarios.length] ?? `No one decision is feasible in all of the scenarios ${names}`;
  const cause =
    constraints.length > 0
      ? `these constraints cannot be met: ${listNames(constraints)}`
      : "look at the variables' bounds and at those that must be whole numbers";
  return { scenarios, constraints, message: `${subject}; ${cause}.` };
}

/** Names a smallest set of scenarios, and their constraints, that make a problem infeasible, unless stopped first. */
export async function explainInfeasibility(
  problem: TwoStageProblem,
  context: SolveContext,
): Promise<Infeasibility | undefined> {
  try {
    return await describeConflict(problem, context);
  } catch (error) {
    if (!context.control.signal?.aborted) throw error;
    return undefined;
  }
}
