import { mean, refuse, variance } from "@proj/core";
import type { MeanMethod, Rule } from "./types.js";

/** Each stake is twice the one before; one more bets everything. */
const STAKES = 10;
/** A product of this many factors of wealth neither overflows nor underflows. */
const FACTORS_PER_LOGARITHM = 16;

/** Makes a rule for any known range from an upper bound for values between 0 and 1. */
function boundedRule(
  method: MeanMethod,
  unitBound: (values: Float64Array, alpha: number) => number,
): Rule {
  return {
    method,
    guarantee: "finite-sample",
    upper(values, { alpha, range }) {
      if (!range) {
        refuse(
          `The ${method} method needs a range: the least and the greatest value that could ever occur.`,
        );
      }
      const width = range.upper - range.lower;
      const scaled = new Float64Array(values);
      for (let i = 0; i < scaled.length; i++) scaled[i] = (scaled[i] - range.lower) / width;
      return range.lower + width * unitBound(scaled, alpha);
    },
  };
}

export const hoeffdingRule = boundedRule(
  "hoeffding",
  (values, alpha) => mean(values) + Math.sqrt(-Math.log(alpha) / (2 * values.length)),
);

/** Maurer and Pontil's form. */
export const empiricalBernsteinRule = boundedRule("empirical-bernstein", (values, alpha) => {
  const n = values.length;
  const evidence = Math.log(2 / alpha);
  const spreadTerm = Math.sqrt((2 * variance(values) * evidence) / n);
  return mean(values) + spreadTerm + (7 * evidence) / (3 * (n - 1));
});

/**
 * The lowest mean against which a gambler multiplies their wealth by 1 / alpha. If the true mean is
 * that high, the bets are at best fair, so by Markov's inequality this has a chance of at most
 * alpha. Wealth is split between constant stakes, which makes the order of the values irrelevant.
 */
export const bettingRule = boundedRule("betting", (values, alpha) => {
  // The best stake for the largest possible variance, 1/4. Less variable data rewards larger ones.
  const smallestStake = Math.sqrt((-8 * Math.log(alpha)) / values.length);
  const centre = mean(values);
  let low = centre;
  let high = 1;
  while (high - low > 1e-7 * (high - centre) + Number.EPSILON) {
    const middle = (low + high) / 2;
    if (alpha * pooledWealth(values, middle, smallestStake) >= 1) high = middle;
    else low = middle;
  }
  return high;
});

/** Stake k gets 1 / ((k + 1)(k + 2)) of the starting wealth, and the all-in bet gets the rest. */
function pooledWealth(values: Float64Array, claimedMean: number, smallestStake: number): number {
  const allIn = 1 / (1 - claimedMean);
  let total = 0;
  let k = 0;
  for (let stake = smallestStake; k < STAKES && stake < allIn; stake *= 2, k++) {
    total += wealth(values, claimedMean, stake) / ((k + 1) * (k + 2));
  }
  return total + wealth(values, claimedMean, allIn) / (k + 1);
}

function wealth(values: Float64Array, claimedMean: number, stake: number): number {
  const worstFactor = Math.max(0, 1 - stake * (1 - claimedMean));
  let logarithm = 0;
  for (let start = 0; start < values.length; start += FACTORS_PER_LOGARITHM) {
    const end = Math.min(values.length, start + FACTORS_PER_LOGARITHM);
    let product = 1;
    for (let i = start; i < end; i++) product *= worstFactor + stake * (1 - values[i]);
    logarithm += Math.log(product);
  }
  return Math.exp(logarithm);
}
