import { type Estimate, extent } from "@proj/core";
import { criticalValue, estimateOf, rateEstimate } from "../../shared/estimates.js";
import { groupName } from "../../shared/groups/group.js";
import { sumByGroup } from "../../shared/groups/membership.js";
import type { GroupedRows, PredictedRows } from "../held-out.js";
import { EVENTS, type Event, type FairnessConstraint, within } from "./constraints.js";

/** How one classifier treats one group, in expectation over its draws. */
export interface GroupRates {
  /** The share of mistakes. */
  readonly errorRate: Estimate;
  /** The share that is given a 1. */
  readonly selectionRate: Estimate;
  /** The same among positive rows; absent if there are none. */
  readonly truePositiveRate?: Estimate;
  /** The same among negative rows; absent if there are none. */
  readonly falsePositiveRate?: Estimate;
}

/** The fair and the unconstrained classifier in one group. */
export interface GroupTreatment {
  /** The group's label. */
  readonly name: string;
  /** How many rows it holds. */
  readonly rows: number;
  /** The fair classifier. */
  readonly model: GroupRates;
  /** The unconstrained classifier. */
  readonly pooled: GroupRates;
}

/** One classifier over all the groups. */
export interface FairnessSummary {
  /** The share of mistakes. */
  readonly errorRate: Estimate;
  /** The largest gap between a group's constrained rate and everyone's, with a joint interval. */
  readonly violation: Estimate;
}

/** The fair classifier beside the unconstrained one, on some rows. */
export interface FairnessReport {
  /** The fair classifier. */
  readonly model: FairnessSummary;
  /** The unconstrained classifier. */
  readonly pooled: FairnessSummary;
  /** Everyone first, then the other groups that have rows here. */
  readonly groups: readonly GroupTreatment[];
}

/** Weighted sums over some rows, from which a rate and its interval follow. */
interface Tally {
  readonly weight: number;
  readonly squares: number;
  readonly hits: number;
}

function tallyGroups(
  { outcomes, grouping }: GroupedRows,
  event: Event,
  values: Float64Array,
): Tally[] {
  const masses = within(event, outcomes.labels, outcomes.weights);
  const squares = sumByGroup(grouping, within(event, outcomes.labels, outcomes.varianceWeights));
  const hits = sumByGroup(
    grouping,
    masses.map((mass, row) => mass * values[row]),
  );
  return Array.from(sumByGroup(grouping, masses), (weight, group) => ({
    weight,
    squares: squares[group],
    hits: hits[group],
  }));
}

function rateOf({ weight, squares, hits }: Tally, critical: number): Estimate {
  return rateEstimate({ mean: hits / weight, size: (weight * weight) / squares }, critical);
}

/** The size of a group's gap to everyone, by Newcombe's interval for the group against the rest. */
function gapOf(group: Tally, everyone: Tally, critical: number): Estimate {
  const weight = everyone.weight - group.weight;
  const squares = everyone.squares - group.squares;
  const restShare = weight / everyone.weight;
  if (group.weight === 0 || restShare < 1e-12 || squares <= 0) return estimateOf(0, 0, 0);
  const [low, high] = [group, { weight, squares, hits: everyone.hits - group.hits }]
    .map((tally) => rateOf(tally, critical))
    .sort((a, b) => a.estimate - b.estimate);
  const difference = high.estimate - low.estimate;
  const inward = Math.hypot(high.estimate - high.interval.lower, low.interval.upper - low.estimate);
  const outward = Math.hypot(
    high.interval.upper - high.estimate,
    low.estimate - low.interval.lower,
  );
  return estimateOf(
    restShare * difference,
    restShare * Math.max(difference - inward, 0),
    restShare * Math.max(difference + outward, inward - difference),
  );
}

function violationOf(events: readonly Tally[][], alpha: number): Estimate {
  const critical = criticalValue(alpha / (events.length * Math.max(events[0].length - 1, 1)));
  const gaps = events.flatMap((tallies) =>
    tallies.map((tally) => gapOf(tally, tallies[0], critical)),
  );
  const most = (of: (gap: Estimate) => number): number => extent(gaps.map(of))[1];
  return estimateOf(
    most(({ estimate }) => estimate),
    most(({ interval }) => interval.lower),
    most(({ interval }) => interval.upper),
  );
}

export function reportFairness(
  rows: PredictedRows,
  constraint: FairnessConstraint,
  alpha: number,
): FairnessReport {
  const critical = criticalValue(alpha);
  const [model, pooled] = [rows.model, rows.pooled].map((chances) => {
    const mistakes = chances.map((chance, row) => Math.abs(chance - rows.outcomes.labels[row]));
    const errors = tallyGroups(rows, "all", mistakes);
    const [negative, positive, all] = ([0, 1, "all"] as const).map((event) =>
      tallyGroups(rows, event, chances),
    );
    const optional = (tally: Tally): Estimate | undefined =>
      tally.weight > 0 ? rateOf(tally, critical) : undefined;
    const constrained = EVENTS[constraint].map(
      (event) => ({ 0: negative, 1: positive, all })[event],
    );
    return {
      summary: {
        errorRate: rateOf(errors[0], critical),
        violation: violationOf(constrained, alpha),
      },
      ratesOf: (group: number): GroupRates => ({
        errorRate: rateOf(errors[group], critical),
        selectionRate: rateOf(all[group], critical),
        truePositiveRate: optional(positive[group]),
        falsePositiveRate: optional(negative[group]),
      }),
    };
  });

  const groups = Array.from(sumByGroup(rows.grouping, rows.outcomes.counts).entries())
    .filter(([, size]) => size > 0)
    .map(([group, size]) => ({
      name: groupName(rows.grouping.groups[group]),
      rows: size,
      model: model.ratesOf(group),
      pooled: pooled.ratesOf(group),
    }));
  return { model: model.summary, pooled: pooled.summary, groups };
}
