import {
  asResult,
  listNames,
  readNumbers,
  readNumbersWhere,
  refuse,
  requireColumnNames,
  requireOptions,
  showValue,
  type Table,
  tableSource,
} from "@proj/core";
import { type BoundWarning, type BoundWarningCode, requireChanceOfMiss } from "../diagnostics.js";
import { type Arm, readArms } from "./arms.js";
import { difference, lift } from "./contrast.js";
import { correlationOf, type Measurement, measure } from "./metric.js";
import type { CompareOptions, Comparison, GroupComparisons, GroupMetric } from "./types.js";

/** How each doubt is put to the reader, before the names of the places that raised it. */
const DOUBTS = new Map<BoundWarningCode, string>([
  [
    "small-sample",
    "There are so few values, or so few that differ, that the interval may miss more often than stated for",
  ],
  ["degenerate", "The values hardly vary, so the interval rests on little for"],
  ["serial-correlation", "Neighbouring rows are correlated, so the interval was widened for"],
  ["no-lift", "The control's value may be 0, so there is no lift for"],
]);

function compareArms(column: string, arms: readonly Arm[], found: Measurement[]): Comparison[] {
  return arms.slice(1).map((arm, k) => {
    const [control, group] = [found[0], found[k + 1]];
    const pair = { group, control, correlation: correlationOf([arm, arms[0]], [group, control]) };
    const relative = lift(pair);
    return {
      column,
      group: arm.name,
      difference: difference(pair),
      ...(relative && { lift: relative }),
    };
  });
}

/**
 * Compares each group with a control, as in an A/B test: the difference and the lift of every
 * metric. All the differences lie in their intervals at once with a confidence of `1 - alpha`, and
 * so do all the lifts. It suits rare events and skewed amounts, and draws nothing.
 *
 * @throws {@link InputError} for bad options, a cell that is not a number, fewer than two groups, or
 * a metric that does not vary.
 * @example
 * const visits = { arm: ["a", "a", "a", "b", "b", "b"], spend: [0, 12, 30, 8, 41, 25] };
 * compareGroups(visits, { columns: ["spend"], by: "arm" }).comparisons[0].difference.estimate; // 10.67
 */
export function compareGroups(data: Table, options: CompareOptions): GroupComparisons {
  requireOptions(options, {
    columns: true,
    by: true,
    control: true,
    per: true,
    cluster: true,
    alpha: true,
    timeOrder: true,
  });
  const { columns, by, per, alpha = 0.05, timeOrder } = options;
  requireColumnNames("columns", columns);
  if (columns.length === 0 || typeof by !== "string") {
    refuse(
      `Name the metrics in columns and the groups' column in by; got ${showValue(by)} and ${columns.length} metrics.`,
    );
  }
  requireChanceOfMiss(alpha);
  const table = tableSource(data);
  const arms = readArms(table, options);
  const denominators =
    per === undefined
      ? undefined
      : readNumbersWhere(table, per, (value) => value >= 0, "A denominator must be 0 or more.");
  // Bonferroni's correction holds however the metrics depend on each other.
  const each = alpha / (columns.length * (arms.length - 1));

  const groups: GroupMetric[] = [];
  const comparisons: Comparison[] = [];
  const places = new Map(Array.from(DOUBTS.keys(), (code) => [code, [] as string[]]));
  for (const column of columns) {
    const metric = { column, values: readNumbers(table, column), denominators };
    const found = measure(metric, arms, each, timeOrder);
    for (const [k, { estimate, interval, doubts }] of found.entries()) {
      const { name: group, rows } = arms[k];
      groups.push({ column, group, n: rows.length, estimate, interval });
      for (const code of doubts) places.get(code)?.push(`${column} in ${group ?? "(missing)"}`);
    }
    comparisons.push(...compareArms(column, arms, found));
    if (!comparisons.at(-1)?.lift) places.get("no-lift")?.push(column);
  }

  const warnings = [...places].flatMap(([code, names]): BoundWarning[] =>
    names.length > 0 ? [{ code, message: `${DOUBTS.get(code)} ${listNames(names)}.` }] : [],
  );
  const control = arms[0].name as string;
  return asResult({ control, comparisons, groups, alpha, guarantee: "asymptotic", warnings });
}
