import { sum } from "@proj/core";
import { dot } from "@proj/linalg";
import { sumByGroup, sumOverGroups } from "../../shared/groups/membership.js";
import type { GroupedRows } from "../held-out.js";

/**
 * Which rate of predicting 1 must be alike in all groups: among everyone, among the positive rows,
 * or among the positive and the negative rows each.
 */
export type FairnessConstraint = "demographic-parity" | "equal-opportunity" | "equalized-odds";

/** The rows among which a rate is taken: those with this label, or all. */
export type Event = 0 | 1 | "all";

export const EVENTS: Readonly<Record<FairnessConstraint, readonly Event[]>> = {
  "demographic-parity": ["all"],
  "equal-opportunity": [1],
  "equalized-odds": [1, 0],
};

/** `values`, with 0 for the rows outside the event. */
export function within(event: Event, labels: Float64Array, values: Float64Array): Float64Array {
  return event === "all" ? values : values.map((value, row) => (labels[row] === event ? value : 0));
}

/** The constraints on one event's rates. */
interface EventRates {
  /** Each row's weight, or 0 outside the event. */
  readonly masses: Float64Array;
  /** Each group's total of those. */
  readonly sizes: Float64Array;
  /** The index of group 0's constraint; the other groups' follow. */
  readonly offset: number;
}

/** The linear functions of a classifier's predictions that the reduction works with. */
export interface Constraints {
  /** One for each event and group; those for a group with no rows in the event are always 0. */
  readonly count: number;
  readonly events: readonly EventRates[];
  /** The error of always predicting 0. */
  readonly positiveShare: number;
  /** For each row, what predicting 1 adds to that. */
  readonly errorCosts: Float64Array;
  groupsOf(row: number): Uint16Array;
  error(predictions: Float64Array): number;
  /** Each group's rate less everyone's. */
  gaps(predictions: Float64Array): Float64Array;
  /** For each row, what predicting 1 adds to the error plus `multipliers` times the gaps. */
  costs(multipliers: Float64Array): Float64Array;
}

export function buildConstraints(
  { outcomes: { labels, weights }, grouping }: GroupedRows,
  constraint: FairnessConstraint,
): Constraints {
  const total = sum(weights);
  const errorCosts = weights.map((weight, row) => (weight * (1 - 2 * labels[row])) / total);
  const positiveShare = dot(weights, labels) / total;
  const groupCount = grouping.groups.length;
  const events = EVENTS[constraint].map((event, index) => {
    const masses = within(event, labels, weights);
    return { masses, sizes: sumByGroup(grouping, masses), offset: index * groupCount };
  });

  const selected = new Float64Array(labels.length);

  // Group 0 is everyone.
  return {
    count: events.length * groupCount,
    events,
    positiveShare,
    errorCosts,
    groupsOf(row) {
      const { atoms, partitions, members } = grouping;
      const first = atoms.codes[row] * partitions;
      return members.subarray(first, first + partitions).filter((group) => group < groupCount);
    },
    error: (predictions) => positiveShare + dot(errorCosts, predictions),
    gaps(predictions) {
      const gaps = new Float64Array(events.length * groupCount);
      events.forEach(({ masses, sizes, offset }) => {
        for (let row = 0; row < masses.length; row++)
          selected[row] = masses[row] * predictions[row];
        const totals = sumByGroup(grouping, selected);
        sizes.forEach((size, group) => {
          if (size > 0) gaps[offset + group] = totals[group] / size - totals[0] / sizes[0];
        });
      });
      return gaps;
    },
    costs(multipliers) {
      const costs = errorCosts.slice();
      events.forEach(({ masses, sizes, offset }) => {
        const perUnit = new Float64Array(groupCount);
        sizes.forEach((size, group) => {
          if (size === 0) return;
          perUnit[group] += multipliers[offset + group] / size;
          perUnit[0] -= multipliers[offset + group] / sizes[0];
        });
        const ofAtoms = sumOverGroups(grouping, perUnit);
        for (let row = 0; row < costs.length; row++) {
          costs[row] += masses[row] * ofAtoms[grouping.atoms.codes[row]];
        }
      });
      return costs;
    },
  };
}
