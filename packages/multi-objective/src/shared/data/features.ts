import {
  badCell,
  columnKind,
  InputError,
  listNames,
  mean,
  readCategories,
  readOptionalNumbers,
  showValue,
  type TableSource,
  type Warning,
} from "@proj/core";
import { groupName } from "../groups/group.js";
import type { FeatureOptions } from "./feature-choice.js";
import { matchLevels } from "./levels.js";

/** A column of numbers, as it was when a model was fitted. */
export interface NumericFeature {
  /** Tells the two kinds of feature apart. */
  readonly kind: "numeric";
  /** The column's name. */
  readonly column: string;
  /** The mean of the values that were present. */
  readonly mean: number;
  /** Their population standard deviation, or 1 if they were all equal. */
  readonly scale: number;
  /** Whether any were missing. If not, a missing value later counts as the mean. */
  readonly hasMissing: boolean;
}

/** A column of categories, as it was when a model was fitted. */
export interface CategoricalFeature {
  /** Tells the two kinds of feature apart. */
  readonly kind: "categorical";
  /** The column's name. */
  readonly column: string;
  /** The values that were seen, as text, and `null` if any were missing. */
  readonly levels: readonly (string | null)[];
}

/** How a model reads one of its input columns. */
export type Feature = NumericFeature | CategoricalFeature;

/** A feature that is missing in this many rows, and present in none, was left out by mistake. */
const BLANK_ROWS = { neverMissing: 10, sometimesMissing: 100 };
const MAX_MAGNITUDE = 1e150;

/** A numeric column, with NaN where it is missing. */
function readAmounts(table: TableSource, column: string): Float64Array {
  const values = readOptionalNumbers(table, column);
  for (let row = 0; row < values.length; row++) {
    if (Math.abs(values[row]) > MAX_MAGNITUDE) {
      throw badCell(table, column, row, `Give a number no larger than ${MAX_MAGNITUDE}.`);
    }
  }
  return values;
}

/** Undefined if the column has no values. */
function describeNumbers(table: TableSource, column: string): NumericFeature | undefined {
  const values = readAmounts(table, column);
  const hasMissing = values.includes(Number.NaN);
  const present = hasMissing ? values.filter((value) => !Number.isNaN(value)) : values;
  if (present.length === 0) return undefined;
  const centre = mean(present) + 0;
  for (let i = 0; i < present.length; i++) present[i] = (present[i] - centre) ** 2;
  const scale = Math.sqrt(Math.max(mean(present), 0)) || 1;
  return { kind: "numeric", column, mean: centre, scale, hasMissing };
}

/** Learns how to read each feature. */
export function describeFeatures(
  table: TableSource,
  { features = [], categorical = [] }: FeatureOptions,
): Feature[] {
  return features.map((column) => {
    const numeric = categorical.includes(column) ? undefined : describeNumbers(table, column);
    return numeric ?? { kind: "categorical", column, levels: readCategories(table, column).levels };
  });
}

/** Each row's index into the feature's levels, or −1 for a value that is not among them. */
export function readLevels(table: TableSource, feature: CategoricalFeature): Int32Array {
  const { codes } = matchLevels(table, feature.column, feature.levels);
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] >= feature.levels.length) codes[row] = -1;
  }
  return codes;
}

function requireSomeValues(
  table: TableSource,
  values: Float64Array,
  { column, hasMissing }: NumericFeature,
): void {
  const tooMany = hasMissing ? BLANK_ROWS.sometimesMissing : BLANK_ROWS.neverMissing;
  if (values.length < tooMany || !values.every(Number.isNaN)) return;
  // A fold may lack a rare feature by chance. It has the kinds of the whole table, which does not.
  if (columnKind(table, column) === "number") return;
  const message = `${showValue(column)} is missing in all ${values.length} rows, but the model relies on it. Fill it in, or fit a model without it.`;
  throw new InputError("invalid-data", message);
}

/** Each row's value in standard deviations from the mean. Missing is NaN if the model knows it. */
export function readStandardised(table: TableSource, feature: NumericFeature): Float64Array {
  const values = readAmounts(table, feature.column);
  requireSomeValues(table, values, feature);
  const missing = feature.hasMissing ? Number.NaN : 0;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    values[row] = Number.isNaN(value) ? missing : (value - feature.mean) / feature.scale;
  }
  return values;
}

/** Says which categories a linear model has no coefficient for. */
export function unseenLevelWarnings(
  table: TableSource,
  features: readonly Feature[],
): Warning<"unknown-value">[] {
  const unseen = features.flatMap((feature) => {
    if (feature.kind === "numeric") return [];
    return matchLevels(table, feature.column, feature.levels)
      .levels.slice(feature.levels.length)
      .map((value) => groupName([{ column: feature.column, value }]));
  });
  if (unseen.length === 0) return [];
  const message = `Unseen in fitting, and so given no weight: ${listNames(unseen)}.`;
  return [{ code: "unknown-value", message }];
}
