import { createRandom } from "@proj/core";
import { logSumExp } from "@proj/linalg";
import { hasReferenceData, referenceJson, referenceText } from "@proj/reference-data";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { choiceSets, fitItemScores, type ItemScores, rankings } from "../../index.js";
import { differentiate, expectClose } from "../../testing/derivatives.js";
import { centre, ScoreObjective, VALUE_OFFSET } from "../likelihood/objective.js";
import { tally } from "../likelihood/tally.js";
import { componentOffsets, countLists } from "../lists/components.js";

const scoreOf = (fit: ItemScores, item: string | number) =>
  fit.scores[fit.items.indexOf(String(item))];

const observations = fc.array(
  fc.record({
    list: fc.shuffledSubarray([..."abcdefg"], { minLength: 1 }),
    top: fc.integer({ min: 1, max: 7 }),
    weight: fc.integer({ min: 1, max: 3 }),
  }),
  { minLength: 1, maxLength: 12 },
);
type Observations = { list: string[]; top: number; weight: number }[];

const pack = (seen: Observations) =>
  rankings(
    seen.map(({ list }) => list),
    {
      top: seen.map(({ top }) => top),
      weights: seen.map(({ weight }) => weight),
      weightKind: "frequency",
    },
  );

function byDefinition(seen: Observations, score: (item: string) => number) {
  let total = 0;
  for (const { list, top, weight } of seen) {
    for (let place = 0; place < Math.min(top, list.length); place++) {
      total += weight * (logSumExp(list.slice(place).map(score)) - score(list[place]));
    }
  }
  return total / seen.reduce((sum, { weight }) => sum + weight, 0);
}

describe("the objective", () => {
  test.each([
    ["implicit", 1],
    ["sparse", 1],
    ["implicit", 800],
    ["sparse", 800],
  ] as const)(
    "with the %s Hessian at spread %d matches its definition and differences",
    (form, spread) =>
      fc.assert(
        fc.asyncProperty(observations, fc.integer(), fc.boolean(), async (lists, seed, plain) => {
          const seen = lists.map((each) => (plain ? { ...each, top: 1 } : each));
          const data = pack(seen);
          const [block] = data.blocks;
          const objective = new ScoreObjective(block, tally(data, data.weights), {
            ridge: 1e-4,
            hessian: form,
          });
          const random = createRandom(seed);
          const x = Float64Array.from(
            data.items,
            () => spread * random.integer(3) + random.normal(),
          );
          centre(x, x, block.components);
          const at = (point: Float64Array) => {
            const gradient = new Float64Array(x.length);
            return [objective.evaluate(point, gradient), ...gradient];
          };
          const differences = await differentiate(at, x, 1e-4);
          const [value, ...gradient] = at(x);

          const penalty = 1e-4 * x.reduce((sum, score) => sum + score ** 2, 0);
          expectClose(
            [value - VALUE_OFFSET],
            [byDefinition(seen, (item) => x[data.items.indexOf(item)]) + penalty],
            1e-12,
          );
          expectClose(
            gradient,
            differences.map((row) => row[0]),
          );

          // The operator is the Hessian on the vectors that its diagonal makes level-free.
          const { apply, diagonal = x } = objective.hessianOperator();
          const vector = x.map(() => random.normal());
          centre(vector, vector, block.components);
          const direction = vector.map((entry, i) => entry / diagonal[i]);
          const product = new Float64Array(x.length);
          apply(direction, product);
          const size = Math.max(1, ...direction.map(Math.abs));
          expectClose(
            product,
            x.map((_, j) => direction.reduce((sum, v, i) => sum + v * differences[i][j + 1], 0)),
            1e-6 * size,
          );
        }),
        { numRuns: 40 },
      ),
  );
});

describe("fitItemScores", () => {
  test("gives the odds of a pair, whatever the labels", async () => {
    const fit = await fitItemScores(
      choiceSets([
        ["__proto__", 7],
        ["__proto__", "7"],
        [7, "__proto__"],
      ]),
    );
    expect(fit.status).toBe("converged");
    expect(scoreOf(fit, "__proto__") - scoreOf(fit, 7)).toBeCloseTo(Math.LN2, 9);
    expect(fit.logLikelihood).toBeCloseTo(Math.log(4 / 27), 10);
  });

  test("reaches one optimum by every method, in any order of the data", () =>
    fc.assert(
      fc.asyncProperty(observations, async (seen) => {
        fc.pre(seen.some(({ list }) => list.length > 1));
        const fit = await fitItemScores(pack(seen), { ridge: 0.01 });
        for (const options of [{ method: "gradient" }, { hessian: "sparse" }] as const) {
          const other = await fitItemScores(pack(seen.toReversed()), { ridge: 0.01, ...options });
          expect(other.status).toBe("converged");
          expectClose(
            fit.items.map((item) => scoreOf(other, item)),
            fit.scores,
            1e-7,
          );
        }
      }),
      { numRuns: 30 },
    ));

  test("has a finite optimum without a penalty exactly when preference runs both ways", () =>
    fc.assert(
      fc.asyncProperty(observations, async (seen) => {
        const beats = new Set(
          seen.flatMap(({ list, top }) =>
            list.slice(0, top).flatMap((a, place) => list.slice(place + 1).map((b) => a + b)),
          ),
        );
        for (const via of "abcdefg") {
          for (const a of "abcdefg") {
            for (const b of "abcdefg")
              if (beats.has(a + via) && beats.has(via + b)) beats.add(a + b);
          }
        }
        const exists = [...beats].every(([a, b]) => beats.has(b + a));
        const outcome = await fitItemScores(pack(seen)).catch((error) => error);
        const expected = exists ? "converged" : "not-identified";
        expect(outcome.status ?? outcome.code).toBe(beats.size > 0 ? expected : "invalid-data");
      }),
    ));

  test("reaches the optimum on more distinct sets than fit its workspace or its table", async () => {
    const random = createRandom(1);
    const sets = Array.from({ length: 150_000 }, () => {
      const [first, step] = [random.integer(997), 1 + random.integer(996)];
      const set = Array.from({ length: 8 }, (_, k) => (first + k * step) % 997);
      return set.with(7, 997 + random.integer(500));
    });
    const ridge = 1e-4;
    const fit = await fitItemScores(choiceSets(sets), { ridge });
    const scores = new Map(fit.items.map((item, i) => [Number(item), fit.scores[i]]));
    const byItem = Float64Array.from(fit.items, (_, item) => scores.get(item) ?? Number.NaN);
    const gradient = byItem.map((score) => 2 * ridge * score);
    for (const set of sets) {
      const total = set.reduce((sum, item) => sum + Math.exp(byItem[item]), 0);
      for (const item of set) gradient[item] += Math.exp(byItem[item]) / total / sets.length;
      gradient[set[0]] -= 1 / sets.length;
    }
    expect(Math.hypot(...gradient)).toBeLessThan(1e-9);
  });

  test("stays right when scores lie further apart than exp can span", async () => {
    const steps = Array.from({ length: 150 }, (_, item) => [
      [item + 1, item],
      [item, item + 1],
    ]);
    const weights = steps.flatMap(() => [1e5, 1]);
    const data = choiceSets(steps.flat(), { weights, weightKind: "frequency" });
    const fit = await fitItemScores(data, { tolerance: 1e-15 });
    expect(fit.status).toBe("converged");
    expect(scoreOf(fit, 150) - scoreOf(fit, 0)).toBeCloseTo(150 * Math.log(1e5), 4);
  });

  test("names items that never lose, and reports components", async () => {
    const data = choiceSets([
      ["a", "b"],
      ["b", "c"],
      ["c", "b"],
      ["x", "y"],
      ["y", "x"],
    ]);
    await expect(fitItemScores(data)).rejects.toThrow(/picked over "a".*ridge/);
    const fit = await fitItemScores(data, { ridge: 0.1 });
    expect([...fit.components]).toEqual([0, 0, 0, 1, 1]);
    expect(fit.warnings[0].message).toMatch(/2 components/);
  });

  test("returns the best so far on a limit", async () => {
    const data = choiceSets([
      ["a", "b", "c"],
      ["a", "c"],
      ["b", "c"],
    ]);
    const limited = await fitItemScores(data, { ridge: 1e-3, maxIterations: 1 });
    expect(limited).toMatchObject({ status: "iteration-limit", iterations: 1 });
    expect(limited.objective).toBeLessThan(limited.trace[0]);
    const aborted = await fitItemScores(data, { ridge: 1e-3, signal: AbortSignal.abort() });
    expect(aborted.status).toBe("aborted");
  });

  test.each([
    [[], /no choices/],
    [[["a", "b"], []], /index 1/],
    [[["a", "b", "a"]], /"a" twice/],
    [[["a", Number.NaN]], /NaN/],
    [["ab"], /must be an array/],
  ])("refuses %j", (sets, message) => {
    expect(() => choiceSets(sets)).toThrow(message);
  });
});

describe.skipIf(!hasReferenceData)("the hotel data", () => {
  type Optimum = { beta: number; f: number; negativeLogLikelihood: number; u: object };

  test.each(["implicit", "sparse"] as const)(
    "reaches each optimum with the %s Hessian",
    async (hessian) => {
      const lines = referenceText("choice/hotel-choice.txt").trim().split("\n");
      const data = choiceSets(lines.map((line) => line.trim().split(" ")));
      expect(countLists(data.blocks)).toBe(34_456);
      expect(componentOffsets(data.blocks).length - 1).toBe(504);
      await expect(fitItemScores(data)).rejects.toThrow(/infinite/);

      const { cases } = referenceJson<{ cases: { hotel_ridge: { optima: Optimum[] } } }>(
        "choice/reference.json",
      );
      for (const { beta, f, negativeLogLikelihood, u } of cases.hotel_ridge.optima) {
        const fit = await fitItemScores(data, { ridge: beta, hessian });
        expect(fit.status).toBe("converged");
        expect(Math.abs(fit.objective - f)).toBeLessThan(1e-11);
        expect(fit.logLikelihood).toBeCloseTo(-negativeLogLikelihood, 2);
        for (const [item, score] of Object.entries(u)) {
          expect(Math.abs(scoreOf(fit, item) - score)).toBeLessThan(1e-10 / beta);
        }
      }
    },
  );
});
