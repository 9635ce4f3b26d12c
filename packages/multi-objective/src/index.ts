/**
 * Models that work for every group, not only on average: multicalibration and its audit, minimax
 * learning, fairness constraints and the sharing of costs, on one game engine.
 *
 * @packageDocumentation
 */

import type { AnyTask } from "@proj/core";
import { boostingTask } from "./calibration/trees/boosting-task.js";
import { fairFitter } from "./fairness/fit.js";
import { minimaxFitter } from "./minimax/fit.js";

export type { Table, TableSource } from "@proj/core";
export * from "./audit/audit.js";
export type { GroupMetrics, ReliabilityBin } from "./audit/metrics.js";
export { applyCalibrator, type CalibratedScores } from "./calibration/apply.js";
export * from "./calibration/calibrator.js";
export * from "./calibration/fit.js";
export * from "./calibration/saved.js";
export type {
  CategoricalFeature,
  Feature,
  FeatureOptions,
  NumericFeature,
} from "./data/features.js";
export type { LabelOptions } from "./data/outcomes.js";
export type { DrawOptions } from "./data/row-draws.js";
export type { Dynamics } from "./dynamics/forecasters.js";
export * from "./dynamics/multicalibrate.js";
export type { GridResponse, RoundRecord } from "./dynamics/objectives.js";
export * from "./dynamics/online.js";
export type { OutcomeKind } from "./dynamics/outcome.js";
export {
  loadMulticalibrated,
  type MulticalibratedPredictions,
  type MulticalibratedPredictor,
  predictMulticalibrated,
  saveMulticalibrated,
} from "./dynamics/predictor.js";
export type { Estimate } from "./evaluation/estimates.js";
export type { HeldOutOptions } from "./evaluation/held-out.js";
export {
  type FairClassifier,
  type FairPredictions,
  type LinearMixture,
  loadFairClassifier,
  predictFair,
  saveFairClassifier,
  type ThresholdMixture,
} from "./fairness/classifier.js";
export type { FairRule } from "./fairness/column-generation.js";
export type { FairnessConstraint } from "./fairness/constraints.js";
export { type FairFit, type FairOptions, fitFair } from "./fairness/fit.js";
export type {
  FairnessReport,
  FairnessSummary,
  GroupRates,
  GroupTreatment,
} from "./fairness/report.js";
export * from "./game/matrix-game.js";
export * from "./game/oracle-game.js";
export {
  bestResponse,
  exp3ix,
  type Feedback,
  hedge,
  type Mixture,
  optimisticHedge,
  type Player,
  type PlayerState,
  type RateOptions,
  type Seat,
} from "./game/players.js";
export type { Certificate, GameOptions, GameResult } from "./game/solution.js";
export type { Condition, Group, GroupOptions } from "./groups/group.js";
export {
  type AgentAudit,
  type AllocationAudit,
  auditAllocation,
  type Defection,
} from "./incentives/audit.js";
export type {
  Agents,
  Collaboration,
  CoverageCollaboration,
  LinearCollaboration,
} from "./incentives/collaboration.js";
export * from "./incentives/plan.js";
export {
  findStableAllocation,
  type StableSearch,
  type StableSearchOptions,
} from "./incentives/search.js";
export { coefficientNames } from "./linear/encoding.js";
export { fitMinimax, type MinimaxFit, type MinimaxOptions } from "./minimax/fit.js";
export * from "./minimax/model.js";
export type { GroupLoss, GroupLosses, MinimaxReport } from "./minimax/report.js";
export * from "./model-columns.js";
export * from "./sources/learn.js";
export * from "./sources/learners.js";
export type { LedgerEntry, Source } from "./sources/ledger.js";

/** The work that this package can hand to an executor, for workers to register. */
export const tasks: readonly AnyTask[] = [boostingTask, minimaxFitter, fairFitter];
