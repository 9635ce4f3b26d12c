import {
  asResult,
  type Guarantee,
  InputError,
  listNames,
  type OptionNames,
  RUN_OPTIONS,
  type RunOptions,
  requireNonNegative,
  requireOneOf,
  requireOptions,
  type SearchStatus,
  startRun,
  type Warning,
} from "@proj/core";
import { dot, maxNorm } from "@proj/linalg";
import { gradientDescent, type Minimum, minimize } from "@proj/optimize";
import { longestRun } from "../../data/offsets.js";
import { diagnoseStatus } from "../../inference/status.js";
import { centre, ScoreObjective, VALUE_OFFSET } from "../likelihood/objective.js";
import { acquireSetWorkspace, releaseSetWorkspace } from "../likelihood/set-likelihood.js";
import { tally } from "../likelihood/tally.js";
import { componentOffsets } from "../lists/components.js";
import { type ItemChoices, type PackedChoices, requirePacked } from "../lists/item-choices.js";
import type { ItemScores } from "../model.js";
import { requireStronglyConnected } from "./connectivity.js";
import { newtonOnScores } from "./newton.js";

/** Options of {@link fitItemScores}. */
export interface ItemScoreOptions extends RunOptions {
  /** β in f(u) = mean negative log-likelihood + β |u|². Default 0. */
  readonly ridge?: number;
  /** Default `"newton-cg"`. */
  readonly method?: "newton-cg" | "gradient";
  /** Default `"implicit"`. The sparse form pays when Newton's systems need many products. */
  readonly hessian?: "implicit" | "sparse";
  /** Converged means that no entry of f's gradient is larger. Default 1e-10. */
  readonly tolerance?: number;
  /** The most steps to take. Default 1,000. */
  readonly maxIterations?: number;
}

const ITEM_SCORE_OPTIONS: OptionNames<ItemScoreOptions> = {
  ridge: true,
  method: true,
  hessian: true,
  tolerance: true,
  maxIterations: true,
  ...RUN_OPTIONS,
};

/** The outcome of {@link fitItemScores}. */
export interface ItemScoreFit extends ItemScores {
  /** Why the fit ended. */
  readonly status: SearchStatus;
  /** f at the scores. */
  readonly objective: number;
  /** The log-likelihood, without the penalty. */
  readonly logLikelihood: number;
  /** The number of choices or rankings, counting weights. */
  readonly observations: number;
  /** The largest entry of f's gradient, in absolute value. */
  readonly gradientNorm: number;
  /** The steps taken by the component that took the most. */
  readonly iterations: number;
  /** f after each step, starting from zero scores. */
  readonly trace: readonly number[];
  /** Asymptotic, or none under a penalty, which biases the scores towards 0. */
  readonly guarantee: Guarantee;
  /** What the reader should know about this data. */
  readonly warnings: readonly Warning<"possible-header" | "disconnected-items" | "not-converged">[];
}

/** Fits each block of components, with the observations weighted as given, from and into `scores`. */
export async function solveBlocks(
  data: PackedChoices,
  weights: Float64Array,
  scores: Float64Array,
  options: ItemScoreOptions,
): Promise<{ minima: Minimum[]; totalWeight: number }> {
  const { ridge = 0, hessian, tolerance = 1e-10, maxIterations, signal } = options;
  const control = startRun(options);
  const counts = tally(data, weights);
  const { blocks } = data;
  const workspace = acquireSetWorkspace(hessian === "sparse" ? [] : blocks);

  const minima: Minimum[] = [];
  for (const block of blocks) {
    const end = block.firstItem + block.itemCount;
    const blockScores = scores.subarray(block.firstItem, end);
    const objective = new ScoreObjective(block, counts, { ridge, hessian, workspace });
    const minimum = await minimize(objective, blockScores, {
      method: options.method === "gradient" ? gradientDescent() : newtonOnScores(objective),
      tolerance,
      maxIterations,
      signal,
      timeLimit: control.secondsLeft(),
      onProgress: blocks.length === 1 ? options.onProgress : undefined,
    });
    centre(blockScores, minimum.x, block.components);
    minima.push(minimum);
    if (blocks.length > 1) control.report({ stage: "items", completed: end, total: scores.length });
  }
  releaseSetWorkspace(workspace);
  return { minima, totalWeight: counts.totalWeight };
}

/** The sum of the blocks' traces, where a block that has finished keeps its last value. */
function joinTraces(minima: readonly Minimum[]): number[] {
  const length = minima.reduce((longest, { trace }) => Math.max(longest, trace.length), 0);
  return Array.from({ length }, (_, step) =>
    minima.reduce(
      (total, { trace, value }) => total + ((trace[step]?.value ?? value) - VALUE_OFFSET),
      0,
    ),
  );
}

function diagnose({ items }: ItemChoices, offsets: Int32Array): ItemScoreFit["warnings"] {
  const count = offsets.length - 1;
  if (count === 1) return [];
  const starts = offsets.filter((start, component) => offsets[component + 1] === start + 1);
  const lone = Array.from(starts, (item) => items[item]);
  const note = `Nothing is known of ${listNames(lone)}, only ever shown alone.`;
  const message = `The ${offsets[count]} items fall into ${count} components that never appear together; the largest has ${longestRun(offsets)}. Compare scores only within a component. ${lone.length > 0 ? note : ""}`;
  return [{ code: "disconnected-items", message: message.trimEnd() }];
}

/**
 * Finds the scores u that minimise f(u) = mean negative log-likelihood + `ridge` |u|², where an
 * item is picked from a set in proportion to exp(u). Pairs give the Bradley-Terry model, and
 * rankings the Plackett-Luce model.
 *
 * @throws {@link InputError} if `ridge` is 0 and some items never lose or never win.
 * @example
 * const fit = await fitItemScores(choiceSets([["a", "b"], ["a", "b"], ["b", "a"]]));
 * fit.scores[0] - fit.scores[1]; // log 2
 */
export async function fitItemScores(
  data: ItemChoices,
  options: ItemScoreOptions = {},
): Promise<ItemScoreFit> {
  requireOptions(options, ITEM_SCORE_OPTIONS);
  const { ridge = 0, method = "newton-cg", hessian = "implicit" } = options;
  requirePacked(data);
  requireNonNegative("ridge", ridge);
  requireOneOf("method", method, ["newton-cg", "gradient"]);
  requireOneOf("hessian", hessian, ["implicit", "sparse"]);
  const offsets = componentOffsets(data.blocks);
  if (longestRun(offsets) < 2) throw new InputError("invalid-data", "No list holds two items.");
  if (ridge === 0) requireStronglyConnected(data);

  const scores = new Float64Array(data.items.length);
  const { minima, totalWeight } = await solveBlocks(data, data.weights, scores, options);
  const trace = joinTraces(minima);
  const objective = trace[trace.length - 1];
  const components = new Int32Array(scores.length);
  for (let component = 1; component < offsets.length; component++) {
    components.fill(component - 1, offsets[component - 1], offsets[component]);
  }
  const status = minima.findLast((each) => each.status !== "converged")?.status ?? "converged";
  return asResult({
    status,
    items: data.items,
    scores,
    components,
    ridge,
    objective,
    logLikelihood: totalWeight * (ridge * dot(scores, scores) - objective),
    observations: totalWeight,
    gradientNorm: maxNorm(minima.map(({ gradient }) => maxNorm(gradient))),
    iterations: trace.length - 1,
    trace,
    guarantee: ridge === 0 && status === "converged" ? "asymptotic" : "none",
    warnings: [...data.warnings, ...diagnoseStatus(status), ...diagnose(data, offsets)],
  });
}
