import { extent } from "@proj/core";
import { expect, test } from "vitest";
import { buildModel } from "../model/builder.js";
import type { TwoStageProblem } from "../problem/problem.js";
import type { Solution } from "../solvers/result.js";
import { demandSeries } from "../testing/histories.js";
import { inOtherUnits, randomProblem } from "../testing/problems.js";
import type { Criterion } from "./criterion.js";
import { decide, decideEach } from "./decide.js";

const MODELS = 60;

/** The problem with its second-stage costs and coefficients made certain. */
function withFixedRecourse(problem: TwoStageProblem): TwoStageProblem {
  const { randomEntries, variables, scenarios } = problem;
  const kept = randomEntries
    .flatMap((entry, k) =>
      (entry.kind === "cost" || entry.kind === "coefficient") && variables[entry.column].stage === 2
        ? []
        : [k],
    )
    .slice(0, 3);
  const values = scenarios.values.filter((_, i) => kept.includes(i % randomEntries.length));
  return {
    ...problem,
    randomEntries: kept.map((k) => randomEntries[k]),
    scenarios: { ...scenarios, values },
  };
}

function radiusFor({ scenarios }: TwoStageProblem, seed: number): number {
  const [, largest] = extent([1e-9, ...scenarios.values.map(Math.abs)]);
  return largest * [0.001, 0.02, 0.2, 5][seed % 4];
}

const CASES: [string, Criterion, (seed: number) => TwoStageProblem][] = [
  ["observed support", { risk: "wasserstein" }, (seed) => randomProblem(seed)],
  [
    "observed support, integer first stage",
    { risk: "wasserstein" },
    (seed) => randomProblem(seed, { discreteStages: [1] }),
  ],
  [
    "box",
    { risk: "wasserstein", support: "box" },
    (seed) => withFixedRecourse(randomProblem(seed)),
  ],
  [
    "unbounded support",
    { risk: "wasserstein", support: "unbounded" },
    (seed) => withFixedRecourse(randomProblem(seed)),
  ],
  [
    "APUB on blocks",
    { risk: "apub", alpha: 0.2, resamples: 50 },
    (seed) => randomProblem(seed, { maxScenarios: 12 }),
  ],
];

test.each(CASES)(
  "L-shaped agrees with the extensive form: %s",
  async (_, base, make) => {
    const statuses = new Set<string>();
    for (let seed = 0; seed < MODELS; seed++) {
      const problem =
        seed % 3 ? inOtherUnits(make(seed), seed, 2, seed % 2 ? -1e3 : 1e-2) : make(seed);
      const criterion =
        base.risk === "apub"
          ? { ...base, blockLength: Math.max(1, problem.scenarios.count / 3.5) }
          : { ...base, radius: radiusFor(problem, seed) };
      const ours = await decide(problem, { ...criterion, method: "l-shaped" });
      const whole = await decide(problem, { ...criterion, method: "extensive" });
      expect(ours.status, `model ${seed}`).toBe(whole.status);
      statuses.add(ours.status);
      if (!ours.decision || !whole.decision) continue;
      const size = Math.abs(whole.objective) + Math.abs(problem.offset);
      expect(Math.abs(ours.objective - whole.objective) / size, `model ${seed}`).toBeLessThan(1e-5);
    }
    expect([...statuses].sort()).toEqual(["infeasible", "optimal", "unbounded"]);
  },
  60_000,
);

test("CVaR over many blocks needs few iterations, and hands its cuts on to other risks", async () => {
  const model = buildModel<Record<string, number>, string>();
  const costs: Record<string, number> = {};
  const demands: Record<string, Float64Array> = {};
  for (let i = 0; i < 15; i++) {
    model.firstStage(`order${i}`).secondStage(`short${i}`);
    model.constraint(
      `serve${i}`,
      { [`order${i}`]: 1, [`short${i}`]: 1 },
      { atLeast: `demand${i}` },
    );
    Object.assign(costs, { [`order${i}`]: 2, [`short${i}`]: 5 + (i % 7) });
    demands[`demand${i}`] = demandSeries(160, 0, i);
  }
  const problem = model.minimize(costs).problem(demands);
  const criteria: Criterion[] = [
    { risk: "cvar", alpha: 0.2 },
    { risk: "mean" },
    { risk: "cvar", alpha: 0.5 },
  ];
  const expected = await decideEach(problem, criteria, { method: "extensive" });
  for (const [i, result] of (await decideEach(problem, criteria)).entries()) {
    const { objective } = expected[i] as Solution;
    expect(result).toMatchObject({ status: "optimal", objective: expect.closeTo(objective, 2) });
    expect(result.iterations).toBeLessThan(25);
  }
});
