import { mean, type Random, sum } from "@proj/core";
import { describe, expect, test } from "vitest";
import { convolveMeans, type Distribution, enumerateMeans, exactTail } from "../testing/oracles.js";
import { dot, gamma, sample } from "../testing/samples.js";
import { bootstrapTail } from "./bootstrap-tail.js";
import type { TailRequest } from "./tail.js";

const ALPHAS = [0.5, 0.2, 0.05, 0.01, 0.001];

function findTail(
  values: ArrayLike<number>,
  alpha: number,
  goal: TailRequest["goal"] = "tailMean",
) {
  return bootstrapTail(values, { alpha, draws: values.length, goal, tolerance: 1e-3 });
}

function expectAccurate(values: ArrayLike<number>, exact: Distribution, alphas = ALPHAS) {
  exact.sort((a, b) => b[0] - a[0]);
  for (const alpha of alphas) {
    const { apub, efron } = exactTail(exact, alpha);
    const allowed = 1e-3 * (apub - mean(values));
    const { tailMean } = findTail(values, alpha);
    const { quantile } = findTail(values, alpha, "quantile");
    expect(Math.abs(tailMean - apub), `APUB at ${alpha}`).toBeLessThan(allowed);
    expect(Math.abs(quantile - efron), `Efron at ${alpha}`).toBeLessThan(allowed);
  }
}

describe("against enumeration", () => {
  test.each([2, 3, 5, 8])("%i values are exact", (n) => {
    const values = sample(n, gamma);
    for (const alpha of [...ALPHAS, 0.25, 0.9]) {
      const { apub, efron } = exactTail(enumerateMeans(values), alpha);
      const tail = findTail(values, alpha);
      expect(tail.tailMean).toBeCloseTo(apub, 11);
      expect(tail.quantile).toBeCloseTo(efron, 11);
    }
  });

  test.each([
    ["Gamma", sample(10, gamma)],
    ["a huge outlier", [...sample(9, gamma), 1e9]],
    ["a low outlier", [...sample(9, gamma), -3000]],
    ["two clusters", sample(10, (random, i) => (i % 2) + 0.003 * random.normal())],
    ["every scale", sample(10, (_, i) => 7 ** i)],
  ])("ten values with %s", (_, values) => expectAccurate(values, enumerateMeans(values)));

  test.each([[1e9], [-1e6], [1e5, 3.3e5], [-1e5, 2.7e5], [1e4, 1e8], [1e5, 1e5]])(
    "outliers such as %d leave the shares exact",
    (...outliers) => {
      const values = [...sample(10 - outliers.length, gamma), ...outliers];
      const exact = enumerateMeans(values);
      for (const alpha of [0.3, 0.05, 0.001]) {
        const { apub, efron } = exactTail(exact, alpha);
        const tail = findTail(values, alpha, "shares");
        const shares = tail.shares();
        const margin = apub - mean(values);
        expect((tail.quantile - efron) / margin).toBeCloseTo(0, 8);
        expect((tail.tailMean - apub) / margin).toBeCloseTo(0, 8);
        expect((dot(shares, values) / sum(shares) - apub) / margin).toBeCloseTo(0, 8);
      }
    },
  );

  test("the stated error brackets the exact value", () => {
    const values = sample(10, (random, i) => (i % 2) + 0.003 * random.normal());
    const { apub } = exactTail(enumerateMeans(values), 0.05);
    const { tailMean, error } = findTail(values, 0.05, "shares");
    expect(tailMean).toBeLessThan(apub);
    expect(tailMean + error).toBeGreaterThan(apub);
  });
});

describe("against exact convolution", () => {
  const rounded = (random: Random) => Math.round(5 * random.gamma(2));
  const cases: [string, number, (random: Random, index: number) => number][] = [
    ["one event", 50, (_, i) => Number(i === 0)],
    ["one failure", 50, (_, i) => Number(i > 0)],
    ["coin flips", 1000, (random) => random.integer(2)],
    ["ratings", 40, (random) => 1 + random.integer(5)],
    ["ratings", 3000, (random) => 1 + random.integer(5)],
    ["rounded Gamma", 15, rounded],
    ["rounded Gamma", 400, rounded],
    ["mostly zeros", 200, (random, i) => (i < 6 ? 1 + random.integer(200) : 0)],
    ["a high outlier", 100, (random, i) => (i === 0 ? 2000 : random.integer(4))],
    ["a low outlier", 100, (random, i) => (i === 0 ? -4000 : random.integer(3))],
    ["an outlier", 1000, (random, i) => (i === 0 ? 600 : random.integer(3))],
  ];
  test.each(cases)("%s, n = %i", (_, n, draw) => {
    const values = sample(n, draw);
    expectAccurate(values, convolveMeans(values));
  });

  test("extreme tail masses", () => {
    const values = sample(200, rounded);
    expectAccurate(values, convolveMeans(values), [0.9, 1e-6, 1e-9]);
  });

  test("ten million values with a few events", () => {
    const values = new Float64Array(10_000_000);
    values.set(sample(12, (_, i) => 1 + i));
    expectAccurate(values, convolveMeans(values), [0.001]);
  });
});

test.each([1e9, -1e12])("an offset of %d only shifts the result", (offset) => {
  const values = sample(500, (random) => Math.round(1024 * random.gamma(2)) / 8);
  const { tailMean } = findTail(values, 0.05);
  const shifted = values.map((value) => value + offset);
  expect(findTail(shifted, 0.05).tailMean - offset).toBeCloseTo(tailMean, 3);
});

test("a tail that lies within the top atom is the maximum", () => {
  const values = [...Array(49).fill(1), 0];
  expect(findTail(values, 0.001)).toMatchObject({ quantile: 1, tailMean: 1 });
});

test("a tail mass too small to resolve is refused", () => {
  expect(() => findTail(sample(50, gamma), 1e-12)).toThrow(/at least 1e-9/);
});
