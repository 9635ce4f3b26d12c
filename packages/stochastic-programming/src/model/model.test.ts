import { InputError } from "@proj/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solve } from "../solvers/solve.js";
import { buildModel } from "./builder.js";
import { readModel } from "./json-model.js";

const demand = [10, 20, 30, 40, 50, 60, 70];
const history = demand.map((value) => ({ demand: value, day: "Monday" }));

const json = {
  firstStage: { order: {} },
  secondStage: { sold: { upper: "demand" } },
  maximize: { sold: 5, order: -3 },
  constraints: { stock: { terms: { sold: 1, order: -1 }, atMost: 0 } },
};

function newsvendor(order = {}) {
  return buildModel<(typeof history)[number]>()
    .firstStage("order", order)
    .secondStage("sold", { upper: "demand" })
    .constraint("stock", { sold: 1, order: -1 }, { atMost: 0 })
    .maximize({ sold: 5, order: -3 });
}

describe("the builder", () => {
  test("a newsvendor orders the critical fractile", async () => {
    expect(await solve(newsvendor().problem(history))).toMatchObject({
      decision: new Map([["order", expect.closeTo(30)]]),
      objective: expect.closeTo((5 * 180) / 7 - 90),
    });
  });

  test.each([
    [{ type: "semi-continuous", lower: 35, upper: 100 }, 35],
    [{ type: "semi-continuous", lower: 70, upper: 100 }, 0],
    [{ type: "integer", upper: 28.5 }, 28],
    [{ type: "binary" }, 1],
  ])("an order of %o is %d", async (options, expected) => {
    const { decision } = await solve(newsvendor(options).problem(history));
    expect(decision?.get("order")).toBeCloseTo(expected);
  });

  test("records, columns and the JSON form give one problem", () => {
    const problem = newsvendor().problem(history);
    expect(newsvendor().problem({ demand: new Float64Array(demand) })).toEqual(problem);
    expect(readModel(JSON.stringify(json)).problem({ demand })).toEqual(problem);
    expect(readModel(json).columns()).toEqual(["demand"]);
  });

  test("any number may depend on the observation, in any form", async () => {
    const model = buildModel<{ a: number; b: number }>()
      .firstStage("x", { lower: 2, upper: 2 })
      .secondStage("y", { lower: null })
      .secondStage("z", { lower: ({ a, b }) => a * b })
      .constraint("band", { y: "a", x: [1, { b: 2 }] }, { atLeast: { a: 30 }, atMost: [100, "b"] })
      .minimize({ x: "b", y: "a", z: 1 }, ["a", "a", 1]);
    const rows = [
      { a: 1, b: 2 },
      { a: 3, b: 5 },
    ];
    const [first, second] = rows.map(
      ({ a, b }) => 2 * b + (30 * a - 2 * (1 + 2 * b)) + a * b + 2 * a + 1,
    );
    const result = await solve(model.problem(rows, { weights: [1, 3] }));
    expect(result).toMatchObject({ objective: expect.closeTo(first / 4 + (3 * second) / 4) });
  });

  test("an uncertain constraint on the first stage binds in every scenario", async () => {
    const model = newsvendor().constraint("cover", { order: 1 }, { atLeast: "demand" });
    expect((await solve(model.problem(history))).decision?.get("order")).toBeCloseTo(70);
  });

  test("the compiler and the builder both reject unknown names, and the model stays usable", () => {
    const model = newsvendor();
    // @ts-expect-error: no such variable
    expect(() => model.constraint("c", { sold: "demand", ordr: 1 }, { atMost: 1 })).toThrow(
      /constraint "c".*no variable "ordr". Did you mean "order"/,
    );
    expect(model.problem(history)).toEqual(newsvendor().problem(history));
    // @ts-expect-error: not a numeric column
    model.secondStage("spare", { upper: "day" });
    expect(() => model.problem(history)).toThrow(/Row 1 of "day" is "Monday"/);
  });

  test("bad observations are named", () => {
    const model = readModel(json);
    expect(() => model.problem([{ demand: 1 }, {}])).toThrow(/Row 2 of "demand" is missing/);
    expect(() => model.problem({ Demand: [1] })).toThrow(/upper bound of "sold".*"Demand"/);
    expect(() => model.problem([])).toThrow(/no observations/);
    expect(() => model.problem({ demand }, { weights: demand.map(() => 0) })).toThrow(/weight/);
  });
});

describe("the JSON form", () => {
  const text = JSON.stringify(json, null, 1);

  test.each([
    ['"maximize"', '"maximise"', /no field "maximise". Did you mean "maximize"/],
    ['"atMost"', '"atmost"', /constraint "stock".*Did you mean "atMost"/],
    ['"atMost": 0', '"atMost": 0, "equals": 0', /either equals/],
    ['"atMost": 0', '"atMost": "1,5"', /right-hand side of "stock".*without quotes/],
    ['"atMost": 0', '"atMost": 1e999, "atLeast": 1e999', /finite number/],
    ['"sold": 5', '"sold": null', /term "sold" of the objective.*null/],
    ['"sold": 5', '"sold": 5, "s\\u006fld": 6', /"sold" twice.*line 11/],
    ['"order": {}', '"order": {"upper": "demand"}', /upper bound of "order" cannot be random/],
    ['"order": {}', '"order": {}, "sold": {}', /"sold".*declared twice/],
    ['"order": {}', '"order": {"type": "int"}', /type of "order" must be one of/],
    ['"order": {}', '"order": {},', /not valid JSON/],
  ])("%s as %s is refused", (from, to, message) => {
    expect(() => readModel(text.replace(from, to)).problem({ demand })).toThrow(message);
  });

  test("__proto__ is a name like any other", async () => {
    const model = readModel(text.replaceAll("order", "__proto__").replace("demand", "toString"));
    const { decision } = await solve(model.problem({ toString: demand } as object));
    expect(decision?.get("__proto__")).toBeCloseTo(30);
  });

  test("a mutated model gives a result or an InputError", async () => {
    const tokens = text.match(/"[^"]*"|-?\d+|\{\}|\S/g) ?? [];
    const stranger = fc.oneof(
      fc.constantFrom(...tokens, "", "null", "[]"),
      fc.json({ maxDepth: 2 }),
    );
    const edits = fc.array(fc.tuple(fc.nat(tokens.length - 1), stranger), { maxLength: 2 });
    let solved = 0;
    const property = fc.asyncProperty(edits, async (changes) => {
      const changed = new Map(changes);
      try {
        const model = readModel(tokens.map((token, i) => changed.get(i) ?? token).join(" "));
        const result = await solve(model.problem({ demand }));
        if (result.decision) expect(result.objective).not.toBeNaN();
        solved++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    });
    await fc.assert(property, { numRuns: 1500 });
    expect(solved).toBeGreaterThan(100);
  });
});
