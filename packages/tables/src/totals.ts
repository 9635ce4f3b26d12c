// A spreadsheet's row of totals would pass for one more, very large, observation.
import { extent } from "@proj/core";

/** A total may have been rounded apart from its addends, by this share of it. */
const ROUNDING = 1e-3;
/** Beyond the last total there may be this many rows, such as a grand total and an average. */
const MAX_ROWS_AFTER = 3;
/** The addends and the digits of their totals must come to this many, or chance may explain them. */
const MIN_EVIDENCE = 6;

const digitsOf = (value: number): number =>
  String(Number(value.toPrecision(12)))
    .replace(/\D/g, "")
    .replace(/^0+/, "").length;

/**
 * Walks from one row to an end of the column, and finds the first total if each run of values on
 * the way ends in its sum.
 *
 * @param inRuns Whether to take every sum for a subtotal, or only one near the end for the total.
 */
function findFirstOfTotals(
  values: Float64Array,
  start: number,
  step: 1 | -1,
  inRuns: boolean,
  limit: number,
): number | undefined {
  let first: number | undefined;
  let [sum, addends, largest, evidence] = [0, 0, 0, 0];
  for (let row = start; row >= 0 && row < values.length && Math.abs(sum) <= limit; row += step) {
    const value = values[row];
    if (!value) continue;
    const size = Math.abs(value);
    const isNearEnd = (step > 0 ? values.length - 1 - row : row) <= MAX_ROWS_AFTER;
    if (
      (inRuns || isNearEnd) &&
      addends > 1 &&
      size > largest &&
      Math.abs(sum - value) <= ROUNDING * size
    ) {
      first ??= row;
      evidence += addends + digitsOf(value);
      if (isNearEnd && evidence >= MIN_EVIDENCE) return first;
      [sum, addends, largest] = [0, 0, 0];
    } else {
      sum += value;
      addends++;
      largest = Math.max(largest, size);
    }
  }
  return undefined;
}

/**
 * A row of totals, by its numbers alone: the column is made of runs of values that each end, or each
 * start, with their sum. One row at the other end, which may be a grand total, is let by.
 */
export function findTotal(values: Float64Array): number | undefined {
  const [min, max] = extent(values);
  // Values of one sign soon add up to more than any total, which ends the walk.
  const limit = min >= 0 || max <= 0 ? (1 + ROUNDING) * Math.max(max, -min) : Infinity;
  const last = values.length - 1;
  const walks = [
    [0, 1],
    [last, -1],
    [1, 1],
    [last - 1, -1],
  ] as const;
  for (const [start, step] of walks) {
    const found =
      findFirstOfTotals(values, start, step, false, limit) ??
      findFirstOfTotals(values, start, step, true, limit);
    if (found !== undefined) return found;
  }
  return undefined;
}
