import {
  bucketByCode,
  InputError,
  requireInteger,
  requireLength,
  requireWithinLimit,
  sequence,
  showValue,
  sum,
} from "@proj/core";
import type { ChoiceData } from "../data/choice-data.js";
import { type LabelCodes, sortLabels } from "../data/label-codes.js";
import { longestRun } from "../data/offsets.js";
import type { Sample } from "../data/sample.js";
import { type Feature, MAX_DESIGN_ENTRIES } from "../formula/features.js";
import { MAX_COEFFICIENTS } from "../formula/formula.js";
import { differenceWriter, type OfferPairs, type RowWriter } from "./differences.js";
import { typicalSize } from "./scales.js";

/**
 * The layout of a model's data. A stage is one pick from a set; a ranking is a series of them.
 * A stage has a row for each alternative passed over, holding its features less the picked one's.
 * A unit is what the likelihood treats as independent: a situation, or a person.
 */
export interface Shape {
  readonly columns: number;
  /** Where each stage's rows begin, and then their number. */
  readonly stageRows: Int32Array;
  /** Where each unit's stages begin, and then their number. */
  readonly unitStages: Int32Array;
  /** The weight of each unit. */
  readonly weights: Float64Array;
  /** The typical size of each column, by which coefficients are scaled. */
  readonly scales: Float64Array;
}

/** A model's data as plain arrays, for searches that make many passes or cross to workers. */
export interface StageDesign extends Shape {
  /** The rows, one after another. */
  readonly values: Float64Array;
}

/** Rows that are computed on demand. For a few passes, that costs less than fresh memory. */
export interface LazyStageDesign extends Shape {
  readonly writeRows: RowWriter;
}

/** The offers behind a design's rows. */
export interface Stages extends Pick<StageDesign, "stageRows" | "unitStages">, OfferPairs {
  readonly nullLogLikelihood: number;
}

/** How situations make up units, and how the units were sampled. */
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

/** The number of picks in each situation. The last place of a full ranking is no pick. */
export function countPicks({ ranks, offsets, weights }: ChoiceData): Int32Array {
  if (ranks === undefined) {
    const message = "The data has no choices to fit. Name its chosen or rank column.";
    throw new InputError("invalid-argument", message);
  }
  const picks = new Int32Array(weights.length);
  for (let situation = 0; situation < picks.length; situation++) {
    const start = offsets[situation];
    const end = offsets[situation + 1];
    let ranked = 0;
    for (let offer = start; offer < end; offer++) ranked += Number(ranks[offer] > 0);
    picks[situation] = weights[situation] > 0 ? Math.min(ranked, end - start - 1) : 0;
  }
  return picks;
}

/** The offer with the best rank after `previous`. */
function nextPick(ranks: Int32Array, start: number, end: number, previous: number): number {
  // Ranks nearly always count up by one, and that offer is found without a branch.
  let best = -1;
  for (let offer = start; offer < end; offer++)
    best += (offer + 1) * Number(ranks[offer] === previous + 1);
  if (best >= 0) return best;
  for (let offer = start; offer < end; offer++) {
    if (ranks[offer] > previous && (best < 0 || ranks[offer] < ranks[best])) best = offer;
  }
  return best;
}

/** Lists the stages unit by unit. */
export function findStages(data: ChoiceData, units: Units, columns: number): Stages {
  const picks = countPicks(data);
  const { offsets, weights, ranks = picks } = data;
  let rowCount = 0;
  for (let situation = 0; situation < picks.length; situation++) {
    const size = offsets[situation + 1] - offsets[situation];
    rowCount += picks[situation] * (size - (picks[situation] + 1) / 2);
  }
  requireWithinLimit("entries in the design", rowCount * columns, MAX_DESIGN_ENTRIES);
  if (rowCount === 0) throw new InputError("invalid-data", "No situation offers two alternatives.");

  const [passed, picked] = [new Int32Array(rowCount + 1), new Int32Array(rowCount + 1)];
  const stageRows = new Int32Array(sum(picks) + 1);
  const unitStages = new Int32Array(units.offsets.length);
  const weightBySize = new Float64Array(longestRun(offsets) + 1);
  let row = 0;
  let stage = 0;
  for (let unit = 1; unit < unitStages.length; unit++) {
    for (let k = units.offsets[unit - 1]; k < units.offsets[unit]; k++) {
      const situation = units.order[k];
      const start = offsets[situation];
      const end = offsets[situation + 1];
      for (let place = 0, rank = 0; place < picks[situation]; place++) {
        const winner = nextPick(ranks, start, end, rank);
        rank = ranks[winner];
        for (let offer = start; offer < end; offer++) {
          // An offer that has been picked is written over, which costs less than a branch.
          passed[row] = offer;
          picked[row] = winner;
          row += Number(ranks[offer] === 0) | Number(ranks[offer] > rank);
        }
        stageRows[++stage] = row;
        weightBySize[end - start - place] += weights[situation];
      }
    }
    unitStages[unit] = stage;
  }
  const nullLogLikelihood = -sum(
    weightBySize.map((weight, size) => weight && weight * Math.log(size)),
  );
  return {
    passed: passed.subarray(0, -1),
    picked: picked.subarray(0, -1),
    stageRows,
    unitStages,
    nullLogLikelihood,
  };
}

export function buildDesign(
  data: ChoiceData,
  features: readonly Feature[],
  stages: Stages,
  units: Units,
): LazyStageDesign {
  return {
    columns: features.length,
    stageRows: stages.stageRows,
    unitStages: stages.unitStages,
    weights: units.weights,
    scales: Float64Array.from(features, (feature) =>
      typicalSize(feature, data.alternatives.codes, stages),
    ),
    writeRows: differenceWriter(features, data.alternatives, stages),
  };
}

/** The rows that are handled at a time, so that they stay in the cache. */
export function rowsPerBlock(columns: number): number {
  return Math.max(128, Math.ceil(8192 / columns));
}

export function storeRows({ writeRows, ...shape }: LazyStageDesign): StageDesign {
  const { columns, stageRows } = shape;
  const rowCount = stageRows[stageRows.length - 1];
  const values = new Float64Array(rowCount * columns);
  for (let start = 0, end = 0; start < rowCount; start = end) {
    end = Math.min(start + rowsPerBlock(columns), rowCount);
    writeRows(values.subarray(start * columns, end * columns), start, end);
  }
  return { ...shape, values };
}

/** Refuses a design from another machine whose sizes disagree. */
export function requireDesign({
  columns,
  values,
  stageRows,
  unitStages,
  weights,
  scales,
}: StageDesign): void {
  requireInteger("columns", columns, 1, MAX_COEFFICIENTS);
  requireLength("scales", scales, columns);
  requireLength("unitStages", unitStages, weights.length + 1);
  requireLength("stageRows", stageRows, unitStages[weights.length] + 1);
  requireLength("values", values, stageRows[stageRows.length - 1] * columns);
}

/** Repeats each unit's value for each of its stages. */
export function perStage({ unitStages }: Shape, byUnit: Float64Array): Float64Array {
  const values = new Float64Array(unitStages[unitStages.length - 1]);
  for (let unit = 0; unit < byUnit.length; unit++) {
    for (let stage = unitStages[unit]; stage < unitStages[unit + 1]; stage++)
      values[stage] = byUnit[unit];
  }
  return values;
}

/** Adds up rows of `width` numbers, one for each stage, into one row for each unit. */
export function perUnit({ unitStages }: Shape, byStage: Float64Array, width: number): Float64Array {
  const totals = new Float64Array((unitStages.length - 1) * width);
  for (let unit = 0; unit < unitStages.length - 1; unit++) {
    const end = unitStages[unit + 1] * width;
    for (let k = 0; k < width; k++) {
      let total = 0;
      for (let at = unitStages[unit] * width + k; at < end; at += width) total += byStage[at];
      totals[unit * width + k] = total;
    }
  }
  return totals;
}
