import { mean } from "@proj/core";
import { decide, evaluateDecision } from "@proj/stochastic-programming";
import { expect, test } from "vitest";
import { droVersusApubStudy, saaVersusApubStudy } from "./experiments.js";
import { fixedRecourseMix } from "./fixed-recourse-mix.js";
import { productMix } from "./product-mix.js";
import { promiseStudy } from "./promises.js";
import { facilities, newsvendors, noisePortfolio } from "./scalable.js";

test.each([
  productMix,
  fixedRecourseMix,
  () => newsvendors(3),
  () => noisePortfolio(3),
  () => facilities(4),
])("the closed form of problem %# is the LP's cost", async (make) => {
  const example = make();
  const { decision = new Map() } = await decide(example.sample(40, 1), { risk: "mean" });
  const { mean: solved } = await evaluateDecision(example.sample(300, 2), decision);
  expect(example.meanCost(300, 2)(decision)).toBeCloseTo(solved, 5);
});

test("the product mix has its regimes, margins and Kendall's tau", () => {
  const { labour, price1 } = productMix().draw(1500);
  const normal = [...labour.keys()].filter((row) => labour[row] > 5000);
  expect(normal.length / 1500).toBeCloseTo(0.9, 1);
  expect(mean(normal.map((row) => price1[row]))).toBeCloseTo(4, 1);
  const agreement = (a: number) =>
    mean(normal.map((b) => Math.sign((labour[a] - labour[b]) * (price1[a] - price1[b]))));
  expect(mean(normal.map(agreement))).toBeCloseTo(1 - 1 / 2, 1);
});

test("APUB is steadier than SAA and its objective holds more often", async () => {
  const options = { sizes: [120], alphas: [0.05], replications: 30, testSize: 10_000 };
  const [saa, apub] = (await saaVersusApubStudy(options)).outcomes;
  expect(saa.coverage).toBeLessThan(0.65);
  expect(apub.coverage).toBeGreaterThan(0.8);
  expect(apub.deviation).toBeLessThan(saa.deviation);
}, 30_000);

test("a wider Wasserstein ball promises less", async () => {
  const options = { sizes: [30], alphas: [], radii: [0.1, 1], replications: 10, testSize: 5000 };
  const { outcomes } = await droVersusApubStudy(options);
  expect(outcomes.map(({ label }) => label)).toEqual(["SAA", "DRO 0.1", "DRO 1"]);
  for (const [r, saa] of outcomes[0].promised.entries()) {
    expect(outcomes[1].promised[r]).toBeGreaterThan(saa);
    expect(outcomes[2].promised[r]).toBeGreaterThan(outcomes[1].promised[r]);
  }
});

test("with more decisions the objectives hold less often, and the promise does not", async () => {
  const options = {
    problem: "portfolio",
    decisions: [1, 20],
    sizes: [60],
    replications: 40,
  } as const;
  const [one, many] = (await promiseStudy(options)).outcomes;
  expect(one.coverage.apub).toBeGreaterThan(0.9);
  expect([many.coverage.saa, many.coverage.apub < 0.4]).toEqual([0, true]);
  expect(Math.min(one.coverage.promise, many.coverage.promise)).toBeGreaterThanOrEqual(0.92);
}, 30_000);
