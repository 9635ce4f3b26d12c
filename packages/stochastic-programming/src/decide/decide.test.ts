import { apub, apubWeights } from "@proj/bootstrap-ucb";
import { createRandom, type Executor, inProcess, mean } from "@proj/core";
import { describe, expect, test } from "vitest";
import { crossValidate, evaluateDecision } from "../judge/evaluate.js";
import { readModel } from "../model/json-model.js";
import { selectScenarios } from "../problem/problem.js";
import { apubRisk } from "../risk/apub.js";
import { overBlocks } from "../risk/blocks.js";
import { cvarRisk } from "../risk/cvar.js";
import { meanRisk } from "../risk/mean.js";
import { demandSeries, shortageModel } from "../testing/histories.js";
import { decide, decideEach } from "./decide.js";
import { makeFolds } from "./folds.js";

const codes = ({ warnings }: { warnings: readonly { code: string }[] }) =>
  warnings.map(({ code }) => code);
const history = (count: number, correlation = 0, seed = 1) =>
  shortageModel.problem({ demand: demandSeries(count, correlation, seed) });

describe("decide", () => {
  test("minimises APUB on observations, and the mean on a known distribution", async () => {
    const result = await decide(history(60));
    if (!result.decision) throw new Error(result.status);
    const { values } = await evaluateDecision(history(60), result.decision);
    expect(result.objective).toBeCloseTo(apub(values).bound, 3);
    expect(result).toMatchObject({
      criterion: { risk: "apub", alpha: 0.05 },
      guarantee: "none",
      promise: { guarantee: "asymptotic", risk: "mean", alpha: 0.05, n: 60 },
      warnings: [],
    });
    const known = shortageModel.problem({ demand: [1, 2] }, { weights: [1, 3] });
    expect(await decide(known)).toMatchObject({ risk: "mean", guarantee: "exact" });
    expect(codes(await decide(history(10)))).toEqual(["small-sample"]);
  });

  test("refuses an option that the risk would ignore", async () => {
    await expect(decide(history(9), { radius: 1 })).rejects.toThrow(
      /radius applies when the risk is wasserstein/,
    );
    await expect(decide(history(9), { risk: "mean", alpha: 0.1 })).rejects.toThrow(/apub or cvar/);
  });

  test("decideEach gives what separate solves give", async () => {
    const criteria = [
      { risk: "cvar", alpha: 0.3 },
      { risk: "wasserstein", support: "box", radius: 2 },
      { alpha: 0.2 },
    ] as const;
    const results = await decideEach(history(40), criteria);
    for (const [i, criterion] of criteria.entries()) {
      const alone = await decide(history(40), criterion);
      expect(results[i]).toMatchObject({
        objective: expect.closeTo(alone.decision ? alone.objective : 0, 2),
      });
    }
  });

  test("chooses the radius that cross-validates best, on any executor", async () => {
    const problem = history(25, 0, 3);
    const options = { risk: "wasserstein", radii: [20, 0, 2] } as const;
    const { criterion, radiusScores = [] } = await decide(problem, options);
    const means = [];
    for (const radius of [0, 2, 20]) {
      means.push((await crossValidate(problem, { risk: "wasserstein", radius })).mean);
    }
    expect(radiusScores.map(({ feasibleMean }) => feasibleMean)).toEqual(
      means.map((each) => expect.closeTo(each, 2)),
    );
    expect(criterion.radius).toBe([0, 2, 20][means.indexOf(Math.min(...means))]);

    const executor: Executor = {
      concurrency: 2,
      open: (task, shared) => inProcess.open(task, structuredClone(shared)),
    };
    expect((await decide(problem, { ...options, executor })).radiusScores).toEqual(radiusScores);
  });
});

describe("serially correlated history", () => {
  test("is warned of, unless its order is declared", async () => {
    expect(codes(await decide(history(300, 0.8)))).toEqual(["serial-correlation"]);
    expect(codes(await decide(history(300, 0.8), { timeOrder: false }))).toEqual([]);
  });

  test("blocks restore the coverage that single rows lose", async () => {
    const fresh = history(20_000, 0, 999);
    const covered = { rows: 0, blocks: 0 };
    for (let seed = 0; seed < 40; seed++) {
      for (const unit of ["rows", "blocks"] as const) {
        const result = await decide(history(300, 0.85, seed), {
          timeOrder: unit === "blocks",
          promise: false,
        });
        const order = result.decision?.get("order") ?? 0;
        const truth = mean(
          fresh.scenarios.values.map((demand) => 3 * order + 8 * Math.max(0, demand - order)),
        );
        covered[unit] += +(result.decision !== undefined && result.objective >= truth);
      }
    }
    expect(covered.blocks).toBeGreaterThanOrEqual(34);
    expect(covered.rows).toBeLessThan(covered.blocks - 4);
  });

  test("blocks keep the mean at any length, and APUB on them is APUB of their means", () => {
    const random = createRandom(4);
    const costs = Float64Array.from({ length: 60 }, () => random.normal());
    const scenarios = { count: 60, values: costs };
    expect(overBlocks(meanRisk(), 8.3).on(scenarios).weigh(costs).value).toBeCloseTo(
      mean(costs),
      12,
    );
    const means = Array.from({ length: 12 }, (_, block) =>
      mean(costs.subarray(5 * block, 5 * block + 5)),
    );
    expect(overBlocks(apubRisk(), 5).on(scenarios).weigh(costs).value).toBeCloseTo(
      apubWeights(means).value,
      8,
    );
  });

  test("is validated only on later rows", async () => {
    const problem = history(12);
    const folds = makeFolds(problem.scenarios, { timeOrder: true, folds: 2 });
    expect(folds.map(({ training, heldOut }) => [[...training], [...heldOut]])).toEqual([
      [
        [0, 1, 2, 3],
        [4, 5, 6, 7],
      ],
      [
        [0, 1, 2, 3, 4, 5, 6, 7],
        [8, 9, 10, 11],
      ],
    ]);
    const { values } = await crossValidate(problem, { risk: "mean", timeOrder: true, folds: 2 });
    const { decision = new Map() } = await decide(selectScenarios(problem, folds[0].training), {
      risk: "mean",
    });
    const first = await evaluateDecision(selectScenarios(problem, folds[0].heldOut), decision);
    expect(values).toHaveLength(8);
    expect(values.slice(0, 4)).toEqual(first.values);
  });
});

describe("a risk as a value", () => {
  const problem = readModel({
    firstStage: { order: {} },
    secondStage: { sold: { upper: "demand" } },
    maximize: { sold: 5, order: -3 },
    constraints: { stock: { terms: { sold: 1, order: -1 }, atMost: 0 } },
  }).problem({ demand: [80, 120, 95, 60, 140, 101, 77, 110, 66, 131] });
  const worstCase = {
    name: "worst",
    on: () => ({
      weigh(costs) {
        const worst = costs.indexOf(Math.max(...costs));
        return { value: costs[worst], weights: costs.map((_, s) => Number(s === worst)) };
      },
    }),
  };

  test("plans and promises as its name does", async () => {
    const byName = await decide(problem, { risk: "cvar", alpha: 0.4 });
    const byValue = await decide(problem, { risk: cvarRisk({ alpha: 0.4 }) });
    expect({ ...byValue, criterion: byName.criterion }).toEqual(byName);
  });

  test("of the user's own is solved and cross-validated, whatever the executor", async () => {
    const { decision, risk } = await decide(problem, { risk: worstCase });
    expect([risk, decision.get("order")]).toEqual(["worst", 60]);
    const executor = {
      ...inProcess,
      open: (task, shared) => inProcess.open(task, structuredClone(shared)),
    };
    const own = await crossValidate(problem, { risk: worstCase, executor });
    expect(own.mean).toBeCloseTo(
      (await crossValidate(problem, { risk: "cvar", alpha: 0.01 })).mean,
    );
  });

  test("that breaks its interface is told so", async () => {
    const risk = { name: "mine", on: () => ({ weigh: () => ({ value: 1 }) }) };
    await expect(decide(problem, { risk })).rejects.toThrow(/"mine" must weigh/);
    await expect(decide(problem, { risk: worstCase, method: "extensive" })).rejects.toThrow(
      /no linearForm/,
    );
  });

  test("promises no tail that is thinner than one observation", async () => {
    const { promise, warnings } = await decide(problem, { risk: cvarRisk({ alpha: 0.05 }) });
    expect([promise, warnings.map(({ code }) => code)]).toEqual([undefined, ["no-promise"]]);
  });

  test("takes no parameters beside it", async () => {
    await expect(decide(problem, { risk: worstCase, alpha: 0.1 })).rejects.toThrow(/alpha applies/);
  });
});
