import { refuse, unknownName } from "@proj/core";
import { MEAN_METHODS } from "../mean/mean-bound.js";
import type { MeanMethod } from "../mean/types.js";
import { INTERVAL_METHODS } from "../resampling/bootstrap.js";
import type { IntervalMethod } from "../resampling/types.js";
import type { ColumnBoundOptions } from "./types.js";

/** Options with the family of methods that they call for. */
export type Request = Omit<ColumnBoundOptions, "method"> &
  (
    | { readonly family: "mean"; readonly method?: MeanMethod }
    | { readonly family: "bootstrap"; readonly method?: IntervalMethod }
  );

export function readRequest(options: ColumnBoundOptions): Request {
  const { statistic = "mean", method, strata, cluster, scheme } = options;
  const meanMethod = MEAN_METHODS.find((known) => known === method);
  const intervalMethod = INTERVAL_METHODS.find((known) => known === method);
  if (method !== undefined && !meanMethod && !intervalMethod) {
    throw unknownName("method", method, [...MEAN_METHODS, ...INTERVAL_METHODS]);
  }
  if (options.blockLength !== undefined && !scheme) refuse("To use blockLength, set scheme too.");
  if ([strata, cluster, scheme].filter(Boolean).length > 1)
    refuse("Give only one of strata, cluster and scheme.");

  const isPlainMean = statistic === "mean" && !(strata ?? scheme);
  if (isPlainMean && !intervalMethod) return { ...options, family: "mean", method: meanMethod };
  if (meanMethod)
    refuse(
      `The ${meanMethod} method bounds a plain mean. Use one of ${INTERVAL_METHODS.join(", ")}.`,
    );
  if (options.range) refuse("The bootstrap makes no use of a range. Leave it out.");
  return { ...options, family: "bootstrap", method: intervalMethod };
}
