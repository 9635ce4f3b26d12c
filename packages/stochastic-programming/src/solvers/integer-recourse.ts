import { dot } from "@proj/linalg";
import type { TwoStageProblem } from "../problem/problem.js";
import { relaxed } from "../problem/related-problems.js";
import { firstStageProgram } from "../recourse/block.js";
import { scenarioCosts } from "../recourse/decomposition.js";
import { RecourseSession } from "../recourse/session.js";
import type { ScenarioRisk } from "../risk/risk-measure.js";
import { endingOf, solvePieces } from "./l-shaped/ending.js";
import { LShaped } from "./l-shaped/l-shaped.js";
import { type Outcome, relativeGap, type SolveContext } from "./outcome.js";

const MAX_ITERATIONS = 200;

/** A decision's cost in each scenario, with the recourse solved exactly. */
async function exactCosts(
  problem: TwoStageProblem,
  decision: Float64Array,
  context: SolveContext,
): Promise<Float64Array> {
  const session = await RecourseSession.open(problem, context.executor);
  try {
    const { costs } = await solvePieces(session, decision, context);
    const { offset, cost } = firstStageProgram(problem);
    const certain = offset + dot(cost, decision);
    const recourse = scenarioCosts(session.decomposition, costs, problem.scenarios.count);
    return recourse.map((each) => certain + each);
  } finally {
    await session.close();
  }
}

/**
 * Bounds a problem with integer recourse by relaxing that recourse, then finds the exact objective
 * of the relaxation's decision. Where the two meet, as they do for assignments and flows, the
 * decision is optimal. Otherwise the outcome is undecided.
 */
export async function tryRelaxedRecourse(
  problem: TwoStageProblem,
  risk: ScenarioRisk,
  context: SolveContext,
): Promise<Outcome> {
  const solver = new LShaped(relaxed(problem, [2]), {
    ...context,
    tolerance: context.tolerance / 2,
    maxIterations: Math.min(context.maxIterations, MAX_ITERATIONS),
    onIteration: undefined,
  });
  const { status, incumbent, iterations } = await solver
    .minimise(risk)
    .finally(() => solver.close());
  if (status === "infeasible") return { status, iterations };
  if (!incumbent) return { status: "undecided", iterations };

  try {
    const costs = await exactCosts(problem, incumbent.decision, context);
    if (!costs.every(Number.isFinite)) return { status: "undecided", iterations };
    const exact = { ...incumbent, objective: risk.weigh(costs).value, costs };
    const isProven = relativeGap(exact) <= context.tolerance;
    return { status: isProven ? "optimal" : "undecided", incumbent: exact, iterations };
  } catch (thrown) {
    return { status: endingOf(thrown), iterations };
  }
}
