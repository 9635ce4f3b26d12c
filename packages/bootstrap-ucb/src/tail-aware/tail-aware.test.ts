import { createRandom, mean, type Random } from "@proj/core";
import betaQuantile from "@stdlib/stats-base-dists-beta-quantile";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { apub, cvarBound, meanBound, meanInterval } from "../index.js";
import { autoregression, codes, frequency, normal, SKEWED, sample } from "../testing/samples.js";
import { unseenTailMean } from "./unseen-tail.js";
import { weightedMeanQuantile } from "./weighted-mean.js";

const lognormal = (random: Random) => Math.exp(1.5 * random.normal());

describe("the quantile of a randomly weighted mean", () => {
  test.each([
    [0, 20, 0.05],
    [3, 200, 0.025],
    [40, 100, 0.001],
    [19, 20, 0.2],
    [500, 100_000, 0.05],
  ])("is Clopper and Pearson's bound for %i events in %i", (events, n, alpha) => {
    const values = Array.from({ length: n }, (_, i) => Number(i < events));
    const exact = betaQuantile(1 - alpha, events + 1, n - events);
    const error = weightedMeanQuantile(values, 1, alpha) - exact;
    expect(Math.abs(error)).toBeLessThan(0.01 * (exact - events / n));
  });

  test("agrees with simulated weights", () => {
    const random = createRandom(1);
    const points = [...SKEWED, 60];
    const means = Float64Array.from({ length: 100_000 }, () => {
      const weights = points.map(() => -Math.log(random.uniform()));
      return mean(weights.map((weight, i) => weight * points[i])) / mean(weights);
    }).sort();
    expect(weightedMeanQuantile(SKEWED, 60, 0.05) / means[95_000]).toBeCloseTo(1, 1.7);
  });
});

test("the unseen tail of a large exponential sample is near its true mean, log N + 1", () => {
  const found = [1, 2, 3, 4, 5].map((seed) =>
    unseenTailMean(sample(50_000, (random) => random.gamma(1), seed)),
  );
  expect(Math.abs(mean(found) - (Math.log(50_000) + 1))).toBeLessThan(1);
});

test("the bound follows shifts and scales, ignores the order, and grows as alpha falls", () => {
  const values = fc.array(fc.integer({ min: -50, max: 5000 }), { minLength: 2, maxLength: 300 });
  const scales = fc.constantFrom(1e-100, 0.25, 1e100);
  const boundOf = (x: number[], alpha = 0.05) =>
    meanBound(x, { method: "tail-aware", alpha, timeOrder: false }).bound;
  const property = fc.property(values, scales, (x, scale) => {
    const bound = boundOf(x);
    const moved = boundOf(x.map((value) => (value + 1e6) * scale).reverse());
    expect(moved / scale - 1e6).toBeCloseTo(bound, 3);
    const ladder = [mean(x) - 1e-9, boundOf(x, 0.7), boundOf(x, 0.3), bound, boundOf(x, 1e-12)];
    expect(ladder).toEqual(ladder.toSorted((a, b) => a - b));
    expect(ladder.every(Number.isFinite)).toBe(true);
  });
  fc.assert(property, { numRuns: 100 });
});

test.each([20, 50])("it covers the mean of %i lognormal costs, which APUB does not", (n) => {
  const truth = Math.exp(1.5 ** 2 / 2);
  const covers = (bound: typeof apub) =>
    frequency(1000, (seed) => bound(sample(n, lognormal, seed)).bound >= truth);
  expect(covers(meanBound)).toBeGreaterThan(0.93);
  expect(covers(apub)).toBeLessThan(0.87);
  const holds = (seed: number) => {
    const { lower, upper } = meanInterval(sample(n, lognormal, seed)).interval;
    return lower > 0 && lower <= truth && truth <= upper;
  };
  expect(frequency(1000, holds)).toBeGreaterThan(0.92);
});

test("a sample of nearly all zeros says that it shows little", () => {
  expect(codes(meanBound([...Array(38).fill(0), 7, 30]))).toEqual(["small-sample"]);
});

describe("correlated neighbours", () => {
  test.each([
    [60, 0.5],
    [60, 0.9],
    [400, 0.7],
  ])("are allowed for in %i values with a correlation of %d", (n, correlation) => {
    const covers = (timeOrder?: boolean) =>
      frequency(
        500,
        (seed) => meanBound(autoregression(n, correlation, seed), { timeOrder }).bound > 0,
      );
    expect(covers()).toBeGreaterThan(0.92);
    expect(covers(false)).toBeLessThan(0.9);
  });

  test("widen the margin about as much as theory says, and say so", () => {
    const ratios = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
      const { bound, mean: centre, warnings } = meanBound(autoregression(20_000, 0.7, seed));
      expect(warnings).toMatchObject([{ message: expect.stringContaining("was widened") }]);
      return (bound - centre) / (1.645 / (0.3 * Math.sqrt(20_000)));
    });
    expect(Math.abs(mean(ratios) - 1.05)).toBeLessThan(0.12);
  });

  test("widen the default for a rate too, which is then no longer exact", () => {
    const outages = (seed: number) => autoregression(400, 0.9, seed).map((value) => +(value > 2));
    // The series has a deviation of 1 / √0.19, so it passes 2 this often.
    const rate = 0.1917;
    const covers = (method?: "clopper-pearson") =>
      frequency(400, (seed) => meanBound(outages(seed), { method }).bound > rate);
    expect(covers()).toBeGreaterThan(0.91);
    expect(covers("clopper-pearson")).toBeLessThan(0.8);
    expect(meanBound(outages(1)).guarantee).toBe("asymptotic");
  });
});

test("clusters count as the independent units", () => {
  const clusters = Array.from({ length: 300 }, (_, row) => row % 25);
  const covers = (options: object) =>
    frequency(300, (seed) => {
      const effects = sample(25, normal, seed);
      const values = sample(300, (random, row) => effects[row % 25] + random.normal(), seed);
      return meanBound(values, { ...options, timeOrder: false }).bound > 0;
    });
  expect(covers({ clusters })).toBeGreaterThan(0.93);
  expect(covers({})).toBeLessThan(0.85);
  expect(meanBound(SKEWED, { clusters: SKEWED })).toEqual(meanBound(SKEWED));
  // No event in 25 clusters says no more than none in 25 rows.
  const silent = meanBound(new Uint8Array(300), { clusters });
  expect([silent.n, silent.bound]).toEqual([300, meanBound(new Uint8Array(25)).bound]);
});

describe("the bound on a CVaR", () => {
  test("estimates the mean of the top, with a share of the value at its edge", () => {
    expect(cvarBound([3, 8, 1, 4, 15, 6, 2, 9], { tail: 0.25 }).estimate).toBe(12);
    expect(cvarBound([1, 2, 3, 4, 10], { tail: 0.3 }).estimate).toBeCloseTo(
      (10 + 0.5 * 4) / 1.5,
      12,
    );
    expect(cvarBound(SKEWED, { tail: 1 }).estimate).toBeCloseTo(mean(SKEWED), 12);
  });

  test.each([30, 300])("covers an exponential's, 1 − log(tail), from %i values", (n) => {
    const bounds = Array.from(
      { length: 300 },
      (_, seed) =>
        cvarBound(sample(n, (random) => random.gamma(1), seed)).bound / (1 - Math.log(0.05)),
    ).sort((a, b) => a - b);
    expect(bounds[15]).toBeGreaterThan(1);
    expect(bounds[150]).toBeLessThan(n > 100 ? 1.6 : 3);
  });
});
