import { describe, expect, test } from "vitest";
import * as choice from "../index.js";
import { expectClose } from "../testing/derivatives.js";
import { asData, type Row, survey } from "../testing/survey.js";

const rows = survey({ people: 120 });
const changed = (change: (row: Row) => object) => rows.map((row) => ({ ...row, ...change(row) }));
const band = (row: Row) => Number(row.y > -0.5) + Number(row.y > 0.5);
const predict = (model: choice.ChoiceModel, table: object[]) =>
  choice.predictChoices(model, asData(table)).probabilities;

describe("a variable", () => {
  test.each<[string, (row: Row) => unknown, string[]]>([
    ["numeric text", (row) => ` ${band(row)}.50`, ["z"]],
    ["amounts", (row) => `$1,00${band(row)}.00`, ["z"]],
    ["truth words", (row) => (row.y > 0 ? "Y" : "N"), ["z"]],
    ["zero-padded codes", (row) => `0${band(row)}`, ["z[01]", "z[02]"]],
    [
      "words with stray spaces",
      (row) => `${"klm"[band(row)]}${row.x > 0 ? " " : ""}`,
      ["z[l]", "z[m]"],
    ],
  ])("of %s", async (_name, cell, features) => {
    const fit = await choice.fitLogit(asData(changed((row) => ({ z: cell(row) }))), {
      formula: "z | 0",
    });
    expect(fit.utility.features).toEqual(features);
  });

  test.each(['I(z == "Y")', "I(hour > 8)", "I(hour == 9)", 'I(hour == "09")'])(
    "keeps its meaning in %s",
    async (term) => {
      const data = asData(
        changed(({ y }) => ({ z: y > 0 ? "Y" : "N", hour: y > 0 ? "09" : "08" })),
      );
      const fit = await choice.fitLogit(data, { formula: `${term} | 0` });
      expect(fit.parameters).toEqual(
        (await choice.fitLogit(data, { formula: "I(y > 0) | 0" })).parameters,
      );
    },
  );

  test("of codes is categorical in a wide table, though one alternative's are not padded", async () => {
    const trips = Array.from({ length: 12 }, (_, i) => ({
      mode: i % 3 ? "a" : "b",
      zone_a: i % 2 ? "01" : "10",
      zone_b: "10",
    }));
    const data = choice.wideChoices(trips, { alternatives: ["a", "b"], chosen: "mode" });
    expect((await choice.fitLogit(data, { formula: "zone | 0" })).utility.features).toEqual([
      "zone[10]",
    ]);
  });
});

test("a model knows its levels, alternatives, nests and none option however they are spelled", async () => {
  const spelled = (suffix: string, truth: string[]) =>
    changed((row) => ({
      alt: `${"abcd".indexOf(row.alt) + 2}${suffix}`,
      size: `${band(row) + 2}${suffix}`,
      sale: truth[Number(row.x > 1)],
    }));
  const [whole, decimal] = [spelled("", ["False", "True"]), spelled(".0", ["FALSE", "TRUE"])];
  const fit = await choice.fitNestedLogit(asData(whole, { none: "5.0" }), {
    formula: "x + factor(size) + factor(sale)",
    nests: { near: ["2.0", 3] },
    reference: "3.0",
  });
  const loaded = choice.loadChoiceModel(JSON.stringify(choice.saveChoiceModel(fit)));
  expect(predict(loaded, decimal)).toEqual(predict(fit, whole));

  const scores = await choice.fitItemScores(
    choice.choiceSets([
      [3, "True"],
      ["3.0", true],
      ["TRUE", "3"],
    ]),
  );
  expect(scores.items).toEqual(["3", "True"]);
  expectClose(choice.predictSets(scores, [["3.0", "TRUE"]]).probabilities[0], [2 / 3, 1 / 3]);
  expect(() => choice.predictSets(scores, [["003"]])).toThrow(/no item "003"/);
});

test("an Arrow table is read as its records are", async () => {
  const arrow = {
    numRows: rows.length,
    schema: { fields: Object.keys(rows[0]).map((name) => ({ name })) },
    getChild: (name: keyof Row) =>
      rows.map((row) => (name === "set" ? BigInt(row.set) : row[name])).values(),
  };
  const data = choice.longChoices(arrow, {
    situation: "set",
    alternative: "alt",
    chosen: "chosen",
  });
  const options = { formula: "x + y | income" };
  expect(await choice.fitLogit(data, options)).toEqual(
    await choice.fitLogit(asData(rows), options),
  );
});

test("coefficients keep their values in JSON, and a cloned fit still predicts", async () => {
  const fit = await choice.fitLogit(asData(rows), { formula: "x" });
  expect(JSON.parse(JSON.stringify(fit)).coefficients.x).toEqual(fit.coefficients.get("x"));
  expect(predict(structuredClone(fit), rows)).toEqual(predict(fit, rows));
});

test("a misplaced argument is named", async () => {
  const data = asData(rows);
  const fit = await choice.fitLogit(data, { formula: "x" });
  const lists = choice.choiceSets([
    [1, 2],
    [2, 1],
  ]);
  const scores = await choice.fitItemScores(lists);
  const slips: [(...args: never[]) => unknown, unknown[], RegExp][] = [
    [
      choice.wideChoices,
      [rows, { alternatives: ["a"], panel: "person" }],
      /"panel". Did you mean "person"/,
    ],
    [choice.longChoices, [rows, { alternative: "alt" }], /situation must be the name of a column/],
    [choice.fitLogit, [data, "x + y"], /options must be an object.*formula/],
    [choice.fitLogit, [data, { formula: "x", random: { x: "normal" } }], /no option "random"/],
    [choice.fitLogit, [rows, { formula: "x" }], /longChoices/],
    [choice.chooseRidge, [lists, { formula: "x" }], /formula is for data with attributes/],
    [choice.chooseRidge, [null], /longChoices/],
    [choice.predictChoices, [choice.saveChoiceModel(fit), data], /loadChoiceModel/],
    [choice.predictSets, [fit, [[1, 2]]], /fitItemScores/],
    [choice.predictSets, [scores, lists], /sets must be an array/],
    [choice.saveChoiceModel, [scores], /utility function/],
    [choice.saveItemScores, [fit], /fitItemScores/],
    [choice.summarize, [scores], /fitLogit/],
  ];
  for (const [call, args, message] of slips) {
    const attempt = async () => call(...(args as never[]));
    await expect(attempt()).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringMatching(message),
    });
  }
});
