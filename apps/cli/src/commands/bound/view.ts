import type { ColumnBound, GroupBound, StatisticBound } from "@proj/bootstrap-ucb";
import type * as Charts from "@proj/charts";
import { formatNumber, formatPercent } from "../../output/format.js";
import type { Block, Cell, ReportFigure } from "../../output/outcome.js";
import type { BoundFlags } from "./flags.js";

const groupLabel = ({ group }: GroupBound): string => group ?? "(missing)";

type Ends = { readonly lower?: number; readonly upper?: number };

function endsOf({ bound, interval }: StatisticBound, side: BoundFlags["side"]): Ends {
  return interval ?? { [side]: bound };
}

function endHeaders({ side }: BoundFlags): string[] {
  return side === "both" ? ["lower", "upper"] : [`${side} bound`];
}

function endCells({ bound, interval }: StatisticBound): Cell[] {
  return interval ? [interval.lower, interval.upper] : [bound];
}

/** Enough digits to tell the bound from the estimate, even under a large offset. */
function digitsFor({ bound, estimate }: StatisticBound): number {
  const shared = Math.log10(Math.abs(estimate / (bound - estimate)));
  return shared < Infinity ? Math.max(4, Math.min(15, Math.ceil(shared) + 3)) : 6;
}

function describeOverall(finding: StatisticBound, flags: BoundFlags): Block[] {
  const { bound, interval, estimate, stdError, bias } = finding;
  const show = (value: number): string => formatNumber(value, digitsFor(finding));
  const claim = interval
    ? `between ${show(interval.lower)} and ${show(interval.upper)}`
    : `${flags.side === "upper" ? "at most" : "at least"} ${show(bound)}`;
  const confidence = formatPercent(1 - flags.alpha, 10);
  const subject = `${flags.statistic} of ${flags.column}`;
  return [
    finding.guarantee === "none"
      ? `By this method the ${subject} is ${claim}, but no confidence can be claimed for that.`
      : `With ${confidence} confidence, the ${subject} is ${claim}.`,
    {
      fields: [
        ["Method", finding.method],
        ["Rows", finding.n],
        [`Sample ${flags.statistic}`, show(estimate)],
        ["Standard error", stdError && formatNumber(stdError, 3)],
        ["Bias", bias && formatNumber(bias, 2)],
      ],
    },
  ];
}

const codes = ({ warnings }: StatisticBound | GroupBound): string =>
  warnings.map(({ code }) => code).join(", ");

function describeComparison(comparison: readonly StatisticBound[], flags: BoundFlags): Block[] {
  return [
    { heading: "Methods compared" },
    {
      columns: ["method", ...endHeaders(flags), "guarantee", "warnings"],
      rows: comparison.map((each) => [each.method, ...endCells(each), each.guarantee, codes(each)]),
    },
    "Choose by the guarantee that you need: picking the tightest bound afterwards voids it.",
  ];
}

function describeGroups(groups: readonly GroupBound[], flags: BoundFlags): Block[] {
  const headers = endHeaders(flags);
  const figures = (each: GroupBound): Cell[] =>
    "bound" in each
      ? [each.estimate, ...endCells(each)]
      : [flags.statistic === "mean" ? each.mean : null, ...headers.map(() => null)];
  const shared = formatNumber(flags.alpha / groups.length, 3);
  return [
    { heading: `By ${flags.by}` },
    {
      columns: [String(flags.by), "rows", flags.statistic, ...headers, "warnings"],
      rows: groups.map((each) => [groupLabel(each), each.n, ...figures(each), codes(each)]),
    },
    `The confidence is for each group alone. For all of them at once, give --alpha ${shared}.`,
  ];
}

export function describe(
  { comparison, groups, ...overall }: ColumnBound,
  flags: BoundFlags,
): Block[] {
  return [
    ...describeOverall(overall, flags),
    ...(comparison ? describeComparison(comparison, flags) : []),
    ...(groups ? describeGroups(groups, flags) : []),
  ];
}

export function illustrate(
  { comparison, groups, ...overall }: ColumnBound,
  flags: BoundFlags,
  charts: typeof Charts,
  options: Charts.FigureOptions,
): ReportFigure[] {
  const label = `${flags.statistic} of ${flags.column}`;
  const { replicates = [], estimate } = overall;
  const row = (name: string, finding: StatisticBound): Charts.IntervalRow => ({
    label: name,
    estimate: finding.estimate,
    ...endsOf(finding, flags.side),
  });
  const rows =
    comparison?.map((each) => row(each.method, each)) ??
    groups?.flatMap((each) => ("bound" in each ? [row(groupLabel(each), each)] : []));

  const distribution = { label, replicates, estimate, ...endsOf(overall, flags.side) };
  const figures: ReportFigure[] = [
    {
      title: "Bootstrap distribution",
      caption: `How the ${label} varies between resamples of the rows.`,
      figure: charts.bootstrapChart(distribution, options),
    },
  ];
  if (rows) {
    figures.push({
      title: comparison ? "Methods compared" : `By ${flags.by}`,
      caption: "Each dot is an estimate, and its line reaches to the bound.",
      figure: charts.intervalChart({ rows, x: { label } }, options),
    });
  }
  return figures;
}
