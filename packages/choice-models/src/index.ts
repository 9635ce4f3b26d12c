/**
 * Discrete-choice estimation: item scores, and multinomial, nested, mixed and latent-class logit,
 * with standard errors, diagnostics and prediction.
 *
 * @packageDocumentation
 */

export { InputError, type Label, type Table, type TableSource, type WeightKind } from "@proj/core";
export type { ChoiceData, Layout } from "./data/choice-data.js";
export type { LabelCodes } from "./data/label-codes.js";
export { type LongLayout, longChoices } from "./data/long.js";
export * from "./data/offer-columns.js";
export type { Sample } from "./data/sample.js";
export { type CodedAlternative, type WideLayout, wideChoices } from "./data/wide.js";
export type { Utility, UtilityOptions } from "./formula/utility.js";
export { type LikelihoodRatio, likelihoodRatioTest } from "./inference/likelihood-ratio.js";
export { summarize } from "./inference/summary.js";
export {
  fitLatentClass,
  type LatentClassFit,
  type LatentClassOptions,
} from "./models/latent-class/fit.js";
export { fitLogit, type LogitOptions } from "./models/logit/fit.js";
export type { DrawSequence } from "./models/mixed/draws.js";
export { fitMixedLogit, type MixedLogitFit, type MixedLogitOptions } from "./models/mixed/fit.js";
export type {
  ChoiceFit,
  ChoiceModel,
  Coefficient,
  Distribution,
  ErrorKind,
  Estimate,
  FitOptions,
  FitWarningCode,
  IntervalOptions,
  Structure,
} from "./models/model.js";
export { fitNestedLogit, type NestedLogitOptions } from "./models/nested/fit.js";
export {
  type Assortment,
  type AssortmentOptions,
  bestAssortments,
} from "./prediction/assortment.js";
export {
  type Prediction,
  type PredictOptions,
  predictChoices,
  type SimulateOptions,
  simulateChoices,
} from "./prediction/predict.js";
export * from "./prediction/shares.js";
export * from "./prediction/willingness-to-pay.js";
export * from "./saved/choice-model.js";
export * from "./saved/item-scores.js";
export {
  fitItemScores,
  type ItemScoreFit,
  type ItemScoreOptions,
} from "./scores/fitting/fit.js";
export {
  type ChoiceSetsOptions,
  choiceSets,
  collectLists,
  type ItemChoices,
  type ListCollector,
  type RankingsOptions,
  rankings,
} from "./scores/lists/item-choices.js";
export * from "./scores/lists/pairs.js";
export type { ItemScores } from "./scores/model.js";
export type { ListText } from "./scores/text/pieces.js";
export * from "./scores/text/read-lists.js";
export * from "./scores/uses/assortment.js";
export * from "./scores/uses/best-items.js";
export * from "./scores/uses/compare.js";
export * from "./scores/uses/predict.js";
export { tasks } from "./tasks.js";
export { chooseRidge, type RidgeChoice, type RidgeOptions } from "./validation/choose-ridge.js";
