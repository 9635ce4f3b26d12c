import {
  type BoundWarning,
  bootstrap,
  compareBounds,
  compareIntervals,
  INTERVAL_METHODS,
  type IntervalMethod,
  type MeanBound,
  type MeanInterval,
  type MeanMethod,
  meanBound,
  meanInterval,
  type Scheme,
} from "@proj/bootstrap-ucb";
import { type Guarantee, type Interval, mean } from "@proj/core";
import type { Context } from "../../framework/context.js";
import type { BoundFlags, Request } from "./request.js";

/** The column, with each row's stratum or cluster if the flags name one. */
export interface Sample {
  readonly values: Float64Array;
  readonly labels?: Int32Array;
}

/** One method's result on one sample, in the same form for both families. */
export interface Finding {
  readonly method: MeanMethod | IntervalMethod;
  readonly n: number;
  readonly mean: number;
  readonly estimate: number;
  /** The end that was asked for; of an interval, the upper one. */
  readonly bound: number;
  readonly interval?: Interval;
  readonly guarantee: Guarantee;
  readonly warnings: readonly BoundWarning[];
  readonly stdError?: number;
  readonly bias?: number;
  readonly replicates?: Float64Array;
}

function fromMean(result: MeanBound | MeanInterval): Finding {
  const { method, n, guarantee, warnings } = result;
  const ends =
    "bound" in result
      ? { bound: result.bound }
      : { bound: result.interval.upper, interval: result.interval };
  return { ...ends, mean: result.mean, n, method, estimate: result.mean, guarantee, warnings };
}

function readScheme({ labels }: Sample, flags: BoundFlags): Scheme | undefined {
  if (flags.scheme) return { kind: flags.scheme, blockLength: flags.blockLength };
  if (!labels) return undefined;
  return flags.strata
    ? { kind: "stratified", strata: labels }
    : { kind: "cluster", clusters: labels };
}

export async function findBound(
  sample: Sample,
  request: Request,
  flags: BoundFlags,
  context: Context,
): Promise<Finding> {
  const { values } = sample;
  const { alpha, side, resamples, timeOrder } = flags;
  const options = { alpha, resamples, timeOrder, seed: context.seed };
  if (request.family === "mean") {
    const settings = {
      ...options,
      method: request.method,
      range: request.range,
      clusters: sample.labels,
    };
    return fromMean(
      side === "both" ? meanInterval(values, settings) : meanBound(values, { ...settings, side }),
    );
  }

  const result = await bootstrap(values, request.statistic, {
    ...options,
    method: request.method,
    side,
    scheme: readScheme(sample, flags),
    onProgress: context.onProgress,
  });
  const { interval, method, estimate, stdError, bias, guarantee, warnings } = result;
  return {
    bound: side === "lower" ? interval.lower : interval.upper,
    interval: side === "both" ? interval : undefined,
    mean: mean(values),
    n: values.length,
    method,
    estimate,
    stdError,
    bias,
    guarantee,
    warnings,
    replicates: result.replicates,
  };
}

/** The findings of every method of the request's family that applies. */
export async function compareMethods(
  sample: Sample,
  request: Request,
  flags: BoundFlags,
  context: Context,
): Promise<Finding[]> {
  if (request.family === "bootstrap") {
    const findings: Finding[] = [];
    for (const method of INTERVAL_METHODS) {
      findings.push(await findBound(sample, { ...request, method }, flags, context));
    }
    return findings;
  }
  const { alpha, side, resamples, timeOrder } = flags;
  const options = {
    alpha,
    resamples,
    timeOrder,
    clusters: sample.labels,
    range: request.range,
    seed: context.seed,
  };
  const results =
    side === "both"
      ? compareIntervals(sample.values, options)
      : compareBounds(sample.values, { ...options, side });
  return results.map(fromMean);
}
