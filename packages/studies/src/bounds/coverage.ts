import {
  apub,
  bootstrap,
  INTERVAL_METHODS,
  type IntervalMethod,
  MEAN_METHODS,
  type MeanMethod,
  meanBound,
} from "@proj/bootstrap-ucb";
import {
  asResult,
  createRandom,
  type ExecutorOptions,
  InputError,
  mean,
  median,
  type Random,
  RUN_OPTIONS,
  type RunOptions,
  refuse,
  requireBetween,
  requireFiniteSample,
  requireInteger,
  requireOneOf,
  requireOptions,
  type Seed,
  startRun,
  type Task,
} from "@proj/core";
import { type Replicated, type Replications, replicate } from "../replicate.js";
import { BATTERY, POPULATIONS, type Population, type PopulationName } from "./populations.js";

const BATCH = 50;
const MAX_SIZE = 100_000;
const MAX_REPLICATIONS = 1_000_000;
/** Each resampled bound has this many resamples beyond it. */
const RESAMPLES_IN_TAIL = 25;
const METHODS = ["default", ...MEAN_METHODS, ...INTERVAL_METHODS] as const;
const RANGE_METHODS: readonly string[] = ["hoeffding", "empirical-bernstein", "betting"];

/** A way to bound a mean. `"default"` is what `meanBound` does with no method and no range. */
export type CoverageMethod = "default" | MeanMethod | IntervalMethod;

/** Options of {@link coverageStudy}. */
export interface CoverageOptions extends ExecutorOptions, RunOptions {
  /** Default: all but `"rare-loss"`, or none if there are `columns`. */
  readonly populations?: readonly PopulationName[];
  /** Your own data by name. Each column is taken for a population, and sampled with replacement. */
  readonly columns?: Readonly<Record<string, ArrayLike<number>>>;
  /** Default: the default bound and APUB. */
  readonly methods?: readonly CoverageMethod[];
  /** The sample sizes. Default: 20, 50 and 200. */
  readonly sizes?: readonly number[];
  /** Samples drawn for each population and size. Default 2,000. */
  readonly replications?: number;
  /** The chance of a miss, from 0.001 to 0.5. Default 0.05. */
  readonly alpha?: number;
  /** Names the random streams. Default 1. */
  readonly seed?: Seed;
}

/** How one method's upper bound fares, with one entry for each sample size. */
export interface MethodCoverage {
  /** The method. */
  readonly method: CoverageMethod;
  /** How often the bound was at least the true mean. A sample that is refused counts as a miss. */
  readonly coverage: number[];
  /** The average of the bound minus the sample mean. */
  readonly margin: number[];
  /** The median of that margin, over the median of APUB's. */
  readonly relativeMargin: number[];
}

/** Every applicable method on one population. */
export interface PopulationCoverage {
  /** The population's name, or the column's. */
  readonly population: string;
  /** Its description. */
  readonly label: string;
  /** The methods that need a range appear only where the population has one. */
  readonly methods: MethodCoverage[];
}

/** The result of {@link coverageStudy}. */
export interface CoverageStudy extends Replicated {
  /** The chance of a miss that the bounds were asked for. */
  readonly alpha: number;
  /** The sample sizes. */
  readonly sizes: readonly number[];
  /** The standard error of a coverage near `1 - alpha`. */
  readonly stdError: number;
  /** One for each population. */
  readonly populations: PopulationCoverage[];
}

/** A built-in population, or a column with its name. */
type Source = { readonly name: string; readonly values?: Float64Array };

interface Settings {
  readonly sources: readonly Source[];
  readonly methods: readonly CoverageMethod[];
  readonly alpha: number;
  readonly seed: Seed | undefined;
}

/** Some replications of one population and size. */
interface Batch extends Replications {
  readonly source: number;
  readonly size: number;
}

/** A sample's mean, and how far above it APUB and each method that applies put the bound. */
type Trial = { mean: number; apub: number; margins: number[] };

function populationOf({ name, values }: Source): Population {
  if (!values) {
    requireOneOf("population", name, Object.keys(POPULATIONS) as PopulationName[]);
    return POPULATIONS[name];
  }
  requireFiniteSample(name, values);
  return {
    label: name,
    mean: mean(values),
    draw: (random) => values[random.integer(values.length)],
  };
}

function methodsFor({ range }: Population, methods: Settings["methods"]): CoverageMethod[] {
  return methods.filter((method) => range || !RANGE_METHODS.includes(method));
}

function requireDesign({ methods, alpha }: Settings, sizes: readonly number[]): void {
  for (const method of methods) requireOneOf("method", method, METHODS);
  for (const size of sizes) requireInteger("size", size, 2, MAX_SIZE);
  requireBetween("alpha", alpha, 0.001, 0.5);
}

async function boundOf(
  values: Float64Array,
  method: CoverageMethod,
  {
    alpha,
    range,
    random,
    signal,
  }: { alpha: number; range: Population["range"]; random: Random; signal?: AbortSignal },
): Promise<number> {
  const resampled = INTERVAL_METHODS.find((each) => each === method);
  if (resampled) {
    const resamples = Math.ceil(RESAMPLES_IN_TAIL / alpha);
    const options = {
      method: resampled,
      alpha,
      side: "upper",
      resamples,
      seed: random.bits(),
      signal,
    } as const;
    return (await bootstrap(values, "mean", options)).interval.upper;
  }
  if (method !== "default")
    return meanBound(values, { method: method as MeanMethod, alpha, range }).bound;
  try {
    return meanBound(values, { alpha }).bound;
  } catch (error) {
    if (error instanceof InputError) return Number.NaN;
    throw error;
  }
}

/** The task that {@link coverageStudy} runs. */
export const coverageTask: Task<Settings, Batch, Trial[]> = {
  name: "studies/coverage",
  validate(settings, { source, size, replication, batchSize }) {
    requireDesign(settings, [size]);
    requireInteger("source", source, 0, settings.sources.length - 1);
    requireInteger("replication", replication, 0, MAX_REPLICATIONS);
    requireInteger("batchSize", batchSize, 1, BATCH);
  },
  start({ sources, methods, alpha, seed }) {
    const populations = sources.map(populationOf);
    async function run(
      { source, size, replication: first, batchSize }: Batch,
      signal?: AbortSignal,
    ): Promise<Trial[]> {
      const population = populations[source];
      const control = startRun({ signal });
      const trials: Trial[] = [];
      for (let replication = first; replication < first + batchSize; replication++) {
        if (control.isDue() && (await control.checkpoint())) signal?.throwIfAborted();
        const random = createRandom(seed, "coverage", sources[source].name, size, replication);
        const values = Float64Array.from({ length: size }, () => population.draw(random));
        const yardstick = apub(values, { alpha });
        const margins: number[] = [];
        for (const method of methodsFor(population, methods)) {
          const settings = { alpha, range: population.range, random, signal };
          const bound =
            method === "apub" ? yardstick.bound : await boundOf(values, method, settings);
          margins.push(bound - yardstick.mean);
        }
        trials.push({ mean: yardstick.mean, apub: yardstick.bound - yardstick.mean, margins });
      }
      signal?.throwIfAborted();
      return trials;
    }
    return { run };
  },
};

/** Sums up the trials of one population, which come size by size. */
function summarize(
  population: Population,
  methods: Settings["methods"],
  bySize: Trial[][],
): MethodCoverage[] {
  return methodsFor(population, methods).map((method, k) => {
    const margins = bySize.map((trials) =>
      trials.map((trial) => trial.margins[k]).filter(Number.isFinite),
    );
    const covers = (trial: Trial): number =>
      Number(trial.mean + trial.margins[k] >= population.mean);
    return {
      method,
      coverage: bySize.map((trials) => trials.filter(covers).length / trials.length),
      margin: margins.map((each) => mean(each) || 0),
      relativeMargin: bySize.map(
        (trials, s) => median(margins[s]) / median(trials.map((trial) => trial.apub)) || 0,
      ),
    };
  });
}

/** Simulates how often each method's upper bound covers the true mean, against the sample size. */
export async function coverageStudy(options: CoverageOptions = {}): Promise<CoverageStudy> {
  requireOptions(options, {
    populations: true,
    columns: true,
    methods: true,
    sizes: true,
    replications: true,
    alpha: true,
    seed: true,
    executor: true,
    ...RUN_OPTIONS,
  });
  const { replications: wanted = 2000, alpha = 0.05, columns, seed } = options;
  const names = options.populations ?? (columns ? [] : Object.keys(BATTERY));
  const sources: Source[] = [
    ...Array.from(new Set(names), (name) => ({ name })),
    ...Object.entries(columns ?? {}).map(([name, values]) => ({
      name,
      values: Float64Array.from(values),
    })),
  ];
  const methods = [...new Set<CoverageMethod>(options.methods ?? ["default", "apub"])];
  const sizes = [...new Set(options.sizes ?? [20, 50, 200])].sort((a, b) => a - b);
  const settings = { sources, methods, alpha, seed };
  const populations = sources.map(populationOf);
  requireDesign(settings, sizes);
  if (sizes.length === 0) refuse("Give at least one size.");
  requireInteger("replications", wanted, 1, MAX_REPLICATIONS);

  const plan = {
    stage: "replications",
    designs: sources.flatMap((_, source) => sizes.map((size) => ({ source, size }))),
    replications: wanted,
    batch: BATCH,
  };
  const { status, replications, outputs } = await replicate(coverageTask, settings, plan, options);

  const results = populations.map((population, source) => ({
    population: sources[source].name,
    label: population.label,
    methods: summarize(
      population,
      methods,
      sizes.map((_, k) => outputs[source * sizes.length + k].flat()),
    ),
  }));
  const stdError = Math.sqrt((alpha * (1 - alpha)) / replications);
  return asResult({
    status,
    alpha,
    sizes: [...sizes],
    replications,
    stdError,
    populations: results,
  });
}
