import {
  badCell,
  clamp,
  extent,
  InputError,
  isMissing,
  listNames,
  requireOneOf,
  showValue,
  sum,
  type TableSource,
} from "@proj/core";
import { readCategories } from "./coding.js";
import { ascendingOrder } from "./ordering.js";

/** Where a table's yes-or-no outcome is, and how much each row counts. */
export interface LabelOptions {
  /** The column of outcomes: 0 and 1, booleans, or two values of which one is `positive`. */
  readonly label: string;
  /** The value of the label that counts as 1, for labels such as `"default"` and `"paid"`. */
  readonly positive?: string | number | boolean;
  /** A column of non-negative row weights. Default: every row counts once. */
  readonly weights?: string;
  /**
   * `"sampling"` weights (the default) are relative, so that scaling them changes nothing.
   * `"frequency"` weights say how many identical rows each row stands for.
   */
  readonly weightKind?: "sampling" | "frequency";
}

export interface RowWeights {
  /** Scaled to sum to the effective sample size. */
  readonly weights: Float64Array;
  /** What a row's variance is multiplied by in a weighted sum. */
  readonly varianceWeights: Float64Array;
  /** How many observations each row stands for. */
  readonly counts: Float64Array;
}

export interface Outcomes extends RowWeights {
  /** 0 or 1. */
  readonly labels: Float64Array;
}

/** Scores are kept this far from 0 and 1 wherever a logarithm is taken. */
const SCORE_MARGIN = 1e-6;

export function clipScore(score: number): number {
  return clamp(score, SCORE_MARGIN, 1 - SCORE_MARGIN);
}

function readBounded(table: TableSource, column: string, max: number, mend: string): Float64Array {
  const cells = table.values(column);
  const values = new Float64Array(cells.length);
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    const value = typeof cell === "boolean" ? Number(cell) : cell;
    if (typeof value !== "number" || !(value >= 0 && value <= max)) {
      throw badCell(table, column, row, mend);
    }
    values[row] = value;
  }
  return values;
}

export function readProbabilities(table: TableSource, column: string): Float64Array {
  return readBounded(table, column, 1, "It must be a number from 0 to 1.");
}

/** A label's classes, of which every row must have one. */
export function readClasses(
  table: TableSource,
  label: string,
): { codes: Int32Array; classes: string[] } {
  const { codes, levels } = readCategories(table, label);
  const classes = levels.filter((level) => level !== null);
  if (classes.length === levels.length) return { codes, classes };
  throw badCell(table, label, codes.indexOf(classes.length), "Every row needs a label.");
}

function readNamedLabels(table: TableSource, label: string, positive: string): Float64Array {
  const { codes, classes } = readClasses(table, label);
  if (classes.filter((name) => name !== positive).length > 1) {
    const message = `${showValue(label)} must hold ${showValue(positive)} and one other value, but holds ${listNames(classes)}.`;
    throw new InputError("invalid-data", message);
  }
  return Float64Array.from(codes, (code) => Number(classes[code] === positive));
}

function readLabels(table: TableSource, { label, positive }: LabelOptions): Float64Array {
  if (positive !== undefined) return readNamedLabels(table, label, String(positive));
  const cells = table.values(label);
  const labels = new Float64Array(cells.length);
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    if (cell === 1 || cell === true) labels[row] = 1;
    else if (cell !== 0 && cell !== false) {
      const mend = "A label must be 0, 1 or a boolean, unless you name the positive value.";
      throw badCell(table, label, row, isMissing(cell) ? "Every row needs a label." : mend);
    }
  }
  return labels;
}

export function readWeights(table: TableSource, options: LabelOptions): RowWeights {
  const { weights: column, weightKind = "sampling" } = options;
  requireOneOf("weightKind", weightKind, ["sampling", "frequency"]);
  if (table.rowCount === 0) throw new InputError("invalid-data", "The table has no rows.");
  if (column === undefined) {
    const ones = new Float64Array(table.rowCount).fill(1);
    return { weights: ones, varianceWeights: ones, counts: ones };
  }

  const max = weightKind === "frequency" ? Number.MAX_SAFE_INTEGER : Number.MAX_VALUE;
  const given = readBounded(table, column, max, "A weight must be a finite number, 0 or more.");
  const [, largest] = extent(given);
  if (largest === 0) {
    throw new InputError("invalid-data", `Every weight in ${showValue(column)} is 0.`);
  }
  if (weightKind === "frequency") return { weights: given, varianceWeights: given, counts: given };

  const relative = given.map((weight) => weight / largest);
  const scale = sum(relative) / sum(relative.map((weight) => weight * weight));
  const weights = relative.map((weight) => weight * scale);
  const varianceWeights = weights.map((weight) => weight * weight);
  return { weights, varianceWeights, counts: weights.map(Math.sign) };
}

export function readOutcomes(table: TableSource, options: LabelOptions): Outcomes {
  return { ...readWeights(table, options), labels: readLabels(table, options) };
}

/** Refuses labels from which nothing can be learnt. */
export function requireBothLabels({ labels, weights }: Outcomes, column: string): void {
  for (const [value, name] of ["negative", "positive"].entries()) {
    if (labels.some((label, row) => label === value && weights[row] > 0)) continue;
    const message = `${showValue(column)} has no ${name} rows, and fitting needs both outcomes.`;
    throw new InputError("invalid-data", message);
  }
}

/** The distinct values at which the weighted share of `values` reaches each ascending share. */
export function distinctQuantiles(
  values: Float64Array,
  weights: Float64Array,
  shares: readonly number[],
): number[] {
  const order = ascendingOrder(values);
  const total = sum(weights);

  const quantiles = new Set<number>();
  let position = -1;
  let reached = 0;
  for (const share of shares) {
    while (reached < share * total && position < order.length - 1) {
      position++;
      reached += weights[order[position]];
    }
    // Adding 0 turns −0, which JSON cannot hold, into 0.
    if (position >= 0) quantiles.add(values[order[position]] + 0);
  }
  return [...quantiles];
}
