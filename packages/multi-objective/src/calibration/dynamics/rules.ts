/**
 * Who plays how. `"deterministic"` is a no-regret learner against a best-responding adversary.
 * `"no-regret"` has both sides no-regret. `"best-response"` is a best-responding learner against
 * a no-regret adversary. The last two give randomised predictors.
 */
export type Dynamics = "deterministic" | "no-regret" | "best-response";

/**
 * What is predicted: the chance of a yes-or-no label, the chance of each class, or the first two
 * moments of a label from 0 to 1.
 */
export type OutcomeKind = "binary" | "multiclass" | "moments";

/** What is settled before a game of multicalibration begins. */
export interface DynamicsRules {
  /** The dynamics that are played. */
  readonly method: Dynamics;
  /** What is predicted. */
  readonly outcome: OutcomeKind;
  /** The classes of a multiclass outcome, in the order of the predictions; otherwise empty. */
  readonly classes: readonly string[];
  /** How many bins [0, 1] is cut into. */
  readonly bins: number;
  /** The number of rounds that are planned, which sets the learning rates. */
  readonly rounds: number;
  /** The columns of starting scores, if any. */
  readonly scores: readonly string[];
}

export const MAX_BINS = 1000;
