import * as Plot from "@observablehq/plot";
import { extent } from "@proj/core";
import {
  type Axis,
  CHARACTER_WIDTH,
  colorBy,
  colorScale,
  DEFAULT_WIDTH,
  draw,
  type Figure,
  type FigureOptions,
  type Marker,
  markerMargin,
  scale,
  tickSpacing,
  verticalMarkers,
} from "./frame.js";

/** A row of a figure that lists things down its left side. */
export interface LabelledRow {
  /** What the row is about. Rows with the same label are drawn together, one for each series. */
  readonly label: string;
  /** What is being compared, such as a method. Each gets a colour. */
  readonly series?: string;
}

/** The data of a figure that lists things down its left side. */
export interface RowChartData<Row extends LabelledRow> {
  /** From top to bottom. */
  readonly rows: readonly Row[];
  /** The axis of the values. */
  readonly x: Axis;
  /** Vertical lines, such as zero or a target. */
  readonly markers?: readonly Marker[];
}

const ROW_HEIGHT = 26;

const seriesOf = ({ series = "" }: LabelledRow): string => series;

/** The channels that put a mark in its row. */
export const ROW_POSITION = { fy: "label", y: seriesOf };

/** The channel that colours a mark by its series. */
export const ROW_COLOR = colorBy(seriesOf);

/** Draws `marks`, which span the finite `values`, with one band for each label. */
export function drawRows(
  { rows, x, markers = [] }: RowChartData<LabelledRow>,
  { marks, values }: { marks: Plot.Markish[]; values: readonly number[] },
  options: FigureOptions,
): Figure {
  const labels = [...new Set(rows.map(({ label }) => label))];
  const series = [...new Set(rows.map(seriesOf))];
  const labelWidth =
    CHARACTER_WIDTH * labels.reduce((most, { length }) => Math.max(most, length), 0);
  const marginLeft = Math.min(0.42 * (options.width ?? DEFAULT_WIDTH), 16 + labelWidth);
  const labelLines = Math.min(4, Math.ceil(labelWidth / (marginLeft - 15)));
  const band = ROW_HEIGHT * Math.max(1, labelLines / 2 + 0.3, series.length / 2 + 0.4);
  const marginTop = markerMargin(markers);
  const [min, max] = extent(values);
  return draw(
    {
      marginLeft,
      marginTop,
      height: marginTop + 44 + band * Math.max(1, labels.length),
      x: { ...scale(x), tickSpacing: tickSpacing(min, max) },
      fy: { domain: labels, label: null, padding: 0 },
      y: { type: "band", domain: series, axis: null, paddingInner: 0.1, paddingOuter: 0.45 },
      color: colorScale(series),
      marks: [
        Plot.axisFy({ anchor: "left", lineWidth: marginLeft / 12.5, label: null }),
        marks,
        verticalMarkers(markers, (min + max) / 2),
      ],
    },
    options,
  );
}
