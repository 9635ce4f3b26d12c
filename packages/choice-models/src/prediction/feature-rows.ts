import { requireWithinLimit } from "@proj/core";
import type { ChoiceData } from "../data/choice-data.js";
import { MAX_DESIGN_ENTRIES } from "../formula/features.js";
import { featuresOf, type Stretch } from "../formula/utility.js";
import type { ChoiceModel } from "../models/model.js";
import type { Population } from "./population.js";

/** For each offer, the features that apply to its alternative. */
export interface FeatureRows {
  /** The alternative of each offer, and the coefficients that apply to each alternative. */
  readonly codes: Int32Array;
  readonly columns: readonly Int32Array[];
  /** The coefficients that apply to every alternative. */
  readonly generic: Int32Array;
  /** An offer's values begin at `width` times its position. */
  readonly width: number;
  readonly values: Float64Array;
}

export function featureRows(model: ChoiceModel, data: ChoiceData, stretch?: Stretch): FeatureRows {
  const { labels, codes } = data.alternatives;
  const features = featuresOf(model.utility, data, stretch);
  const columnsOf = (code?: number): Int32Array =>
    Int32Array.from(features.keys()).filter((k) => (features[k].only ?? code) === code);
  const owners = new Set(features.map(({ only }) => only));
  const generic = columnsOf();
  const columns = labels.map((_, code) => (owners.has(code) ? columnsOf(code) : generic));
  const width = columns.reduce((most, { length }) => Math.max(most, length), 0);
  requireWithinLimit("entries in the design", codes.length * width, MAX_DESIGN_ENTRIES);

  const sources = features.map((feature) => feature.values);
  const values = new Float64Array(codes.length * width);
  for (let offer = 0; offer < codes.length; offer++) {
    const own = columns[codes[offer]];
    for (let k = 0; k < own.length; k++) values[offer * width + k] = sources[own[k]][offer];
  }
  return { codes, columns, generic, width, values };
}

/**
 * Measures each generic feature from its situation's first offer, in place, which changes no
 * probability. The rounding of a large common part, as of timestamps, would swamp small differences.
 */
export function makeRelative(rows: FeatureRows, { offsets }: ChoiceData): void {
  const { codes, columns, generic, width, values } = rows;
  for (const column of generic) {
    const places = columns.map((own) => own.indexOf(column));
    for (let situation = 0; situation < offsets.length - 1; situation++) {
      const first = offsets[situation];
      const origin = values[first * width + places[codes[first]]];
      for (let offer = first; offer < offsets[situation + 1]; offer++) {
        values[offer * width + places[codes[offer]]] -= origin;
      }
    }
  }
}

/** The inner product of one offer's features with one type's coefficients. */
export function utilityOf(
  { codes, columns, width, values }: FeatureRows,
  offer: number,
  { tastes }: Population,
  type: number,
): number {
  const own = columns[codes[offer]];
  let utility = 0;
  for (let k = 0; k < own.length; k++) utility += values[offer * width + k] * tastes[own[k]][type];
  return utility;
}
