import {
  type Estimate,
  type Guarantee,
  gather,
  type RunControl,
  requirePositive,
  type Seed,
  type StopReason,
  type Warning,
} from "@proj/core";
import { gatherCodes, totalOver } from "../../shared/data/coding.js";
import { ascendingOrder } from "../../shared/data/ordering.js";
import type { Outcomes } from "../../shared/data/outcomes.js";
import { averageOver, criticalValue, estimateOf, requireAlpha } from "../../shared/estimates.js";
import { type Group, groupName } from "../../shared/groups/group.js";
import {
  type DeclaredGroups,
  omissionWarnings,
  rowsByGroup,
} from "../../shared/groups/membership.js";
import { type Excursion, holmAdjusted, type SortedSample } from "./kuiper.js";

/**
 * What the evidence says about a group. `"passed"` rules out an error above the tolerance.
 * `"inconclusive"` means that the test found no error, and that one so large cannot be ruled out.
 */
export type Verdict = "miscalibrated" | "passed" | "inconclusive";

/** The range of scores over which a group's labels are furthest from its scores. */
export interface ScoreRange {
  /** The least score in it. */
  readonly from: number;
  /** The greatest. */
  readonly to: number;
  /** How many of the group's rows it holds. */
  readonly rows: number;
  /** Their mean score. */
  readonly expected: number;
  /**
   * Their mean label. The interval comes from the corrected p-value, so it allows for the search
   * over groups and ranges, and leaves out `expected`.
   */
  readonly observed: Estimate;
}

/** The test of one group's scores. */
export interface GroupTest {
  /** The group's label. */
  readonly name: string;
  /** What defines the group. */
  readonly conditions: Group;
  /** Whether it is flagged, passes, or is too small to judge. */
  readonly verdict: Verdict;
  /**
   * What the data rules out: over no range of scores is the true error, summed over rows, above this
   * share of the group's expected count of its rarer outcome. For a quantity, it is a share of the
   * group's rows times their root mean squared error.
   */
  readonly errorBound: number;
  /** Why the scores were flagged; absent unless they were. */
  readonly cause?: ScoreRange;
  /** The Kuiper error: the largest sum of residuals over a range of scores, per row. */
  readonly kuiper: number;
  /** The Kuiper error in standard deviations; about 1.6 for a calibrated group. */
  readonly z: number;
  /** The chance of so large an error in this group, were its scores calibrated. */
  readonly pValue: number;
  /** The p-value after Holm's correction for the number of groups. */
  readonly adjustedPValue: number;
}

/** What every audit of calibration finds. */
export interface AuditSummary<Tested extends GroupTest> {
  /** Unless it is `"complete"`, `groups` lacks those not reached, which count as inconclusive. */
  readonly status: "complete" | StopReason;
  /** How many rows were audited. */
  readonly rows: number;
  /** The largest `z` of any group. */
  readonly worstZ: number;
  /** How many groups have each verdict. */
  readonly verdicts: Readonly<Record<Verdict, number>>;
  /** Everyone first, then single values, then intersections. */
  readonly groups: readonly Tested[];
  /** How many further groups are inconclusive because they are below the minimum size. */
  readonly tooSmall: number;
  /** What the p-values rest on. They assume independent rows that the scores were not fitted on. */
  readonly guarantee: Guarantee;
  /** What to know about this data. */
  readonly warnings: readonly Warning[];
}

export interface AuditedRows {
  readonly outcomes: Outcomes;
  readonly grouping: DeclaredGroups;
}

export interface TestSettings {
  readonly alpha: number;
  readonly tolerance: number;
  readonly seed?: Seed;
}

export function readTestSettings(options: Partial<TestSettings>): TestSettings {
  const { tolerance = 0.25, seed } = options;
  requirePositive("tolerance", tolerance);
  return { alpha: requireAlpha(options), tolerance, seed };
}

/** The rows in ascending order of score, and that order. */
export function sortByScore({
  scores,
  outcomes,
  grouping,
}: AuditedRows & { readonly scores: Float64Array }): [SortedSample, DeclaredGroups, Int32Array] {
  const order = ascendingOrder(scores);
  const sample = {
    scores: gather(scores, order),
    labels: gather(outcomes.labels, order),
    weights: gather(outcomes.weights, order),
    varianceWeights: gather(outcomes.varianceWeights, order),
    counts: gather(outcomes.counts, order),
  };
  return [sample, { ...grouping, atoms: gatherCodes(grouping.atoms, order) }, order];
}

/** What a kind of label finds in one group. */
export interface Finding<Metrics> {
  readonly metrics: Metrics;
  readonly excursion: Excursion;
  readonly pValue: number;
  readonly errorBound: number;
  /** Flags the group, whatever the p-value. */
  readonly hasFailed?: boolean;
}

function describeRange(sample: SortedSample, rows: Int32Array): ScoreRange {
  const { mean } = averageOver(rows, sample.labels, sample);
  return {
    from: sample.scores[rows[0]],
    to: sample.scores[rows[rows.length - 1]],
    rows: totalOver(rows, sample.counts),
    expected: averageOver(rows, sample.scores, sample).mean,
    observed: estimateOf(mean, mean, mean),
  };
}

/** The range with the interval that has its expected value on an end when `pValue` is `alpha`. */
function withInterval(range: ScoreRange, z: number, pValue: number, alpha: number): ScoreRange {
  const { estimate } = range.observed;
  // The normal quantile is lost to rounding this far out, where it is close to z.
  const deviate = pValue > 1e-14 ? criticalValue(pValue) : z;
  const reach = (Math.abs(estimate - range.expected) * criticalValue(alpha)) / deviate;
  return { ...range, observed: estimateOf(estimate, estimate - reach, estimate + reach) };
}

/** Tests each group of a sorted sample, and corrects for their number. It always tests everyone. */
export async function judgeGroups<Metrics extends { readonly rows: number }>(
  [sample, grouping]: readonly [SortedSample, DeclaredGroups, ...unknown[]],
  test: (rows: Int32Array, name: string) => Finding<Metrics>,
  { alpha, tolerance }: TestSettings,
  control: RunControl,
): Promise<AuditSummary<GroupTest & Metrics>> {
  const total = grouping.groups.length;
  const found: (Finding<Metrics> & { conditions: Group; weight: number; range?: ScoreRange })[] =
    [];
  let stop: StopReason | undefined;
  for (const [group, rows] of rowsByGroup(grouping)) {
    if (group > 0 && control.isDue()) stop = await control.checkpoint();
    if (stop) break;
    const conditions = grouping.groups[group];
    const finding = test(rows, groupName(conditions));
    const { start, end } = finding.excursion;
    const isSuspect = finding.pValue <= alpha;
    const range = isSuspect ? describeRange(sample, rows.subarray(start, end)) : undefined;
    found.push({ ...finding, conditions, range, weight: totalOver(rows, sample.weights) });
    control.report({ stage: "groups", completed: found.length, total });
  }

  const adjusted = holmAdjusted(Array.from({ length: total }, (_, i) => found[i]?.pValue ?? 1));
  const verdicts = { miscalibrated: 0, passed: 0, inconclusive: total - found.length };
  const groups = found.map((finding, index): GroupTest & Metrics => {
    const { conditions, excursion, pValue, errorBound, range } = finding;
    const adjustedPValue = adjusted[index];
    const z = excursion.range / Math.sqrt(excursion.variance) || 0;
    const isFlagged = range !== undefined && adjustedPValue <= alpha;
    const otherwise = errorBound <= tolerance ? "passed" : "inconclusive";
    const verdict = isFlagged || finding.hasFailed ? "miscalibrated" : otherwise;
    verdicts[verdict]++;
    return {
      name: groupName(conditions),
      conditions,
      verdict,
      errorBound,
      cause: isFlagged ? withInterval(range, z, adjustedPValue, alpha) : undefined,
      kuiper: excursion.range / finding.weight,
      z,
      pValue,
      adjustedPValue,
      ...finding.metrics,
    };
  });
  return {
    status: stop ?? "complete",
    rows: groups[0].rows,
    worstZ: groups.reduce((worst, { z }) => Math.max(worst, z), 0),
    verdicts,
    groups,
    tooSmall: grouping.omitted.count,
    guarantee: "asymptotic",
    warnings: [...grouping.warnings, ...omissionWarnings(grouping, "inconclusive")],
  };
}
