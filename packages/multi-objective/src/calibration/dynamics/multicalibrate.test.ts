import { createRandom } from "@proj/core";
import { describe, expect, test } from "vitest";
import {
  loadMulticalibrated,
  multicalibrate,
  predictMulticalibrated,
  saveMulticalibrated,
} from "../../index.js";
import { readFixture } from "../../testing/fixtures.js";
import { expectSafeWhenDamaged } from "../../testing/mutations.js";
import { excessLoss, oneCellOff, population } from "../../testing/population.js";

const GROUPS = { label: "y", groups: ["site", "band"] };
const rows = population(6000, { bias: (row) => 2 * oneCellOff(row) }).map((row, id) => ({
  ...row,
  id,
}));

/** The largest mean residual of any group and cell, straight from the definition. */
function worstCell(table, { groups }, cellOf, residualOf) {
  const sums = new Map();
  table.forEach((row, i) => {
    groups.forEach((group, index) => {
      if (!group.every(({ column, value }) => row[column] === value)) return;
      const key = `${index} ${cellOf(i)}`;
      sums.set(key, (sums.get(key) ?? 0) + residualOf(i) / table.length);
    });
  });
  return Math.max(...Array.from(sums.values(), Math.abs));
}
const binOf = (value) => Math.min(Math.floor(10 * value), 9);

describe("the deterministic dynamics", () => {
  test("meet their bound, and report the error of their own predictions", async () => {
    const predictor = await multicalibrate(rows, GROUPS);
    const { error } = predictor;
    const [p] = predictMulticalibrated(predictor, rows).predictions;
    expect(error).toBeLessThanOrEqual(Math.sqrt(Math.LN2 / 2000));
    expect(
      worstCell(
        rows,
        predictor,
        (i) => binOf(p[i]),
        (i) => rows[i].y - p[i],
      ),
    ).toBeCloseTo(error, 10);
  });

  test("improve scores that they start from", async () => {
    const predictor = await multicalibrate(rows, {
      ...GROUPS,
      scores: ["score"],
      maxIterations: 200,
    });
    const [p] = predictMulticalibrated(predictor, rows).predictions;
    expect(excessLoss(rows, p)).toBeLessThan(
      excessLoss(
        rows,
        rows.map(({ score }) => score),
      ) / 4,
    );
  });

  test("calibrate each class", async () => {
    const classes = rows.map((row) => ({ ...row, y: row.y ? "a" : row.x > 0.5 ? "b" : "c" }));
    const predictor = await multicalibrate(classes, { ...GROUPS, outcome: "multiclass" });
    const { predictions } = predictMulticalibrated(predictor, classes);
    expect(predictions[0][0] + predictions[1][0] + predictions[2][0]).toBeCloseTo(1, 12);
    predictions.forEach((p, head) => {
      const residualOf = (i) => Number(classes[i].y === predictor.classes[head]) - p[i];
      const error = worstCell(classes, predictor, (i) => binOf(p[i]), residualOf);
      expect(error).toBeLessThanOrEqual(Math.sqrt(Math.log(3) / 2000));
    });
  });

  test("tell apart groups of equal mean by their variance", async () => {
    const random = createRandom();
    const spread = rows.map((row) => ({ ...row, y: row.band === "low" ? 0.5 : random.integer(2) }));
    const options = { ...GROUPS, outcome: "moments", maxIterations: 5000 };
    const predictor = await multicalibrate(spread, options);
    const { error } = predictor;
    expect(error).toBeLessThanOrEqual(Math.sqrt((2 * Math.LN2) / 10_000));
    const { variances } = predictMulticalibrated(predictor, {
      site: ["s1", "s1"],
      band: ["low", "high"],
    });
    expect([...variances]).toEqual([expect.closeTo(0, 1), expect.closeTo(0.25, 1)]);
  });
});

describe.each(["no-regret", "best-response"])("the %s dynamics", (method) => {
  test("give a randomised predictor whose draws have the reported error", async () => {
    const predictor = await multicalibrate(rows, { ...GROUPS, method });
    const { error, samples } = predictor;
    expect(samples).toBe(10_000);
    expect(error).toBeLessThan(0.04);
    const [p] = predictMulticalibrated(predictor, rows).predictions;
    const cellOf = (i) => (method === "no-regret" ? binOf(p[i]) : p[i]);
    const drawn = worstCell(rows, predictor, cellOf, (i) => rows[i].y - p[i]);
    expect(Math.abs(drawn - error)).toBeLessThan(0.006);
  });

  test("draw from the seed and the row's key alone", async () => {
    const predictor = await multicalibrate(rows, { ...GROUPS, method, maxIterations: 300 });
    const predict = (table, seed) =>
      predictMulticalibrated(predictor, table, { key: "id", seed }).predictions[0];
    const some = rows.slice(0, 50);
    expect(predict(some.toReversed(), 1).reverse()).toEqual(predict(some, 1));
    expect(predict(some, 2)).not.toEqual(predict(some, 1));
  });
});

test.each(["deterministic", "no-regret", "best-response"])(
  "a saved %s predictor loads to identical behaviour, and survives damage",
  async (method) => {
    const predictor = await multicalibrate(rows, { ...GROUPS, method, maxIterations: 40 });
    const some = rows.slice(0, 20);
    const use = (text) => predictMulticalibrated(loadMulticalibrated(text), some).predictions[0];
    const saved = saveMulticalibrated(predictor);
    expect(use(JSON.stringify(saved))).toEqual(
      predictMulticalibrated(predictor, some).predictions[0],
    );
    expectSafeWhenDamaged(saved, use);
  },
);

test("the first saved format still reads", () => {
  const { saved, rows: some, expected } = readFixture(import.meta.url, "predictor");
  expect([...predictMulticalibrated(loadMulticalibrated(saved), some).predictions[0]]).toEqual(
    expected,
  );
});
