import type { MultistageProblem, PolicyResult, Simulation } from "@proj/stochastic-programming";
import { formatInterval, formatNumber, formatPercent } from "../../../output/format.js";
import type { Block } from "../../../output/outcome.js";
import { describePromise } from "../promise.js";

/** A longer list is shown without its zeros. */
const MAX_FULL_LIST = 12;
const DIGITS = 9;
/** An estimate from sampled paths has no more good digits than this. */
const SAMPLED_DIGITS = 6;
const INTERVAL_DIGITS = 5;

/** Numbers by name, under a heading. */
export function describeValues(
  heading: string,
  values: ReadonlyMap<string, number> | undefined,
  columns = ["Variable", "Value"],
): Block[] {
  if (!values?.size) return [];
  const rows = [...values].filter(([, value]) => value !== 0 || values.size <= MAX_FULL_LIST);
  const hidden = values.size - rows.length;
  return [{ heading }, { columns, rows }, ...(hidden > 0 ? [`The other ${hidden} are 0.`] : [])];
}

function explainAbsence({ status, fault }: PolicyResult): string {
  if (fault) return fault.message;
  if (status === "infeasible") return "No policy is feasible in whole numbers.";
  if (status === "unbounded") return "The objective can be improved without end.";
  return "No policy had been found when the solve ended.";
}

export function describePolicyResult(
  result: PolicyResult,
  sense: MultistageProblem["sense"],
  alpha: number,
): Block[] {
  const { status, risk, method, paths, gap, decision, promise } = result;
  const show = (value?: number): string | undefined =>
    value === undefined
      ? undefined
      : formatNumber(value, paths === undefined ? DIGITS : SAMPLED_DIGITS);
  const [own, best] = sense === "minimize" ? ["Upper", "Lower"] : ["Lower", "Upper"];
  const basis = paths === undefined ? "exact" : `${formatPercent(1 - alpha, 6)}, ${paths} paths`;
  const fields = [
    ["Status", status],
    [
      `Objective (${sense} ${risk === "mean" ? "" : "nested "}${risk}, in-sample)`,
      show(result.objective),
    ],
    [`${best} bound (any policy)`, show(result.bound)],
    [`${own} bound (this one; ${basis})`, show(result.policyBound)],
    ["Gap", gap === undefined ? undefined : formatNumber(gap, 2)],
    ["Alpha", result.criterion.alpha],
    ["Stages", result.stages],
    ["Scenarios", result.scenarios],
    ["Method", method],
    ["Iterations", method === "extensive" ? undefined : result.iterations],
  ] as const;
  return [
    ...(promise ? describePromise(promise, { sense }, "paths") : []),
    { fields },
    ...(decision ? describeValues("Decision now", decision) : [explainAbsence(result)]),
  ];
}

/** A policy's total objective on each kind of path, side by side. */
export function describeSimulation(
  kinds: readonly (readonly [name: string, simulation: Simulation | undefined])[],
): Block[] {
  const found = kinds.flatMap(([name, simulation]) =>
    simulation ? [{ name, ...simulation }] : [],
  );
  if (found.length === 0) return [];
  const rows = found.map(({ name, values, feasibleMean, interval, infeasible }) => [
    name,
    values.length,
    feasibleMean,
    interval && formatInterval(interval, INTERVAL_DIGITS),
    infeasible.length,
  ]);
  const interval = `${formatPercent(1 - found[0].alpha, 6)} interval`;
  return [
    { heading: "Total objective along whole paths" },
    { columns: ["Paths", "Count", "Mean", interval, "Infeasible"], rows },
  ];
}
