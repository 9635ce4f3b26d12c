import {
  type ExecutorOptions,
  mapTask,
  mean,
  type RunOptions,
  requireFiniteSample,
  requireInteger,
  requireLength,
  requirePositive,
  type Seed,
  sum,
  type Task,
  type Warning,
} from "@proj/core";
import type { ChoiceData } from "../data/choice-data.js";
import type { Sample } from "../data/sample.js";
import type { UtilityOptions } from "../formula/utility.js";
import { type Design, requireDesign, storeRows } from "../models/design.js";
import { maximize } from "../models/likelihood.js";
import { logitLikelihood } from "../models/logit/kernel.js";
import { prepare } from "../models/problem.js";
import { solveBlocks } from "../scores/fit.js";
import type { ItemChoices } from "../scores/item-choices.js";
import { ScoreObjective, VALUE_OFFSET } from "../scores/objective.js";
import { tally } from "../scores/tally.js";
import { dealFolds, type Folds, splitWeights } from "./folds.js";

/** Options of {@link chooseRidge}. Those of the utility apply to data with attributes only. */
export interface RidgeOptions
  extends UtilityOptions,
    ExecutorOptions,
    Omit<RunOptions, "timeLimit"> {
  /** The penalties to try. Default: 13 half-decade steps, scaled to the data. */
  readonly candidates?: ArrayLike<number>;
  /** Default 5. A person or a cluster stays within one fold. */
  readonly folds?: number;
  /** Seeds the folds. Default 1. */
  readonly seed?: Seed;
}

/** The outcome of {@link chooseRidge}. */
export interface RidgeChoice {
  /** The candidate with the least held-out loss. */
  readonly ridge: number;
  /** The penalties tried, in ascending order. */
  readonly candidates: readonly number[];
  /** For each, the mean negative log-likelihood of held-out choices. */
  readonly losses: readonly number[];
  /** What the reader should know. */
  readonly warnings: readonly Warning<"ridge-at-edge">[];
}

interface Trial {
  readonly fold: number;
  readonly ridge: number;
}

/** Losses are flat at an optimum, so a trial needs less precision than a fit. */
const ITEM_TOLERANCE = 1e-8;

async function itemLoss(
  data: ItemChoices,
  folds: Folds,
  { fold, ridge }: Trial,
  signal?: AbortSignal,
): Promise<number> {
  const { training, heldOut } = splitWeights(folds, fold);
  const { scores } = await solveBlocks(data, training, {
    ridge,
    tolerance: ITEM_TOLERANCE,
    signal,
  });
  const counts = tally(data, heldOut);
  const losses = data.blocks.map((block) => {
    const own = scores.subarray(block.firstItem, block.firstItem + block.itemCount);
    return (
      new ScoreObjective(block, counts, {}).evaluate(own, new Float64Array(own.length)) -
      VALUE_OFFSET
    );
  });
  return counts.totalWeight * sum(losses);
}

async function logitLoss(
  design: Design,
  folds: Folds,
  { fold, ridge }: Trial,
  signal?: AbortSignal,
): Promise<number> {
  const { training, heldOut } = splitWeights(folds, fold);
  const start = new Float64Array(design.columns);
  const options = { penalty: start.map(() => ridge), tolerance: 1e-3, signal };
  const { parameters } = await maximize(
    logitLikelihood({ ...design, weights: training }),
    start,
    options,
  );
  return -logitLikelihood({ ...design, weights: heldOut }).evaluate(parameters, {}).logLikelihood;
}

/** The total held-out loss of one penalty on one fold. */
export const ridgeTrials: Task<{ source: ItemChoices | Design; folds: Folds }, Trial, number> = {
  name: "choice-models/ridge-trial",
  validate({ source, folds }, { fold, ridge }) {
    if (!("blocks" in source)) requireDesign(source);
    requireLength("the folds' weights", folds.weights, source.weights.length);
    requireInteger("fold", fold, 0, folds.count - 1);
    requirePositive("ridge", ridge);
  },
  start: ({ source, folds }) => ({
    run: (trial, signal) =>
      "blocks" in source
        ? itemLoss(source, folds, trial, signal)
        : logitLoss(source, folds, trial, signal),
  }),
};

/** What the trials fit, and how its observations were sampled. */
function sourceOf(
  data: ItemChoices | ChoiceData,
  options: UtilityOptions,
): [source: ItemChoices | Design, sample: Sample] {
  if ("blocks" in data) return [data, data];
  const { design, units } = prepare(data, options);
  return [storeRows(design), units];
}

/** Normal priors on the utility's scale, with variances from 500 down to 0.0005. */
function defaultCandidates(source: ItemChoices | Design): number[] {
  const unit = "blocks" in source ? 1 : Math.exp(2 * mean(source.scales.map(Math.log)));
  const centre = Math.round(Math.log10(unit / sum(source.weights)));
  return Array.from({ length: 13 }, (_, step) =>
    Number((10 ** (centre + step / 2 - 3)).toPrecision(1)),
  );
}

/**
 * Chooses the ridge penalty of {@link fitItemScores}, or of {@link fitLogit} given a formula, by
 * cross-validation. An abort rejects the call.
 *
 * @example
 * const { ridge } = await chooseRidge(data);
 * const fit = await fitItemScores(data, { ridge });
 */
export async function chooseRidge(
  data: ItemChoices | ChoiceData,
  options: RidgeOptions = {},
): Promise<RidgeChoice> {
  const { executor, signal, onProgress } = options;
  const [source, sample] = sourceOf(data, options);
  const folds = dealFolds(sample, options.folds ?? 5, options.seed);
  const given = options.candidates ?? defaultCandidates(source);
  requireFiniteSample("candidates", given);
  const candidates = Array.from(given).sort((a, b) => a - b);
  requirePositive("Each candidate", candidates[0]);

  const trials = candidates.flatMap((ridge) =>
    Array.from({ length: folds.count }, (_, fold) => ({ fold, ridge })),
  );
  let completed = 0;
  const onResult = (): void =>
    onProgress?.({ stage: "fits", completed: ++completed, total: trials.length });
  const totals = await mapTask(ridgeTrials, { source, folds }, trials, {
    executor,
    signal,
    onResult,
  });
  signal?.throwIfAborted();

  const totalWeight = sum(folds.weights);
  const losses = candidates.map(
    (_, index) => sum(totals.slice(index * folds.count, (index + 1) * folds.count)) / totalWeight,
  );
  const best = losses.indexOf(Math.min(...losses));
  const message = `The best penalty is the ${best === 0 ? "smallest" : "largest"} one tried, so a better one may lie beyond.`;
  const isAtEdge = candidates.length > 1 && (best === 0 || best === candidates.length - 1);
  return {
    ridge: candidates[best],
    candidates,
    losses,
    warnings: isAtEdge ? [{ code: "ridge-at-edge", message }] : [],
  };
}
