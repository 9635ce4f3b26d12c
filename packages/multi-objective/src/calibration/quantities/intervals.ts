// Multivalid prediction intervals. An interval is the mean plus a row's scale times a pair of
// fixed ends. The scale is a quantile regression on the groups, whose optimum has the stated
// coverage in each of them, up to its penalty.
import { clamp, gather, InputError, type RunControl, type Seed, sum } from "@proj/core";
import { type Outcomes, quantiles } from "../../shared/data/outcomes.js";
import { type GroupMembership, rowsByGroup } from "../../shared/groups/membership.js";
import { applyScale, type RankScale, rankScale } from "../scale.js";
import {
  applyShrinkage,
  type Fitted,
  fitCurves,
  type ShrinkageModel,
  shiftGroups,
} from "../shrinkage/shrinkage.js";

/** Predicts an interval about a mean, both in standard units. */
export interface IntervalModel {
  /** The share of new rows that it aims to cover, in every group. */
  readonly coverage: number;
  /** The share of an interval's width that lies below the mean. */
  readonly below: number;
  /** Turns the mean into the regressor of `logWidth`. */
  readonly ranks: RankScale;
  /** Predicts the logarithm of the width. */
  readonly logWidth: ShrinkageModel;
}

/** Rows with what their means leave unexplained. */
interface Residuals {
  readonly residuals: Float64Array;
  readonly weights: Float64Array;
  /** The regressor of the widths. */
  readonly ranks: Float64Array;
  readonly grouping: GroupMembership;
}

/** The narrowest interval, in standard units. */
const LEAST_WIDTH = 1e-6;
/** The shares of the missed rows that are tried below the interval, the rest being above it. */
const TAIL_SPLITS = Array.from({ length: 9 }, (_, step) => (step + 1) / 10);
/** At least this share of the width lies on each side of the mean. */
const LEAST_SIDE = 0.1;
/** A group is widened if its coverage falls this many standard errors short. */
const MAX_SHORTFALL = 1;
/** Widths and skew are learned at a level that leaves this many rows outside. Fewer would be overfitted. */
const TAIL_ROWS = 20;
/** Below this level, the smallest residuals would decide them. */
const LEAST_LEARNING_LEVEL = 0.8;
/** Keeps a row on its interval's very end inside it, whatever the rounding. */
const NUDGE = 1e-9;

/** Refuses rows too few to reach `coverage`, which even the widest of their residuals would not. */
export function requireRowsToCover({ weights }: Outcomes, coverage: number): void {
  const [rows, least] = [sum(weights), TAIL_ROWS + 1 / (1 - coverage)].map(Math.round);
  if (rows >= least) return;
  const message = `Intervals that hold ${coverage} of new rows take at least ${least} rows to fit, and these count for ${rows}. Use more rows, or lower coverage.`;
  throw new InputError("invalid-data", message);
}

/** The logarithm of the least width at which each row is covered. */
function neededLogWidths(residuals: Float64Array, below: number): Float64Array {
  return residuals.map((residual) =>
    Math.log(Math.max(residual / (1 - below), -residual / below, LEAST_WIDTH)),
  );
}

const difference = (a: Float64Array, b: Float64Array): Float64Array =>
  a.map((value, row) => value - b[row]);

/** The density of `values` at their quantile at `level`, from the spacing of those beside it. */
function densityAt(values: Float64Array, weights: Float64Array, level: number): number {
  const reach = (1 - level) / 2;
  const [low, high] = quantiles(values, weights, [level - reach, level + reach]);
  return (2 * reach) / Math.max(high - low, 0.05);
}

/** The share below 0 of the shortest interval that covers at `level`, for residuals of one scale. */
function chooseShape(residuals: Float64Array, weights: Float64Array, level: number): number {
  const tails = TAIL_SPLITS.map((split) => split * (1 - level));
  const ends = quantiles(residuals, weights, [...tails, ...tails.map((tail) => tail + level)]);
  const widths = tails.map((_, i) => ends[tails.length + i] - ends[i]);
  const best = widths.indexOf(Math.min(...widths));
  return widths[best] > 0 ? clamp(-ends[best] / widths[best], LEAST_SIDE, 1 - LEAST_SIDE) : 0.5;
}

/** @param guess A rough log width for each row, about which the density is judged. */
function fitLogWidths(
  { residuals, weights, ranks, grouping }: Residuals,
  { below, level, guess, seed }: { below: number; level: number; guess: Float64Array; seed?: Seed },
  control: RunControl,
): ReturnType<typeof fitCurves> {
  const labels = neededLogWidths(residuals, below);
  const density = densityAt(difference(labels, guess), weights, level);
  const rows = {
    logits: ranks,
    labels,
    weights,
    loss: { kind: "quantile", level, density } as const,
  };
  const line = { intercept: quantiles(labels, weights, [level])[0], slope: 0 };
  return fitCurves(rows, line, grouping, control, { seed });
}

/**
 * What to add to each group's log width. Everyone's brings the coverage to `level`, as in split
 * conformal prediction. The others only widen, so that none undoes another.
 *
 * @param excesses How far each row's needed log width is above its own. They are kept current.
 */
function conformalShifts(
  excesses: Float64Array,
  { weights, varianceWeights }: Outcomes,
  grouping: GroupMembership,
  level: number,
): Float64Array {
  const shifts = new Float64Array(grouping.groups.length);
  for (const [group, rows] of rowsByGroup(grouping)) {
    const own = gather(weights, rows);
    const stdError = Math.sqrt(level * (1 - level) * sum(gather(varianceWeights, rows))) / sum(own);
    const least = group === 0 ? level : level - MAX_SHORTFALL * stdError;
    const covered = rows.reduce((total, row) => total + (excesses[row] <= 0 ? weights[row] : 0), 0);
    if (group > 0 && covered >= least * sum(own)) continue;
    shifts[group] = quantiles(gather(excesses, rows), own, [least])[0] + NUDGE;
    for (const row of rows) excesses[row] -= shifts[group];
  }
  return shifts;
}

/**
 * @param outcomes With the labels in standard units.
 * @param means The fitted rows' means, which rest on `determined` effective coefficients.
 */
export async function fitIntervals(
  outcomes: Outcomes,
  { means, determined }: { means: Float64Array; determined: number },
  grouping: GroupMembership,
  { coverage, seed }: { coverage: number; seed?: Seed },
  control: RunControl,
): Promise<Fitted<IntervalModel>> {
  const { labels, weights } = outcomes;
  const scale = rankScale(means, weights);
  const residuals = difference(labels, means);
  const rows = { residuals, weights, ranks: applyScale(scale, means), grouping };

  // A first, symmetric fit puts the residuals on one scale, on which their skew can be seen.
  const flat = new Float64Array(means.length);
  const supported = Math.max(1 - TAIL_ROWS / sum(weights), LEAST_LEARNING_LEVEL);
  const settings = { level: Math.min(coverage, supported), seed };
  const first = await fitLogWidths(rows, { ...settings, below: 0.5, guess: flat }, control);
  const guess = applyShrinkage(first.model, rows.ranks, grouping);
  const standardised = residuals.map((residual, row) => residual * Math.exp(-guess[row]));
  const below = first.stop ? 0.5 : chooseShape(standardised, weights, settings.level);
  const fit = first.stop ? first : await fitLogWidths(rows, { ...settings, below, guess }, control);

  // Fitted rows are covered more often than new ones: by half a row for each coefficient of the
  // width, and by about (1 − coverage) rows for each of the mean's.
  const optimism = 0.5 + (coverage - 0.5) * fit.determined + (1 - coverage) * determined;
  const level = Math.min(coverage + optimism / sum(weights), 1);
  const logWidths = applyShrinkage(fit.model, rows.ranks, grouping);
  const excesses = difference(neededLogWidths(residuals, below), logWidths);
  const logWidth = shiftGroups(fit.model, conformalShifts(excesses, outcomes, grouping, level));
  return { ...fit, model: { coverage, below, ranks: scale, logWidth } };
}

/** The ends of each row's interval, in the units of its mean. */
export function applyIntervals(
  { below, ranks, logWidth }: IntervalModel,
  means: Float64Array,
  grouping: GroupMembership,
): [lower: Float64Array, upper: Float64Array] {
  const widths = applyShrinkage(logWidth, applyScale(ranks, means), grouping).map(Math.exp);
  return [
    means.map((mean, row) => mean - below * widths[row]),
    means.map((mean, row) => mean + (1 - below) * widths[row]),
  ];
}
