import {
  extent,
  requireFiniteSample,
  requireFiniteValues,
  requireNonNegative,
  requirePositive,
} from "@proj/core";
import { norm } from "@proj/linalg";

/** The nearest point with non-negative entries that sum to `total`. */
export function projectOntoSimplex(x: ArrayLike<number>, total = 1): Float64Array {
  requireFiniteSample("x", x);
  requirePositive("total", total);

  // A common shift changes nothing, and removing it keeps `total` from being rounded away.
  const [, peak] = extent(x);
  const shifted = new Float64Array(x).map((value) => value - peak);
  const ascending = shifted.toSorted();

  // Lower a threshold through the largest entries until those above it hold the total.
  let threshold = -Infinity;
  let sumAbove = 0;
  for (let i = x.length - 1; i >= 0 && ascending[i] > threshold; i--) {
    sumAbove += ascending[i];
    threshold = (sumAbove - total) / (x.length - i);
  }
  return shifted.map((value) => Math.max(value - threshold, 0));
}

/** The nearest point whose Euclidean length is at most `radius`. */
export function projectOntoBall(x: ArrayLike<number>, radius: number): Float64Array {
  requireFiniteValues("x", x);
  requireNonNegative("radius", radius);
  const length = norm(x);
  const factor = length > radius ? radius / length : 1;
  return new Float64Array(x).map((value) => value * factor);
}
