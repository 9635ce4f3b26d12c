import { createRandom, sum } from "@proj/core";
import { ProgramBuilder, solveProgram } from "@proj/lp";
import { describe, expect, test } from "vitest";
import { costsOf } from "../decide/costs.js";
import { decide } from "../decide/decide.js";
import { buildModel } from "../model/builder.js";
import type { TwoStageProblem } from "../problem/problem.js";
import { newsvendor } from "../testing/problems.js";
import { wassersteinRisk } from "./finite-support.js";

type Point = { a: number; b: number; c: number };

const l1 = (p: number[], q: number[]) => sum(p.map((value, k) => Math.abs(value - q[k])));

/** The highest mean cost of a transport plan from the origins to the targets, as a plain LP. */
async function worstCase(
  origins: number[][],
  targets: number[][],
  costs: Float64Array,
  radius: number,
) {
  const builder = new ProgramBuilder();
  for (const _ of origins) {
    for (const cost of costs)
      builder.addEntry(builder.addColumn({ cost: -cost, lower: 0, upper: 1 }), 1);
    builder.endRow(1 / origins.length, 1 / origins.length);
  }
  const lengths = origins.flatMap((origin) => targets.map((target) => l1(origin, target)));
  for (const [column, length] of lengths.entries()) builder.addEntry(column, length);
  builder.endRow(-Infinity, radius);
  return -((await solveProgram(builder.build())).solution?.objective ?? Number.NaN);
}

describe("the observed support", () => {
  test("weighs as the transport LP does, with tied costs and equal points", async () => {
    for (let seed = 0; seed < 150; seed++) {
      const random = createRandom(seed);
      const draw = () => (seed % 2 ? random.integer(4) : random.normal());
      const points = Array.from({ length: 1 + random.integer(12) }, () => [draw(), draw()]);
      const costs = Float64Array.from(points, draw);
      const radius = [0, 0.05, 0.5, 1, 50][seed % 5];
      const scenarios = { count: points.length, values: new Float64Array(points.flat()) };
      const { value, weights } = wassersteinRisk({ radius }).on(scenarios).weigh(costs);
      expect(value).toBeCloseTo(await worstCase(points, points, costs, radius), 8);
      expect(sum(weights)).toBeCloseTo(1, 12);
      expect(Math.min(...weights)).toBeGreaterThanOrEqual(0);
    }
  });

  test("counts only distinct observations against its limit", () => {
    const wide = (count: number, period: number) => {
      const values = Float64Array.from({ length: 6 * count }, (_, i) => Math.floor(i / 6) % period);
      return wassersteinRisk({ radius: 1 }).on({ count, values });
    };
    expect(() => wide(20_001, Infinity)).toThrow(/distinct observations/);
    expect(() => wide(20_001, 50)).not.toThrow();
  });

  test("takes many observations of few columns", () => {
    const values = Float64Array.from({ length: 20_001 }, (_, i) => i);
    const risk = wassersteinRisk({ radius: 3 }).on({ count: values.length, values });
    expect(risk.weigh(values.map((value) => 2 * value)).value).toBeCloseTo(2 * (10_000 + 3), 6);
  });
});

/** Complete, fixed recourse with every kind of affine uncertainty. `c` is in a part of its own. */
function affineModel(seed: number, x?: number) {
  const random = createRandom(seed, "model");
  const some = () => random.integer(7) - 3;
  const sign = seed % 2 ? -1 : 1;
  const model = buildModel<Point>()
    .firstStage("x", { lower: x ?? -2, upper: x ?? 6 })
    .secondStage("over")
    .secondStage("under")
    .secondStage("spare", { upper: 2 })
    .secondStage("extra", { lower: [1, { c: some() }] })
    .constraint(
      "balance",
      { x: [2, { a: some() }], over: -1, under: 1, spare: 1 },
      { equals: { a: some(), b: 2 } },
    )
    .constraint("cover", { under: 1, x: 1 }, { atLeast: { b: some() } })
    .constraint("reserve", { extra: -1, x: some() }, { atMost: 1 });
  const terms = {
    x: [some(), { b: some() }],
    over: 2 * sign,
    under: 3 * sign,
    spare: sign,
    extra: sign,
  };
  return sign > 0 ? model.minimize(terms, { a: some() }) : model.maximize(terms, { a: some() });
}

describe.each(["box", "unbounded"] as const)("the %s support", (support) => {
  const reach = support === "box" ? 5 : 1e6;
  const ranges = new Map(["a", "b", "c"].map((name) => [name, { lower: -reach, upper: reach }]));
  const box = support === "box" ? ranges : undefined;
  const toPoints = (rows: number[][]) => rows.map(([a, b, c]) => ({ a, b, c }));

  test.each([0, 1, 2, 3, 4, 5])("gives the worst case over a fine grid, model %d", async (seed) => {
    const random = createRandom(seed);
    const rows = [0, 1, 2].map(() => [0, 1, 2].map(() => random.integer(5) - 2));
    const levels = [-reach, -2, -1, 0, 1, 2, reach];
    const grid = levels.flatMap((a) => levels.flatMap((b) => levels.map((c) => [a, b, c])));
    const radius = [0.3, 1.5, 4][seed % 3];
    const onGrid = affineModel(seed).problem(toPoints(grid));
    async function truth(x: number) {
      const [costs] = await costsOf(onGrid, [new Map([["x", x]])], {});
      return worstCase(rows, grid, costs, radius);
    }

    const problem = affineModel(seed).problem(toPoints(rows));
    const result = await decide(problem, { risk: "wasserstein", support, box, radius });
    if (!result.decision) throw new Error(result.status);
    expect([...result.decision.keys()]).toEqual(["x"]);
    const cost = (problem.sense === "maximize" ? -1 : 1) * result.objective;
    expect(cost).toBeCloseTo(await truth(result.decision.get("x") ?? 0), 3);
    for (const x of [-2, 0, 1, 3]) expect(await truth(x)).toBeGreaterThan(cost - 1e-3);
  });

  test("refuses random recourse by name", async () => {
    const problem: TwoStageProblem = {
      ...newsvendor([4, 6]),
      randomEntries: [{ kind: "cost", column: 1 }],
    };
    await expect(decide(problem, { risk: "wasserstein", support, radius: 1 })).rejects.toThrow(
      /fixed, continuous recourse.*cost of the second-stage variable "sold"/,
    );
  });
});

describe("a newsvendor", () => {
  const model = buildModel<{ demand: number }>()
    .firstStage("order")
    .secondStage("short")
    .constraint("serve", { order: 1, short: 1 }, { atLeast: "demand" })
    .minimize({ order: 3, short: 5 });
  const problem = model.problem({ demand: [30, 10, 50, 20, 70, 40, 60] });

  test("with an unbounded support keeps the mean's order, and is told so", async () => {
    const saa = await decide(problem, { risk: "mean" });
    const dro = await decide(problem, { risk: "wasserstein", support: "unbounded", radius: 2 });
    expect(dro.decision?.get("order")).toBeCloseTo(30);
    expect(dro.decision && saa.decision && dro.objective - saa.objective).toBeCloseTo(2 * 5);
    expect(dro.warnings.map(({ code }) => code)).toEqual(["same-as-mean", "small-sample"]);
  });

  test("learns why a support that allows negative demand cannot be served", async () => {
    const options = { risk: "wasserstein", support: "unbounded", radius: 1 } as const;
    expect(await decide(newsvendor([10, 20]), options)).toMatchObject({
      status: "infeasible",
      infeasibility: { message: expect.stringMatching(/whole support.*falls/) },
    });
  });

  test("needs a box that holds the observations, of columns that exist", async () => {
    const within = (name: string) =>
      decide(problem, {
        risk: "wasserstein",
        radius: 1,
        box: new Map([[name, { lower: 0, upper: 50 }]]),
      });
    await expect(within("demand")).rejects.toThrow(/observations run from 10 to 70/);
    await expect(within("demnd")).rejects.toThrow(/Did you mean "demand"/);
  });
});

test("a box refuses too many quantities in one part, and takes as many in separate parts", async () => {
  const names = ["a", "b", "c", "d", "e", "f"];
  const columns = Object.fromEntries(names.map((name) => [name, [1, 3]]));
  const ones = Object.fromEntries(names.map((name) => [name, 1]));
  const model = buildModel<Record<string, number>, string>().firstStage("x");
  for (const name of names) model.secondStage(name, { lower: name });
  model.minimize(ones);
  const options = { risk: "wasserstein", support: "box", radius: 2 } as const;
  expect(await decide(model.problem(columns), options)).toMatchObject({
    objective: expect.closeTo(14),
  });
  model.constraint("link", ones, { atLeast: 0 });
  await expect(decide(model.problem(columns), options)).rejects.toThrow(/up to 5.*has 6: "a", "b"/);
});
