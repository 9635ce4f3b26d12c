import {
  type Estimate as CoreEstimate,
  type Guarantee,
  type OptionNames,
  RUN_OPTIONS,
  type RunOptions,
  refuseArgument,
  type SearchStatus,
  type Warning,
} from "@proj/core";
import type { DenseMatrix } from "@proj/linalg";
import { UTILITY_OPTIONS, type Utility, type UtilityOptions } from "../formula/utility.js";

/** How a coefficient varies over people. A lognormal one keeps its sign for everyone. */
export type Distribution = "normal" | "lognormal" | "negative-lognormal";

/** How utilities become probabilities. The parameters open with the utility's coefficients. */
export type Structure =
  | {
      /** Multinomial or rank-ordered logit. */
      readonly kind: "logit";
    }
  | {
      /** Nested logit, whose lambdas follow the coefficients. */
      readonly kind: "nested";
      /** An alternative in no nest stands alone. */
      readonly nests: readonly {
        /** Its name. */
        readonly name: string;
        /** Two or more close substitutes. */
        readonly alternatives: readonly string[];
      }[];
      /** Whether all nests have the same lambda. */
      readonly sharedLambda: boolean;
    }
  | {
      /** Mixed logit. Standard deviations, or a Cholesky factor by rows, follow the means. */
      readonly kind: "mixed";
      /** The coefficients that vary over people. */
      readonly random: readonly {
        /** Its name among the utility's features. */
        readonly feature: string;
        /** How it varies. */
        readonly distribution: Distribution;
      }[];
      /** Whether they vary together. */
      readonly correlated: boolean;
    }
  | {
      /** Each class's coefficients come in turn, and then log shares relative to the first. */
      readonly kind: "latent-class";
      /** The number of classes. */
      readonly classes: number;
    };

export type NestedStructure = Extract<Structure, { kind: "nested" }>;
export type MixedStructure = Extract<Structure, { kind: "mixed" }>;

export const MAX_CLASSES = 100;

/** All that prediction needs. Every fit is one, and {@link loadChoiceModel} returns one. */
export interface ChoiceModel {
  /** How attributes become utilities. */
  readonly utility: Utility;
  /** How utilities become probabilities. */
  readonly structure: Structure;
  /** The estimates, in the order of a fit's `coefficients`. */
  readonly parameters: Float64Array;
  /** The covariance of the estimates. */
  readonly covariance: DenseMatrix;
}

export function requireModel(model: ChoiceModel): void {
  if (model?.utility !== undefined && model.parameters instanceof Float64Array) return;
  refuseArgument("model", "a fit with a utility function, or what loadChoiceModel gives", model);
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
  /** In mixed logit, the standard deviation of the estimate over fresh sets of draws. */
  readonly simulationError?: number;
}

/** The options of every fit with a utility function. */
export interface FitOptions extends UtilityOptions, IntervalOptions, RunOptions {
  /**
   * Default: clustered if the data names clusters, or people in a model without person-level
   * terms; robust under sampling weights; and otherwise the inverse Hessian. Where the data names
   * clusters or people, robust errors are clustered on them.
   */
  readonly errors?: ErrorKind;
  /**
   * Converged means a gradient this short, roughly in standard errors. Default 1e-6. In mixed
   * logit, where simulation error is far larger, 0.001 with `draws` given and 0.01 without.
   */
  readonly tolerance?: number;
  /** The most steps in one search. Default 500. */
  readonly maxIterations?: number;
}

export const FIT_OPTIONS: OptionNames<FitOptions> = {
  ...UTILITY_OPTIONS,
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
  /** The estimates by name. */
  readonly coefficients: ReadonlyMap<string, Coefficient>;
  /** What follows from them: class shares, and the moments of correlated or lognormal tastes. */
  readonly derived: ReadonlyMap<string, Estimate>;
  /** The source of the standard errors. */
  readonly errors: ErrorKind;
  /** The log-likelihood at the estimates. */
  readonly logLikelihood: number;
  /** The log-likelihood if all available alternatives were equally likely. */
  readonly nullLogLikelihood: number;
  /** Akaike's information criterion. */
  readonly aic: number;
  /** The Bayesian information criterion, on the number of situations. */
  readonly bic: number;
  /** The number of situations, counting frequency weights. */
  readonly observations: number;
  /** The steps of the last search. */
  readonly iterations: number;
  /** What the standard errors rest on. */
  readonly guarantee: Guarantee;
  /** What the reader should know about this fit. */
  readonly warnings: readonly Warning<FitWarningCode>[];
}

export function requireFit(name: string, fit: ChoiceFit): void {
  if (fit?.coefficients instanceof Map) return;
  refuseArgument(name, "what fitLogit or another fit with a utility function gives", fit);
}
