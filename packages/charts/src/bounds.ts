import { distributionChart } from "./general/distribution.js";
import type { Figure, FigureOptions } from "./general/frame.js";
import { lineChart } from "./general/lines.js";

/** The data of {@link bootstrapChart}. */
export interface BootstrapChartData {
  /** What was estimated, such as "Mean of cost". */
  readonly label: string;
  /** The statistic on each resample. */
  readonly replicates: ArrayLike<number>;
  /** The statistic on the data. */
  readonly estimate: number;
  /** The lower bound, unless it is absent or infinite. */
  readonly lower?: number;
  /** The upper bound, unless it is absent or infinite. */
  readonly upper?: number;
}

/** A bootstrap distribution, with the estimate and its bounds marked. */
export function bootstrapChart(data: BootstrapChartData, options: FigureOptions = {}): Figure {
  const { label, replicates, estimate, lower = -Infinity, upper = Infinity } = data;
  const markers = [
    { value: lower, label: "lower bound" },
    { value: estimate, label: "estimate" },
    { value: upper, label: "upper bound" },
  ].filter(({ value }) => Number.isFinite(value));
  return distributionChart({ values: replicates, x: { label }, markers }, options);
}

/** The data of {@link coverageChart}. */
export interface CoverageChartData {
  /** The chance of a miss that the bounds were asked for. */
  readonly alpha: number;
  /** Ascending sample sizes. */
  readonly sizes: readonly number[];
  /** What the sizes count. Default: "Sample size". */
  readonly axis?: string;
  /** Each method's coverage at each size. */
  readonly methods: readonly {
    /** Its name. */
    readonly method: string;
    /** One share for each size. */
    readonly coverage: readonly number[];
  }[];
}

/** How often each method's bound holds, against the size of the sample or of the problem. */
export function coverageChart(
  { alpha, sizes, methods, axis = "Sample size" }: CoverageChartData,
  options: FigureOptions = {},
): Figure {
  return lineChart(
    {
      series: methods.map(({ method, coverage }) => ({ name: method, x: sizes, y: coverage })),
      x: { label: axis, log: true },
      y: { label: "Coverage", percent: true },
      markers: [{ value: 1 - alpha, label: "asked for" }],
    },
    options,
  );
}
