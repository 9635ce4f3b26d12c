import { sum } from "@proj/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { projectOntoBall, projectOntoSimplex } from "./index.js";

test("the simplex projection is feasible and no vertex lies at an acute angle", () => {
  const points = fc.array(fc.double({ min: -3, max: 3, noNaN: true }), { minLength: 1 });
  fc.assert(
    fc.property(points, (x) => {
      const p = projectOntoSimplex(x);
      expect(sum(p)).toBeCloseTo(1, 12);
      expect(Math.min(...p)).toBeGreaterThanOrEqual(0);
      const residuals = x.map((value, i) => value - p[i]);
      const alongP = sum(residuals.map((residual, i) => residual * p[i]));
      expect(Math.max(...residuals)).toBeLessThanOrEqual(alongP + 1e-12);
    }),
  );
  expect([...projectOntoSimplex([1e30, 1e30, 0], 4)]).toEqual([2, 2, 0]);
});

test("a ball moves only the points outside it", () => {
  expect([...projectOntoBall([6, 8], 5)]).toEqual([3, 4]);
  expect([...projectOntoBall([3, 4], 6)]).toEqual([3, 4]);
});
