import { gather, requireInteger, requireLength, requireWithinLimit } from "@proj/core";
import type { ChoiceData } from "../data/choice-data.js";
import type { Program } from "../expressions/graph.js";
import { MAX_DESIGN_ENTRIES } from "../formula/features.js";
import { planOf } from "../formula/plan.js";
import type { Utility } from "../formula/settled.js";
import type { Terms } from "../formula/terms.js";
import type { RowWriter } from "./differences.js";
import type { KernelPlan } from "./kernels/kernel.js";
import { offersByStage, type Stages } from "./stages.js";
import type { Units } from "./units.js";

/** The layout of a model's data. A row holds one offer's features less those of its stage's pick. */
export interface Shape extends Pick<Stages, "stageRows" | "unitStages"> {
  readonly columns: number;
  /** The weight of each unit. */
  readonly weights: Float64Array;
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

/** What a likelihood needs beyond the rows, unless it is a logit in them with no ties. */
export interface Extras extends Pick<Stages, "isWorst" | "ties"> {
  readonly kernel: KernelPlan;
  /** For each stage's offers, as `offersByStage` lists them: the alternative, and the remainder's data. */
  readonly codes: Int32Array;
  readonly data: readonly Float64Array[];
  readonly remainder?: Program;
}

export interface ModelDesign extends StageDesign {
  /** The number of tastes: those of the columns, of the remainder and of the kernel, in turn. */
  readonly tastes: number;
  readonly extras?: Extras;
}

/** The data of a fit, or of anything else that needs its likelihood. */
export interface Observed extends Terms {
  readonly data: ChoiceData;
  readonly utility: Utility;
  readonly units: Units;
  readonly stages: Stages;
  readonly design: LazyStageDesign;
}

export function addExtras(rows: StageDesign, observed: Observed, kernel: KernelPlan): ModelDesign {
  const { data, utility, stages } = observed;
  const { isWorst, ties } = stages;
  const { remainder, tastes } = planOf(utility);
  const design = { ...rows, tastes: tastes.outputs.length + kernel.tastes };
  if (!remainder && kernel.nests.length === 0 && !stages.hasTies) return design;
  const offers = offersByStage(stages);
  const extras = {
    isWorst,
    ties,
    kernel,
    codes: gather(data.alternatives.codes, offers),
    data: observed.remainder.map((values) => gather(values, offers)),
    remainder: remainder?.program,
  };
  return { ...design, extras };
}

/** The rows that are handled at a time, so that they stay in the cache. */
export function rowsPerBlock(columns: number): number {
  return Math.max(128, Math.ceil(8192 / columns));
}

export function storeRows({ writeRows, ...shape }: LazyStageDesign): StageDesign {
  const { columns, stageRows } = shape;
  const rowCount = stageRows[stageRows.length - 1];
  requireWithinLimit("entries in the design", rowCount * columns, MAX_DESIGN_ENTRIES);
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
}: StageDesign): void {
  requireInteger("columns", columns, 1);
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
