import { gather, InputError, requireWithinLimit } from "@proj/core";
import { softmaxInto } from "@proj/linalg";
import {
  type ChoiceData,
  describeSituation,
  requireChoiceData,
  withNone,
} from "../data/choice-data.js";
import { longestRun } from "../data/offsets.js";
import { type Feature, MAX_DESIGN_ENTRIES } from "../formula/features.js";
import { featuresOf, type Stretch } from "../formula/utility.js";
import type { ChoiceModel } from "../models/model.js";
import { NestProbabilities } from "../models/nested/probabilities.js";
import { lambdaPositions, nestCodes } from "../models/parameters.js";
import type { Population } from "./population.js";

/** New sets as the model sees them: with its "none" option, even if the table lacks it. */
export function alignData(model: ChoiceModel, data: ChoiceData): ChoiceData {
  if (model?.utility === undefined) {
    throw new InputError(
      "invalid-argument",
      "model must be a fit with a utility function, or a loaded one.",
    );
  }
  requireChoiceData(data);
  const { none = data.none } = model.utility;
  return { ...withNone(data, none), none };
}

function fillColumn(
  out: Float64Array,
  columns: number,
  { values, only }: Feature,
  codes: Int32Array,
): void {
  for (let offer = 0; offer < codes.length; offer++) {
    if (only === undefined || codes[offer] === only) out[offer * columns] = values[offer];
  }
}

/** The model's features, with a row for each offer. */
export function featureRows(
  { utility }: ChoiceModel,
  data: ChoiceData,
  stretch?: Stretch,
): Float64Array {
  const { codes } = data.alternatives;
  const columns = utility.features.length;
  requireWithinLimit("entries in the design", codes.length * columns, MAX_DESIGN_ENTRIES);
  const rows = new Float64Array(codes.length * columns);
  for (const [column, feature] of featuresOf(utility, data, stretch).entries()) {
    fillColumn(rows.subarray(column), columns, feature, codes);
  }
  return rows;
}

/** The inner product of one offer's row with one type's coefficients. */
export function utilityOf(
  rows: Float64Array,
  offer: number,
  { tastes }: Population,
  type: number,
): number {
  let utility = 0;
  for (let column = 0; column < tastes.length; column++) {
    utility += rows[offer * tastes.length + column] * tastes[column][type];
  }
  return utility;
}

/** Probabilities for one situation and one type of person at a time. */
export class Predictor {
  readonly #data: ChoiceData;
  readonly #rows: Float64Array;
  /** By the number of offers, a view of the one array that holds the probabilities. */
  readonly #views: Float64Array[] = [];
  readonly #probabilities: Float64Array;
  readonly #nested?: { readonly nestOf: Int32Array; readonly nests: NestProbabilities };

  constructor(
    { structure, utility, parameters }: ChoiceModel,
    data: ChoiceData,
    rows: Float64Array,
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
    const message = `The utilities overflow in ${describeSituation(this.#data, situation)}. Check its values.`;
    throw new InputError("invalid-data", message);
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

  /** After {@link Predictor.predict}, the derivative of log P(i) in the utility of offer j. */
  logSlope(i: number, j: number): number {
    const plain = Number(i === j) - this.#probabilities[j];
    const nests = this.#nested?.nests;
    if (nests === undefined || nests.nestOf[i] !== nests.nestOf[j]) return plain;
    return plain + (1 / nests.lambdas[nests.nestOf[i]] - 1) * (Number(i === j) - nests.within[j]);
  }
}
