import { gram } from "@proj/linalg";
import { expect, test } from "vitest";
import { deltaMethod } from "./estimates.js";

test("the delta method adds no variance to a singular covariance, as from few clusters", () => {
  // A constant and the slope of a year, which all but cancel in 2020.
  const covariance = gram([
    [-2020, 1, 3, 0],
    [0.01, 0, 1, 0],
  ]);
  const model = { parameters: Float64Array.of(1, 2, 3, 4), covariance };
  const estimates = deltaMethod(model, ([a, b, c, d]) => [a + 2020 * b, c, d]);
  for (const [k, stdError] of [0.01, Math.sqrt(10), 0].entries()) {
    expect(estimates[k].stdError).toBeCloseTo(stdError, 5);
  }
});
