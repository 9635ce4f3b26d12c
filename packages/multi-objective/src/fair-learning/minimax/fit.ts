import {
  asResult,
  type Guarantee,
  gather,
  type OptionNames,
  type RunControl,
  type RunOptions,
  requireBetween,
  requireInteger,
  requireOneOf,
  requireOptions,
  requirePositive,
  requireWithinLimit,
  type StopReason,
  startRun,
  sum,
  type Table,
  type Warning,
} from "@proj/core";
import { sigmoid } from "@proj/linalg";
import type { Certificate } from "../../games/solution.js";
import type { FeatureOptions } from "../../shared/data/feature-choice.js";
import { describeFeatures } from "../../shared/data/features.js";
import type { LabelOptions } from "../../shared/data/outcomes.js";
import { requireAlpha } from "../../shared/estimates.js";
import { type GroupOptions, groupName } from "../../shared/groups/group.js";
import { omissionWarnings, rowsByGroup } from "../../shared/groups/membership.js";
import {
  defineFitter,
  type HeldOutOptions,
  LEARNING_OPTIONS,
  type Predictions,
  predictHeldOut,
  prepareLearning,
  type Rivals,
  type TrainingRows,
} from "../../shared/held-out.js";
import {
  type DesignMatrix,
  type LinearDesign,
  predictLogits,
} from "../../shared/linear/design-matrix.js";
import { encodeFeatures } from "../../shared/linear/encoding.js";
import { fitLogistic, type LogisticFit } from "../../shared/linear/logistic.js";
import type { LogisticModel } from "./model.js";
import { type MinimaxReport, reportLosses } from "./report.js";
import { type MinimaxProblem, type MinimaxSolution, solveMinimax } from "./solver.js";

/** Options of {@link fitMinimax}. */
export interface MinimaxOptions
  extends LabelOptions,
    GroupOptions,
    FeatureOptions,
    HeldOutOptions,
    RunOptions {
  /** The model's input columns. Default: all but the label, the weights and identifiers. */
  readonly features?: readonly string[];
  /**
   * `"loss"` (the default) minimises the worst group's loss. `"regret"` first subtracts the best
   * loss that each group could have alone, so that a noisy group does not dominate.
   */
  readonly objective?: "loss" | "regret";
  /** Each group's loss includes `ridge × Σ coefficient²`, intercept too. Default 0.0005. */
  readonly ridge?: number;
  /** The gap that counts as optimal. Default 1e-8. */
  readonly tolerance?: number;
  /** The most steps to take. Default 200. */
  readonly maxIterations?: number;
}

const MINIMAX_OPTIONS: OptionNames<MinimaxOptions> = {
  ...LEARNING_OPTIONS,
  objective: true,
  ridge: true,
  tolerance: true,
  maxIterations: true,
};

/** The result of {@link fitMinimax}: a model for {@link predictLogistic}, and its evidence. */
export interface MinimaxFit extends LogisticModel {
  /** The model with the least penalised loss over all rows together. */
  readonly pooled: LogisticModel;
  /** `"optimal"` means that the certified gap is within the tolerance. */
  readonly status: "optimal" | "stalled" | "iteration-limit" | StopReason;
  /** The steps taken. */
  readonly iterations: number;
  /** The worst group's penalised loss, or regret, on the fitted rows. */
  readonly objective: number;
  /** Bounds on the least possible objective. */
  readonly certificate: Certificate;
  /** The adversary's weight on each group that has any: the groups that shape the model. */
  readonly weights: ReadonlyMap<string, number>;
  /** Results on the fitted rows. */
  readonly training: MinimaxReport;
  /** Results on other rows; absent if cross-validation was skipped or cut short. */
  readonly heldOut?: MinimaxReport;
  /** `"exact"`: the certificate is a proof, about the fitted rows only. `"none"` if regrets were cut short. */
  readonly guarantee: Guarantee;
  /** What to know about this data, such as minimax doing worse than pooling on held-out rows. */
  readonly warnings: readonly Warning[];
}

interface MinimaxRivals extends Rivals {
  readonly solution: MinimaxSolution;
  readonly model: LogisticModel;
  readonly pooled: LogisticModel;
  readonly fitted: Predictions;
}

const MAX_PROTECTED_GROUPS = 5000;
/** Each step holds a gradient for every combination of the groups' values. */
const MAX_GRADIENT_ENTRIES = 200_000_000;

/** Minimises the penalised mean loss times the total weight. */
function fitMeanLoss(
  design: LinearDesign,
  { labels, weights }: { labels: Float64Array; weights: Float64Array },
  ridge: number,
  options: { start?: Float64Array; signal?: AbortSignal },
): Promise<LogisticFit> {
  const penalties = new Float64Array(design.columns).fill(2 * ridge * sum(weights));
  // A gradient this short leaves the loss within 1e-10 of its minimum.
  const tolerance = Math.sqrt(4e-10 * ridge);
  return fitLogistic({ design, labels, weights, penalties }, { ...options, tolerance });
}

/** Sets each group's baseline to the least loss that a model of its own can reach. */
async function findOwnBests(
  { design, outcomes, grouping, ridge, baselines }: MinimaxProblem,
  options: { start: Float64Array; signal?: AbortSignal },
  control: RunControl,
): Promise<void> {
  for (const [group, rows] of rowsByGroup(grouping)) {
    const own = { labels: gather(outcomes.labels, rows), weights: gather(outcomes.weights, rows) };
    const { value } = await fitMeanLoss(design.select(rows), own, ridge, options);
    baselines[group] = value / sum(own.weights);
    control.report({ stage: "groups", completed: group + 1, total: baselines.length });
    if (await control.checkpoint()) return;
  }
}

async function fitRivals(
  { table, outcomes, grouping }: TrainingRows,
  options: MinimaxOptions,
  control: RunControl,
): Promise<MinimaxRivals> {
  const { objective = "loss", ridge = 5e-4, tolerance = 1e-8, maxIterations = 200 } = options;
  requireOneOf("objective", objective, ["loss", "regret"]);
  requireBetween("ridge", ridge, 1e-11, 1e10);
  requirePositive("tolerance", tolerance);
  requireInteger("maxIterations", maxIterations, 0);
  requireWithinLimit(
    "groups",
    grouping.groups.length,
    MAX_PROTECTED_GROUPS,
    "Raise the minimum group size.",
  );
  const features = describeFeatures(table, options);
  const design = encodeFeatures(table, features);
  requireWithinLimit(
    "combinations of group values times coefficients",
    grouping.atoms.count * design.columns,
    MAX_GRADIENT_ENTRIES,
    "Drop a group column or a feature.",
  );

  const { signal } = control;
  const pooled = (await fitMeanLoss(design, outcomes, ridge, { signal })).x;
  const baselines = new Float64Array(grouping.groups.length);
  const problem = { design, outcomes, grouping, ridge, baselines };
  if (objective === "regret") await findOwnBests(problem, { start: pooled, signal }, control);
  const solution = await solveMinimax(problem, pooled, { tolerance, maxIterations }, control);

  const predictWith = (encoded: DesignMatrix): Predictions => ({
    model: predictLogits(encoded, solution.coefficients).map(sigmoid),
    pooled: predictLogits(encoded, pooled).map(sigmoid),
  });
  const modelOf = (x: Float64Array): LogisticModel => ({ features, coefficients: Array.from(x) });
  return {
    inputs: features.map(({ column }) => column),
    solution,
    model: modelOf(solution.coefficients),
    pooled: modelOf(pooled),
    fitted: predictWith(design),
    predict: (others) => predictWith(encodeFeatures(others, features)),
  };
}

export const minimaxFitter = defineFitter("multi-objective/minimax-fold", fitRivals);

function overfitWarnings(heldOut: MinimaxReport | undefined): Warning[] {
  if (!heldOut || heldOut.worstLogLoss <= heldOut.pooledWorstLogLoss + 1e-6) return [];
  const [own, pooled] = [heldOut.worstLogLoss, heldOut.pooledWorstLogLoss];
  const message = `On held-out rows the worst group's log loss is ${own.toFixed(4)}, and the pooled model's is ${pooled.toFixed(4)}. Raise the ridge or the minimum group size, or keep the pooled model.`;
  return [{ code: "overfit", message }];
}

/**
 * Exact group DRO (Sagawa et al.): the logistic regression whose worst group does best, with a
 * certificate. It can overfit small groups, so held-out results come beside the pooled model's.
 *
 * @throws {@link InputError} for unknown columns, bad labels or bad options.
 * @example
 * const loans = await readTable(await readFile("loans.csv"));
 * const columns = { label: "defaulted", groups: ["sex"], features: ["income", "debt"] };
 * const fit = await fitMinimax(loans, columns);
 * fit.heldOut?.worstLogLoss;
 */
export async function fitMinimax(table: Table, options: MinimaxOptions): Promise<MinimaxFit> {
  requireOptions(options, MINIMAX_OPTIONS);
  const alpha = requireAlpha(options);
  const control = startRun(options);
  const { rows, settings, warnings } = prepareLearning(table, options);
  const rivals = { ...rows, ...(await fitRivals(rows, settings, control)) };
  const predicted = await predictHeldOut<MinimaxOptions>(minimaxFitter, rivals, settings, control);
  const heldOut = predicted && reportLosses(predicted, alpha);

  const isRegret = options.objective === "regret";
  const { grouping, solution } = rivals;
  const { status, iterations, certificate } = solution;
  const weights = grouping.groups
    .map((group, index) => [groupName(group), solution.weights[index]] as const)
    .filter(([, weight]) => weight > 1e-9);
  return {
    ...rivals.model,
    pooled: rivals.pooled,
    status,
    iterations,
    objective: certificate.upper,
    certificate,
    weights: asResult(new Map(weights)),
    training: reportLosses({ ...rivals, ...rivals.fitted }, alpha),
    heldOut,
    guarantee: isRegret && (status === "aborted" || status === "time-limit") ? "none" : "exact",
    warnings: [
      ...warnings,
      ...omissionWarnings(grouping, "not protected"),
      ...(isRegret ? [] : overfitWarnings(heldOut)),
    ],
  };
}
