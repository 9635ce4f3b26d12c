import { InputError, requireOneOf } from "@proj/core";
import { firstStageVariables, isDiscrete, type TwoStageProblem } from "../problem/problem.js";
import type { ScenarioRisk } from "../risk/risk-measure.js";
import { extensiveSize, solveExtensiveForm } from "./extensive-form.js";
import { tryRelaxedRecourse } from "./integer-recourse.js";
import { LShaped } from "./l-shaped/l-shaped.js";
import type { Incumbent, Outcome, SolveContext, Verdict } from "./outcome.js";
import type { SolveMethod } from "./result.js";
import { confirmVerdict } from "./wide-costs.js";

/** An extensive form up to this size takes seconds, and relieves an L-shaped solve that crawls. */
const SMALL_EXTENSIVE_SIZE = 300_000;
/** Most L-shaped solves need a fraction of this many iterations. */
const PATIENCE = 120;
/** A wide problem has over this many first-stage variables for each scenario, */
const WIDE = 3;
/** and gets this many iterations, divided by those variables. */
const WIDE_PATIENCE = 5000;

/** A tail mean's cuts are dense, so its master soon outgrows a wide problem's extensive form. */
function patienceFor(problem: TwoStageProblem, { isTailMean }: ScenarioRisk): number {
  const { length: variables } = firstStageVariables(problem);
  if (!isTailMean || variables <= WIDE * problem.scenarios.count) return PATIENCE;
  return Math.min(PATIENCE, Math.ceil(WIDE_PATIENCE / variables));
}

/** Whether the extensive form holds the very same risk, and is small with the rows that it adds. */
function isSmallAndExact(problem: TwoStageProblem, risk: ScenarioRisk): boolean {
  let room = SMALL_EXTENSIVE_SIZE - extensiveSize(problem);
  if (room < 0) return false;
  const { constraints, warning } = risk.linearForm();
  if (warning) return false;
  for (const { columns } of constraints) {
    room -= columns.length;
    if (room < 0) return false;
  }
  return true;
}

/** The better decision of the two, with the better bound. */
function combine(first?: Incumbent, second?: Incumbent): Incumbent | undefined {
  if (!first || !second) return first ?? second;
  const better = first.objective < second.objective ? first : second;
  return { ...better, bound: Math.max(first.bound, second.bound) };
}

/** Decides which solvers work on a scaled problem in standard form, and in which order. */
export class Strategy {
  readonly #problem: TwoStageProblem;
  readonly #method: SolveMethod | "auto";
  readonly #context: SolveContext;
  readonly #lShaped: LShaped;

  constructor(problem: TwoStageProblem, method: SolveMethod | "auto", context: SolveContext) {
    requireOneOf("method", method, ["auto", "l-shaped", "extensive"]);
    if (method === "l-shaped" && isDiscrete(problem, 2)) {
      throw new InputError(
        "unsupported",
        "The L-shaped method needs continuous recourse, and this second stage has integer or semi-continuous variables. The extensive form solves it exactly.",
      );
    }
    this.#problem = problem;
    this.#method = method;
    this.#context = context;
    this.#lShaped = new LShaped(problem, context);
  }

  async minimise(risk: ScenarioRisk): Promise<Verdict> {
    const { tolerance } = this.#context;
    const context = { ...this.#context, tolerance: tolerance / 2, onIteration: undefined };
    return confirmVerdict(this.#problem, await this.#solve(risk), tolerance, (copy, other) => {
      const strategy = new Strategy(copy, this.#method, context);
      return strategy.minimise(other ?? risk).finally(() => strategy.close());
    });
  }

  async #solve(risk: ScenarioRisk): Promise<Verdict> {
    const first = await this.#decompose(risk);
    if (first && first.status !== "undecided")
      return { ...first, status: first.status, method: "l-shaped" };

    const second = await solveExtensiveForm(this.#problem, risk, this.#context);
    const isCutShort = !["optimal", "infeasible", "unbounded"].includes(second.status);
    const incumbent = isCutShort ? combine(first?.incumbent, second.incumbent) : second.incumbent;
    return { ...second, incumbent, method: "extensive" };
  }

  close(): Promise<void> {
    return this.#lShaped.close();
  }

  async #decompose(risk: ScenarioRisk): Promise<Outcome | undefined> {
    const problem = this.#problem;
    if (this.#method === "extensive") return undefined;
    if (isDiscrete(problem, 2)) {
      // The two solvers can share a problem only if they minimise the very same risk.
      if (risk.linearForm().warning) return undefined;
      return tryRelaxedRecourse(problem, risk, this.#context);
    }

    const hasRelief = (): boolean => this.#method === "auto" && isSmallAndExact(problem, risk);
    const patience = patienceFor(problem, risk);
    const givesUp = (iterations: number): boolean =>
      iterations === patience && !isDiscrete(problem, 1) && hasRelief();
    const outcome = await this.#lShaped.minimise(risk, givesUp);
    return outcome.status === "stalled" && hasRelief()
      ? { ...outcome, status: "undecided" }
      : outcome;
  }
}
