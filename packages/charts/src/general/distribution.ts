import * as Plot from "@observablehq/plot";
import {
  type Axis,
  COLORS,
  draw,
  type Figure,
  type FigureOptions,
  type Marker,
  markerMargin,
  scale,
  tickSpacing,
  verticalMarkers,
} from "./frame.js";

/** The data of {@link distributionChart}. */
export interface DistributionChartData {
  /** A sample, or the points of a discrete distribution. */
  readonly values: ArrayLike<number>;
  /** The mass at each value. Default: equal. */
  readonly weights?: ArrayLike<number>;
  /** The axis of the values, which is always linear. */
  readonly x: Axis;
  /** Vertical lines, such as the mean and a bound. */
  readonly markers?: readonly Marker[];
  /** Colours the bars from this value up. */
  readonly tailFrom?: number;
}

interface Bin {
  readonly from: number;
  readonly to: number;
  readonly share: number;
}

function histogram({ values, weights }: DistributionChartData): Bin[] {
  let min = Infinity;
  let max = -Infinity;
  let total = 0;
  for (let i = 0; i < values.length; i++) {
    if (!Number.isFinite(values[i])) continue;
    min = Math.min(min, values[i]);
    max = Math.max(max, values[i]);
    total += weights?.[i] ?? 1;
  }
  if (!(total > 0)) return [];
  if (min === max) return [{ from: min - 0.5, to: min + 0.5, share: 1 }];

  const count = Math.min(60, Math.max(10, Math.ceil(Math.sqrt(values.length))));
  const step = (max - min) / count;
  const masses = new Float64Array(count);
  for (let i = 0; i < values.length; i++) {
    if (!Number.isFinite(values[i])) continue;
    masses[Math.min(count - 1, Math.floor((values[i] - min) / step))] += weights?.[i] ?? 1;
  }
  return Array.from(masses, (mass, bin) => ({
    from: min + bin * step,
    to: min + (bin + 1) * step,
    share: mass / total,
  }));
}

/** A histogram with labelled markers, such as a bootstrap distribution and its bound. */
export function distributionChart(
  data: DistributionChartData,
  options: FigureOptions = {},
): Figure {
  const { markers = [], tailFrom = Infinity } = data;
  const bins = histogram(data);
  const [min, max] = [bins[0]?.from ?? 0, bins.at(-1)?.to ?? 0];
  const fill = ({ from, to }: Bin): string => COLORS[(from + to) / 2 >= tailFrom ? 1 : 0];
  return draw(
    {
      marginTop: 18 + markerMargin(markers),
      x: { ...scale({ ...data.x, log: false }), grid: false, tickSpacing: tickSpacing(min, max) },
      y: scale({ label: "Share", percent: true }),
      marks: [
        Plot.rectY(bins, { x1: "from", x2: "to", y: "share", fill, insetLeft: 0.5 }),
        Plot.ruleY([0]),
        verticalMarkers(markers, (min + max) / 2),
      ],
    },
    options,
  );
}
