import { type Estimate, gather, type RunControl, sequence } from "@proj/core";
import { totalOver } from "../../shared/data/coding.js";
import { averageOver, criticalValue, estimateOf } from "../../shared/estimates.js";
import { exactRateEstimate } from "../../shared/exact-rate.js";
import { brownianRangeTail, measureExcursion, type SortedSample } from "./kuiper.js";
import {
  type AuditedRows,
  type AuditSummary,
  type Finding,
  type GroupTest,
  judgeGroups,
  sortByScore,
  type TestSettings,
} from "./verdicts.js";

/** How well predictions of a quantity describe one group. */
export interface QuantityMetrics {
  /** How many rows the group holds. */
  readonly rows: number;
  /** The mean label. */
  readonly observed: number;
  /** The mean prediction. */
  readonly expected: number;
  /** The first less the second. Its interval is not corrected for the number of groups. */
  readonly bias: Estimate;
  /** The root mean squared error. */
  readonly rmse: number;
  /**
   * The share of labels within their prediction intervals, if there are any. Its interval is
   * corrected for the number of groups, and flags the group if it is wholly below the stated coverage.
   */
  readonly covered?: Estimate;
  /** The mean width of the prediction intervals, if there are any. */
  readonly width?: number;
}

/** One group's audit, for a quantity. */
export interface QuantityGroupAudit extends GroupTest, QuantityMetrics {}

/** The result of {@link auditCalibration} for a quantity. */
export interface QuantityAudit extends AuditSummary<QuantityGroupAudit> {
  /** Tells the kinds of audit apart. */
  readonly kind: "quantity";
  /** The root mean squared error over all rows. */
  readonly rmse: number;
  /** The share of rows that the prediction intervals should hold, if there are any. */
  readonly coverage?: number;
}

export interface PredictionIntervals {
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  readonly coverage: number;
}

const NOISE_BANDS = 10;

/** For each row, the mean squared error of all the rows in its tenth of the scores. */
function pooledVariances(sample: SortedSample, squares: Float64Array): Float64Array {
  const { scores } = sample;
  const rows = sequence(scores.length);
  const variances = new Float64Array(rows.length);
  for (let start = 0, end = 0; start < rows.length; start = end) {
    end = Math.min(start + Math.ceil(rows.length / NOISE_BANDS), rows.length);
    while (end < rows.length && scores[end] === scores[end - 1]) end++;
    variances.fill(averageOver(rows.subarray(start, end), squares, sample).mean || 0, start, end);
  }
  return variances;
}

function intervalMeasurer(
  sample: SortedSample,
  [lower, upper]: readonly Float64Array[],
  alpha: number,
): (rows: Int32Array) => Required<Pick<QuantityMetrics, "covered" | "width">> {
  const hits = sample.labels.map((label, row) =>
    Number(label >= lower[row] && label <= upper[row]),
  );
  const widths = upper.map((end, row) => end - lower[row]);
  return (rows) => ({
    covered: exactRateEstimate(averageOver(rows, hits, sample), alpha),
    width: averageOver(rows, widths, sample).mean,
  });
}

export async function auditQuantities(
  audited: AuditedRows & {
    readonly scores: Float64Array;
    readonly intervals?: PredictionIntervals;
  },
  settings: TestSettings,
  control: RunControl,
): Promise<QuantityAudit> {
  const { intervals } = audited;
  const sorted = sortByScore(audited);
  const [sample, grouping, order] = sorted;
  const residuals = sample.labels.map((label, row) => label - sample.scores[row]);
  const squares = residuals.map((residual) => residual * residual);
  const ownVariances = squares.map((square, row) => square * sample.varianceWeights[row]);
  const variances = pooledVariances(sample, squares);
  const critical = criticalValue(settings.alpha);

  // The lower tail of the coverage's two-sided interval takes the other half of alpha.
  const alpha = intervals ? settings.alpha / 2 : settings.alpha;
  const ends = intervals && [gather(intervals.lower, order), gather(intervals.upper, order)];
  const measureIntervals =
    ends && intervalMeasurer(sample, ends, settings.alpha / grouping.groups.length);

  function test(rows: Int32Array): Finding<QuantityMetrics> {
    // A skewed group that happens to lack its rare large errors looks both biased and precise, so
    // its noise is taken to be no less than that of other rows with its scores.
    const pooled = measureExcursion(sample, variances, rows);
    const variance = Math.max(pooled.variance, totalOver(rows, ownVariances));
    const weight = totalOver(rows, sample.weights);
    const reach = (critical * Math.sqrt(variance)) / weight;
    const { mean: bias } = averageOver(rows, residuals, sample);
    const { mean: observed } = averageOver(rows, sample.labels, sample);
    const rmse = Math.sqrt(averageOver(rows, squares, sample).mean);
    const measured = measureIntervals?.(rows);
    return {
      metrics: {
        rows: totalOver(rows, sample.counts),
        observed,
        expected: observed - bias,
        bias: estimateOf(bias, bias - reach, bias + reach),
        rmse,
        ...measured,
      },
      excursion: { ...pooled, variance },
      pValue: brownianRangeTail(pooled.range / Math.sqrt(variance) || 0),
      errorBound: rmse > 0 ? (pooled.range / weight + reach) / rmse : 0,
      hasFailed: measured && measured.covered.interval.upper < (intervals?.coverage ?? 0),
    };
  }
  const summary = await judgeGroups(sorted, test, { ...settings, alpha }, control);
  const { rmse } = summary.groups[0];
  return { kind: "quantity", rmse, coverage: intervals?.coverage, ...summary };
}
