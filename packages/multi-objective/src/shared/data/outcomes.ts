import {
  badCell,
  type Categories,
  clamp,
  describeCell,
  extent,
  gather,
  InputError,
  type Label,
  levelFinder,
  listNames,
  type OptionNames,
  readCategories,
  readWeightColumn,
  requireBetween,
  requireColumnName,
  requireComplete,
  requireWeightKind,
  showValue,
  sum,
  type TableSource,
  toNumber,
  type WeightKind,
} from "@proj/core";
import { ascendingOrder } from "./ordering.js";

/** Where a table's yes-or-no outcome is, and how much each row counts. */
export interface LabelOptions {
  /** The column of outcomes: 0 and 1, true and false, yes and no, or two values of which one is `positive`. */
  readonly label: string;
  /** The value of the label that counts as 1, for labels such as `"default"` and `"paid"`. */
  readonly positive?: string | number | boolean;
  /** A column of non-negative row weights. Default: every row counts once. */
  readonly weights?: string;
  /**
   * `"sampling"` weights (the default) are relative, so that scaling them changes nothing.
   * `"frequency"` weights say how many identical rows each row stands for.
   */
  readonly weightKind?: WeightKind;
}

export const LABEL_OPTIONS: OptionNames<LabelOptions> = {
  label: true,
  positive: true,
  weights: true,
  weightKind: true,
};

export interface RowWeights {
  /** Scaled to sum to the effective sample size. */
  readonly weights: Float64Array;
  /** What a row's variance is multiplied by in a weighted sum. */
  readonly varianceWeights: Float64Array;
  /** How many observations each row stands for. */
  readonly counts: Float64Array;
}

export interface Outcomes extends RowWeights {
  /** 0 or 1, unless the label is a quantity. */
  readonly labels: Float64Array;
}

/** Scores are kept this far from 0 and 1 wherever a logarithm is taken. */
const SCORE_MARGIN = 1e-6;

export function clipScore(score: number): number {
  return clamp(score, SCORE_MARGIN, 1 - SCORE_MARGIN);
}

/** A label's classes, of which every row must have one. */
export function readClasses(table: TableSource, label: string): Categories<string> {
  requireColumnName("label", label);
  return requireComplete(readCategories(table, label), (row) => describeCell(table, label, row));
}

/** For each class, 1 if it is the one that `positive` names, and otherwise 0. */
function markPositive(classes: readonly string[], label: string, positive: Label): Float64Array {
  const place = levelFinder(classes)(positive);
  if (classes.length > (place >= 0 ? 2 : 1)) {
    const message = `${showValue(label)} must hold ${showValue(positive)} and one other value, but holds ${listNames(classes)}.`;
    throw new InputError("invalid-data", message);
  }
  return Float64Array.from(classes, (_, code) => Number(code === place));
}

/** A column of truth values, as 1 and 0. `mend` says what to do about any other value. */
export function readYesOrNo(table: TableSource, column: string, mend: string): Float64Array {
  const { codes, levels } = readClasses(table, column);
  const values = Float64Array.from(levels, (level) => toNumber(level));
  const isStray = (value: number): boolean => value !== 0 && value !== 1;
  const flags = gather(values, codes);
  if (!values.some(isStray)) return flags;
  throw badCell(table, column, flags.findIndex(isStray), mend);
}

export function readLabels(table: TableSource, { label, positive }: LabelOptions): Float64Array {
  if (positive === undefined) {
    const mend =
      "Write 1 or 0, or true or false. For other labels set positive, the value that counts as 1.";
    return readYesOrNo(table, label, mend);
  }
  const { codes, levels } = readClasses(table, label);
  return gather(markPositive(levels, label, positive), codes);
}

export function readRowWeights(table: TableSource, options: Partial<LabelOptions>): RowWeights {
  const { weights: column, weightKind = "sampling" } = options;
  requireWeightKind(weightKind);
  if (table.rowCount === 0) throw new InputError("invalid-data", "The table has no rows.");
  if (column === undefined) {
    const ones = new Float64Array(table.rowCount).fill(1);
    return { weights: ones, varianceWeights: ones, counts: ones };
  }

  const given = readWeightColumn(table, column);
  const [, largest] = extent(given);
  if (weightKind === "frequency") {
    requireBetween("A frequency weight", largest, 0, Number.MAX_SAFE_INTEGER);
    return { weights: given, varianceWeights: given, counts: given };
  }

  const relative = given.map((weight) => weight / largest);
  const scale = sum(relative) / sum(relative.map((weight) => weight * weight));
  const weights = relative.map((weight) => weight * scale);
  const varianceWeights = weights.map((weight) => weight * weight);
  return { weights, varianceWeights, counts: weights.map(Math.sign) };
}

export function readOutcomes(table: TableSource, options: LabelOptions): Outcomes {
  return { ...readRowWeights(table, options), labels: readLabels(table, options) };
}

/** Refuses labels from which nothing can be learnt. */
export function requireBothLabels({ labels, weights }: Outcomes, column: string): void {
  for (const [value, name] of ["negative", "positive"].entries()) {
    if (labels.some((label, row) => label === value && weights[row] > 0)) continue;
    const message = `${showValue(column)} has no ${name} rows, and fitting needs both outcomes.`;
    throw new InputError("invalid-data", message);
  }
}

/** The values at which the weighted share of `values` reaches each ascending share. */
export function quantiles(
  values: Float64Array,
  weights: Float64Array,
  shares: readonly number[],
): number[] {
  const order = ascendingOrder(values);
  const total = sum(weights);
  let position = 0;
  let reached = weights[order[0]];
  return shares.map((share) => {
    while (reached < share * total && position < order.length - 1) {
      reached += weights[order[++position]];
    }
    // Adding 0 turns −0, which JSON cannot hold, into 0.
    return values[order[position]] + 0;
  });
}

/** {@link quantiles} without repeats. */
export function distinctQuantiles(
  values: Float64Array,
  weights: Float64Array,
  shares: readonly number[],
): number[] {
  return [...new Set(quantiles(values, weights, shares))];
}
