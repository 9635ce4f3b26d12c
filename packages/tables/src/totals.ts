// A spreadsheet's row of totals would pass for one more, very large, observation.
import { extent } from "@proj/core";

/** A total may have been rounded apart from its addends, by this share of it. */
const ROUNDING = 1e-3;
/** The rows at an end that may be a summary: totals, an average, a count and the like. */
const SUMMARY_ROWS = 12;
/** Evidence is in decimal digits. With less than this, chance may explain a sum. */
const MIN_EVIDENCE = 3.5;
/** A sum stands out by this much for each typical addend that it amounts to. */
const EVIDENCE_OF_SIZE = 0.5;

/** The evidence that a sum needs, which grows with the rows that would have to be a summary. */
const evidenceNeeded = (summaryRows: number): number => MIN_EVIDENCE + 0.75 * (summaryRows - 1);

/** The place value of a number's last digit that is not 0. */
function unitOf(value: number): number {
  const [digits, exponent] = Number(value.toPrecision(12)).toExponential().split("e");
  return 10 ** (Number(exponent) + 1 - digits.replace(/\D/g, "").length);
}

/** Values that are being added up. */
class Run {
  sum = 0;
  #addends = 0;
  #sizes = 0;
  #last = 0;

  add(value: number): void {
    this.sum += value;
    this.#sizes += Math.abs(value);
    this.#addends++;
    this.#last = value;
  }

  /** How unlikely it is that a value equals the sum by chance, or 0 if it does not equal it. */
  evidenceFor(value: number): number {
    const error = Math.abs(this.sum - value);
    if (this.#addends < 2 || !(error <= ROUNDING * Math.abs(value)) || value === this.#last)
      return 0;
    const agreement = Math.log10(
      Math.abs(value) / Math.max(2 * error, Math.min(unitOf(value), unitOf(this.#last))),
    );
    return agreement + (EVIDENCE_OF_SIZE * this.#addends * Math.abs(this.sum)) / this.#sizes;
  }
}

/** A row of the summary at the end that is the sum of all rows before the summary. */
function findGrandTotal(values: Float64Array): number | undefined {
  const { length } = values;
  const run = new Run();
  for (let start = 0; start < length; start++) {
    const mayBeSummary = length - start <= Math.min(SUMMARY_ROWS, start);
    for (let row = start; mayBeSummary && row < length; row++) {
      if (run.evidenceFor(values[row]) >= evidenceNeeded(length - start)) return row;
    }
    if (values[start]) run.add(values[start]);
  }
  return undefined;
}

/** The first subtotal, if from `start` to the summary each run of values ends in its sum. */
function findSubtotal(values: Float64Array, start: number, largestRun: number): number | undefined {
  // A pattern that repeats, such as 1, 2, 3, 1, 2, 3, is evidence only once.
  const rowOfTotal = new Map<number, number>();
  let evidence = 0;
  let run = new Run();
  for (let row = start; row < values.length && Math.abs(run.sum) <= largestRun; row++) {
    const value = values[row];
    const found = value ? run.evidenceFor(value) : 0;
    if (found === 0) {
      if (value) run.add(value);
      continue;
    }
    if (!rowOfTotal.has(value)) {
      rowOfTotal.set(value, row);
      evidence += found;
    }
    const rowsLeft = values.length - row;
    const isEnough =
      rowOfTotal.size > 1 && evidence >= evidenceNeeded(rowsLeft + 2 * rowOfTotal.size);
    if (rowsLeft <= SUMMARY_ROWS && isEnough) return [...rowOfTotal.values()][0];
    run = new Run();
  }
  return undefined;
}

/**
 * A row of totals, by its numbers alone. Read from either end, the column closes with the sum of its
 * values or is made of runs that each close with theirs. Before those, one row is let by, which may be
 * a grand total.
 */
export function findTotal(values: Float64Array): number | undefined {
  const [min, max] = extent(values);
  // With gains and losses, a running sum may overshoot its subtotal.
  const largestRun = 2 * Math.max(max, -min);
  const findIn = (column: Float64Array): number | undefined =>
    findSubtotal(column, 0, largestRun) ??
    findSubtotal(column, 1, largestRun) ??
    findGrandTotal(column);
  const below = findIn(values);
  if (below !== undefined) return below;
  const above = findIn(values.toReversed());
  return above === undefined ? undefined : values.length - 1 - above;
}
