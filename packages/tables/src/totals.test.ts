import { createRandom } from "@proj/core";
import { expect, test } from "vitest";
import { tableOf } from "./testing/read-table.js";
import { findTotal } from "./totals.js";

const NORTH = [412.5, 380.25, 97.1];
const SOUTH = [1020.75, 310, 55.55];
const sum = (values) => values.reduce((a, b) => a + b);
const ALL = [...NORTH, ...SOUTH];
const csvOf = (values) => `posten,x\n${values.map((value) => `beliebig,${value}`).join("\n")}`;

test.each([
  ["a total below", [...ALL, sum(ALL)], 8],
  ["a total above", [sum(ALL), ...ALL], 2],
  ["a rounded total", [...ALL, Math.round(sum(ALL))], 8],
  ["a total and an average", [...ALL, sum(ALL), sum(ALL) / 6], 8],
  ["an average and a total", [...ALL, sum(ALL) / 6, sum(ALL)], 9],
  [
    "a total, an average, the extremes and a count",
    [...ALL, sum(ALL), sum(ALL) / 6, 55.55, 1020.75, 6],
    8,
  ],
  ["subtotals and a total at the foot", [...ALL, sum(NORTH), sum(SOUTH), sum(ALL)], 10],
  ["a net total", [5120.25, -8000.5, 4310, -12.75, 100.01, 1517.01], 7],
  ["subtotals", [...NORTH, sum(NORTH), ...SOUTH, sum(SOUTH)], 5],
  ["subtotals and a grand total", [...NORTH, sum(NORTH), ...SOUTH, sum(SOUTH), sum(ALL)], 5],
  ["gains and losses", [512.25, -80.5, 431, -12.75, 850], 6],
])("%s is refused with its line, whatever it is called", async (_, values, line) => {
  const table = await tableOf(csvOf(values));
  expect(() => table.numbers("x")).toThrow(new RegExp(`line ${line},.*row of totals`));
  const kept = await tableOf(csvOf(values), { keepTotals: true });
  expect([...kept.numbers("x")]).toEqual(values);
});

test.each([[[1, 2, 3]], [[10, 20, 30]], [[7.5, 5, 2.5]]])(
  "levels that repeat are data: %j",
  (levels) => {
    expect(
      findTotal(Float64Array.from({ length: 300 }, (_, row) => levels[row % 3])),
    ).toBeUndefined();
  },
);

test("the word total is no fault", async () => {
  const table = await tableOf("y,x\nShell,1\nTotal,2\nBP,4\nTotal hip replacement,8\n");
  expect(table.numbers("x")).toHaveLength(4);
});

test.each([
  ["costs", (random) => Math.round(100 * Math.exp(5 + random.normal())) / 100],
  ["counts", (random) => Math.floor(Math.exp(1 + random.normal()))],
  ["returns", (random) => Math.round(1e4 * random.normal()) / 1e4],
])("data is seldom taken for totals: %s", (_, draw) => {
  const random = createRandom(1);
  const samples = Array.from({ length: 3000 }, () =>
    Float64Array.from({ length: 20 }, () => draw(random)),
  );
  expect(samples.filter((values) => findTotal(values) !== undefined).length).toBeLessThan(30);
});
