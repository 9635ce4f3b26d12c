import { type ExecutorOptions, InputError } from "@proj/core";
import { solveProgram } from "@proj/lp";
import {
  firstStageVariables,
  isDiscrete,
  scenarioName,
  type TwoStageProblem,
} from "../problem/problem.js";
import { meanValueProblem } from "../problem/related-problems.js";
import { scaleProblem } from "../problem/scaling.js";
import { costSign, standardForm } from "../problem/standard-form.js";
import { firstStageProgram } from "../recourse/block.js";
import { type Evaluation, openRecourseEvaluator } from "../recourse/evaluator.js";
import type { RiskMeasure } from "../risk/risk-measure.js";
import type { SolveResult } from "../solvers/result.js";
import { solve } from "../solvers/solve.js";
import { descend, type GradientOptions, type GradientResult, type Oracle } from "./descent.js";
import { polyhedronProjection } from "./polyhedron.js";

const UNCERTIFIED = {
  code: "uncertified",
  message:
    "The gradient method proves no gap, so a better decision may exist. The L-shaped method proves one.",
};

/** The mean-value problem's decision or, failing that, any that the first stage allows. */
async function findStart(scaled: TwoStageProblem): Promise<Float64Array | undefined> {
  const { decision } = await solve(meanValueProblem(scaled));
  if (decision) return Float64Array.from(decision.values());
  const program = firstStageProgram(scaled);
  const { solution } = await solveProgram({ ...program, cost: program.cost.map(() => 0) });
  return solution?.values;
}

function requireFinite(problem: TwoStageProblem, { costs }: Evaluation, batch?: Int32Array): void {
  const position = costs.findIndex((cost) => !Number.isFinite(cost));
  if (position < 0) return;
  const scenario = scenarioName(problem.scenarios, batch?.[position] ?? position);
  throw new InputError(
    "unsupported",
    `The gradient method needs recourse with a finite cost at every decision, but it found scenario ${scenario} ${costs[position] > 0 ? "infeasible" : "unbounded"}. Use the L-shaped method.`,
  );
}

/**
 * Solves a continuous problem by projected stochastic gradient. One that proves infeasible or seems
 * unbounded goes to the L-shaped method, which can say so for certain.
 */
export async function solveByGradient(
  problem: TwoStageProblem,
  risk: RiskMeasure,
  { executor, onProgress, ...options }: GradientOptions & ExecutorOptions,
): Promise<SolveResult> {
  if (isDiscrete(problem, 1) || isDiscrete(problem, 2)) {
    const message =
      "The gradient method needs continuous variables, and some here are integer or semi-continuous. Use the default method.";
    throw new InputError("unsupported", message);
  }
  const { problem: scaled, decisionUnits, costUnit } = scaleProblem(standardForm(problem));
  const toObjective = (cost: number): number => costSign(problem) * costUnit * cost + 0;

  async function descendFrom(start: Float64Array): Promise<GradientResult> {
    const evaluator = await openRecourseEvaluator(scaled, { executor });
    async function evaluate(x: Float64Array, batch?: Int32Array): Promise<Evaluation> {
      const evaluation = await evaluator.evaluate(x, { scenarios: batch, subgradients: !!batch });
      requireFinite(problem, evaluation, batch);
      return evaluation;
    }
    const oracle: Oracle = {
      costs: async (x) => (await evaluate(x)).costs,
      subgradient: async (x, batch) =>
        (await evaluate(x, batch)).subgradient(Float64Array.from(batch, () => 1 / batch.length)),
      project: polyhedronProjection(firstStageProgram(scaled)),
    };
    return descend(oracle, risk.on(problem.scenarios), start, {
      ...options,
      onProgress: (state) => onProgress?.({ ...state, objective: toObjective(state.objective) }),
    }).finally(evaluator.close);
  }

  const start = await findStart(scaled);
  const result = start && (await descendFrom(start));
  if (!result || result.status === "diverged") {
    return solve(problem, { risk, executor, signal: options.signal, timeLimit: options.timeLimit });
  }
  const names = firstStageVariables(problem).map(({ name }) => name);
  return {
    status: result.status,
    objective: toObjective(result.objective),
    decision: new Map(names.map((name, j) => [name, result.x[j] * decisionUnits[j] + 0])),
    method: "gradient",
    risk: risk.name,
    scenarios: problem.scenarios.count,
    iterations: result.iterations,
    warnings: [UNCERTIFIED],
  };
}
