import {
  firstAtLeast,
  mean,
  quantileOfSorted,
  type Random,
  requireBetween,
  requireOneOf,
} from "@proj/core";
import { meanAt } from "./indices.js";
import { createMeanSampler, MIN_SIZE_FOR_CHUNKS } from "./mean-sampler.js";
import type { NamedStatistic } from "./types.js";

/** A built-in statistic of one column, with the shortcuts that its form allows. */
export interface ColumnStatistic {
  at(rows: Int32Array): number;
  /** How much each row raises the statistic, up to a common shift and a positive factor. */
  influence(): Float64Array;
  /** The standard error at independent rows. */
  standardErrorAt?(rows: Int32Array): number;
  /** The statistic of a resample of independent rows, without listing the rows. */
  drawReplicate?(random: Random): number;
}

/** Checks a built-in statistic, and spells the median as the quantile that it is. */
export function readStatistic(name: NamedStatistic): Exclude<NamedStatistic, "median"> {
  if (typeof name === "object" && name !== null) requireBetween("quantile", name.quantile, 0, 1);
  else requireOneOf("statistic", name, ["mean", "median", "variance", "standard-deviation"]);
  return name === "median" ? { quantile: 0.5 } : name;
}

export function createColumnStatistic(name: NamedStatistic, values: Float64Array): ColumnStatistic {
  const statistic = readStatistic(name);
  if (typeof statistic === "object") return quantileStatistic(values, statistic.quantile);
  switch (statistic) {
    case "mean":
      return {
        at: (rows) => meanAt(values, rows),
        influence: () => values,
        standardErrorAt: (rows) => Math.sqrt(varianceAt(values, rows) / rows.length),
        drawReplicate: values.length >= MIN_SIZE_FOR_CHUNKS ? createMeanSampler(values) : undefined,
      };
    case "variance":
      return { at: (rows) => varianceAt(values, rows), influence: () => squaredDeviations(values) };
    case "standard-deviation":
      return {
        at: (rows) => Math.sqrt(varianceAt(values, rows)),
        influence: () => squaredDeviations(values),
      };
  }
}

function varianceAt(values: Float64Array, rows: Int32Array): number {
  const centre = meanAt(values, rows);
  let squares = 0;
  for (let k = 0; k < rows.length; k++) squares += (values[rows[k]] - centre) ** 2;
  return squares / Math.max(1, rows.length - 1);
}

function squaredDeviations(values: Float64Array): Float64Array {
  const centre = mean(values);
  return values.map((value) => (value - centre) ** 2);
}

function quantileStatistic(values: Float64Array, probability: number): ColumnStatistic {
  const n = values.length;
  const sorted = values.toSorted();
  const ranks = new Int32Array(n);
  for (let row = 0; row < n; row++) ranks[row] = firstAtLeast(sorted, values[row]);
  const tallies = new Int32Array(n);

  function interpolate(lowRank: number, highRank: number, fraction: number): number {
    return sorted[lowRank] + fraction * (sorted[highRank] - sorted[lowRank]);
  }

  /** Tallying ranks replaces the sort. */
  function at(rows: Int32Array): number {
    tallies.fill(0);
    for (let k = 0; k < rows.length; k++) tallies[ranks[rows[k]]]++;
    const position = probability * (rows.length - 1);
    let rank = 0;
    let seen = tallies[0];
    while (seen <= Math.floor(position)) seen += tallies[++rank];
    const lowRank = rank;
    while (seen <= Math.ceil(position)) seen += tallies[++rank];
    return interpolate(lowRank, rank, position % 1);
  }

  /** The gaps between sorted uniform draws are exponential ones, divided by their total. */
  function drawReplicate(random: Random): number {
    const position = probability * (n - 1);
    const below = Math.floor(position);
    const before = random.gamma(below + 1);
    const gap = -Math.log(random.uniform());
    const total = before + gap + (below < n - 1 ? random.gamma(n - 1 - below) : 0);
    const rankAt = (sum: number): number => Math.min(n - 1, Math.floor((n * sum) / total));
    return interpolate(rankAt(before), rankAt(before + gap), position - below);
  }

  function influence(): Float64Array {
    const quantile = quantileOfSorted(sorted, probability);
    return values.map((value) => Math.sign(value - quantile));
  }
  return { at, drawReplicate, influence };
}
