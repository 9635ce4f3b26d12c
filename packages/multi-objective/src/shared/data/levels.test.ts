import { describe, expect, test } from "vitest";
import {
  applyCalibrator,
  auditCalibration,
  fitCalibrator,
  fitFair,
  fitMinimax,
  multicalibrate,
  predictFair,
  predictLogistic,
  predictMulticalibrated,
} from "../../index.js";
import { population } from "../../testing/population.js";

const people = population(1500, { bias: ({ site }) => (site === "s0" ? 1.5 : 0) });
const spelled = (sites, bands) =>
  people.map((row) => ({
    ...row,
    site: sites[row.site[1]],
    band: bands[Number(row.band === "low")],
  }));
const GROUPS = { label: "y", groups: ["site", "band"] };
const SCORED = { ...GROUPS, score: "score" };

test.each([
  ["shrinkage", fitCalibrator, SCORED, applyCalibrator],
  ["trees", fitCalibrator, { ...SCORED, features: ["x"] }, applyCalibrator],
  ["minimax", fitMinimax, { ...GROUPS, features: ["site", "band"], folds: 0 }, predictLogistic],
  ["thresholds", fitFair, { ...SCORED, folds: 0 }, predictFair],
  ["dynamics", multicalibrate, { ...GROUPS, maxIterations: 50 }, predictMulticalibrated],
])("%s knows its groups under other spellings", async (_, learn, options, predict) => {
  const fitted = spelled(["3", "4", "5"], ["True", "False"]);
  const fit = await learn(fitted, options);
  const expected = predict(fit, fitted);
  expect(predict(fit, spelled(["3.0", "4.0", "5.0"], ["TRUE", "FALSE"]))).toEqual(expected);
  expect(predict(fit, spelled([3, 4, 5], [true, false]))).toEqual(expected);
});

test("a model whose levels are two spellings of one value still tells them apart", () => {
  const model = {
    features: [{ kind: "categorical", column: "site", levels: ["3", "3.0", null] }],
    coefficients: [0, Math.log(3), -Math.log(3), 0],
  };
  const { probabilities, warnings } = predictLogistic(model, { site: ["3.0", 3, "", "03"] });
  expect([...probabilities]).toEqual([0.25, 0.75, 0.5, 0.5].map((p) => expect.closeTo(p, 12)));
  expect(warnings[0].message).toContain("site=03");
});

describe("labels", () => {
  const logLoss = async (y, positive) => {
    const options = { label: "y", score: "p", groups: [], positive };
    return (await auditCalibration({ y, p: ["0.8", "0.4"] }, options)).logLoss;
  };

  test.each([
    [["yes", "no"]],
    [["TRUE", "False"]],
    [["1.0", "0"]],
    [["Y", "N"]],
    [["2.0", "1.0"], 2],
    [["TRUE", "FALSE"], true],
    [[0, 1], "no"],
    [["late", "paid"], "late"],
  ])("reads %j, with positive %j", async (y, positive) => {
    expect(await logLoss(y, positive)).toBeCloseTo(-Math.log(0.8 * 0.6) / 2, 12);
  });

  test("refuses what it cannot read", async () => {
    await expect(logLoss(["late", "paid"])).rejects.toThrow(/Row 1 of "y" is "late".*set positive/);
    await expect(logLoss([1, null])).rejects.toThrow(/Row 2 of "y" is missing/);
    await expect(logLoss(["late", "paid"], "lost")).rejects.toThrow(/must hold "lost"/);
  });
});
