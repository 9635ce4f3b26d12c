// An objective is a group, a cell of predictions and a sign, numbered 2 (group × cells + cell) + sign.
import type { Feedback, Mixture } from "../../games/players.js";

/** The residuals that the adversary saw in one round: those of some cells, in some groups. */
export interface RoundRecord {
  /** The indices of the groups. */
  readonly groups: readonly number[];
  /** The indices of the cells. */
  readonly cells: readonly number[];
  /** For each cell, the outcome minus the prediction. */
  readonly residuals: readonly number[];
}

/** Residuals run from −1 to 1. */
export const RESIDUAL_RANGE = 2;

export function objectiveCount(groups: number, cellCount: number): number {
  return 2 * groups * cellCount;
}

export function feedbackOf({ groups, cells, residuals }: RoundRecord, cellCount: number): Feedback {
  const actions: number[] = [];
  const losses: number[] = [];
  for (const group of groups) {
    for (let k = 0; k < cells.length; k++) {
      const objective = 2 * (group * cellCount + cells[k]);
      actions.push(objective, objective + 1);
      losses.push(residuals[k], -residuals[k]);
    }
  }
  return { actions, losses };
}

/** How hard the adversary pushes predictions in a cell upwards, for a member of these groups. */
export function pressureOn(
  { masses }: Mixture,
  groups: readonly number[],
  cell: number,
  cellCount: number,
): number {
  let pressure = 0;
  for (let k = 0; k < groups.length; k++) {
    const objective = 2 * (groups[k] * cellCount + cell);
    pressure += masses[objective] - masses[objective + 1];
  }
  return pressure;
}

/** A prediction of `(lower + 1) / bins` with probability `upperChance`, else of `lower / bins`. */
export interface GridResponse {
  /** The index of the lower of the two neighbouring grid values. */
  readonly lower: number;
  /** The chance of predicting the higher one. */
  readonly upperChance: number;
}

/**
 * Foster and Vohra's response on the grid 0, 1/bins, …, 1. It balances two neighbours that are
 * pushed towards each other, which keeps the expected loss within 1/(4 bins) whatever the label.
 */
export function respondOnGrid(
  adversary: Mixture,
  groups: readonly number[],
  bins: number,
): GridResponse {
  let upwards = pressureOn(adversary, groups, 0, bins + 1);
  if (upwards <= 0) return { lower: 0, upperChance: 0 };
  let downwards = pressureOn(adversary, groups, bins, bins + 1);
  if (downwards >= 0) return { lower: bins - 1, upperChance: 1 };

  let lower = 0;
  for (let upper = bins; upper - lower > 1; ) {
    const middle = (lower + upper) >>> 1;
    const pressure = pressureOn(adversary, groups, middle, bins + 1);
    if (pressure > 0) [lower, upwards] = [middle, pressure];
    else [upper, downwards] = [middle, pressure];
  }
  return { lower, upperChance: upwards / (upwards - downwards) };
}
