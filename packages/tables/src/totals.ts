// A spreadsheet's row of totals would pass for one more, very large, observation.
import { extent } from "@proj/core";

/** A total may have been rounded apart from its addends, by this share of it. */
const ROUNDING = 1e-3;
/** Beyond the last total there may be this many rows, such as a grand total and an average. */
const MAX_ROWS_AFTER = 3;
/** The addends and the digits of their totals must come to this many, or chance may explain them. */
const MIN_EVIDENCE = 6;

function significantDigits(value: number): number {
  return Number(Math.abs(value).toPrecision(12))
    .toExponential()
    .replace(/\.|e.*/g, "").length;
}

/**
 * Walks from one row to an end of the column, and finds the first total if each run of values on
 * the way ends in its sum.
 *
 * @param inRuns Whether to take every sum for a subtotal, or only one near the end for the total.
 * @param limit Ends the walk once a run's sum, or else a single addend, is larger.
 */
function findFirstOfTotals(
  values: Float64Array,
  start: number,
  step: 1 | -1,
  inRuns: boolean,
  limit: number,
): number | undefined {
  const totals = new Map<number, number>();
  let evidence = 0;
  let sum = 0;
  let addends = 0;
  let largest = 0;
  for (let row = start; row >= 0 && row < values.length; row += step) {
    const value = values[row];
    if (!value) continue;
    const size = Math.abs(value);
    const isNearEnd = (step > 0 ? values.length - 1 - row : row) <= MAX_ROWS_AFTER;
    const isSum = addends > 1 && size > largest && Math.abs(sum - value) <= ROUNDING * size;
    if (isSum && (inRuns || isNearEnd)) {
      // A pattern that repeats, such as 1, 2, 3, 1, 2, 3, is evidence only once.
      if (!totals.has(value)) {
        totals.set(value, row);
        evidence += addends + significantDigits(value);
      }
      if (isNearEnd && evidence >= MIN_EVIDENCE) return [...totals.values()][0];
      sum = addends = largest = 0;
    } else {
      sum += value;
      addends++;
      largest = Math.max(largest, size);
      if ((inRuns ? Math.abs(sum) : largest) > limit) break;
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
  const ends = [...values.subarray(0, MAX_ROWS_AFTER + 1), ...values.subarray(-MAX_ROWS_AFTER - 1)];
  const largestAtEnds = Math.max(...ends.map((value) => Math.abs(value) || 0));
  // With gains and losses, a running sum may overshoot its subtotal.
  const largestRun = 2 * Math.max(max, -min);
  const last = values.length - 1;
  const walks = [
    [0, 1],
    [last, -1],
    [1, 1],
    [last - 1, -1],
  ] as const;
  for (const [start, step] of walks) {
    const found =
      findFirstOfTotals(values, start, step, false, largestAtEnds) ??
      findFirstOfTotals(values, start, step, true, largestRun);
    if (found !== undefined) return found;
  }
  return undefined;
}
