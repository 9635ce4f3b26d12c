import { mean, quantileOfSorted, sum } from "@proj/core";
import { describe, expect, test } from "vitest";
import { bootstrap, INTERVAL_METHODS } from "../index.js";
import { dot, gamma, SKEWED, sample } from "../testing/samples.js";

const resamples = 400;
const events = (count: number, n: number) => Array.from({ length: n }, (_, i) => Number(i < count));

describe("a statistic gets the kind of array that was given", () => {
  test("so it may map numbers to text", async () => {
    const high = (v) => v.map((a) => (a > 3 ? "hi" : "lo")).filter((a) => a === "hi").length;
    expect((await bootstrap(SKEWED, high, { resamples })).estimate).toBe(high(SKEWED));
  });

  test("and a plain one still sorts by value", async () => {
    const spread = (v) => quantileOfSorted(v.map((a) => Math.abs(a - 15)).sort(), 0.5);
    expect(await bootstrap(SKEWED, spread, { resamples })).toEqual(
      await bootstrap(new Float64Array(SKEWED), spread, { resamples }),
    );
  });
});

test("independent samples may hold records", async () => {
  const samples = [SKEWED, sample(9, gamma)];
  const independent = samples.map((values) => values.map((cost) => ({ cost })));
  const meanCost = (rows) => mean(rows.map(({ cost }) => cost));
  expect(
    await bootstrap({ independent }, (a, b) => meanCost(a) / meanCost(b), { resamples }),
  ).toEqual(await bootstrap({ independent: samples }, (a, b) => mean(a) / mean(b), { resamples }));
});

test.each(INTERVAL_METHODS)(
  "%s gives each of several numbers what it would get alone",
  async (method) => {
    const options = { method, resamples: 100 };
    const upper = (v) => quantileOfSorted(v.toSorted(), 0.75);
    const alone = [await bootstrap(SKEWED, mean, options), await bootstrap(SKEWED, upper, options)];
    expect(await bootstrap(SKEWED, (v) => [mean(v), upper(v)], options)).toEqual(alone);
    expect(await bootstrap(SKEWED, (v) => ({ centre: mean(v), top: upper(v) }), options)).toEqual({
      centre: alone[0],
      top: alone[1],
    });
  },
);

describe("weights", () => {
  const weights = SKEWED.map((_, row) => 1 + (row % 4));

  test("of frequency are repeated rows", async () => {
    const repeated = SKEWED.flatMap((value, row) => Array(weights[row]).fill(value));
    expect(await bootstrap(SKEWED, "median", { weights, weightKind: "frequency" })).toEqual(
      await bootstrap(repeated, "median"),
    );
  });

  test("of sampling go with their rows, and have the linearised standard error", async () => {
    const values = sample(400, gamma);
    const masses = sample(400, (random) => random.gamma(3), 2);
    const found = await bootstrap(values, "mean", { weights: masses, resamples: 3000 });
    const centre = dot(values, masses) / sum(masses);
    const error =
      Math.hypot(...values.map((value, row) => masses[row] * (value - centre))) / sum(masses);
    expect(found.estimate).toBeCloseTo(centre, 12);
    expect(found.stdError / error).toBeCloseTo(1, 1);
    const own = await bootstrap(values, (v, w) => dot(v, w) / sum(w), {
      weights: masses,
      resamples: 3000,
    });
    expect(own.interval.upper).toBeCloseTo(found.interval.upper, 2);
  });

  test.each(["mean", "variance", "standard-deviation", "median", { quantile: 0.9 }] as const)(
    "that are equal leave %j as it is",
    async (statistic) => {
      const scheme = { kind: "cluster", clusters: SKEWED } as const;
      const options = { method: "percentile", resamples, scheme } as const;
      const plain = await bootstrap(SKEWED, statistic, options);
      const found = await bootstrap(SKEWED, statistic, {
        ...options,
        weights: SKEWED.map(() => 7),
      });
      for (const [k, value] of found.replicates.entries())
        expect(value).toBeCloseTo(plain.replicates[k], 9);
    },
  );

  test("apply to each independent sample", async () => {
    const independent = [
      [1, 5, 9],
      [2, 4],
    ];
    const found = await bootstrap({ independent }, "mean", {
      weights: [
        [1, 1, 2],
        [3, 1],
      ],
      resamples,
    });
    expect(found.estimate).toBeCloseTo(6 - 2.5, 12);
  });

  test.each([
    [{ weights: [1, 2] }, /weights has 2 entries/],
    [{ weights: [1, -2, 1] }, /weights\[1\] is -2/],
    [{ weights: [0, 0, 0] }, /sum to 0/],
    [{ weights: [1, 0.5, 1], weightKind: "frequency" }, /counts rows/],
    [{ weights: [1e9, 1, 1], weightKind: "frequency" }, /Too many rows/],
  ])("%j are refused", async (options, message) => {
    await expect(bootstrap([1, 2, 4], "mean", options as never)).rejects.toThrow(message);
  });
});

test.each([
  ["independent", "mean"],
  ["independent", (a, b) => mean(a) - mean(b)],
  ["paired", "mean"],
] as const)("0 of 200 against 3 of 200, %s, is no clear difference", async (form, statistic) => {
  const data = { [form]: [events(0, 200), events(3, 200)] };
  const { estimate, interval } = await bootstrap(data as never, statistic, { resamples: 2000 });
  expect(estimate).toBeCloseTo(-0.015, 12);
  expect(interval.upper).toBeGreaterThanOrEqual(0);
  expect(interval.lower).toBeGreaterThan(-0.05);
});
