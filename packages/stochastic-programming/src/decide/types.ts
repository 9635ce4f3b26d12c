import type { ExecutorOptions, Guarantee, RunOptions, Seed } from "@proj/core";
import type { SolveMethod, SolveProgress, SolveResult } from "../solvers/result.js";
import type { Criterion } from "./criterion.js";

/** What is known about the order of the observations. */
export interface OrderOptions {
  /**
   * `true` for a history whose neighbours depend on each other: blocks are resampled, and models
   * are tested only on later rows. `false` for independent rows. Default: independent, but checked.
   */
  readonly timeOrder?: boolean;
  /** Names the random stream of folds, resamples and gradient steps. Default 1. */
  readonly seed?: Seed;
}

/** Options of {@link decide} and {@link decideEach}. */
export interface DecideOptions extends OrderOptions, RunOptions<SolveProgress>, ExecutorOptions {
  /** Default `"auto"`: the L-shaped method, and the extensive form for what that leaves open. */
  readonly method?: SolveMethod | "gradient" | "auto";
  /** The relative gap at which a decision counts as optimal. Default 1e-6. */
  readonly tolerance?: number;
  /** The most L-shaped iterations of one solve, or the gradient method's steps. Default 5,000. */
  readonly maxIterations?: number;
  /** The folds of cross-validation. Default 5. */
  readonly folds?: number;
}

/** How one radius did on held-out observations. */
export interface RadiusScore {
  /** The radius. */
  readonly radius: number;
  /** The mean objective on the held-out observations that could be served, if there were any. */
  readonly feasibleMean?: number;
  /** The share that could not. */
  readonly infeasibleShare: number;
}

/** The result of {@link decide}. It has a `decision` unless none was found. */
export type DecideResult = SolveResult & {
  /** What was optimised, with every default and fitted value filled in. */
  readonly criterion: Criterion;
  /** What the objective says about the decision's expected cost on new observations. */
  readonly guarantee: Guarantee;
  /** The cross-validation that chose the radius, if one did. */
  readonly radiusScores?: readonly RadiusScore[];
};
