import {
  asResult,
  readProbabilities,
  type Table,
  type TableSource,
  tableSource,
  type Warning,
} from "@proj/core";
import { sigmoid } from "@proj/linalg";
import {
  type GroupMembership,
  matchGroups,
  unknownValueWarnings,
} from "../shared/groups/membership.js";
import { type Calibrator, requireCalibrator } from "./calibrator.js";
import { applyCells } from "./cells.js";
import { fittedRowWarnings } from "./fingerprint.js";
import { logitsOf } from "./platt.js";
import { applyShrinkage } from "./shrinkage/shrinkage.js";
import { applyTreeModel } from "./trees/trees.js";

/** The result of {@link applyCalibrator}. */
export interface CalibratedScores {
  /** One probability for each row. */
  readonly calibrated: Float64Array;
  /** Group values that the calibrator does not know, and rows that it was fitted on. */
  readonly warnings: readonly Warning<"unknown-value" | "fitted-rows">[];
}

function correctLogits(
  model: Calibrator["model"],
  logits: Float64Array,
  grouping: GroupMembership,
  table: TableSource,
): Float64Array {
  if (model.method === "trees") return applyTreeModel(model, logits, grouping, table);
  if (model.method === "cells") return applyCells(model, logits, grouping);
  return applyShrinkage(model, logits, grouping);
}

/**
 * Calibrates the scores of any rows. A row with a value that the calibrator has not seen is
 * corrected through the other groups that it is in.
 *
 * @throws {@link InputError} if one of its {@link modelColumns} is absent or holds a bad value.
 */
export function applyCalibrator(calibrator: Calibrator, table: Table): CalibratedScores {
  requireCalibrator(calibrator);
  const columns = tableSource(table);
  const scores = readProbabilities(columns, calibrator.score);
  const grouping = matchGroups(columns, calibrator.groups);
  return asResult({
    calibrated: correctLogits(calibrator.model, logitsOf(scores), grouping, columns).map(sigmoid),
    warnings: [
      ...unknownValueWarnings(grouping),
      ...fittedRowWarnings(calibrator.fingerprint, scores, grouping),
    ],
  });
}
