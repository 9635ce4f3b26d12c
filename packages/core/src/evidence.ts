/** What a statistical claim rests on, from strongest to weakest. */
export type Guarantee = "exact" | "finite-sample" | "asymptotic" | "none";

/** Something about this data or result that the reader should know. */
export interface Warning<Code extends string = string> {
  /** Stable across versions, unlike the message. */
  readonly code: Code;
  /** What was found, and what to do about it. */
  readonly message: string;
}

/** A closed interval, such as a confidence interval. */
export interface Interval {
  /** The lower end. */
  readonly lower: number;
  /** The upper end. */
  readonly upper: number;
}

/** A measured value with its confidence interval. */
export interface Estimate {
  /** The value. */
  readonly estimate: number;
  /** Its confidence interval. */
  readonly interval: Interval;
}
