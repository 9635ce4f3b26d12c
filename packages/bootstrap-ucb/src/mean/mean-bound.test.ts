import { mean, variance } from "@proj/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  apub,
  apubWeights,
  compareBounds,
  compareIntervals,
  drawResamples,
  efron,
  MEAN_METHODS,
  meanBound,
  meanInterval,
} from "../index.js";
import { codes, frequency, gamma, SKEWED, sample } from "../testing/samples.js";

const UNIT = { lower: 0, upper: 1 };
const events = (count: number, n: number) => Uint8Array.from({ length: n }, (_, i) => +(i < count));

describe("APUB and Efron's bound", () => {
  test("two values, by hand", () => {
    expect(apub([3, 10], { alpha: 0.5 }).bound).toBeCloseTo(8.25, 13);
    expect(apub([3, 10], { alpha: 0.5, side: "lower" }).bound).toBeCloseTo(4.75, 13);
    expect(efron([3, 10], { alpha: 0.5 }).bound).toBeCloseTo(6.5, 13);
    expect(apub([3, 10], { alpha: 1 })).toMatchObject({ bound: 6.5, guarantee: "none" });
  });

  test("APUB is at least Efron's bound and the mean, and at most the maximum", () => {
    const values = fc.array(fc.integer({ min: -999, max: 999 }), { minLength: 1, maxLength: 40 });
    const property = fc.property(values, fc.constantFrom(0.001, 0.05, 0.5), (costs, alpha) => {
      const { bound } = apub(costs, { alpha });
      const slack = 1e-3 * (bound - mean(costs)) + 1e-10;
      expect(bound).toBeGreaterThanOrEqual(mean(costs));
      expect(bound).toBeGreaterThanOrEqual(efron(costs, { alpha }).bound - slack);
      expect(bound).toBeLessThanOrEqual(Math.max(...costs));
    });
    fc.assert(property, { numRuns: 60 });
  });

  test.each([apub, efron])("the resampled form of %o is near the direct one", (bound) => {
    const values = sample(200, gamma);
    const direct = bound(values);
    const resampled = bound(values, { resamples: 20_000 });
    expect(Math.abs(resampled.bound - direct.bound)).toBeLessThan(
      0.03 * (direct.bound - direct.mean),
    );
    expect(bound(values, { resamples: 20_000 })).toEqual(resampled);
    expect(bound(values, { resamples: 20_000, seed: 2 }).bound).not.toBe(resampled.bound);
  });

  test("the resampled form uses the draws that an optimiser gets", () => {
    const options = { resamples: 333, seed: 9 };
    const { value } = apubWeights(SKEWED, { draws: drawResamples(SKEWED.length, options) });
    expect(apub(SKEWED, options).bound).toBeCloseTo(value, 12);
  });
});

describe("classical intervals match SciPy", () => {
  test.each([
    ["student", SKEWED, 2.154799740309261, 8.12520025969074],
    ["normal", SKEWED, 2.4120434024543465, 7.867956597545655],
    ["clopper-pearson", events(3, 40), 0.015742179851041538, 0.20386474873289895],
    ["clopper-pearson", events(4000, 10_000), 0.3903784655830863, 0.4096798111098758],
    ["clopper-pearson", events(1, 1e6), 2.53178076637942e-8, 5.571630655121231e-6],
  ] as const)("%s", (method, values, lower, upper) => {
    const { interval } = meanInterval(values, { method });
    expect(interval.lower / lower).toBeCloseTo(1, 6);
    expect(interval.upper / upper).toBeCloseTo(1, 6);
  });
});

describe("finite-sample bounds", () => {
  const values = sample(400, (random) => 10 + 5 * random.uniform() ** 4);
  const range = { lower: 10, upper: 20 };
  const margin = (method: (typeof MEAN_METHODS)[number]) =>
    meanBound(values, { method, range }).bound - mean(values);

  test("follow their formulas, and betting is the tightest", () => {
    expect(margin("hoeffding")).toBeCloseTo(10 * Math.sqrt(Math.log(20) / 800), 12);
    const bernstein = Math.sqrt((variance(values) * Math.log(40)) / 200) + 0.05848 * Math.log(40);
    expect(margin("empirical-bernstein")).toBeCloseTo(bernstein, 4);
    expect(margin("betting")).toBeLessThan(0.6 * margin("empirical-bernstein"));
  });

  test("betting ignores the order of the values", () => {
    const sorted = values.toSorted((a, b) => a - b);
    expect(meanBound(sorted, { range }).bound).toBeCloseTo(meanBound(values, { range }).bound, 7);
  });

  test.each(["hoeffding", "empirical-bernstein", "betting", "clopper-pearson"] as const)(
    "%s covers every rate of 0/1 data, summed exactly over the outcomes",
    (method) => {
      const n = 25;
      const bounds = Array.from(
        { length: n + 1 },
        (_, count) => meanBound(events(count, n), { method, range: UNIT }).bound,
      );
      for (let rate = 0.005; rate < 1; rate += 0.005) {
        let miss = 0;
        for (let k = 0, ways = 1; k <= n; ways *= (n - k) / ++k) {
          if (bounds[k] < rate) miss += ways * rate ** k * (1 - rate) ** (n - k);
        }
        expect(miss).toBeLessThanOrEqual(0.05);
      }
    },
  );

  test("betting covers a rare large loss that APUB misses", () => {
    const losses = (seed: number) =>
      sample(20, (random) => (random.uniform() < 0.05 ? 1 : 0.1 * random.uniform()), seed);
    const covers = (method: "betting" | "apub") =>
      frequency(200, (seed) => meanBound(losses(seed), { method, range: UNIT }).bound >= 0.0975);
    expect(covers("betting")).toBeGreaterThan(0.95);
    expect(covers("apub")).toBeLessThan(0.8);
  });
});

describe("the default method", () => {
  test("no events in 15 bounds the rate by 0.18", () => {
    const result = meanBound(events(0, 15));
    expect(result).toMatchObject({ method: "clopper-pearson", guarantee: "exact", warnings: [] });
    expect(result.bound).toBeCloseTo(1 - 0.05 ** (1 / 15), 12);
    expect(meanInterval(events(0, 15)).interval.lower).toBe(0);
    expect(meanBound(events(15, 15), { side: "lower" }).bound).toBeCloseTo(0.05 ** (1 / 15), 12);
  });

  test("zeros within a wider range are not taken for a rate", () => {
    const result = meanBound(events(0, 15), { range: { lower: 0, upper: 100 } });
    expect(result).toMatchObject({ method: "betting", guarantee: "finite-sample" });
    expect(result.bound).toBeCloseTo(18.1, 1);
  });

  test.each([[[5]], [[5, 5, 5]]])("the constant sample %j needs a range", (values) => {
    expect(() => meanBound(values)).toThrow(/Give a range/);
    expect(meanBound(values, { range: { lower: 0, upper: 10 } }).bound).toBeGreaterThan(8);
  });

  test("other data gets the tail-aware bound", () => {
    expect(meanBound(SKEWED)).toEqual(meanBound(SKEWED, { method: "tail-aware" }));
  });

  test("resamples ask for APUB, which is the one to draw them", () => {
    expect(meanBound(SKEWED, { resamples: 500 })).toEqual(apub(SKEWED, { resamples: 500 }));
  });
});

test.each([[[5]], [[5, 5, 5]]])("named methods stay finite on %j and say so", (values) => {
  for (const result of compareBounds(values, { range: { lower: 0, upper: 10 } })) {
    if (result.guarantee === "finite-sample") expect(result.bound).toBeGreaterThan(5);
    else
      expect([result.bound, result.guarantee, codes(result)]).toEqual([5, "none", ["degenerate"]]);
  }
});

test("the comparison holds the methods that apply, and intervals are two bounds", () => {
  const methods = (results: { method: string }[]) => results.map(({ method }) => method);
  expect(methods(compareBounds(SKEWED))).toEqual([
    "tail-aware",
    "apub",
    "efron",
    "normal",
    "student",
  ]);
  expect(methods(compareBounds(SKEWED, { alpha: 1 }))).toEqual(["apub", "efron"]);
  expect(methods(compareBounds(events(2, 9)))).toEqual(MEAN_METHODS);

  const values = Object.freeze([...SKEWED]);
  const range = { lower: 0, upper: 30 };
  const [lower, upper] = (["lower", "upper"] as const).map((side) =>
    compareBounds(values, { range, side, alpha: 0.05 }),
  );
  expect(compareIntervals(values, { range, alpha: 0.1 }).map(({ interval }) => interval)).toEqual(
    lower.map(({ bound }, k) => ({ lower: bound, upper: upper[k].bound })),
  );
  for (const { bound } of lower) expect(bound).toBeLessThan(mean(values));
});

test.each([
  [{ alpha: 0 }, /alpha must be a tail mass/],
  [{ alpha: 1, method: "student" }, /below 1/],
  [{ method: "wald" }, /method must be one of tail-aware/],
  [{ side: "both" }, /side must be one of upper, lower/],
  [{ method: "hoeffding" }, /needs a range/],
  [{ method: "clopper-pearson" }, /only be 0 or 1/],
  [{ range: [0, 30] }, /lower: 0, upper: 1/],
  [{ range: UNIT }, /21 lies outside the range from 0 to 1/],
  [{ alpha: 0.95 }, /For 95%, give 0.05/],
  [{ method: "apub", resamples: 1e9 }, /Too many resamples/],
])("%j is refused", (options, message) => {
  expect(() => meanBound(SKEWED, options as never)).toThrow(message);
});
