import { InputError, sum } from "@proj/core";
import { type ChoiceData, describeSituation } from "../data/choice-data.js";
import { respell } from "../data/label-codes.js";
import { longestRun } from "../data/offsets.js";
import { termsOf } from "../formula/utility.js";
import { createKernel } from "../models/kernels/create.js";
import type { Kernel } from "../models/kernels/kernel.js";
import { classShares, readTraits, type Traits } from "../models/latent-class/classes.js";
import { planKernel } from "../models/nested/parameters.js";
import { findUnits } from "../models/units.js";
import type { Market } from "./market.js";
import { type Group, Population } from "./population.js";
import { Utilities } from "./utilities.js";

export function overflow(data: ChoiceData, situation: number): InputError {
  const message = `The utilities overflow, or are not numbers, in ${describeSituation(data, situation)}. Check its values.`;
  return new InputError("invalid-data", message);
}

/** In a total over situations, each takes a different slice of this many draws. */
const POOL_DRAWS = 8192;
const MIN_SLICE = 16;
const TOTAL_DRAWS = 2 ** 16;

/** What a sweep does with one type in one situation, which stands for `weight` of all choices. */
export type Visit = (situation: number, weight: number, group: Group, type: number) => void;

/** Probabilities in a market, for one situation and one type of person at a time. */
export class Predictor {
  readonly market: Market;
  readonly population: Population;
  readonly utilities: Utilities;
  /** After {@link Predictor.predict}, it holds that situation. */
  readonly kernel: Kernel;
  readonly probabilities: Float64Array;
  /** The constant that calibration or a scenario adds to each alternative. */
  readonly bonuses: Float64Array;
  readonly #traits: Traits;
  #shares: readonly Float64Array[] = [];
  #pool?: Float64Array[];

  /** With `isRelative`, utilities are right only up to a constant in each situation. */
  constructor(market: Market, isRelative = false) {
    const { model, data, offered } = market;
    const { utility, structure } = model;
    const longest = longestRun(data.offsets);
    this.market = market;
    this.population = new Population(model);
    this.utilities = new Utilities(model, data, termsOf(utility, data), isRelative);
    this.kernel = createKernel(planKernel(data.alternatives.labels, structure.nesting), longest);
    this.probabilities = new Float64Array(longest);
    this.bonuses = new Float64Array(offered.labels.length);
    this.#traits = readTraits(data, utility, structure.classes, findUnits(data, false));
    this.setParameters(model.parameters);
  }

  /** Takes the parameters of class membership, and the calibrated constants. */
  setParameters(parameters: Float64Array): void {
    const { model, data, offered, bonuses } = this.market;
    const { calibrated = [] } = model;
    const constants = parameters.subarray(this.population.layout.parameters.length);
    this.#shares = classShares(this.#traits, this.population.oddsOf(parameters));
    const byCode = respell(data.alternatives.labels, calibrated).map(
      (label) => constants[calibrated.indexOf(label)] ?? 0,
    );
    for (
      let offer = 0;
      (bonuses || constants.length > 0) && offer < offered.codes.length;
      offer++
    ) {
      const code = offered.codes[offer];
      this.bonuses[code] = byCode[data.alternatives.codes[offer]] + (bonuses?.[code] ?? 0);
    }
  }

  /** The chance of each class for the person in a situation. */
  classSharesAt(situation: number): Float64Array {
    return this.#shares[this.#traits.setOf[situation]];
  }

  /** Fills `probabilities`, and returns the situation's inclusive value. */
  predict(situation: number, group: Group, type: number): number {
    const { kernel } = this;
    const { data, offered } = this.market;
    const start = data.offsets[situation];
    const count = data.offsets[situation + 1] - start;
    this.utilities.fill(kernel.utilities, situation, group, type);
    for (let i = 0; i < count; i++) kernel.utilities[i] += this.bonuses[offered.codes[start + i]];
    const firstTaste = group.tastes.length - kernel.tastes.length;
    for (let k = 0; k < kernel.tastes.length; k++)
      kernel.tastes[k] = group.tastes[firstTaste + k][type];
    const inclusive = kernel.normalize(data.alternatives.codes, start, count);
    if (!Number.isFinite(inclusive)) throw overflow(data, situation);
    kernel.findProbabilities(this.probabilities);
    return inclusive;
  }

  /** Visits every situation with every type of person, for totals over the data. */
  sweep(parameters: Float64Array, visit: Visit): void {
    const { weights } = this.market.data;
    this.setParameters(parameters);
    this.#pool ??= this.population.drawNormals(POOL_DRAWS);
    const total = sum(weights);
    const wanted = Math.max(MIN_SLICE, 2 ** Math.ceil(Math.log2(TOTAL_DRAWS / weights.length)));
    for (const [index, group] of this.population.groups(parameters, this.#pool).entries()) {
      const count = group.shares.length;
      const slice = Math.min(count, wanted);
      for (let situation = 0; situation < weights.length; situation++) {
        const weight = (weights[situation] / total / slice) * this.classSharesAt(situation)[index];
        const first = (situation * slice) % count;
        for (let type = first; type < first + slice; type++) visit(situation, weight, group, type);
      }
    }
  }

  /** After {@link Predictor.predict}, adds `weight` times each probability to its alternative's entry. */
  addShares(out: Float64Array, situation: number, weight: number): void {
    const { data, offered } = this.market;
    const start = data.offsets[situation];
    for (let offer = start; offer < data.offsets[situation + 1]; offer++) {
      out[offered.codes[offer]] += weight * this.probabilities[offer - start];
    }
  }

  /** Likewise for the slope of each probability in the utility of the situation's offer j. */
  addSlopes(out: Float64Array, situation: number, j: number, weight: number): void {
    const { data, offered } = this.market;
    const start = data.offsets[situation];
    // Probabilities are the slopes of the inclusive value, so their own slopes are symmetric.
    const pull = weight * this.probabilities[j];
    if (pull === 0) return;
    this.kernel.differentiate(j);
    for (let offer = start; offer < data.offsets[situation + 1]; offer++) {
      out[offered.codes[offer]] += pull * this.kernel.utilitySlopes[offer - start];
    }
  }

  /** Each alternative's share of the choices. */
  sharesAt(parameters: Float64Array): Float64Array {
    const shares = new Float64Array(this.bonuses.length);
    this.sweep(parameters, (situation, weight, group, type) => {
      this.predict(situation, group, type);
      this.addShares(shares, situation, weight);
    });
    return shares;
  }
}
