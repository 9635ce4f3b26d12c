import { createRandom, mean } from "@proj/core";
import { hasReferenceData, referenceRecords } from "@proj/reference-data";
import { expect, test } from "vitest";
import { coverageStudy } from "./coverage.js";
import { POPULATIONS } from "./populations.js";

test.each(Object.entries(POPULATIONS))("%s has its stated mean", (name, population) => {
  const random = createRandom(1, name);
  const draws = Float64Array.from({ length: 200_000 }, () => population.draw(random));
  expect(mean(draws) / population.mean).toBeCloseTo(1, 1);
});

test("the default bound keeps its coverage and its margins on the whole battery", async () => {
  const study = await coverageStudy({ methods: ["default"], sizes: [20, 50], replications: 1000 });
  expect(study.populations.length).toBeGreaterThanOrEqual(15);
  for (const { population, methods } of study.populations) {
    const [{ coverage, relativeMargin }] = methods;
    expect(Math.min(...coverage), population).toBeGreaterThanOrEqual(0.92);
    expect(Math.max(...relativeMargin), population).toBeLessThanOrEqual(3);
  }
  const [small, large] = study.populations[0].methods[0].relativeMargin;
  expect([small <= 1.5, large <= 1.1]).toEqual([true, true]);
}, 60_000);

test.skipIf(!hasReferenceData)(
  "and on real card payments and bills",
  async () => {
    const rows = referenceRecords<Record<string, number>>("fairness/credit.csv.gz");
    const columns = { paid: rows.map((row) => row.paid_1), billed: rows.map((row) => row.bill_1) };
    const study = await coverageStudy({
      columns,
      methods: ["default"],
      sizes: [20, 50],
      replications: 1000,
    });
    for (const { methods } of study.populations)
      expect(Math.min(...methods[0].coverage)).toBeGreaterThan(0.92);
  },
  60_000,
);

test("APUB covers Gamma more often than Efron's bound, at about its known rate", async () => {
  const study = await coverageStudy({
    populations: ["gamma"],
    methods: ["apub", "efron"],
    sizes: [80],
    replications: 620,
  });
  const [apub, efron] = study.populations[0].methods;
  expect([apub.method, efron.method]).toEqual(["apub", "efron"]);
  expect(Math.abs(apub.coverage[0] - 0.969)).toBeLessThan(0.02);
  expect(efron.coverage[0]).toBeLessThan(apub.coverage[0]);
  // For a normal mean the two margins are 2.063 and 1.645 standard errors.
  expect(apub.margin[0] / efron.margin[0]).toBeCloseTo(1.254, 1);
});

test("only the finite-sample bounds cover a rare loss in a small sample", async () => {
  const study = await coverageStudy({
    populations: ["rare-loss"],
    methods: ["default", "apub", "bca", "hoeffding", "empirical-bernstein", "betting"],
    sizes: [20],
    replications: 100,
  });
  const covering = study.populations[0].methods.filter(({ coverage }) => coverage[0] >= 0.95);
  expect(covering.map(({ method }) => method)).toEqual([
    "hoeffding",
    "empirical-bernstein",
    "betting",
  ]);
});

test("a size's result does not depend on the other sizes", async () => {
  const options = { populations: ["lognormal"], replications: 10 } as const;
  const alone = await coverageStudy({ ...options, sizes: [40] });
  const among = await coverageStudy({ ...options, sizes: [40, 5] });
  expect(among.populations[0].methods[0].margin[1]).toBe(alone.populations[0].methods[0].margin[0]);
  await expect(coverageStudy({ sizes: [1] })).rejects.toThrow(/size must be/);
});
