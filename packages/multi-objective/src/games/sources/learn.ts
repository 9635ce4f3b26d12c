import {
  asResult,
  createRandom,
  type Guarantee,
  mean,
  type OptionNames,
  RUN_OPTIONS,
  type RunOptions,
  refuse,
  refuseArgument,
  requireInteger,
  requireLength,
  requireOneOf,
  requireOptions,
  type Seed,
  type StopReason,
  startRun,
  sum,
} from "@proj/core";
import {
  blockActions,
  drawBlock,
  type Learner,
  MAX_ROUNDS,
  playRounds,
  probabilitiesOf,
  requireUnitLosses,
  weightsWithin,
} from "../engine.js";
import { exp3ix, type Feedback, hedge, type Player, uniform } from "../players.js";
import type { IncrementalLearner, RandomisedModel, WeightedLearner } from "./learners.js";
import { Ledger, type LedgerEntry, type Source } from "./ledger.js";

/** Options of {@link learnFromSources}. */
export interface SourceOptions<Model> extends RunOptions {
  /** The most examples to draw, over all sources. */
  readonly samples: number;
  /**
   * `"on-demand"` (the default) draws more from the sources where the model does worst.
   * `"quota"` draws equally from all, as a baseline.
   */
  readonly sampling?: "on-demand" | "quota";
  /** Ends the run once it holds. It is asked each time the number of rounds has grown by 2%. */
  readonly until?: (model: Model) => boolean;
  /** Seeds the choice of sources, and the streams that they are given. Default 1. */
  readonly seed?: Seed;
}

const SOURCE_OPTIONS: OptionNames<SourceOptions<never>> = {
  ...RUN_OPTIONS,
  samples: true,
  sampling: true,
  until: true,
  seed: true,
};

/** The result of {@link learnFromSources}. */
export interface SourceResult<Model> {
  /** `"completed"` means that the budget was spent, and `"satisfied"` that `until` held. */
  readonly status: "completed" | "satisfied" | StopReason;
  /** The average of the models played. */
  readonly model: Model;
  /** How many examples were drawn in all. */
  readonly samples: number;
  /** The accounts of each source. */
  readonly ledger: readonly LedgerEntry[];
  /** Always `"none"`: sampled losses certify no gap, so measure the model on fresh examples. */
  readonly guarantee: Guarantee;
}

/** A learner's side of the game, with the adversary that suits it. */
interface Protocol<Model> extends Learner {
  readonly rounds: number;
  readonly adversary: Player;
  model(): Model;
}

const CHECK_GROWTH = 1.02;

/** No-regret against no-regret: each round, one example from the source that a bandit draws. */
function incrementalProtocol<Example, Model>(
  learner: IncrementalLearner<Example, Model>,
  ledger: Ledger<Example>,
  { samples, sampling, seed }: SourceOptions<never>,
): Protocol<Model> {
  const { losses: width = 1 } = learner;
  const state = learner.start(samples);
  const random = createRandom(seed, "adversary");
  return {
    rounds: samples,
    adversary: exp3ix(),
    async play(adversary, round) {
      const actions =
        sampling === "quota"
          ? blockActions(round % ledger.sources.length, width)
          : drawBlock(adversary, width, random);
      const source = actions[0] / width;
      const losses = state.learn(await ledger.draw(source), weightsWithin(adversary, actions));
      requireLength("The learner's losses", losses, width);
      requireUnitLosses("The learner", losses);
      ledger.recordLosses(source, losses);
      return { actions, losses };
    },
    learn: (adversary) => ledger.recordWeights(adversary),
    model: () => state.model(),
  };
}

/**
 * Best response against no-regret. Half of a round's examples follow the adversary's weights and
 * train; the other half measure the result on every source, and then join the training pools.
 */
function weightedProtocol<Example, Hypothesis>(
  learner: WeightedLearner<Example, Hypothesis>,
  ledger: Ledger<Example>,
  { samples }: SourceOptions<never>,
): Protocol<RandomisedModel<Hypothesis>> {
  const { rounds = 20 } = learner;
  requireInteger("rounds", rounds, 1, MAX_ROUNDS);
  const pools: Example[][] = ledger.sources.map(() => []);
  const perSource = Math.floor(samples / (2 * rounds * pools.length));
  if (perSource === 0) {
    refuse(
      `${rounds} rounds on ${pools.length} sources need at least ${2 * rounds * pools.length} samples; got ${samples}.`,
    );
  }
  const topUp = (counts: readonly number[]): Promise<unknown> =>
    Promise.all(
      pools.map(async (pool, source) => {
        for (let i = 0; i < counts[source]; i++) pool.push(await ledger.draw(source));
      }),
    );

  const hypotheses: Hypothesis[] = [];
  async function play(shares: Float64Array): Promise<Feedback> {
    await topUp(Array.from(shares, (share) => Math.floor(share * perSource * pools.length + 1e-9)));
    const weights = pools.flatMap((pool, source) => pool.map(() => shares[source] / pool.length));
    const hypothesis = await learner.fit(pools.flat(1), Float64Array.from(weights));
    hypotheses.push(hypothesis);

    await topUp(pools.map(() => perSource));
    const losses = pools.map((pool, source) => {
      const each = pool.slice(-perSource).map((example) => learner.loss(hypothesis, example));
      requireUnitLosses("The loss function", each);
      ledger.recordLosses(source, [mean(each)]);
      return mean(each);
    });
    return { losses };
  }
  return {
    rounds,
    adversary: hedge(),
    play: (adversary) => play(probabilitiesOf(adversary)),
    learn: (adversary) => ledger.recordWeights(adversary),
    model: () => ({
      hypotheses: [...hypotheses],
      probabilities: new Float64Array(hypotheses.length).fill(1 / hypotheses.length),
    }),
  };
}

/**
 * Learns one model that does well on every source, drawing examples where they are needed most
 * (Haghtalab, Jordan and Zhao). The saving over quotas grows with how unequal the sources are.
 *
 * @throws {@link InputError} for losses outside [0, 1] or bad options.
 * @example
 * const sources = [0, 1].map((cutOff) => ({
 *   name: `cut at ${cutOff}`,
 *   sample(random: Random) {
 *     const x = [random.normal(), random.normal()];
 *     return { x, y: Number(x[0] > cutOff) };
 *   },
 * }));
 * const { model, ledger } = await learnFromSources(sources, linearLearner({ dimension: 2 }), {
 *   samples: 20_000,
 * });
 */
export function learnFromSources<Example, Model>(
  sources: readonly Source<Example>[],
  learner: IncrementalLearner<Example, Model>,
  options: SourceOptions<Model>,
): Promise<SourceResult<Model>>;
/** The same with any learner of weighted examples, which is trained again in each round. */
export function learnFromSources<Example, Hypothesis>(
  sources: readonly Source<Example>[],
  learner: WeightedLearner<Example, Hypothesis>,
  options: SourceOptions<RandomisedModel<Hypothesis>>,
): Promise<SourceResult<RandomisedModel<Hypothesis>>>;
export async function learnFromSources<Example>(
  sources: readonly Source<Example>[],
  learner: IncrementalLearner<Example, unknown> | WeightedLearner<Example, unknown>,
  options: SourceOptions<never>,
): Promise<SourceResult<unknown>> {
  requireOptions(options, SOURCE_OPTIONS);
  if (!("start" in Object(learner) || "fit" in Object(learner))) {
    refuseArgument("The learner", "an object with a method start or fit", learner);
  }
  const { sampling = "on-demand", until } = options;
  requireOneOf("sampling", sampling, ["on-demand", "quota"]);
  requireInteger("samples", options.samples, 1, MAX_ROUNDS);
  const blockSize = "fit" in learner ? 1 : (learner.losses ?? 1);
  requireInteger("The learner's number of losses", blockSize, 1, 1_000_000);
  const ledger = new Ledger(sources, blockSize, options);
  const protocol =
    "fit" in learner
      ? weightedProtocol(learner, ledger, options)
      : incrementalProtocol(learner, ledger, options);

  let nextCheck = 1;
  function isDone(played: number): boolean {
    if (!until || played < nextCheck) return false;
    nextCheck = played * CHECK_GROWTH;
    return until(protocol.model() as never);
  }
  const { rounds } = protocol;
  const seat = { actions: sources.length * blockSize, rounds, maximises: true, blockSize };
  const adversary = (sampling === "quota" ? uniform() : protocol.adversary).start(seat);
  const { stop } = await playRounds({ ...protocol, isDone }, adversary, rounds, startRun(options));

  const entries = ledger.entries();
  return asResult({
    status: stop === "done" ? "satisfied" : (stop ?? "completed"),
    model: protocol.model(),
    samples: sum(entries.map(({ samples }) => samples)),
    ledger: entries,
    guarantee: "none",
  });
}
