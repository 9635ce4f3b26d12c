/**
 * Online classification, regression and structured prediction that follows drift with no tuning. One learner
 * takes three plug-in parts: an output space, a step rule and a feature map.
 *
 * @packageDocumentation
 */

export { InputError } from "@proj/core";
export * from "./evaluation/bound.js";
export type { Drift } from "./evaluation/drift.js";
export type { Baselines, Confusion, Metrics, Scores } from "./evaluation/metrics.js";
export {
  progressiveValidation,
  type Validation,
  type ValidationOptions,
} from "./evaluation/progressive.js";
export type { ErrorRates } from "./evaluation/scorecard.js";
export * from "./evaluation/top-weights.js";
export * from "./features/feature-map.js";
export * from "./formats/lines.js";
export {
  adaGradStep,
  constantStep,
  polyakStep,
  type StepContext,
  type StepRule,
} from "./guaranteed/step-rules.js";
export * from "./learner/create-learner.js";
export * from "./learner/learner.js";
export * from "./saving/pieces.js";
export { type LoadOptions, loadLearner, saveLearner } from "./saving/saved-learner.js";
export type { SavedLearner } from "./saving/schema.js";
export { type BinaryOptions, binary } from "./spaces/binary.js";
export * from "./spaces/chains/chains.js";
export * from "./spaces/convolutional/costs.js";
export * from "./spaces/convolutional/ordinal.js";
export * from "./spaces/convolutional/rankings.js";
export * from "./spaces/gaptron.js";
export {
  type ClassSpace,
  type MulticlassOptions,
  multiclass,
} from "./spaces/multiclass.js";
export * from "./spaces/multilabel.js";
export type {
  Assessment,
  Name,
  OutputSpace,
  SpaceDescription,
  Surrogate,
} from "./spaces/output-space.js";
export * from "./spaces/permutations/permutations.js";
export * from "./spaces/regression.js";
export type { StreamData, StreamPart } from "./streams/batches.js";
export type { Joins } from "./streams/joiner.js";
export * from "./streams/run-learner.js";
export type { StreamWarning } from "./streams/warnings.js";
