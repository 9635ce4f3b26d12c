import { clamp, type Estimate } from "@proj/core";
import { totalOver } from "../../shared/data/coding.js";
import { clipScore } from "../../shared/data/outcomes.js";
import {
  averageOver,
  estimateOf,
  lossEstimate,
  rateEstimate,
  scoreRows,
} from "../../shared/estimates.js";
import type { SortedSample } from "./kuiper.js";

/** A point of a reliability diagram: the rows whose scores lie in one tenth of [0, 1]. */
export interface ReliabilityBin {
  /** How many rows the bin holds. */
  readonly rows: number;
  /** Their mean score. */
  readonly expected: number;
  /** Their share of positive labels. */
  readonly observed: Estimate;
}

/** How well scores describe one group. Intervals are not corrected for the number of groups. */
export interface GroupMetrics {
  /** How many rows the group holds. */
  readonly rows: number;
  /** The share of positive labels. */
  readonly observed: number;
  /** The mean score. */
  readonly expected: number;
  /** Above 1, the scores understate the group's risk. */
  readonly observedOverExpected: Estimate;
  /** The mean log loss, in natural logarithms, with scores clipped to [1e-6, 1 − 1e-6]. */
  readonly logLoss: Estimate;
  /** The mean squared error of the scores. */
  readonly brier: Estimate;
  /** The share of mistakes when scores above one half predict 1. */
  readonly errorRate: Estimate;
  /** The area under the ROC curve; absent unless the group has both labels. */
  readonly auc?: Estimate;
  /** The expected calibration error over ten equal bins. */
  readonly ece: number;
  /** The bins that hold rows. */
  readonly reliability: readonly ReliabilityBin[];
}

const BINS = 10;

/** The area under the curve, with Hanley and McNeil's standard error. */
function areaUnderCurve(
  { scores, labels, weights }: SortedSample,
  rows: Int32Array,
  size: number,
  critical: number,
): Estimate | undefined {
  let positives = 0;
  let negatives = 0;
  let ordered = 0;
  for (let i = 0; i < rows.length; ) {
    const score = scores[rows[i]];
    let tiedPositives = 0;
    let tiedNegatives = 0;
    for (; i < rows.length && scores[rows[i]] === score; i++) {
      tiedPositives += weights[rows[i]] * labels[rows[i]];
      tiedNegatives += weights[rows[i]] * (1 - labels[rows[i]]);
    }
    ordered += tiedPositives * (negatives + tiedNegatives / 2);
    positives += tiedPositives;
    negatives += tiedNegatives;
  }
  if (positives === 0 || negatives === 0) return undefined;

  // Their variance is area (1 − area) over an effective size, for which Wilson's interval
  // keeps its width at an area of 1.
  const area = clamp(ordered / (positives * negatives), 0, 1);
  const [ones, zeros] = [positives, negatives].map((weight) =>
    Math.max(1, (size * weight) / (positives + negatives)),
  );
  const inflation = 1 + ((ones - 1) * (1 - area)) / (2 - area) + ((zeros - 1) * area) / (1 + area);
  return rateEstimate({ mean: area, size: (ones * zeros) / inflation }, critical);
}

function* splitIntoBins(scores: Float64Array, rows: Int32Array): Generator<Int32Array> {
  let start = 0;
  for (let bin = 1; bin <= BINS; bin++) {
    let end = bin === BINS ? rows.length : start;
    while (end < rows.length && scores[rows[end]] * BINS < bin) end++;
    if (end > start) yield rows.subarray(start, end);
    start = end;
  }
}

/** Prepares to measure any group of the sample, given its rows in ascending order. */
export function groupMeasurer(
  sample: SortedSample,
  critical: number,
): (rows: Int32Array) => GroupMetrics {
  const { scores, labels, weights, counts } = sample;
  const { losses, mistakes } = scoreRows(scores, labels);
  const squaredErrors = scores.map((score, row) => (score - labels[row]) ** 2);
  const weightedScores = scores.map((score, row) => score * weights[row]);

  return (rows) => {
    const weight = totalOver(rows, weights);
    const reliability: ReliabilityBin[] = [];
    let ece = 0;
    for (const bin of splitIntoBins(scores, rows)) {
      const binWeight = totalOver(bin, weights);
      if (binWeight === 0) continue;
      const observed = rateEstimate(averageOver(bin, labels, sample), critical);
      const expected = totalOver(bin, weightedScores) / binWeight;
      reliability.push({ rows: totalOver(bin, counts), expected, observed });
      ece += (binWeight / weight) * Math.abs(observed.estimate - expected);
    }

    const share = averageOver(rows, labels, sample);
    const { estimate, interval } = rateEstimate(share, critical);
    const expected = totalOver(rows, weightedScores) / weight;
    const divisor = clipScore(expected);
    return {
      rows: totalOver(rows, counts),
      observed: estimate,
      expected,
      observedOverExpected: estimateOf(
        estimate / divisor,
        interval.lower / divisor,
        interval.upper / divisor,
      ),
      logLoss: lossEstimate(averageOver(rows, losses, sample), critical),
      brier: lossEstimate(averageOver(rows, squaredErrors, sample), critical, 1),
      errorRate: rateEstimate(averageOver(rows, mistakes, sample), critical),
      auc: areaUnderCurve(sample, rows, share.size, critical),
      ece,
      reliability,
    };
  };
}
