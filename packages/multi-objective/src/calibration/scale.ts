import { clamp, firstAtLeast, sum } from "@proj/core";
import { logit } from "@proj/linalg";
import erfc from "@stdlib/math-base-special-erfc";
import normalQuantile from "@stdlib/stats-base-dists-normal-quantile";
import { ascendingOrder } from "../shared/data/ordering.js";

/** Takes a probability's logit, however extreme. */
export interface LogitScale {
  /** Tells the kinds of scale apart. */
  readonly kind: "logit";
  /** The least logit that is taken as it is. */
  readonly lower: number;
  /** The greatest. */
  readonly upper: number;
  /** Logits beyond those two, even infinite ones, are squeezed into this distance from them. */
  readonly reach: number;
}

/** Reads only a score's rank among those that fitting saw. */
export interface RankScale {
  /** Tells the kinds of scale apart. */
  readonly kind: "rank";
  /** Ascending scores. */
  readonly knots: readonly number[];
  /** What they map to. Other scores are interpolated. */
  readonly values: readonly number[];
}

/** A straight line. */
export interface LinearScale {
  /** Tells the kinds of scale apart. */
  readonly kind: "linear";
  /** The score that maps to 0. */
  readonly centre: number;
  /** What a unit more of the score adds. */
  readonly slope: number;
}

/** The strictly monotone map from a score to the number that a calibrator corrects. */
export type ScoreScale = LogitScale | RankScale | LinearScale;

/** How far beyond its last knot or logit a scale can go. */
const REACH = 2;
/** New rows may well have logits up to this size, whatever fitting saw. */
const USUAL_LOGIT = 14;
/** The least step between the knots of a rank scale, in standard deviations. */
const KNOT_SPACING = 0.1;

/** Keeps small distances nearly as they are, and all of them in order and below `reach`. */
function squeeze(distance: number, reach: number): number {
  return 1 / (1 / distance + 1 / reach);
}

/** Exact 0s and 1s are put just beyond the other scores, where they cannot distort a line through all. */
export function logitScale(probabilities: Float64Array, weights: Float64Array): LogitScale {
  let [least, most] = [1, 0];
  let [hasZero, hasOne] = [false, false];
  for (let row = 0; row < probabilities.length; row++) {
    const probability = probabilities[row];
    if (weights[row] === 0) continue;
    if (probability === 0) hasZero = true;
    else if (probability === 1) hasOne = true;
    else {
      least = Math.min(least, probability);
      most = Math.max(most, probability);
    }
  }
  const [lower, upper] = least <= most ? [logit(least), logit(most)] : [0, 0];
  return {
    kind: "logit",
    lower: hasZero ? lower : Math.min(lower, -USUAL_LOGIT),
    upper: hasOne ? upper : Math.max(upper, USUAL_LOGIT),
    reach: REACH,
  };
}

/** Maps each score to the normal deviate of its weighted mid-rank. */
export function rankScale(scores: Float64Array, weights: Float64Array): RankScale {
  const order = ascendingOrder(scores);
  const total = sum(weights);
  const [knots, values]: number[][] = [[], []];
  let below = 0;
  let nextKnotShare = 0;
  for (let i = 0; i < order.length; ) {
    const score = scores[order[i]];
    let tied = 0;
    for (; i < order.length && scores[order[i]] === score; i++) tied += weights[order[i]];
    const share = (below + tied / 2 + 0.5) / (total + 1);
    below += tied;
    if (tied === 0 || share < nextKnotShare) continue;
    const deviate = normalQuantile(share, 0, 1);
    nextKnotShare = erfc(-(deviate + KNOT_SPACING) / Math.SQRT2) / 2;
    knots.push(score + 0);
    values.push(deviate + 0);
  }
  return { kind: "rank", knots, values };
}

function scaleLogit({ lower, upper, reach }: LogitScale, probability: number): number {
  const value = logit(probability);
  const inner = clamp(value, lower, upper);
  if (value === inner) return value;
  return inner + Math.sign(value - inner) * squeeze(Math.abs(value - inner), reach);
}

function scaleRank({ knots, values }: RankScale, score: number): number {
  if (knots.length === 1) return values[0];
  const right = clamp(firstAtLeast(knots, score), 1, knots.length - 1);
  const fraction = (score - knots[right - 1]) / (knots[right] - knots[right - 1]);
  const inner = clamp(fraction, 0, 1);
  const beyond = Math.sign(fraction - inner) * squeeze(Math.abs(fraction - inner), REACH);
  return values[right - 1] + (inner + beyond) * (values[right] - values[right - 1]);
}

export function applyScale(scale: ScoreScale, scores: Float64Array): Float64Array {
  const scaled = new Float64Array(scores.length);
  for (let row = 0; row < scores.length; row++) {
    if (scale.kind === "logit") scaled[row] = scaleLogit(scale, scores[row]);
    else if (scale.kind === "rank") scaled[row] = scaleRank(scale, scores[row]);
    else scaled[row] = scale.slope * (scores[row] - scale.centre);
  }
  return scaled;
}
