import { type RunControl, requireWithinLimit, type Seed, sum, type TableSource } from "@proj/core";
import { dot, sigmoid } from "@proj/linalg";
import { fitScale } from "../../../calibration/platt.js";
import { applyScale, rankScale } from "../../../calibration/scale.js";
import { fitShrinkage } from "../../../calibration/shrinkage/shrinkage.js";
import type { Outcomes } from "../../../shared/data/outcomes.js";
import { readScores, type ScoreKind, scoreKindOf } from "../../../shared/data/scores.js";
import { DEFAULT_MIN_GROUP_SIZE, type GroupOptions } from "../../../shared/groups/group.js";
import type { TrainingRows } from "../../../shared/held-out.js";
import { LOG_LOSS } from "../../../shared/linear/losses.js";
import { type ScoreReading, thresholdChances } from "../classifier.js";
import { bestCuts } from "../cuts.js";
import type { Family } from "../family.js";
import { positiveShare } from "../goal.js";
import { chooseCells, findCells } from "./cells.js";
import { alikeInCells, mixThresholds } from "./program.js";

/** Low scores are taken to mean 1 only if the labels say so by this many standard errors. */
const CLEARLY_REVERSED = 3;
const MAX_CELLS = 10_000;

/** How a column of scores is to be read: what it may hold, and which way it points. */
export function chooseReading(
  table: TableSource,
  score: string,
  { labels, weights }: Outcomes,
): ScoreReading {
  const scoreKind = scoreKindOf(table, score);
  const scores = readScores(table, score, scoreKind);
  const ranks = applyScale(rankScale(scores, weights), scores);
  const share = positiveShare({ labels, weights });
  const terms = ranks.map((rank, row) => rank * (labels[row] - share));
  const error = Math.sqrt(sum(terms.map((term, row) => weights[row] * term * term)));
  return { score, scoreKind, reversed: dot(terms, weights) < -CLEARLY_REVERSED * error };
}

/** Each row's chance of a positive label, by a calibrator of the scores on the same groups. */
async function calibratedRisks(
  scores: Float64Array,
  kind: ScoreKind,
  { outcomes, grouping }: TrainingRows,
  control: RunControl,
  seed?: Seed,
): Promise<Float64Array> {
  const logits = applyScale(await fitScale(scores, kind, outcomes), scores);
  const rows = { ...outcomes, logits, loss: LOG_LOSS };
  return (await fitShrinkage(rows, grouping, control, { seed })).fitted().map(sigmoid);
}

/** Thresholds on a score, cell by cell. */
export async function thresholdFamily(
  rows: TrainingRows,
  reading: ScoreReading,
  options: GroupOptions & { readonly allowForSampling: boolean; readonly seed?: Seed },
  control: RunControl,
): Promise<Family> {
  const { table, outcomes, grouping } = rows;
  const { minGroupSize = DEFAULT_MIN_GROUP_SIZE, allowForSampling, seed } = options;
  const sizes = { columns: options.groups.length, minSize: minGroupSize };
  const cells = chooseCells(grouping, outcomes.counts, sizes);
  const mend = "Raise the minimum group size, or drop a column.";
  requireWithinLimit("groups with their own thresholds", cells.length, MAX_CELLS, mend);
  const codes = findCells(table, cells);
  const given = readScores(table, reading.score, reading.scoreKind);
  const scores = reading.reversed ? given.map((score) => -score) : given;

  return {
    // Priced by its own labels, a small cell's threshold would follow their noise.
    risks: allowForSampling
      ? await calibratedRisks(given, reading.scoreKind, rows, control, seed)
      : outcomes.labels,
    async fit(pricing) {
      const cuts = bestCuts(scores, outcomes.weights, pricing);
      const scored = { scores, cells: { codes, count: cells.length }, pooled: cuts[0].threshold };
      return {
        rules: alikeInCells(cuts, cells.length),
        constrain: (constraints, ...run) => mixThresholds(constraints, scored, ...run),
      };
    },
    classifierOf: (rules) => ({ method: "thresholds", ...reading, cells, rules }),
    chances: (rules) => thresholdChances(rules, scores, codes),
  };
}
