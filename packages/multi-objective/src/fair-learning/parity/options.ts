import {
  type OptionNames,
  type RunOptions,
  refuse,
  refuseArgument,
  requireBetween,
  requireInteger,
  requireOneOf,
  requireOptions,
  requirePositive,
} from "@proj/core";
import type { FeatureOptions } from "../../shared/data/feature-choice.js";
import type { LabelOptions } from "../../shared/data/outcomes.js";
import { requireAlpha } from "../../shared/estimates.js";
import type { GroupOptions } from "../../shared/groups/group.js";
import { type HeldOutOptions, LEARNING_OPTIONS } from "../../shared/held-out.js";
import { type FairnessConstraint, RATES } from "./constraints.js";
import { GOAL_OPTIONS, type GoalOptions } from "./goal.js";
import type { FairLearner } from "./learners/custom.js";

/** Options of {@link fitFair}. Give `features` or `score`, but not both. */
export interface FairOptions
  extends LabelOptions,
    GroupOptions,
    FeatureOptions,
    GoalOptions,
    HeldOutOptions,
    RunOptions {
  /** The model's input columns. Default, without a `score`: all but the label, the weights and identifiers. */
  readonly features?: readonly string[];
  /** A column of any numbers to cut at per-group thresholds, in place of learning on features. */
  readonly score?: string;
  /** Fits models to the features, on the calling thread. Default: logistic regression. */
  readonly learner?: FairLearner;
  /** Default `"equalized-odds"`. */
  readonly constraint?: FairnessConstraint;
  /** How far a group's rate may be from everyone's; two groups can differ by twice it. Default 0.01. */
  readonly slack?: number;
  /**
   * Widens the slack to each group's sampling error where that is larger, and prices a score's
   * mistakes by calibrated chances rather than by single labels. Default: true unless `slack` is given.
   */
  readonly allowForSampling?: boolean;
  /** Also traces the least cost at several slacks, with five more fits. Default false. */
  readonly frontier?: boolean;
  /** The penalty on features' coefficients, as in {@link MinimaxOptions}, in its regressions. Default: 0.5 / rows. */
  readonly ridge?: number;
  /** A classifier is a find if it saves this share of the cost of getting every row wrong. Default 1e-6. */
  readonly tolerance?: number;
  /** Stop after the round that reaches this many classifiers, or after so many rounds of thresholds. Default 2,000. */
  readonly maxIterations?: number;
}

const FAIR_OPTIONS: OptionNames<FairOptions> = {
  ...LEARNING_OPTIONS,
  ...GOAL_OPTIONS,
  score: true,
  learner: true,
  constraint: true,
  slack: true,
  allowForSampling: true,
  frontier: true,
  ridge: true,
  tolerance: true,
  maxIterations: true,
};

type Defaulted =
  | "constraint"
  | "slack"
  | "allowForSampling"
  | "tolerance"
  | "maxIterations"
  | "alpha";

/** The options, checked and with their defaults. */
export type FairSettings = FairOptions & Required<Pick<FairOptions, Defaulted>>;

export function readFairOptions(options: FairOptions): FairSettings {
  requireOptions(options, FAIR_OPTIONS);
  const { score, learner, ridge, constraint = "equalized-odds", slack = 0.01 } = options;
  const { tolerance = 1e-6, maxIterations = 2000 } = options;
  requireOneOf("constraint", constraint, Object.keys(RATES));
  requireBetween("slack", slack, 0, 1);
  requireBetween("tolerance", tolerance, 1e-9, 1);
  requireInteger("maxIterations", maxIterations, 1);
  if (ridge !== undefined) requirePositive("ridge", ridge);
  if (learner !== undefined && typeof learner !== "function") {
    refuseArgument("learner", "a function", learner);
  }
  const features = options.features ?? (score === undefined ? undefined : []);
  if (score === undefined ? features?.length === 0 : learner || features?.length) {
    refuse("Give either features to learn from, or a score to set thresholds on.");
  }
  return {
    ...options,
    features,
    constraint,
    slack,
    tolerance,
    maxIterations,
    alpha: requireAlpha(options),
    allowForSampling: options.allowForSampling ?? options.slack === undefined,
    executor: learner ? undefined : options.executor,
  };
}
