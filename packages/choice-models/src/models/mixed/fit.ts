import {
  asResult,
  DEFAULT_SEED,
  EXECUTOR_OPTIONS,
  type ExecutorOptions,
  InputError,
  inProcess,
  type OptionNames,
  requireInteger,
  requireOneOf,
  requireOptions,
  requirePositive,
  requireWithinLimit,
  type Seed,
  showValue,
  unknownName,
  type Warning,
} from "@proj/core";
import type { ChoiceData } from "../../data/choice-data.js";
import { requireDistinctNames, type Utility } from "../../formula/utility.js";
import { conclude } from "../../inference/conclude.js";
import { storeRows } from "../design.js";
import type { Likelihood, Maximum } from "../likelihood.js";
import { maximizeLogit } from "../logit/fit.js";
import {
  type ChoiceFit,
  type Distribution,
  FIT_OPTIONS,
  type FitOptions,
  type MixedStructure,
} from "../model.js";
import { LOG_SIGNS, parameterNames } from "../parameters.js";
import { type Problem, prepare } from "../problem.js";
import { type DrawSequence, MAX_DRAWS } from "./draws.js";
import { mixedLikelihood, mixedLogitBlocks } from "./likelihood.js";
import { climb, findSimulationErrors, REPLICATES, withPositiveSpreads } from "./search.js";
import { MAX_DIMENSIONS } from "./sobol-directions.js";
import { type Mixing, mixingOf } from "./tastes.js";

/** Options of {@link fitMixedLogit}. */
export interface MixedLogitOptions extends FitOptions, ExecutorOptions {
  /** The distribution of each random coefficient. Lognormal parameters are those of the logarithm. */
  readonly random: Readonly<Record<string, Distribution>>;
  /** Whether the random coefficients vary together. Default false. */
  readonly correlated?: boolean;
  /** Draws for each person. Default: from 256 up, until `simulationTolerance` is met. */
  readonly draws?: number;
  /** The largest simulation error to accept, as a share of the standard error. Default 0.25. */
  readonly simulationTolerance?: number;
  /** Where the draws stop rising. Default 16,384. */
  readonly maxDraws?: number;
  /**
   * Default: Halton, exactly as in mlogit and xlogit, when `draws` is given and at most eight
   * coefficients are random; otherwise scrambled Sobol.
   */
  readonly sequence?: DrawSequence;
  /** Seeds the Sobol scrambles. Default 1. */
  readonly seed?: Seed;
}

const MIXED_OPTIONS: OptionNames<MixedLogitOptions> = {
  random: true,
  correlated: true,
  draws: true,
  simulationTolerance: true,
  maxDraws: true,
  sequence: true,
  seed: true,
  ...FIT_OPTIONS,
  ...EXECUTOR_OPTIONS,
};

/** The outcome of {@link fitMixedLogit}. Each coefficient has its `simulationError`. */
export interface MixedLogitFit extends ChoiceFit {
  /** The draws for each person behind the estimates. */
  readonly draws: number;
  /** Their kind. */
  readonly sequence: DrawSequence;
}

const MAX_COLUMNS = 200;
/** Beyond this, neighbouring Halton dimensions move together. */
const MAX_HALTON_DIMENSIONS = 8;
const ROUGH_DRAWS = 64;
const ROUGH_TOLERANCE = 0.3;
/** In standard errors. Given draws define an optimum to reproduce; rising ones only approach one. */
const TOLERANCES = { given: 1e-3, rising: 0.01 };
const FIRST_DRAWS = 256;
/** The starting spread of each coefficient, in units of utility. */
const START_SPREAD = 0.3;

function readRandom(
  { features }: Utility,
  { random = {}, correlated = false }: MixedLogitOptions,
): MixedStructure {
  const given = new Map(Object.entries(random));
  for (const [name, distribution] of given) {
    if (!features.includes(name)) throw unknownName("coefficient", name, features);
    requireOneOf(`The distribution of ${name}`, distribution, Object.keys(LOG_SIGNS));
  }
  if (given.size === 0) throw new InputError("invalid-argument", "random must name a coefficient.");
  requireWithinLimit("random coefficients", given.size, MAX_DIMENSIONS);
  requireWithinLimit("coefficients in a mixed logit", features.length, MAX_COLUMNS);
  const ordered = features.flatMap((feature) => {
    const distribution = given.get(feature);
    return distribution ? [{ feature, distribution }] : [];
  });
  return { kind: "mixed", random: ordered, correlated };
}

type DrawSettings = Required<
  Pick<
    MixedLogitOptions,
    "draws" | "maxDraws" | "simulationTolerance" | "sequence" | "seed" | "tolerance"
  >
>;

function readDrawSettings(options: MixedLogitOptions, dimensions: number): DrawSettings {
  const { maxDraws = 16_384, simulationTolerance = 0.25, seed = DEFAULT_SEED } = options;
  const isHalton = options.draws !== undefined && dimensions <= MAX_HALTON_DIMENSIONS;
  const { draws = Math.min(FIRST_DRAWS, maxDraws), sequence = isHalton ? "halton" : "sobol" } =
    options;
  const { tolerance = TOLERANCES[options.draws === undefined ? "rising" : "given"] } = options;
  requireInteger("maxDraws", maxDraws, 2, MAX_DRAWS);
  requireInteger("draws", draws, 2, MAX_DRAWS);
  requirePositive("simulationTolerance", simulationTolerance);
  requireOneOf("sequence", sequence, ["halton", "sobol"]);
  return {
    draws,
    maxDraws: options.draws ?? maxDraws,
    simulationTolerance,
    sequence,
    seed,
    tolerance,
  };
}

/** Starts at the logit's coefficients with small, uncorrelated spreads. */
function findStart(
  { design }: Problem,
  { columns, draws, logSigns }: Mixing,
  logit: Float64Array,
): { start: Float64Array; scales: Float64Array } {
  const sizes = logit.map((beta, column) =>
    Math.max(beta * logSigns[column], 0.1 / design.scales[column]),
  );
  const scales = Float64Array.from(
    columns,
    (column) => design.scales[column] * (logSigns[column] === 0 ? 1 : sizes[column]),
  );
  const start = scales.map((scale, k) => {
    const isLog = logSigns[columns[k]] !== 0;
    if (draws[k] < 0) return isLog ? Math.log(sizes[k]) : logit[k];
    return draws.indexOf(draws[k]) === k ? START_SPREAD / (isLog ? Math.max(1, scale) : scale) : 0;
  });
  return { start, scales };
}

interface Simulated {
  readonly maximum: Maximum;
  readonly draws: number;
  readonly errors: Float64Array;
  readonly largestRatio: number;
}

/** Fits with ever more draws, each time from the last estimates. */
async function search(
  problem: Problem,
  mixing: Mixing,
  start: Float64Array,
  settings: DrawSettings,
  simulate: (draws: number, replicate?: number) => Likelihood,
): Promise<Simulated> {
  const { maxDraws, simulationTolerance } = settings;
  const rough = simulate(Math.min(settings.draws, ROUGH_DRAWS));
  const first = { parameters: start, evaluation: await rough.evaluate(start, { scores: true }) };
  let maximum = await climb(rough, first, { ...problem.limits(), tolerance: ROUGH_TOLERANCE });
  for (let { draws } = settings; ; ) {
    maximum = await climb(simulate(draws), withPositiveSpreads(mixing, maximum), {
      ...problem.limits(),
      tolerance: settings.tolerance,
    });
    const replicates = Array.from({ length: REPLICATES }, (_, index) => simulate(draws, index + 1));
    const { errors, largestRatio } = await findSimulationErrors(replicates, maximum);
    const isFinal =
      draws >= maxDraws || maximum.status !== "converged" || largestRatio === Infinity;
    if (isFinal || largestRatio <= simulationTolerance) {
      return { maximum: withPositiveSpreads(mixing, maximum), draws, errors, largestRatio };
    }
    draws = Math.min(maxDraws, draws * (largestRatio > 1.5 * simulationTolerance ? 4 : 2));
  }
}

function diagnose(
  { random }: MixedStructure,
  logit: ReadonlyMap<string, number>,
  { draws, largestRatio }: Simulated,
  { simulationTolerance }: DrawSettings,
): Warning<"lognormal-sign" | "simulation-error">[] {
  const warnings: Warning<"lognormal-sign" | "simulation-error">[] = random
    .filter(({ feature, distribution }) => LOG_SIGNS[distribution] * (logit.get(feature) ?? 0) < 0)
    .map(({ feature, distribution }) => ({
      code: "lognormal-sign",
      message: `${showValue(feature)} is ${distribution}, but the plain logit gives it the opposite sign. A price or a time is usually negative-lognormal.`,
    }));
  if (largestRatio > simulationTolerance && largestRatio < Infinity) {
    const message = `With ${draws} draws, simulation error reaches ${largestRatio.toFixed(2)} standard errors, which the intervals do not include. Use more draws.`;
    warnings.push({ code: "simulation-error", message });
  }
  return warnings;
}

/**
 * Fits a mixed logit by maximum simulated likelihood. If the data names people, each keeps one
 * set of coefficients through all their choices. Memory does not grow with the number of draws.
 *
 * @throws {@link InputError} for an unknown coefficient or a model that the data cannot determine.
 * @example
 * const fit = await fitMixedLogit(survey, {
 *   formula: "price + quality | 0",
 *   random: { price: "negative-lognormal", quality: "normal" },
 * });
 * fit.coefficients.get("sd.quality")?.simulationError;
 */
export async function fitMixedLogit(
  data: ChoiceData,
  options: MixedLogitOptions,
): Promise<MixedLogitFit> {
  requireOptions(options, MIXED_OPTIONS);
  const problem = prepare(data, options, { byPerson: true });
  const { utility } = problem;
  const structure = readRandom(utility, options);
  requireDistinctNames(parameterNames(utility, structure));
  const mixing = mixingOf(utility, structure);
  const settings = readDrawSettings(options, mixing.dimensions);
  const { sequence, seed } = settings;
  const logit = (await maximizeLogit(problem)).parameters;
  const { start, scales } = findStart(problem, mixing, logit);

  const design = storeRows(problem.design);
  const session = await (options.executor ?? inProcess).open(mixedLogitBlocks, { design, mixing });
  try {
    const simulate = (count: number, replicate = 0): Likelihood =>
      mixedLikelihood(session, design, scales, { sequence, count, seed, replicate });
    const found = await search(problem, mixing, start, settings, simulate);
    const fit = await conclude(problem, structure, simulate(found.draws), found.maximum);
    const coefficients = [...fit.coefficients].map(
      ([name, coefficient], k) =>
        [name, { ...coefficient, simulationError: found.errors[k] }] as const,
    );
    const logitByName = new Map(utility.features.map((name, column) => [name, logit[column]]));
    const warnings = [...fit.warnings, ...diagnose(structure, logitByName, found, settings)];
    const { draws } = found;
    return asResult({ ...fit, coefficients: new Map(coefficients), draws, sequence, warnings });
  } finally {
    await session.close();
  }
}
