import { createRandom, mean } from "@proj/core";
import { ProgramBuilder } from "@proj/lp";
import { describe, expect, test } from "vitest";
import { decide } from "../decide/decide.js";
import { evaluateDecision } from "../judge/evaluate.js";
import { readModel } from "../model/json-model.js";
import { cvarRisk } from "../risk/cvar.js";
import { demandSeries } from "../testing/histories.js";
import { inOtherUnits, newsvendor } from "../testing/problems.js";
import { wassersteinRisk } from "../wasserstein/finite-support.js";
import { type ConvexCost, minimizeRisk } from "./minimize-risk.js";
import { polyhedronProjection } from "./polyhedron.js";

const squaredError: ConvexCost<number> = (x, target, subgradient) => {
  subgradient[0] = 2 * (x[0] - target);
  return (x[0] - target) ** 2;
};

describe("minimizeRisk", () => {
  test.each([1e-5, 1, 1e6])("finds a mean of size %d with no tuning", async (size) => {
    const targets = demandSeries(500, 0, 1).map((value) => (value * size) / 100);
    const { x, status } = await minimizeRisk(targets, squaredError, { start: [0] });
    expect(status).toBe("completed");
    expect(x[0] / mean(targets)).toBeCloseTo(1, 2);
  });

  test.each([cvarRisk({ alpha: 0.1 }), wassersteinRisk({ radius: 99 })])(
    "finds the midrange when $name is the worst case",
    async (risk) => {
      const { x } = await minimizeRisk([0, 1, 2, 10], squaredError, { start: [0], risk });
      expect(x[0]).toBeCloseTo(5, 2);
    },
  );

  test("stays in the feasible set", async () => {
    const project = (x: Float64Array) => [Math.min(x[0], 2)];
    const result = await minimizeRisk([3, 5], squaredError, { start: [9], project });
    expect(result).toMatchObject({ x: new Float64Array([2]), objective: 5 });
  });

  test("reports divergence, a cost that is not finite, and an abort", async () => {
    const falling: ConvexCost<number> = (x, _, subgradient) => subgradient.fill(-1)[0] * x[0];
    expect((await minimizeRisk([1], falling, { start: [0] })).status).toBe("diverged");
    await expect(minimizeRisk([1], () => Number.NaN, { start: [0] })).rejects.toThrow(
      /observations\[0\] is NaN/,
    );
    const signal = AbortSignal.abort();
    expect(await minimizeRisk([1], squaredError, { start: [0], signal })).toMatchObject({
      status: "aborted",
      objective: 1,
    });
  });
});

test("the projection is feasible, and no feasible point lies beyond it", () => {
  const random = createRandom(2);
  const builder = new ProgramBuilder();
  for (let j = 0; j < 5; j++) builder.addColumn({ cost: 0, lower: j ? 0 : -Infinity, upper: 3 });
  const rows = [0, 1, 2].map(() => Array.from({ length: 5 }, () => random.normal()));
  for (const [i, row] of rows.entries()) {
    for (const [j, value] of row.entries()) builder.addEntry(j, value);
    builder.endRow([-Infinity, -1, 0][i], [1, 1, 0][i]);
  }
  const project = polyhedronProjection(builder.build());
  const points = Array.from({ length: 30 }, () =>
    new Float64Array(5).map(() => 5 * random.normal()),
  );
  const images = points.map(project);
  const inner = (a: ArrayLike<number>, b: Float64Array) =>
    b.reduce((total, value, j) => total + value * a[j], 0);
  for (const [i, image] of images.entries()) {
    expect(Math.max(inner(rows[0], image), Math.abs(inner(rows[1], image)))).toBeLessThan(1 + 1e-7);
    expect(inner(rows[2], image)).toBeCloseTo(0, 7);
    const normal = points[i].map((value, j) => value - image[j]);
    for (const other of images)
      expect(inner(normal, other) - inner(normal, image)).toBeLessThan(1e-6);
  }
});

describe("the gradient method on two-stage problems", () => {
  const problem = readModel({
    firstStage: { a: {}, b: { upper: 150 } },
    secondStage: { soldA: { upper: "first" }, soldB: { upper: "second" } },
    maximize: { soldA: 5, soldB: 9, a: -1, b: -2 },
    constraints: {
      oven: { terms: { a: 1, b: 2 }, atMost: 290 },
      stockA: { terms: { soldA: 1, a: -1 }, atMost: 0 },
      stockB: { terms: { soldB: 1, b: -1 }, atMost: 0 },
    },
  }).problem({ first: demandSeries(80, 0, 1), second: demandSeries(80, 0, 2) });

  test.each([
    { risk: "mean" },
    { risk: "apub" },
    { risk: "cvar", alpha: 0.1 },
    { risk: "wasserstein", radius: 5 },
  ] as const)("comes within 0.1% of the optimum under $risk, in any units", async (criterion) => {
    const scaled = criterion.risk === "wasserstein" ? problem : inOtherUnits(problem, 3, 3, 1e-3);
    const target = { ...scaled, sense: "maximize" as const };
    const exact = await decide(target, criterion);
    const result = await decide(target, { ...criterion, method: "gradient", maxIterations: 1500 });
    if (!exact.decision || !result.decision) throw new Error(result.status);
    expect(result).toMatchObject({ status: "completed", method: "gradient" });
    expect(result.gap).toBeUndefined();
    expect(result.objective / exact.objective).toBeGreaterThan(0.999);
    expect(result.objective / exact.objective).toBeLessThan(1 + 1e-5);
    expect((await evaluateDecision(target, result.decision)).infeasible).toEqual([]);
  });

  test("refuses what it cannot solve, and has infeasible and unbounded models told apart", async () => {
    const options = { risk: "mean", method: "gradient" } as const;
    await expect(decide(newsvendor([5], { type: "integer" }), options)).rejects.toThrow(
      /continuous variables/,
    );
    await expect(decide(newsvendor([5, -1]), options)).rejects.toThrow(/scenario 2 infeasible/);
    expect((await decide(newsvendor([5], { lower: 2, upper: 1 }), options)).status).toBe(
      "infeasible",
    );
    expect((await decide(newsvendor([5], { cost: 1 }), options)).status).toBe("unbounded");
  });
});
