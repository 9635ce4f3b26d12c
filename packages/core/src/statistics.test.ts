import { expect, test } from "vitest";
import {
  extent,
  mean,
  median,
  quantileOfSorted,
  runningTotals,
  standardDeviation,
  sum,
  variance,
} from "./index.js";

test("sums and moments survive cancellation and large offsets", () => {
  expect(sum([1e100, 1, -1e100])).toBe(1);
  expect(sum([Infinity, 1])).toBe(Infinity);
  expect(mean(new Array(1000).fill(0.1))).toBe(0.1);
  expect(variance([4, 7, 13, 16].map((value) => value + 1e9))).toBe(30);
  expect(standardDeviation([5])).toBe(0);
});

test("order statistics follow R's default", () => {
  expect(extent([2, -1, 5])).toEqual([-1, 5]);
  expect([0, 0.25, 0.5, 1].map((p) => quantileOfSorted([1, 2, 4, 8], p))).toEqual([1, 1.75, 3, 8]);
});

test("a median sorts by value, and neither it nor running totals change their input", () => {
  const values = Float64Array.of(10, 9, 100, 2);
  expect(median(values)).toBe(9.5);
  expect([...runningTotals(values)]).toEqual([10, 19, 119, 121]);
  expect([...values]).toEqual([10, 9, 100, 2]);
});
