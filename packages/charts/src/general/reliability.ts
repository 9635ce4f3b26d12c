import * as Plot from "@observablehq/plot";
import {
  colorBy,
  colorScale,
  draw,
  type Figure,
  type FigureOptions,
  requireFigureOptions,
  scale,
} from "./frame.js";

/** Rows with similar predictions. */
export interface ReliabilityPoint {
  /** Their mean predicted probability. */
  readonly predicted: number;
  /** The share of them in which the event happened. */
  readonly observed: number;
  /** How many they are, which sets the area of the dot. */
  readonly count?: number;
}

/** The curve of one group or one model. */
export interface ReliabilitySeries {
  /** Its name in the legend. */
  readonly name: string;
  /** In ascending order of prediction. */
  readonly points: readonly ReliabilityPoint[];
}

/** The data of {@link reliabilityChart}. */
export interface ReliabilityChartData {
  /** The curves. More than about six are hard to tell apart. */
  readonly series: readonly ReliabilitySeries[];
}

/** Observed against predicted rates. Calibrated predictions lie on the diagonal. */
export function reliabilityChart(
  { series }: ReliabilityChartData,
  options: FigureOptions = {},
): Figure {
  const points = series.flatMap(({ name, points }) =>
    points.map(({ predicted, observed, count = 1 }) => ({ name, predicted, observed, count })),
  );
  requireFigureOptions(options);
  const width = Math.min(options.width ?? Infinity, 480);
  const position = { x: "predicted", y: "observed" };
  return draw(
    {
      height: width - 8,
      x: scale({ label: "Predicted", percent: true, domain: [0, 1] }),
      y: scale({ label: "Observed", percent: true, domain: [0, 1] }),
      r: { range: [1.5, 5] },
      color: colorScale(series.map(({ name }) => name)),
      marks: [
        Plot.line([0, 1], { x: [0, 1], y: [0, 1], strokeDasharray: "4 3", strokeOpacity: 0.5 }),
        Plot.line(points, { ...position, stroke: colorBy("name") }),
        Plot.dot(points, { ...position, fill: colorBy("name"), r: "count" }),
      ],
    },
    { ...options, width },
  );
}
