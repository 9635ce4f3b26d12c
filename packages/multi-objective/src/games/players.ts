import { extent, refuseArgument, requireOptions, requirePositive, sum } from "@proj/core";

/** A distribution over actions: action `i` has probability `masses[i] / total`. */
export interface Mixture {
  /** Non-negative, one for each action. */
  readonly masses: Float64Array;
  /** Their sum. */
  readonly total: number;
}

/** What a player learns from one round. */
export interface Feedback {
  /** The learner's loss under each action. */
  readonly losses: ArrayLike<number>;
  /**
   * The actions that `losses` is about; all of them by default. To a bandit they are the block
   * that it drew. To other players, the remaining actions have loss 0.
   */
  readonly actions?: ArrayLike<number>;
}

/** The part that a player is to take in a game. */
export interface Seat {
  /** How many actions it has. */
  readonly actions: number;
  /** How many rounds are planned. */
  readonly rounds: number;
  /** True for the adversary, which seeks high losses. */
  readonly maximises: boolean;
  /** The width of the interval in which losses lie. Default 1, for [0, 1]. */
  readonly lossRange?: number;
  /** How many neighbouring actions one sample reveals to a bandit. Default 1. */
  readonly blockSize?: number;
}

/** A player during one game. */
export interface PlayerState extends Mixture {
  /** Whether it sees the other side's move before making its own. */
  readonly responds: boolean;
  /** Takes in a round's losses, and changes the mixture in place. */
  update(feedback: Feedback): void;
}

/** A way of playing. Players hold no state, so one can serve many games. */
export interface Player {
  /** Whether it needs only the losses of the block of actions that it draws. */
  readonly isBandit: boolean;
  /** Takes a seat. */
  start(seat: Seat): PlayerState;
}

/** Options of the players that keep exponential weights. */
export interface RateOptions {
  /** The learning rate. The default is the one that the player's regret bound assumes. */
  readonly rate?: number;
}

function readRate(options: RateOptions): number | undefined {
  requireOptions(options, { rate: true });
  if (options.rate !== undefined) requirePositive("rate", options.rate);
  return options.rate;
}

export function requirePlayer(option: string, player: Player): void {
  if (!player?.start) refuseArgument(option, "a player, such as hedge()", player);
}

const MAX_TOTAL = 1e100;

/** Masses of exp(rate × score), which a round changes in time proportional to what it touches. */
class ExponentialWeights implements PlayerState {
  readonly responds = false;
  readonly masses: Float64Array;
  total: number;
  readonly #scores: Float64Array;
  readonly #rate: number;
  #origin = 0;
  #changes = 0;

  /** A negative rate favours low losses. */
  constructor(actions: number, rate: number) {
    this.masses = new Float64Array(actions).fill(1);
    this.total = actions;
    this.#scores = new Float64Array(actions);
    this.#rate = rate;
  }

  update({ losses, actions }: Feedback): void {
    const { masses } = this;
    for (let k = 0; k < losses.length; k++) {
      const action = actions ? actions[k] : k;
      this.#scores[action] += losses[k];
      const mass = Math.exp(this.#rate * this.#scores[action] - this.#origin);
      this.total += mass - masses[action];
      masses[action] = mass;
    }

    // A running total gathers rounding errors, so it is renewed as often as that comes cheap.
    this.#changes += losses.length;
    if (this.#changes >= masses.length) {
      this.total = sum(masses);
      this.#changes = 0;
    }
    if (this.total > 1 / MAX_TOTAL && this.total < MAX_TOTAL) return;
    const exponents = this.#scores.map((score) => this.#rate * score);
    [, this.#origin] = extent(exponents);
    masses.set(exponents.map((exponent) => Math.exp(exponent - this.#origin)));
    this.total = sum(masses);
  }
}

/** Hedge's learning rate for losses in [0, 1], where `entropy` is the log of its action count. */
export function hedgeRate(entropy: number, rounds: number): number {
  return Math.sqrt((8 * entropy) / rounds);
}

/** Exponential weights (Freund and Schapire). Its average regret is at most √(ln N / 2T). */
export function hedge(options: RateOptions = {}): Player {
  const rate = readRate(options);
  return {
    isBandit: false,
    start({ actions, rounds, maximises, lossRange = 1 }) {
      const size = rate ?? hedgeRate(Math.log(actions), rounds) / lossRange;
      return new ExponentialWeights(actions, maximises ? size : -size);
    },
  };
}

/**
 * Hedge that counts the latest losses twice. Two such players close the gap at the rate 1/T, but
 * only on exact losses. The default rate is 0.5.
 */
export function optimisticHedge(options: RateOptions = {}): Player {
  const rate = readRate(options);
  return {
    isBandit: false,
    start(seat) {
      const weights = hedge({ rate: rate ?? 0.5 / (seat.lossRange ?? 1) }).start(seat);
      const previous = new Float64Array(seat.actions);
      const change = new Float64Array(seat.actions);
      return {
        responds: false,
        masses: weights.masses,
        get total() {
          return weights.total;
        },
        update({ losses, actions }) {
          for (let i = 0; i < change.length; i++) change[i] = -previous[i];
          previous.fill(0);
          for (let k = 0; k < losses.length; k++) {
            const action = actions ? actions[k] : k;
            previous[action] = losses[k];
            change[action] += 2 * losses[k];
          }
          weights.update({ losses: change });
        },
      };
    },
  };
}

/** Exp3 with implicit exploration (Neu), which sees only the block of actions that it draws. */
export function exp3ix(options: RateOptions = {}): Player {
  const rate = readRate(options);
  return {
    isBandit: true,
    start({ actions: count, maximises, blockSize = 1 }) {
      const costs = new Float64Array(count);
      const masses = new Float64Array(count).fill(1);
      let round = 1;
      const currentRate = (): number =>
        rate ?? Math.sqrt((Math.log(count) * blockSize) / (count * round));
      const state = {
        responds: false,
        masses,
        total: count,
        update({ losses, actions }: Feedback) {
          const actionOf = (k: number): number => (actions ? actions[k] : k);
          let drawn = 0;
          for (let k = 0; k < losses.length; k++) drawn += masses[actionOf(k)];
          const divisor = drawn / state.total + currentRate() / 2;
          for (let k = 0; k < losses.length; k++) {
            costs[actionOf(k)] += (maximises ? 1 - losses[k] : losses[k]) / divisor;
          }

          round++;
          const [least] = extent(costs);
          const nextRate = currentRate();
          for (let i = 0; i < count; i++) masses[i] = Math.exp(nextRate * (least - costs[i]));
          state.total = sum(masses);
        },
      };
      return state;
    },
  };
}

/** Waits for the other side's move, and plays the best of the actions that it is told about. */
export function bestResponse(): Player {
  return {
    isBandit: false,
    start({ actions: count, maximises }) {
      const masses = new Float64Array(count);
      const sign = maximises ? 1 : -1;
      let chosen = 0;
      masses[chosen] = 1;
      return {
        responds: true,
        masses,
        total: 1,
        update({ losses, actions }) {
          let best = 0;
          for (let k = 1; k < losses.length; k++)
            if (sign * (losses[k] - losses[best]) > 0) best = k;
          masses[chosen] = 0;
          chosen = actions ? actions[best] : best;
          masses[chosen] = 1;
        },
      };
    },
  };
}

/** Never learns: the baseline that treats every action alike. */
export function uniform(): Player {
  return {
    isBandit: true,
    start: ({ actions }) => ({
      responds: false,
      masses: new Float64Array(actions).fill(1),
      total: actions,
      update() {},
    }),
  };
}
