import { quantileOfSorted } from "@proj/core";
import { barChart } from "./general/bars.js";
import { boxChart } from "./general/boxes.js";
import { distributionChart } from "./general/distribution.js";
import type { Figure, FigureOptions } from "./general/frame.js";
import { type LineSeries, lineChart } from "./general/lines.js";

/** What a two-stage decision optimised, as far as the figures need it. */
export interface ChartedCriterion {
  /** The risk, such as `"apub"`. */
  readonly risk?: unknown;
  /** Its tail mass. */
  readonly alpha?: number;
  /** Its Wasserstein radius. */
  readonly radius?: number;
}

/** A decision's worth on some observations, as `evaluateDecision` returns it. */
export interface ChartedAssessment {
  /** The objective in each observation. */
  readonly values: Float64Array;
  /** Their mean, where they could be served. */
  readonly feasibleMean?: number;
}

/** One result of `decideEach`. */
export interface FrontierPoint {
  /** What was optimised. */
  readonly criterion: ChartedCriterion;
  /** Absent where no decision was found. */
  readonly objective?: number;
}

/** How one radius did in cross-validation. */
export interface ChartedRadius {
  /** The radius. */
  readonly radius: number;
  /** The mean objective on the held-out observations that could be served. */
  readonly feasibleMean?: number;
}

/** How one criterion did on the samples of one size, as the two-stage studies report it. */
export interface CriterionTrial {
  /** The criterion's name. */
  readonly label: string;
  /** What was optimised. */
  readonly criterion: ChartedCriterion;
  /** The observations in each sample. */
  readonly size: number;
  /** The true cost of each sample's decision. */
  readonly costs: readonly number[];
  /** Their mean. */
  readonly mean: number;
  /** How often the objective was at least the true one. */
  readonly coverage: number;
}

/** The result of a two-stage study. */
export interface CriteriaChartData {
  /** One for each size and criterion. */
  readonly outcomes: readonly CriterionTrial[];
  /** The lowest true cost of any decision. */
  readonly bestCost: number;
}

/** The knob that makes a criterion cautious: APUB's confidence, or the Wasserstein radius. */
export type Caution = "confidence" | "radius";

const MAX_BARS = 30;

const CAUTION_AXES = {
  confidence: { label: "Nominal confidence of APUB, 1 − alpha (0 is SAA)", percent: true },
  radius: { label: "Wasserstein radius", log: true },
};

function cautionOf(
  { risk, alpha = 1, radius }: ChartedCriterion,
  caution: Caution,
): number | undefined {
  if (caution === "radius") return radius;
  return risk === "wasserstein" ? undefined : 1 - alpha;
}

/** One series for each sample size, along the knob. */
function seriesBySize(
  { outcomes }: CriteriaChartData,
  caution: Caution,
  heights: (trials: CriterionTrial[]) => Omit<LineSeries, "name">,
): LineSeries[] {
  const position = ({ criterion }: CriterionTrial): number =>
    cautionOf(criterion, caution) ?? Number.NaN;
  return [...new Set(outcomes.map(({ size }) => size))].map((size) => {
    const trials = outcomes
      .filter((trial) => trial.size === size && !Number.isNaN(position(trial)))
      .sort((a, b) => position(a) - position(b));
    return { name: `N = ${size}`, x: trials.map(position), ...heights(trials) };
  });
}

/** The true costs of each criterion's decisions, by sample size. */
export function trueCostChart(data: CriteriaChartData, options?: FigureOptions): Figure {
  const rows = data.outcomes.map(({ label, size, costs }) => ({
    label: `N = ${size}`,
    series: label,
    values: costs,
  }));
  const markers = [{ value: data.bestCost, label: "best found" }];
  return boxChart({ rows, x: { label: "True cost" }, markers }, options);
}

/** The mean true cost against caution, with a band from the 10th to the 90th percentile. */
export function cautionCostChart(
  data: CriteriaChartData,
  caution: Caution,
  options?: FigureOptions,
): Figure {
  const percentile = (trials: readonly CriterionTrial[], level: number): number[] =>
    trials.map(({ costs }) => quantileOfSorted(Float64Array.from(costs).sort(), level));
  const series = seriesBySize(data, caution, (trials) => ({
    y: trials.map(({ mean }) => mean),
    lower: percentile(trials, 0.1),
    upper: percentile(trials, 0.9),
  }));
  const axes = { x: CAUTION_AXES[caution], y: { label: "True cost" } };
  return lineChart({ series, ...axes }, options);
}

/** How often the objective held as a bound, against caution. */
export function cautionCoverageChart(
  data: CriteriaChartData,
  caution: Caution,
  options?: FigureOptions,
): Figure {
  const series = seriesBySize(data, caution, (trials) => ({
    y: trials.map(({ coverage }) => coverage),
  }));
  if (caution === "confidence")
    series.push({ name: "Nominal", x: [0, 1], y: [0, 1], dashed: true });
  const y = { label: "Coverage", percent: true, domain: [0, 1] } as const;
  return lineChart({ series, x: CAUTION_AXES[caution], y }, options);
}

/** The largest values of a decision. */
export function decisionChart(
  decision: ReadonlyMap<string, number>,
  options?: FigureOptions,
): Figure {
  const rows = Array.from(decision, ([label, value]) => ({ label, value }))
    .sort((a, b) => Math.abs(b.value) - Math.abs(a.value))
    .filter(({ value }, rank) => rank === 0 || (value !== 0 && rank < MAX_BARS));
  return barChart({ rows, x: { label: "Value" } }, options);
}

/** What {@link assessmentChart} draws beside a decision's values. */
export interface Claims {
  /** The in-sample objective of its solve. */
  readonly objective?: number;
  /** The bound of its promise. */
  readonly promised?: number;
  /** The probability of each observation. Default: equal ones. */
  readonly weights?: ArrayLike<number>;
}

/** A decision's objective on each observation, with their mean and what its solve claimed. */
export function assessmentChart(
  { values, feasibleMean }: ChartedAssessment,
  { objective, promised, weights }: Claims,
  options?: FigureOptions,
): Figure {
  const markers = [
    { value: objective ?? Number.NaN, label: "objective" },
    { value: promised ?? Number.NaN, label: "promise" },
    { value: feasibleMean ?? Number.NaN, label: "mean" },
  ].filter(({ value }) => Number.isFinite(value));
  return distributionChart({ values, weights, markers, x: { label: "Objective" } }, options);
}

/** The objective at each tail mass of a frontier. */
export function frontierChart(points: readonly FrontierPoint[], options?: FigureOptions): Figure {
  const sorted = points.toSorted((a, b) => (a.criterion.alpha ?? 1) - (b.criterion.alpha ?? 1));
  const x = sorted.map(({ criterion }) => criterion.alpha ?? 1);
  const y = sorted.map(({ objective = Number.NaN }) => objective);
  const axes = { x: { label: "alpha", log: true }, y: { label: "Objective (in-sample)" } };
  return lineChart({ series: [{ name: "Objective", x, y }], ...axes }, options);
}

/** The held-out mean of each Wasserstein radius that cross-validation tried. */
export function radiusChart(scores: readonly ChartedRadius[], options?: FigureOptions): Figure {
  const x = scores.map(({ radius }) => radius);
  const y = scores.map(({ feasibleMean = Number.NaN }) => feasibleMean);
  const axes = { x: { label: "Wasserstein radius" }, y: { label: "Held-out mean" } };
  return lineChart({ series: [{ name: "Held-out mean", x, y }], ...axes }, options);
}
