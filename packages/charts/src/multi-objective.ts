import type { Estimate } from "@proj/core";
import { barChart } from "./general/bars.js";
import type { Axis, Figure, FigureOptions } from "./general/frame.js";
import { intervalChart } from "./general/intervals.js";
import { reliabilityChart } from "./general/reliability.js";

/** The rows of a group whose scores lie close together. */
export interface ScoreBin {
  /** How many rows there are. */
  readonly rows: number;
  /** Their mean score. */
  readonly expected: number;
  /** Their share of positive labels. */
  readonly observed: Estimate;
}

/** One group of an audit of calibration. */
export interface AuditedGroup {
  /** The group's label. */
  readonly name: string;
  /** The chance of so large an error by luck. Groups with the least are shown. */
  readonly pValue: number;
  /** The error in standard deviations, which breaks ties. */
  readonly z: number;
  /** Observed over expected events. */
  readonly observedOverExpected: Estimate;
  /** The points of its reliability curve. */
  readonly reliability: readonly ScoreBin[];
}

/** The data of {@link auditRatioChart} and {@link auditReliabilityChart}. */
export interface AuditedGroups {
  /** Everyone first, then the other groups. */
  readonly groups: readonly AuditedGroup[];
}

/** A model and its pooled rival in one group. */
export interface RivalGroup<Metric extends string> {
  /** The group's label. */
  readonly name: string;
  /** The minimax or fair model's measures. One that is absent is not drawn. */
  readonly model: Readonly<Partial<Record<Metric, Estimate>>>;
  /** The pooled or unconstrained model's measures. */
  readonly pooled: Readonly<Partial<Record<Metric, Estimate>>>;
}

/** The data of {@link groupLossChart} and {@link groupRateChart}. */
export interface RivalGroups<Metric extends string> {
  /** Everyone first, then the other groups. */
  readonly groups: readonly RivalGroup<Metric>[];
}

/** A rate that {@link groupRateChart} can show. */
export type GroupRate = "errorRate" | "selectionRate" | "truePositiveRate" | "falsePositiveRate";

/** One allocation in {@link contributionChart}. */
export interface Contributions {
  /** The agents, in the order in which to draw them. */
  readonly agents: readonly {
    /** The agent's name. */
    readonly name: string;
    /** What it gives. */
    readonly contribution: number;
  }[];
}

const MAX_ROWS = 25;
const MAX_CURVES = 3;

/** Everyone, then the groups with the strongest evidence of miscalibration. */
function mostSuspect(
  { groups: [everyone, ...others] }: AuditedGroups,
  count: number,
): AuditedGroup[] {
  others.sort((a, b) => a.pValue - b.pValue || b.z - a.z);
  return [everyone, ...others.slice(0, count)];
}

/** Observed over expected events, with intervals, for an audit's most suspect groups. */
export function auditRatioChart(audit: AuditedGroups, options?: FigureOptions): Figure {
  const rows = mostSuspect(audit, MAX_ROWS).map(({ name, observedOverExpected }) => ({
    label: name,
    estimate: observedOverExpected.estimate,
    ...observedOverExpected.interval,
  }));
  const markers = [{ value: 1, label: "calibrated" }];
  return intervalChart({ rows, x: { label: "Observed over expected" }, markers }, options);
}

/** The reliability curves of everyone and of an audit's most suspect groups. */
export function auditReliabilityChart(audit: AuditedGroups, options?: FigureOptions): Figure {
  const series = mostSuspect(audit, MAX_CURVES).map(({ name, reliability }) => ({
    name,
    points: reliability.map(({ expected, observed, rows }) => ({
      predicted: expected,
      observed: observed.estimate,
      count: rows,
    })),
  }));
  return reliabilityChart({ series }, options);
}

/** A model beside its rival, group by group. */
function rivalChart<Metric extends string>(
  groups: readonly RivalGroup<Metric>[],
  metric: Metric,
  { series, x }: { series: readonly [model: string, pooled: string]; x: Axis },
  options?: FigureOptions,
): Figure {
  const rows = groups.flatMap(({ name, model, pooled }) =>
    [model, pooled].flatMap((metrics, side) => {
      const measured = metrics[metric];
      if (!measured) return [];
      return {
        label: name,
        series: series[side],
        estimate: measured.estimate,
        ...measured.interval,
      };
    }),
  );
  return intervalChart({ rows, x }, options);
}

/** The log loss of the minimax and the pooled model, in the groups where either does worst. */
export function groupLossChart(
  { groups }: RivalGroups<"logLoss">,
  options?: FigureOptions,
): Figure {
  const worse = ({ model, pooled }: RivalGroup<"logLoss">): number =>
    Math.max(model.logLoss?.estimate ?? 0, pooled.logLoss?.estimate ?? 0);
  const worst = groups.toSorted((a, b) => worse(b) - worse(a)).slice(0, MAX_ROWS);
  const labels = { series: ["Minimax", "Pooled"], x: { label: "Log loss" } } as const;
  return rivalChart(worst, "logLoss", labels, options);
}

const RATE_LABELS: Record<GroupRate, string> = {
  errorRate: "Error rate",
  selectionRate: "Selection rate",
  truePositiveRate: "True positive rate",
  falsePositiveRate: "False positive rate",
};

/** One rate of the fair and the unconstrained classifier, in the first groups. */
export function groupRateChart(
  { groups }: RivalGroups<GroupRate>,
  rate: GroupRate,
  options?: FigureOptions,
): Figure {
  const x = { label: RATE_LABELS[rate], percent: true };
  const labels = { series: ["Fair", "Unconstrained"], x } as const;
  return rivalChart(groups.slice(0, MAX_ROWS), rate, labels, options);
}

/** What the first agents give under each named allocation. */
export function contributionChart(
  allocations: ReadonlyMap<string, Contributions>,
  options?: FigureOptions,
): Figure {
  const rows = [...allocations].flatMap(([series, { agents }]) =>
    agents
      .slice(0, MAX_ROWS)
      .map(({ name, contribution }) => ({ label: name, series, value: contribution })),
  );
  return barChart({ rows, x: { label: "Contribution" } }, options);
}
