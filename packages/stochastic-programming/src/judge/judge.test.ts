import { meanInterval } from "@proj/bootstrap-ucb";
import { mean } from "@proj/core";
import { describe, expect, test } from "vitest";
import { readModel } from "../model/json-model.js";
import { demandSeries, shortageModel } from "../testing/histories.js";
import { inOtherUnits, newsvendor } from "../testing/problems.js";
import { crossValidate, evaluateDecision } from "./evaluate.js";
import { valueOfInformation } from "./information.js";
import { estimateOptimalityGap } from "./optimality-gap.js";

const costAt = (order: number, demand: number) => 3 * order + 8 * Math.max(0, demand - order);

/** Demand must be met from the order and at most 10 bought later. */
const strict = readModel({
  firstStage: { order: { upper: 200 } },
  secondStage: { late: { upper: 10 } },
  maximize: { order: -3, late: -8 },
  constraints: {
    serve: { terms: { order: 1, late: 1 }, atLeast: "demand" },
    shelf: { terms: { order: 2 }, atMost: 300 },
  },
});

describe("evaluateDecision", () => {
  test("gives each observation's cost and an interval for their mean", async () => {
    const demand = demandSeries(101, 0, 1);
    const costs = demand.map((each) => costAt(90, each));
    const result = await evaluateDecision(shortageModel.problem({ demand }), { order: 90 });
    expect([...result.values]).toEqual(Array.from(costs, (cost) => expect.closeTo(cost, 8)));
    expect(result.interval?.upper).toBeCloseTo(meanInterval(costs).interval.upper, 6);
    expect(result.infeasibleInterval?.upper).toBeCloseTo(1 - 0.025 ** (1 / 101));
  });

  test("takes the intervals' tail mass as alpha, which in cross-validation is the risk's", async () => {
    const problem = shortageModel.problem({ demand: demandSeries(40, 0, 1) });
    const results = [
      await evaluateDecision(problem, { order: 90 }, { alpha: 0.2 }),
      await crossValidate(problem, { alpha: 0.01, intervalAlpha: 0.2 }),
    ];
    for (const { alpha, infeasibleInterval } of results) {
      expect(alpha).toBe(0.2);
      expect(infeasibleInterval?.upper).toBeCloseTo(1 - 0.1 ** (1 / 40));
    }
    await expect(evaluateDecision(problem, { order: 90 }, { alpha: 0.95 })).rejects.toThrow(
      /alpha/,
    );
  });

  test("counts and names infeasible observations, and lets them sink the mean", async () => {
    const problem = strict.problem(
      { demand: [90, 130, 105, 111] },
      { names: ["a", "b", "c", "d"] },
    );
    const result = await evaluateDecision(problem, new Map([["order", 100]]));
    expect(result).toMatchObject({
      mean: -Infinity,
      feasibleMean: -320,
      infeasible: [1, 3],
      infeasibleShare: 0.5,
    });
    expect(result.warnings[0].message).toMatch(/2 of the 4 observations: "b", "d"/);
  });

  test("is exact on a known distribution", async () => {
    const problem = strict.problem({ demand: [90, 105, 130] }, { weights: [6, 2, 2] });
    expect(await evaluateDecision(problem, { order: 100 })).toMatchObject({
      feasibleMean: expect.closeTo(-310),
      infeasibleShare: expect.closeTo(0.2),
      guarantee: "exact",
    });
  });

  test("widens the interval for correlated rows", async () => {
    const problem = shortageModel.problem({ demand: demandSeries(600, 0.85, 2) });
    const [checked, naive] = [
      await evaluateDecision(problem, { order: 80 }),
      await evaluateDecision(problem, { order: 80 }, { timeOrder: false }),
    ].map(({ interval = { lower: 0, upper: 0 } }) => interval.upper - interval.lower);
    expect(checked / naive).toBeGreaterThan(2.3);
  });

  test.each([
    [{ order: 201 }, /sets "order" to 201/],
    [{ order: 160 }, /breaks the constraint "shelf"/],
    [{ ordr: 1 }, /Did you mean "order"/],
    [{}, /value of "order"/],
  ])("refuses %o", async (decision, message) => {
    await expect(evaluateDecision(strict.problem({ demand: [1] }), decision)).rejects.toThrow(
      message,
    );
  });
});

test("cross-validation finds the observation that the others do not prepare for", async () => {
  const problem = strict.problem({ demand: [90, 92, 140, 95, 91] });
  expect(await crossValidate(problem, { risk: "mean" })).toMatchObject({ infeasible: [2] });
  await expect(crossValidate(problem, { folds: 6 })).rejects.toThrow(/5 observations are too few/);
});

describe("valueOfInformation", () => {
  test.each([{}, { type: "integer" as const }])(
    "matches a newsvendor by hand, %o",
    async (order) => {
      const problem = newsvendor([10, 20, 60], order);
      const expected = { evpi: expect.closeTo(60 - 70 / 3), vss: expect.closeTo(70 / 3 - 10) };
      expect(await valueOfInformation(problem)).toMatchObject({
        ...expected,
        optimum: expect.closeTo(70 / 3),
        waitAndSee: expect.closeTo(60),
        meanValueResult: expect.closeTo(10),
      });
      const mirrored = { ...inOtherUnits(problem, 1, 0, -1), sense: "minimize" as const };
      expect(await valueOfInformation(mirrored)).toMatchObject(expected);
    },
  );

  test("the average plan is infinitely worse if it cannot serve a scenario", async () => {
    expect((await valueOfInformation(strict.problem({ demand: [50, 100] }))).vss).toBe(Infinity);
    await expect(valueOfInformation(strict.problem({ demand: [500] }))).rejects.toThrow(
      /infeasible/,
    );
  });
});

describe("estimateOptimalityGap", () => {
  test("covers the true gap, and not by much", async () => {
    const population = demandSeries(200_000, 0, 99);
    const expected = (order: number) => mean(population.map((demand) => costAt(order, demand)));
    const truth = expected(90) - expected(106.37);
    const uppers = [];
    for (let seed = 0; seed < 20; seed++) {
      const problem = shortageModel.problem({ demand: demandSeries(500, 0, seed) });
      uppers.push((await estimateOptimalityGap(problem, { order: 90 })).interval.upper);
    }
    expect(uppers.filter((upper) => upper >= truth).length).toBeGreaterThanOrEqual(18);
    expect(mean(uppers)).toBeLessThan(1.5 * truth);
  });

  test("is exact on a known distribution, and infinite for a decision that can fail", async () => {
    const known = strict.problem({ demand: [95, 100] }, { weights: [3, 1] });
    expect((await estimateOptimalityGap(known, { order: 100 })).estimate).toBeCloseTo(5);
    const problem = strict.problem({ demand: [90, 95, 100, 140] });
    const { interval } = await estimateOptimalityGap(problem, { order: 100 }, { replications: 2 });
    expect(interval.upper).toBe(Infinity);
  });
});
