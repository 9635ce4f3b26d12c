import { createRandom, mean, type Random, variance } from "@proj/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compareGroups } from "../index.js";
import { codes, frequency, sample } from "../testing/samples.js";

function arms(control: number[], treated: number[], options = {}) {
  const arm = [...control.map(() => "control"), ...treated.map(() => "b")];
  return compareGroups(
    { arm, y: [...control, ...treated] },
    { columns: ["y"], by: "arm", ...options },
  );
}
const events = (count: number, n: number) => Array.from({ length: n }, (_, i) => Number(i < count));
const holds = (found, truth: number) =>
  !found || (found.interval.lower <= truth && truth <= found.interval.upper);

describe("rates", () => {
  test("0 of 200 against 3 of 200 is no clear difference, as Fisher's test says", () => {
    const result = arms(events(0, 200), events(3, 200));
    const [{ difference, lift }] = result.comparisons;
    expect(difference.estimate).toBeCloseTo(0.015, 12);
    expect(holds(difference, 0)).toBe(true);
    expect([lift, codes(result)]).toEqual([undefined, ["no-lift"]]);
    expect(arms(events(3, 200), events(0, 200)).comparisons[0].lift?.interval.lower).toBe(-1);
  });

  test("cover every pair of rates, summed exactly over the outcomes", () => {
    const [first, second] = [15, 40];
    const found = Array.from({ length: first + 1 }, (_, a) =>
      Array.from(
        { length: second + 1 },
        (_, b) => arms(events(a, first), events(b, second)).comparisons[0],
      ),
    );
    function binomial(n: number, rate: number) {
      const masses = [(1 - rate) ** n];
      for (let k = 1; k <= n; k++)
        masses.push((masses[k - 1] * (n - k + 1) * rate) / (k * (1 - rate)));
      return masses;
    }
    const rates = [0.002, 0.01, 0.03, 0.1, 0.25, 0.5, 0.8, 0.97];
    for (const [p, q] of rates.flatMap((p) => rates.map((q) => [p, q]))) {
      let [missedDifference, missedLift] = [0, 0];
      for (const [a, massA] of binomial(first, p).entries()) {
        for (const [b, massB] of binomial(second, q).entries()) {
          if (!holds(found[a][b].difference, q - p)) missedDifference += massA * massB;
          if (!holds(found[a][b].lift, q / p - 1)) missedLift += massA * massB;
        }
      }
      expect(Math.max(missedDifference, missedLift)).toBeLessThan(0.05);
    }
  });
});

test("large light-tailed arms get Welch's interval, and the delta method's for the lift", () => {
  const control = sample(40_000, (random) => 10 + random.normal());
  const treated = sample(20_000, (random) => 11 + 3 * random.normal());
  const [{ difference, lift }] = arms(control, treated).comparisons;
  const [own, other] = [variance(treated) / 20_000, variance(control) / 40_000];
  const ratio = mean(treated) / mean(control);
  const halfWidth = ({ interval }) => (interval.upper - interval.lower) / 2;
  expect(halfWidth(difference) / (1.96 * Math.sqrt(own + other))).toBeCloseTo(1.02, 1);
  const delta = (1.96 * Math.sqrt(own + ratio ** 2 * other)) / mean(control);
  expect(halfWidth(lift) / delta).toBeCloseTo(1.02, 1);
  expect(lift?.estimate).toBeCloseTo(ratio - 1, 12);
});

test("skewed amounts hold their level in arms of unequal size", () => {
  const spend = (random: Random) => (random.uniform() < 0.7 ? 0 : Math.exp(random.normal()));
  const truth = 0.3 * Math.exp(0.5);
  const covered = frequency(400, (seed) => {
    const treated = sample(25, spend, seed).map((value) => 1.5 * value);
    const [{ difference, lift }] = arms(sample(250, spend, seed), treated).comparisons;
    return holds(difference, 0.5 * truth) && holds(lift, 0.5);
  });
  expect(covered).toBeGreaterThan(0.93);
});

test("an arm without a sale is neither a rate nor a certainty", () => {
  const [{ difference }] = arms(events(0, 200), [...events(0, 197), 80, 45, 120]).comparisons;
  expect(holds(difference, 0)).toBe(true);
});

test("the difference and the lift agree on the sign, and mirror when the data does", () => {
  const values = fc.uniqueArray(fc.integer({ min: -20, max: 200 }), {
    minLength: 2,
    maxLength: 40,
  });
  const property = fc.property(values, values, (control, treated) => {
    const [{ difference, lift }] = arms(control, treated).comparisons;
    const negate = (x: number[]) => x.map((value) => -value);
    const [mirrored] = arms(negate(control), negate(treated)).comparisons;
    expect(mirrored.difference.interval.upper).toBeCloseTo(-difference.interval.lower, 8);
    if (!lift) return;
    expect(holds(lift, 0)).toBe(holds(difference, 0));
    expect(holds(lift, lift.estimate)).toBe(true);
    expect(mirrored.lift?.interval.upper).toBeCloseTo(-lift.interval.lower, 8);
  });
  fc.assert(property);
});

test("ten metrics of four groups all hold at once", () => {
  const columns = [..."abcdefghij"];
  const arm = Array.from({ length: 400 }, (_, row) => row % 4);
  const allHold = frequency(100, (seed) => {
    const random = createRandom(seed);
    const table = Object.fromEntries(columns.map((name) => [name, arm.map(() => random.normal())]));
    const { comparisons } = compareGroups({ ...table, arm }, { columns, by: "arm" });
    return comparisons.length === 30 && comparisons.every(({ difference }) => holds(difference, 0));
  });
  expect(allHold).toBeGreaterThan(0.92);
});

describe("revenue per session", () => {
  function sessions(seed: number) {
    const random = createRandom(seed);
    return Array.from({ length: 120 }, (_, user) => {
      const taste = random.gamma(2);
      const arm = user % 2 ? "b" : "a";
      const length = 1 + random.integer(20);
      return Array.from({ length }, () => ({ user, arm, revenue: taste * random.gamma(1) }));
    });
  }
  const options = { columns: ["revenue"], by: "arm", timeOrder: false };

  test("is the same from totals for each user as from sessions in clusters", () => {
    const users = sessions(1);
    const totals = users.map((rows) => ({
      arm: rows[0].arm,
      revenue: rows.reduce((total, { revenue }) => total + revenue, 0),
      sessions: rows.length,
    }));
    expect(compareGroups(totals, { ...options, per: "sessions" }).comparisons).toEqual(
      compareGroups(users.flat(), { ...options, cluster: "user" }).comparisons,
    );
  });

  test("holds its level with clusters, and not without", () => {
    const covers = (cluster?: string) =>
      frequency(150, (seed) =>
        holds(
          compareGroups(sessions(seed).flat(), { ...options, cluster }).comparisons[0].difference,
          0,
        ),
      );
    expect(covers("user")).toBeGreaterThan(0.93);
    expect(covers()).toBeLessThan(0.85);
  });
});

test("clusters that stand in both groups are compared within themselves", () => {
  const before = sample(200, (random) => 50 + 10 * random.normal());
  const after = sample(200, (random, row) => before[row] + 1 + random.normal(), 2);
  const table = {
    y: [...before, ...after],
    arm: [...before.map(() => 0), ...after.map(() => 1)],
    person: [...before.keys(), ...after.keys()],
  };
  const found = compareGroups(table, { columns: ["y"], by: "arm", cluster: "person" });
  const { lower, upper } = found.comparisons[0].difference.interval;
  expect((upper - lower) / ((2 * 1.96) / Math.sqrt(200))).toBeCloseTo(1.1, 0.5);
});

test("the control does not depend on the order of the rows, and rows with no group form one", () => {
  const table = { y: [1, 0, 0, 1, 1, 0], arm: [10, "9.0", null, 9, "", 10] };
  const result = compareGroups(table, { columns: ["y"], by: "arm" });
  expect(result.groups.map(({ group, n }) => [group, n])).toEqual([
    ["9.0", 2],
    ["10", 2],
    [null, 2],
  ]);
  expect(compareGroups(table, { columns: ["y"], by: "arm", control: 10 }).control).toBe("10");
  expect(JSON.parse(JSON.stringify(result))).toEqual(result);
});

test.each([
  [{ control: "contrl" }, /no group "contrl". Did you mean "control"/],
  [{ columns: ["spent"] }, /Did you mean "spend"/],
  [{ columns: [] }, /Name the metrics/],
  [{ columns: ["fee"] }, /"fee" does not vary/],
  [{ columns: ["arm"] }, /Row 1 of "arm" is "control"/],
  [{ by: "fee" }, /only one group/],
  [{ by: "spend" }, /has only one row/],
  [{ per: "change" }, /Row 2 of "change" is -1/],
  [{ per: "none" }, /denominator is 0 throughout/],
  [{ alpha: 0.95 }, /give 0.05/],
])("%j is refused", (options, message) => {
  const arm = ["control", "control", "b", "b"];
  const table = {
    arm,
    spend: [3, 9, 4, 7],
    fee: [5, 5, 5, 5],
    change: [1, -1, 1, 1],
    none: [0, 0, 1, 1],
  };
  expect(() => compareGroups(table, { columns: ["spend"], by: "arm", ...options })).toThrow(
    message,
  );
});
