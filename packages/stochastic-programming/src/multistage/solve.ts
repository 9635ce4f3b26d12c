import {
  InputError,
  inProcess,
  requireBetween,
  requireInteger,
  requireOneOf,
  startRun,
} from "@proj/core";
import { MAX_HIGHS_SIZE } from "@proj/lp";
import type { CompleteCriterion } from "../decide/criterion.js";
import { meanRisk } from "../risk/mean.js";
import { measureOf } from "./criterion.js";
import { makePolicy, playStep } from "./policy/policy.js";
import { buildLattice, type Lattice, treeWidths } from "./problem/lattice.js";
import { NestedRisk } from "./problem/nested-risk.js";
import { hasIntegers, type MultistageProblem, withoutCosts } from "./problem/problem.js";
import { namedValues } from "./problem/steps.js";
import { EXACT_TOLERANCE, gapBase, type SddpOutcome, solveBySddp } from "./sddp/sddp.js";
import { treeSize } from "./tree/extensive-form.js";
import { solveTree } from "./tree/solve-tree.js";
import type { PolicyOptions, PolicyResult } from "./types.js";

/** A solve, before anything is said of new paths. */
export type SolvedPolicy = Omit<PolicyResult, "criterion" | "guarantee">;
type Found = Omit<SolvedPolicy, "risk" | "stages" | "scenarios">;

/** HiGHS solves an extensive form of up to this size within about a second. */
const SMALL_TREE = 100_000;
const INTEGER_TOLERANCE = 1e-4;
const DEFAULT_ITERATIONS = 5000;

/** What is known of the optimum, from scaled costs to the user's terms. */
function boundsOf(
  lattice: Lattice,
  { bound, objective, upper = objective }: { bound?: number; objective?: number; upper?: number },
): Pick<PolicyResult, "bound" | "objective" | "policyBound" | "gap"> {
  const inOwnTerms = (cost: number): number => cost * lattice.objectiveUnit + 0;
  const isBounded = bound !== undefined && bound > -Infinity;
  return {
    ...(isBounded && { bound: inOwnTerms(bound) }),
    ...(objective !== undefined && { objective: inOwnTerms(objective) }),
    ...(upper !== undefined && { policyBound: inOwnTerms(upper) }),
    ...(isBounded &&
      upper !== undefined && { gap: Math.max(0, upper - bound) / gapBase(lattice, bound) }),
  };
}

function sddpBounds(
  lattice: Lattice,
  { bound = -Infinity, excess }: Pick<SddpOutcome, "bound" | "excess">,
) {
  const policy = excess && { objective: bound + excess.estimate, upper: bound + excess.upper };
  return boundsOf(lattice, { bound, ...policy });
}

/** The first step's variables, unless they must wait for an observation. */
function firstDecision(
  lattice: Lattice,
  values: ArrayLike<number> | undefined,
): Map<string, number> {
  return new Map(
    values && treeWidths(lattice)[0] === 1 ? namedValues(lattice.steps[0], values) : [],
  );
}

async function bySddp(
  problem: MultistageProblem,
  lattice: Lattice,
  risk: NestedRisk,
  options: PolicyOptions,
): Promise<Found> {
  const { tolerance, seed, signal, onProgress, executor = inProcess } = options;
  const {
    maxIterations = DEFAULT_ITERATIONS,
    timeLimit = Infinity,
    intervalAlpha: alpha = 0.05,
  } = options;
  const outcome = await solveBySddp(lattice, risk, {
    tolerance,
    maxIterations,
    timeLimit,
    alpha,
    seed,
    signal,
    executor,
    onIteration(completed, lower, excess) {
      const { bound, objective, gap } = sddpBounds(lattice, { bound: lower, excess });
      onProgress?.({
        stage: "iterations",
        completed,
        bound,
        ...(gap !== undefined && gap < Infinity && { objective, gap }),
      });
    },
  });
  const { status, iterations, futures, excess, fault } = outcome;
  const summary = { status, method: "sddp", iterations, warnings: [] } as const;
  if (!futures) return { ...summary, ...(fault && { fault }) };

  const policy = makePolicy(problem, lattice, futures);
  const [{ child }] = lattice.root.successors;
  const first = await playStep(
    policy,
    { step: 0, node: child.index },
    lattice.initial,
    child.scenarios.values,
  );
  return {
    ...summary,
    ...sddpBounds(lattice, outcome),
    ...(excess?.paths !== undefined && { paths: excess.paths }),
    decision: firstDecision(lattice, first.values),
    policy,
  };
}

async function byExtensiveForm(
  problem: MultistageProblem,
  lattice: Lattice,
  risk: NestedRisk,
  options: PolicyOptions,
): Promise<Found> {
  const { signal, timeLimit } = options;
  const control = startRun({ signal, timeLimit });
  const gap = options.tolerance ?? (hasIntegers(problem) ? INTEGER_TOLERANCE : EXACT_TOLERANCE);
  const { status, values, warning, ...costs } = await solveTree(lattice, risk, gap, control);
  const summary = {
    status,
    method: "extensive",
    iterations: 1,
    warnings: warning ? [warning] : [],
  } as const;
  if (values)
    return { ...summary, ...boundsOf(lattice, costs), decision: firstDecision(lattice, values) };
  if (status !== "infeasible" && status !== "unbounded") return summary;

  // Cuts on the continuous relaxation show which stage is to blame.
  const cause = await bySddp(problem, lattice, risk, { signal, timeLimit: control.secondsLeft() });
  return { ...summary, ...(cause.status === status && { fault: cause.fault }) };
}

function chooseMethod(
  problem: MultistageProblem,
  lattice: Lattice,
  { measure }: NestedRisk,
  method: PolicyOptions["method"] = "auto",
): PolicyResult["method"] {
  requireOneOf("method", method, ["auto", "sddp", "extensive"]);
  if (!hasIntegers(problem)) {
    if (method !== "auto") return method;
    // A model with observations is there to give a policy, and a risk's linear form can be large.
    const isPlainTree = !problem.history && measure.name === "mean";
    return isPlainTree && treeSize(lattice) <= SMALL_TREE ? "extensive" : "sddp";
  }
  if (method !== "sddp" && treeSize(lattice) <= MAX_HIGHS_SIZE) return "extensive";
  const stage = problem.stages.findIndex((each) => hasIntegers({ ...problem, stages: [each] }));
  const variable = problem.stages[stage].variables.find(({ type }) => type !== "continuous");
  const reason =
    method === "sddp" ? "which gives no policy" : "and this tree is too large for that";
  const message = `In stage ${stage + 1}, "${variable?.name}" is not continuous. That needs the extensive form, ${reason}. Make it continuous, or solve a small tree.`;
  throw new InputError("unsupported", message);
}

/** Solves a valid problem under a complete criterion. */
export async function solveMultistage(
  problem: MultistageProblem,
  criterion: CompleteCriterion,
  options: PolicyOptions,
): Promise<SolvedPolicy> {
  const { tolerance, maxIterations, timeLimit, seed } = options;
  if (tolerance !== undefined) requireBetween("tolerance", tolerance, 0, 1);
  if (maxIterations !== undefined) requireInteger("maxIterations", maxIterations, 1);
  const clock = startRun({ timeLimit });
  const lattice = buildLattice(problem);
  const risk = new NestedRisk(lattice, measureOf(problem, criterion, seed));
  const solve =
    chooseMethod(problem, lattice, risk, options.method) === "sddp" ? bySddp : byExtensiveForm;
  let found = await solve(problem, lattice, risk, { ...options, timeLimit: clock.secondsLeft() });
  if (found.status === "unbounded" && found.method === "sddp") {
    // Cuts can meet a gain without end before they meet the stage that no policy gets through.
    const costless = withoutCosts(problem);
    const plain = buildLattice(costless);
    const limits = { signal: options.signal, timeLimit: clock.secondsLeft() };
    const check = await bySddp(costless, plain, new NestedRisk(plain, meanRisk()), limits);
    if (check.status === "infeasible") found = check;
  }
  return {
    ...found,
    risk: risk.measure.name,
    stages: problem.stages.length,
    scenarios: treeWidths(lattice).at(-1) ?? 1,
  };
}
