import { withRoom } from "@proj/core";
import { listOutcomes, type Outcomes } from "./outcomes.js";
import type { Tail, TailRequest } from "./tail.js";

/** Outcomes that are rarer than this fraction of the tail's mass are left out. */
const NEGLIGIBLE = 1e-16;
/** Beyond these the series is quicker. They are enough for eight or nine distinct values. */
const MAX_OUTCOMES = { tailMean: 7000, quantile: 30_000, shares: 30_000 };

/** A tail together with the outcomes that it was read from. */
export interface EnumeratedTail extends Tail {
  readonly outcomes: Outcomes;
  /** How much of the quantile's own probability belongs to the tail. */
  readonly fractionAtQuantile: number;
}

/**
 * The exact tail of the sum of a resample, from a list of its possible outcomes. Its shares sum to
 * `alpha * draws`. Returns nothing when there are too many outcomes.
 */
export function enumeratedTail(
  scores: Float64Array,
  { alpha, draws, goal }: TailRequest,
): EnumeratedTail | undefined {
  const outcomes = listOutcomes(scores, draws, NEGLIGIBLE * alpha, MAX_OUTCOMES[goal]);
  if (!outcomes) return undefined;

  // By Cantelli's inequality, a sum of standardized scores has its quantile above this.
  const least = -Math.sqrt(alpha / (1 - alpha)) - 0.1;
  let pairs: Float64Array = new Float64Array(256);
  let end = 0;
  outcomes.forEach((sum, probability) => {
    if (sum < least) return;
    pairs = withRoom(pairs, end + 2);
    pairs[end++] = sum;
    pairs[end++] = probability;
  });
  const split = splitAtQuantile(pairs.subarray(0, end), alpha);

  const shares = (): Float64Array => {
    const { sizes, levelOf } = outcomes;
    const drawsInTail = new Float64Array(sizes.length);
    outcomes.forEach((sum, probability, counts) => {
      if (sum < split.quantile) return;
      const mass = sum > split.quantile ? probability : probability * split.fractionAtQuantile;
      for (let level = 0; level < counts.length; level++)
        drawsInTail[level] += mass * counts[level];
    });
    return scores.map((_, i) => drawsInTail[levelOf[i]] / sizes[levelOf[i]]);
  };
  return { ...split, error: 0, shares, outcomes };
}

/**
 * Finds the lowest sum with at most `alpha` above it, among pairs of a sum and its probability.
 * Each round keeps only the side of a pivot that holds it, as in quickselect.
 */
function splitAtQuantile(
  pairs: Float64Array,
  alpha: number,
): Pick<EnumeratedTail, "quantile" | "tailMean" | "fractionAtQuantile"> {
  const most = alpha * (1 + 1e-12);
  let settled = { mass: 0, moment: 0 };
  for (let end = pairs.length; ; ) {
    const pivot = pairs[2 * Math.floor(0.191 * end)];
    let { mass, moment } = settled;
    let massAtPivot = 0;
    let lowest = pivot;
    for (let at = 0; at < end; at += 2) {
      const probability = Number(pairs[at] > pivot) * pairs[at + 1];
      mass += probability;
      moment += probability * pairs[at];
      if (pairs[at] === pivot) massAtPivot += pairs[at + 1];
      if (pairs[at] < lowest) lowest = pairs[at];
    }
    const side = mass > most ? 1 : -1;
    if (side < 0 && (mass + massAtPivot > most || lowest === pivot)) {
      const missing = Math.max(0, alpha - mass);
      const tailMean = (moment + missing * pivot) / alpha;
      return { quantile: pivot, tailMean, fractionAtQuantile: missing / massAtPivot };
    }
    if (side < 0) settled = { mass: mass + massAtPivot, moment: moment + massAtPivot * pivot };
    end = keepSide(pairs, end, pivot, side);
  }
}

/** Moves the pairs above (1) or below (−1) the pivot to the front, and returns where they end. */
function keepSide(pairs: Float64Array, end: number, pivot: number, side: number): number {
  let kept = 0;
  for (let at = 0; at < end; at += 2) {
    const sum = pairs[at];
    pairs[kept + 1] = pairs[at + 1];
    pairs[kept] = sum;
    kept += 2 * Number(side * (sum - pivot) > 0);
  }
  return kept;
}
