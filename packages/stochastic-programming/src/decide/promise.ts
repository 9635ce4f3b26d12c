import { cvarBound, meanBound } from "@proj/bootstrap-ucb";
import {
  clamp,
  extent,
  type Guarantee,
  InputError,
  listNames,
  mean,
  type Warning,
} from "@proj/core";
import { describeMisses, levelsOf } from "../across/levels.js";
import { hasAcross, isCoupled, withoutAcross } from "../across/requirements.js";
import { variableCost } from "../problem/constant.js";
import { scenarioName, type TwoStageProblem } from "../problem/problem.js";
import { costSign } from "../problem/standard-form.js";
import { defaultTolerance } from "../solvers/outcome.js";
import { type CompleteCriterion, promisedTail } from "./criterion.js";
import { makeFolds } from "./folds.js";
import { heldOutCosts } from "./plan.js";
import type { DecideOptions, DecideResult, PlanPromise } from "./types.js";

/** Two plans from half the rows each cost about as much as one from all of them. */
export const PROMISE_FOLDS = 2;
/** Fewer leave a fold with a single row to decide from. */
export const MIN_OBSERVATIONS = 6;
/** Below this many, the promise has not been measured to hold. */
const SMALL_SAMPLE = 30;
/** With fewer observations in a CVaR's tail, an outcome that dominates it may well be absent. */
const SMALL_TAIL = 10;
/** A fold's plan may fall short of its optimum by this share of the margin for sampling error. */
const GAP_IN_MARGINS = 0.15;
const MAX_FOLD_GAP = 0.2;
/** Tuned by simulation, on newsvendors and the product mix with 30 to 60 observations. */
const EDGE_CAUTION = 2;
/** A difference in cost below this share of the margin is a solve's rounding. */
const NEGLIGIBLE = 1e-3;

/** A plan, with what it costs on each of the observations that it was made from. */
export interface Candidate {
  /** As it was asked for, so that each fold fits what it leaves open. */
  readonly criterion: CompleteCriterion;
  readonly objective: number;
  readonly costs: Float64Array;
}

/** A promise or, where there is none, the reason. */
export type Finding = Pick<DecideResult, "promise" | "levels" | "warnings">;

/** The options of a promise, with the order of the observations settled. */
export interface PromiseOptions extends DecideOptions {
  readonly intervalAlpha: number;
  /** Whether to test only on later rows. `timeOrder` still says how the plans are made. */
  readonly isSerial: boolean;
}

export function noPromise(reason: string): Finding {
  return { warnings: [{ code: "no-promise", message: `There is no promise. ${reason}` }] };
}

/** The finding of a call that its caller's signal, or else its time limit, ended before the promise. */
export function stoppedFirst(signal: AbortSignal | undefined): Finding {
  return noPromise(signal?.aborted ? "The solve was aborted first." : "The time ran out first.");
}

interface RiskBound {
  readonly bound: number;
  readonly estimate: number;
  readonly guarantee: Guarantee;
}

interface Judged extends Candidate {
  readonly own: RiskBound;
}

/** An upper bound on the risk that the criterion cares for: its tail mean, or else the mean. */
function boundRisk(
  costs: Float64Array,
  criterion: CompleteCriterion,
  options: { alpha: number; timeOrder: boolean | undefined },
): RiskBound {
  const tail = promisedTail(criterion);
  if (tail !== undefined) return cvarBound(costs, { ...options, tail });
  return { ...meanBound(costs, { ...options, method: "tail-aware" }), estimate: mean(costs) };
}

/** The bound on a plan's risk from its own costs, which flatter it. */
function boundInSample({ criterion, costs }: Candidate, options: PromiseOptions): RiskBound {
  return boundRisk(costs, criterion, { alpha: options.intervalAlpha, timeOrder: options.isSerial });
}

/**
 * A cautious plan often stops just where the worst rows would start to cost more. Then its margin
 * rests on the very few held-out rows that lay further out, and needs widening.
 */
function edgeWidening(inSample: Float64Array, margin: number): number {
  const [least] = extent(inSample);
  const costlier = inSample.filter((cost) => cost > least + NEGLIGIBLE * margin).length;
  return 1 + EDGE_CAUTION / (1 + costlier);
}

/** The bound on a plan's risk, from the finite costs of the held-out rows. */
function boundPlan(
  { criterion, costs, own }: Judged,
  served: Float64Array,
  { intervalAlpha: alpha, isSerial }: PromiseOptions,
): RiskBound {
  // Unless in time order, each fold's rows shaped the other's plan, which can double the variance.
  const order = isSerial ? { alpha, timeOrder: true } : { alpha: alpha / 2, timeOrder: undefined };
  const { bound, estimate, guarantee } = boundRisk(served, criterion, order);
  const margin = bound - estimate;
  // The folds' plans stand in for this one, whose own costs may show that it is riskier.
  return {
    bound: Math.max(own.bound, estimate + margin * edgeWidening(costs, margin)),
    estimate,
    guarantee,
  };
}

function describeUnserved(problem: TwoStageProblem, promise: PlanPromise): Warning[] {
  const { infeasible, n } = promise;
  if (infeasible.length === 0) return [];
  const names = listNames(infeasible.map((row) => scenarioName(problem.scenarios, row)));
  const message = `Plans that had not seen them could not serve ${infeasible.length} of ${n} observations: ${names}. So this plan may fail too, and the promise covers only what it can serve. To price a failure, add a recourse variable with a penalty.`;
  return [{ code: "infeasible-observations", message }];
}

function conclude(
  problem: TwoStageProblem,
  candidate: Judged,
  heldOut: { rows: Int32Array; costs: Float64Array },
  options: PromiseOptions,
): Finding {
  const { criterion, costs } = candidate;
  const tail = promisedTail(criterion);
  const rowsInTail = costs.length * (tail ?? 1);
  if (rowsInTail < 1)
    return noPromise(
      `To reach into the worst ${tail} of outcomes takes ${Math.ceil(1 / (tail ?? 1))} observations.`,
    );
  const { intervalAlpha: alpha, isSerial } = options;
  const inOwnTerms = (cost: number): number => costSign(problem) * cost + 0;
  const failures = heldOut.costs.map((cost) => Number(cost === Infinity));
  const infeasible = Array.from(heldOut.rows.filter((_, k) => failures[k] === 1));
  const served = heldOut.costs.filter(Number.isFinite);
  const found = served.length > 0 ? boundPlan(candidate, served, options) : undefined;

  const promise: PlanPromise = {
    bound: inOwnTerms(found && infeasible.length === 0 ? found.bound : Infinity),
    guarantee: found?.guarantee ?? "none",
    alpha,
    ...(tail === undefined ? { risk: "mean" } : { risk: "cvar", tail }),
    ...(found && { estimate: inOwnTerms(found.estimate) }),
    n: failures.length,
    timeOrder: isSerial,
    infeasible,
    ...(infeasible.length > 0 && {
      ...(found && { feasibleBound: inOwnTerms(found.bound) }),
      infeasibleBound: meanBound(failures, { alpha, timeOrder: isSerial }).bound,
    }),
  };
  const warnings = describeUnserved(problem, promise);
  if (costs.length < SMALL_SAMPLE) {
    const message = `With only ${costs.length} observations, the promise may fail more often than it says.`;
    warnings.push({ code: "small-sample", message });
  } else if (rowsInTail < SMALL_TAIL) {
    const message = `The tail holds only ${Math.floor(rowsInTail)} of the ${costs.length} observations, so the promise extends their trend. It fails if a rare bad outcome is unlike any that was seen.`;
    warnings.push({ code: "small-tail", message });
  }
  return { promise, warnings };
}

/** Adds the levels that held-out rows were given. If only those are uncertain, the cost needs no promise. */
function withLevels(
  problem: TwoStageProblem,
  finding: Finding,
  readings: readonly Float64Array[],
  { intervalAlpha, isSerial }: PromiseOptions,
): Finding {
  const isCostCertain = !isCoupled(problem) && withoutAcross(problem).randomEntries.length === 0;
  const promised = isCostCertain ? { warnings: [] } : finding;
  // No row shaped a fixed plan, so it is judged on them all.
  if (problem.isPlanFixed) return promised;
  // As for the promise, random folds shaped each other's plans.
  const levels = levelsOf(problem, readings, {
    alpha: intervalAlpha / (isSerial ? 1 : 2),
    timeOrder: isSerial,
  });
  return { ...promised, levels, warnings: [...promised.warnings, ...describeMisses(levels)] };
}

/** The promise of a plan whose held-out costs were found in another way, as a policy's are. */
export function promiseFromCosts(
  problem: TwoStageProblem,
  candidate: Candidate,
  heldOut: { rows: Int32Array; costs: Float64Array },
  options: PromiseOptions,
): Finding {
  const own = boundInSample(candidate, options);
  return conclude(problem, { ...candidate, own }, heldOut, options);
}

/**
 * Bounds what each plan will deliver on new observations. Its own objective cannot, because a plan
 * is picked for how well it does on the rows at hand. So each row is valued under a plan that was
 * made in the same way from other rows, and from a cold start, which lets nothing of it leak in.
 */
export async function findPromises(
  problem: TwoStageProblem,
  candidates: readonly Candidate[],
  options: PromiseOptions,
): Promise<Finding[]> {
  const { scenarios } = problem;
  if (scenarios.count < MIN_OBSERVATIONS) {
    return candidates.map(() => noPromise(`It needs at least ${MIN_OBSERVATIONS} observations.`));
  }
  if (candidates.some(({ costs }) => costs.includes(-Infinity))) {
    return candidates.map(() => noPromise("The recourse of an observation is unbounded."));
  }
  const { folds: count = PROMISE_FOLDS, isSerial, tolerance = defaultTolerance(problem) } = options;
  const judged = candidates.map((each) => ({ ...each, own: boundInSample(each, options) }));
  const sizeOf = variableCost(problem);
  const gaps = judged.map(
    ({ own, objective }) =>
      (GAP_IN_MARGINS * (own.bound - own.estimate)) / Math.abs(sizeOf(objective)) || 0,
  );
  // A plan that stops short of its optimum may be safer than the real one, and flatter its levels.
  const gap = hasAcross(problem) ? tolerance : Math.max(tolerance, Math.min(MAX_FOLD_GAP, ...gaps));

  try {
    const folds = makeFolds(scenarios, { ...options, folds: count, timeOrder: isSerial });
    const longestBlock = Math.max(1, folds[0].training.length / 2);
    const criteria = candidates.map(({ criterion }) => {
      const { blockLength } = criterion;
      return blockLength
        ? { ...criterion, blockLength: clamp(blockLength, 1, longestBlock) }
        : criterion;
    });
    const { rows, costs, readings, endings } = await heldOutCosts(problem, criteria, folds, {
      ...options,
      tolerance: gap,
    });
    return judged.map((candidate, i) => {
      const failure = endings[i].find(({ hasDecision }) => !hasDecision);
      if (failure)
        return noPromise(
          `A solve on part of the observations ended as ${failure.status}, with no plan.`,
        );
      const finding = conclude(problem, candidate, { rows, costs: costs[i] }, options);
      return hasAcross(problem) ? withLevels(problem, finding, readings[i], options) : finding;
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return candidates.map(() =>
      noPromise(`Part of the observations cannot be solved alone: ${error.message}`),
    );
  }
}
