import { type Table, type TableSource, tableSource, type Warning } from "@proj/core";
import { sigmoid } from "@proj/linalg";
import { readProbabilities } from "../shared/data/outcomes.js";
import {
  type GroupMembership,
  matchGroups,
  unknownValueWarnings,
} from "../shared/groups/membership.js";
import type { Calibrator } from "./calibrator.js";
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

export function applyToColumns(calibrator: Calibrator, table: TableSource): CalibratedScores {
  const scores = readProbabilities(table, calibrator.score);
  const grouping = matchGroups(table, calibrator.groups);
  return {
    calibrated: correctLogits(calibrator.model, logitsOf(scores), grouping, table).map(sigmoid),
    warnings: [
      ...unknownValueWarnings(grouping),
      ...fittedRowWarnings(calibrator.fingerprint, scores, grouping),
    ],
  };
}

/**
 * Calibrates the scores of any rows. A row with a value that the calibrator has not seen is
 * corrected through the other groups that it is in.
 *
 * @throws {@link InputError} if one of its {@link modelColumns} is absent or holds a bad value.
 */
export function applyCalibrator(calibrator: Calibrator, table: Table): CalibratedScores {
  return applyToColumns(calibrator, tableSource(table));
}
