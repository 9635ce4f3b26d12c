import { hasReferenceData } from "@proj/reference-data";
import { beforeAll, describe, expect, test } from "vitest";
import { auditCalibration, fitCalibrator } from "../index.js";
import { DATA_SETS, loadReference, referenceGroups } from "../testing/reference.js";

describe.skipIf(!hasReferenceData).each(DATA_SETS)("calibration on %s", (name) => {
  const data = {};
  const options = { label: "y", score: "score" };
  let measured = new Set();
  beforeAll(async () => {
    Object.assign(data, loadReference(name));
    options.groups = data.answers.groupAttributes;
    measured = await referenceGroups(data);
  });

  async function measure(rows, calibrator) {
    const audit = await auditCalibration(rows, { ...options, calibrator, alpha: 0.5 });
    const groups = audit.groups.filter((group) => measured.has(group.name));
    const large = groups.filter((group) => group.rows >= 500);
    return {
      logLoss: audit.logLoss,
      brier: groups[0].brier.estimate,
      worstZ: Math.max(...groups.map(({ z }) => z)),
      meanZ: groups.reduce((sum, { z }) => sum + z, 0) / groups.length,
      worstKuiper: Math.max(...large.map(({ kuiper }) => kuiper)),
      worstEce: Math.max(...large.map(({ ece }) => ece)),
    };
  }

  async function meanOfSix(recipe) {
    const mean = { logLoss: 0, worstZ: 0 };
    for (let split = 0; split < 6; split++) {
      const { calibration, test: rows } = data.split(split);
      const calibrator = await fitCalibrator(calibration, { ...options, ...recipe });
      const { logLoss, worstZ } = await measure(rows, calibrator);
      mean.logLoss += logLoss / 6;
      mean.worstZ += worstZ / 6;
    }
    return mean;
  }

  test("the audit of the base score matches the reference", async () => {
    expect(measured.size).toBe(data.answers.groupCount);
    for (const [metric, value] of Object.entries(await measure(data.split(0).test))) {
      expect(value, metric).toBeCloseTo(data.answers.calibration.peers.base.split0[metric], 5);
    }
  });

  test("the defaults beat MCGrad over six splits, with and without features", async () => {
    const { mcgradAttrs, mcgradAll } = data.answers.calibration.peers;
    for (const [features, peer] of [
      [[], mcgradAttrs],
      [data.features, mcgradAll],
    ]) {
      const { logLoss, worstZ } = await meanOfSix({ features });
      expect(logLoss).toBeLessThan(peer.meanOfSix.logLoss);
      expect(worstZ).toBeLessThan(peer.meanOfSix.worstZ);
    }
  });

  test("cells reach the reference's log loss", async () => {
    const { calibration, test: rows } = data.split(0);
    const calibrator = await fitCalibrator(calibration, { ...options, method: "cells" });
    const expected = data.answers.calibration.recipes.A.split0.logLoss;
    expect((await measure(rows, calibrator)).logLoss).toBeCloseTo(expected, 3);
  });
});
