/**
 * Confidence bounds on a mean, and bootstrap intervals for any statistic.
 *
 * @packageDocumentation
 */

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
  Side,
} from "./mean/types.js";
export { type ApubWeights, type ApubWeightsOptions, apubWeights } from "./mean/weights.js";
export { bootstrap, INTERVAL_METHODS } from "./resampling/bootstrap.js";
export type { RecordStatistic } from "./resampling/design.js";
export { suggestBlockLength } from "./resampling/schemes.js";
export type {
  BootstrapData,
  BootstrapOptions,
  BootstrapResult,
  IntervalMethod,
  Label,
  NamedStatistic,
  Scheme,
  StatisticFunction,
} from "./resampling/types.js";
