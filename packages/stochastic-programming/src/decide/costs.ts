import { meanInterval } from "@proj/bootstrap-ucb";
import type { ExecutorOptions, OptionNames } from "@proj/core";
import type { TwoStageProblem } from "../problem/problem.js";
import { openRecourseEvaluator } from "../recourse/evaluator.js";
import type { Solved } from "../solvers/solve.js";

/** The options of a call that only evaluates decisions. */
export interface CostOptions extends ExecutorOptions {
  /** Rejects the call with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** Each decision's cost in each scenario. Where there is no decision, nothing is served. */
export async function costsOf(
  problem: TwoStageProblem,
  decisions: readonly (ReadonlyMap<string, number> | undefined)[],
  { executor, signal }: CostOptions,
): Promise<Float64Array[]> {
  const evaluator = await openRecourseEvaluator(problem, { executor });
  try {
    const costs: Float64Array[] = [];
    for (const decision of decisions) {
      const evaluation = decision && (await evaluator.evaluate([...decision.values()], { signal }));
      costs.push(evaluation?.costs ?? new Float64Array(problem.scenarios.count).fill(Infinity));
    }
    return costs;
  } finally {
    await evaluator.close();
  }
}

/** What a solve's decision costs in each of its own scenarios. */
export async function inSampleCosts(
  problem: TwoStageProblem,
  { costs, decision }: Solved,
  options: CostOptions,
): Promise<Float64Array> {
  return costs ?? (await costsOf(problem, [decision], options))[0];
}

/** Whether neighbouring costs, among the finite ones, are more alike than chance explains. */
export function isSeriallyCorrelated(all: Float64Array): boolean {
  const costs = all.filter(Number.isFinite);
  if (costs.length < 2) return false;
  const { warnings } = meanInterval(costs, { method: "normal" });
  return warnings.some(({ code }) => code === "serial-correlation");
}

export const COST_OPTIONS: OptionNames<CostOptions> = { signal: true, executor: true };
