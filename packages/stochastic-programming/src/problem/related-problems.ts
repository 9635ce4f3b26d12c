import { createRandom, firstAtLeast, runningTotals } from "@proj/core";
import {
  meanValues,
  type ProblemVariable,
  probabilitiesOf,
  type Stage,
  selectScenarios,
  type TwoStageProblem,
} from "./problem.js";
import { rescaleValues } from "./standard-form.js";
import { TYPICAL_QUANTITY } from "./units.js";

/** The problem with the variables of the given stages made continuous. */
export function relaxed(
  problem: TwoStageProblem,
  stages: readonly Stage[] = [1, 2],
): TwoStageProblem {
  const variables = problem.variables.map((variable): ProblemVariable => {
    if (!stages.includes(variable.stage)) return variable;
    if (!variable.type.startsWith("semi")) return { ...variable, type: "continuous" };
    return { ...variable, type: "continuous", lower: 0, upper: Math.max(0, variable.upper) };
  });
  return { ...problem, variables };
}

/** The continuous problem with one scenario, which holds the mean of each random entry. */
export function meanValueProblem(problem: TwoStageProblem): TwoStageProblem {
  return { ...relaxed(problem), scenarios: { count: 1, values: meanValues(problem) } };
}

/** The problem in which everything is decided after the outcome is seen. */
export function waitAndSeeProblem(problem: TwoStageProblem): TwoStageProblem {
  return {
    ...problem,
    variables: problem.variables.map((variable) => ({ ...variable, stage: 2 })),
    constraints: problem.constraints.map((constraint) => ({ ...constraint, stage: 2 })),
  };
}

/** The continuous problem on `count` scenarios, one from each equal slice of the probability. */
export function sampledProblem(problem: TwoStageProblem, count: number): TwoStageProblem {
  const random = createRandom(count, "starting-sample");
  const cumulative = runningTotals(probabilitiesOf(problem.scenarios));
  const chosen = Array.from({ length: count }, (_, slice) =>
    firstAtLeast(cumulative, (slice + random.uniform()) / count, 0, cumulative.length - 1),
  );
  return selectScenarios(relaxed(problem), chosen);
}

/** Seen from far away, every finite number is zero. */
export function far(bound: number): number {
  return Number.isFinite(bound) ? 0 : bound;
}

/**
 * The problem of the directions in which a decision can move without end, cut to a box. A feasible
 * problem is unbounded just if this one's optimum is below zero.
 */
export function recessionProblem(problem: TwoStageProblem): TwoStageProblem {
  const variables = relaxed(problem).variables.map((variable) => {
    const reach = variable.stage === 1 ? TYPICAL_QUANTITY : Infinity;
    const lower = Math.max(far(variable.lower), -reach);
    return { ...variable, lower, upper: Math.min(far(variable.upper), reach) };
  });
  const constraints = problem.constraints.map((row) => ({
    ...row,
    lower: far(row.lower),
    upper: far(row.upper),
  }));
  const kept = problem.randomEntries.map(
    ({ kind }) => +(kind === "cost" || kind === "coefficient"),
  );
  const scenarios = { ...problem.scenarios, values: rescaleValues(problem.scenarios.values, kept) };
  return { ...problem, offset: 0, variables, constraints, scenarios };
}
