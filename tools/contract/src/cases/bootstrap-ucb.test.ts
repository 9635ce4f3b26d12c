import * as ucb from "@proj/bootstrap-ucb";
import { tableFromArrays } from "@uwdata/flechette";
import { expect, test } from "vitest";
import { testContract } from "../contract.js";

const COST = [12, 30.5, 7, 19, 88, 14, 22, 9];
const ARM = [..."aaaabbbb"];
const onValues = { args: () => [[...COST]], options: { alpha: 0.1 } };
const table = () => [{ cost: [...COST], arm: [...ARM] }];

testContract(ucb, {
  apub: onValues,
  apubWeights: onValues,
  bootstrap: { args: () => [[...COST], "median"], options: { resamples: 200, side: "upper" } },
  boundColumn: {
    args: table,
    options: { column: "cost", by: "arm", statistic: "median", resamples: 200 },
  },
  compareBounds: onValues,
  compareGroups: { args: table, options: { columns: ["cost"], by: "arm" } },
  compareIntervals: onValues,
  cvarBound: onValues,
  drawResamples: { args: () => [3], options: { resamples: 4 } },
  efron: onValues,
  meanBound: onValues,
  meanInterval: onValues,
  suggestBlockLength: { args: onValues.args },
});

test("another tool's name for an option is answered with ours", () => {
  expect(() => ucb.meanBound(COST, { confidence: 0.99 })).toThrow(/Did you mean "alpha"/);
});

test("records, columns of text and Arrow give one answer", async () => {
  const arrow = tableFromArrays({ cost: COST, arm: ARM });
  const options = { column: "cost", by: "arm" };
  const expected = await ucb.boundColumn(
    COST.map((cost, row) => ({ cost, arm: ARM[row] })),
    options,
  );
  expect(await ucb.boundColumn({ cost: COST.map(String), arm: ARM }, options)).toEqual(expected);
  expect(await ucb.boundColumn(arrow, options)).toEqual(expected);
  expect(ucb.meanBound(arrow.getChild("cost")).bound).toBe(expected.bound);
});
