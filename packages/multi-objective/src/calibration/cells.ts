import { bucketByCode, firstAtLeast, type RunControl } from "@proj/core";
import { sigmoid } from "@proj/linalg";
import { distinctQuantiles } from "../shared/data/outcomes.js";
import type { GroupMembership } from "../shared/groups/membership.js";
import { applyPlatt, fitPlatt, type PlattScaling, type ScoredRows } from "./platt.js";
import type { Fitted } from "./shrinkage/shrinkage.js";

/** A shift of the logits of one group's rows that currently lie in a run of bins. */
export interface CellStep {
  /** The group's index in the calibrator. */
  readonly group: number;
  /** The first bin of the run. */
  readonly first: number;
  /** The last bin of the run. */
  readonly last: number;
  /** What is added to the logit. */
  readonly shift: number;
}

/** Platt scaling followed by a short list of steps. */
export interface CellModel {
  /** Tells the kinds of model apart. */
  readonly method: "cells";
  /** Applied first. */
  readonly platt: PlattScaling;
  /** Ascending logits. Bin `b` holds those above `edges[b - 1]` and up to `edges[b]`. */
  readonly edges: readonly number[];
  /** Applied in order, each to the result of those before it. */
  readonly steps: readonly CellStep[];
}

const EDGE_SHARES = Array.from({ length: 31 }, (_, edge) => (edge + 1) / 32);
/** Added to a cell's curvature, so that one with few rows moves little. */
const PRIOR_CURVATURE = 10;
/** The share of Newton's step that is taken. */
const STEP_SIZE = 0.5;
/** The fit ends when no cell's residual is this many standard errors from 0. */
const STOPPING_Z = 3;
const MAX_STEPS = 2000;

/** Returns a function that lists the rows that a step moves, given their current logits. */
function rowFinder(
  grouping: GroupMembership,
  edges: readonly number[],
): (step: CellStep, logits: Float64Array) => number[] {
  const { order, offsets } = bucketByCode(grouping.atoms.codes, grouping.atoms.count);
  return ({ group, first, last }, logits) => {
    const low = edges[first - 1] ?? -Infinity;
    const high = edges[last] ?? Infinity;
    const { members, partitions } = grouping;
    const rows: number[] = [];
    for (let k = members.indexOf(group); k >= 0; k = members.indexOf(group, k + 1)) {
      const atom = Math.floor(k / partitions);
      for (let i = offsets[atom]; i < offsets[atom + 1]; i++) {
        if (logits[order[i]] > low && logits[order[i]] <= high) rows.push(order[i]);
      }
    }
    return rows;
  };
}

/** The step for the run of bins whose residuals are furthest from chance, if any is far enough. */
function worstCell(sums: Float64Array, groups: number, bins: number): CellStep | undefined {
  let worst: CellStep | undefined;
  let worstSquare = STOPPING_Z ** 2;
  for (let group = 0; group < groups; group++) {
    for (let first = 0; first < bins; first++) {
      let residual = 0;
      let curvature = PRIOR_CURVATURE;
      for (let last = first; last < bins; last++) {
        residual += sums[2 * (group * bins + last)];
        curvature += sums[2 * (group * bins + last) + 1];
        if (residual * residual <= worstSquare * curvature) continue;
        worstSquare = (residual * residual) / curvature;
        worst = { group, first, last, shift: (STEP_SIZE * residual) / curvature };
      }
    }
  }
  return worst;
}

export async function fitCells(
  rows: ScoredRows,
  grouping: GroupMembership,
  control: RunControl,
): Promise<Fitted<CellModel>> {
  const { groups, atoms, partitions, members } = grouping;
  const platt = await fitPlatt(rows);
  const logits = applyPlatt(platt, rows.logits);
  const edges = distinctQuantiles(logits, rows.weights, EDGE_SHARES);
  const bins = edges.length + 1;

  // The residual and the curvature of every group's every bin, kept current as rows move.
  const sums = new Float64Array(2 * (groups.length + 1) * bins);
  function tally(row: number, sign: number): void {
    const bin = firstAtLeast(edges, logits[row]);
    const probability = sigmoid(logits[row]);
    const weight = sign * rows.weights[row];
    const start = atoms.codes[row] * partitions;
    for (let k = start; k < start + partitions; k++) {
      sums[2 * (members[k] * bins + bin)] += weight * (rows.labels[row] - probability);
      sums[2 * (members[k] * bins + bin) + 1] += weight * probability * (1 - probability);
    }
  }
  for (let row = 0; row < logits.length; row++) tally(row, 1);

  const findRows = rowFinder(grouping, edges);
  const steps: CellStep[] = [];
  let stop: Fitted<unknown>["stop"] = await control.checkpoint();
  while (!stop) {
    const step = worstCell(sums, groups.length, bins);
    if (!step) break;
    for (const row of findRows(step, logits)) {
      tally(row, -1);
      logits[row] += step.shift;
      tally(row, 1);
    }
    control.report({ stage: "iterations", completed: steps.push(step) });
    stop = steps.length < MAX_STEPS ? await control.checkpoint() : "iteration-limit";
  }
  return { model: { method: "cells", platt, edges, steps }, iterations: steps.length, stop };
}

export function applyCells(
  model: CellModel,
  base: Float64Array,
  grouping: GroupMembership,
): Float64Array {
  const logits = applyPlatt(model.platt, base);
  const findRows = rowFinder(grouping, model.edges);
  for (const step of model.steps) {
    for (const row of findRows(step, logits)) logits[row] += step.shift;
  }
  return logits;
}
