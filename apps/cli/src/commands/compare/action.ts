import { type CompareOptions, compareGroups, type GroupComparisons } from "@proj/bootstrap-ucb";
import type * as Charts from "@proj/charts";
import type { Estimate } from "@proj/core";
import { candidateColumns, namedColumns } from "../../framework/column-lists.js";
import type { Context } from "../../framework/context.js";
import { formatInterval, formatNumber, formatPercent } from "../../output/format.js";
import type { Block, Outcome, ReportFigure } from "../../output/outcome.js";

interface CompareFlags extends Omit<CompareOptions, "columns"> {
  readonly file: string;
  readonly column: readonly string[];
}

const groupLabel = (group: string | null): string => group ?? "(missing)";
const signedPercent = (share: number): string => `${share > 0 ? "+" : ""}${formatPercent(share)}`;

function verdictOn({ interval }: Estimate): string {
  if (interval.lower > 0) return "higher";
  return interval.upper < 0 ? "lower" : "not clear";
}

function describeLift(lift?: Estimate): string | undefined {
  if (!lift) return undefined;
  const [estimate, lower, upper] = [lift.estimate, lift.interval.lower, lift.interval.upper].map(
    signedPercent,
  );
  return `${estimate} [${lower}, ${upper}]`;
}

function describeMetric(column: string, title: string, result: GroupComparisons): Block[] {
  const comparisons = result.comparisons.filter((each) => each.column === column);
  const rows = result.groups
    .filter((each) => each.column === column)
    .map(({ group, n, estimate }, k) => {
      const own = [groupLabel(group), n, estimate];
      if (k === 0) return [...own, undefined, undefined, "control"];
      const { difference, lift } = comparisons[k - 1];
      const change = `${formatNumber(difference.estimate, 4)} ${formatInterval(difference.interval)}`;
      return [...own, change, describeLift(lift), verdictOn(difference)];
    });
  return [
    { heading: title },
    { columns: ["group", "rows", "value", "difference", "lift", "verdict"], rows },
  ];
}

function illustrate(
  column: string,
  title: string,
  { comparisons, control }: GroupComparisons,
  charts: typeof Charts,
  options: Charts.FigureOptions,
): ReportFigure {
  const rows = comparisons
    .filter((each) => each.column === column)
    .map(({ group, difference }) => ({
      label: groupLabel(group),
      estimate: difference.estimate,
      ...difference.interval,
    }));
  const data = {
    rows,
    x: { label: `Difference from ${control}` },
    markers: [{ value: 0, label: "no difference" }],
  };
  return {
    title,
    caption:
      "Each dot is a difference, and its line the interval. A line that crosses 0 leaves the sign open.",
    figure: charts.intervalChart(data, options),
  };
}

export async function run(flags: CompareFlags, context: Context): Promise<Outcome> {
  const { by, control, per, cluster, alpha, timeOrder } = flags;
  const table = await context.readTable(flags.file, {
    columns: [...candidateColumns(flags.column), by, per, cluster],
  });
  const columns = namedColumns(flags.column, table);
  const result = compareGroups(table, { columns, by, control, per, cluster, alpha, timeOrder });

  const { length: count } = result.comparisons;
  const level = formatPercent(1 - result.alpha, 10);
  const scope = count > 1 ? `, which hold together for all ${count} comparisons` : "";
  const titleOf = (column: string): string => (per ? `${column} per ${per}` : `Mean of ${column}`);
  return {
    json: result,
    guarantee: result.guarantee,
    warnings: result.warnings,
    blocks: () => [
      `Each group against ${result.control}. The lift is the difference as a share of the control's value. In brackets are ${level} intervals${scope}.`,
      ...columns.flatMap((column) => describeMetric(column, titleOf(column), result)),
    ],
    figures: (charts, options) =>
      columns.map((column) => illustrate(column, titleOf(column), result, charts, options)),
  };
}
