import {
  createRandom,
  DEFAULT_SEED,
  EXECUTOR_OPTIONS,
  type ExecutorOptions,
  mean,
  median,
  type OptionNames,
  RUN_OPTIONS,
  type RunOptions,
  requireInteger,
  requireOptions,
  type Seed,
  type Task,
} from "@proj/core";
import { sigmoid } from "@proj/linalg";
import { type IncrementalLearner, learnFromSources, type Source } from "@proj/multi-objective";
import { type Replicated, replicate } from "../replicate.js";

/** Options of {@link onDemandStudy}. */
export interface OnDemandOptions extends RunOptions, ExecutorOptions {
  /** The numbers of sources to try. Default 4, 16 and 64. */
  readonly sources?: readonly number[];
  /** The runs behind each median. Default 11. */
  readonly replications?: number;
  /** Seeds every run. Default 1. */
  readonly seed?: Seed;
}

const ON_DEMAND_OPTIONS: OptionNames<OnDemandOptions> = {
  ...EXECUTOR_OPTIONS,
  sources: true,
  replications: true,
  seed: true,
  ...RUN_OPTIONS,
};

/** The cost of one way of sampling and predicting. */
export interface OnDemandCurve {
  /** How the sources are drawn from. */
  readonly sampling: "quota" | "on-demand";
  /** Whether the final model is a random round's, or the rounds' majority vote. */
  readonly rule: "averaged" | "majority";
  /** For each number of sources, the median number of examples until every error is at most 0.2. */
  readonly samples: readonly number[];
}

/** The result of {@link onDemandStudy}. */
export interface OnDemandStudy extends Replicated {
  /** The numbers of sources. */
  readonly sources: readonly number[];
  /** One for each way of sampling and predicting. */
  readonly curves: readonly OnDemandCurve[];
}

interface Trial extends Omit<OnDemandCurve, "samples"> {
  readonly count: number;
  readonly replication: number;
}

interface Example {
  readonly point: number;
  readonly label: number;
}

const HARD_POINTS = 1000;
const FLIP_CHANCE = 0.1;
const TARGET_ERROR = 0.2;
const MAX_SOURCES = 1000;

/** Each point's right label is 1. One source covers many points, and each other source one. */
function hiddenHardSource(count: number, hard: number): Source<Example>[] {
  return Array.from({ length: count }, (_, source) => ({
    name: `source ${source + 1}`,
    sample: (random) => ({
      point:
        source === hard
          ? random.integer(HARD_POINTS)
          : HARD_POINTS + source - Number(source > hard),
      label: Number(random.uniform() >= FLIP_CHANCE),
    }),
  }));
}

/** Keeps a logit for each point. Its model is each point's average chance of predicting 1. */
function tallyLearner(points: number): IncrementalLearner<Example, Float64Array> {
  return {
    start() {
      const [logits, totals, updated] = [0, 1, 2].map(() => new Float64Array(points));
      let rounds = 0;
      const totalOf = (point: number): number =>
        totals[point] + (rounds - updated[point]) * sigmoid(logits[point]);
      return {
        learn({ point, label }) {
          const loss = Math.abs(sigmoid(logits[point]) - label);
          rounds++;
          totals[point] = totalOf(point);
          updated[point] = rounds;
          logits[point] += 2 * label - 1;
          return [loss];
        },
        model: () => totals.map((_, point) => totalOf(point) / rounds),
      };
    },
  };
}

function worstError(chances: Float64Array, rule: Trial["rule"]): number {
  const errors = chances.map((chance) => {
    const right = rule === "averaged" ? chance : (1 + Math.sign(chance - 0.5)) / 2;
    return FLIP_CHANCE + (1 - 2 * FLIP_CHANCE) * (1 - right);
  });
  return Math.max(mean(errors.subarray(0, HARD_POINTS)), ...errors.subarray(HARD_POINTS));
}

export const onDemandTask: Task<{ seed: Seed }, Trial, number> = {
  name: "studies/on-demand",
  validate: (_, { count }) => requireInteger("sources", count, 1, MAX_SOURCES),
  start: ({ seed }) => ({
    async run({ count, sampling, rule, replication }, signal) {
      const random = createRandom(seed, "on-demand", count, replication);
      const sources = hiddenHardSource(count, random.integer(count));
      const { samples } = await learnFromSources(sources, tallyLearner(HARD_POINTS + count - 1), {
        samples: 100_000 * count,
        sampling,
        until: (chances) => worstError(chances, rule) <= TARGET_ERROR,
        seed: random.bits(),
        signal,
      });
      signal?.throwIfAborted();
      return samples;
    },
  }),
};

/**
 * On-demand against quota sampling, when one unknown source is much harder than the rest. Quotas
 * cost a multiple of the number of sources, and on-demand sampling far less.
 */
export async function onDemandStudy(options: OnDemandOptions = {}): Promise<OnDemandStudy> {
  requireOptions(options, ON_DEMAND_OPTIONS);
  const { sources = [4, 16, 64], replications = 11, seed = DEFAULT_SEED } = options;
  for (const count of sources) requireInteger("sources", count, 1, MAX_SOURCES);
  requireInteger("replications", replications, 1, 10_000);
  const designs = (["averaged", "majority"] as const).flatMap((rule) =>
    (["quota", "on-demand"] as const).map((sampling) => ({ sampling, rule })),
  );
  const trials = designs.flatMap((design) => sources.map((count) => ({ ...design, count })));
  const plan = { stage: "runs", designs: trials, replications };
  const { outputs, ...done } = await replicate(onDemandTask, { seed }, plan, options);
  const nextMedian = (): number => median(outputs.shift() ?? []);
  return {
    ...done,
    sources,
    curves: designs.map((design) => ({ ...design, samples: sources.map(nextMedian) })),
  };
}
