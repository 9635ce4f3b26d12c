/**
 * Models that work for every group, not only on average: multicalibration and its audit, minimax
 * learning, fairness constraints and the sharing of costs, on one game engine.
 *
 * @packageDocumentation
 */

import type { AnyTask } from "@proj/core";
import { boostingTask } from "./calibration/trees/boosting-task.js";
import { minimaxFitter } from "./fair-learning/minimax/fit.js";
import { fairFitter } from "./fair-learning/parity/fit.js";

export { type Estimate, InputError, type Table, type TableSource } from "@proj/core";
export { applyCalibrator, type CalibratedScores } from "./calibration/apply.js";
export {
  type Audit,
  type AuditOptions,
  auditCalibration,
  type GroupAudit,
  type Verdict,
} from "./calibration/audit/audit.js";
export type { GroupMetrics, ReliabilityBin } from "./calibration/audit/metrics.js";
export { type Calibrator, listSteps, type ReadableStep } from "./calibration/calibrator.js";
export * from "./calibration/dynamics/multicalibrate.js";
export type { GridResponse, RoundRecord } from "./calibration/dynamics/objectives.js";
export * from "./calibration/dynamics/online.js";
export {
  loadMulticalibrated,
  type MulticalibratedPredictions,
  type MulticalibratedPredictor,
  predictMulticalibrated,
  saveMulticalibrated,
} from "./calibration/dynamics/predictor.js";
export type { Dynamics, DynamicsRules, OutcomeKind } from "./calibration/dynamics/rules.js";
export { type CalibratorFit, type CalibratorOptions, fitCalibrator } from "./calibration/fit.js";
export * from "./calibration/saved.js";
export * from "./calibration/trial.js";
export type { HeldOutOptions } from "./fair-learning/held-out.js";
export { fitMinimax, type MinimaxFit, type MinimaxOptions } from "./fair-learning/minimax/fit.js";
export * from "./fair-learning/minimax/model.js";
export type { GroupLoss, GroupLosses, MinimaxReport } from "./fair-learning/minimax/report.js";
export {
  type FairClassifier,
  type FairPredictions,
  type LinearMixture,
  loadFairClassifier,
  predictFair,
  saveFairClassifier,
  type ThresholdMixture,
} from "./fair-learning/parity/classifier.js";
export type { FairRule } from "./fair-learning/parity/column-generation.js";
export type { FairnessConstraint } from "./fair-learning/parity/constraints.js";
export {
  type FairEvidence,
  type FairFit,
  type FairOptions,
  fitFair,
} from "./fair-learning/parity/fit.js";
export type {
  FairnessReport,
  FairnessSummary,
  GroupRates,
  GroupTreatment,
} from "./fair-learning/parity/report.js";
export * from "./games/incentives/agent-table.js";
export {
  type AgentAudit,
  type AllocationAudit,
  type AllocationOptions,
  auditAllocation,
  type Defection,
} from "./games/incentives/audit.js";
export type {
  Agents,
  Collaboration,
  CoverageCollaboration,
  LinearCollaboration,
} from "./games/incentives/collaboration.js";
export * from "./games/incentives/plan.js";
export {
  findStableAllocation,
  type StableSearch,
  type StableSearchOptions,
} from "./games/incentives/search.js";
export * from "./games/matrix-game.js";
export * from "./games/oracle-game.js";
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
} from "./games/players.js";
export type { Certificate, GameOptions, GameResult } from "./games/solution.js";
export * from "./games/sources/learn.js";
export * from "./games/sources/learners.js";
export type { LedgerEntry, Source } from "./games/sources/ledger.js";
export * from "./model-columns.js";
export type { FeatureOptions } from "./shared/data/feature-choice.js";
export type {
  CategoricalFeature,
  Feature,
  NumericFeature,
} from "./shared/data/features.js";
export type { LabelOptions } from "./shared/data/outcomes.js";
export type { DrawOptions } from "./shared/data/row-draws.js";
export type { Condition, Group, GroupOptions } from "./shared/groups/group.js";
export { coefficientNames } from "./shared/linear/encoding.js";

/** The work that this package can hand to an executor, for workers to register. */
export const tasks: readonly AnyTask[] = [boostingTask, minimaxFitter, fairFitter];
