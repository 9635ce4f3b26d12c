import {
  EXECUTOR_OPTIONS,
  type ExecutorOptions,
  type Guarantee,
  InputError,
  type OptionNames,
  RUN_OPTIONS,
  type RunControl,
  type RunOptions,
  readProbabilities,
  requireColumnName,
  requireOneOf,
  requireOptions,
  type Seed,
  type StopReason,
  startRun,
  type Table,
  type TableSource,
  tableSource,
  type Warning,
} from "@proj/core";
import { modelColumns } from "../model-columns.js";
import {
  chooseFeatures,
  FEATURE_OPTIONS,
  type FeatureOptions,
} from "../shared/data/feature-choice.js";
import { describeFeatures, type Feature } from "../shared/data/features.js";
import {
  LABEL_OPTIONS,
  type LabelOptions,
  readOutcomes,
  requireBothLabels,
} from "../shared/data/outcomes.js";
import { GROUP_OPTIONS, type GroupOptions } from "../shared/groups/group.js";
import { declareGroups, type GroupMembership } from "../shared/groups/membership.js";
import type { Calibrator } from "./calibrator.js";
import { fitCells } from "./cells.js";
import { takeFingerprint } from "./fingerprint.js";
import { logitsOf, type ScoredRows } from "./platt.js";
import { type Fitted, fitShrinkage } from "./shrinkage/shrinkage.js";
import { fitTrees } from "./trees/trees.js";

/** Options of {@link fitCalibrator}. */
export interface CalibratorOptions
  extends LabelOptions,
    GroupOptions,
    FeatureOptions,
    RunOptions,
    ExecutorOptions {
  /** The column of probabilities to correct, from a model that was not trained on these rows. */
  readonly score: string;
  /**
   * `"shrinkage"` corrects each group as far as its data supports, and is the default.
   * `"trees"` first discovers further groups, and is the default when `features` are given.
   * `"cells"` gives a short list of readable steps.
   */
  readonly method?: CalibratorFit["method"];
  /** Seeds the folds of `"trees"`, and the trace estimates used with many groups. */
  readonly seed?: Seed;
}

export const CALIBRATOR_OPTIONS: OptionNames<CalibratorOptions> = {
  ...LABEL_OPTIONS,
  ...GROUP_OPTIONS,
  ...FEATURE_OPTIONS,
  ...RUN_OPTIONS,
  ...EXECUTOR_OPTIONS,
  score: true,
  method: true,
  seed: true,
};

/** The result of {@link fitCalibrator}: a calibrator for {@link applyCalibrator}, and how it was found. */
export interface CalibratorFit extends Calibrator {
  /** The method that was used. */
  readonly method: "shrinkage" | "trees" | "cells";
  /** The columns that scoring will need. */
  readonly columns: readonly string[];
  /** Unless it is `"converged"`, the calibrator is the best one found before the fit ended. */
  readonly status: "converged" | "iteration-limit" | StopReason;
  /** The Newton steps, trees per fold or cell steps that the calibrator rests on. */
  readonly iterations: number;
  /** Always `"none"`: audit the calibrator on other rows. */
  readonly guarantee: Guarantee;
  /** What to know about this data. */
  readonly warnings: readonly Warning[];
}

/** The features, and the group columns that are not among them, as categories. */
function treeFeatures(table: TableSource, options: CalibratorOptions): Feature[] {
  const { features = [], groups } = options;
  const others = groups.filter((column) => !features.includes(column));
  return [
    ...describeFeatures(table, options),
    ...describeFeatures(table, { features: others, categorical: others }),
  ];
}

function fitRecipe(
  table: TableSource,
  rows: ScoredRows,
  grouping: GroupMembership,
  control: RunControl,
  options: CalibratorOptions,
): Promise<Fitted<Calibrator["model"]>> {
  const { features = [], method = features.length > 0 ? "trees" : "shrinkage" } = options;
  requireOneOf("method", method, ["shrinkage", "trees", "cells"]);
  if (method === "trees") {
    const treeOptions = { ...options, table, features: treeFeatures(table, options) };
    return fitTrees(rows, grouping, control, treeOptions);
  }
  if (features.length > 0) {
    const message = `The method "${method}" uses no features. Leave them out, or use "trees".`;
    throw new InputError("invalid-argument", message);
  }
  if (method === "cells") return fitCells(rows, grouping, control);
  return fitShrinkage(rows, grouping, control, { seed: options.seed });
}

/** Left `undefined`, the field would make an audit test the uncorrected scores without a word. */
function refuseUnwrapping(): never {
  const message =
    "A fit is now the calibrator itself. Write const calibrator = await fitCalibrator(…), without braces.";
  throw new InputError("invalid-argument", message);
}

/**
 * Learns to correct a model's scores so that they are calibrated in every group and intersection.
 * Scores that are already calibrated are left almost as they are.
 *
 * @throws {@link InputError} for unknown columns, bad labels, scores outside [0, 1] or bad options.
 * @example
 * const calibrator = await fitCalibrator(rows, { label: "y", score: "risk", groups: ["sex"] });
 * applyCalibrator(calibrator, newRows).calibrated;
 */
export async function fitCalibrator(
  table: Table,
  options: CalibratorOptions,
): Promise<CalibratorFit> {
  requireOptions(options, CALIBRATOR_OPTIONS);
  requireColumnName("score", options.score);
  const control = startRun(options);
  const columns = tableSource(table);
  const outcomes = readOutcomes(columns, options);
  requireBothLabels(outcomes, options.label);
  const { features = [] } = options;
  const { categorical } = chooseFeatures(columns, { ...options, features });
  const scores = readProbabilities(columns, options.score);
  const grouping = declareGroups(columns, options, outcomes.counts);

  const rows = { logits: logitsOf(scores), labels: outcomes.labels, weights: outcomes.weights };
  const settings = { ...options, categorical };
  const { model, iterations, stop } = await fitRecipe(columns, rows, grouping, control, settings);
  const fingerprint = takeFingerprint(scores, grouping);
  const calibrator = { score: options.score, groups: grouping.groups, model, fingerprint };
  const fit: CalibratorFit = {
    ...calibrator,
    method: model.method,
    columns: [...modelColumns(calibrator).keys()],
    status: stop ?? "converged",
    iterations,
    guarantee: "none",
    warnings: grouping.warnings,
  };
  return Object.defineProperty(fit, "calibrator", { get: refuseUnwrapping });
}
