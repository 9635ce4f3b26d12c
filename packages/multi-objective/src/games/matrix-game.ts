import {
  asResult,
  createRandom,
  extent,
  InputError,
  type OptionNames,
  type Random,
  refuse,
  requireInteger,
  requireOptions,
  type Seed,
  startRun,
} from "@proj/core";
import {
  addScaled,
  type DenseMatrix,
  denseOperator,
  type MatrixLike,
  toDense,
  transpose,
} from "@proj/linalg";
import {
  drawBlock,
  type Learner,
  playRounds,
  probabilitiesOf,
  requireUnitLosses,
  weightsWithin,
} from "./engine.js";
import {
  type Feedback,
  type Mixture,
  optimisticHedge,
  type Player,
  requirePlayer,
} from "./players.js";
import {
  type Certificate,
  certify,
  GAME_OPTIONS,
  type GameOptions,
  type GameResult,
  gameStatus,
  readLimits,
} from "./solution.js";

/** Options of {@link solveGame}. */
export interface MatrixGameOptions extends GameOptions {
  /** Who chooses among the hypotheses. Default: {@link optimisticHedge}. */
  readonly learner?: Player;
  /**
   * With k distributions by r losses, r: each run of r columns belongs to one distribution, and a
   * bandit adversary sees the whole run that it draws. Default 1.
   */
  readonly lossesPerDistribution?: number;
  /** Seeds the bandits' draws. Default 1. */
  readonly seed?: Seed;
}

const MATRIX_GAME_OPTIONS: OptionNames<MatrixGameOptions> = {
  ...GAME_OPTIONS,
  learner: true,
  lossesPerDistribution: true,
  seed: true,
};

/** The result of {@link solveGame}. */
export interface MatrixGameResult extends GameResult {
  /** The probability with which to use each hypothesis. */
  readonly mixture: Float64Array;
  /** Always present, since the best row of a table can be found exactly. */
  readonly certificate: Certificate;
}

const ROUNDS_PER_CHECK = 10;

/** What a player did in a round: the mixture that its opponent faces, and what it gets to see. */
interface Move {
  readonly played: Float64Array;
  readonly drawn?: number[];
}

function makeMove(player: Player, state: Mixture, blockSize: number, random: Random): Move {
  if (!player.isBandit) return { played: probabilitiesOf(state) };
  const drawn = drawBlock(state, blockSize, random);
  const played = new Float64Array(state.masses.length);
  played.set(weightsWithin(state, drawn), drawn[0]);
  return { played, drawn };
}

function reveal(losses: Float64Array, { drawn }: Pick<Move, "drawn">): Feedback {
  return drawn ? { actions: drawn, losses: drawn.map((action) => losses[action]) } : { losses };
}

function productWith(matrix: DenseMatrix): (vector: Float64Array) => Float64Array {
  const operator = denseOperator(matrix);
  return (vector) => {
    const product = new Float64Array(matrix.rows);
    operator.apply(vector, product);
    return product;
  };
}

function readLosses(losses: MatrixLike, blockSize: number): DenseMatrix {
  const matrix = toDense(losses, "losses");
  requireUnitLosses("The table", matrix.data);
  requireInteger("lossesPerDistribution", blockSize, 1);
  if (matrix.data.length === 0 || matrix.columns % blockSize !== 0) {
    const message = `losses is ${matrix.rows}×${matrix.columns}, but needs a row for each hypothesis and ${blockSize} columns for each distribution.`;
    throw new InputError("shape-mismatch", message);
  }
  return matrix;
}

/**
 * Finds the mixture of hypotheses (rows) whose worst loss over the objectives (columns) is least,
 * by repeated play. Either side may be a best response, but not both. The default is 10,000 rounds.
 *
 * @throws {@link InputError} for losses outside [0, 1] or bad options.
 * @example
 * (await solveGame([[1, 0], [0, 1]])).certificate; // { lower: 0.5, upper: 0.5, gap: 0 }
 */
export async function solveGame(
  losses: MatrixLike,
  options: MatrixGameOptions = {},
): Promise<MatrixGameResult> {
  requireOptions(options, MATRIX_GAME_OPTIONS);
  const { learner = optimisticHedge(), adversary = optimisticHedge() } = options;
  const { lossesPerDistribution: blockSize = 1 } = options;
  requirePlayer("learner", learner);
  requirePlayer("adversary", adversary);
  const { tolerance, rounds } = readLimits(options, 10_000);
  const matrix = readLosses(losses, blockSize);
  const chooser = learner.start({ actions: matrix.rows, rounds, maximises: false });
  const weigher = adversary.start({ actions: matrix.columns, rounds, maximises: true, blockSize });
  if (chooser.responds && weigher.responds) {
    refuse("Two best responses need not converge. Make one side a no-regret player.");
  }

  const byHypothesis = productWith(matrix);
  const byObjective = productWith(transpose(matrix));
  const random = createRandom(options.seed, "game");
  const totalMixture = new Float64Array(matrix.rows);
  const totalWeights = new Float64Array(matrix.columns);
  function averagePlay(played: number): Omit<MatrixGameResult, "status" | "iterations"> {
    const mixture = totalMixture.map((total) => total / played);
    const weights = totalWeights.map((total) => total / played);
    const expected = byObjective(mixture);
    const value = extent(expected)[1];
    const certificate = certify(extent(byHypothesis(weights))[0], value);
    return {
      mixture,
      weights,
      losses: expected,
      value,
      certificate,
      guarantee: "exact",
      warnings: [],
    };
  }

  const match: Learner<Feedback & { own: Move; theirs?: Move }> = {
    play(weights) {
      if (chooser.responds) chooser.update({ losses: byHypothesis(probabilitiesOf(weights)) });
      const own = makeMove(learner, chooser, 1, random);
      const theirs = adversary.isBandit
        ? makeMove(adversary, weights, blockSize, random)
        : undefined;
      return { ...reveal(byObjective(own.played), theirs ?? {}), own, theirs };
    },
    learn(weights, { own, theirs }) {
      addScaled(totalMixture, 1 / chooser.total, chooser.masses);
      addScaled(totalWeights, 1 / weights.total, weights.masses);
      if (chooser.responds) return;
      chooser.update(reveal(byHypothesis(theirs?.played ?? probabilitiesOf(weights)), own));
    },
    isDone: (played) =>
      played % ROUNDS_PER_CHECK === 0 && averagePlay(played).certificate.gap <= tolerance,
  };
  const outcome = await playRounds(match, weigher, rounds, startRun(options));
  const average = averagePlay(outcome.rounds);
  const status = gameStatus(outcome, average.certificate, tolerance);
  return asResult({ status, iterations: outcome.rounds, ...average });
}
