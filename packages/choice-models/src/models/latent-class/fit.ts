import {
  asResult,
  createRandom,
  EXECUTOR_OPTIONS,
  type ExecutorOptions,
  mapTask,
  type OptionNames,
  requireInteger,
  requireLength,
  requireOptions,
  requireWithinLimit,
  type Seed,
  sum,
  type Task,
  type Warning,
} from "@proj/core";
import { addScaled } from "@proj/linalg";
import type { ChoiceData } from "../../data/choice-data.js";
import { MAX_COEFFICIENTS } from "../../formula/formula.js";
import { requireDistinctNames } from "../../formula/utility.js";
import { conclude } from "../../inference/conclude.js";
import { invertInformation } from "../../inference/dependence.js";
import { independentDirections } from "../../inference/estimates.js";
import { requireDesign, type StageDesign, storeRows } from "../design.js";
import { type Limits, type Maximum, maximize, outerProductGuess } from "../likelihood.js";
import { maximizeLogit } from "../logit/fit.js";
import { type ChoiceFit, FIT_OPTIONS, type FitOptions, MAX_CLASSES } from "../model.js";
import { classShares, parameterNames } from "../parameters.js";
import { type Problem, prepare } from "../problem.js";
import { LatentClassLikelihood } from "./likelihood.js";

/** Options of {@link fitLatentClass}. */
export interface LatentClassOptions extends FitOptions, ExecutorOptions {
  /** The number of classes. Default 2. */
  readonly classes?: number;
  /** The number of random starts, of which the best is kept. Default: 5 for each class. */
  readonly starts?: number;
  /** Seeds the starts. Default 1. */
  readonly seed?: Seed;
}

const LATENT_CLASS_OPTIONS: OptionNames<LatentClassOptions> = {
  classes: true,
  starts: true,
  seed: true,
  ...FIT_OPTIONS,
  ...EXECUTOR_OPTIONS,
};

/** The outcome of {@link fitLatentClass}. Classes are numbered from the largest down. */
export interface LatentClassFit extends ChoiceFit {
  /** The log-likelihood that each start reached, from the best down. */
  readonly optima: readonly number[];
}

const MAX_MOVE = 1;
/** Starts are compared once they are this near their maxima, in standard errors. */
const START_TOLERANCE = 0.01;
const SAME_OPTIMUM = 0.01;
const SMALL_CLASS = 0.02;

interface Start {
  readonly parameters: Float64Array;
  readonly limits: Pick<Limits, "maxIterations" | "timeLimit">;
}

interface Reached {
  readonly parameters: Float64Array;
  readonly logLikelihood: number;
}

/** Climbs from one start by BFGS, which begins with the outer product of scores. */
export const latentClassStarts: Task<{ design: StageDesign; classes: number }, Start, Reached> = {
  name: "choice-models/latent-class-start",
  validate({ design, classes }, { parameters }) {
    requireDesign(design);
    requireInteger("classes", classes, 2, MAX_CLASSES);
    requireLength("parameters", parameters, classes * (design.columns + 1) - 1);
  },
  start({ design, classes }) {
    const likelihood = new LatentClassLikelihood(design, classes);
    return {
      async run({ parameters, limits }, signal) {
        const { scores } = likelihood.evaluate(parameters, { scores: true });
        const curvature = outerProductGuess(likelihood, scores);
        const options = {
          ...limits,
          curvature,
          tolerance: START_TOLERANCE,
          maxMove: MAX_MOVE,
          signal,
        };
        const maximum = await maximize(likelihood, parameters, options);
        return { parameters: maximum.parameters, logLikelihood: maximum.evaluation.logLikelihood };
      },
    };
  },
};

/** Classes of equal size, scattered about the logit's estimates as far as a few choices would. */
function drawStarts(
  { columns, weights }: StageDesign,
  { parameters, evaluation: { information } }: Maximum,
  { classes, starts, seed }: { classes: number; starts: number; seed?: Seed },
): Float64Array[] {
  const directions = independentDirections(invertInformation(information).inverse ?? information);
  return Array.from({ length: starts }, (_, index) => {
    const random = createRandom(seed, "start", index);
    const reach = Math.sqrt(sum(weights) / columns) * (0.5 + random.uniform());
    const start = new Float64Array(classes * (columns + 1) - 1);
    for (let first = 0; first < classes * columns; first += columns) {
      const tastes = start.subarray(first, first + columns);
      tastes.set(parameters);
      for (const direction of directions) addScaled(tastes, reach * random.normal(), direction);
    }
    return start;
  });
}

/** Runs the starts. On an abort or at the time limit, it returns those that have finished. */
async function runStarts(
  problem: Problem,
  shared: { design: StageDesign; classes: number },
  starts: readonly Float64Array[],
  { executor }: ExecutorOptions,
): Promise<Reached[]> {
  const { control } = problem;
  const { maxIterations, timeLimit, signal: given } = problem.limits();
  const timeUp = new AbortController();
  const signal = AbortSignal.any(given ? [given, timeUp.signal] : [timeUp.signal]);
  const reached: Reached[] = [];
  let completed = 0;
  function onResult(result: Reached, index: number): void {
    reached[index] = result;
    control.report({ stage: "starts", completed: ++completed, total: starts.length });
    if (control.secondsLeft() === 0) timeUp.abort();
  }

  const inputs = starts.map((parameters) => ({ parameters, limits: { maxIterations, timeLimit } }));
  try {
    await mapTask(latentClassStarts, shared, inputs, { executor, signal, onResult });
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  return reached.filter(Boolean).sort((a, b) => b.logLikelihood - a.logLikelihood);
}

function sortClasses(parameters: Float64Array, classes: number, columns: number): Float64Array {
  const logShares = [0, ...parameters.subarray(classes * columns)];
  const order = [...logShares.keys()].sort((a, b) => logShares[b] - logShares[a]);
  return Float64Array.from([
    ...order.flatMap((index) => [...parameters.subarray(index * columns, (index + 1) * columns)]),
    ...order.slice(1).map((index) => logShares[index] - logShares[order[0]]),
  ]);
}

function diagnose(
  optima: readonly number[],
  shares: Float64Array,
): Warning<"local-optima" | "small-class">[] {
  const warnings: Warning<"local-optima" | "small-class">[] = [];
  if (!(optima[0] - optima[1] < SAME_OPTIMUM)) {
    const message = `Only one of ${optima.length} starts reached this optimum, so a better one may exist. Use more starts.`;
    warnings.push({ code: "local-optima", message });
  }
  const smallest = shares[shares.length - 1];
  if (smallest < SMALL_CLASS) {
    const message = `Class ${shares.length} holds only ${(100 * smallest).toPrecision(2)}% of the sample, so its coefficients are unreliable. Try fewer classes.`;
    warnings.push({ code: "small-class", message });
  }
  return warnings;
}

/**
 * Fits a latent-class logit: each class has its own coefficients, and a person stays in one class.
 * The likelihood has several local maxima, so the best of many random starts is kept.
 *
 * @throws {@link InputError} if the data cannot determine that many classes.
 * @example
 * const fit = await fitLatentClass(survey, { formula: "price + quality | 0", classes: 3 });
 * fit.derived.get("share_1");
 */
export async function fitLatentClass(
  data: ChoiceData,
  options: LatentClassOptions = {},
): Promise<LatentClassFit> {
  requireOptions(options, LATENT_CLASS_OPTIONS);
  const { classes = 2, starts = 5 * classes, seed } = options;
  requireInteger("classes", classes, 2, MAX_CLASSES);
  requireInteger("starts", starts, 1, 100_000);
  const problem = prepare(data, options, { byPerson: true });
  const design = storeRows(problem.design);
  const structure = { kind: "latent-class", classes } as const;
  requireWithinLimit("coefficients", classes * design.columns, MAX_COEFFICIENTS);
  requireDistinctNames(parameterNames(problem.utility, structure));

  const points = drawStarts(design, await maximizeLogit(problem), { classes, starts, seed });
  const reached = await runStarts(problem, { design, classes }, points, options);

  const likelihood = new LatentClassLikelihood(design, classes);
  const best = sortClasses(reached[0]?.parameters ?? points[0], classes, design.columns);
  const maximum = await maximize(likelihood, best, { ...problem.limits(), maxMove: MAX_MOVE });
  const fit = await conclude(problem, structure, likelihood, maximum);
  const optima = reached.map(({ logLikelihood }) => logLikelihood);
  const warnings = [...fit.warnings, ...diagnose(optima, classShares(fit.parameters, classes))];
  return asResult({ ...fit, optima, warnings });
}
