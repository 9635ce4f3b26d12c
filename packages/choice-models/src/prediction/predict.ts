import {
  asResult,
  createRandom,
  type OptionNames,
  requireInteger,
  requireOptions,
  type Seed,
} from "@proj/core";
import { asDataResult, type ChoiceData } from "../data/choice-data.js";
import { findUnits } from "../models/design.js";
import { mixingOf } from "../models/mixed/tastes.js";
import type { ChoiceModel } from "../models/model.js";
import { featureRows } from "./feature-rows.js";
import { mixtureProbabilities } from "./mixture.js";
import { drawnPopulation, populationOf } from "./population.js";
import { alignData, Predictor } from "./predictor.js";

/** One probability for each offer. */
export interface Prediction {
  /** The data with the model's "none" option. Its `offsets`, `alternatives` and `rows` index the offers. */
  readonly data: ChoiceData;
  /** They sum to 1 in each situation. */
  readonly probabilities: Float64Array;
}

/** Options of {@link predictChoices}. */
export interface PredictOptions {
  /** The draws over which a mixed logit averages. Default 2,048. */
  readonly draws?: number;
}

/**
 * The probability of each alternative in each situation, for a person about whose own tastes
 * nothing is known.
 *
 * @throws {@link InputError} for a missing variable, or a level or an alternative that the model lacks.
 */
export function predictChoices(
  model: ChoiceModel,
  sets: ChoiceData,
  options: PredictOptions = {},
): Prediction {
  requireOptions(options, { draws: true });
  const { draws = 2048 } = options;
  requireInteger("draws", draws, 1, 2 ** 20);
  const data = asDataResult(alignData(model, sets));
  const rows = featureRows(model, data);
  const population = populationOf(model, draws);
  if (model.structure.kind === "mixed") {
    return asResult({ data, probabilities: mixtureProbabilities(data, rows, population) });
  }
  const predictor = new Predictor(model, data, rows);
  const probabilities = new Float64Array(data.rows.length);
  for (let situation = 0; situation < data.situations.length; situation++) {
    const start = data.offsets[situation];
    for (let type = 0; type < population.shares.length; type++) {
      const own = predictor.predict(situation, population, type);
      for (let i = 0; i < own.length; i++)
        probabilities[start + i] += population.shares[type] * own[i];
    }
  }
  return asResult({ data, probabilities });
}

/** Options of {@link simulateChoices}. */
export interface SimulateOptions {
  /** Default 1. */
  readonly seed?: Seed;
}

export const SIMULATE_OPTIONS: OptionNames<SimulateOptions> = { seed: true };

/**
 * The data with a choice drawn from the model in each situation, marked 1 in `ranks` and ready to
 * be fitted again. A person keeps one class, or one draw of tastes, throughout.
 */
export function simulateChoices(
  model: ChoiceModel,
  sets: ChoiceData,
  options: SimulateOptions = {},
): ChoiceData & Required<Pick<ChoiceData, "ranks">> {
  requireOptions(options, SIMULATE_OPTIONS);
  const data = alignData(model, sets);
  const { utility, structure, parameters } = model;
  const { offsets, order } = findUnits(
    { ...data, weights: data.weights.map(() => 1), clusters: undefined },
    true,
  );
  const people = offsets.length - 1;
  const random = createRandom(options.seed, "simulate");
  const drawNormals = (): Float64Array =>
    Float64Array.from({ length: people }, () => random.normal());
  const population =
    structure.kind === "mixed"
      ? drawnPopulation(mixingOf(utility, structure), parameters, structure.random.map(drawNormals))
      : populationOf(model, 1);

  const predictor = new Predictor(model, data, featureRows(model, data));
  const ranks = new Int32Array(data.rows.length);
  for (let person = 0; person < people; person++) {
    const type = structure.kind === "mixed" ? person : random.categorical(population.shares);
    for (let k = offsets[person]; k < offsets[person + 1]; k++) {
      ranks[
        data.offsets[order[k]] + random.categorical(predictor.predict(order[k], population, type))
      ] = 1;
    }
  }
  return asDataResult({ ...data, ranks });
}
