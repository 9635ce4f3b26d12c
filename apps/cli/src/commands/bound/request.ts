import {
  INTERVAL_METHODS,
  type IntervalMethod,
  MEAN_METHODS,
  type MeanMethod,
  type NamedStatistic,
  type Side,
} from "@proj/bootstrap-ucb";
import { type Interval, unknownName } from "@proj/core";
import { refuse } from "../../framework/refuse.js";

export interface BoundFlags {
  readonly file: string;
  readonly column: string;
  readonly method?: string;
  readonly alpha: number;
  readonly side: Side | "both";
  readonly range?: [number, number];
  readonly statistic: string;
  readonly by?: string;
  readonly compare?: boolean;
  readonly resamples?: number;
  readonly timeOrder?: boolean;
  readonly strata?: string;
  readonly cluster?: string;
  readonly scheme?: "stationary" | "moving-block";
  readonly blockLength?: number;
  readonly report?: string;
}

/** Which of the library's two families of methods the flags call for. */
export type Request =
  | { readonly family: "mean"; readonly method?: MeanMethod; readonly range?: Interval }
  | {
      readonly family: "bootstrap";
      readonly method?: IntervalMethod;
      readonly statistic: NamedStatistic;
    };

const STATISTICS = ["mean", "median", "variance", "standard-deviation"] as const;

function readStatistic(name: string): NamedStatistic {
  const percentile = /^p(\d+(?:\.\d+)?)$/.exec(name)?.[1];
  if (Number(percentile) <= 100) return { quantile: Number(percentile) / 100 };
  const statistic = STATISTICS.find((known) => known === name);
  if (statistic) return statistic;
  throw unknownName("statistic", name, [...STATISTICS, "p90"]);
}

export function readRequest(flags: Omit<BoundFlags, "column">): Request {
  const statistic = readStatistic(flags.statistic);
  const meanMethod = MEAN_METHODS.find((method) => method === flags.method);
  const intervalMethod = INTERVAL_METHODS.find((method) => method === flags.method);
  if (flags.method !== undefined && !meanMethod && !intervalMethod) {
    throw unknownName("method", flags.method, [...MEAN_METHODS, ...INTERVAL_METHODS]);
  }
  if (flags.blockLength !== undefined && !flags.scheme) refuse("--block-length needs --scheme.");

  const isPlainMean = statistic === "mean" && !(flags.strata ?? flags.scheme);
  if (isPlainMean && !intervalMethod) {
    const range = flags.range && { lower: flags.range[0], upper: flags.range[1] };
    return { family: "mean", method: meanMethod, range };
  }
  if (meanMethod) {
    const others = INTERVAL_METHODS.join(", ");
    refuse(`The ${meanMethod} method bounds a plain mean. Use one of ${others}.`);
  }
  if (flags.range) refuse("The bootstrap makes no use of --range. Leave it out.");
  return { family: "bootstrap", method: intervalMethod, statistic };
}
