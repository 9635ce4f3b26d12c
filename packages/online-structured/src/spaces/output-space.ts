import type { Random } from "@proj/core";

/** The name of a class, a label, an item or an action. */
export type Name = string | number | boolean;

/** How a decoder would have fared against the true label. A surrogate may reuse the object. */
export interface Assessment {
  /** The convex loss whose gradient the learner follows. */
  readonly surrogateLoss: number;
  /** The exact mean target loss of {@link Surrogate.sample}, in excess of the best output's. */
  readonly expectedLoss: number;
  /** How far an inner solver stopped from its optimum, in units of loss. Default 0. */
  readonly solverGap?: number;
}

/** A surrogate loss with its randomised decoder. It may keep what it likes between calls. */
export interface Surrogate<Output> {
  /** The model's mean of the label's embedding, as of the last {@link Surrogate.infer}. */
  readonly probabilities: Float64Array;
  /** A lower bound on 2(surrogate loss − expected loss) / |gradient|², for features of length 1. */
  readonly safeStep: number;
  /** Takes the scores that the other methods answer for. They do not change until it is next called. */
  infer(scores: Float64Array): void;
  /** Compares with an embedded label, and writes the gradient in the scores to `gradient`. */
  assess(target: Float64Array, gradient: Float64Array): Assessment;
  /** The score that goes with a probability, where there is one. A pool starts from it. */
  scoreOf?(probability: number): number;
  /** Draws an output. */
  sample(random: Random): Output;
}

/** An output space of any kind. */
export type AnySpace = OutputSpace<unknown, unknown, unknown>;

/** Plain data from which an output space can be rebuilt. */
export interface SpaceDescription {
  /** Which space it is. */
  readonly kind: string;
  /** Its options. */
  readonly [option: string]: unknown;
}

/**
 * What is predicted, and how it is scored. A label is embedded as one number for each score, and
 * `probabilities` estimates that vector. Spaces are immutable, so they can be shared.
 *
 * @typeParam Label What is learned from.
 * @typeParam Output What is predicted.
 * @typeParam Probabilities The readable form of the probabilities.
 */
export interface OutputSpace<Label, Output, Probabilities> {
  /** Goes into saved models. */
  readonly description: SpaceDescription;
  /** One name for each score. */
  readonly scoreNames: readonly string[];
  /** Error rates are the loss divided by this, such as the number of labels. Default 1. */
  readonly parts?: number;
  /** What 1 in a surrogate's assessment is worth in {@link OutputSpace.loss}. Default 1. */
  readonly lossUnit?: number;
  /** Marks each label as one class, and `describe` as giving a `Map` of the classes' probabilities. */
  readonly categorical?: boolean;
  /** Marks each score as a yes-or-no question of its own. */
  readonly independent?: boolean;
  /**
   * Marks inputs as sequences. Each position has one row of scores, and one further row for each
   * score name holds the scores of the transitions from it.
   */
  readonly sequential?: boolean;
  /**
   * Marks the one score as a quantity of any size, with the share of labels that its intervals
   * should hold. The pool standardises it, and its `probabilities` are the estimate and the ends of
   * the interval.
   */
  readonly coverage?: number;
  /** What a pool uses in this space's place, where another surrogate does better in practice. */
  readonly pooled?: OutputSpace<Label, Output, Probabilities>;
  /** This space if it knows the label; otherwise one with the new scores appended. */
  including?(label: Label): OutputSpace<Label, Output, Probabilities>;
  /** Writes a label into `target`, which is zero. Throws an `InputError` for a bad label. */
  embed(label: Label, target: Float64Array): void;
  /** A new surrogate for `size` scores. */
  surrogate(size: number): Surrogate<Output>;
  /** The output with the least mean loss under these probabilities. */
  decide(probabilities: Float64Array): Output;
  /** The probabilities by name. */
  describe(probabilities: Float64Array): Probabilities;
  /** The target loss of an output. */
  loss(output: Output, label: Label): number;
}

/** Whether the space predicts a quantity, as {@link regression} does. */
export function isQuantity({ coverage }: AnySpace): boolean {
  return coverage !== undefined;
}
