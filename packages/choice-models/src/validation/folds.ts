import { dealFolds, gather, InputError, type Seed } from "@proj/core";
import type { Sample } from "../data/sample.js";

/** A division of observations into folds, as plain data. */
export interface Folds {
  readonly count: number;
  readonly weights: Float64Array;
  /** Each observation's fold or, if its copies are dealt out, the fold of the first copy. */
  readonly first: Int32Array;
  /** Whether a weight counts independent copies, which go to the folds in turn. */
  readonly dealsCopies: boolean;
}

/** Deals clusters, or else observations, into folds at random. */
export function foldsOf(
  { weights, weightKind, clusters }: Sample,
  count: number,
  seed?: Seed,
): Folds {
  const groups = clusters?.labels.length ?? weights.length;
  // A few observations can fill many folds, if their weights count copies.
  const foldOf = dealFolds(Math.max(groups, count), count, { seed });
  const first = clusters ? gather(foldOf, clusters.codes) : foldOf.subarray(0, groups);
  const folds = { count, weights, first, dealsCopies: weightKind === "frequency" && !clusters };
  for (let fold = 0; fold < count; fold++) {
    if (splitWeights(folds, fold).heldOut.some((weight) => weight > 0)) continue;
    throw new InputError(
      "invalid-data",
      `There are too few observations or clusters for ${count} folds.`,
    );
  }
  return folds;
}

/** The weights on which one fold is trained, and those on which it is judged. */
export interface Split {
  readonly training: Float64Array;
  readonly heldOut: Float64Array;
}

export function splitWeights({ count, weights, first, dealsCopies }: Folds, fold: number): Split {
  const heldOut = weights.map((weight, index) => {
    const turn = (fold - first[index] + count) % count;
    if (!dealsCopies) return turn === 0 ? weight : 0;
    return Math.floor(weight / count) + Math.min(1, Math.max(0, (weight % count) - turn));
  });
  return {
    heldOut,
    training: weights.map((weight, index) => Math.max(0, weight - heldOut[index])),
  };
}
