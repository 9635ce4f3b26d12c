import {
  clamp,
  extent,
  InputError,
  type Interval,
  mean,
  type OptionNames,
  refuse,
  requireOneOf,
  requireOptions,
  requireTailMass,
} from "@proj/core";
import { requireSample } from "../sample.js";
import type {
  BoundOptions,
  MeanBound,
  MeanEvidence,
  MeanInterval,
  MeanOptions,
  Request,
  Rule,
  Side,
} from "./types.js";
import { diagnoseMean } from "./warnings.js";

export const MEAN_OPTIONS: OptionNames<MeanOptions> = {
  alpha: true,
  range: true,
  resamples: true,
  seed: true,
};
export const BOUND_OPTIONS: OptionNames<BoundOptions> = { ...MEAN_OPTIONS, side: true };

/** Refuses values or options that no method can use. */
export function requireMeanInput<Options extends MeanOptions>(
  values: ArrayLike<number>,
  options: Options,
  known: OptionNames<NoInfer<Options>>,
): void {
  requireOptions(options, known);
  requireSample("values", values);
  if (options.alpha !== undefined) requireTailMass("alpha", options.alpha);
  if (options.range !== undefined) requireRange(values, options.range);
}

function requireRange(values: ArrayLike<number>, range: Interval): void {
  const { lower, upper } = range ?? {};
  if (!(Number.isFinite(lower) && Number.isFinite(upper) && lower < upper)) {
    refuse(
      `range needs a finite lower end below a finite upper end, as in { lower: 0, upper: 1 }; got ${lower} and ${upper}.`,
    );
  }
  requireSample("range", [lower, upper]);
  const [min, max] = extent(values);
  if (min >= lower && max <= upper) return;
  const message = `The value ${min < lower ? min : max} lies outside the range from ${lower} to ${upper}. Widen the range or mend the value.`;
  throw new InputError("invalid-data", message);
}

/** A one-sided bound on checked input. */
export function boundBy(rule: Rule, values: ArrayLike<number>, options: BoundOptions): MeanBound {
  const { alpha = 0.05, side = "upper" } = options;
  requireOneOf("side", side, ["upper", "lower"]);
  const bound = findEnd(rule, values, side, { ...options, alpha });
  return { bound, side, ...gatherEvidence(rule, values, side, [bound], { ...options, alpha }) };
}

/** A two-sided interval on checked input. */
export function intervalBy(
  rule: Rule,
  values: ArrayLike<number>,
  options: MeanOptions,
): MeanInterval {
  const { alpha = 0.05 } = options;
  const eachEnd = { ...options, alpha: alpha / 2 };
  const interval = {
    lower: findEnd(rule, values, "lower", eachEnd),
    upper: findEnd(rule, values, "upper", eachEnd),
  };
  return {
    interval,
    ...gatherEvidence(rule, values, "both", [interval.lower, interval.upper], {
      ...options,
      alpha,
    }),
  };
}

function findEnd(rule: Rule, values: ArrayLike<number>, side: Side, request: Request): number {
  const { range } = request;
  if (side === "upper") {
    const bound = rule.upper(values, request);
    return range ? clamp(bound, range.lower, range.upper) : bound;
  }
  const negated = new Float64Array(values);
  for (let i = 0; i < negated.length; i++) negated[i] = -negated[i];
  const mirrored = range && { lower: -range.upper, upper: -range.lower };
  // Subtracting from 0 never gives −0.
  return 0 - findEnd(rule, negated, "upper", { ...request, range: mirrored });
}

function gatherEvidence(
  rule: Rule,
  values: ArrayLike<number>,
  side: Side | "both",
  ends: readonly number[],
  request: Request,
): MeanEvidence {
  return {
    method: rule.method,
    alpha: request.alpha,
    mean: mean(values),
    n: values.length,
    ...diagnoseMean(rule, values, side, ends, request),
  };
}
