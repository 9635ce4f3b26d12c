import {
  asResult,
  pickOptions,
  refuseConfidenceLevel,
  requireArray,
  requireOptions,
  type Warning,
  withLimitInSignal,
} from "@proj/core";
import { describeMisses, levelsOf } from "../across/levels.js";
import { hasAcross } from "../across/requirements.js";
import { decisionSlacks } from "../answers/slacks.js";
import { readAlpha } from "../judge/assessment.js";
import type { TwoStageProblem } from "../problem/problem.js";
import { validateProblem } from "../problem/validate.js";
import { areCostsCorrelated, inSampleCosts, performanceOf } from "./costs.js";
import {
  type CompleteCriterion,
  CRITERION_OPTIONS,
  type Criterion,
  completeCriterion,
  plainCriterion,
} from "./criterion.js";
import { requireFolds } from "./folds.js";
import { DECIDE_OPTIONS } from "./option-names.js";
import { type Plan, planEach } from "./plan.js";
import { type Candidate, type Finding, findPromises, stoppedFirst } from "./promise.js";
import { sharedClock } from "./solve-criteria.js";
import type { DecideOptions, DecideResult } from "./types.js";

/** The share of a time limit that the plan may take, where its promise needs the rest. */
const PLAN_SHARE = 2 / 3;

const SERIAL_CORRELATION: Warning = {
  code: "serial-correlation",
  message:
    "Neighbouring observations have correlated costs, so they hold less information than their number suggests. A promise allows for that, but the plan does not. If they are in time order, set timeOrder; if their order means nothing, set it to false.",
};

const NO_LEVELS: Warning = {
  code: "no-levels",
  message: "The solve was stopped before it found the levels that the plan gives.",
};

/** Warns of correlated costs under the first finished plan, unless the order was declared. */
async function checkOrder(
  problem: TwoStageProblem,
  plans: readonly Plan[],
  { timeOrder, executor }: DecideOptions,
): Promise<Warning[]> {
  const plan = plans.find(({ status }) => status === "optimal");
  if (timeOrder !== undefined || !problem.scenarios.observations || !plan) return [];
  const costs = await inSampleCosts(problem, plan, { executor });
  return areCostsCorrelated(costs) ? [SERIAL_CORRELATION] : [];
}

/** Each plan's levels on the problem's own scenarios, which is fair if they are all that there are, or did not shape it. */
async function ownLevels(
  problem: TwoStageProblem,
  plans: readonly Plan[],
  options: DecideOptions & { readonly intervalAlpha: number },
): Promise<Finding[]> {
  const { probabilities } = problem.scenarios;
  if (!hasAcross(problem) || !(probabilities || problem.isPlanFixed)) return [];
  const { intervalAlpha: alpha, timeOrder, executor } = options;
  const { signal } = withLimitInSignal(options);
  const decisions = plans.map(({ decision }) => decision);
  try {
    const performances = await performanceOf(problem, decisions, { executor, signal });
    return performances.map(({ readings }, i) => {
      if (!decisions[i]) return { warnings: [] };
      const levels = levelsOf(problem, readings, { alpha, timeOrder, probabilities });
      return { levels, warnings: describeMisses(levels) };
    });
  } catch (error) {
    if (!signal?.aborted) throw error;
    return plans.map(() => ({ warnings: [NO_LEVELS] }));
  }
}

/** Each plan's promise, and the same check of the order, within what is left of the time. */
async function promiseEach(
  problem: TwoStageProblem,
  criteria: readonly CompleteCriterion[],
  plans: readonly Plan[],
  optionsNow: () => DecideOptions & { readonly intervalAlpha: number },
): Promise<Finding[]> {
  const made = plans.flatMap((plan, i) =>
    plan.decision ? [{ ...plan, criterion: criteria[i], i }] : [],
  );
  const findings = plans.map((): Finding => ({ warnings: [] }));
  if (made.length === 0) return findings;

  const { timeOrder, executor, signal: given } = optionsNow();
  const { signal } = withLimitInSignal(optionsNow());
  try {
    const candidates: Candidate[] = [];
    for (const plan of made) {
      candidates.push({ ...plan, costs: await inSampleCosts(problem, plan, { executor, signal }) });
    }
    const isSerial = timeOrder ?? areCostsCorrelated(candidates[0].costs);
    const order = isSerial && !timeOrder ? [SERIAL_CORRELATION] : [];
    const found = await findPromises(problem, candidates, { ...optionsNow(), isSerial, signal });
    for (const [k, { i }] of made.entries()) {
      findings[i] = { ...found[k], warnings: [...order, ...found[k].warnings] };
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
    for (const { i } of made) findings[i] = stoppedFirst(given);
  }
  return findings;
}

/**
 * {@link decide} under each of several criteria, such as a frontier of tail masses. Later solves
 * start from the cuts of earlier ones, and the time limit covers them all. Each promise holds alone:
 * picking the best of them afterwards weakens it.
 */
export async function decideEach(
  problem: TwoStageProblem,
  criteria: readonly Criterion[],
  options: DecideOptions = {},
): Promise<DecideResult[]> {
  requireOptions(options, DECIDE_OPTIONS);
  requireArray("criteria", criteria);
  for (const criterion of criteria) requireOptions(criterion, CRITERION_OPTIONS);
  validateProblem(problem);
  const complete = criteria.map((each) => completeCriterion(problem, each));
  const intervalAlpha = readAlpha("intervalAlpha", options.intervalAlpha);
  requireFolds(options);
  const optionsNow = sharedClock({ ...options, intervalAlpha });
  const isKnown = problem.scenarios.probabilities !== undefined;
  const promises = (options.promise ?? true) && !isKnown && problem.randomEntries.length > 0;

  const timeLimit = (options.timeLimit ?? Infinity) * (promises ? PLAN_SHARE : 1);
  const plans = await planEach(problem, complete, { ...options, timeLimit });
  const order = promises || isKnown ? [] : await checkOrder(problem, plans, options);
  const judged = await ownLevels(problem, plans, optionsNow());
  const findings = promises ? await promiseEach(problem, complete, plans, optionsNow) : [];
  return plans.map(({ costs: _, ...plan }, i) => {
    const isExact = isKnown && plan.status === "optimal" && plan.risk === "mean";
    const warnings = [
      ...plan.warnings,
      ...(findings[i]?.warnings ?? order),
      ...(judged[i]?.warnings ?? []),
    ];
    return asResult({
      ...plan,
      ...(plan.decision && { slacks: decisionSlacks(problem, plan.decision) }),
      criterion: plainCriterion(plan.criterion),
      guarantee: isExact ? "exact" : "none",
      ...findings[i],
      ...judged[i],
      warnings,
    });
  });
}

/**
 * Finds the best first-stage decision under a criterion, by default APUB, and fits what that leaves
 * open, such as a Wasserstein radius. On observations it also gives a `promise`: a confidence bound
 * on what the decision will deliver on new ones. The `objective` is no such bound.
 *
 * @throws {@link InputError} for a problem that is not well formed, or invalid options.
 * @example
 * const bakery = readModel(await readFile("bakery.json", "utf8"));
 * const history = await readTable(await readFile("bakery-history.csv"));
 * const problem = bakery.problem(history);
 * await decide(problem, { risk: "apub", alpha: 0.1 });
 * await decide(problem, { risk: "wasserstein", radius: 20 });
 */
export async function decide(
  problem: TwoStageProblem,
  options: Criterion & DecideOptions = {},
): Promise<DecideResult> {
  requireOptions(options, { ...CRITERION_OPTIONS, ...DECIDE_OPTIONS });
  refuseConfidenceLevel("alpha", options.alpha);
  const [result] = await decideEach(
    problem,
    [pickOptions(options, CRITERION_OPTIONS)],
    pickOptions(options, DECIDE_OPTIONS),
  );
  return result;
}
