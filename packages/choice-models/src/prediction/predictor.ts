import { gather, InputError } from "@proj/core";
import { softmaxInto } from "@proj/linalg";
import {
  type ChoiceData,
  describeSituation,
  requireChoiceData,
  withNone,
} from "../data/choice-data.js";
import { longestRun } from "../data/offsets.js";
import { type ChoiceModel, requireModel } from "../models/model.js";
import { NestProbabilities } from "../models/nested/probabilities.js";
import { lambdaPositions, nestCodes } from "../models/parameters.js";
import { type FeatureRows, utilityOf } from "./feature-rows.js";
import type { Population } from "./population.js";

/** New sets as the model sees them: with its "none" option, even if the table lacks it. */
export function alignData(model: ChoiceModel, data: ChoiceData): ChoiceData {
  requireModel(model);
  requireChoiceData(data);
  return withNone(data, model.utility.none ?? data.none);
}

export function overflow(data: ChoiceData, situation: number): InputError {
  const message = `The utilities overflow in ${describeSituation(data, situation)}. Check its values.`;
  return new InputError("invalid-data", message);
}

/** Probabilities for one situation and one type of person at a time. */
export class Predictor {
  readonly #data: ChoiceData;
  readonly #rows: FeatureRows;
  /** By the number of offers, a view of the one array that holds the probabilities. */
  readonly #views: Float64Array[] = [];
  readonly #probabilities: Float64Array;
  readonly #nested?: { readonly nestOf: Int32Array; readonly nests: NestProbabilities };

  constructor(
    { structure, utility, parameters }: ChoiceModel,
    data: ChoiceData,
    rows: FeatureRows,
  ) {
    const { labels, codes } = data.alternatives;
    const longest = longestRun(data.offsets);
    this.#data = data;
    this.#rows = rows;
    this.#probabilities = new Float64Array(longest);
    if (structure.kind !== "nested") return;
    const nests = new NestProbabilities(
      lambdaPositions(structure, utility.features.length),
      longest,
    );
    nests.readLambdas(parameters);
    this.#nested = { nestOf: gather(nestCodes(structure, labels), codes), nests };
  }

  /** The probability of each offer, valid until the next call. */
  predict(situation: number, population: Population, type: number): Float64Array {
    const start = this.#data.offsets[situation];
    const count = this.#data.offsets[situation + 1] - start;
    this.#views[count] ??= this.#probabilities.subarray(0, count);
    const out = this.#views[count];
    for (let i = 0; i < count; i++) out[i] = utilityOf(this.#rows, start + i, population, type);
    const logSum = this.#nested
      ? this.#predictNested(out, start, this.#nested)
      : softmaxInto(out, out);
    if (Number.isFinite(logSum)) return out;
    throw overflow(this.#data, situation);
  }

  #predictNested(
    out: Float64Array,
    start: number,
    { nestOf, nests }: { nestOf: Int32Array; nests: NestProbabilities },
  ): number {
    for (let i = 0; i < out.length; i++) nests.setOffer(i, nestOf[start + i], out[i]);
    const logSum = nests.normalise(out.length);
    for (let i = 0; i < out.length; i++) out[i] = nests.within[i] * nests.shares[nests.nestOf[i]];
    return logSum;
  }

  /**
   * After {@link Predictor.predict} gave `own`, adds `factor` times the derivative of each
   * probability in the utility of offer j to `out`, at the offer's place in `places`.
   */
  addSlopes(
    out: Float64Array,
    places: Int32Array,
    own: Float64Array,
    j: number,
    factor: number,
  ): void {
    const pull = factor * own[j];
    for (let i = 0; i < own.length; i++) out[places[i]] -= pull * own[i];
    out[places[j]] += pull;
    const nests = this.#nested?.nests;
    if (nests === undefined) return;
    const { nestOf, lambdas, within } = nests;
    const extra = factor * (1 / lambdas[nestOf[j]] - 1);
    for (let i = 0; i < own.length; i++) {
      if (nestOf[i] === nestOf[j]) out[places[i]] += extra * own[i] * (Number(i === j) - within[j]);
    }
  }
}
