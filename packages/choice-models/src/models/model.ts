import {
  type Estimate as CoreEstimate,
  type Guarantee,
  type OptionNames,
  RUN_OPTIONS,
  type RunOptions,
  refuseArgument,
  type SearchStatus,
  sequence,
  type Warning,
} from "@proj/core";
import type { DenseMatrix } from "@proj/linalg";
import type { Utility } from "../formula/settled.js";
import { UTILITY_OPTIONS, type UtilityOptions } from "../formula/utility.js";
import { blockOf } from "../inference/dependence.js";
import type { BoundOptions } from "./constraints.js";
import type { DrawSequence } from "./mixed/draws.js";
import type { Structure } from "./structure.js";

/** What a table of models needs to know of a fit. */
export interface FitSummary {
  /** The log-likelihood at the estimates. */
  readonly logLikelihood: number;
  /** The log-likelihood if all available alternatives were equally likely. */
  readonly nullLogLikelihood: number;
  /** The number of situations, counting frequency weights. */
  readonly observations: number;
  /** The number of parameters that are not fixed. */
  readonly estimated: number;
  /** The parameters that ended on a bound, if any did. */
  readonly atBound?: readonly string[];
  /** Each parameter's standard error from the inverse Hessian, if the search got that far. */
  readonly hessianErrors?: readonly number[];
  /** The same from the sandwich, which is clustered if the data names clusters or people. */
  readonly robustErrors?: readonly number[];
}

/** All that prediction needs. Every fit is one, and {@link loadChoiceModel} returns one. */
export interface ChoiceModel {
  /** How attributes become utilities. */
  readonly utility: Utility;
  /** How utilities become probabilities. */
  readonly structure: Structure;
  /** The estimates, in the order of a fit's `coefficients`, and then any calibrated constants. */
  readonly parameters: Float64Array;
  /** The covariance of the estimates. */
  readonly covariance: DenseMatrix;
  /** The alternatives to whose utilities {@link calibrateConstants} has added a constant. */
  readonly calibrated?: readonly string[];
  /** How well it fitted. A model saved by version 1 of the format has none. */
  readonly summary?: FitSummary;
}

export function requireModel(model: ChoiceModel): void {
  if (model?.utility !== undefined && model.parameters instanceof Float64Array) return;
  refuseArgument("model", "a fit with a utility function, or what loadChoiceModel gives", model);
}

/** A model without any calibrated constants, or anything else that a fit adds. */
export function uncalibrated(model: ChoiceModel): ChoiceModel {
  const { utility, structure, summary, calibrated = [] } = model;
  const size = model.parameters.length - calibrated.length;
  const covariance = blockOf(model.covariance, sequence(size));
  return { utility, structure, summary, parameters: model.parameters.slice(0, size), covariance };
}

/**
 * The source of standard errors: the inverse Hessian; a sandwich over observations or over
 * clusters; or the inverse outer product of scores (BHHH).
 */
export type ErrorKind = "hessian" | "robust" | "clustered" | "outer-product";

/** The option of everything that gives intervals. */
export interface IntervalOptions {
  /** The tail mass outside each interval. Default 0.05. */
  readonly alpha?: number;
}

export const INTERVAL_OPTIONS: OptionNames<IntervalOptions> = { alpha: true };

/** A quantity with its normal confidence interval, and the standard error behind that. */
export interface Estimate extends CoreEstimate {
  /** The standard error. */
  readonly stdError: number;
}

/** An estimate with the test that it is zero. */
export interface Coefficient extends Estimate {
  /** The estimate over its standard error. */
  readonly z: number;
  /** The two-sided p-value. */
  readonly pValue: number;
  /** True if it was held at its value, and not estimated. */
  readonly fixed?: boolean;
  /** With random coefficients, the standard deviation of the estimate over fresh sets of draws. */
  readonly simulationError?: number;
}

/** The options of every fit with a utility function. */
export interface FitOptions extends UtilityOptions, BoundOptions, IntervalOptions, RunOptions {
  /**
   * Default: clustered if the data names clusters, or people in a model without person-level
   * terms; robust under sampling weights; and otherwise the inverse Hessian. Where the data names
   * clusters or people, robust errors are clustered on them.
   */
  readonly errors?: ErrorKind;
  /**
   * Converged means a gradient this short, roughly in standard errors. Default 1e-6. In mixed
   * logit, where simulation error is far larger, 0.001 with `draws` given and 0.02 without.
   */
  readonly tolerance?: number;
  /** The most steps in one search. Default 500. */
  readonly maxIterations?: number;
}

export const FIT_OPTIONS: OptionNames<FitOptions> = {
  ...UTILITY_OPTIONS,
  bounds: true,
  errors: true,
  tolerance: true,
  maxIterations: true,
  ...INTERVAL_OPTIONS,
  ...RUN_OPTIONS,
};

/** The codes of a fit's warnings. */
export type FitWarningCode =
  | "not-converged"
  | "flat-likelihood"
  | "at-bound"
  | "few-clusters"
  | "penalised"
  | "nest-parameter"
  | "simulation-error"
  | "lognormal-sign"
  | "local-optima"
  | "small-class";

/** A fitted model with its evidence. */
export interface ChoiceFit extends ChoiceModel {
  /** Why the search ended. */
  readonly status: SearchStatus;
  /** The kind of model, such as `"logit"`, `"cross-nested"` or `"mixed latent-class"`. */
  readonly family: string;
  /** How well it fitted, as a saved model keeps that. */
  readonly summary: FitSummary;
  /** The estimates by name. Latent classes are numbered from the largest down. */
  readonly coefficients: ReadonlyMap<string, Coefficient>;
  /** What follows from them: class shares, and the moments of random coefficients. */
  readonly derived: ReadonlyMap<string, Estimate>;
  /** The source of the standard errors. */
  readonly errors: ErrorKind;
  /** The log-likelihood at the estimates. */
  readonly logLikelihood: number;
  /** The log-likelihood if all available alternatives were equally likely. */
  readonly nullLogLikelihood: number;
  /** McFadden's rho-squared: 1 less the ratio of those two. */
  readonly rhoSquared: number;
  /** The same with the number of estimated parameters taken off the log-likelihood. */
  readonly adjustedRhoSquared: number;
  /** Akaike's information criterion. */
  readonly aic: number;
  /** The Bayesian information criterion, on the number of situations. */
  readonly bic: number;
  /** The number of situations, counting frequency weights. */
  readonly observations: number;
  /** The steps of the last search. */
  readonly iterations: number;
  /** With random coefficients, the draws for each person or, where they differ, the most. */
  readonly draws?: number;
  /** Their kind. */
  readonly sequence?: DrawSequence;
  /** With latent classes, the log-likelihood that each start reached, from the best down. */
  readonly optima?: readonly number[];
  /** What the standard errors rest on. */
  readonly guarantee: Guarantee;
  /** What the reader should know about this fit. */
  readonly warnings: readonly Warning<FitWarningCode>[];
}

export function requireFit(name: string, fit: ChoiceFit): void {
  if (fit?.coefficients instanceof Map) return;
  refuseArgument(name, "what fitLogit or another fit with a utility function gives", fit);
}
