import { holdOut } from "@proj/core";
import { expect, test } from "vitest";
import { auditCalibration, fitCalibrator, saveCalibrator, tryCalibrator } from "../index.js";
import { oneCellOff, population, SCORED } from "../testing/population.js";

const rows = population(4000, { bias: oneCellOff });

test("fits on some rows, and audits the others", async () => {
  const trial = await tryCalibrator(rows, { ...SCORED, heldOutShare: 0.25 });
  const { training, heldOut } = holdOut(rows.length, 0.25);
  const [fitting, others] = [training, heldOut].map((part) => Array.from(part, (row) => rows[row]));
  const calibrator = await fitCalibrator(fitting, SCORED);
  expect(saveCalibrator(trial)).toEqual(saveCalibrator(calibrator));
  expect(trial.before).toEqual(await auditCalibration(others, SCORED));
  expect(trial.after).toEqual(await auditCalibration(others, { ...SCORED, calibrator }));
  expect(trial.after.logLoss).toBeLessThan(trial.before.logLoss);
});

test("refuses a share that leaves a part empty", async () => {
  await expect(tryCalibrator(rows, { ...SCORED, heldOutShare: 1 })).rejects.toThrow(/Both parts/);
});

test("fields that have moved are errors that say what to write", async () => {
  const fit = await fitCalibrator(rows, SCORED);
  expect(() => Reflect.get(fit, "calibrator")).toThrow(/const calibrator = await/);
  expect(structuredClone(fit)).toEqual(fit);
  const [{ logLoss, observedOverExpected }] = (await auditCalibration(rows, SCORED)).groups;
  expect(() => Reflect.get(logLoss, "lower")).toThrow(/interval\.lower/);
  expect(() => Reflect.get(observedOverExpected, "upper")).toThrow(/interval\.upper/);
});
