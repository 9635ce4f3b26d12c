import {
  asResult,
  createRandom,
  InputError,
  type Label,
  requireArray,
  requireOptions,
} from "@proj/core";
import { softmaxInto } from "@proj/linalg";
import { SIMULATE_OPTIONS, type SimulateOptions } from "../../prediction/predict.js";
import { findComparable, type ItemScores, requireScores } from "../model.js";

/** The outcome of {@link predictSets}. */
export interface SetPrediction {
  /** For each set, the probability of each of its items. */
  readonly probabilities: readonly Float64Array[];
  /** Each item's expected share of all the choices. */
  readonly shares: ReadonlyMap<string, number>;
}

/** The positions of a set's items in the model, and their probabilities. */
function predictSet(
  model: ItemScores,
  set: ArrayLike<Label>,
  index: number,
): { positions: number[]; probabilities: Float64Array } {
  requireArray(`sets[${index}]`, set);
  const positions = findComparable(model, set);
  if (positions.length === 0 || new Set(positions).size < positions.length) {
    const message = `Set number ${index + 1} is empty or holds an item twice.`;
    throw new InputError("invalid-data", message);
  }
  const probabilities = new Float64Array(positions.length);
  for (let k = 0; k < positions.length; k++) probabilities[k] = model.scores[positions[k]];
  softmaxInto(probabilities, probabilities);
  return { positions, probabilities };
}

/**
 * Probabilities and shares on new sets of items.
 *
 * @throws {@link InputError} for an unknown item, or a set that spans components.
 */
export function predictSets(model: ItemScores, sets: readonly ArrayLike<Label>[]): SetPrediction {
  requireScores(model);
  requireArray("sets", sets);
  const totals = new Map<number, { share: number }>();
  const probabilities = sets.map((set, index) => {
    const own = predictSet(model, set, index);
    for (let k = 0; k < set.length; k++) {
      const total = totals.get(own.positions[k]);
      const share = own.probabilities[k] / sets.length;
      if (total) total.share += share;
      else totals.set(own.positions[k], { share });
    }
    return own.probabilities;
  });
  const shares = Array.from(totals, ([item, { share }]) => [model.items[item], share] as const);
  return asResult({ probabilities, shares: new Map(shares) });
}

/** Draws a choice from each set, and returns the sets with the chosen item moved to the front. */
export function simulateSets<Item extends Label>(
  model: ItemScores,
  sets: readonly ArrayLike<Item>[],
  options: SimulateOptions = {},
): Item[][] {
  requireOptions(options, SIMULATE_OPTIONS);
  requireScores(model);
  requireArray("sets", sets);
  const random = createRandom(options.seed, "simulate");
  return sets.map((set, index) => {
    const chosen = random.categorical(predictSet(model, set, index).probabilities);
    return [set[chosen], ...Array.from(set).toSpliced(chosen, 1)];
  });
}
