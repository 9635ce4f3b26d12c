import { bucketByCode, InputError, sequence, showValue } from "@proj/core";
import type { ChoiceData } from "../data/choice-data.js";
import { type LabelCodes, sortLabels } from "../data/label-codes.js";
import type { Sample } from "../data/sample.js";

/**
 * A unit is what the likelihood treats as independent: a situation, or a person. This says how
 * situations make up units, and how the units were sampled.
 */
export interface Units extends Sample {
  /** Unit u holds the situations `order[offsets[u]]` up to `order[offsets[u + 1] - 1]`. */
  readonly offsets: Int32Array;
  readonly order: Int32Array;
}

function constantWithin<Values extends Float64Array | Int32Array>(
  what: string,
  values: Values,
  { labels, codes }: LabelCodes,
  out: Values,
): Values {
  for (let situation = 0; situation < codes.length; situation++)
    out[codes[situation]] = values[situation];
  const stray = codes.find((person, situation) => out[person] !== values[situation]);
  if (stray === undefined) return out;
  const message = `The ${what} varies within person ${showValue(labels[stray])}. This model treats a person as one observation, so it must be constant.`;
  throw new InputError("invalid-data", message);
}

/** People if the model has person-level terms, in sorted order; otherwise situations. */
export function findUnits(data: ChoiceData, byPerson: boolean): Units {
  const { weights, weightKind, clusters } = data;
  if (!byPerson || data.people === undefined) {
    const offsets = sequence(weights.length + 1);
    const order = offsets.subarray(0, -1);
    return { offsets, order, weights, weightKind, clusters: clusters ?? data.people };
  }
  const people = sortLabels(data.people);
  const count = people.labels.length;
  return {
    ...bucketByCode(people.codes, count),
    weights: constantWithin("weight", weights, people, new Float64Array(count)),
    weightKind,
    clusters: clusters && {
      labels: clusters.labels,
      codes: constantWithin("cluster", clusters.codes, people, new Int32Array(count)),
    },
  };
}
