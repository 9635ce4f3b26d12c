import {
  asResult,
  createRandom,
  EXECUTOR_OPTIONS,
  type OptionNames,
  RUN_OPTIONS,
  refuseConfidenceLevel,
  requireOptions,
  startRun,
} from "@proj/core";
import { CRITERION_OPTIONS, type Criterion, plainCriterion } from "../decide/criterion.js";
import { requireFolds } from "../decide/folds.js";
import { noPromise, stoppedFirst } from "../decide/promise.js";
import { readAlpha } from "../judge/assessment.js";
import { paceOf, unlessAborted, withDeadline } from "../long-calls.js";
import { stageCriterion } from "./criterion.js";
import { checkIndependence } from "./history/correlation.js";
import { drawPaths, playPaths } from "./policy/play-paths.js";
import type { Policy } from "./policy/policy.js";
import { pathsAsProblem, type Simulation, summarize } from "./policy/simulation.js";
import { isObserved, type MultistageProblem } from "./problem/problem.js";
import { validateMultistage } from "./problem/validate.js";
import { type Evidence, findPolicyPromise } from "./promise.js";
import { solveMultistage } from "./solve.js";
import type { PolicyOptions, PolicyResult } from "./types.js";

const OPTIONS: OptionNames<Criterion & PolicyOptions> = {
  ...CRITERION_OPTIONS,
  ...RUN_OPTIONS,
  ...EXECUTOR_OPTIONS,
  method: true,
  tolerance: true,
  maxIterations: true,
  promise: true,
  folds: true,
  intervalAlpha: true,
  timeOrder: true,
  seed: true,
};

/** The share of a time limit that the policy may take: with a promise to find, and without. */
const [SHARE_WITH_PROMISE, SHARE_ALONE] = [0.6, 0.9];
/** Enough for a fan's outer quantiles, and far quicker than the solve. */
const SIMULATED_PATHS = 200;

async function simulateModel(
  problem: MultistageProblem,
  policy: Policy,
  { seed, signal, intervalAlpha: alpha }: PolicyOptions & { readonly intervalAlpha: number },
): Promise<Simulation> {
  const paths = drawPaths(problem, SIMULATED_PATHS, createRandom(seed, "policy-paths"));
  const courses = await playPaths(policy, paths, paceOf(signal));
  const names = paths.map((_, p) => `path ${p + 1}`);
  return summarize(policy, pathsAsProblem(problem.sense, names), courses, {
    alpha,
    timeOrder: false,
  });
}

/**
 * Finds the best policy of a multistage problem. The risk, by default APUB for observations, is
 * nested: each stage applies it to its own objective plus the risk of all later stages. On a history
 * of whole paths it also gives a `promise`: a confidence bound on the total that the policy will
 * deliver on new ones. The `objective` is no such bound.
 *
 * @throws {@link InputError} for a problem that is not well formed, or invalid options.
 * @example
 * const shop = buildMultistageModel(2, (month) => {
 *   const stock = month.state("stock", { initial: 100 });
 *   const sell = month.recourse("sell", { upper: "demand" });
 *   month.constraint("balance", stock.end.equals(stock.start.minus(sell)));
 *   month.maximize(sell.times(4 + month.number));
 * });
 * const history = { month: [1, 2, 1, 2], demand: [80, 30, 60, 70] };
 * const { policy } = await decidePolicy(shop.problem(history, { stage: "month" }));
 */
export async function decidePolicy(
  problem: MultistageProblem,
  options: Criterion & PolicyOptions = {},
): Promise<PolicyResult> {
  requireOptions(options, OPTIONS);
  const clock = startRun({ timeLimit: options.timeLimit });
  refuseConfidenceLevel("alpha", options.alpha);
  validateMultistage(problem);
  requireFolds({ folds: options.folds, timeOrder: options.timeOrder });
  const criterion = stageCriterion(problem, options);
  const intervalAlpha = readAlpha("intervalAlpha", options.intervalAlpha);
  const { history } = problem;
  const isRandom = problem.stages.some(({ randomEntries }) => randomEntries.length > 0);
  const sample = isObserved(problem) && isRandom ? history : undefined;
  const promises = sample !== undefined && (options.promise ?? true);

  const share = promises ? SHARE_WITH_PROMISE : SHARE_ALONE;
  const timeLimit = share * clock.secondsLeft();
  const solved = await solveMultistage(problem, criterion, {
    ...options,
    intervalAlpha,
    timeLimit,
  });
  const { policy, status } = solved;

  const signal = withDeadline(options.signal, clock.secondsLeft());
  const rest = () => ({ ...options, intervalAlpha, signal, timeLimit: clock.secondsLeft() });
  const simulated =
    policy &&
    history &&
    (await unlessAborted(signal, () => simulateModel(problem, policy, rest())));
  let evidence: Evidence = { warnings: [] };
  if (promises && policy) {
    const observed = { ...problem, history: sample };
    const found = await unlessAborted(signal, () =>
      findPolicyPromise(observed, policy, criterion, rest()),
    );
    evidence = found ?? stoppedFirst(options.signal);
  } else if (promises && solved.decision) {
    evidence = noPromise("The extensive form gives no policy to follow along held-out paths.");
  }

  const isKnownMean = (!isObserved(problem) || !isRandom) && solved.risk === "mean";
  const proofs = { optimal: "exact", converged: "asymptotic" } as const;
  return asResult({
    ...solved,
    criterion: plainCriterion(criterion),
    guarantee:
      isKnownMean && (status === "optimal" || status === "converged") ? proofs[status] : "none",
    ...(simulated && { simulated }),
    ...evidence,
    warnings: [
      ...(problem.warnings ?? []),
      ...solved.warnings,
      ...(sample ? checkIndependence(problem, sample) : []),
      ...evidence.warnings,
    ],
  });
}
