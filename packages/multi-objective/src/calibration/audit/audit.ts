import {
  type OptionNames,
  RUN_OPTIONS,
  type RunOptions,
  readNumbersWhere,
  refuse,
  requireColumnName,
  requireOptions,
  type Seed,
  startRun,
  type Table,
  type TableSource,
  tableSource,
} from "@proj/core";
import { LABEL_OPTIONS, type LabelOptions } from "../../shared/data/outcomes.js";
import { readScores } from "../../shared/data/scores.js";
import { GROUP_OPTIONS, type GroupOptions } from "../../shared/groups/group.js";
import { declareGroups } from "../../shared/groups/membership.js";
import { applyCalibrator, type CalibratedScores } from "../apply.js";
import type { Calibrator } from "../calibrator.js";
import { chooseCoverage, readAnyOutcomes } from "../quantities/label-kind.js";
import { type Audit, auditProbabilities } from "./probabilities.js";
import { auditQuantities, type QuantityAudit } from "./quantities.js";
import { readTestSettings } from "./verdicts.js";

/** Options of {@link auditCalibration}. */
export interface AuditOptions extends LabelOptions, GroupOptions, RunOptions {
  /** The column of predicted probabilities or, for a quantity, of predicted means. */
  readonly score: string;
  /**
   * Warn if this calibrator was fitted on this very table. If `score` is the column that it
   * corrects, its output is audited in place of that column, with any intervals.
   */
  readonly calibrator?: Calibrator;
  /** The chance of any false alarm, over all groups, and the intervals' tail mass. Default 0.05. */
  readonly alpha?: number;
  /** A group passes only if its `errorBound` is at most this. Default 0.25. */
  readonly tolerance?: number;
  /** Seeds the simulated p-values. Default 1. */
  readonly seed?: Seed;
}

/** Options of {@link auditCalibration} for a quantity. */
export interface QuantityAuditOptions extends AuditOptions {
  /** The share of rows that intervals should hold. Without intervals, it only marks a quantity. */
  readonly coverage: number;
  /** The column of the prediction intervals' lower ends. Default: the calibrator's, or none. */
  readonly lower?: string;
  /** The column of their upper ends. */
  readonly upper?: string;
}

type AnyOptions = AuditOptions & Partial<QuantityAuditOptions>;

const AUDIT_OPTIONS: OptionNames<AnyOptions> = {
  ...LABEL_OPTIONS,
  ...GROUP_OPTIONS,
  ...RUN_OPTIONS,
  score: true,
  calibrator: true,
  alpha: true,
  tolerance: true,
  seed: true,
  coverage: true,
  lower: true,
  upper: true,
};

function readPredictions(
  table: TableSource,
  { score, lower, upper, coverage }: AnyOptions,
): Omit<CalibratedScores, "warnings"> {
  if ((lower === undefined) !== (upper === undefined) || (lower && coverage === undefined)) {
    refuse("Intervals need both ends and a quantity: set lower, set upper and set coverage.");
  }
  const read = (column: string): Float64Array => readScores(table, column, "number");
  if (lower && upper) return { calibrated: read(score), lower: read(lower), upper: read(upper) };
  if (coverage !== undefined) return { calibrated: read(score) };
  const mend =
    "It must be a probability, from 0 to 1. Fit a calibrator to turn other scores into probabilities.";
  return { calibrated: readNumbersWhere(table, score, (value) => value >= 0 && value <= 1, mend) };
}

/** The same for a quantity: whether its mean is right, and its intervals cover, in every group. */
export function auditCalibration(
  table: Table,
  options: QuantityAuditOptions,
): Promise<QuantityAudit>;
/**
 * Tests whether scores are calibrated in every group and intersection, by the Kuiper statistic,
 * which needs no bins, with p-values corrected for the number of groups. A label of more than two
 * numbers gives a {@link QuantityAudit}; state `coverage` to have that type.
 *
 * @throws {@link InputError} for unknown columns, bad labels, probabilities outside [0, 1] or bad options.
 * @example
 * const loans = await readTable(await readFile("loans.csv"));
 * const columns = { label: "defaulted", score: "score", groups: ["region", "age"] };
 * const audit = await auditCalibration(loans, columns);
 * audit.groups.filter((group) => group.verdict === "miscalibrated");
 */
export function auditCalibration(table: Table, options: AuditOptions): Promise<Audit>;
export async function auditCalibration(
  table: Table,
  options: AnyOptions,
): Promise<Audit | QuantityAudit> {
  requireOptions(options, AUDIT_OPTIONS);
  const { score, calibrator } = options;
  requireColumnName("score", score);
  const settings = readTestSettings(options);
  const control = startRun(options);
  const columns = tableSource(table);
  const applied = calibrator && applyCalibrator(calibrator, columns);
  const stated = options.coverage ?? calibrator?.quantity?.intervals.coverage;
  const isBinary = calibrator !== undefined && stated === undefined;
  const coverage = isBinary ? undefined : chooseCoverage(columns, { ...options, coverage: stated });
  const outcomes = readAnyOutcomes(columns, { ...options, coverage });
  const { calibrated, lower, upper } =
    applied && score === calibrator.score
      ? applied
      : readPredictions(columns, { ...options, coverage });
  const grouping = declareGroups(columns, options, outcomes.counts);

  const intervals = lower && upper && coverage ? { lower, upper, coverage } : undefined;
  const audited = { scores: calibrated, intervals, outcomes, grouping };
  const audit = await (coverage ? auditQuantities : auditProbabilities)(audited, settings, control);
  const scoringWarnings = applied?.warnings ?? [];
  const fittedHere = scoringWarnings.some(({ code }) => code === "fitted-rows");
  return {
    ...audit,
    guarantee: fittedHere ? "none" : audit.guarantee,
    warnings: [...scoringWarnings, ...audit.warnings],
  };
}
