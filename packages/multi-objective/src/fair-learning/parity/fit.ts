import {
  asResult,
  type Guarantee,
  type RunControl,
  type SearchStatus,
  startRun,
  type Table,
  type Warning,
} from "@proj/core";
import { type Certificate, INEXACT_RESPONSE } from "../../games/solution.js";
import { omissionWarnings } from "../../shared/groups/membership.js";
import {
  type GroupedRows,
  type PredictedRows,
  predictHeldOut,
  prepareLearning,
} from "../../shared/held-out.js";
import type { FairClassifier } from "./classifier.js";
import { gapErrors } from "./constraints.js";
import { type Goal, statedGoal } from "./goal.js";
import { type FairOptions, readFairOptions } from "./options.js";
import {
  type FairnessReport,
  jointCritical,
  measureChances,
  type ReportSettings,
  reportFairness,
} from "./report.js";
import { type FairRivals, type FoldSettings, fairFitter, fitRivals } from "./rivals.js";
import { chooseReading } from "./thresholds/family.js";
import { type GroupThresholds, listThresholds } from "./thresholds/table.js";
import { constancyWarnings, violationWarnings } from "./warnings.js";

/** The result of {@link fitFair}: a classifier for {@link predictFair}, and its evidence. */
export type FairFit = FairClassifier & FairEvidence;

/** A classifier on the frontier of cost against disparity, measured on the fitted rows. */
export interface FrontierPoint {
  /** Its largest gap between a group's constrained rate and everyone's. */
  readonly violation: number;
  /** Its mean cost. */
  readonly cost: number;
}

/** How a fair classifier was found, and how it does. */
export interface FairEvidence {
  /** What it minimises. */
  readonly goal: Goal;
  /** The least gap that every group is allowed. */
  readonly slack: number;
  /** Whether groups are allowed more than that for their sampling error. */
  readonly allowForSampling: boolean;
  /** The columns that predicting will need. */
  readonly columns: readonly string[];
  /** The classifier as a table to read; absent for features. */
  readonly thresholds?: readonly GroupThresholds[];
  /**
   * Whatever the status, the classifier meets the constraint on the fitted rows. With a score,
   * `"optimal"` means that the certified gap is within the tolerance. With features,
   * `"converged"` means that the search finds nothing more, or only gains far below sampling noise.
   */
  readonly status: "optimal" | SearchStatus;
  /** How many classifiers were tried, or rounds of thresholds. */
  readonly iterations: number;
  /**
   * Bounds on the least mean cost that thresholds can have on the fitted rows; absent for features.
   * Under `allowForSampling`, it is the cost to expect from their calibrated chances.
   */
  readonly certificate?: Certificate;
  /** Results on the fitted rows. */
  readonly training: FairnessReport;
  /** Results on other rows; absent if cross-validation was skipped or cut short. */
  readonly heldOut?: FairnessReport;
  /** The cheapest classifiers, up to the unconstrained one's gap; absent unless asked for and finished. */
  readonly frontier?: readonly FrontierPoint[];
  /** For new rows: `"asymptotic"` if the constraint allows for sampling and held-out rows kept it, or else `"none"`. */
  readonly guarantee: Guarantee;
  /** What to know, such as that the classifier is constant or breaks the constraint on other rows. */
  readonly warnings: readonly Warning[];
}

/** The frontier's slacks, as shares of the unconstrained classifier's largest gap. */
const FRONTIER_SHARES = [0.03, 0.1, 0.25, 0.5, 1];

async function traceFrontier(
  rivals: GroupedRows & FairRivals,
  settings: ReportSettings,
  control: RunControl,
): Promise<FrontierPoint[] | undefined> {
  function pointOf(chances: Float64Array): FrontierPoint {
    const { violation, cost } = measureChances(rivals, chances, settings).summary;
    return { violation: violation.estimate, cost: cost.estimate };
  }
  const unconstrained = pointOf(rivals.fitted.pooled);
  const points: FrontierPoint[] = [];
  for (const share of FRONTIER_SHARES) {
    if (await control.checkpoint()) return undefined;
    points.push(pointOf(await rivals.refit(share * unconstrained.violation)));
    control.report({ stage: "frontier", completed: points.length, total: FRONTIER_SHARES.length });
  }
  if (control.stopReason()) return undefined;
  // A search on features is not exact, so one point can outdo another on both counts.
  points.sort((a, b) => a.violation - b.violation);
  return points.filter(({ cost }, i) => points.slice(0, i).every((fairer) => cost < fairer.cost));
}

/**
 * The gaps that held-out rows should stay within. A true gap can differ from the fitted rows' by
 * their sampling error, and the held-out rows' gap from the true one by theirs.
 */
function allowedOnHeldOut(
  rivals: GroupedRows & FairRivals,
  heldOut: PredictedRows,
  settings: ReportSettings,
): Float64Array {
  const own = gapErrors(rivals, settings.constraint, rivals.fitted.model);
  const theirs = gapErrors(heldOut, settings.constraint, heldOut.model);
  const critical = jointCritical(rivals, settings);
  return rivals.allowed.map((gap, at) => gap + critical * Math.hypot(own[at], theirs[at]));
}

/**
 * The randomised classifier with the cheapest mistakes whose rates are alike in all groups, by
 * column generation. It comes with its results on held-out rows.
 *
 * @throws {@link InputError} for unknown columns, bad labels or bad options.
 * @example
 * const loans = await readTable(await readFile("loans.csv"));
 * const columns = { label: "defaulted", groups: ["sex"], score: "score" };
 * const fit = await fitFair(loans, { ...columns, budget: 0.05 });
 * predictFair(fit, [{ id: 7, sex: "F", score: 0.8 }], { key: "id" }).decisions;
 */
export async function fitFair(table: Table, options: FairOptions): Promise<FairFit> {
  const checked = readFairOptions(options);
  const { score, slack, allowForSampling } = checked;
  const control = startRun(options);
  const { rows, settings: prepared, warnings } = prepareLearning(table, checked);
  const stated = statedGoal(options, rows.outcomes);
  const reading = score === undefined ? undefined : chooseReading(rows.table, score, rows.outcomes);
  const rivals = {
    ...rows,
    ...(await fitRivals(rows, { ...prepared, reading, goal: stated }, control)),
  };

  const { goal, classifier, mixture, allowed } = rivals;
  const settings = { ...prepared, reading, goal };
  const training = reportFairness({ ...rows, ...rivals.fitted }, allowed, settings);
  const predicted = await predictHeldOut<FoldSettings>(fairFitter, rivals, settings, control);
  const limits = predicted && allowForSampling && allowedOnHeldOut(rivals, predicted, settings);
  const heldOut = predicted && reportFairness(predicted, limits || allowed, settings);
  return {
    ...classifier,
    goal,
    slack,
    allowForSampling,
    columns: rivals.inputs,
    thresholds:
      classifier.method === "thresholds" ? asResult(listThresholds(classifier, rows)) : undefined,
    status: mixture.status,
    iterations: mixture.iterations,
    certificate: mixture.certificate,
    training,
    heldOut,
    frontier: options.frontier ? await traceFrontier(rivals, settings, control) : undefined,
    guarantee: allowForSampling && heldOut?.kept ? "asymptotic" : "none",
    warnings: [
      ...violationWarnings(heldOut),
      ...constancyWarnings(training, goal, rows.outcomes),
      ...warnings,
      ...omissionWarnings(rows.grouping, "not constrained"),
      ...(reading ? [] : [INEXACT_RESPONSE]),
    ],
  };
}
