import { InputError, type Random, type RunControl, type StopReason, showValue } from "@proj/core";
import type { Feedback, Mixture, PlayerState } from "./players.js";

export const MAX_ROUNDS = 1_000_000_000;

/** The learner's side of a repeated game against an adversary that weighs objectives. */
export interface Learner<Round extends Feedback = Feedback> {
  /** Makes a move and returns its losses. Only a best response may look at the adversary. */
  play(adversary: Mixture, round: number): Round | Promise<Round>;
  /** Takes in the adversary's move of the same round. */
  learn(adversary: Mixture, round: Round): void;
  /** Asked after each round, given how many have been played. */
  isDone?(rounds: number): boolean;
}

/**
 * Ends a round. The order of the two updates is all that separates the dynamics: an adversary that
 * responds moves after seeing the losses, and any other has moved before them.
 */
export function settleRound<Round extends Feedback>(
  learner: Pick<Learner<Round>, "learn">,
  adversary: PlayerState,
  round: Round,
): void {
  if (adversary.responds) adversary.update(round);
  learner.learn(adversary, round);
  if (!adversary.responds) adversary.update(round);
}

export interface Match {
  readonly rounds: number;
  /** Absent if every planned round was played. */
  readonly stop?: "done" | StopReason;
}

const ROUNDS_PER_REPORT = 100;

/** Plays at least one round, and at most `planned`. */
export async function playRounds<Round extends Feedback>(
  learner: Learner<Round>,
  adversary: PlayerState,
  planned: number,
  control: RunControl,
): Promise<Match> {
  for (let rounds = 1; ; rounds++) {
    const played = learner.play(adversary, rounds - 1);
    settleRound(learner, adversary, played instanceof Promise ? await played : played);
    if (rounds <= ROUNDS_PER_REPORT || rounds % ROUNDS_PER_REPORT === 0) {
      control.report({ stage: "rounds", completed: rounds, total: planned });
    }
    if (learner.isDone?.(rounds)) return { rounds, stop: "done" };
    if (rounds === planned) return { rounds };
    const stop = control.isDue() ? await control.checkpoint() : undefined;
    if (stop) return { rounds, stop };
  }
}

export function probabilitiesOf({ masses, total }: Mixture): Float64Array {
  return masses.map((mass) => mass / total);
}

/** The actions of a block that is drawn in proportion to its mass. */
export function drawBlock({ masses }: Mixture, blockSize: number, random: Random): number[] {
  return blockActions(Math.floor(random.categorical(masses) / blockSize), blockSize);
}

export function blockActions(block: number, blockSize: number): number[] {
  const actions: number[] = [];
  for (let k = 0; k < blockSize; k++) actions.push(block * blockSize + k);
  return actions;
}

/** The probabilities of some actions, given that one of them is played. */
export function weightsWithin({ masses }: Mixture, actions: readonly number[]): number[] {
  const total = actions.reduce((sum, action) => sum + masses[action], 0);
  return actions.map((action) => masses[action] / total);
}

/** Refuses losses outside [0, 1], for which the players' rates and bounds do not hold. */
export function requireUnitLosses(source: string, losses: ArrayLike<number>): void {
  for (let i = 0; i < losses.length; i++) {
    if (typeof losses[i] === "number" && losses[i] >= 0 && losses[i] <= 1) continue;
    const message = `${source} gave the loss ${showValue(losses[i])}. Scale losses to lie from 0 to 1.`;
    throw new InputError("invalid-data", message);
  }
}
