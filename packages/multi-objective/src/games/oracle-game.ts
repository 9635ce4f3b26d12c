import {
  asResult,
  extent,
  refuse,
  refuseArgument,
  requireInteger,
  requireLength,
  requireOptions,
  startRun,
} from "@proj/core";
import { addScaled, dot } from "@proj/linalg";
import { type Learner, playRounds, probabilitiesOf, requireUnitLosses } from "./engine.js";
import { optimisticHedge, requirePlayer } from "./players.js";
import {
  certify,
  GAME_OPTIONS,
  type GameOptions,
  type GameResult,
  gameStatus,
  INEXACT_RESPONSE,
  readLimits,
} from "./solution.js";

/** A hypothesis with its loss under every objective. */
export interface OracleResponse<Hypothesis> {
  /** The learner's choice. */
  readonly hypothesis: Hypothesis;
  /** One for each objective, from 0 to 1. */
  readonly losses: ArrayLike<number>;
}

/** A class of hypotheses that is known only through a learner. */
export interface Oracle<Hypothesis> {
  /** How many objectives there are. */
  readonly objectives: number;
  /** Whether `respond` truly minimises the weighted loss. A certificate rests on this claim. */
  readonly exact: boolean;
  /** A hypothesis with a low weighted loss, given weights that sum to 1. */
  respond(weights: Float64Array): OracleResponse<Hypothesis> | Promise<OracleResponse<Hypothesis>>;
}

/** The result of {@link solveOracleGame}. */
export interface OracleGameResult<Hypothesis> extends GameResult {
  /** One for each round. Use one drawn uniformly at random. */
  readonly hypotheses: readonly Hypothesis[];
}

/**
 * {@link solveGame} for a class too large to list: the oracle best-responds to a no-regret
 * adversary. The default is 1,000 rounds.
 *
 * @throws {@link InputError} for losses outside [0, 1] or bad options.
 */
export async function solveOracleGame<Hypothesis>(
  oracle: Oracle<Hypothesis>,
  options: GameOptions = {},
): Promise<OracleGameResult<Hypothesis>> {
  if (!oracle?.respond) refuseArgument("The oracle", "{ objectives, exact, respond }", oracle);
  requireOptions(options, GAME_OPTIONS);
  const { adversary = optimisticHedge() } = options;
  requirePlayer("adversary", adversary);
  const { objectives, exact } = oracle;
  requireInteger("objectives", objectives, 1, 100_000_000);
  const { tolerance, rounds } = readLimits(options, 1000);
  const weigher = adversary.start({ actions: objectives, rounds, maximises: true });
  if (weigher.responds || adversary.isBandit) {
    refuse("An oracle reveals every loss, so its adversary must be a kind of Hedge.");
  }

  const hypotheses: Hypothesis[] = [];
  const totalLosses = new Float64Array(objectives);
  const totalWeights = new Float64Array(objectives);
  let lower = 0;
  async function respondTo(weights: Float64Array): Promise<OracleResponse<Hypothesis>> {
    const response = await oracle.respond(weights.slice());
    requireLength("The oracle's losses", response?.losses, objectives);
    requireUnitLosses("The oracle", response.losses);
    lower = Math.max(lower, dot(weights, response.losses));
    return response;
  }

  const match: Learner<OracleResponse<Hypothesis>> = {
    play: (weights) => respondTo(probabilitiesOf(weights)),
    learn(weights, { hypothesis, losses }) {
      hypotheses.push(hypothesis);
      addScaled(totalLosses, 1, losses);
      addScaled(totalWeights, 1 / weights.total, weights.masses);
    },
    isDone: (played) => exact && extent(totalLosses)[1] / played - lower <= tolerance,
  };
  const outcome = await playRounds(match, weigher, rounds, startRun(options));
  const losses = totalLosses.map((total) => total / outcome.rounds);
  const weights = totalWeights.map((total) => total / outcome.rounds);
  if (exact && outcome.stop === undefined) await respondTo(weights);

  const value = extent(losses)[1];
  const certificate = exact ? certify(lower, value) : undefined;
  return asResult({
    status: gameStatus(outcome, certificate, tolerance),
    iterations: outcome.rounds,
    hypotheses,
    losses,
    value,
    weights,
    certificate,
    guarantee: exact ? "exact" : "none",
    warnings: exact ? [] : [INEXACT_RESPONSE],
  });
}
