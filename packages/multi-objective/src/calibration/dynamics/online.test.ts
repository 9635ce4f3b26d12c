import { createRandom } from "@proj/core";
import { describe, expect, test } from "vitest";
import { createOnlineCalibrator, loadOnlineCalibrator, saveOnlineCalibrator } from "../../index.js";
import { readFixture } from "../../testing/fixtures.js";
import { expectSafeWhenDamaged } from "../../testing/mutations.js";

function play(calibrator, rounds, groupsAt, outcomeOf) {
  return Array.from({ length: rounds }, (_, round) => {
    const forecast = calibrator.predict(groupsAt(round));
    calibrator.learn(forecast, outcomeOf(forecast, round));
    return forecast.probability;
  });
}

describe("online multicalibration", () => {
  test("meets its bound against labels chosen to contradict it", () => {
    const calibrator = createOnlineCalibrator({ bins: 10, horizon: 5000, maxGroups: 5 });
    const contrary = ({ lower, upperChance }) => Number(lower + upperChance < 5);
    play(calibrator, 5000, (round) => [`a${round % 2}`, `b${round % 3}`], contrary);
    const { error, bound } = calibrator.report();
    expect(bound).toBeCloseTo(1 / 40 + Math.sqrt((2 * Math.log(132)) / 5000), 12);
    expect(error).toBeLessThanOrEqual(bound);
  });

  test("covers a group from its arrival", () => {
    const calibrator = createOnlineCalibrator();
    const random = createRandom();
    const isLate = (round) => round >= 5000 && round % 2 === 0;
    const predictions = play(
      calibrator,
      10_000,
      (round) => (isLate(round) ? ["__proto__"] : ["early"]),
      (_, round) => Number(random.uniform() < (isLate(round) ? 0.9 : 0.2)),
    );
    const late = predictions.filter((_, round) => isLate(round));
    expect(late.reduce((sum, p) => sum + p) / late.length).toBeCloseTo(0.9, 1);
    expect(calibrator.report().groups.get("__proto__")).toBeLessThan(0.01);
  });

  test("predicts without changing anything, and resumes identically", () => {
    const groupsAt = (round) => [`g${round % 3}`];
    const outcomeOf = (_, round) => Number(round % 5 < 2);
    const calibrator = createOnlineCalibrator({ maxGroups: 4 });
    play(calibrator, 500, groupsAt, outcomeOf);
    const saved = saveOnlineCalibrator(calibrator);
    calibrator.predict(["unseen"]);
    const resumed = loadOnlineCalibrator(JSON.stringify(saved));
    expect(play(resumed, 500, groupsAt, outcomeOf)).toEqual(
      play(calibrator, 500, groupsAt, outcomeOf),
    );
    expect(resumed.state()).toEqual(calibrator.state());
    expectSafeWhenDamaged(saved, (text) =>
      play(loadOnlineCalibrator(text), 3, groupsAt, outcomeOf),
    );
  });

  test("still reads the first saved format", () => {
    const { saved, expected } = readFixture(import.meta.url, "online");
    expect([loadOnlineCalibrator(saved).predict(["north"]).upperChance]).toEqual(expected);
  });

  test("refuses a group too many, and loses nothing", () => {
    const calibrator = createOnlineCalibrator({ maxGroups: 1 });
    expect(() => calibrator.learn(calibrator.predict(["a", "b"]), 1)).toThrow(/Raise maxGroups/);
    expect(calibrator.state()).toMatchObject({ rounds: 0, groups: [] });
  });
});
