import {
  extent,
  InputError,
  mean,
  type OptionNames,
  refuse,
  refuseConfidenceLevel,
  requireOneOf,
} from "@proj/core";
import { isSeriallyCorrelated } from "../diagnostics.js";
import { groupRows, readSample, type Values } from "../sample.js";
import { correlationWidening } from "../serial.js";
import { tailAwareRule } from "../tail-aware/rule.js";
import {
  BOUND_OPTIONS,
  boundBy,
  intervalBy,
  MEAN_OPTIONS,
  requireMeanInput,
} from "./apply-rule.js";
import { apubRule, efronRule } from "./apub.js";
import { clopperPearsonRule, normalRule, studentRule } from "./classical.js";
import { clusterTotals, ratioScores } from "./clusters.js";
import { bettingRule, empiricalBernsteinRule, hoeffdingRule } from "./finite-sample.js";
import type {
  BoundOptions,
  MeanBound,
  MeanEvidence,
  MeanInterval,
  MeanMethod,
  MeanOptions,
  MethodOption,
  Rule,
  SamplingOptions,
} from "./types.js";
import { isBinary } from "./warnings.js";

const RULES: Record<MeanMethod, Rule> = {
  "tail-aware": tailAwareRule,
  apub: apubRule,
  efron: efronRule,
  normal: normalRule,
  student: studentRule,
  hoeffding: hoeffdingRule,
  "empirical-bernstein": empiricalBernsteinRule,
  betting: bettingRule,
  "clopper-pearson": clopperPearsonRule,
};

/** Every method of {@link meanBound}. */
export const MEAN_METHODS: readonly MeanMethod[] = Object.values(RULES).map(({ method }) => method);

const SAMPLING_OPTIONS: OptionNames<SamplingOptions> = { clusters: true, timeOrder: true };
const UNIT_RANGE = { lower: 0, upper: 1 };

type Apply<Options, Result> = (rule: Rule, values: ArrayLike<number>, options: Options) => Result;
type Settings = MeanOptions & SamplingOptions & MethodOption;

/**
 * A one-sided confidence bound on the mean of the population that `values` were drawn from.
 *
 * With no `method`, it picks a sound one: Clopper-Pearson for 0/1 data, betting given a `range`,
 * and otherwise the tail-aware bound, which allows for the large values that a small sample lacks.
 * Where neighbouring values are clearly correlated, it widens the margin to match.
 *
 * @throws {@link InputError} for bad values or options, and for a constant sample that is not 0/1
 * when neither a `range` nor a `method` is given.
 * @example
 * meanBound(new Array(15).fill(0)).bound; // 0.181: no events seen is not a rate of 0
 */
export function meanBound(
  values: Values,
  options: BoundOptions & SamplingOptions & MethodOption = {},
): MeanBound {
  const sample = readSample("values", values);
  requireMeanInput(sample, options, {
    ...BOUND_OPTIONS,
    ...SAMPLING_OPTIONS,
    method: true,
  });
  return run(boundBy, sample, options);
}

/**
 * A two-sided confidence interval for a mean, made of two {@link meanBound}s at `alpha / 2`.
 *
 * @throws {@link InputError} as {@link meanBound} does.
 */
export function meanInterval(
  values: Values,
  options: MeanOptions & SamplingOptions & MethodOption = {},
): MeanInterval {
  const sample = readSample("values", values);
  requireMeanInput(sample, options, {
    ...MEAN_OPTIONS,
    ...SAMPLING_OPTIONS,
    method: true,
  });
  return run(intervalBy, sample, options);
}

/**
 * The bound of every method that applies to the data. Picking the tightest one afterwards voids
 * its guarantee.
 */
export function compareBounds(
  values: Values,
  options: BoundOptions & SamplingOptions = {},
): MeanBound[] {
  const sample = readSample("values", values);
  requireMeanInput(sample, options, { ...BOUND_OPTIONS, ...SAMPLING_OPTIONS });
  return runAll(boundBy, sample, options);
}

/** The two-sided counterpart of {@link compareBounds}. */
export function compareIntervals(
  values: Values,
  options: MeanOptions & SamplingOptions = {},
): MeanInterval[] {
  const sample = readSample("values", values);
  requireMeanInput(sample, options, { ...MEAN_OPTIONS, ...SAMPLING_OPTIONS });
  return runAll(intervalBy, sample, options);
}

/** A wider range says that values other than 0 and 1 can occur, though none was seen. */
function isRate(values: ArrayLike<number>, { range }: MeanOptions): boolean {
  return (!range || (range.lower === 0 && range.upper === 1)) && isBinary(values);
}

/** The bootstrap's bounds are risk measures too, and have a meaning at every alpha up to 1. */
function takesAnyAlpha(method: MeanMethod): boolean {
  return method === "apub" || method === "efron";
}

function defaultMethod(units: ArrayLike<number>, options: Settings): MeanMethod {
  if (isRate(units, options)) return "clopper-pearson";
  if (options.range) return "betting";
  if (options.resamples !== undefined) return "apub";
  const [min, max] = extent(units);
  if (min < max) return "tail-aware";
  const what = options.clusters ? "cluster's mean" : "value";
  const found = `${units.length === 1 ? "The only" : "Every"} ${what} is ${min}`;
  const mend = options.clusters
    ? "Gather more clusters."
    : "Give a range: the least and the greatest value that could ever occur.";
  const message = `${found}, which says nothing about how far the next one may stray. ${mend}`;
  throw new InputError("invalid-data", message);
}

/** The values that are independent of each other: the rows, or one score for each cluster. */
function independentUnits(values: ArrayLike<number>, options: Settings): ArrayLike<number> {
  if (!options.clusters) return values;
  if (options.range) {
    refuse("A range gives no finite-sample bound on clusters. Leave out one of the two.");
  }
  const clusters = groupRows("clusters", options.clusters, values.length);
  const sizes = Float64Array.from(clusters, ({ length }) => length);
  return ratioScores(clusterTotals(values, clusters), sizes);
}

/** A rule whose margin grows with the correlation of the values, which voids an exact guarantee. */
function inTimeOrder(rule: Rule): Rule {
  return {
    ...rule,
    guarantee: "asymptotic",
    allowsForCorrelation: true,
    upper(values, request) {
      const widening = correlationWidening(values, request.alpha, true);
      if (rule.widened) return rule.widened(values, request, widening);
      const centre = mean(values);
      return centre + widening * (rule.upper(values, request) - centre);
    },
  };
}

function run<Options extends Settings, Result extends MeanEvidence>(
  apply: Apply<Options, Result>,
  values: ArrayLike<number>,
  options: Options,
): Result {
  const units = independentUnits(values, options);
  const { method = defaultMethod(units, options), alpha = 0.05, timeOrder } = options;
  requireOneOf("method", method, MEAN_METHODS);
  if (!takesAnyAlpha(method)) {
    refuseConfidenceLevel("alpha", alpha);
    const message = `alpha must be below 1 for the ${method} method.`;
    if (alpha === 1) refuse(message);
  }
  if (method === "clopper-pearson" && !isRate(units, options)) {
    const message =
      "The clopper-pearson method needs values that can only be 0 or 1. For others, give a range and use the betting method.";
    throw new InputError("invalid-data", message);
  }

  const adapts = options.method === undefined || method === "tail-aware";
  const isSerial = timeOrder ?? (adapts && isSeriallyCorrelated(units));
  const rule = isSerial ? inTimeOrder(RULES[method]) : RULES[method];
  const isKnownRate = method === "clopper-pearson" || (options.clusters && isBinary(values));
  const range = isKnownRate ? UNIT_RANGE : options.range;
  return { ...apply(rule, units, { ...options, range }), n: values.length };
}

function runAll<Options extends Settings, Result extends MeanEvidence>(
  apply: Apply<Options, Result>,
  values: ArrayLike<number>,
  options: Options,
): Result[] {
  const rate = !options.clusters && isRate(values, options);
  const range = rate ? UNIT_RANGE : options.range;
  const applies = ({ guarantee }: Rule): boolean =>
    guarantee === "asymptotic" || (guarantee === "exact" ? rate : range !== undefined);
  return Object.values(RULES)
    .filter((rule) => applies(rule) && (options.alpha !== 1 || takesAnyAlpha(rule.method)))
    .map(({ method }) => run(apply, values, { ...options, method, range }));
}
