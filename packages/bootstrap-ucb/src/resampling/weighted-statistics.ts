import { sequence } from "@proj/core";
import { type ColumnStatistic, readStatistic } from "./named-statistics.js";
import type { NamedStatistic } from "./types.js";

/** A built-in statistic under sampling weights. With equal weights it is the plain one. */
export function createWeightedStatistic(
  name: NamedStatistic,
  values: Float64Array,
  weights: Float64Array,
): ColumnStatistic {
  const statistic = readStatistic(name);
  const everyRow = sequence(values.length);

  function meanAt(rows: Int32Array): number {
    const origin = values[rows[0]];
    let total = 0;
    let mass = 0;
    for (const row of rows) {
      total += weights[row] * (values[row] - origin);
      mass += weights[row];
    }
    return origin + total / mass;
  }

  function varianceAt(rows: Int32Array): number {
    const centre = meanAt(rows);
    let squares = 0;
    let mass = 0;
    let squaredMass = 0;
    for (const row of rows) {
      squares += weights[row] * (values[row] - centre) ** 2;
      mass += weights[row];
      squaredMass += weights[row] ** 2;
    }
    return squares && squares / (mass - squaredMass / mass);
  }

  /** A row moves the statistic by its weight times its own effect. */
  const weighted = (effect: (value: number) => number): Float64Array =>
    values.map((value, row) => weights[row] * effect(value));
  const centre = meanAt(everyRow);
  if (statistic === "mean")
    return { at: meanAt, influence: () => weighted((value) => value - centre) };
  if (typeof statistic === "string") {
    const spread = varianceAt(everyRow);
    return {
      at: statistic === "variance" ? varianceAt : (rows) => Math.sqrt(varianceAt(rows)),
      influence: () => weighted((value) => (value - centre) ** 2 - spread),
    };
  }
  const at = weightedQuantile(values, weights, statistic.quantile);
  const quantile = at(everyRow);
  return {
    at,
    influence: () => weighted((value) => statistic.quantile - Number(value <= quantile)),
  };
}

/** Each value stands at the middle of its weight, and the quantile is interpolated between them. */
function weightedQuantile(
  values: Float64Array,
  weights: Float64Array,
  probability: number,
): (rows: Int32Array) => number {
  const ascending = sequence(values.length)
    .filter((row) => weights[row] > 0)
    .sort((a, b) => values[a] - values[b] || weights[a] - weights[b]);
  const tallies = new Int32Array(values.length);

  return (rows) => {
    tallies.fill(0);
    let mass = 0;
    for (const row of rows) {
      tallies[row]++;
      mass += weights[row];
    }
    const isDrawn = (row: number): boolean => tallies[row] > 0;
    const [first, last] = [ascending.find(isDrawn), ascending.findLast(isDrawn)];
    if (first === undefined || last === undefined) return Number.NaN;

    let remaining = probability * (mass - (weights[first] + weights[last]) / 2);
    let previous = first;
    tallies[first]--;
    for (const row of ascending) {
      for (let copy = 0; copy < tallies[row]; copy++) {
        const step = (weights[previous] + weights[row]) / 2;
        if (remaining < step)
          return values[previous] + (remaining / step) * (values[row] - values[previous]);
        remaining -= step;
        previous = row;
      }
    }
    return values[last];
  };
}
