// These run inside other packages' loops, so they leave argument checks to their callers.

/** The sum, with Neumaier's compensation for rounding. */
export function sum(values: ArrayLike<number>): number {
  let total = 0;
  let lost = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    const next = total + value;
    lost += Math.abs(total) >= Math.abs(value) ? total - next + value : value - next + total;
    total = next;
  }
  return Number.isFinite(total) ? total + lost : total;
}

/** The mean of a non-empty sample. Summing offsets from the first value keeps it accurate. */
export function mean(values: ArrayLike<number>): number {
  const origin = values[0];
  let offsets = 0;
  for (let i = 1; i < values.length; i++) offsets += values[i] - origin;
  return origin + offsets / values.length;
}

/** The sample variance, with divisor n − 1; zero for a single value. */
export function variance(values: ArrayLike<number>): number {
  if (values.length < 2) return 0;
  const centre = mean(values);
  let squares = 0;
  for (let i = 0; i < values.length; i++) squares += (values[i] - centre) ** 2;
  return squares / (values.length - 1);
}

/** The square root of {@link variance}. */
export function standardDeviation(values: ArrayLike<number>): number {
  return Math.sqrt(variance(values));
}

/** The nearest number to `value` from `low` to `high`. */
export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** The smallest and the largest value. */
export function extent(values: ArrayLike<number>): [min: number, max: number] {
  let min = Infinity;
  let max = -Infinity;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < min) min = values[i];
    if (values[i] > max) max = values[i];
  }
  return [min, max];
}

/** A quantile of ascending values by linear interpolation, as in R and NumPy by default. */
export function quantileOfSorted(sorted: ArrayLike<number>, probability: number): number {
  const position = probability * (sorted.length - 1);
  const below = Math.floor(position);
  if (below === position) return sorted[below];
  return sorted[below] + (position - below) * (sorted[below + 1] - sorted[below]);
}

/** The middle value, or the mean of the two in the middle. */
export function median(values: ArrayLike<number>): number {
  return quantileOfSorted(Float64Array.from(values).sort(), 0.5);
}

/** For each value, the sum of the values up to and including it. */
export function runningTotals(values: ArrayLike<number>): Float64Array {
  const totals = Float64Array.from(values);
  for (let i = 1; i < totals.length; i++) totals[i] += totals[i - 1];
  return totals;
}
