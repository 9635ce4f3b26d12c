import {
  columnKind,
  extent,
  isIdentifier,
  type OptionNames,
  readCategories,
  readOptionalNumbers,
  refuse,
  requireColumnNames,
  showValue,
  type TableSource,
  unknownName,
  type Warning,
} from "@proj/core";
import type { GroupOptions } from "../groups/group.js";
import type { LabelOptions } from "./outcomes.js";

/** Which columns a model may use. */
export interface FeatureOptions {
  /** Input columns. Those that hold numbers are numeric, unless they also declare groups. */
  readonly features?: readonly string[];
  /** Features whose numbers are codes rather than amounts. */
  readonly categorical?: readonly string[];
}

export const FEATURE_OPTIONS: OptionNames<FeatureOptions> = { features: true, categorical: true };

/** The features, with all those that are categories named as such. */
export interface FeatureChoice extends Required<FeatureOptions> {
  readonly warnings: readonly Warning<"identifier-column">[];
}

type ColumnRoles = LabelOptions & GroupOptions & FeatureOptions;

/** With fewer rows than this, distinct whole numbers are no sign of serial numbers. */
const FEW_ROWS = 50;
/** Whole numbers that average a smaller step than this would repeat, if they were measurements. */
const SERIAL_STEP = 10;

function holdsSerialNumbers(table: TableSource, column: string): boolean {
  const { rowCount } = table;
  if (rowCount < FEW_ROWS || columnKind(table, column) !== "number") return false;
  const values = readOptionalNumbers(table, column);
  if (!values.every(Number.isInteger)) return false;
  // Among few rows, only a smaller step makes it as unlikely that chance avoids a repeat.
  const step = Math.min(SERIAL_STEP, rowCount / SERIAL_STEP);
  const [least, most] = extent(values);
  return most - least < step * rowCount && new Set(values).size === rowCount;
}

/** Every column but the label, the weights and identifiers. */
function defaultFeatures(
  table: TableSource,
  { label, weights }: LabelOptions,
  declared: readonly string[],
): Omit<FeatureChoice, "categorical"> {
  // A file's table also answers to other spellings, under which the label would become a feature.
  const reserved = weights === undefined ? [label] : [label, weights];
  const respelled = [...reserved, ...declared].find((name) => !table.columns.includes(name));
  if (respelled !== undefined) throw unknownName("column", respelled, table.columns);

  const others = table.columns.filter((name) => !reserved.includes(name));
  const identifiers = others.filter(
    (name) =>
      !declared.includes(name) && (isIdentifier(table, name) || holdsSerialNumbers(table, name)),
  );
  return {
    features: others.filter((name) => !identifiers.includes(name)),
    warnings: identifiers.map((name) => ({
      code: "identifier-column",
      message: `${showValue(name)} looks like an identifier, so it is not a feature. To choose the features yourself, set features.`,
    })),
  };
}

function checkedFeatures(
  table: TableSource,
  features: readonly string[],
  declared: readonly string[],
): Omit<FeatureChoice, "categorical"> {
  const identifier = features.find((name) => !declared.includes(name) && isIdentifier(table, name));
  if (identifier === undefined) return { features, warnings: [] };
  const { length } = readCategories(table, identifier).levels;
  refuse(
    `The feature ${showValue(identifier)} has ${length} different values in ${table.rowCount} rows, like an identifier, so a model could only memorise it. Leave it out of the features, or declare it categorical.`,
  );
}

/** Settles the features and their kinds once, so that every fold of the table reads them alike. */
export function chooseFeatures(table: TableSource, options: ColumnRoles): FeatureChoice {
  const { label, groups, categorical = [] } = options;
  requireColumnNames("features", options.features ?? [], label);
  requireColumnNames("categorical", categorical);
  requireColumnNames("groups", groups, label);
  const declared = [...groups, ...categorical];
  const { features, warnings } = options.features
    ? checkedFeatures(table, options.features, declared)
    : defaultFeatures(table, options, declared);

  const stray = categorical.find((name) => !features.includes(name));
  if (stray !== undefined) {
    refuse(`categorical names ${showValue(stray)}, which is not among the features.`);
  }
  const isCategory = (name: string): boolean =>
    declared.includes(name) || columnKind(table, name) !== "number";
  return { features, categorical: features.filter(isCategory), warnings };
}
