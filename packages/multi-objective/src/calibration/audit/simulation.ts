import type { Random } from "@proj/core";
import { maxNorm } from "@proj/linalg";
import type { Excursion, SortedSample } from "./kuiper.js";
import {
  buildNullModel,
  drawPath,
  type NullModel,
  type TiltedModel,
  tiltModel,
} from "./null-model.js";

/** Plain draws stop at this many ranges as large as the observed one (Besag and Clifford). */
const ENOUGH_EXCEEDANCES = 20;
const MAX_PLAIN_DRAWS = 400;
/** Tilted draws, counted for each tilt, stop at this relative standard error. */
const RELATIVE_ERROR = 0.1;
const TILTED_DRAWS = { min: 100, max: 2000 };
/** The largest surprise becomes at most e to this power times as likely. */
const MAX_LOG_ODDS = 20;
const BISECTIONS = 8;
const ROUNDING = 1e-9;

/** Bennett's maximal inequality, summed over both directions and every starting point. */
function rangeTailBound({ baseline, jumps }: NullModel, { range, variance }: Excursion): number {
  const largest = maxNorm(jumps);
  const ratio = (largest * range) / variance;
  const exponent = (variance / largest ** 2) * ((1 + ratio) * Math.log1p(ratio) - ratio);
  return 2 * (baseline.length - 1) * Math.exp(-exponent);
}

/** The tilt at which the final sum is expected to end `distance` from 0. */
function findTilt(model: NullModel, plain: TiltedModel, distance: number): number {
  let short = 0;
  let long = (Math.sign(distance) * MAX_LOG_ODDS) / maxNorm(model.jumps);
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (short + long) / 2;
    if ((tiltModel(model, middle).meanShift - plain.meanShift) / distance < 1) short = middle;
    else long = middle;
  }
  return (short + long) / 2;
}

/**
 * Importance sampling from an even mixture of tilts, up and down, under which the threshold is
 * often reached. It returns the estimate plus its standard error, to err against alarms.
 */
function estimateFarTail(
  model: NullModel,
  plain: TiltedModel,
  threshold: number,
  random: Random,
): number {
  const tilts = [threshold, -threshold].map((distance) => findTilt(model, plain, distance));
  const mixture = tilts.flatMap((tilt) => [tiltModel(model, tilt), tiltModel(model, tilt / 2)]);
  let total = 0;
  let squares = 0;
  for (let draws = 1; ; draws++) {
    for (const tilted of mixture) {
      const { range, shift } = drawPath(model, tilted, random);
      if (range < threshold) continue;
      let ratios = 0;
      for (const { tilt, normaliser } of mixture) ratios += Math.exp(tilt * shift - normaliser);
      total += 1 / ratios;
      squares += 1 / (ratios * ratios);
    }
    const error = Math.sqrt(squares);
    if (draws === TILTED_DRAWS.max && total === 0) return Infinity;
    const isPrecise = draws >= TILTED_DRAWS.min && error < RELATIVE_ERROR * total;
    if (isPrecise || draws === TILTED_DRAWS.max) return (total + error) / draws;
  }
}

/**
 * The chance of a range as large as the observed one when labels are drawn from the scores. Where
 * a bound already puts it below `negligible`, that bound is returned instead.
 */
export function simulatePValue(
  sample: SortedSample,
  rows: Int32Array,
  observed: Excursion,
  negligible: number,
  random: Random,
): number {
  const model = buildNullModel(sample, rows);
  const bound = rangeTailBound(model, observed);
  if (bound < negligible) return bound;

  const plain = tiltModel(model, 0);
  const threshold = observed.range * (1 - ROUNDING);
  let exceedances = 0;
  for (let draws = 1; draws <= MAX_PLAIN_DRAWS; draws++) {
    if (drawPath(model, plain, random).range < threshold) continue;
    if (++exceedances === ENOUGH_EXCEEDANCES) return exceedances / draws;
  }
  return Math.min(estimateFarTail(model, plain, threshold, random), bound, 1);
}
