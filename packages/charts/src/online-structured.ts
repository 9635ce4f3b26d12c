import type { Figure, FigureOptions } from "./general/frame.js";
import { lineChart } from "./general/lines.js";

const ROUND_AXIS = { label: "Examples seen" };

/** One point of {@link rollingErrorChart}. */
export interface RollingErrorPoint {
  /** The labelled examples so far. */
  readonly rounds: number;
  /** The learner's error over the latest window. */
  readonly rollingErrorRate: number;
  /** The error of repeating the last label, over the same window. */
  readonly rollingNoChangeErrorRate: number;
}

/** A learner's rolling error beside the no-change baseline's, from a validation's history. */
export function rollingErrorChart(
  history: readonly RollingErrorPoint[],
  options?: FigureOptions,
): Figure {
  const x = history.map(({ rounds }) => rounds);
  const series = [
    { name: "Learner", x, y: history.map((rates) => rates.rollingErrorRate) },
    {
      name: "No change",
      x,
      y: history.map((rates) => rates.rollingNoChangeErrorRate),
      dashed: true,
    },
  ];
  const highest = Math.max(...series.flatMap(({ y }) => y), Number.EPSILON);
  const y = { label: "Rolling error", percent: highest <= 1, domain: [0, highest] as const };
  return lineChart({ series, x: ROUND_AXIS, y }, options);
}

/** The data of {@link stepRulesChart}: one panel of the flips study. */
export interface StepRulesChartData {
  /** The rounds at which the curves are read. */
  readonly checkpoints: readonly number[];
  /** Each rule's mean cumulative loss, and its standard deviation. */
  readonly curves: readonly {
    /** The rule's name. */
    readonly rule: string;
    /** The line. */
    readonly mean: readonly number[];
    /** Half the width of the band. */
    readonly deviation: readonly number[];
  }[];
}

/** Cumulative expected mistakes under each step rule. */
export function stepRulesChart(data: StepRulesChartData, options?: FigureOptions): Figure {
  const series = data.curves.map(({ rule, mean, deviation }) => ({
    name: rule,
    x: data.checkpoints,
    y: mean,
    lower: mean.map((value, k) => value - deviation[k]),
    upper: mean.map((value, k) => value + deviation[k]),
  }));
  return lineChart({ series, x: ROUND_AXIS, y: { label: "Expected mistakes" } }, options);
}

/** One point of {@link boundTermsChart}. */
export interface BoundTermsPoint {
  /** The rounds so far. */
  readonly rounds: number;
  /** The learner's expected loss over them. */
  readonly expectedLoss: number;
  /** The comparators' surrogate loss. */
  readonly comparatorLoss: number;
  /** The summed distances between successive comparators. */
  readonly pathLength: number;
}

/** A learner's expected loss beside the two terms of its bound, from successive reports. */
export function boundTermsChart(
  reports: readonly BoundTermsPoint[],
  options?: FigureOptions,
): Figure {
  const x = reports.map(({ rounds }) => rounds);
  const series = [
    { name: "Learner's expected loss", x, y: reports.map((report) => report.expectedLoss) },
    {
      name: "Comparator's surrogate loss",
      x,
      y: reports.map((report) => report.comparatorLoss),
      dashed: true,
    },
    {
      name: "Comparator's path length",
      x,
      y: reports.map((report) => report.pathLength),
      dashed: true,
    },
  ];
  return lineChart({ series, x: ROUND_AXIS, y: { label: "Total" } }, options);
}
