import { maxNorm } from "@proj/linalg";
import { DUAL_TOLERANCE } from "@proj/lp";
import { type CostRange, costRange, describeWideCosts, drowns } from "../problem/cost-range.js";
import type { TwoStageProblem } from "../problem/problem.js";
import { recessionProblem, waitAndSeeProblem } from "../problem/related-problems.js";
import { chooseCostUnit } from "../problem/scaling.js";
import { rescaleValues, withoutLimitsFrom } from "../problem/standard-form.js";
import { meanRisk } from "../risk/mean.js";
import type { ScenarioRisk } from "../risk/risk-measure.js";
import type { Verdict } from "./outcome.js";

/** The solvers' tolerances, at a cost this many times the objective, can decide the result. */
const TRUSTED_SPAN = 2 ** 20;
/** A cost this many times the objective counts as prohibitive, and is lowered to that. */
const PROHIBITIVE_SPAN = 2 ** 14;
/** Among costs further apart than this, a solve can miss a direction of unbounded descent. */
const BLIND_SPAN = 2 ** 26;
/** A cost this many times below the largest is too near the solvers' tolerances to guide them. */
const FAINT_SPAN = 2 ** 32;
/** A direction that gains this share of the largest cost in play is one of unbounded descent. */
const CLEAR_DESCENT = 1e-4;
/** Costs within this ratio of the largest in play are large enough to show such a direction. */
const BAND = 2 ** 10;

/** Solves a changed copy of the problem, by default under the same risk. */
type SolveCopy = (problem: TwoStageProblem, risk?: ScenarioRisk) => Promise<Verdict>;

/** The problem with each cost times its factor, and with some variables held at 0. */
function reprice(
  problem: TwoStageProblem,
  factors: Float64Array,
  isHeld: (column: number) => boolean,
): TwoStageProblem {
  const variables = problem.variables.map((variable, j) => {
    const cost = variable.cost * factors[j];
    return isHeld(j) ? { ...variable, cost, lower: 0, upper: 0 } : { ...variable, cost };
  });
  const entryFactors = problem.randomEntries.map((entry) => {
    if (entry.kind === "cost") return factors[entry.column];
    return (entry.kind === "lower" || entry.kind === "upper") && isHeld(entry.column) ? 0 : 1;
  });
  const values = rescaleValues(problem.scenarios.values, entryFactors);
  return { ...problem, variables, scenarios: { ...problem.scenarios, values } };
}

/** Which variables start at 0 and never earn anything. */
function findPenalties({ variables, randomEntries, scenarios }: TwoStageProblem): boolean[] {
  const neverEarns = variables.map(({ cost }) => cost >= 0);
  const startsAtZero = variables.map(({ lower, type }) => lower === 0 || type.startsWith("semi"));
  for (const [k, entry] of randomEntries.entries()) {
    if (entry.kind === "lower") startsAtZero[entry.column] = false;
    if (entry.kind !== "cost") continue;
    neverEarns[entry.column] = true;
    for (let i = k; i < scenarios.values.length; i += randomEntries.length) {
      if (scenarios.values[i] < 0) neverEarns[entry.column] = false;
    }
  }
  return neverEarns.map((holds, j) => holds && startsAtZero[j]);
}

/** Checks a verdict on a problem whose costs lie too far apart for one solve to see them all. */
class WideCosts {
  readonly #problem: TwoStageProblem;
  readonly #range: CostRange;
  readonly #solve: SolveCopy;

  constructor(problem: TwoStageProblem, range: CostRange, solve: SolveCopy) {
    this.#problem = problem;
    this.#range = range;
    this.#solve = solve;
  }

  /** Whether the objective falls without end. */
  descends(): Promise<boolean> {
    return this.#descendsBelow(this.#range.largest, recessionProblem(this.#problem));
  }

  /**
   * Whether costs too faint for a solve to follow could still earn `amount`, by going very far
   * from `decision`. The risk may favour any scenario on the way, so each is allowed a direction of its own.
   */
  async hidesGain(decision: Float64Array, amount: number): Promise<boolean> {
    const { sizes, largest } = this.#range;
    const top = maxNorm(sizes.filter((size) => size * FAINT_SPAN < largest));
    const far = amount / DUAL_TOLERANCE;
    const { variables, constraints, scenarios } = this.#problem;
    let position = 0;
    const open = {
      ...this.#problem,
      variables: variables.map((variable) => {
        const value = variable.stage === 1 ? decision[position++] : 0;
        const room = { lower: variable.lower - value, upper: variable.upper - value };
        return { ...variable, ...withoutLimitsFrom(far, room) };
      }),
      constraints: constraints.map((row) => withoutLimitsFrom(far, row)),
    };
    return this.#descendsBelow(
      top,
      recessionProblem(waitAndSeeProblem(open)),
      meanRisk().on(scenarios),
    );
  }

  /** Searches a problem of directions for a gain, one band of costs at a time, from `first` down. */
  async #descendsBelow(
    first: number,
    recession: TwoStageProblem,
    risk?: ScenarioRisk,
  ): Promise<boolean> {
    const { sizes } = this.#range;
    const isPenalty = findPenalties(recession);
    for (let top = first; top > 0; ) {
      // Faint penalties are raised and other faint variables held, so a direction found is real.
      const floor = (2 * top) / TRUSTED_SPAN;
      const isHeld = (j: number): boolean =>
        sizes[j] > top || (sizes[j] > 0 && sizes[j] < floor && !isPenalty[j]);
      const factors = sizes.map((size, j) =>
        size === 0 || isHeld(j) ? 0 : Math.max(1, floor / size) / top,
      );
      const { status, incumbent } = await this.#solve(reprice(recession, factors, isHeld), risk);
      if (status === "unbounded" || (incumbent?.objective ?? 0) < -CLEAR_DESCENT) return true;
      top = maxNorm(sizes.filter((size) => size * BAND < top));
    }
    return false;
  }

  /**
   * Forbidding the penalties above `cap` bounds the optimum from above, and lowering them to `cap`
   * bounds it from below. Returns the verdict of the first, if the two meet.
   */
  async bracket(cap: number, tolerance: number): Promise<Verdict | undefined> {
    const { sizes, largest } = this.#range;
    const isPenalty = findPenalties(this.#problem);
    if (!isPenalty[sizes.indexOf(largest)]) return undefined;
    const lowering = sizes.map((size, j) => (isPenalty[j] ? Math.min(1, cap / size) : 1));
    const strict = await this.#solveRepriced(lowering.map(Math.floor));
    if (strict.status !== "optimal" || !strict.incumbent) return undefined;
    const bound = (await this.#solveRepriced(lowering)).incumbent?.bound ?? -Infinity;
    const { objective } = strict.incumbent;
    const slack = tolerance * Math.max(Math.abs(objective), this.#range.smallest);
    if (!(objective - bound <= slack)) return undefined;
    return { ...strict, incumbent: { ...strict.incumbent, bound } };
  }

  /** A factor of 0 forbids its variable. */
  async #solveRepriced(factors: Float64Array): Promise<Verdict> {
    const unit = chooseCostUnit(this.#range.sizes.map((size, j) => size * factors[j]));
    const copy = reprice(
      this.#problem,
      factors.map((factor) => factor / unit),
      (j) => factors[j] === 0,
    );
    const verdict = await this.#solve({ ...copy, offset: copy.offset / unit });
    if (!verdict.incumbent) return verdict;
    const { decision, objective, error = 0, bound } = verdict.incumbent;
    const incumbent = {
      decision,
      objective: objective * unit,
      error: error * unit,
      bound: bound * unit,
    };
    return { ...verdict, incumbent };
  }
}

/**
 * Returns a verdict that rounding cannot have decided. Where the costs lie too far apart for that,
 * it is proved anew on copies of the problem with narrower costs, or else becomes `"stalled"`.
 */
export async function confirmVerdict(
  problem: TwoStageProblem,
  verdict: Verdict,
  tolerance: number,
  solve: SolveCopy,
): Promise<Verdict> {
  const range = costRange(problem);
  const { status, incumbent } = verdict;
  if (status === "infeasible" || !drowns(range, 0, TRUSTED_SPAN)) return verdict;

  const objective = incumbent?.objective ?? 0;
  const isClear = !drowns(range, objective, TRUSTED_SPAN);
  const unproven = incumbent && { ...incumbent, bound: -Infinity };
  if (status !== "optimal" && status !== "unbounded" && status !== "stalled") {
    return isClear ? verdict : { ...verdict, incumbent: unproven };
  }

  const costs = new WideCosts(problem, range, solve);
  const mayDescend = incumbent ? drowns(range, 0, BLIND_SPAN) : status === "unbounded";
  if (mayDescend && (await costs.descends()))
    return { ...verdict, status: "unbounded", incumbent: undefined };
  const amount = tolerance * Math.abs(objective);
  if (isClear && incumbent && !(await costs.hidesGain(incumbent.decision, amount))) return verdict;

  const cap = PROHIBITIVE_SPAN * Math.max(range.smallest, Math.abs(objective));
  const proof = isClear ? undefined : await costs.bracket(cap, tolerance);
  if (proof) return proof;
  const warning = { code: "wide-costs", message: describeWideCosts(problem, range) };
  return { ...verdict, status: "stalled", incumbent: unproven, warning };
}
