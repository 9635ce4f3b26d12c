import { bucketByCode, createRandom, gather, type Seed } from "@proj/core";
import type { Coding } from "./data/coding.js";

/** Deals the rows of each stratum round the folds at random, so that every fold has its share. */
export function assignFolds(strata: Coding, folds: number, seed?: Seed): Uint8Array {
  const shuffled = createRandom(seed, "folds").permutation(strata.codes.length);
  const { order } = bucketByCode(gather(strata.codes, shuffled), strata.count);
  const foldOf = new Uint8Array(order.length);
  for (let i = 0; i < order.length; i++) foldOf[shuffled[order[i]]] = i % folds;
  return foldOf;
}

/** The rows outside a fold, and the rows in it. */
export function splitAtFold(
  foldOf: Uint8Array,
  fold: number,
): { training: Int32Array; heldOut: Int32Array } {
  const codes = new Int32Array(foldOf.length).map((_, row) => Number(foldOf[row] === fold));
  const { order, offsets } = bucketByCode(codes, 2);
  return { training: order.slice(0, offsets[1]), heldOut: order.slice(offsets[1]) };
}

/** Rows sorted by their label, 0 or 1. */
export function labelCoding(labels: Float64Array): Coding {
  return { codes: new Int32Array(labels), count: 2 };
}
