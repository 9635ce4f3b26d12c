import { extent, type Interval } from "@proj/core";
import { condense, type Nodes } from "./nodes.js";
import { findQuantile, USUAL_DOUBT, unblurQuantile } from "./quantile.js";
import type { SineSeries } from "./sine-series.js";
import { findSpectrum } from "./spectrum.js";
import { BOUND_TOLERANCE, bernsteinReach, type Tail, type TailRequest } from "./tail.js";

/** Blur times bandwidth: the blur damps the first omitted term by exp(−15). */
const BLUR_RADIANS = 5.5;
const MIN_BANDWIDTH = 500;
/** A small sample's series is long, so a rough quantile first pays for itself by shortening it. */
const MAX_SIZE_TO_SCOUT = 200;
const SCOUTING_BANDWIDTH = 200;
/** How many deviations of the blur matter. */
const BLUR_SPAN = 6;
/** Shares go unblurred only when so wide a band leaves room for an error of 1e-6 at most. */
const MIN_BANDWIDTH_FOR_SHARP_SHARES = 2000;
/** Terms that may be spent on reaching {@link BOUND_TOLERANCE}, and on going beyond it. */
const MAX_TERMS = 2 ** 17;
const MAX_TERMS_TO_POLISH = 2 ** 15;

interface Attempt extends Tail {
  /** Where the tail of the blurred sum begins. */
  readonly threshold: number;
  readonly blur: number;
  /** How far the exact quantile may lie from `quantile`. */
  readonly doubt: number;
}

/**
 * The tail of the sum Y of a resample of standardized scores, from Y's characteristic function.
 *
 * Where Y has atoms or fine structure the series does not converge, and the tail is taken to be
 * the event Y + hZ > t for a standard normal Z. That is still an event of probability `alpha`, so
 * the mean of Y on it is a lower bound, and its shares are feasible weights. The mean of Y + hZ on
 * it is an upper bound. The blur h shrinks until the error is small enough.
 */
export function fourierTail(scores: Float64Array, request: TailRequest): Tail {
  const { alpha, draws, goal, tolerance } = request;
  const [min, max] = extent(scores);
  const exponent = 6 - Math.log(tolerance * Math.min(alpha, 1 - alpha));
  const window = {
    lower: -bernsteinReach(-min, draws, exponent),
    upper: bernsteinReach(max, draws, exponent),
  };
  const bandwidthPerTerm = (2 * Math.PI) / (window.upper - window.lower);

  // Structure at an unsearched frequency w moves a quantile by up to π / w, and the mean of a tail
  // by up to (π / w)² / 3 of its margin, which is near √(2 ln(1 / alpha)).
  const needed =
    goal === "quantile"
      ? Math.PI / (tolerance * 0.6 * Math.sqrt(-2 * Math.log(alpha)))
      : 2 / Math.sqrt(tolerance);
  const enough = Math.min(Math.max(MIN_BANDWIDTH, needed), MAX_TERMS * bandwidthPerTerm);
  const scouts = goal === "quantile" && scores.length <= MAX_SIZE_TO_SCOUT;
  let bandwidth = scouts ? SCOUTING_BANDWIDTH : enough;
  let bracket = window;
  for (;;) {
    const tail = attempt(scores, request, window, bracket, bandwidth);
    const relative = (goal === "quantile" ? tail.doubt : tail.error) / Math.abs(tail.tailMean);
    const limit = (relative > BOUND_TOLERANCE ? MAX_TERMS : MAX_TERMS_TO_POLISH) * bandwidthPerTerm;
    if (bandwidth >= enough && (!(relative > tolerance) || bandwidth >= limit)) return tail;

    const growth =
      goal === "quantile"
        ? quantileGrowth(tail, tolerance, bandwidth < enough)
        : meanGrowth(tail, tolerance);
    bracket = widen({ lower: tail.threshold, upper: tail.threshold }, bandwidth);
    bandwidth = Math.max(enough, Math.min(limit, growth * bandwidth));
  }
}

/** By what factor to widen the band for the mean of the tail. */
function meanGrowth({ error, tailMean, blur }: Attempt, tolerance: number): number {
  // The error falls with the blur where Y has an atom, and with its square where Y has a density.
  const relative = error / Math.abs(tailMean);
  return 1.2 * (relative > 10 * blur ** 2 ? relative / tolerance : Math.sqrt(relative / tolerance));
}

/** The same for the quantile. Unless a scout found a lone atom, its doubt says little. */
function quantileGrowth(tail: Attempt, tolerance: number, isScout: boolean): number {
  const { doubt, blur, tailMean } = tail;
  const expected = isScout && doubt > 0.05 * blur ? USUAL_DOUBT * blur : doubt;
  return Math.max(1.6, (1.2 * expected) / (tolerance * Math.abs(tailMean)));
}

/** The interval with room for all that a blur at this bandwidth can move. */
function widen({ lower, upper }: Interval, bandwidth: number): Interval {
  const padding = (BLUR_SPAN * BLUR_RADIANS) / bandwidth;
  return { lower: lower - padding, upper: upper + padding };
}

/** The tail at one bandwidth, where Y lies in `window` and the tail begins in `bracket`. */
function attempt(
  scores: Float64Array,
  { alpha, draws, goal }: TailRequest,
  window: Interval,
  bracket: Interval,
  bandwidth: number,
): Attempt {
  const smallerMass = Math.min(alpha, 1 - alpha);
  const [outcomes, thresholds] = [widen(window, bandwidth), widen(bracket, bandwidth)];
  const halfPeriod = Math.max(outcomes.upper - thresholds.lower, thresholds.upper - outcomes.lower);
  const nodes = condense(scores, bandwidth);
  const { allDraws, otherDraws } = findSpectrum({
    nodes,
    size: scores.length,
    draws,
    slope: meanAbsolute(scores),
    fundamental: Math.PI / halfPeriod,
    bandwidth,
    floor: 1e-10 * smallerMass,
    withOtherDraws: goal === "shares",
  });

  const remainder = (otherDraws ?? allDraws).amplitudeAbove(bandwidth / 2) / smallerMass;
  const isSharp =
    goal === "shares"
      ? remainder < 1e-8 && bandwidth >= MIN_BANDWIDTH_FOR_SHARP_SHARES
      : remainder < 1e-5;
  const blur = isSharp ? 0 : BLUR_RADIANS / bandwidth;
  if (!isSharp) for (const series of [allDraws, otherDraws]) series?.blur(blur);
  const resolution = 1e-14 + (goal === "shares" ? 0 : 1e-3 * blur);
  const { threshold, density, excess } = findQuantile(allDraws, alpha, thresholds, resolution);
  const { quantile, doubt } = unblurQuantile(allDraws, threshold, blur);

  // By Stein's lemma, the blur's own part in the mean of the tail is h² f(t) / alpha.
  const tailMean = threshold + (excess - blur * blur * density) / alpha;
  // The blur only misplaces outcomes that lie within `doubt` of the quantile.
  const error = (blur * Math.max(0, density) * Math.min(blur, doubt)) / alpha;
  const shares = (): Float64Array => {
    if (!otherDraws) throw new Error("Shares are found only when they are the goal.");
    return findShares(nodes, otherDraws, threshold);
  };
  return { quantile, tailMean, error, shares, threshold, blur, doubt };
}

/** A value's share of the tail is the chance of the tail given that the first draw is that value. */
function findShares(nodes: Nodes, otherDraws: SineSeries, threshold: number): Float64Array {
  return nodes.interpolate(nodes.positions.map((score) => otherDraws.at(score - threshold).value));
}

function meanAbsolute(scores: Float64Array): number {
  let total = 0;
  for (let i = 0; i < scores.length; i++) total += Math.abs(scores[i]);
  return total / scores.length;
}
