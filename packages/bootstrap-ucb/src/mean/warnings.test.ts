import type { Random } from "@proj/core";
import { expect, test } from "vitest";
import { apub, meanBound } from "../index.js";
import { autoregression, codes, frequency, gamma, normal, sample } from "../testing/samples.js";

const lognormal = (sigma: number) => (random: Random) => Math.exp(sigma * random.normal());
const rare = (random: Random) => Number(random.uniform() < 0.05);

function warningRate(code: string, draw: (seed: number) => number[]) {
  return frequency(200, (seed) => codes(meanBound(draw(seed))).includes(code));
}

test.each([
  ["normal", 30, normal],
  ["uniform", 50, (random: Random) => random.uniform()],
  ["Gamma", 80, gamma],
  ["Gamma", 320, gamma],
  ["0/1", 100, rare],
])("independent %s data of size %i seldom draws a warning", (_, n, draw) => {
  const rate = frequency(300, (seed) => meanBound(sample(n, draw, seed)).warnings.length > 0);
  expect(rate).toBeLessThan(0.04);
});

test("15 lognormal values always draw one, which names a better method", () => {
  expect(warningRate("small-sample", (seed) => sample(15, lognormal(1), seed))).toBe(1);
  expect(apub(sample(15, lognormal(1))).warnings[0].message).toMatch(/betting/);
  expect(apub([0, 0, 1, 0, 0]).warnings[0].message).toMatch(/clopper-pearson/);
});

test("a heavy tail draws one at larger sizes too, but only for the bound on its side", () => {
  const isFlagged = (seed: number) =>
    codes(apub(sample(60, lognormal(2), seed))).includes("skewed");
  expect(frequency(200, isFlagged)).toBeGreaterThan(0.9);
  const values = sample(60, lognormal(2));
  expect(codes(apub(values, { side: "lower" }))).toEqual([]);
  expect(
    codes(
      apub(
        values.map((value) => -value),
        { side: "lower" },
      ),
    ),
  ).toEqual(["skewed"]);
});

test.each([
  [0.5, 0.8],
  [0.7, 0.97],
])("a correlation of %d in 60 values is noticed", (correlation, power) => {
  const series = (seed: number) => autoregression(60, correlation, seed);
  expect(warningRate("serial-correlation", series)).toBeGreaterThan(power);
});

test("neither heavy tails nor sorting pass for correlation", () => {
  const heavy = (seed: number) => sample(60, lognormal(2), seed);
  expect(warningRate("serial-correlation", heavy)).toBeLessThan(0.03);
  expect(codes(apub(sample(100, normal).sort((a, b) => a - b)))).toEqual([]);
});

test("a bound at the maximum, a confidence level and few resamples are flagged", () => {
  const values = sample(50, normal);
  expect(codes(apub([...Array(49).fill(7), 3]))).toEqual(["degenerate"]);
  expect(codes(apub(values, { alpha: 0.95 }))).toEqual(["low-confidence"]);
  expect(codes(apub(values, { resamples: 100 }))).toEqual(["few-resamples"]);
});
