/**
 * Confidence bounds on a mean, and bootstrap intervals for any statistic.
 *
 * @packageDocumentation
 */

export { type Estimate, InputError, type Label, type Table, type WeightKind } from "@proj/core";
export { boundColumn } from "./column/bound-column.js";
export type * from "./column/types.js";
export { compareGroups } from "./compare/compare-groups.js";
export type * from "./compare/types.js";
export type { BoundWarning, BoundWarningCode } from "./diagnostics.js";
export { apub, efron } from "./mean/apub.js";
export {
  compareBounds,
  compareIntervals,
  MEAN_METHODS,
  meanBound,
  meanInterval,
} from "./mean/mean-bound.js";
export { drawResamples, type ResampleDraws, type ResampleOptions } from "./mean/resampled-tail.js";
export type {
  BoundOptions,
  MeanBound,
  MeanEvidence,
  MeanInterval,
  MeanMethod,
  MeanOptions,
  MethodOption,
  OrderOption,
  SamplingOptions,
  Side,
} from "./mean/types.js";
export { type ApubWeights, type ApubWeightsOptions, apubWeights } from "./mean/weights.js";
export { bootstrap, INTERVAL_METHODS } from "./resampling/bootstrap.js";
export { suggestBlockLength } from "./resampling/schemes.js";
export type {
  BootstrapData,
  BootstrapOptions,
  BootstrapResult,
  BootstrapResults,
  BootstrapSample,
  Figures,
  IntervalMethod,
  NamedStatistic,
  Resample,
  Scheme,
  StatisticFunction,
  WeightedStatistic,
} from "./resampling/types.js";
export type { Values } from "./sample.js";
export { type CvarBound, type CvarBoundOptions, cvarBound } from "./tail-aware/cvar-bound.js";
