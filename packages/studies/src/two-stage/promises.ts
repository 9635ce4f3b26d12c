import {
  asResult,
  DEFAULT_SEED,
  type ExecutorOptions,
  median,
  RUN_OPTIONS,
  type RunOptions,
  requireFiniteSample,
  requireInteger,
  requireOneOf,
  requireOptions,
  type Seed,
  type Task,
} from "@proj/core";
import { decide } from "@proj/stochastic-programming";
import { type Replicated, replicate } from "../replicate.js";
import type { ExampleProblem } from "./example-problem.js";
import { productMix } from "./product-mix.js";
import { facilities, newsvendors, noisePortfolio } from "./scalable.js";

/** The problems of the promise study. The product mix always has 20 decisions. */
export type PromiseProblem = "newsvendor" | "portfolio" | "facilities" | "product-mix";

const PROBLEMS: Record<PromiseProblem, (decisions: number) => ExampleProblem> = {
  newsvendor: newsvendors,
  portfolio: noisePortfolio,
  facilities,
  "product-mix": productMix,
};
const MIX_DECISIONS = 20;
const DECISIONS = [1, 5, 20, 50];
/** Sites that differ so little take the solver minutes from about a dozen up. */
const SITES = [1, 4, 8];
/** The fresh draws on which a plan's true cost is measured. */
const TEST_SIZE = 50_000;
/** Far below any sampling error, and several times quicker than the default on wide problems. */
const TOLERANCE = 1e-4;

/** Options of {@link promiseStudy}. */
export interface PromiseStudyOptions extends ExecutorOptions, RunOptions {
  /** Default `"newsvendor"`. */
  readonly problem?: PromiseProblem;
  /** The numbers of products, assets or sites. Default: 1, 5, 20 and 50, or 1, 4 and 8 sites. */
  readonly decisions?: readonly number[];
  /** The numbers of observations to decide from. Default: 60. */
  readonly sizes?: readonly number[];
  /** The samples for each number of decisions and of observations. Default 200. */
  readonly replications?: number;
  /** Seeds all the draws. Default 1. */
  readonly seed?: Seed;
}

/** How often each claim held, for one number of decisions and of observations. */
export interface PromiseOutcome {
  /** The number of decisions. */
  readonly decisions: number;
  /** The observations in each sample. */
  readonly size: number;
  /** The share of samples in which the plan's true cost was no more than was claimed. */
  readonly coverage: {
    /** By the objective of the plan for the sample mean. */
    readonly saa: number;
    /** By the objective of the plan for APUB. */
    readonly apub: number;
    /** By the promise of the plan for APUB. A missing promise counts as broken. */
    readonly promise: number;
  };
  /** The median true cost of the plan for APUB. */
  readonly trueCost: number;
  /** The median of its promise. */
  readonly promised: number;
}

/** The result of {@link promiseStudy}. */
export interface PromiseStudy extends Replicated {
  /** The problem. */
  readonly problem: PromiseProblem;
  /** For each size in turn, one for each number of decisions. */
  readonly outcomes: PromiseOutcome[];
}

interface Design {
  readonly decisions: number;
  readonly size: number;
}

/** One sample's claims, and what its plan for APUB really costs. */
interface Trial {
  readonly holds: Record<keyof PromiseOutcome["coverage"], boolean>;
  readonly trueCost: number;
  readonly promised: number;
}

/** The task that {@link promiseStudy} runs. */
export const promiseTask: Task<
  { readonly problem: PromiseProblem; readonly seed: Seed },
  Design & { readonly replication: number },
  Trial
> = {
  name: "studies/promises",
  validate({ problem }, { size }) {
    requireOneOf("problem", problem, Object.keys(PROBLEMS));
    requireInteger("Each of sizes", size, 6, 100_000);
  },
  start({ problem, seed }) {
    type Judge = { example: ExampleProblem; costOf: ReturnType<ExampleProblem["meanCost"]> };
    const judges = new Map<number, Judge>();
    function judgeOf(decisions: number): Judge {
      const example = PROBLEMS[problem](decisions);
      return { example, costOf: example.meanCost(TEST_SIZE, `${seed}/test`) };
    }
    return {
      async run({ decisions, size, replication }, signal) {
        const { example, costOf } = judges.get(decisions) ?? judgeOf(decisions);
        judges.set(decisions, { example, costOf });
        const sample = example.sample(size, `${seed}/${decisions}/${size}/${replication}`);
        const saa = await decide(sample, {
          risk: "mean",
          promise: false,
          tolerance: TOLERANCE,
          signal,
        });
        const apub = await decide(sample, { tolerance: TOLERANCE, signal });
        signal?.throwIfAborted();

        const trueCost = apub.decision ? costOf(apub.decision) : Infinity;
        const promised = apub.promise?.bound ?? -Infinity;
        const holds = {
          saa: saa.decision !== undefined && costOf(saa.decision) <= saa.objective,
          apub: apub.decision !== undefined && trueCost <= apub.objective,
          promise: trueCost <= promised,
        };
        return { holds, trueCost, promised };
      },
    };
  },
};

function summarize(design: Design, trials: readonly Trial[]): PromiseOutcome {
  const share = (claim: keyof Trial["holds"]): number =>
    trials.filter(({ holds }) => holds[claim]).length / trials.length;
  const coverage = { saa: share("saa"), apub: share("apub"), promise: share("promise") };
  return {
    ...design,
    coverage,
    trueCost: median(trials.map((trial) => trial.trueCost)),
    promised: median(trials.map((trial) => trial.promised)),
  };
}

/**
 * Simulates how often three claims about a plan's cost hold as the number of decisions grows: the
 * objective under the sample mean (SAA), the objective under APUB, and the promise.
 */
export async function promiseStudy(options: PromiseStudyOptions = {}): Promise<PromiseStudy> {
  requireOptions(options, {
    problem: true,
    decisions: true,
    sizes: true,
    replications: true,
    seed: true,
    executor: true,
    ...RUN_OPTIONS,
  });
  const { problem = "newsvendor", sizes = [60], replications = 200, seed = DEFAULT_SEED } = options;
  const counts =
    problem === "product-mix"
      ? [MIX_DECISIONS]
      : (options.decisions ?? (problem === "facilities" ? SITES : DECISIONS));
  requireFiniteSample("decisions", counts);
  requireFiniteSample("sizes", sizes);
  requireInteger("replications", replications, 1, 100_000);

  const designs = sizes.flatMap((size) => counts.map((decisions) => ({ decisions, size })));
  for (const design of designs)
    promiseTask.validate?.({ problem, seed }, { ...design, replication: 0 });
  const plan = { stage: "samples", designs, replications };
  const { outputs, ...done } = await replicate(promiseTask, { problem, seed }, plan, options);
  const outcomes = designs.map((design, k) => summarize(design, outputs[k]));
  return asResult({ problem, ...done, outcomes });
}
