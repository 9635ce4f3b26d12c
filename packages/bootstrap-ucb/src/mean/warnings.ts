import { extent } from "@proj/core";
import {
  checkConfidence,
  checkIndependence,
  checkResamples,
  checkSkewness,
  MIN_ASYMPTOTIC_SIZE,
  measureShape,
  USE_A_RANGE,
} from "../diagnostics.js";
import type { MeanEvidence, Request, Rule, Side } from "./types.js";

const USE_CLOPPER_PEARSON = "Use the clopper-pearson method, which is exact for 0/1 data.";

const WIDENED =
  "so the margin was widened to allow for it. If their order means nothing, set timeOrder to false.";
const IGNORED =
  "and this method takes them for independent, so the margin is too small. The default method allows for it.";
/** Fewer values than this, among ties, say little about how large such values can be. */
const MIN_UNTIED = 4;

/** How many values lie beyond the sample's other end, on the side being bounded. */
function countUntied(values: ArrayLike<number>, side: Side | "both"): number {
  const [min, max] = extent(values);
  let aboveMin = 0;
  let belowMax = 0;
  for (let i = 0; i < values.length; i++) {
    if (values[i] > min) aboveMin++;
    if (values[i] < max) belowMax++;
  }
  return Math.min(side === "lower" ? Infinity : aboveMin, side === "upper" ? Infinity : belowMax);
}

/** Whether every value is 0 or 1. */
export function isBinary(values: ArrayLike<number>): boolean {
  for (let i = 0; i < values.length; i++) if (values[i] !== 0 && values[i] !== 1) return false;
  return true;
}

/** What the given ends of a bound or an interval can be trusted for, on this data. */
export function diagnoseMean(
  rule: Rule,
  values: ArrayLike<number>,
  side: Side | "both",
  ends: readonly number[],
  { alpha, resamples, timeOrder }: Request,
): Pick<MeanEvidence, "guarantee" | "warnings"> {
  const n = values.length;
  const shape = measureShape(values);
  const warnings = checkConfidence(alpha);
  if (timeOrder === undefined) {
    warnings.push(
      ...checkIndependence(values, shape, rule.allowsForCorrelation ? WIDENED : IGNORED),
    );
  }
  if (rule.canResample && resamples !== undefined) {
    warnings.push(...checkResamples(resamples, alpha / ends.length));
  }
  if (alpha === 1) return { guarantee: "none", warnings };
  if (rule.guarantee !== "asymptotic") return { guarantee: rule.guarantee, warnings };

  const mend = isBinary(values) ? USE_CLOPPER_PEARSON : USE_A_RANGE;
  const [min, max] = extent(values);
  if (min === max) {
    const message = `Every value is ${min}, so the margin is zero and means nothing. ${mend}`;
    return { guarantee: "none", warnings: [...warnings, { code: "degenerate", message }] };
  }
  if (ends.includes(min) || ends.includes(max)) {
    const message = `The bound is just the most extreme value seen, and may be too tight. ${mend}`;
    warnings.push({ code: "degenerate", message });
  }
  const untied = countUntied(values, side);
  if (n < (rule.minSize ?? MIN_ASYMPTOTIC_SIZE)) {
    const message = `The guarantee is asymptotic, and with only ${n} values the bound may miss more often than stated unless the population is close to normal. ${mend}`;
    warnings.push({ code: "small-sample", message });
  } else if (untied < MIN_UNTIED) {
    const message = `All but ${untied} of the values are the same, which says little about how far the others can stray. ${mend}`;
    warnings.push({ code: "small-sample", message });
  }
  const better = `The default method allows for skewness. ${mend}`;
  warnings.push(...checkSkewness(shape, n, rule.sizePerSquaredSkewness ?? 0, side, better));
  return { guarantee: "asymptotic", warnings };
}
