import {
  type OptionNames,
  refuse,
  requireBetween,
  requireOneOf,
  requirePositive,
  sum,
} from "@proj/core";
import { dot } from "@proj/linalg";
import type { Outcomes } from "../../shared/data/outcomes.js";

/** What makes a classifier good. Give one of `objective`, the costs and `budget`, or none. */
export interface GoalOptions {
  /**
   * `"error"` counts mistakes. `"balanced"` averages the error rates of the two labels. Default:
   * `"error"`, unless one label is so rare that a constant would then be about as good as any.
   */
  readonly objective?: "error" | "balanced";
  /** The cost of deciding 1 for a negative row. Default 1. */
  readonly falsePositiveCost?: number;
  /** The cost of deciding 0 for a positive row. Default 1. */
  readonly falseNegativeCost?: number;
  /** Decide 1 for just this share of the rows, with as many positive rows among them as can be. */
  readonly budget?: number;
}

export const GOAL_OPTIONS: OptionNames<GoalOptions> = {
  objective: true,
  falsePositiveCost: true,
  falseNegativeCost: true,
  budget: true,
};

/** What a fair classifier minimises: the mean cost of its mistakes. */
export interface Goal {
  /** Where the costs come from. Under a budget, both are 1. */
  readonly objective: "error" | "balanced" | "costs" | "budget";
  /** The cost of deciding 1 for a negative row. */
  readonly falsePositiveCost: number;
  /** The cost of deciding 0 for a positive row. */
  readonly falseNegativeCost: number;
  /** The share of the rows that must be given a 1, if that is fixed. */
  readonly budget?: number;
}

/** A classifier's mean cost is `unit` times: `base`, plus `rowCosts` summed over the rows given a 1. */
export interface Pricing {
  readonly base: number;
  readonly rowCosts: Float64Array;
  /** The cost of getting every row wrong. */
  readonly unit: number;
  readonly budget?: number;
}

export const FEWEST_ERRORS: Goal = {
  objective: "error",
  falsePositiveCost: 1,
  falseNegativeCost: 1,
};

/** A classifier is about as good as a constant if it saves less than this share of its mistakes. */
const LEAST_SAVING = 0.05;
/** Costs further apart than this leave the smaller one below the solver's tolerances. */
const MAX_COST_RATIO = 1e6;

export function positiveShare({ labels, weights }: Pick<Outcomes, "labels" | "weights">): number {
  return dot(labels, weights) / sum(weights);
}

export function balancedGoal(outcomes: Outcomes): Goal {
  const share = positiveShare(outcomes);
  return {
    objective: "balanced",
    falsePositiveCost: 1 / (2 * (1 - share)),
    falseNegativeCost: 1 / (2 * share),
  };
}

/** The goal that the options ask for, if they ask for one. */
export function statedGoal(options: GoalOptions, outcomes: Outcomes): Goal | undefined {
  const { objective, budget, falsePositiveCost = 1, falseNegativeCost = 1 } = options;
  const cost = options.falsePositiveCost ?? options.falseNegativeCost;
  if ([objective, budget, cost].filter((given) => given !== undefined).length > 1) {
    refuse("Give only one of an objective, a budget and the costs of the two errors.");
  }
  if (objective !== undefined) {
    requireOneOf("objective", objective, ["error", "balanced"]);
    return objective === "error" ? FEWEST_ERRORS : balancedGoal(outcomes);
  }
  if (budget !== undefined) {
    requireBetween("budget, a share of the rows,", budget, 1e-6, 1 - 1e-6);
    return { ...FEWEST_ERRORS, objective: "budget", budget };
  }
  if (cost === undefined) return undefined;
  requirePositive("falsePositiveCost", falsePositiveCost);
  requirePositive("falseNegativeCost", falseNegativeCost);
  const ratio = falseNegativeCost / falsePositiveCost;
  requireBetween("The ratio of the two costs", ratio, 1 / MAX_COST_RATIO, MAX_COST_RATIO);
  return { objective: "costs", falsePositiveCost, falseNegativeCost };
}

/** @param labels Each row's label, or its chance of a positive one. */
export function priceRows(goal: Goal, labels: Float64Array, weights: Float64Array): Pricing {
  const { falsePositiveCost, falseNegativeCost, budget } = goal;
  const total = sum(weights);
  const share = positiveShare({ labels, weights });
  const unit = falseNegativeCost * share + falsePositiveCost * (1 - share);
  const rowCosts = labels.map((label, row) => {
    const change = falsePositiveCost * (1 - label) - falseNegativeCost * label;
    return (weights[row] * change) / (total * unit);
  });
  return { base: (falseNegativeCost * share) / unit, rowCosts, unit, budget };
}

/** The least mean cost of deciding without looking at the row. */
export function blindCost(goal: Goal, outcomes: Outcomes): number {
  const share = positiveShare(outcomes);
  const [never, always] = [goal.falseNegativeCost * share, goal.falsePositiveCost * (1 - share)];
  if (goal.budget === undefined) return Math.min(never, always);
  return (1 - goal.budget) * never + goal.budget * always;
}

/** Whether decisions make clearly fewer mistakes than a constant, and by more than a lucky cut would. */
export function beatsConstant(chances: Float64Array, outcomes: Outcomes): boolean {
  const { labels, weights } = outcomes;
  const constant = sum(weights) * blindCost(FEWEST_ERRORS, outcomes);
  const mistakes = dot(
    weights,
    chances.map((chance, row) => Math.abs(chance - labels[row])),
  );
  return constant - mistakes > LEAST_SAVING * constant + Math.sqrt(constant);
}
