import type {
  DecideResult,
  Explanation,
  Indexed,
  Solution,
  TwoStageProblem,
} from "@proj/stochastic-programming";
import type { NewColumns } from "@proj/tables";
import { unusedName } from "../../files/names.js";
import type { Context } from "../../framework/context.js";
import type { SolveFlags } from "./flags.js";
import type { Judgement } from "./judge.js";
import type { Problems } from "./problems.js";

/** The columns `family`, `index1`, `index2` and so on, or none if nothing has an index. */
function indexColumns(members: readonly Indexed[]): NewColumns {
  const width = members.reduce((most, { index = [] }) => Math.max(most, index.length), 0);
  if (width === 0) return {};
  const parts = Array.from({ length: width }, (_, k) => [
    `index${k + 1}`,
    members.map(({ index }) => index?.[k]?.toString()),
  ]);
  return { family: members.map(({ family }) => family), ...Object.fromEntries(parts) };
}

/** A row for each first-stage variable. */
function decisionTable(
  { variables }: TwoStageProblem,
  decision: ReadonlyMap<string, number>,
): NewColumns {
  const members = variables.filter(({ stage }) => stage === 1);
  return {
    variable: [...decision.keys()],
    value: [...decision.values()],
    ...indexColumns(members),
  };
}

/** A row for each scenario, with its objective and its recourse, which are empty if it cannot be served. */
function recourseTable(
  { variables, scenarios }: TwoStageProblem,
  { served, objective, recourse }: Explanation,
): NewColumns {
  function inAllScenarios(values: ArrayLike<number> = []): Float64Array {
    const column = new Float64Array(scenarios.count).fill(Number.NaN);
    for (const [k, scenario] of served.entries()) column[scenario] = values[k];
    return column;
  }
  const names = new Set(variables.filter(({ stage }) => stage === 2).map(({ name }) => name));
  return Object.fromEntries([
    [
      unusedName("scenario", names),
      Float64Array.from({ length: scenarios.count }, (_, scenario) => scenario + 1),
    ],
    ...(scenarios.probabilities
      ? [[unusedName("probability", names), scenarios.probabilities]]
      : []),
    [unusedName("objective", names), inAllScenarios(objective?.values)],
    ...Array.from(names, (name) => [name, inAllScenarios(recourse.get(name)?.values)]),
  ]);
}

/** A row for each constraint and each first-stage variable. A second-stage constraint's slack is its mean. */
function sensitivityTable(
  { variables, constraints }: TwoStageProblem,
  { decision, slacks, shadowPrices, reducedCosts }: DecideResult & Solution,
  explanation?: Explanation,
): NewColumns {
  const decided = variables.filter(({ stage }) => stage === 1);
  const members = [...constraints, ...decided];
  // The mean over all scenarios says nothing of the room that a CVaR or a chance has left.
  const averaged = constraints.filter(({ over = "mean" }) => over === "mean");
  const meanSlacks = new Map(
    averaged.map(({ name }) => [name, explanation?.slacks.get(name)?.mean]),
  );
  const ofConstraints = (find: (name: string) => number | undefined): (number | undefined)[] =>
    members.map(({ name }, row) => (row < constraints.length ? find(name) : undefined));
  const ofVariables = (values?: ReadonlyMap<string, number>): (number | undefined)[] =>
    members.map(({ name }, row) => (row < constraints.length ? undefined : values?.get(name)));
  return {
    kind: members.map((_, row) => (row < constraints.length ? "constraint" : "variable")),
    name: members.map(({ name }) => name),
    slack: ofConstraints((name) => slacks?.get(name) ?? meanSlacks.get(name)),
    shadowPrice: ofConstraints((name) => shadowPrices?.get(name)),
    value: ofVariables(decision),
    reducedCost: ofVariables(reducedCosts),
    ...indexColumns(members),
  };
}

/** Writes the tables that the flags ask for. After Ctrl-C, one whose values were not found is left out. */
export async function writeAnswers(
  { problem, test }: Problems,
  result: DecideResult & Solution,
  { explanation, testExplanation }: Judgement,
  { out, recourse, testRecourse, sensitivity }: SolveFlags,
  context: Context,
): Promise<void> {
  if (out) await context.writeTable(out, decisionTable(problem, result.decision));
  if (recourse && explanation)
    await context.writeTable(recourse, recourseTable(problem, explanation));
  if (testRecourse && test && testExplanation)
    await context.writeTable(testRecourse, recourseTable(test, testExplanation));
  if (sensitivity)
    await context.writeTable(sensitivity, sensitivityTable(problem, result, explanation));
}
