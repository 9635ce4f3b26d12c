import {
  asResult,
  EXECUTOR_OPTIONS,
  type ExecutorOptions,
  mapTask,
  mean,
  type OptionNames,
  pickOptions,
  RUN_OPTIONS,
  type RunOptions,
  refuse,
  requireFiniteSample,
  requireInteger,
  requireLength,
  requireOptions,
  requirePositive,
  type Seed,
  startRun,
  sum,
  type Task,
  type Warning,
} from "@proj/core";
import type { ChoiceData } from "../data/choice-data.js";
import type { Sample } from "../data/sample.js";
import { FORMULA_OPTIONS, type FormulaOptions } from "../formula/utility.js";
import { requireDesign, type StageDesign, storeRows } from "../models/design.js";
import { logitLikelihood } from "../models/logit/likelihood.js";
import { prepare } from "../models/problem.js";
import { typicalSizes } from "../models/scales.js";
import { maximize } from "../models/search.js";
import { solveBlocks } from "../scores/fitting/fit.js";
import { ScoreObjective, VALUE_OFFSET } from "../scores/likelihood/objective.js";
import { acquireSetWorkspace, releaseSetWorkspace } from "../scores/likelihood/set-likelihood.js";
import { tally } from "../scores/likelihood/tally.js";
import {
  type ItemChoices,
  type PackedChoices,
  requirePacked,
} from "../scores/lists/item-choices.js";
import { type Folds, foldsOf, type Split, splitWeights } from "./folds.js";

/** Options of {@link chooseRidge}. Those of the utility apply to data with attributes only. */
export interface RidgeOptions extends FormulaOptions, ExecutorOptions, RunOptions {
  /** The penalties to try. Default: 13 half-decade steps, scaled to the data. */
  readonly candidates?: ArrayLike<number>;
  /** Default 5. A person or a cluster stays within one fold. */
  readonly folds?: number;
  /** Seeds the folds. Default 1. */
  readonly seed?: Seed;
}

const RIDGE_OPTIONS: OptionNames<RidgeOptions> = {
  candidates: true,
  folds: true,
  seed: true,
  ...FORMULA_OPTIONS,
  ...EXECUTOR_OPTIONS,
  ...RUN_OPTIONS,
};

/** The outcome of {@link chooseRidge}. */
export interface RidgeChoice {
  /** The candidate with the least held-out loss. */
  readonly ridge: number;
  /** The penalties tried, in ascending order. */
  readonly candidates: readonly number[];
  /** For each, the mean negative log-likelihood of held-out choices. Empty if no fold was done in time. */
  readonly losses: readonly number[];
  /** What the reader should know. */
  readonly warnings: readonly Warning<"ridge-at-edge" | "not-converged">[];
}

interface ScaledDesign extends StageDesign {
  readonly scales: Float64Array;
}

/** One fold's fits. They go from the largest penalty down, each starting from the one before. */
interface Path {
  readonly fold: number;
  readonly descending: readonly number[];
}

/** Fits under a penalty, and returns the total loss of the held-out choices. */
type Trial = (ridge: number) => Promise<number>;

/** Telling penalties apart needs less precision than a fit. */
const TOLERANCES = { items: 1e-8, logit: 1e-4 };

function itemTrial(data: PackedChoices, { training, heldOut }: Split, signal?: AbortSignal): Trial {
  const counts = tally(data, heldOut);
  const scores = new Float64Array(data.items.length);
  return async (ridge) => {
    await solveBlocks(data, training, scores, { ridge, tolerance: TOLERANCES.items, signal });
    const workspace = acquireSetWorkspace(data.blocks);
    const losses = data.blocks.map((block) => {
      const own = scores.subarray(block.firstItem, block.firstItem + block.itemCount);
      return (
        new ScoreObjective(block, counts, { workspace }).evaluate(own, own.slice()) - VALUE_OFFSET
      );
    });
    releaseSetWorkspace(workspace);
    return counts.totalWeight * sum(losses);
  };
}

function logitTrial(
  design: ScaledDesign,
  { training, heldOut }: Split,
  signal?: AbortSignal,
): Trial {
  const [trained, judged] = [training, heldOut].map((weights) =>
    logitLikelihood({ ...design, weights }),
  );
  let beta: Float64Array = new Float64Array(design.columns);
  return async (ridge) => {
    const options = {
      scales: design.scales,
      tolerance: TOLERANCES.logit,
      control: startRun({ signal }),
    };
    const penalty = beta.map(() => ridge);
    beta = (await maximize(trained, { parameters: beta }, { ...options, penalty })).parameters;
    return -judged.evaluate(beta, {}).logLikelihood;
  };
}

/** The total held-out loss of each penalty on one fold. */
export const ridgeTrials: Task<
  { source: PackedChoices | ScaledDesign; folds: Folds },
  Path,
  number[]
> = {
  name: "choice-models/ridge-trial",
  validate({ source, folds }, { fold, descending }) {
    if (!("blocks" in source)) requireDesign(source);
    requireLength("the folds' weights", folds.weights, source.weights.length);
    requireInteger("fold", fold, 0, folds.count - 1);
    for (const ridge of descending) requirePositive("ridge", ridge);
  },
  start: ({ source, folds }) => ({
    async run({ fold, descending }, signal) {
      const split = splitWeights(folds, fold);
      const trial =
        "blocks" in source ? itemTrial(source, split, signal) : logitTrial(source, split, signal);
      const losses: number[] = [];
      for (const ridge of descending) {
        signal?.throwIfAborted();
        losses.push(await trial(ridge));
      }
      return losses;
    },
  }),
};

/** What the trials fit, and how its observations were sampled. */
function sourceOf(
  data: ItemChoices | ChoiceData,
  options: FormulaOptions,
): [source: PackedChoices | ScaledDesign, sample: Sample] {
  if ((data as ItemChoices | undefined)?.items === undefined) {
    const { design, units, features, stages } = prepare(data as ChoiceData, options);
    if (stages.hasTies) refuse("ridge is for choices and rankings with no ties.");
    const scales = typicalSizes(features, (data as ChoiceData).alternatives, stages);
    return [{ ...storeRows(design), scales }, units];
  }
  const lists = data as ItemChoices;
  requirePacked(lists);
  const [stray] =
    Object.entries(pickOptions(options, FORMULA_OPTIONS)).find(
      ([, value]) => value !== undefined,
    ) ?? [];
  if (stray === undefined) return [lists, lists];
  refuse(`${stray} is for data with attributes, not for lists of items.`);
}

/** Normal priors on the utility's scale, with variances from 500 down to 0.0005. */
function defaultCandidates(source: PackedChoices | ScaledDesign): number[] {
  const unit = "blocks" in source ? 1 : Math.exp(2 * mean(source.scales.map(Math.log)));
  const centre = Math.round(Math.log10(unit / sum(source.weights)));
  return Array.from({ length: 13 }, (_, step) =>
    Number((10 ** (centre + step / 2 - 3)).toPrecision(1)),
  );
}

/**
 * Chooses the ridge penalty of {@link fitItemScores}, or of {@link fitLogit} given a formula, by
 * cross-validation. At the time limit it goes by the folds that are done or, if none is, takes the
 * middle candidate. An abort rejects the call.
 *
 * @example
 * const data = await readChoiceSets(await readFile("searches.txt", "utf8"));
 * const { ridge } = await chooseRidge(data);
 * const fit = await fitItemScores(data, { ridge });
 */
export async function chooseRidge(
  data: ItemChoices | ChoiceData,
  options: RidgeOptions = {},
): Promise<RidgeChoice> {
  requireOptions(options, RIDGE_OPTIONS);
  const { executor, signal } = options;
  const control = startRun(options);
  const [source, sample] = sourceOf(data, options);
  const folds = foldsOf(sample, options.folds ?? 5, options.seed);
  const given = options.candidates ?? defaultCandidates(source);
  requireFiniteSample("candidates", given);
  const candidates = Array.from(given).sort((a, b) => a - b);
  requirePositive("Each candidate", candidates[0]);

  const descending = candidates.toReversed();
  const paths = Array.from({ length: folds.count }, (_, fold) => ({ fold, descending }));
  const done = new Map<number, number[]>();
  function onResult(totals: number[], fold: number): void {
    // A fold that was cut short has losses of fits that did not converge.
    if (control.stopReason()) return;
    done.set(fold, totals);
    control.report({ stage: "folds", completed: done.size, total: folds.count });
  }
  try {
    await mapTask(ridgeTrials, { source, folds }, paths, {
      executor,
      signal: control.signal,
      onResult,
    });
  } catch (error) {
    if (!control.stopReason()) throw error;
  }
  signal?.throwIfAborted();

  const finished = [...done].sort(([a], [b]) => a - b);
  const weight = sum(finished.map(([fold]) => sum(splitWeights(folds, fold).heldOut)));
  const losses = (done.size > 0 ? candidates : []).map(
    (_, index) => sum(finished.map(([, totals]) => totals[candidates.length - 1 - index])) / weight,
  );
  const best =
    done.size > 0 ? losses.indexOf(Math.min(...losses)) : Math.floor(candidates.length / 2);
  const warnings: RidgeChoice["warnings"][0][] = [];
  if (done.size < folds.count) {
    const message = `Only ${done.size} of ${folds.count} folds were done in time, so a better penalty may exist.`;
    warnings.push({ code: "not-converged", message });
  } else if (candidates.length > 1 && (best === 0 || best === candidates.length - 1)) {
    const message = `The best penalty is the ${best === 0 ? "smallest" : "largest"} one tried, so a better one may lie beyond.`;
    warnings.push({ code: "ridge-at-edge", message });
  }
  return asResult({ ridge: candidates[best], candidates, losses, warnings });
}
