import { dot } from "@proj/linalg";
import type { LinearProgram, ProgramSolution } from "@proj/lp";
import { probabilitiesOf } from "../../problem/problem.js";
import { pieceWeights } from "../../recourse/decomposition.js";
import type { RecourseSession } from "../../recourse/session.js";
import { extrapolateCosts } from "../../recourse/slopes.js";
import type { ScenarioRisk, Weighting } from "../../risk/risk-measure.js";
import { checkpoint, SearchEnded, solvePieces } from "../ending.js";
import { extensiveSize } from "../extensive-form.js";
import { gapScale, type SolveContext } from "../outcome.js";
import { feasibilityCuts, Groups, type Trial } from "./groups.js";
import { type Bounds, type Ending, Master, type Proposal } from "./master.js";
import { TailCuts } from "./tail-cuts.js";

/** What the model learned from trying a decision. */
export interface Lesson {
  /** The true objective: `Infinity` if some scenario is infeasible, `-Infinity` if it has no floor. */
  readonly objective: number;
  /** How far the exact risk can lie above the one in `objective`. */
  readonly error?: number;
  /** The whole cost in each scenario, if all are finite. */
  readonly costs?: Float64Array;
  /** Whether `error` exceeds the tolerance only because less accuracy was asked for. */
  readonly isRough?: boolean;
  /** Whether any cut was added. If none was, the model will propose the same decision again. */
  readonly isNew: boolean;
}

const MIN_WEIGHT = 1e-12;
/** The share of an objective's distance from its rival that may be error. */
const ROUGH_SHARE = 0.1;
const MAX_RISK_ROUNDS = 5;

/** The solution of an optimal program; nothing for an infeasible one. */
function solutionOf<Solution>({ status, solution }: Ending<Solution>): Solution | undefined {
  if (status === "optimal" || status === "infeasible") return solution;
  throw new SearchEnded(status === "time-limit" || status === "aborted" ? status : "stalled");
}

/** A problem's objective as far as the decisions tried so far reveal it. */
export class CuttingModel {
  readonly master: Master;
  readonly firstStage: LinearProgram;
  /** The variables of the decision that the recourse holds. */
  readonly linked: Int32Array;
  readonly #passSize: number;
  #trials = 0;
  readonly #session: RecourseSession;
  readonly #context: SolveContext;
  #groups: Groups | undefined;
  #tail: TailCuts | undefined;
  /** The last feasible trial, and the risk measure that the master's risk cuts belong to. */
  #last: { readonly trial: Trial; readonly risk: ScenarioRisk } | undefined;

  constructor(session: RecourseSession, context: SolveContext) {
    this.firstStage = session.firstStage;
    this.master = new Master(this.firstStage, session.problem.constraints);
    this.linked = Int32Array.from(
      new Set(session.decomposition.blocks.flatMap(({ linked }) => [...linked])),
    );
    this.#passSize = extensiveSize(session.problem);
    this.#session = session;
    this.#context = context;
  }

  /** The work so far, in passes over all the scenarios. */
  get passes(): number {
    return this.#trials + this.master.work / this.#passSize;
  }

  /**
   * Solves every scenario at a decision and adds the cuts.
   *
   * @param columns The decision, followed by the master's estimates if it proposed it.
   * @param rival An objective that this one need only be told apart from. Default: none, so that the
   * risk is computed to the tolerance.
   */
  async learn(
    columns: Float64Array,
    isRelaxed: boolean,
    risk: ScenarioRisk,
    rival?: number,
  ): Promise<Lesson> {
    const point = columns.slice(0, this.firstStage.cost.length);
    const request = { wantsSlopes: true, isPermitted: !isRelaxed, endsIfInfeasible: true };
    const trial = { point, ...(await solvePieces(this.#session, point, this.#context, request)) };
    this.#trials++;

    if (trial.costs.includes(Infinity)) {
      const cuts = feasibilityCuts(this.#session.decomposition, trial);
      return { objective: Infinity, isNew: this.master.addViolated(cuts, point) > 0 };
    }

    if (trial.costs.includes(-Infinity)) {
      // The risk falls without end just if it can never give the unbounded scenarios no weight.
      const costs = this.#session.scenarioCosts(trial.costs);
      const { value } = risk.weigh(costs.map((cost) => (cost === -Infinity ? -1 : 0)));
      if (value > -MIN_WEIGHT) throw new SearchEnded("undecided");
      return { objective: -Infinity, isNew: false };
    }
    const { weights, objective, error, costs, isRough } = this.#assess(trial, risk, rival);
    const isNew = this.#addCuts(trial, risk, weights, columns);
    this.#last = { trial, risk };
    return { objective, error, costs, isRough, isNew };
  }

  /** The decision nearest to `point` that is not yet known to be infeasible. */
  async project(point: Float64Array, isRelaxed: boolean): Promise<Float64Array> {
    const outcome = await this.master.project(point, isRelaxed, { ...this.#limit(), gap: 0.5 });
    const solution = solutionOf(outcome);
    if (!solution) throw new SearchEnded("infeasible");
    return solution.values.slice(0, point.length);
  }

  /** The model's minimum over the first stage's own variable types, if it has a feasible point. */
  async minimizeDiscrete(): Promise<ProgramSolution | undefined> {
    const gap = this.#context.tolerance / 4;
    return solutionOf(await this.master.solveDiscrete({ ...this.#limit(), gap }));
  }

  /**
   * The relaxed model's minimum within a box, if it has a feasible point there.
   *
   * @param target The objective to beat, which says how accurate the risk must be.
   */
  async minimizeWithin(box: Bounds, target: number): Promise<Proposal | undefined> {
    for (let round = 0; ; round++) {
      await checkpoint(this.#context);
      const solution = solutionOf(await this.master.solveWithin(box, this.#limit()));
      if (!solution || round === MAX_RISK_ROUNDS || solution.objective >= target) return solution;
      if (!this.#sharpenRisk(solution.values, (target - solution.objective) / 4)) return solution;
    }
  }

  /** Adds a feasible trial's cuts: those that the master's `columns` violate, if it proposed them. */
  #addCuts(
    trial: Trial,
    risk: ScenarioRisk,
    weights: Float64Array,
    columns: Float64Array,
  ): boolean {
    const { master } = this;
    const { decomposition, problem } = this.#session;
    const piecesOf = (masses: Float64Array): Float64Array => pieceWeights(decomposition, masses);
    this.#groups ??= new Groups(
      decomposition,
      piecesOf(probabilitiesOf(problem.scenarios)),
      trial.costs,
      this.firstStage.types !== undefined,
    );
    const { probabilities } = this.#groups;
    const cuts = this.#groups.optimalityCuts(trial);
    const riskCut = this.#groups.riskCut(piecesOf(weights), trial);
    if (!this.#last) master.addEstimates(probabilities, cuts);

    if (this.#last?.risk !== risk) {
      const variables = trial.point.length;
      const meanPart = probabilitiesOf(problem.scenarios).map(
        (each) => each * (risk.meanWeight ?? 0),
      );
      this.#tail = risk.isTailMean
        ? new TailCuts(
            decomposition,
            probabilities,
            this.#session.scenarioCosts(trial.costs),
            variables,
            meanPart,
          )
        : undefined;
      master.replaceRiskCuts(riskCut, this.#tail?.columnCount ?? 0);
      return true;
    }
    const all = [...cuts, riskCut, ...(this.#tail?.cuts(weights, trial) ?? [])];
    if (columns.length > trial.point.length) return master.addViolated(all, columns) > 0;
    master.add(all);
    return true;
  }

  /**
   * Adds risk cuts that need no recourse solve, if the master's columns put the risk too low by
   * more than `allowance`: that of its own estimates, if it has one for every piece, or else for a
   * tail mean that of the last trial's tangents.
   */
  #sharpenRisk(columns: Float64Array, allowance: number): boolean {
    const [groups, tail] = [this.#groups, this.#tail];
    if (!groups || !this.#last || !(tail || groups.areSingletons)) return false;
    const { trial, risk } = this.#last;
    const { decomposition } = this.#session;
    const premium = trial.point.length + groups.probabilities.length;
    const estimates = columns.subarray(trial.point.length, premium);
    const step = trial.point.map((value, j) => columns[j] - value);
    const costs = tail ? extrapolateCosts(decomposition.blocks, trial, step) : estimates;
    const { value, weights } = risk.weigh(this.#session.scenarioCosts(costs), allowance);
    if (value - dot(groups.probabilities, estimates) - columns[premium] <= allowance) return false;
    const cuts = tail?.cuts(weights, trial) ?? [
      groups.riskCut(pieceWeights(decomposition, weights), trial),
    ];
    return this.master.addViolated(cuts, columns) > 0;
  }

  /** A feasible trial's objective, no more accurately than its distance from `rival` calls for. */
  #assess(trial: Trial, risk: ScenarioRisk, rival?: number): Weighting & Omit<Lesson, "isNew"> {
    const certainCost = this.#session.certainCost(trial.point);
    const costs = this.#session.scenarioCosts(trial.costs);
    let weighting = risk.weigh(costs, Infinity);
    const estimate = certainCost + weighting.value;
    const fine = (this.#context.tolerance * gapScale(estimate)) / 2;
    const allowed = Math.max(fine, ROUGH_SHARE * Math.abs(estimate - (rival ?? estimate)));
    if ((weighting.error ?? 0) > allowed) weighting = risk.weigh(costs, allowed);
    const isRough = allowed > fine && (weighting.error ?? 0) > fine;
    const whole = costs.map((cost) => certainCost + cost);
    return { ...weighting, objective: certainCost + weighting.value, costs: whole, isRough };
  }

  #limit(): { signal?: AbortSignal } {
    return { signal: this.#context.control.signal };
  }
}
