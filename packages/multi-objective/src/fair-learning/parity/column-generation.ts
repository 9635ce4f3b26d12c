import { extent, type RunControl, type SearchStatus } from "@proj/core";
import { dot } from "@proj/linalg";
import { type GrowingProgram, type GrowingSolution, withGrowingProgram } from "@proj/lp";
import type { Certificate } from "../../games/solution.js";
import type { Constraints } from "./constraints.js";

/** A deterministic classifier, and its 0 or 1 for each fitted row. */
export interface Response {
  readonly parameters: readonly number[];
  readonly predictions: Float64Array;
}

/** A class of classifiers, known by its cheapest member for any costs of predicting 1. */
export interface Responder {
  constant(prediction: 0 | 1): Response;
  respond(costs: Float64Array): Response | Promise<Response>;
  /** A classifier near the given one that costs no more. */
  improve(parameters: readonly number[], costs: Float64Array): Response;
}

/** One of the deterministic classifiers among which a fair one draws. */
export interface FairRule {
  /** The chance of using it. */
  readonly probability: number;
  /** A threshold for each cell, or the coefficients of a logit that must be positive. */
  readonly parameters: readonly number[];
}

export interface Generated {
  readonly status: "optimal" | SearchStatus;
  readonly iterations: number;
  readonly rules: FairRule[];
  /** Present only if the responses are exact. */
  readonly certificate?: Certificate;
}

/** A classifier as the program sees it. */
interface Column {
  readonly parameters: readonly number[];
  readonly error: number;
  readonly gaps: Float64Array;
}

/** Multipliers that were tried, and the least Lagrangian that any known classifier has there. */
interface Trial {
  readonly multipliers: Float64Array;
  bound: number;
}

export interface Limits {
  readonly slack: number;
  readonly tolerance: number;
  readonly maxIterations: number;
  /** Errors that differ by less than this could differ by sampling alone. */
  readonly noise: number;
}

/** How far from the best multipliers so far towards the program's own to go, in each attempt. */
const ATTEMPTS = [0.5, 1];

/** A round of local search ends once it has found this many classifiers that would help. */
const FINDS_PER_ROUND = 5;
/** The search ends when so many rounds have gained less than this share of the noise. */
const PATIENCE = 5;
const LEAST_GAIN = 0.1;

/** The classifiers found so far, and the linear program over their mixtures. */
class Master {
  readonly columns: Column[] = [];
  readonly #trials: Trial[] = [];
  readonly #program: GrowingProgram;
  readonly #constraints: Constraints;
  readonly #responder: Responder;
  readonly #limits: Limits;
  solution: GrowingSolution;
  #turn = 0;

  constructor(
    program: GrowingProgram,
    constraints: Constraints,
    responder: Responder,
    limits: Limits,
  ) {
    this.#program = program;
    this.#constraints = constraints;
    this.#responder = responder;
    this.#limits = limits;
    this.#add(responder.constant(0));
    this.#add(responder.constant(1));
    this.solution = program.solve() as GrowingSolution;
  }

  get #multipliers(): Float64Array {
    return this.solution.duals.subarray(0, -1).map((dual) => -dual);
  }

  #lagrangian({ error, gaps }: Column, multipliers: Float64Array): number {
    const size = multipliers.reduce((total, multiplier) => total + Math.abs(multiplier), 0);
    return error + dot(multipliers, gaps) - this.#limits.slack * size;
  }

  #add({ parameters, predictions }: Response): Column {
    const gaps = this.#constraints.gaps(predictions);
    const column = { parameters, error: this.#constraints.error(predictions), gaps };
    this.#program.addColumn(column.error, [...gaps, 1]);
    this.columns.push(column);
    return column;
  }

  #wouldHelp(column: Column): boolean {
    const gain = this.solution.objective - this.#lagrangian(column, this.#multipliers);
    return gain > this.#limits.tolerance;
  }

  /** Adds responses until one would improve the solution, and says whether one would. */
  async #respond(): Promise<boolean> {
    const own = this.#multipliers;
    const [, highest] = extent(this.#trials.map(({ bound }) => bound));
    const centre = this.#trials.find(({ bound }) => bound === highest)?.multipliers ?? own;
    for (const share of ATTEMPTS) {
      // The program's own multipliers swing widely, so they are not tried first (Wentges).
      const multipliers = centre.map((value, i) => value + share * (own[i] - value));
      const [bound] = extent(this.columns.map((each) => this.#lagrangian(each, multipliers)));
      this.#trials.push({ multipliers, bound });
      const column = this.#add(await this.#responder.respond(this.#constraints.costs(multipliers)));

      // An inexact response overstates its bound, which later classifiers may correct.
      for (const trial of this.#trials) {
        trial.bound = Math.min(trial.bound, this.#lagrangian(column, trial.multipliers));
      }
      if (this.#wouldHelp(column)) return true;
    }
    return false;
  }

  /** The same, by moving the classifiers in use. They break even, so any saving improves on them. */
  #searchNearby(): boolean {
    const costs = this.#constraints.costs(this.#multipliers);
    const used = this.rules();
    let finds = 0;
    for (let tries = 0; tries < used.length && finds < FINDS_PER_ROUND; tries++) {
      const { parameters } = used[this.#turn++ % used.length];
      if (this.#wouldHelp(this.#add(this.#responder.improve(parameters, costs)))) finds++;
    }
    return finds > 0;
  }

  /** Yields whenever it has added classifiers, for the caller to update the solution. */
  async *rounds(): AsyncGenerator<void> {
    while (await this.#respond()) yield;

    // Under many constraints, responses stop helping far short of the best mixture.
    const { noise } = this.#limits;
    const [unconstrained] = extent(this.columns.map(({ error }) => error));
    if (this.solution.objective - unconstrained < noise) return;
    const errors: number[] = [];
    while (this.#searchNearby()) {
      errors.push(this.solution.objective);
      yield;
      if ((errors.at(-PATIENCE) ?? 1) - this.solution.objective < LEAST_GAIN * noise) return;
    }
  }

  rules(): FairRule[] {
    return Array.from(this.solution.values, (probability, column) => ({
      probability: Math.min(probability, 1),
      parameters: this.columns[column].parameters,
    })).filter(({ probability }) => probability > 1e-12);
  }
}

/**
 * Seeks the best mixture that keeps every gap within `slack` (Agarwal et al.). The two constant
 * classifiers have no gaps, so the program is feasible from the start and after every step.
 */
export function generateColumns(
  constraints: Constraints,
  responder: Responder,
  limits: Limits,
  control: RunControl,
): Promise<Generated> {
  const { slack, maxIterations } = limits;
  const gapRows = Array.from({ length: constraints.count }, () => [-slack, slack] as const);
  return withGrowingProgram([...gapRows, [1, 1]], async (program) => {
    const master = new Master(program, constraints, responder, limits);
    const tried = (): number => master.columns.length - 2;
    let stop: SearchStatus | undefined;
    for await (const _ of master.rounds()) {
      const next = program.solve();
      master.solution = next ?? master.solution;
      control.report({ stage: "classifiers", completed: tried() });
      if (!next) stop = "stalled";
      else stop = tried() < maxIterations ? await control.checkpoint() : "iteration-limit";
      if (stop) break;
    }
    return { status: stop ?? "converged", iterations: tried(), rules: master.rules() };
  });
}
