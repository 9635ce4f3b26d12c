import {
  asResult,
  bucketByCode,
  readSaved,
  refuseArgument,
  requireOptions,
  type SavedFormat,
  type Table,
  type TableSource,
  tableSource,
  type Warning,
} from "@proj/core";
import * as z from "zod/mini";
import { settleRound } from "../../games/engine.js";
import { DRAW_OPTIONS, type DrawOptions, rowStreams } from "../../shared/data/row-draws.js";
import type { Group } from "../../shared/groups/group.js";
import { matchGroups, unknownValueWarnings } from "../../shared/groups/membership.js";
import { consistent, groupsSchema, index } from "../../shared/schemas.js";
import { cellCountOf, seatPlayers } from "./forecasters.js";
import { feedbackOf, type RoundRecord } from "./objectives.js";
import { headsOf } from "./outcome.js";
import { type DynamicsRules, MAX_BINS } from "./rules.js";

/** A multicalibrated predictor, kept as the history of the game that produced it. */
export interface MulticalibratedPredictor extends DynamicsRules {
  /** The groups that it knows. */
  readonly groups: readonly Group[];
  /** What the adversary saw, round by round. Predicting replays it. */
  readonly history: readonly RoundRecord[];
}

/** The result of {@link predictMulticalibrated}. */
export interface MulticalibratedPredictions {
  /** Columns with an entry for each row: the probability, one for each class, or both moments. */
  readonly predictions: readonly Float64Array[];
  /** For moments: the second less the square of the first, and at least 0. */
  readonly variances?: Float64Array;
  /** Group values that the predictor does not know. */
  readonly warnings: readonly Warning<"unknown-value">[];
}

function requirePredictor(predictor: MulticalibratedPredictor): void {
  if (predictor?.history) return;
  refuseArgument("The predictor", "what multicalibrate or loadMulticalibrated gives", predictor);
}

/** The round whose model predicts each row, and a uniform number for that model's own draw. */
function drawRounds(
  { method, history }: MulticalibratedPredictor,
  table: TableSource,
  options: DrawOptions,
): { rounds: Int32Array; uniforms: Float64Array } {
  const rounds = new Int32Array(table.rowCount).fill(history.length);
  const uniforms = new Float64Array(table.rowCount);
  if (method === "deterministic") return { rounds, uniforms };
  const streamOf = rowStreams(table, options);
  for (let row = 0; row < table.rowCount; row++) {
    const random = streamOf(row);
    rounds[row] = random.integer(history.length);
    uniforms[row] = random.uniform();
  }
  return { rounds, uniforms };
}

/**
 * Predicts each row. A randomised predictor uses the model of one round, drawn from the seed and
 * the row's key; averaging the rounds' predictions instead would lose the guarantee.
 *
 * @throws {@link InputError} if a group or score column is absent or holds a bad value.
 */
export function predictMulticalibrated(
  predictor: MulticalibratedPredictor,
  table: Table,
  options: DrawOptions = {},
): MulticalibratedPredictions {
  requirePredictor(predictor);
  requireOptions(options, DRAW_OPTIONS);
  const { history } = predictor;
  const columns = tableSource(table);
  const grouping = matchGroups(columns, predictor.groups);
  const { points, forecaster, adversary } = seatPlayers(columns, grouping, predictor);
  const { rounds, uniforms } = drawRounds(predictor, columns, options);
  const { order, offsets } = bucketByCode(rounds, history.length + 1);
  const { count } = headsOf(predictor);
  const predictions = Array.from({ length: count }, () => new Float64Array(columns.rowCount));

  for (let round = 0; offsets[round] < columns.rowCount; round++) {
    if (round > 0) {
      settleRound(forecaster, adversary, feedbackOf(history[round - 1], forecaster.cellCount));
    }
    for (let i = offsets[round]; i < offsets[round + 1]; i++) {
      // Of a head's slots, the first is the fallback and a later one wins with its chance.
      const row = order[i];
      const { heads, values, chances } = forecaster.forecast(points.codes[row], adversary);
      for (let slot = 0; slot < heads.length; slot++) {
        if (slot === 0 || uniforms[row] < chances[slot])
          predictions[heads[slot]][row] = values[slot];
      }
    }
  }

  const [means, squares] = predictions;
  const variances =
    predictor.outcome === "moments"
      ? means.map((mean, row) => Math.max(squares[row] - mean * mean, 0))
      : undefined;
  return asResult({ predictions, variances, warnings: unknownValueWarnings(grouping) });
}

const FORMAT = { format: "prudent/multicalibrated-predictor", version: 1 };

function isCoherent(predictor: MulticalibratedPredictor): boolean {
  const { method, outcome, classes, scores, groups, history } = predictor;
  const cellCount = cellCountOf(predictor);
  const isValid = ({ groups: members, cells, residuals }: RoundRecord): boolean =>
    members.every((group) => group < groups.length) &&
    cells.every((cell) => cell < cellCount) &&
    cells.length === residuals.length;
  return (
    (outcome !== "multiclass" || classes.length > 1) &&
    (method !== "best-response" || outcome === "binary") &&
    (scores.length === 0 || scores.length === headsOf(predictor).count) &&
    history.every(isValid)
  );
}

const indices = z.array(index).check(z.minLength(1));
const schema = z
  .object({
    method: z.enum(["deterministic", "no-regret", "best-response"]),
    outcome: z.enum(["binary", "multiclass", "moments"]),
    classes: z.array(z.string()),
    bins: z.int().check(z.gte(1), z.lte(MAX_BINS)),
    rounds: z.int().check(z.gte(1)),
    scores: z.array(z.string()),
    groups: groupsSchema,
    history: z.array(
      z.object({
        groups: indices,
        cells: indices,
        residuals: z.array(z.number().check(z.gte(-2), z.lte(2))),
      }),
    ),
  })
  .check(consistent(isCoherent, "its history does not match its groups and outcome"));

/** A predictor as an object for `JSON.stringify`. */
export function saveMulticalibrated(
  predictor: MulticalibratedPredictor,
): SavedFormat & MulticalibratedPredictor {
  requirePredictor(predictor);
  const { method, outcome, classes, bins, rounds, scores, groups, history } = predictor;
  return { ...FORMAT, method, outcome, classes, bins, rounds, scores, groups, history };
}

/**
 * Reads what {@link saveMulticalibrated} produced, as JSON text or already parsed.
 *
 * @throws {@link InputError} for another format, a newer version or a damaged document.
 */
export function loadMulticalibrated(saved: unknown): MulticalibratedPredictor {
  return readSaved(saved, FORMAT, schema);
}
