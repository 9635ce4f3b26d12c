import { logit } from "@proj/linalg";
import { hasReferenceData } from "@proj/reference-data";
import { describe, expect, test } from "vitest";
import {
  coefficientNames,
  fitMinimax,
  loadLogisticModel,
  predictLogistic,
  saveLogisticModel,
} from "../../index.js";
import { readFixture } from "../../testing/fixtures.js";
import { expectSafeWhenDamaged } from "../../testing/mutations.js";
import { population } from "../../testing/population.js";
import { DATA_SETS, loadReference } from "../../testing/reference.js";

/** The feature works the other way round at one small site. */
const bias = (row) => (row.site === "s0" ? -1 : 2) * row.x;
const rows = population(1500, { bias, sites: 5 });
const OPTIONS = { label: "y", groups: ["site", "band"], features: ["x"], folds: 0 };

function groupLosses(table, model, ridge = 5e-4) {
  const { probabilities } = predictLogistic(model, table);
  const penalty = ridge * model.coefficients.reduce((sum, value) => sum + value * value, 0);
  const cells = new Map();
  table.forEach(({ site, band, y }, i) => {
    const losses = cells.get(site + band) ?? [];
    losses.push(-Math.log(y ? probabilities[i] : 1 - probabilities[i]));
    cells.set(site + band, losses);
  });
  return Array.from(
    cells.values(),
    (losses) => losses.reduce((a, b) => a + b) / losses.length + penalty,
  );
}

describe("fitMinimax", () => {
  test("reaches an objective that no nearby model beats", async () => {
    const model = await fitMinimax(rows, OPTIONS);
    const { pooled, objective, status, certificate } = model;
    expect(status).toBe("optimal");
    expect(Math.max(...groupLosses(rows, model))).toBeCloseTo(objective, 12);
    expect(Math.max(...groupLosses(rows, pooled))).toBeGreaterThan(objective + 0.1);
    for (let angle = 0; angle < 6.28; angle += 0.1) {
      const [intercept, slope] = model.coefficients;
      const coefficients = [intercept + 1e-3 * Math.cos(angle), slope + 1e-3 * Math.sin(angle)];
      expect(Math.max(...groupLosses(rows, { ...model, coefficients }))).toBeGreaterThan(
        certificate.lower,
      );
    }
  });

  test("converges on separable data, constant and missing features", async () => {
    const awkward = rows.map((row, i) => ({
      ...row,
      leak: row.y,
      one: 1,
      x: i % 7 ? row.x : null,
    }));
    for (const objective of ["loss", "regret"]) {
      const features = ["x", "leak", "one", "site"];
      const fit = await fitMinimax(awkward, {
        ...OPTIONS,
        features,
        objective,
        ridge: 5e-7,
      });
      expect(fit.status).toBe("optimal");
      expect(coefficientNames(fit.features).slice(0, 3)).toEqual([
        "(intercept)",
        "x",
        "x=(missing)",
      ]);
    }
  });

  test("treats frequency weights as repeated rows", async () => {
    const weighted = rows.map((row, i) => ({ ...row, w: i % 3 }));
    const options = { ...OPTIONS, features: ["band", "site"] };
    const counted = await fitMinimax(weighted, {
      ...options,
      weights: "w",
      weightKind: "frequency",
    });
    const repeated = await fitMinimax(
      weighted.flatMap((row) => Array(row.w).fill(row)),
      options,
    );
    expect(counted.objective).toBeCloseTo(repeated.objective, 7);
  });

  test("cross-validates by default, which shows overfitting that training hides", async () => {
    const noisy = population(400).map((row, i) => ({ ...row, tag: `t${i % 150}` }));
    const { training, heldOut } = await fitMinimax(noisy, {
      ...OPTIONS,
      features: ["tag"],
      folds: undefined,
    });
    expect(heldOut.groups.map(({ rows: size }) => size)).toEqual(
      training.groups.map(({ rows: size }) => size),
    );
    expect(heldOut.worstLogLoss).toBeGreaterThan(training.worstLogLoss + 0.1);
  });

  test("returns the best so far when aborted", async () => {
    const result = await fitMinimax(rows, { ...OPTIONS, folds: 5, signal: AbortSignal.abort() });
    expect(result).toMatchObject({ status: "aborted", heldOut: undefined });
    expect(result.certificate.gap).toBeGreaterThan(0);
  });

  test("gives an unseen category no weight, and says so", async () => {
    const model = await fitMinimax(rows, { ...OPTIONS, features: ["band"] });
    const { probabilities, warnings } = predictLogistic(model, [{ band: "new" }]);
    expect(logit(probabilities[0])).toBeCloseTo(model.coefficients[0], 12);
    expect(warnings[0].message).toContain("band=new");
  });

  test("saves a model that loads to identical behaviour, and survives damage", async () => {
    const model = await fitMinimax(rows, { ...OPTIONS, features: ["x", "band"] });
    const some = rows.slice(0, 10);
    const use = (text) => predictLogistic(loadLogisticModel(text), some).probabilities;
    expect(use(JSON.stringify(saveLogisticModel(model)))).toEqual(
      predictLogistic(model, some).probabilities,
    );
    expectSafeWhenDamaged(saveLogisticModel(model), use);

    const { saved, rows: kept, expected } = readFixture(import.meta.url, "model");
    expect([...predictLogistic(loadLogisticModel(saved), kept).probabilities]).toEqual(expected);
  });
});

describe.skipIf(!hasReferenceData).each(DATA_SETS)("minimax on %s", (name) => {
  test("matches the reference optima and held-out losses", async () => {
    const { train, features, answers, split } = loadReference(name);
    const { groupBy, minimax_sqp, regret_sqp, pooled } = answers.dro;
    for (const [objective, expected] of [
      ["loss", minimax_sqp],
      ["regret", regret_sqp],
    ]) {
      const options = { label: "y", groups: groupBy, features, objective, test: split(0).test };
      const { heldOut, warnings, ...result } = await fitMinimax(train, options);
      expect(Math.abs(result.objective - expected.value)).toBeLessThan(1e-7);
      expect(heldOut.worstLogLoss).toBeCloseTo(expected.testWorstLogLoss, 5);
      expect(heldOut.pooledWorstLogLoss).toBeCloseTo(pooled.testWorstLogLoss, 5);
      const overfits = name === "credit" && objective === "loss";
      expect(warnings.some(({ code }) => code === "overfit")).toBe(overfits);
    }
  });
});
