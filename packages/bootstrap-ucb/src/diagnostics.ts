import {
  extent,
  mean,
  refuse,
  refuseConfidenceLevel,
  requireTailMass,
  type Warning,
} from "@proj/core";

/** The warnings that a bound or an interval can carry. */
export type BoundWarningCode =
  /** The data is constant or so tied that the margin is zero or cut short. */
  | "degenerate"
  /** There are too few values for an asymptotic guarantee. */
  | "small-sample"
  /** The sample is too skewed for its size, towards the side being bounded. */
  | "skewed"
  /** Neighbouring values are correlated. The message says whether the method allowed for it. */
  | "serial-correlation"
  /** `alpha` is above one half, as if a confidence level had been given. */
  | "low-confidence"
  /** Too few resamples fall beyond the bound to place it well. */
  | "few-resamples"
  /** The statistic was not finite on some resamples, which were left out. */
  | "undefined-resamples"
  /** A control's mean may be 0, so there is no lift over it. */
  | "no-lift";

/** Something about the data that weakens a bound or an interval. */
export type BoundWarning = Warning<BoundWarningCode>;

/** Below this size a sample too often hides the tail of its population. */
export const MIN_ASYMPTOTIC_SIZE = 30;
/** Values per unit of squared skewness: Cochran's rule, for bounds that do not allow for it. */
export const SIZE_FOR_PLAIN_BOUNDS = 25;
/** The same for bounds that correct for skewness or, like APUB, have a wider margin. */
export const SIZE_FOR_ROBUST_BOUNDS = 10;
/** What to do when no asymptotic method can be trusted. */
export const USE_A_RANGE =
  "If the values have known limits, give that range and bound the mean by the betting method.";
const MIN_RESAMPLES_IN_TAIL = 10;
/** Independent values pass this score about once in a hundred samples. */
const SERIAL_SCORE = 2.2;
/** A smaller correlation widens a true margin by about a tenth or less. */
const MIN_SERIAL_CORRELATION = 0.1;

/** Moments that say how far a sample is from independent and normal. */
export interface Shape {
  readonly skewness: number;
  /** Between each value and the next. */
  readonly correlation: number;
  /** The correlation over its standard error, estimated so as to allow for heavy tails. */
  readonly serialScore: number;
}

/** The shape of a sample; all zero for a constant one. */
export function measureShape(values: ArrayLike<number>): Shape {
  const [min, max] = extent(values);
  if (min === max) return { skewness: 0, correlation: 0, serialScore: 0 };
  const centre = mean(values);
  let squares = 0;
  let cubes = 0;
  let products = 0;
  let squaredProducts = 0;
  let previous = 0;
  for (let i = 0; i < values.length; i++) {
    const deviation = (values[i] - centre) / (max - min);
    squares += deviation * deviation;
    cubes += deviation * deviation * deviation;
    products += deviation * previous;
    squaredProducts += (deviation * previous) ** 2;
    previous = deviation;
  }
  return {
    skewness: (Math.sqrt(values.length) * cubes) / squares ** 1.5,
    correlation: products / squares,
    serialScore: squaredProducts > 0 ? products / Math.sqrt(squaredProducts) : 0,
  };
}

/** Sorted values say nothing about the order in which they were observed. */
function isSorted(values: ArrayLike<number>): boolean {
  let rises = false;
  let falls = false;
  for (let i = 1; i < values.length && !(rises && falls); i++) {
    rises ||= values[i] > values[i - 1];
    falls ||= values[i] < values[i - 1];
  }
  return !(rises && falls);
}

/** Whether neighbouring values are clearly more alike than chance explains, and not just sorted. */
export function isSeriallyCorrelated(
  values: ArrayLike<number>,
  { correlation, serialScore }: Shape = measureShape(values),
): boolean {
  return serialScore >= SERIAL_SCORE && correlation >= MIN_SERIAL_CORRELATION && !isSorted(values);
}

/**
 * Reports correlated neighbours.
 *
 * @param consequence What that meant for the result.
 */
export function checkIndependence(
  values: ArrayLike<number>,
  shape: Shape,
  consequence: string,
): BoundWarning[] {
  if (!isSeriallyCorrelated(values, shape)) return [];
  const message = `Neighbouring values are correlated (${shape.correlation.toFixed(2)}), ${consequence}`;
  return [{ code: "serial-correlation", message }];
}

/**
 * Whether a mean needs more than `n` values, at so many for each unit of squared skewness. A long
 * tail only undermines the bound on its own side.
 */
export function checkSkewness(
  { skewness }: Shape,
  n: number,
  sizePerSquaredSkewness: number,
  side: "upper" | "lower" | "both",
  mend: string,
): BoundWarning[] {
  const needed = Math.ceil(sizePerSquaredSkewness * skewness ** 2);
  if (n >= needed || side === (skewness > 0 ? "lower" : "upper")) return [];
  const message = `A skewness of ${skewness.toFixed(1)} calls for at least ${needed} values; with ${n} the bound may miss more often than stated. ${mend}`;
  return [{ code: "skewed", message }];
}

/** Refuses an `alpha` that is no chance of a miss. */
export function requireChanceOfMiss(alpha: number): void {
  requireTailMass("alpha", alpha);
  refuseConfidenceLevel("alpha", alpha);
  if (alpha === 1) refuse("alpha must be below 1.");
}

export function checkConfidence(alpha: number): BoundWarning[] {
  if (alpha <= 0.5 || alpha === 1) return [];
  const percent = Number((100 * (1 - alpha)).toPrecision(6));
  const message = `alpha is the chance of a miss, so ${alpha} asks for only ${percent}% confidence. For 95% confidence, give 0.05.`;
  return [{ code: "low-confidence", message }];
}

export function checkResamples(resamples: number, tailMass: number): BoundWarning[] {
  if (resamples * tailMass >= MIN_RESAMPLES_IN_TAIL * (1 - 1e-9)) return [];
  const message = `Fewer than ${MIN_RESAMPLES_IN_TAIL} of the ${resamples} resamples fall beyond the bound, so it depends on the seed. Use more resamples.`;
  return [{ code: "few-resamples", message }];
}
