import type { Guarantee, Interval, Label, Seed } from "@proj/core";
import type { BoundWarning } from "../diagnostics.js";

/** A way to bound a mean. The last four need no large sample, but a `range` or 0/1 data. */
export type MeanMethod =
  | "tail-aware"
  | "apub"
  | "efron"
  | "normal"
  | "student"
  | "hoeffding"
  | "empirical-bernstein"
  | "betting"
  | "clopper-pearson";

/** Which way a one-sided bound points. */
export type Side = "upper" | "lower";

/** The options that all bounds and intervals on a mean share. */
export interface MeanOptions {
  /** The chance of a miss, in (0, 1]; smaller is more cautious. Default 0.05. */
  readonly alpha?: number;
  /** Limits that every possible value obeys, known before seeing the data. */
  readonly range?: Interval;
  /** Makes APUB and Efron's bound draw this many resamples, and APUB the default. Default: none. */
  readonly resamples?: number;
  /** Names the random stream of the resamples. Default 1. */
  readonly seed?: Seed;
}

/** Options of a one-sided bound. */
export interface BoundOptions extends MeanOptions {
  /** Default `"upper"`. */
  readonly side?: Side;
}

/** The option that says whether the order of the values matters. */
export interface OrderOption {
  /**
   * `true` for a series whose neighbours may depend on each other, and `false` for independent
   * values. Default: the default method allows for a correlation that the values clearly show.
   */
  readonly timeOrder?: boolean;
}

/** The options that say how the values were gathered. */
export interface SamplingOptions extends OrderOption {
  /** Each value's cluster, where values come in groups that depend on each other. Default: none. */
  readonly clusters?: ArrayLike<Label>;
}

/** The option that picks a method. */
export interface MethodOption {
  /** Default: Clopper-Pearson for 0/1 data, betting given a `range`, and otherwise tail-aware. */
  readonly method?: MeanMethod;
}

/** What every bound and interval on a mean reports. */
export interface MeanEvidence {
  /** The method used. */
  readonly method: MeanMethod;
  /** The chance of a miss that was asked for. */
  readonly alpha: number;
  /** The sample mean. */
  readonly mean: number;
  /** The size of the sample. */
  readonly n: number;
  /** What the confidence rests on. */
  readonly guarantee: Guarantee;
  /** Why this data may not deliver that confidence. */
  readonly warnings: readonly BoundWarning[];
}

/** A one-sided confidence bound on a population's mean. */
export interface MeanBound extends MeanEvidence {
  /** The bound. */
  readonly bound: number;
  /** Whether it lies above or below the mean. */
  readonly side: Side;
}

/** A two-sided confidence interval for a population's mean. */
export interface MeanInterval extends MeanEvidence {
  /** Each end misses with a chance of `alpha / 2`. */
  readonly interval: Interval;
}

/** What a method needs besides the values. */
export interface Request extends MeanOptions, OrderOption {
  readonly alpha: number;
}

/** A method, as a rule for upper bounds. Lower bounds follow by negating the data. */
export interface Rule {
  readonly method: MeanMethod;
  readonly guarantee: Guarantee;
  /** Whether `resamples` has an effect. */
  readonly canResample?: boolean;
  /** An asymptotic guarantee is trusted from this many values. Default 30. */
  readonly minSize?: number;
  /** Whether correlated neighbours widen its margin. */
  readonly allowsForCorrelation?: boolean;
  /** The guarantee is trusted from this many values per unit of squared skewness. */
  readonly sizePerSquaredSkewness?: number;
  upper(values: ArrayLike<number>, request: Request): number;
  /** The bound for a standard error that is `widening` times larger. Default: scale the margin. */
  widened?(values: ArrayLike<number>, request: Request, widening: number): number;
}
