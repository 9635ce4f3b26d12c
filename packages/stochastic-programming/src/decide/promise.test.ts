import { createRandom, type Executor, inProcess, mean } from "@proj/core";
import { describe, expect, test } from "vitest";
import { crossValidate } from "../judge/evaluate.js";
import { buildModel } from "../model/builder.js";
import { observed } from "../model/expression.js";
import { demandSeries, shortageModel } from "../testing/histories.js";
import { decide } from "./decide.js";

const codes = ({ warnings }) => warnings.map(({ code }) => code);
const history = (count: number, correlation = 0, seed = 1) =>
  shortageModel.problem({ demand: demandSeries(count, correlation, seed) });

/** A portfolio of assets whose true mean return is 0. */
function noise(assets: number, days: number, seed: number, sense = "maximize") {
  const random = createRandom(seed);
  const names = Array.from({ length: assets }, (_, i) => `a${i}`);
  const each = (value) => Object.fromEntries(names.map((name) => [name, value(name)]));
  const model = buildModel<Record<string, number>, string>();
  for (const name of names) model.firstStage(name);
  model.constraint(
    "budget",
    each(() => 1),
    { equals: 1 },
  );
  model[sense](each((name) => ({ [name]: sense === "maximize" ? 1 : -1 })));
  return model.problem(each(() => Float64Array.from({ length: days }, () => random.normal())));
}

async function shareKept(samples: number, isKept: (seed: number) => Promise<boolean>) {
  let kept = 0;
  for (let seed = 0; seed < samples; seed++) kept += Number(await isKept(seed));
  return kept / samples;
}

/** What an order costs in the long run, or on its worst days. */
const fresh = demandSeries(20_000, 0, 999);
function trueCost(order = 0, tail = 1) {
  const costs = fresh.map((demand) => 3 * order + 8 * Math.max(0, demand - order)).sort();
  return mean(costs.subarray(-tail * costs.length));
}

test("pure noise is promised nothing, though its objective always shows a gain", async () => {
  const gains: number[] = [];
  const kept = await shareKept(100, async (seed) => {
    const result = await decide(noise(20, 60, seed), { risk: "mean" });
    gains.push(result.decision ? result.objective : 0);
    return (result.promise?.bound ?? 1) <= 0;
  });
  expect(kept).toBeGreaterThanOrEqual(0.92);
  expect(Math.min(...gains)).toBeGreaterThan(0);
});

test("a promise is near the truth once there is data enough", async () => {
  const { decision, promise } = await decide(history(1500));
  expect((promise?.bound ?? 0) / trueCost(decision?.get("order"))).toBeCloseTo(1.015, 1.4);
});

test("a CVaR plan promises its CVaR", async () => {
  const kept = await shareKept(100, async (seed) => {
    const { decision, promise } = await decide(history(60, 0, seed), { risk: "cvar", alpha: 0.1 });
    expect(promise).toMatchObject({ risk: "cvar", tail: 0.1 });
    return (promise?.bound ?? 0) >= trueCost(decision?.get("order"), 0.1);
  });
  expect(kept).toBeGreaterThanOrEqual(0.92);
});

test("a correlated history is tested in time order, unasked", async () => {
  const kept = await shareKept(100, async (seed) => {
    const { decision, promise } = await decide(history(150, 0.85, seed));
    expect(promise).toMatchObject({ timeOrder: true, n: 100 });
    return (promise?.bound ?? 0) >= trueCost(decision?.get("order"));
  });
  expect(kept).toBeGreaterThanOrEqual(0.92);
});

test("its estimate is that of cross-validation, and the plan is the same without it", async () => {
  const problem = history(80);
  const { promise, ...plan } = await decide(problem, { folds: 4 });
  expect((promise?.estimate ?? 0) / (await crossValidate(problem, { folds: 4 })).mean).toBeCloseTo(
    1,
    1.7,
  );
  expect(await decide(problem, { promise: false })).toEqual(plan);
});

test("it mirrors with the sense, follows its alpha, and is the same on any executor", async () => {
  const boundOf = async (problem, options = {}) =>
    (await decide(problem, options)).promise?.bound ?? 0;
  const bound = await boundOf(noise(4, 50, 1));
  expect(await boundOf(noise(4, 50, 1, "minimize"))).toBeCloseTo(-bound, 9);
  expect(await boundOf(noise(4, 50, 1), { intervalAlpha: 0.01 })).toBeLessThan(bound);
  const executor: Executor = {
    concurrency: 2,
    open: (task, shared) => inProcess.open(task, structuredClone(shared)),
  };
  expect(await boundOf(noise(4, 50, 1), { executor })).toBe(bound);
});

test("held-out observations that cannot be served are reported, and void the plain bound", async () => {
  const demand = demandSeries(50, 0, 1);
  const model = buildModel<{ demand: number }>()
    .firstStage("stock")
    .secondStage("spare")
    .constraint("serve", { stock: 1, spare: -1 }, { equals: "demand" })
    .minimize({ stock: 1, spare: 0.1 });
  const result = await decide(model.problem({ demand }));
  const { bound, infeasible = [], feasibleBound, infeasibleBound } = result.promise ?? {};
  expect(infeasible).toContain(demand.indexOf(Math.max(...demand)));
  expect([bound, codes(result)]).toEqual([Infinity, ["infeasible-observations"]]);
  expect(feasibleBound).toBeGreaterThan(Math.max(...demand));
  expect(infeasibleBound).toBeGreaterThan(infeasible.length / 50);
});

describe("there is no promise, and the plan stays", () => {
  test("for too few observations", async () => {
    const result = await decide(history(4));
    expect([result.status, result.promise, codes(result)]).toEqual([
      "optimal",
      undefined,
      ["no-promise"],
    ]);
  });

  test("where the tail ignores an observation whose recourse is unbounded", async () => {
    const model = buildModel();
    const bought = model.recourse("bought", { lower: 1 });
    const prices = [-1, ...Array.from({ length: 19 }, (_, day) => day + 1)];
    const problem = model.minimize(bought.times(observed("price"))).problem({ price: prices });
    const result = await decide(problem, { risk: "cvar", alpha: 0.1 });
    expect([result.objective, codes(result)]).toEqual([18.5, ["no-promise"]]);
  });

  test("after an abort", async () => {
    const controller = new AbortController();
    const onProgress = ({ stage }) => stage === "folds" && controller.abort();
    const result = await decide(history(60), { signal: controller.signal, onProgress });
    expect([result.status, codes(result)]).toEqual(["optimal", ["no-promise"]]);
  });
});

test("a confidence level in place of a tail mass is refused", async () => {
  for (const risk of ["apub", "cvar"] as const) {
    await expect(decide(history(30), { risk, alpha: 0.95 })).rejects.toThrow(/give 0.05/);
  }
});

test.each([
  ["a constant", { order: 3, short: 8 }, 1e10],
  ["an observed constant", { order: 3, short: 8 }, "rent"],
  ["a fixed variable", { order: 3, short: 8, lease: 1e10 }, 0],
])("%s in the objective changes neither the plan nor its margin", async (_, terms, constant) => {
  const demand = demandSeries(60, 0, 1);
  const solve = (costs, offset) => {
    const model = buildModel<{ demand: number; rent: number }>()
      .firstStage("order")
      .firstStage("lease", { lower: 1, upper: 1 })
      .secondStage("short")
      .constraint("serve", { order: 1, short: 1 }, { atLeast: "demand" })
      .minimize(costs, offset);
    return decide(model.problem({ demand, rent: demand.map(() => 1e10) }));
  };
  const [plain, shifted] = [await solve({ order: 3, short: 8 }, 0), await solve(terms, constant)];
  expect(shifted.decision?.get("order")).toBeCloseTo(plain.decision?.get("order") ?? 0, 1);
  expect((shifted.promise?.bound ?? 0) - 1e10).toBeCloseTo(plain.promise?.bound ?? 0, -0.5);
});
