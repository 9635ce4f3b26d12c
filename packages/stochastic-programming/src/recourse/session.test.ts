import { inProcess } from "@proj/core";
import { expect, test } from "vitest";
import { standardForm } from "../problem/standard-form.js";
import { solve } from "../solvers/solve.js";
import { constraint, variable } from "../testing/problems.js";
import { RecourseSession } from "./session.js";

/** Buy a capacity at 2, and then make each demand at 1, which the capacity must allow. */
function capacity(demands: number[], unitSize = 1) {
  return standardForm({
    sense: "minimize",
    offset: 0,
    variables: [variable("capacity", 1, 2), variable("made", 2, 1)],
    constraints: [
      constraint("room", 2, -Infinity, [-unitSize, 1], 0),
      constraint("demand", 2, 0, [0, 1], 0),
    ],
    randomEntries: [{ kind: "rhs", row: 1 }],
    scenarios: { count: demands.length, values: Float64Array.from(demands) },
  });
}

const demands = Array.from({ length: 40_000 }, (_, s) => 1 + s / 1000);
const request = { wantsSlopes: true, endsIfInfeasible: true };

test("once a scenario has been infeasible, it rules a decision out before most others are solved", async () => {
  const session = await RecourseSession.open(capacity(demands), inProcess);
  const first = await session.solve(Float64Array.of(40), request);
  expect(first.costs.includes(0)).toBe(false);

  const { costs, violations } = await session.solve(Float64Array.of(40.5), request);
  expect(costs.filter((cost) => cost > 0).length).toBeLessThan(demands.length / 4);
  expect(violations.at(-1)).toBeCloseTo(0.499, 9);

  const feasible = await session.solve(Float64Array.of(41), request);
  expect([...feasible.costs]).toEqual(demands);
});

test("the L-shaped method covers the highest of many demands", async () => {
  const result = await solve(capacity(demands), { method: "l-shaped" });
  expect(result.objective).toBeCloseTo(2 * 40.999 + 20.9995, 6);
});

test("a decision that misses a large demand by rounding alone is feasible", async () => {
  const demand = 3e7 + 0.1;
  const session = await RecourseSession.open(capacity([demand], 3), inProcess);
  const costAt = async (share: number) =>
    (await session.solve(Float64Array.of((share * demand) / 3), request)).costs[0];
  expect(await costAt(1 - 2e-14)).toBeCloseTo(demand, 3);
  expect(await costAt(1 - 1e-10)).toBe(Infinity);
});
