import {
  createRandom,
  type Guarantee,
  gather,
  type OptionNames,
  type RunOptions,
  readProbabilities,
  requireColumnName,
  requireOptions,
  requirePositive,
  type Seed,
  startRun,
  type Table,
  tableSource,
  type Warning,
} from "@proj/core";
import { gatherCodes, totalOver } from "../../shared/data/coding.js";
import { ascendingOrder } from "../../shared/data/ordering.js";
import {
  LABEL_OPTIONS,
  type LabelOptions,
  type Outcomes,
  readOutcomes,
} from "../../shared/data/outcomes.js";
import { criticalValue, requireAlpha } from "../../shared/estimates.js";
import {
  GROUP_OPTIONS,
  type Group,
  type GroupOptions,
  groupName,
} from "../../shared/groups/group.js";
import {
  declareGroups,
  type GroupMembership,
  omissionWarnings,
  rowsByGroup,
} from "../../shared/groups/membership.js";
import { applyCalibrator } from "../apply.js";
import type { Calibrator } from "../calibrator.js";
import { brownianRangeTail, holmAdjusted, measureExcursion, type SortedSample } from "./kuiper.js";
import { type GroupMetrics, groupMeasurer } from "./metrics.js";
import { simulatePValue } from "./simulation.js";

/** Options of {@link auditCalibration}. */
export interface AuditOptions extends LabelOptions, GroupOptions, Omit<RunOptions, "timeLimit"> {
  /** The column of predicted probabilities. */
  readonly score: string;
  /**
   * Warn if this calibrator was fitted on these rows. If `score` is the column that it corrects,
   * its output is audited in place of that column.
   */
  readonly calibrator?: Calibrator;
  /** The chance of any false alarm, over all groups, and the intervals' tail mass. Default 0.05. */
  readonly alpha?: number;
  /**
   * A group can pass only if the test would flag its rarer outcome being off by this share of the
   * expected count. Smaller groups are inconclusive. Default 0.5.
   */
  readonly tolerance?: number;
  /** Seeds the simulated p-values. */
  readonly seed?: Seed;
}

export const AUDIT_OPTIONS: OptionNames<AuditOptions> = {
  ...LABEL_OPTIONS,
  ...GROUP_OPTIONS,
  score: true,
  calibrator: true,
  alpha: true,
  tolerance: true,
  seed: true,
  onProgress: true,
  signal: true,
};

/** What the evidence says about a group. */
export type Verdict = "miscalibrated" | "passed" | "inconclusive";

/** One group's audit. */
export interface GroupAudit extends GroupMetrics {
  /** The group's label. */
  readonly name: string;
  /** What defines the group. */
  readonly conditions: Group;
  /** Whether it is flagged, passes, or is too small to judge. */
  readonly verdict: Verdict;
  /** The Kuiper error: the largest sum of residuals over a range of scores, per row. */
  readonly kuiper: number;
  /** The Kuiper error in standard deviations; about 1.6 for a calibrated group. */
  readonly z: number;
  /** The chance of so large an error in this group, were its scores calibrated. */
  readonly pValue: number;
  /** The p-value after Holm's correction for the number of groups. */
  readonly adjustedPValue: number;
  /** Whether the p-value rests on labels drawn from the scores, since few events are expected. */
  readonly simulated: boolean;
}

/** The result of {@link auditCalibration}. */
export interface Audit {
  /** How many rows were audited. */
  readonly rows: number;
  /** The mean log loss over all rows. */
  readonly logLoss: number;
  /** The largest `z` of any group. */
  readonly worstZ: number;
  /** How many groups have each verdict. */
  readonly verdicts: Readonly<Record<Verdict, number>>;
  /** Everyone first, then single values, then intersections. */
  readonly groups: readonly GroupAudit[];
  /** How many further groups are inconclusive because they are below the minimum size. */
  readonly tooSmall: number;
  /** What the p-values rest on. They assume independent rows that the scores were not fitted on. */
  readonly guarantee: Guarantee;
  /** What to know about this data. */
  readonly warnings: readonly Warning[];
}

/** With fewer expected events than this, the normal limit raises false alarms. */
const MIN_INFORMATION = 50;

function sortByScore(
  scores: Float64Array,
  outcomes: Outcomes,
  grouping: GroupMembership,
): [SortedSample, GroupMembership] {
  const order = ascendingOrder(scores);
  const sample = {
    scores: gather(scores, order),
    labels: gather(outcomes.labels, order),
    weights: gather(outcomes.weights, order),
    varianceWeights: gather(outcomes.varianceWeights, order),
    counts: gather(outcomes.counts, order),
  };
  return [sample, { ...grouping, atoms: gatherCodes(grouping.atoms, order) }];
}

type TestedGroup = Omit<GroupAudit, "adjustedPValue">;

/** Tests each group, giving the verdict that it has unless it is flagged. */
function* testGroups(
  sample: SortedSample,
  grouping: GroupMembership,
  { alpha, tolerance, seed }: { alpha: number; tolerance: number; seed?: Seed },
): Generator<TestedGroup> {
  const measure = groupMeasurer(sample, criticalValue(alpha));
  const strictest = alpha / grouping.groups.length;
  // Far out, the range's tail is four times the two normal tails.
  const flaggedZ = criticalValue(strictest / 4);

  for (const [group, rows] of rowsByGroup(grouping)) {
    const conditions = grouping.groups[group];
    const name = groupName(conditions);
    const metrics = measure(rows);
    const excursion = measureExcursion(sample, rows);
    const deviation = Math.sqrt(excursion.variance);
    const z = excursion.range / deviation;
    const simulated = excursion.information < MIN_INFORMATION;
    const pValue = simulated
      ? simulatePValue(sample, rows, excursion, strictest / 10, createRandom(seed, "audit", name))
      : brownianRangeTail(z);

    const weight = totalOver(rows, sample.weights);
    const rarerCount = weight * Math.min(metrics.expected, 1 - metrics.expected);
    const verdict = flaggedZ * deviation <= tolerance * rarerCount ? "passed" : "inconclusive";
    const kuiper = excursion.range / weight;
    yield { name, conditions, verdict, kuiper, z, pValue, simulated, ...metrics };
  }
}

/**
 * Tests whether scores are calibrated in every group and intersection, by the Kuiper statistic,
 * which needs no bins, with p-values corrected for the number of groups.
 *
 * @throws {@link InputError} for unknown columns, bad labels, scores outside [0, 1] or bad options.
 * @example
 * const audit = await auditCalibration(rows, { label: "y", score: "risk", groups: ["sex", "age"] });
 * audit.groups.filter((group) => group.verdict === "miscalibrated");
 */
export async function auditCalibration(table: Table, options: AuditOptions): Promise<Audit> {
  requireOptions(options, AUDIT_OPTIONS);
  const { score, calibrator, tolerance = 0.5, seed, signal } = options;
  requireColumnName("score", score);
  const alpha = requireAlpha(options);
  requirePositive("tolerance", tolerance);
  const control = startRun(options);
  const columns = tableSource(table);
  const outcomes = readOutcomes(columns, options);
  const applied = calibrator && applyCalibrator(calibrator, columns);
  const scoringWarnings = applied?.warnings ?? [];
  const scores =
    applied && score === calibrator.score ? applied.calibrated : readProbabilities(columns, score);
  const grouping = declareGroups(columns, options, outcomes.counts);

  const tested: TestedGroup[] = [];
  const [sample, sorted] = sortByScore(scores, outcomes, grouping);
  for (const group of testGroups(sample, sorted, { alpha, tolerance, seed })) {
    tested.push(group);
    control.report({ stage: "groups", completed: tested.length, total: grouping.groups.length });
    if (control.isDue()) await control.checkpoint();
    signal?.throwIfAborted();
  }

  const verdicts = { miscalibrated: 0, passed: 0, inconclusive: 0 };
  const groups = holmAdjusted(tested.map(({ pValue }) => pValue)).map((adjustedPValue, index) => {
    const verdict = adjustedPValue <= alpha ? "miscalibrated" : tested[index].verdict;
    verdicts[verdict]++;
    return { ...tested[index], adjustedPValue, verdict };
  });
  const fittedHere = scoringWarnings.some(({ code }) => code === "fitted-rows");
  return {
    rows: groups[0].rows,
    logLoss: groups[0].logLoss.estimate,
    worstZ: groups.reduce((worst, { z }) => Math.max(worst, z), 0),
    verdicts,
    groups,
    tooSmall: grouping.omitted.count,
    guarantee: fittedHere ? "none" : "asymptotic",
    warnings: [
      ...scoringWarnings,
      ...grouping.warnings,
      ...omissionWarnings(grouping, "inconclusive"),
    ],
  };
}
