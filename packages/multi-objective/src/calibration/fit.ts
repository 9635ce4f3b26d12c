import {
  type Guarantee,
  type OptionNames,
  type RunOptions,
  refuse,
  requireColumnName,
  requireOptions,
  type Seed,
  type StopReason,
  startRun,
  type Table,
  tableSource,
  type Warning,
} from "@proj/core";
import { modelColumns } from "../model-columns.js";
import { chooseFeatures, type FeatureOptions } from "../shared/data/feature-choice.js";
import { type LabelOptions, requireBothLabels } from "../shared/data/outcomes.js";
import { scoreKindOf } from "../shared/data/scores.js";
import type { GroupOptions } from "../shared/groups/group.js";
import { declareGroups } from "../shared/groups/membership.js";
import { chooseFolds, type HeldOutOptions, LEARNING_OPTIONS } from "../shared/held-out.js";
import { readTestSettings } from "./audit/verdicts.js";
import type { Calibrator } from "./calibrator.js";
import { type CalibrationReport, gainWarnings, reportHeldOut } from "./held-out.js";
import { requireRowsToCover } from "./quantities/intervals.js";
import { chooseCoverage, readAnyOutcomes } from "./quantities/label-kind.js";
import { followRecipe, type Recipe, requireRecipe } from "./recipe.js";

/** Options of {@link fitCalibrator}. */
export interface CalibratorOptions
  extends LabelOptions,
    GroupOptions,
    FeatureOptions,
    HeldOutOptions,
    RunOptions {
  /** The column of outcomes: yes or no, or a quantity if it holds more than two different numbers. */
  readonly label: string;
  /**
   * The column of scores to correct, from a model that was not trained on these rows. For a label
   * of yes or no, scores from 0 to 1 are probabilities, and of any others only the order counts.
   */
  readonly score: string;
  /**
   * `"shrinkage"` corrects each group as far as its data supports, and is the default.
   * `"trees"` first discovers further groups, and is the default when `features` are given.
   * `"cells"` gives a short list of readable steps.
   */
  readonly method?: CalibratorFit["method"];
  /**
   * The share of new rows, in every group, that a quantity's intervals should hold: from 0.5 to
   * 0.999. Giving it makes the label a quantity. Default for one: 0.9.
   */
  readonly coverage?: number;
  /** The folds of a cross-validation for `heldOut`, each of which is one more fit. Default 0: none. */
  readonly folds?: number;
  /** As in {@link AuditOptions}, for the audits in `heldOut`. Default 0.25. */
  readonly tolerance?: number;
  /** Seeds the folds, the audits, and the trace estimates used with many groups. Default 1. */
  readonly seed?: Seed;
}

const CALIBRATOR_OPTIONS: OptionNames<CalibratorOptions> = {
  ...LEARNING_OPTIONS,
  score: true,
  method: true,
  coverage: true,
  tolerance: true,
};

/** The result of {@link fitCalibrator}: a calibrator for {@link applyCalibrator}, and how it was found. */
export interface CalibratorFit extends Calibrator {
  /** The method that was used. */
  readonly method: "shrinkage" | "trees" | "cells";
  /** The share of new rows that its intervals should hold; absent unless the label is a quantity. */
  readonly coverage?: number;
  /** The columns that scoring will need. */
  readonly columns: readonly string[];
  /** Unless it is `"converged"`, the calibrator is the best one found before the call ended. */
  readonly status: "converged" | "iteration-limit" | StopReason;
  /** The Newton steps, trees per fold or cell steps that the calibrator rests on. */
  readonly iterations: number;
  /** Before and after on other rows; absent without `test` or `folds`, or if cut short. */
  readonly heldOut?: CalibrationReport;
  /** `"asymptotic"` for the audits in `heldOut`, and `"none"` without them. */
  readonly guarantee: Guarantee;
  /** What to know about this data, such as that the correction does not help. */
  readonly warnings: readonly Warning[];
}

/** Left `undefined`, the field would make an audit test the uncorrected scores without a word. */
function refuseUnwrapping(): never {
  refuse(
    "A fit is now the calibrator itself. Write const calibrator = await fitCalibrator(…), without braces.",
  );
}

/**
 * Learns to correct a model's scores so that they are calibrated in every group and intersection.
 * Scores that are already calibrated are left almost as they are, and shrinkage keeps the order of
 * rows that are in the same groups. For a quantity, it also learns prediction intervals.
 *
 * @throws {@link InputError} for unknown columns, bad labels or scores, or bad options.
 * @example
 * const loans = await readTable(await readFile("loans.csv"));
 * const columns = { label: "defaulted", score: "score", groups: ["age"] };
 * const fit = await fitCalibrator(loans, { ...columns, folds: 5 });
 * fit.heldOut?.effect; // "helps", "harms" or "unclear"
 * applyCalibrator(fit, [{ score: 0.3, age: "50+" }]).calibrated;
 */
export async function fitCalibrator(
  table: Table,
  options: CalibratorOptions,
): Promise<CalibratorFit> {
  requireOptions(options, CALIBRATOR_OPTIONS);
  const { score, features = [], method = features.length > 0 ? "trees" : "shrinkage" } = options;
  requireColumnName("score", score);
  const testSettings = readTestSettings(options);
  const control = startRun(options);
  const columns = tableSource(table);
  const coverage = chooseCoverage(columns, options);
  const outcomes = readAnyOutcomes(columns, { ...options, coverage });
  if (coverage === undefined) requireBothLabels(outcomes, options.label);
  else requireRowsToCover(outcomes, coverage);
  const folds = chooseFolds(options.folds ?? 0, columns);
  const { categorical } = chooseFeatures(columns, { ...options, features });
  const scoreKind = coverage === undefined ? scoreKindOf(columns, score) : "number";
  const recipe = { ...options, method, categorical, coverage, scoreKind } satisfies Recipe;
  requireRecipe(recipe);
  const grouping = declareGroups(columns, options, outcomes.counts);

  const training = { table: columns, outcomes, grouping };
  const { model: calibrator, iterations, stop } = await followRecipe(training, recipe, control);
  const settings = { ...recipe, ...testSettings, folds };
  const isAsked = folds > 0 || options.test !== undefined;
  const heldOut =
    isAsked && !control.stopReason()
      ? await reportHeldOut(calibrator, training, settings, control)
      : undefined;
  const cutShort = isAsked && !heldOut ? control.stopReason() : undefined;
  const fit: CalibratorFit = {
    ...calibrator,
    method,
    coverage,
    columns: [...modelColumns(calibrator).keys()],
    status: stop ?? cutShort ?? "converged",
    iterations,
    heldOut,
    guarantee: heldOut?.after.guarantee ?? "none",
    warnings: [...gainWarnings(heldOut), ...(heldOut?.after.warnings ?? grouping.warnings)],
  };
  return Object.defineProperty(fit, "calibrator", { get: refuseUnwrapping });
}
