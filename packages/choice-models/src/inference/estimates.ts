import { clamp, requireTailMass } from "@proj/core";
import { type DenseMatrix, diagonal } from "@proj/linalg";
import { positiveFactor } from "@proj/optimize";
import erfc from "@stdlib/math-base-special-erfc";
import normalQuantile from "@stdlib/stats-base-dists-normal-quantile";
import { scaleMatrix } from "../models/likelihood.js";
import type { ChoiceModel, Coefficient, Estimate } from "../models/model.js";

/** An estimate with its normal interval. */
export function withInterval(estimate: number, variance: number, alpha = 0.05): Estimate {
  requireTailMass("alpha", alpha);
  const stdError = Math.sqrt(Math.max(variance, 0));
  const margin = -normalQuantile(alpha / 2, 0, 1) * stdError;
  return { estimate, stdError, interval: { lower: estimate - margin, upper: estimate + margin } };
}

/** Cuts the interval of a share down to the values that a share can take. */
export function asShare(share: Estimate): Estimate {
  const { lower, upper } = share.interval;
  return { ...share, interval: { lower: Math.max(0, lower), upper: Math.min(1, upper) } };
}

/** Adds the test that the quantity is zero. */
export function withTest(quantity: Estimate): Coefficient {
  const z = quantity.estimate === 0 ? 0 : quantity.estimate / quantity.stdError;
  return { ...quantity, z, pValue: erfc(Math.abs(z) / Math.SQRT2) };
}

/** Parameters move by this many standard errors, to measure how a quantity depends on them. */
const STEP = 1e-5;

/** A triangular square root of a covariance, which may be singular and in any units. */
export function squareRoot(covariance: DenseMatrix): DenseMatrix {
  const deviations = diagonal(covariance).map((variance) => Math.sqrt(Math.max(variance, 0)));
  const { data, ...size } = scaleMatrix(
    covariance,
    deviations.map((each) => each && 1 / each),
  );
  const factor = positiveFactor({ ...size, data: data.map((entry) => clamp(entry || 0, -1, 1)) });
  return scaleMatrix(
    factor,
    deviations,
    deviations.map(() => 1),
  );
}

/**
 * Smooth functions of the parameters, with errors by the delta method. Slopes are taken along
 * independent directions, since those along nearly collinear parameters would cancel.
 */
export function deltaMethod(
  { parameters, covariance }: Pick<ChoiceModel, "parameters" | "covariance">,
  compute: (parameters: Float64Array) => ArrayLike<number>,
  alpha?: number,
): Estimate[] {
  const values = Array.from(compute(parameters));
  if (values.length === 0) return [];
  const { data, columns } = squareRoot(covariance);
  const variances = new Float64Array(values.length);
  for (let direction = 0; direction < columns; direction++) {
    const moved = compute(
      parameters.map((value, k) => value + STEP * data[k * columns + direction]),
    );
    for (let i = 0; i < values.length; i++) variances[i] += ((moved[i] - values[i]) / STEP) ** 2;
  }
  return values.map((value, i) => withInterval(value, variances[i], alpha));
}
