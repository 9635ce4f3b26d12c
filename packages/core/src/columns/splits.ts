import { bucketByCode, gather, sequence } from "../arrays.js";
import { requireBetween, requireInteger } from "../checks.js";
import { InputError } from "../errors.js";
import { createRandom, type Seed } from "../random.js";

/** Rows to fit on, and rows to judge that fit on. Both ascend. */
export interface RowSplit {
  /** The rows to fit on. */
  readonly training: Int32Array;
  /** The rows to judge on. */
  readonly heldOut: Int32Array;
}

/** How rows are dealt out. */
export interface SplitOptions {
  /** Names the random stream. Default 1. */
  readonly seed?: Seed;
  /** A code from 0 up for each row. Every part gets its share of each code. Default: none. */
  readonly strata?: Int32Array;
  /** Keeps the rows in order, so that each part is a run of them. Default false. */
  readonly timeOrder?: boolean;
}

/** The most folds that anything takes. */
export const MAX_FOLDS = 1000;

/** The rows in a random order, stratum after stratum. */
function shuffle(rows: number, { seed, strata }: SplitOptions): Int32Array {
  const shuffled = createRandom(seed, "folds").permutation(rows);
  if (!strata) return shuffled;
  const count = 1 + strata.reduce((most, code) => Math.max(most, code), 0);
  return gather(shuffled, bucketByCode(gather(strata, shuffled), count).order);
}

/**
 * Each row's fold, in folds of nearly equal size. To keep clusters whole, deal the clusters.
 *
 * @throws {@link InputError} for fewer rows than folds.
 */
export function dealFolds(rows: number, folds: number, options: SplitOptions = {}): Int32Array {
  requireInteger("folds", folds, 2, MAX_FOLDS);
  if (rows < folds) {
    const message = `${rows} observations are too few to split into ${folds} parts. Ask for fewer parts, or give more data.`;
    throw new InputError("invalid-data", message);
  }
  if (options.timeOrder) return sequence(rows).map((row) => Math.floor((row * folds) / rows));
  const foldOf = new Int32Array(rows);
  for (const [place, row] of shuffle(rows, options).entries()) foldOf[row] = place % folds;
  return foldOf;
}

/** The rows outside a fold, and the rows in it. */
export function splitAtFold(foldOf: Int32Array, fold: number): RowSplit {
  const { order, offsets } = bucketByCode(
    foldOf.map((own) => Number(own === fold)),
    2,
  );
  return { training: order.slice(0, offsets[1]), heldOut: order.slice(offsets[1]) };
}

/** Holds out a share of the rows: at random or, in time order, the last ones. */
export function holdOut(rows: number, share: number, options: SplitOptions = {}): RowSplit {
  requireBetween("The held-out share", share, 0, 1);
  const isHeld = new Int32Array(rows);
  if (options.timeOrder) return splitAtFold(isHeld.fill(1, rows - Math.round(share * rows)), 1);
  for (const [place, row] of shuffle(rows, options).entries()) {
    isHeld[row] = Math.round(share * (place + 1)) - Math.round(share * place);
  }
  return splitAtFold(isHeld, 1);
}
