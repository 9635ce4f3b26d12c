import { clamp, firstAtLeast, type Random } from "@proj/core";
import { clipScore } from "../../shared/data/outcomes.js";
import type { SortedSample } from "./kuiper.js";

/**
 * A group's running sum of residuals when every row has its likelier label, and the *surprises*
 * that move it. A draw visits only the surprises, so it costs far less than a pass over the rows.
 */
export interface NullModel {
  /** The reading before each run of tied scores, and after the last. */
  readonly baseline: number[];
  /** The reading at which the baseline stops falling and starts to rise. */
  readonly turn: number;
  /** By row: its run, its observations, their chance of a surprise, and what one adds. */
  readonly runs: number[];
  readonly counts: number[];
  readonly chances: number[];
  readonly jumps: number[];
}

export function buildNullModel(sample: SortedSample, rows: Int32Array): NullModel {
  const { scores, weights } = sample;
  const baseline = [0];
  const [runs, counts, chances, jumps]: number[][] = [[], [], [], []];
  let turn = 0;
  let running = 0;
  rows.forEach((row, i) => {
    const likelier = scores[row] > 0.5 ? 1 : 0;
    running += weights[row] * (likelier - scores[row]);
    if (sample.counts[row] > 0) {
      runs.push(baseline.length - 1);
      counts.push(sample.counts[row]);
      chances.push(Math.abs(likelier - clipScore(scores[row])));
      jumps.push(((1 - 2 * likelier) * weights[row]) / sample.counts[row]);
    }
    if (i + 1 < rows.length && scores[rows[i + 1]] === scores[row]) return;
    baseline.push(running);
    if (likelier === 0) turn = baseline.length - 1;
  });
  return { baseline, turn, runs, counts, chances, jumps };
}

/** The null model with each outcome's chance multiplied by exp(tilt × shift − normaliser). */
export interface TiltedModel {
  readonly tilt: number;
  readonly normaliser: number;
  /** The expected *shift*: the sum of the surprises' jumps. */
  readonly meanShift: number;
  /** By row: the hazard of a surprise in one observation, and the cumulative hazard. */
  readonly steps: Float64Array;
  readonly hazards: Float64Array;
}

export function tiltModel({ counts, chances, jumps }: NullModel, tilt: number): TiltedModel {
  const [steps, hazards] = [new Float64Array(jumps.length), new Float64Array(jumps.length)];
  let hazard = 0;
  let normaliser = 0;
  let meanShift = 0;
  for (let row = 0; row < jumps.length; row++) {
    const odds = (chances[row] / (1 - chances[row])) * Math.exp(tilt * jumps[row]);
    steps[row] = Math.log1p(odds);
    hazard += counts[row] * steps[row];
    hazards[row] = hazard;
    normaliser += counts[row] * (steps[row] + Math.log1p(-chances[row]));
    meanShift += (counts[row] * jumps[row] * odds) / (1 + odds);
  }
  return { tilt, normaliser, meanShift, steps, hazards };
}

/** Draws labels, and returns the range of their running sum with their shift. */
export function drawPath(
  { baseline, turn, runs, jumps }: NullModel,
  { steps, hazards }: TiltedModel,
  random: Random,
): { range: number; shift: number } {
  let highest = 0;
  let lowest = 0;
  let shift = 0;
  let unread = 0;
  let hazard = 0;
  let row = 0;
  for (;;) {
    hazard -= Math.log(random.uniform());
    row = firstAtLeast(hazards, hazard, row);
    const run = row < runs.length ? runs[row] : baseline.length - 1;

    // Between surprises the sum follows the baseline, whose extremes are at the ends or the turn.
    if (run >= unread) {
      highest = Math.max(highest, shift + Math.max(baseline[unread], baseline[run]));
      lowest = Math.min(lowest, shift + baseline[clamp(turn, unread, run)]);
      unread = run + 1;
    }
    if (row === runs.length) return { range: highest - lowest, shift };
    shift += jumps[row];
    // Move to the end of the surprising observation, which cannot surprise again.
    hazard = hazards[row] - steps[row] * Math.floor((hazards[row] - hazard) / steps[row]);
  }
}
