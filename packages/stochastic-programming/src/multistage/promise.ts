import { InputError, mapTask, type RowSplit, sequence, type Task } from "@proj/core";
import { areCostsCorrelated } from "../decide/costs.js";
import type { CompleteCriterion } from "../decide/criterion.js";
import { foldMapping, foldTimeLimit, makeFolds, requireRows } from "../decide/folds.js";
import { MIN_OBSERVATIONS, noPromise, PROMISE_FOLDS, promiseFromCosts } from "../decide/promise.js";
import { paceOf } from "../long-calls.js";
import { stageCriterion } from "./criterion.js";
import { selectPaths } from "./history/subset.js";
import { type Course, historicalPaths, playPaths } from "./policy/play-paths.js";
import type { Policy } from "./policy/policy.js";
import { courseCosts, pathsAsProblem, summarize } from "./policy/simulation.js";
import type { History, MultistageProblem } from "./problem/problem.js";
import { validateMultistage } from "./problem/validate.js";
import { COARSE_TOLERANCE } from "./sddp/sddp.js";
import { solveMultistage } from "./solve.js";
import type { PolicyOptions, PolicyResult } from "./types.js";

/** A problem whose scenarios are rows of a table. */
export type ObservedProblem = MultistageProblem & { readonly history: History };
export type Evidence = Pick<PolicyResult, "promise" | "heldOut" | "warnings">;

interface FoldData {
  readonly problem: ObservedProblem;
  readonly criterion: CompleteCriterion;
  readonly settings: Pick<PolicyOptions, "tolerance" | "maxIterations" | "timeLimit" | "seed">;
}

/** The held-out paths' courses, or the status of a solve that gave no policy. */
type FoldOutcome = Course[] | PolicyResult["status"];

/** Makes a policy from one fold's training paths, and follows it along the rest. */
export const policyFoldTask: Task<FoldData, RowSplit, FoldOutcome> = {
  name: "stochastic-programming/policy-fold",
  validate({ problem }, { training, heldOut }) {
    validateMultistage(problem);
    const { scenarios } = pathsAsProblem(problem.sense, problem.history.names);
    for (const paths of [training, heldOut]) requireRows(scenarios, paths);
  },
  start: ({ problem, criterion, settings }) => ({
    async run({ training, heldOut }, signal) {
      const { history } = problem;
      const part = selectPaths(problem, history, training);
      const options = { ...settings, method: "sddp", signal } as const;
      const { policy, status } = await solveMultistage(
        part,
        stageCriterion(part, criterion),
        options,
      );
      signal?.throwIfAborted();
      if (!policy) return status;
      return playPaths(policy, historicalPaths(problem, history, heldOut), paceOf(signal));
    },
  }),
};

/**
 * Bounds what a policy will deliver on new paths. Each whole path of the history is followed, as it
 * happened, under a policy that was made in the same way from other paths. So whatever the model
 * leaves out, such as a correlation between stages, shows in these costs.
 */
export async function findPolicyPromise(
  problem: ObservedProblem,
  policy: Policy,
  criterion: CompleteCriterion,
  options: PolicyOptions & { readonly intervalAlpha: number },
): Promise<Evidence> {
  const { history, sense } = problem;
  const count = history.names.length;
  if (count < MIN_OBSERVATIONS) {
    const path = `a row for each of the ${problem.stages.length} stages, in order`;
    return noPromise(
      `It needs at least ${MIN_OBSERVATIONS} whole paths (${path}), and there are ${count}.`,
    );
  }
  const { signal, seed, maxIterations, intervalAlpha: alpha } = options;
  const paths = pathsAsProblem(sense, history.names);
  const own = historicalPaths(problem, history, sequence(count));
  const costs = courseCosts(await playPaths(policy, own, paceOf(signal)));
  if (!costs.every(Number.isFinite))
    return noPromise("The policy cannot yet serve every path that it was made from.");
  const isSerial = options.timeOrder ?? areCostsCorrelated(costs);

  try {
    const { folds: parts = PROMISE_FOLDS } = options;
    const folds = makeFolds(paths.scenarios, { seed, folds: parts, timeOrder: isSerial });
    const tolerance = Math.max(options.tolerance ?? 0, COARSE_TOLERANCE);
    const settings = { tolerance, maxIterations, seed, timeLimit: foldTimeLimit(folds, options) };
    const shared = { problem, criterion, settings };
    const mapping = foldMapping(folds, [criterion], options);
    const outcomes = await mapTask(policyFoldTask, shared, folds, mapping);

    const byPath: Course[] = [];
    for (const [f, outcome] of outcomes.entries()) {
      if (typeof outcome === "string")
        return noPromise(`A solve on part of the paths ended as ${outcome}, with no policy.`);
      for (const [k, path] of folds[f].heldOut.entries()) byPath[path] = outcome[k];
    }
    const rows = sequence(count).filter((path) => path in byPath);
    const courses = Array.from(rows, (path) => byPath[path]);
    const heldOut = summarize(policy, paths, courses, { alpha, timeOrder: isSerial }, rows);
    const candidate = { criterion, objective: heldOut.mean, costs };
    const served = { rows, costs: courseCosts(courses) };
    return {
      ...promiseFromCosts(paths, candidate, served, { intervalAlpha: alpha, isSerial }),
      heldOut,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return noPromise(`Part of the paths cannot be solved alone: ${error.message}`);
  }
}
