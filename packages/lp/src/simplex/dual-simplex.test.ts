import { createRandom } from "@proj/core";
import { expect, test } from "vitest";
import { farkasMargin } from "../farkas.js";
import { solveWithHighs } from "../highs/solve.js";
import { ProgramBuilder } from "../program.js";
import { BASIC } from "./basis.js";
import { DualSimplex } from "./dual-simplex.js";

function randomProgram(seed: number, size: number) {
  const random = createRandom(seed);
  const builder = new ProgramBuilder();
  const columns = size + random.integer(size);
  for (let j = 0; j < columns; j++) {
    const [lower, upper] = [
      [0, Infinity],
      [0, 9],
      [-4, 4],
      [-4, 4],
      [-Infinity, 3],
      [-Infinity, Infinity],
      [1, 1],
    ][random.integer(7)];
    builder.addColumn({ cost: random.integer(9) - 3, lower, upper });
  }
  for (let row = 0; row < size; row++) {
    for (let j = 0; j < columns; j++) {
      if (random.uniform() < 0.15 + 1 / size) builder.addEntry(j, random.integer(7) - 3);
    }
    const side = random.integer(9) - 4;
    const [below, above] = [
      [0, 0],
      [5, 5],
      [9, 0],
      [Infinity, 3],
      [3, Infinity],
    ][random.integer(5)];
    builder.endRow(side - below, side + above);
  }
  return builder.build(1);
}

test("agrees with HiGHS from no basis, from a nonsensical one and after the data change", async () => {
  const seen = new Map<string, number>();
  for (let seed = 0; seed < 90; seed++) {
    const program = randomProgram(seed, [3, 8, 60][seed % 3]);
    const random = createRandom(seed, "changes");
    const simplex = new DualSimplex(program, 1e-9);
    if (seed % 2) simplex.loadBasis(simplex.state.basis.map(() => random.integer(4)));

    for (let round = 0; round < 3; round++) {
      const status = simplex.solve();
      const expected = await solveWithHighs(program);
      seen.set(status, (seen.get(status) ?? 0) + 1);
      if (status === "optimal") {
        expect(simplex.objective).toBeCloseTo(expected.solution?.objective ?? NaN, 6);
        // Started from our basis, HiGHS finds it optimal and hands the same basic variables back.
        const basis = simplex.state.basis.slice();
        await solveWithHighs(program, { basis, isWarm: true });
        expect(basis.map((state) => +(state === BASIC))).toEqual(
          simplex.state.basis.map((state) => +(state === BASIC)),
        );
      } else if (status === "infeasible") {
        expect(expected.status).toBe("infeasible");
        expect(farkasMargin(program, simplex.ray)).toBeGreaterThan(0);
      } else expect(expected.status).toMatch(/^(unbounded|infeasible)$/);

      const row = random.integer(program.rowLower.length);
      program.rowLower[row] += 2;
      program.rowUpper[row] += 2;
      program.cost[random.integer(program.cost.length)] -= 2;
      program.rows.values[random.integer(program.rows.values.length)] += 0.5;
      simplex.reloadMatrix();
    }
  }
  expect([...seen.keys()].sort()).toEqual(["dual-infeasible", "infeasible", "optimal"]);
  expect(seen.get("optimal")).toBeGreaterThan(80);
});
