import {
  asResult,
  firstAtLeast,
  gather,
  mean,
  requireArray,
  requireBetween,
  requireOptions,
  requireWithinLimit,
  runningTotals,
  sequence,
  withLimitInSignal,
} from "@proj/core";
import { dot } from "@proj/linalg";
import { withoutAcross } from "../across/requirements.js";
import { COST_OPTIONS, type CostOptions, performanceOf } from "../decide/costs.js";
import { requireBounded } from "../judge/assessment.js";
import { type DecisionInput, readDecision } from "../judge/decision-input.js";
import { finitePart } from "../judge/estimates.js";
import { positionsInStage, type TwoStageProblem } from "../problem/problem.js";
import { ScenarioView } from "../problem/scenario-view.js";
import { costSign } from "../problem/standard-form.js";
import { recourseValues } from "./recourse-values.js";
import { slackAt } from "./slacks.js";

/** Options of {@link explainDecision}. */
export interface ExplainOptions extends CostOptions {
  /** The probabilities at which to give quantiles. Default 0, 0.05, 0.5, 0.95 and 1. */
  readonly quantiles?: readonly number[];
}

/** How one number varies over the scenarios that are served. */
export interface Spread {
  /** One for each of {@link Explanation.served}. */
  readonly values: Float64Array;
  /** Their mean, weighted by any probabilities. */
  readonly mean: number;
  /** For each of {@link Explanation.quantiles}, the least value that so large a share does not exceed. */
  readonly quantiles: readonly number[];
}

/** What happens in each scenario under a decision. */
export interface Explanation {
  /** The positions of the scenarios that the decision can serve. The rest have no values. */
  readonly served: readonly number[];
  /** The probabilities at which quantiles are given. */
  readonly quantiles: readonly number[];
  /** The objective. Absent, like everything in the maps, if no scenario is served. */
  readonly objective?: Spread;
  /** Each recourse variable. */
  readonly recourse: Map<string, Spread>;
  /** Each second-stage constraint's distance from its nearer side. One across scenarios may go below 0. */
  readonly slacks: Map<string, Spread>;
}

/** At eight bytes each, and held twice while they are rearranged. */
const MAX_VALUES = 100_000_000;
/** A cumulative probability this near to a quantile's has reached it. */
const ROUNDING = 1e-12;

function spreadOf(values: Float64Array, shares: readonly number[], weights?: Float64Array): Spread {
  if (!weights) {
    const sorted = values.toSorted();
    const quantiles = shares.map(
      (share) => sorted[Math.max(0, Math.ceil((share - ROUNDING) * values.length) - 1)],
    );
    return { values, mean: mean(values), quantiles };
  }
  const order = sequence(values.length).sort((a, b) => values[a] - values[b]);
  const cumulative = runningTotals(gather(weights, order));
  const quantiles = shares.map(
    (share) => values[order[firstAtLeast(cumulative, share - ROUNDING, 0, values.length - 1)]],
  );
  return { values, mean: dot(weights, values), quantiles };
}

/**
 * A decision's best recourse in each of a problem's scenarios, such as its shipments and lost sales,
 * with the objective and the slacks. Where several choices of recourse are equally good, it gives one.
 *
 * @throws {@link InputError} for a decision that the first stage does not allow.
 * @example
 * const bakery = readModel(await readFile("bakery.json", "utf8"));
 * const later = await readTable(await readFile("bakery-later.csv"));
 * const decision = { loaves: 141, pastries: 229 };
 * const { recourse } = await explainDecision(bakery.problem(later), decision);
 * recourse.get("loavesSold")?.mean;
 */
export async function explainDecision(
  problem: TwoStageProblem,
  decision: DecisionInput,
  given: ExplainOptions = {},
): Promise<Explanation> {
  requireOptions(given, { quantiles: true, ...COST_OPTIONS });
  const options = withLimitInSignal(given);
  const { quantiles: asked = [0, 0.05, 0.5, 0.95, 1], signal } = options;
  requireArray("quantiles", asked);
  const quantiles = Array.from(asked);
  for (const share of quantiles) requireBetween("Each of quantiles", share, 0, 1);
  const plan = readDecision(problem, decision);
  const { variables, constraints, scenarios } = problem;
  const size = scenarios.count * (variables.length + constraints.length);
  requireWithinLimit(
    "values to explain (scenarios times variables and constraints)",
    size,
    MAX_VALUES,
    "Use fewer scenarios.",
  );

  const [{ costs, points: coupled }] = await performanceOf(problem, [plan], options);
  requireBounded(problem, costs);
  const served = [...costs.keys()].filter((scenario) => costs[scenario] < Infinity);
  if (served.length === 0)
    return asResult({ served, quantiles, recourse: new Map(), slacks: new Map() });
  const points = [
    ...(coupled ?? (await recourseValues(withoutAcross(problem), plan, served, signal))).values(),
  ];

  const rows = positionsInStage(constraints, 2);
  const slacks = rows.map(() => new Float64Array(served.length));
  const view = new ScenarioView(problem);
  for (const [k, scenario] of served.entries()) {
    view.load(scenario);
    for (let i = 0; i < rows.length; i++)
      slacks[i][k] = slackAt(view.constraints[rows[i]], points[k]);
  }

  const { values: servedCosts, probabilities } = finitePart(costs, scenarios.probabilities);
  const spread = (values: Float64Array): Spread => spreadOf(values, quantiles, probabilities);
  const valuesOf = (column: number): Float64Array =>
    Float64Array.from(points, (point) => point[column]);
  return asResult({
    served,
    quantiles,
    objective: spread(servedCosts.map((cost) => costSign(problem) * cost + 0)),
    recourse: new Map(
      positionsInStage(variables, 2).map((j) => [variables[j].name, spread(valuesOf(j))]),
    ),
    slacks: new Map(rows.map((row, i) => [constraints[row].name, spread(slacks[i])])),
  });
}
