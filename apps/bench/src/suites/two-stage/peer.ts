import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Criterion,
  decide,
  type RiskMeasure,
  type SolveResult,
  type TwoStageProblem,
  writeMps,
} from "@proj/stochastic-programming";
import { type Answer, type Job, job, type Peer } from "../../benchmark.js";
import { PLAN_ONLY } from "./instances.js";

export function objectiveOf(result: SolveResult): Answer {
  if (result.status !== "optimal") throw new Error(`The solve ended as ${result.status}.`);
  return { objective: result.objective };
}

export function solving(problem: TwoStageProblem, risk: Criterion["risk"] = "mean"): Job {
  return job({ run: () => decide(problem, { ...PLAN_ONLY, risk }), answer: objectiveOf });
}

/** Writes the file that {@link highs} reads. */
export function extensiveForm(
  problem: TwoStageProblem,
  folder: string,
  risk?: RiskMeasure,
): { mps: string } {
  const mps = join(folder, "model.mps");
  writeFileSync(mps, writeMps(problem, { risk }));
  return { mps };
}

export const highs = (target?: number): Peer => ({
  name: "native HiGHS",
  python: "two_stage.extensive_form",
  target,
});

export const tunedHighs = (target?: number): Peer => ({
  name: "The same, with our settings",
  python: "two_stage.extensive_form_tuned",
  target,
});
