import { createRandom, InputError, requireInteger, sequence } from "@proj/core";
import type { Scenarios } from "../problem/problem.js";
import type { DecideOptions, OrderOptions } from "./types.js";

/** The observations to decide from, and those to test that decision on. Both ascend. */
export interface Fold {
  readonly training: Int32Array;
  readonly testing: Int32Array;
}

const DEFAULT_FOLDS = 5;
const MAX_FOLDS = 1000;

/** Refuses positions that are not those of scenarios. */
export function requireRows({ count }: Scenarios, rows: Int32Array): void {
  requireInteger("The number of rows", rows.length, 1, count);
  for (const row of rows) requireInteger("Each row", row, 0, count - 1);
}

export function requireFolds({ folds = DEFAULT_FOLDS, timeOrder }: DecideOptions): void {
  requireInteger("folds", folds, timeOrder ? 1 : 2, MAX_FOLDS);
}

/** Splits the observations into nearly equal parts: at random, or as they come in time order. */
export function splitObservations(
  count: number,
  parts: number,
  { timeOrder, seed }: OrderOptions,
): Int32Array[] {
  if (count < parts) {
    const message = `${count} observations are too few to split into ${parts} parts. Ask for fewer parts, or give more data.`;
    throw new InputError("invalid-data", message);
  }
  const order = createRandom(seed, "split").permutation(count);
  if (timeOrder) order.sort();
  const border = (part: number): number => Math.ceil((part * count) / parts);
  return Array.from({ length: parts }, (_, k) => order.slice(border(k), border(k + 1)).sort());
}

/** Each part is tested on a decision from all the others or, in time order, from those before it. */
export function makeFolds({ count, probabilities }: Scenarios, settings: DecideOptions): Fold[] {
  if (probabilities) {
    const message =
      "Cross-validation needs equally weighted observations, but these scenarios have probabilities. Draw a sample of them or, for Wasserstein DRO, give the radius.";
    throw new InputError("invalid-data", message);
  }
  const { timeOrder, folds = DEFAULT_FOLDS } = settings;
  requireFolds(settings);
  const parts = splitObservations(count, timeOrder ? folds + 1 : folds, settings);
  const all = sequence(count);
  return parts.slice(timeOrder ? 1 : 0).map((testing) => {
    if (timeOrder) return { training: all.slice(0, testing[0]), testing };
    const heldOut = new Set(testing);
    return { training: all.filter((s) => !heldOut.has(s)), testing };
  });
}
