import { mean, type Random, sum } from "@proj/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  bestAssortments,
  bestItemAssortment,
  type ChoiceFit,
  elasticities,
  fitLatentClass,
  fitLogit,
  fitMixedLogit,
  fitNestedLogit,
  predictChoices,
  predictShares,
  simulateChoices,
  willingnessToPay,
} from "../index.js";
import { expectClose } from "../testing/derivatives.js";
import { asData, type Row, survey } from "../testing/survey.js";

const tastes = (random: Random) => (random.uniform() < 0.7 ? [1.5, -1.5] : [-0.5, -0.5]);
const rows = survey({ people: 100, sets: 6, tastes, lambda: 0.7 }).map((row) => ({
  ...row,
  y: row.y + 9,
}));
const data = asData(rows, { person: "person" });
const formula = "x + cost";
const utility = { formula, define: { cost: "y^2 / 18" } };
const FITS = {
  logit: (source = data) => fitLogit(source, utility),
  nested: (source = data) => fitNestedLogit(source, { ...utility, nests: { near: ["a", "b"] } }),
  latent: (source = data) => fitLatentClass(source, { ...utility, starts: 2 }),
  mixed: (source = data) =>
    fitMixedLogit(source, { ...utility, random: { x: "normal" }, draws: 128 }),
};

describe.each(Object.entries(FITS))("%s", async (kind, fitTo) => {
  const fit = await fitTo();
  const few = rows.filter(({ person }) => person < 4);
  const sharesOf = (source: Row[]) =>
    [...predictShares(fit, asData(source)).values()].map(({ estimate }) => estimate);

  test("probabilities sum to 1 at any scale, and average to the shares", () => {
    for (const scale of [1, 1e4]) {
      const scaled = few.map((row) => ({ ...row, x: scale * row.x }));
      const { probabilities } = predictChoices(fit, asData(scaled, { chosen: undefined }));
      expect(sum(probabilities.filter((_, offer) => few[offer].set === 3))).toBeCloseTo(1, 12);
      const means = [..."abcd"].map(
        (alt) => sum(probabilities.filter((_, offer) => few[offer].alt === alt)) / 24,
      );
      expectClose(sharesOf(scaled), means, kind === "mixed" ? 1e-3 : 1e-12);
    }
  });

  test("elasticities are the response of the shares", () => {
    const moved = (factor: number) =>
      sharesOf(few.map((row) => (row.alt === "b" ? { ...row, y: factor * row.y } : row)));
    const [above, below] = [moved(1 + 1e-5), moved(1 - 1e-5)];
    const toB = elasticities(fit, asData(few), { variable: "y" }).filter(({ to }) => to === "b");
    expectClose(
      toB.map(({ estimate }) => estimate),
      above.map((share, i) => Math.log(share / below[i]) / 2e-5),
    );
  });

  test("simulated choices give the model back", async () => {
    const again: ChoiceFit = await fitTo(simulateChoices(fit, data, { seed: 4 }));
    const misses = [...again.coefficients.values()].map(
      ({ estimate, stdError }, k) => (estimate - fit.parameters[k]) / stdError,
    );
    expect(Math.max(...misses.map(Math.abs))).toBeLessThan(3.5);
    expect(simulateChoices(fit, data).ranks).toEqual(simulateChoices(fit, data, { seed: 1 }).ranks);
  });
});

test.each(["logit", "nested"] as const)(
  "%s predicts the probabilities of its likelihood",
  async (kind) => {
    const fit = await FITS[kind]();
    const taken = predictChoices(fit, data).probabilities.filter((_, offer) => rows[offer].chosen);
    expect(sum(taken.map(Math.log))).toBeCloseTo(fit.logLikelihood, 8);
  },
);

test("intervals of willingness to pay, shares and elasticities cover", async () => {
  const sets = asData(survey({ people: 10, seed: "new" }));
  const quantities = (fit: ChoiceFit) => [
    ...willingnessToPay(fit, { price: "y" }).values.values(),
    [...predictShares(fit, sets).values()][0],
    elasticities(fit, sets, { variable: "x" })[0],
  ];
  const covered: number[][] = [[], [], []];
  for (let seed = 0; seed < 150; seed++) {
    const fit = await fitLogit(asData(survey({ people: 250, seed, tastes: () => [0.5, -1] })), {
      formula: "x + y | 0",
    });
    const truth = quantities({ ...fit, parameters: Float64Array.of(0.5, -1) }).map(
      ({ estimate }) => estimate,
    );
    expect(truth[0]).toBe(0.5);
    for (const [k, { interval }] of quantities(fit).entries())
      covered[k].push(Number(interval.lower < truth[k] && truth[k] < interval.upper));
  }
  for (const each of covered) expect(Math.abs(mean(each) - 0.945)).toBeLessThan(0.05);
});

test("willingness to pay is by class, and warns of a price that is not clearly a cost", async () => {
  const fit = await FITS.latent();
  const { values } = willingnessToPay(fit, { price: "cost" });
  const estimate = (name: string) => Number(fit.coefficients.get(name)?.estimate);
  expect(values.get("x_2")?.estimate).toBe(-estimate("x_2") / estimate("cost_2"));
  const { warnings } = willingnessToPay(await FITS.mixed(), { price: "x" });
  expect(warnings.map(({ code }) => code)).toEqual(["weak-price", "normal-price"]);
});

test("willingness to pay does not take one of a price's terms for all of them", async () => {
  const pay = async (formula: string) =>
    willingnessToPay(await fitLogit(data, { formula, define: { dear: "y > 9" } }), { price: "y" });
  await expect(pay("x + y + I(y^2)")).rejects.toThrow(/also enters .*I\(y\^2\)/);
  await expect(pay("x + y + dear")).rejects.toThrow(/also enters .*dear/);
  expect((await pay("x + y + y:income")).warnings[0].code).toBe("price-interaction");
  expect((await pay("x + y + x:income")).warnings).toEqual([]);
});

test("the interval of a class's share lies within 0 and 1", async () => {
  const fit = await fitLatentClass(data, { ...utility, starts: 2, alpha: 1e-15 });
  expect(fit.derived.get("share_1")?.interval.upper).toBe(1);
  expect(fit.derived.get("share_2")?.interval.lower).toBe(0);
});

describe("the best assortment", () => {
  const products = fc.array(
    fc.record({
      score: fc.integer({ min: -30, max: 30 }),
      revenue: fc.integer({ min: -2, max: 20 }),
    }),
    { maxLength: 8 },
  );

  test("is the best of all subsets", () =>
    fc.assert(
      fc.property(products, fc.integer({ min: 1, max: 8 }), (offers, maxSize) => {
        const scores = Float64Array.of(...offers.map(({ score }) => score / 10), 0);
        const model = {
          items: [...offers.keys(), "none"].map(String),
          scores,
          components: new Int32Array(scores.length),
          ridge: 0,
        };
        const revenueOf = (subset: number[]) =>
          sum(subset.map((i) => Math.exp(scores[i]) * offers[i].revenue)) /
          (1 + sum(subset.map((i) => Math.exp(scores[i]))));
        const subsets = Array.from({ length: 2 ** offers.length }, (_, mask) =>
          [...offers.keys()].filter((i) => (mask >> i) & 1),
        );

        const best = bestItemAssortment(
          model,
          new Map(offers.map(({ revenue }, i) => [i, revenue])),
          { none: "none", maxSize },
        );
        expect(best.offered.length).toBeLessThanOrEqual(maxSize);
        expect(best.revenue).toBeCloseTo(revenueOf(best.offered.map(Number)), 10);
        expect(best.revenue).toBeCloseTo(
          Math.max(...subsets.filter(({ length }) => length <= maxSize).map(revenueOf)),
          10,
        );
      }),
    ));

  test("keeps the none option, and earns what the model predicts", async () => {
    const fit = await fitLogit(asData(rows, { none: "d" }), { formula: "x + y | 0" });
    const catalogue = [8, 9, 10, 11].map((y) => ({ set: "shop", alt: `new ${y}`, x: y / 3, y }));
    const [best] = bestAssortments(fit, asData(catalogue, { chosen: undefined }), {
      revenue: "y",
      maxSize: 2,
    }).values();
    const offered = catalogue.filter(({ alt }) => best.offered.includes(alt));
    const { probabilities } = predictChoices(fit, asData(offered, { chosen: undefined }));
    expect(best.shares.get("d")).toBeCloseTo(probabilities[2], 12);
    expect(best.revenue).toBeCloseTo(
      probabilities[0] * offered[0].y + probabilities[1] * offered[1].y,
      12,
    );
    expect(() =>
      bestAssortments({ ...fit, utility: { ...fit.utility, none: undefined } }, data, {
        revenue: "y",
      }),
    ).toThrow(/no "none"/);
  });
});

test.each(["logit", "nested"])(
  "%s shares keep their errors when all offers move far from 0",
  async (kind) => {
    const fit = await FITS[kind]();
    const far = asData(
      rows.map((row) => ({ ...row, x: row.x + 1.7e9 })),
      { person: "person" },
    );
    const [near, moved] = [data, far].map((source) =>
      [...predictShares(fit, source).values()].flatMap(({ estimate, stdError }) => [
        estimate,
        stdError,
      ]),
    );
    expectClose(moved, near, 1e-6);
  },
);
