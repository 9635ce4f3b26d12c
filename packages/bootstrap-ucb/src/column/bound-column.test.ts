import { expect, test } from "vitest";
import { meanBound } from "../mean/mean-bound.js";
import { bootstrap } from "../resampling/bootstrap.js";
import { boundColumn } from "./bound-column.js";

const NORTH = [12, 30.5, 7, 19, 88, 14];
const RECORDS = [
  ...NORTH.map((cost) => ({ depot: "north", cost: String(cost) })),
  ...[0, 0, 0].map((cost) => ({ depot: "south", cost })),
  ...[4, 9].map((cost) => ({ cost })),
];

test("each group gets the bound of its own rows, or the reason for none", async () => {
  const { bound, groups, warnings } = await boundColumn(RECORDS, { column: "cost", by: "depot" });
  expect(bound).toBe(meanBound([...NORTH, 0, 0, 0, 4, 9]).bound);
  expect(groups.map(({ group, n }) => [group, n])).toEqual([
    ["north", 6],
    ["south", 3],
    [null, 2],
  ]);
  expect(groups[0].bound).toBe(meanBound(NORTH).bound);
  expect(groups[1].bound).toBeUndefined();
  expect(warnings.find(({ code }) => code === "no-bound").message).toMatch(/"south".*set range/);
});

test("another statistic is bootstrapped", async () => {
  const { interval } = await boundColumn(
    { cost: NORTH },
    { column: "cost", statistic: "median", side: "both" },
  );
  expect(interval).toEqual((await bootstrap(NORTH, "median")).interval);
});

test("numeric strings are numbers, and other text is named", () => {
  expect(meanBound(NORTH.map(String))).toEqual(meanBound(NORTH));
  expect(() => meanBound(["1", "two"])).toThrow(/values\[1\] is "two", not a number/);
});
