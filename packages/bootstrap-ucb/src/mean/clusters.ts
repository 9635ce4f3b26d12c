import { mean } from "@proj/core";

/** The sum of the values in each cluster, given each cluster's rows. */
export function clusterTotals(
  values: ArrayLike<number>,
  clusters: readonly Int32Array[],
): Float64Array {
  return Float64Array.from(clusters, (rows) => rows.reduce((total, row) => total + values[row], 0));
}

/**
 * One value for each independent unit, whose mean is the ratio of the two totals and varies from
 * sample to sample as that ratio does (the delta method). So a bound on their mean bounds the ratio.
 */
export function ratioScores(numerators: Float64Array, denominators: Float64Array): Float64Array {
  const typical = mean(denominators);
  const ratio = mean(numerators) / typical;
  return numerators.map(
    (value, unit) => value / typical + ratio * (1 - denominators[unit] / typical),
  );
}
