import { requireOneOf } from "@proj/core";
import { hasIntegers, type TwoStageProblem } from "../problem/problem.js";
import type { ScenarioRisk } from "../risk/risk-measure.js";
import { ExactCosts } from "./exact-costs.js";
import { extensiveSize, fitsHighs } from "./extensive-form.js";
import { type ExtensiveTurn, solveExtensively } from "./extensive-rounds.js";
import { LShaped } from "./l-shaped/l-shaped.js";
import {
  combine,
  type DecidedOutcome,
  type Outcome,
  type SolveContext,
  type Verdict,
} from "./outcome.js";
import { isDecisive, Race, unlessRefuted } from "./race.js";
import type { SolveMethod } from "./result.js";

/** A larger extensive form takes HiGHS so long, and so much memory, that it is no rival. */
const MAX_RIVAL_SIZE = 2_000_000;
/** A smaller problem is mostly solved before HiGHS has loaded. */
const MIN_HIGHS_SIZE = 5000;
/** Decomposition has a chance once the extensive form is this many times the size of one scenario's. */
const MIN_SPLIT = 3;

/** Whether the extensive form is small enough, with the rows that its risk adds. */
function canCompete(problem: TwoStageProblem, risk: ScenarioRisk): boolean {
  let room = MAX_RIVAL_SIZE - extensiveSize(problem);
  if (room < 0) return false;
  const { constraints, warning } = risk.linearForm();
  for (const { columns } of warning ? [] : constraints) {
    room -= columns.length;
    if (room < 0) return false;
  }
  return true;
}

/** Whether the extensive form is so near to one scenario's program that splitting it gains nothing. */
function isHardlySplit(problem: TwoStageProblem, risk: ScenarioRisk): boolean {
  const size = extensiveSize(problem);
  const single = extensiveSize({ ...problem, scenarios: { ...problem.scenarios, count: 1 } });
  if (size < MIN_HIGHS_SIZE || size > MIN_SPLIT * single) return false;
  // With no integers, a risk that needs many rounds of the extensive form is quicker by cuts.
  return hasIntegers(problem) || !risk.linearForm().warning;
}

/** Runs the solvers that a method calls for on a scaled problem in standard form. */
export class Strategy {
  readonly #problem: TwoStageProblem;
  readonly #method: SolveMethod | "auto";
  readonly #context: SolveContext;
  readonly #exactCosts: ExactCosts;
  readonly #lShaped: LShaped;

  constructor(problem: TwoStageProblem, method: SolveMethod | "auto", context: SolveContext) {
    requireOneOf("method", method, ["auto", "l-shaped", "extensive"]);
    this.#problem = problem;
    this.#method = method;
    this.#context = context;
    this.#exactCosts = new ExactCosts(problem, context);
    this.#lShaped = new LShaped(problem, context, this.#exactCosts);
  }

  async minimize(risk: ScenarioRisk): Promise<Verdict> {
    const problem = this.#problem;
    const extensive = async (turn?: ExtensiveTurn): Promise<DecidedOutcome> => {
      const outcome = await solveExtensively(problem, risk, this.#context, this.#exactCosts, turn);
      return hasIntegers(problem) ? unlessRefuted(outcome, turn?.incumbent) : outcome;
    };
    const hasRival = (): boolean => this.#method === "auto" && canCompete(problem, risk);
    if (this.#method === "extensive" || (isHardlySplit(problem, risk) && hasRival())) {
      return { ...(await extensive()), method: "extensive" };
    }

    const race = new Race(problem, this.#context.tolerance, async (turn) =>
      hasRival() ? extensive(turn) : { status: "stalled", iterations: 0 },
    );
    const first = await this.#lShaped.minimize(risk, race);
    if (race.challenger && isDecisive(race.challenger)) {
      return { ...race.challenger, method: "extensive" };
    }
    const { status } = first;
    if (status !== "undecided" && (status !== "stalled" || !hasRival())) {
      return { ...withBest({ ...first, status }, race.challenger), method: "l-shaped" };
    }
    if (first.incumbent && !fitsHighs(problem))
      return { ...first, status: "stalled", method: "l-shaped" };
    const second = await extensive({ incumbent: first.incumbent });
    return { ...withBest(second, first), method: "extensive" };
  }

  async close(): Promise<void> {
    await Promise.all([this.#lShaped.close(), this.#exactCosts.close()]);
  }
}

/** An outcome that, if it was cut short, takes what another has found. */
function withBest(outcome: DecidedOutcome, other: Outcome | undefined): DecidedOutcome {
  if (isDecisive(outcome)) return outcome;
  return { ...outcome, incumbent: combine(other?.incumbent, outcome.incumbent) };
}
