import type { Rule } from "../mean/types.js";
import { unseenTailMean } from "./unseen-tail.js";
import { weightedMeanQuantile } from "./weighted-mean.js";

/**
 * N values cut their population into N + 1 parts, whose probabilities are uniform over all that sum
 * to 1. Each part is worth at most the value at its upper end, except the last, which the sample
 * has not seen and which gets an estimate.
 */
export const tailAwareRule: Rule = {
  method: "tail-aware",
  guarantee: "asymptotic",
  minSize: 20,
  upper: (values, { alpha }) => weightedMeanQuantile(values, unseenTailMean(values), alpha),
};
