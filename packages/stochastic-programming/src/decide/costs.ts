import { meanInterval } from "@proj/bootstrap-ucb";
import { type ExecutorOptions, type OptionNames, RUN_OPTIONS, type RunOptions } from "@proj/core";
import { type Performance, performanceAcross } from "../across/readings.js";
import { withoutAcross } from "../across/requirements.js";
import type { TwoStageProblem } from "../problem/problem.js";
import { openRecourseEvaluator } from "../recourse/evaluator.js";
import type { Solved } from "../solvers/solve.js";

/** The options of a call that only evaluates decisions. A part would mean nothing, so a stop rejects. */
export interface CostOptions extends ExecutorOptions, RunOptions {}

/** How each decision does in each scenario. Where there is no decision, nothing is served. */
export async function performanceOf(
  problem: TwoStageProblem,
  decisions: readonly (ReadonlyMap<string, number> | undefined)[],
  { executor, signal, onProgress }: CostOptions,
): Promise<Performance[]> {
  const evaluator = await openRecourseEvaluator(withoutAcross(problem), { executor });
  try {
    const performances: Performance[] = [];
    for (const decision of decisions) {
      const evaluation =
        decision && (await evaluator.evaluate([...decision.values()], { signal, onProgress }));
      const costs = evaluation?.costs ?? new Float64Array(problem.scenarios.count).fill(Infinity);
      performances.push(await performanceAcross(problem, decision, costs, signal));
    }
    return performances;
  } finally {
    await evaluator.close();
  }
}

/** The costs alone of {@link performanceOf}. */
export async function costsOf(
  problem: TwoStageProblem,
  decisions: readonly (ReadonlyMap<string, number> | undefined)[],
  options: CostOptions,
): Promise<Float64Array[]> {
  return (await performanceOf(problem, decisions, options)).map(({ costs }) => costs);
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
export function areCostsCorrelated(all: Float64Array): boolean {
  const costs = all.filter(Number.isFinite);
  if (costs.length < 2) return false;
  const { warnings } = meanInterval(costs, { method: "normal" });
  return warnings.some(({ code }) => code === "serial-correlation");
}

export const COST_OPTIONS: OptionNames<CostOptions> = { ...RUN_OPTIONS, executor: true };
