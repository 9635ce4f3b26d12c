import { sum } from "@proj/core";
import { addScaled, dot } from "@proj/linalg";
import { criticalValue } from "../../shared/estimates.js";
import { type GroupMembership, sumByGroup, sumOverGroups } from "../../shared/groups/membership.js";
import type { GroupedRows } from "../../shared/held-out.js";
import { gapError, type Tally, tallyGroups } from "../../shared/rates.js";
import type { Pricing } from "./goal.js";

/**
 * Which rate of predicting 1 must be alike in all groups: among everyone, among the positive rows,
 * or among the positive and the negative rows each.
 */
export type FairnessConstraint = "demographic-parity" | "equal-opportunity" | "equalized-odds";

/** A rate of predicting 1: among all the rows, the positive ones or the negative ones. */
export type ConstrainedRate = "selectionRate" | "truePositiveRate" | "falsePositiveRate";

export const RATES: Readonly<Record<FairnessConstraint, readonly ConstrainedRate[]>> = {
  "demographic-parity": ["selectionRate"],
  "equal-opportunity": ["truePositiveRate"],
  "equalized-odds": ["truePositiveRate", "falsePositiveRate"],
};

/** 1 for the rows among which a rate is taken, and 0 for the others. */
function countedIn(rate: ConstrainedRate, labels: Float64Array): Float64Array {
  if (rate === "selectionRate") return new Float64Array(labels.length).fill(1);
  return rate === "truePositiveRate" ? labels : labels.map((label) => 1 - label);
}

export function tallyRate(
  { outcomes, grouping }: GroupedRows,
  rate: ConstrainedRate,
  chances: Float64Array,
): Tally[] {
  return tallyGroups(grouping, outcomes, chances, countedIn(rate, outcomes.labels));
}

/** The standard error of each gap, rate after rate, if these chances treated all groups alike. */
export function gapErrors(
  rows: GroupedRows,
  constraint: FairnessConstraint,
  chances: Float64Array,
): Float64Array {
  return Float64Array.from(
    RATES[constraint].flatMap((rate) =>
      tallyRate(rows, rate, chances).map((tally, _, [everyone]) => gapError(tally, everyone)),
    ),
  );
}

/**
 * How large each gap may be: the slack, or else as large as chance alone would make about one of
 * all the gaps. To hold a group tighter than that is to fit its noise.
 */
export function allowances(slack: number, errors: Float64Array): Float64Array {
  const gaps = errors.filter((error) => error > 0).length;
  const deviate = criticalValue(1 / Math.max(gaps, 1));
  return errors.map((error) => Math.max(slack, deviate * error));
}

/** The constraints on one rate. */
interface RateConstraints {
  /** Each row's weight, or 0 if the rate does not count it. */
  readonly masses: Float64Array;
  /** Each group's total of those. */
  readonly sizes: Float64Array;
  /** The index of group 0's constraint; the other groups' follow. */
  readonly offset: number;
}

/** The linear functions of a classifier's predictions that the reduction works with. */
export interface Constraints extends Pricing {
  /**
   * How far from 0 each gap may be. There is one for each rate and group, which is always 0 for a
   * group with no such rows. Any budget comes last.
   */
  readonly allowed: Float64Array;
  readonly rates: readonly RateConstraints[];
  readonly grouping: GroupMembership;
  /** Each row's share of the total weight. */
  readonly shares: Float64Array;
  cost(predictions: Float64Array): number;
  /** Each group's rate less everyone's, and then everyone's selection rate less any budget. */
  gaps(predictions: Float64Array): Float64Array;
  /** For each row, what predicting 1 adds to the cost plus `multipliers` times the gaps. */
  costs(multipliers: Float64Array): Float64Array;
}

export function buildConstraints(
  { outcomes: { labels, weights }, grouping }: GroupedRows,
  constraint: FairnessConstraint,
  pricing: Pricing,
  allowedGaps: Float64Array,
): Constraints {
  const { base, rowCosts, budget } = pricing;
  const total = sum(weights);
  const shares = weights.map((weight) => weight / total);
  const groupCount = grouping.groups.length;
  const rates = RATES[constraint].map((rate, index) => {
    const masses = countedIn(rate, labels).map((counted, row) => counted * weights[row]);
    return { masses, sizes: sumByGroup(grouping, masses), offset: index * groupCount };
  });
  const allowed = budget === undefined ? allowedGaps : Float64Array.from([...allowedGaps, 0]);
  const last = allowed.length - 1;
  const selected = new Float64Array(labels.length);

  // Group 0 is everyone.
  return {
    ...pricing,
    allowed,
    rates,
    grouping,
    shares,
    cost: (predictions) => base + dot(rowCosts, predictions),
    gaps(predictions) {
      const gaps = new Float64Array(allowed.length);
      for (const { masses, sizes, offset } of rates) {
        for (let row = 0; row < masses.length; row++) {
          selected[row] = masses[row] * predictions[row];
        }
        const totals = sumByGroup(grouping, selected);
        sizes.forEach((size, group) => {
          if (size > 0) gaps[offset + group] = totals[group] / size - totals[0] / sizes[0];
        });
      }
      if (budget !== undefined) gaps[last] = dot(shares, predictions) - budget;
      return gaps;
    },
    costs(multipliers) {
      const costs = rowCosts.slice();
      for (const { masses, sizes, offset } of rates) {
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
      }
      if (budget !== undefined) addScaled(costs, multipliers[last], shares);
      return costs;
    },
  };
}

/** What the allowed gaps take off a Lagrangian. */
export function allowanceValue({ allowed }: Constraints, multipliers: Float64Array): number {
  return dot(allowed, multipliers.map(Math.abs));
}
