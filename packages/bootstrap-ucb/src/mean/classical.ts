import { mean, variance } from "@proj/core";
import betaQuantile from "@stdlib/stats-base-dists-beta-quantile";
import normalQuantile from "@stdlib/stats-base-dists-normal-quantile";
import studentQuantile from "@stdlib/stats-base-dists-t-quantile";
import { SIZE_FOR_PLAIN_BOUNDS } from "../diagnostics.js";
import type { Request, Rule } from "./types.js";

function standardErrorsAbove(values: ArrayLike<number>, count: number): number {
  const stdError = Math.sqrt(variance(values) / values.length);
  return mean(values) + (stdError > 0 ? count * stdError : 0);
}

export const normalRule: Rule = {
  method: "normal",
  guarantee: "asymptotic",
  sizePerSquaredSkewness: SIZE_FOR_PLAIN_BOUNDS,
  upper: (values, { alpha }) => standardErrorsAbove(values, -normalQuantile(alpha, 0, 1)),
};

export const studentRule: Rule = {
  method: "student",
  guarantee: "asymptotic",
  sizePerSquaredSkewness: SIZE_FOR_PLAIN_BOUNDS,
  upper: (values, { alpha }) =>
    standardErrorsAbove(values, -studentQuantile(alpha, values.length - 1)),
};

/** The bound on a rate, where each value holds `worth` of an independent one's information. */
function rateBound(values: ArrayLike<number>, request: Request, worth: number): number {
  const { alpha, range: { upper } = { upper: 1 } } = request;
  let misses = 0;
  for (let i = 0; i < values.length; i++) if (values[i] !== upper) misses++;
  if (misses === 0) return upper;
  return upper - betaQuantile(alpha, worth * misses, worth * (values.length - misses) + 1);
}

/** Needs every value to be one of the two ends of the range, which are 1 apart. */
export const clopperPearsonRule: Rule = {
  method: "clopper-pearson",
  guarantee: "exact",
  upper: (values, request) => rateBound(values, request, 1),
  widened: (values, request, widening) => rateBound(values, request, 1 / widening ** 2),
};
