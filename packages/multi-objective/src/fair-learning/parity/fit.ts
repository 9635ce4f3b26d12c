import {
  type Guarantee,
  InputError,
  type OptionNames,
  type RunControl,
  type RunOptions,
  readCategories,
  readProbabilities,
  requireBetween,
  requireInteger,
  requireOneOf,
  requireOptions,
  requirePositive,
  requireWithinLimit,
  type SearchStatus,
  sum,
  type Table,
  type TableSource,
  type Warning,
} from "@proj/core";
import { dot } from "@proj/linalg";
import { type Certificate, INEXACT_RESPONSE } from "../../games/solution.js";
import { modelColumns } from "../../model-columns.js";
import type { FeatureOptions } from "../../shared/data/feature-choice.js";
import { describeFeatures } from "../../shared/data/features.js";
import type { LabelOptions, Outcomes } from "../../shared/data/outcomes.js";
import { requireAlpha } from "../../shared/estimates.js";
import { type GroupOptions, MAX_GROUPS } from "../../shared/groups/group.js";
import { omissionWarnings } from "../../shared/groups/membership.js";
import { encodeFeatures } from "../../shared/linear/encoding.js";
import {
  defineFitter,
  fitAndValidate,
  type HeldOutOptions,
  LEARNING_OPTIONS,
  type Rivals,
  type TrainingRows,
} from "../held-out.js";
import { type FairClassifier, findCells, selectionChances } from "./classifier.js";
import {
  type FairRule,
  type Generated,
  generateColumns,
  type Limits,
} from "./column-generation.js";
import {
  buildConstraints,
  type Constraints,
  EVENTS,
  type FairnessConstraint,
} from "./constraints.js";
import { type FairnessReport, reportFairness } from "./report.js";
import { logisticResponder } from "./responders.js";
import { mixThresholds } from "./thresholds.js";

/** Options of {@link fitFair}. Give `features` or `score`, but not both. */
export interface FairOptions
  extends LabelOptions,
    GroupOptions,
    FeatureOptions,
    HeldOutOptions,
    RunOptions {
  /** The model's input columns. Default, without a `score`: all but the label, the weights and identifiers. */
  readonly features?: readonly string[];
  /** A column of probabilities to cut at per-group thresholds, in place of learning on features. */
  readonly score?: string;
  /** Default `"equalized-odds"`. */
  readonly constraint?: FairnessConstraint;
  /** How far a group's rate may be from everyone's; two groups can differ by twice it. Default 0.01. */
  readonly slack?: number;
  /** The penalty on features' coefficients, as in {@link MinimaxOptions}, in its regressions. Default: 0.5 / rows. */
  readonly ridge?: number;
  /** A classifier counts as a find if it would lower the error by this much. Default 1e-6. */
  readonly tolerance?: number;
  /** Stop after the round that reaches this many classifiers, or after so many rounds of thresholds. Default 2,000. */
  readonly maxIterations?: number;
}

const FAIR_OPTIONS: OptionNames<FairOptions> = {
  ...LEARNING_OPTIONS,
  score: true,
  constraint: true,
  slack: true,
  ridge: true,
  tolerance: true,
  maxIterations: true,
};

/** The result of {@link fitFair}: a classifier for {@link predictFair}, and its evidence. */
export type FairFit = FairClassifier & FairEvidence;

/** How a fair classifier was found, and how it does. */
export interface FairEvidence {
  /** The columns that predicting will need. */
  readonly columns: readonly string[];
  /**
   * Whatever the status, the classifier meets the constraint on the fitted rows. With a score,
   * `"optimal"` means that the certified gap is within the tolerance. With features,
   * `"converged"` means that the search finds nothing more, or only gains far below sampling noise.
   */
  readonly status: "optimal" | SearchStatus;
  /** How many classifiers were tried, or rounds of thresholds. */
  readonly iterations: number;
  /** Bounds on the least error that thresholds can have; absent for features. */
  readonly certificate?: Certificate;
  /** Results on the fitted rows. */
  readonly training: FairnessReport;
  /** Results on other rows; absent if cross-validation was skipped or cut short. */
  readonly heldOut?: FairnessReport;
  /** `"exact"` with a certificate, which is about the fitted rows only, and otherwise `"none"`. */
  readonly guarantee: Guarantee;
  /** What to know, such as that the classifier is constant or breaks the constraint on other rows. */
  readonly warnings: readonly Warning[];
}

interface FairRivals extends Rivals {
  readonly generated: Generated;
  readonly classifier: FairClassifier;
}

/** The classifiers to mix. */
interface Family {
  mix(constraints: Constraints, limits: Limits, control: RunControl): Promise<Generated>;
  /** The classifier that ignores the constraint. */
  readonly pooled: readonly number[];
  classifierOf(rules: readonly FairRule[]): FairClassifier;
}

const DEFAULT_CONSTRAINT = "equalized-odds";
const DEFAULT_SLACK = 0.01;
const POOLED_THRESHOLD = 0.5;
const MAX_CONSTRAINED_GROUPS = 2000;

async function chooseFamily(
  table: TableSource,
  outcomes: Outcomes,
  options: FairOptions,
): Promise<Family> {
  const { score, features: names = [], ridge = 0.5 / sum(outcomes.weights) } = options;
  if ((score === undefined) === (names.length === 0)) {
    const message = "Give either features to learn from, or a score to set thresholds on.";
    throw new InputError("invalid-argument", message);
  }
  if (score !== undefined) {
    const columns = options.groups.map((column) => ({ column, ...readCategories(table, column) }));
    const { cells, ...coding } = findCells(columns, table.rowCount);
    requireWithinLimit("combinations of group values", cells.length, MAX_GROUPS, "Drop a column.");
    const scored = { scores: readProbabilities(table, score), cells: coding };
    return {
      mix: (constraints, ...run) => mixThresholds(constraints, scored, ...run),
      pooled: cells.map(() => POOLED_THRESHOLD),
      classifierOf: (rules) => ({ method: "thresholds", score, cells, rules }),
    };
  }
  requirePositive("ridge", ridge);
  const features = describeFeatures(table, options);
  const responder = logisticResponder(encodeFeatures(table, features), ridge, options.signal);
  const errorCosts = outcomes.weights.map((weight, row) => weight * (1 - 2 * outcomes.labels[row]));
  return {
    mix: (constraints, ...run) => generateColumns(constraints, responder, ...run),
    pooled: Array.from((await responder.regress(errorCosts)).x),
    classifierOf: (rules) => ({ method: "logistic", features, rules }),
  };
}

async function fitRivals(
  { table, outcomes, grouping }: TrainingRows,
  options: FairOptions,
  control: RunControl,
): Promise<FairRivals> {
  const { constraint = DEFAULT_CONSTRAINT, slack = DEFAULT_SLACK } = options;
  const { tolerance = 1e-6, maxIterations = 2000 } = options;
  requireOneOf("constraint", constraint, Object.keys(EVENTS));
  requireBetween("slack", slack, 0, 1);
  requireBetween("tolerance", tolerance, 1e-9, 1);
  requireInteger("maxIterations", maxIterations, 1);
  const mend = "Raise the minimum group size.";
  requireWithinLimit("groups", grouping.groups.length, MAX_CONSTRAINED_GROUPS, mend);

  const family = await chooseFamily(table, outcomes, options);
  const constraints = buildConstraints({ outcomes, grouping }, constraint);
  const limits = { slack, tolerance, maxIterations, noise: 1 / Math.sqrt(sum(outcomes.weights)) };
  const generated = await family.mix(constraints, limits, control);
  const classifier = family.classifierOf(generated.rules);
  const pooled = family.classifierOf([{ probability: 1, parameters: family.pooled }]);
  // A cell of one row is unseen by the fold that holds it out, which is no fault of the data.
  const fallback = options.test ? undefined : POOLED_THRESHOLD;
  return {
    inputs: [...modelColumns(classifier).keys()],
    generated,
    classifier,
    predict: (others) => ({
      model: selectionChances(classifier, others, fallback),
      pooled: selectionChances(pooled, others, fallback),
    }),
  };
}

export const fairFitter = defineFitter("multi-objective/fair-fold", fitRivals);

/** A classifier is hardly better than a constant if it saves less than this share of its mistakes, */
const LEAST_SAVING = 0.02;
/** or less than this share of what the unconstrained classifier saves. */
const LEAST_KEPT = 1 / 3;

function constancyWarnings(report: FairnessReport, { labels, weights }: Outcomes): Warning[] {
  const positiveShare = dot(labels, weights) / sum(weights);
  const constant = Math.min(positiveShare, 1 - positiveShare);
  const [own, pooled] = [report.model, report.pooled].map(({ errorRate }) => errorRate.estimate);
  const least = LEAST_SAVING * constant;
  if (constant - own > Math.max(least, LEAST_KEPT * (constant - pooled))) return [];
  const mend =
    constant - pooled <= least
      ? "So is the unconstrained one, as is usual when one outcome is rare. Weight that outcome's rows by what missing it costs."
      : `Unconstrained, it would be ${pooled.toPrecision(3)}. Allow more slack, or constrain fewer or larger groups.`;
  const message = `The classifier is hardly better than a constant: its error is ${own.toPrecision(3)}, and that of always predicting ${Math.round(positiveShare)} is ${constant.toPrecision(3)}. ${mend}`;
  return [{ code: "constant-classifier", message }];
}

function violationWarnings(heldOut: FairnessReport | undefined, slack: number): Warning[] {
  if (!heldOut || heldOut.model.violation.estimate <= slack + 1e-9) return [];
  const { estimate, interval } = heldOut.model.violation;
  const message = `The constraint holds on the fitted rows only. On held-out rows the largest gap is ${estimate.toFixed(3)} (${interval.lower.toFixed(3)} to ${interval.upper.toFixed(3)}), against a slack of ${slack}.`;
  return [{ code: "held-out-violation", message }];
}

/**
 * The most accurate randomised classifier whose rates are alike in all groups, by column
 * generation. The constraint is met on the fitted rows, so held-out results come with it.
 *
 * @throws {@link InputError} for unknown columns, bad labels or bad options.
 * @example
 * const fit = await fitFair(rows, { label: "y", groups: ["sex"], features: ["income", "job"] });
 * predictFair(fit, newRows, { key: "id" }).decisions;
 */
export async function fitFair(table: Table, options: FairOptions): Promise<FairFit> {
  requireOptions(options, FAIR_OPTIONS);
  const { constraint = DEFAULT_CONSTRAINT, slack = DEFAULT_SLACK } = options;
  const alpha = requireAlpha(options);
  const settings =
    options.score === undefined ? options : { ...options, features: options.features ?? [] };
  const { rivals, predicted, warnings } = await fitAndValidate(fairFitter, table, settings);
  const { classifier, generated, grouping, inputs, outcomes } = rivals;
  const training = reportFairness(
    { ...rivals, ...rivals.predict(rivals.table) },
    constraint,
    alpha,
  );
  const heldOut = predicted && reportFairness(predicted, constraint, alpha);
  const { certificate } = generated;
  return {
    ...classifier,
    columns: inputs,
    status: generated.status,
    iterations: generated.iterations,
    certificate,
    training,
    heldOut,
    guarantee: certificate ? "exact" : "none",
    warnings: [
      ...warnings,
      ...omissionWarnings(grouping, "not constrained"),
      ...constancyWarnings(training, outcomes),
      ...violationWarnings(heldOut, slack),
      ...(certificate ? [] : [INEXACT_RESPONSE]),
    ],
  };
}
