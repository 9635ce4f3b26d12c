import { type Random, requireBetween, requireInteger, requireOneOf, sequence } from "@proj/core";
import { measureShape } from "../diagnostics.js";
import { groupRows, requireSample } from "../sample.js";
import { drawIndices } from "./indices.js";
import type { Scheme } from "./types.js";

/** The cube of how much longer fixed blocks should be than geometric ones. */
const MOVING_BLOCK_FACTOR = 1.5;

/** Draws the units of one sample: its rows or, in the cluster scheme, its clusters. */
export interface Sampler {
  readonly kind: Scheme["kind"] | "independent";
  readonly units: number;
  /** Sets of units that are drawn apart from one another. */
  readonly strata: readonly Int32Array[];
  /** How many consecutive units depend on one another. */
  readonly runLength: number;
  /** Fills `out` with units. Unit i's place goes to a unit of its stratum. */
  draw(random: Random, out: Int32Array): void;
  /** The rows of these units; valid until the next call. */
  rowsOf(units: Int32Array): Int32Array;
}

/** The sampler of a scheme, for a sample of `rows` rows with these numeric columns. */
export function createSampler(
  scheme: Scheme | undefined,
  rows: number,
  columns: readonly Float64Array[],
): Sampler {
  if (scheme === undefined) return independentSampler(rows);
  requireOneOf("scheme.kind", scheme?.kind, [
    "stratified",
    "cluster",
    "moving-block",
    "stationary",
  ]);
  switch (scheme.kind) {
    case "stratified":
      return stratifiedSampler(rows, groupRows("strata", scheme.strata, rows));
    case "cluster":
      return clusterSampler(groupRows("clusters", scheme.clusters, rows));
    case "moving-block":
      return movingBlockSampler(
        rows,
        scheme.blockLength ?? chooseBlockLength(rows, columns, MOVING_BLOCK_FACTOR),
      );
    case "stationary":
      return stationarySampler(rows, scheme.blockLength ?? chooseBlockLength(rows, columns, 1));
  }
}

function independentSampler(units: number): Sampler {
  return {
    kind: "independent",
    units,
    strata: [sequence(units)],
    runLength: 1,
    draw: (random, out) => drawIndices(random, units, out),
    rowsOf: (drawn) => drawn,
  };
}

function stratifiedSampler(rows: number, strata: Int32Array[]): Sampler {
  const picks = strata.map((stratum) => new Int32Array(stratum.length));
  function draw(random: Random, out: Int32Array): void {
    for (let s = 0; s < strata.length; s++) {
      const stratum = strata[s];
      drawIndices(random, stratum.length, picks[s]);
      for (let k = 0; k < stratum.length; k++) out[stratum[k]] = stratum[picks[s][k]];
    }
  }
  return { ...independentSampler(rows), kind: "stratified", strata, draw };
}

function clusterSampler(clusters: Int32Array[]): Sampler {
  let buffer = new Int32Array(0);
  function rowsOf(units: Int32Array): Int32Array {
    let size = 0;
    for (let k = 0; k < units.length; k++) size += clusters[units[k]].length;
    if (size > buffer.length) buffer = new Int32Array(2 * size);
    for (let k = 0, filled = 0; k < units.length; k++) {
      const cluster = clusters[units[k]];
      for (let i = 0; i < cluster.length; i++) buffer[filled++] = cluster[i];
    }
    return buffer.subarray(0, size);
  }
  return { ...independentSampler(clusters.length), kind: "cluster", rowsOf };
}

/**
 * The block length that the moving-block scheme takes for a time series by default. It grows with
 * the lag-one autocorrelation, from the cube root of the series' length up to a quarter of it.
 *
 * @throws {@link InputError} for empty or non-finite values.
 */
export function suggestBlockLength(values: ArrayLike<number>): number {
  requireSample("values", values);
  return chooseBlockLength(values.length, [values], MOVING_BLOCK_FACTOR);
}

/** The length that best estimates the variance of the mean of a first-order autoregression. */
function chooseBlockLength(
  rows: number,
  columns: readonly ArrayLike<number>[],
  factor: number,
): number {
  const correlation = Math.max(0, ...columns.map((column) => measureShape(column).correlation));
  const memory = (2 * correlation) / (1 - correlation ** 2);
  const length = Math.cbrt(rows * Math.max(1, factor * memory ** 2));
  return Math.max(1, Math.round(Math.min(length, rows / 4)));
}

function movingBlockSampler(rows: number, blockLength: number): Sampler {
  requireInteger("blockLength", blockLength, 1, rows);
  const starts = new Int32Array(Math.ceil(rows / blockLength));
  function draw(random: Random, out: Int32Array): void {
    drawIndices(random, rows - blockLength + 1, starts);
    for (let block = 0, filled = 0; filled < rows; block++) {
      const end = Math.min(rows, filled + blockLength);
      for (let row = starts[block]; filled < end; row++) out[filled++] = row;
    }
  }
  return { ...independentSampler(rows), kind: "moving-block", runLength: blockLength, draw };
}

function stationarySampler(rows: number, blockLength: number): Sampler {
  requireBetween("blockLength", blockLength, 1, rows);
  const logContinue = Math.log1p(-1 / blockLength);
  function draw(random: Random, out: Int32Array): void {
    for (let filled = 0; filled < rows; ) {
      const length = 1 + Math.floor(Math.log(random.uniform()) / logContinue);
      const end = Math.min(rows, filled + length);
      for (let row = random.integer(rows); filled < end; row++) {
        out[filled++] = row < rows ? row : row - rows;
      }
    }
  }
  const runLength = Math.round(blockLength);
  return { ...independentSampler(rows), kind: "stationary", runLength, draw };
}
