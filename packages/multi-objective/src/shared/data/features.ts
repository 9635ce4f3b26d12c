import {
  badCell,
  gather,
  InputError,
  isMissing,
  listNames,
  mean,
  requireColumnNames,
  showValue,
  type TableSource,
  type Warning,
} from "@proj/core";
import { groupName } from "../groups/group.js";
import { type Level, readCategories } from "./coding.js";
import { cellsOf } from "./table.js";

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

/** Which columns a model may use. */
export interface FeatureOptions {
  /** Input columns. Those that hold only numbers are numeric, and the rest are categories. */
  readonly features?: readonly string[];
  /** Features whose numbers are codes rather than amounts. */
  readonly categorical?: readonly string[];
}

const MAX_MAGNITUDE = 1e150;

/** A numeric column, with NaN where it is missing. */
function readNumbers(table: TableSource, column: string): Float64Array {
  const cells = table.values(column);
  const values = new Float64Array(cells.length);
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    if (typeof cell === "number" && Math.abs(cell) <= MAX_MAGNITUDE) values[row] = cell;
    else if (isMissing(cell)) values[row] = Number.NaN;
    else {
      const mend = `This feature is numeric: give a number no larger than ${MAX_MAGNITUDE}, or declare it categorical when fitting.`;
      throw badCell(table, column, row, mend);
    }
  }
  return values;
}

function holdsNumbers(cells: ArrayLike<unknown>): boolean {
  for (let row = 0; row < cells.length; row++) {
    if (typeof cells[row] === "number" && !Number.isNaN(cells[row])) return true;
  }
  return false;
}

function describeNumbers(table: TableSource, column: string): NumericFeature {
  const values = readNumbers(table, column);
  const hasMissing = values.includes(Number.NaN);
  const present = hasMissing ? values.filter((value) => !Number.isNaN(value)) : values;
  const centre = mean(present) + 0;
  for (let i = 0; i < present.length; i++) present[i] = (present[i] - centre) ** 2;
  const scale = Math.sqrt(Math.max(mean(present), 0)) || 1;
  return { kind: "numeric", column, mean: centre, scale, hasMissing };
}

/** With fewer rows than this, distinct values are no sign of an identifier. */
const FEW_ROWS = 50;
/** Text with more different numbers than this is likelier to be unparsed amounts than codes. */
const FEW_CODES = 20;

function whyNotCategories(table: TableSource, column: string): string | undefined {
  const { levels } = readCategories(table, column);
  const isNumber = (level: Level): boolean => level === null || Number.isFinite(Number(level));
  if (levels.length > FEW_CODES && levels.every(isNumber)) {
    return "holds numbers as text. Convert them to numbers";
  }
  if (table.rowCount < FEW_ROWS || 2 * levels.length <= table.rowCount) return undefined;
  return `has ${levels.length} different values in ${table.rowCount} rows, like an identifier, so a model could only memorise it. Leave it out of the features`;
}

/** Refuses text that would be learnt as categories, though it is hardly meant as such. */
export function requirePlausibleFeatures(
  table: TableSource,
  options: FeatureOptions & { readonly label: string; readonly groups: readonly string[] },
): void {
  const { features = [], categorical = [], groups, label } = options;
  requireColumnNames("features", features, label);
  requireColumnNames("categorical", categorical);
  requireColumnNames("groups", groups, label);
  for (const column of features) {
    const isDeclared = categorical.includes(column) || groups.includes(column);
    const problem =
      !isDeclared && !holdsNumbers(table.values(column)) && whyNotCategories(table, column);
    if (!problem) continue;
    const message = `The feature ${showValue(column)} ${problem}, or declare it categorical.`;
    throw new InputError("invalid-argument", message);
  }
}

/** Learns how to read each feature. */
export function describeFeatures(
  table: TableSource,
  options: FeatureOptions & { readonly label: string; readonly groups?: readonly string[] },
): Feature[] {
  const { features = [], categorical = [], label } = options;
  requireColumnNames("features", features, label);
  requireColumnNames("categorical", categorical);
  const stray = categorical.find((column) => !features.includes(column));
  if (stray !== undefined) {
    const message = `categorical names ${showValue(stray)}, which is not among the features.`;
    throw new InputError("invalid-argument", message);
  }
  return features.map((column) =>
    !categorical.includes(column) && holdsNumbers(cellsOf(table, column, options))
      ? describeNumbers(table, column)
      : { kind: "categorical", column, levels: readCategories(table, column).levels },
  );
}

/** Each row's index into the feature's levels, or −1 for a value that is not among them. */
export function readLevels(table: TableSource, feature: CategoricalFeature): Int32Array {
  const { codes, levels } = readCategories(table, feature.column);
  const indices = new Map(feature.levels.map((level, index) => [level, index]));
  const recoded = Int32Array.from(levels, (level) => indices.get(level) ?? -1);
  return gather(recoded, codes);
}

/** Each row's value in standard deviations from the mean. Missing is NaN if the model knows it. */
export function readStandardised(table: TableSource, feature: NumericFeature): Float64Array {
  const values = readNumbers(table, feature.column);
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
    const known = new Set(feature.levels);
    const { levels } = readCategories(table, feature.column);
    return levels
      .filter((value) => !known.has(value))
      .map((value) => groupName([{ column: feature.column, value }]));
  });
  if (unseen.length === 0) return [];
  const message = `Unseen in fitting, and so given no weight: ${listNames(unseen)}.`;
  return [{ code: "unknown-value", message }];
}
