import { inProcess } from "@proj/core";
import { maxNorm } from "@proj/linalg";
import { solveProgram } from "@proj/lp";
import { firstStageVariables, type TwoStageProblem } from "../../problem/problem.js";
import {
  meanValueProblem,
  recessionProblem,
  sampledProblem,
} from "../../problem/related-problems.js";
import { RecourseSession } from "../../recourse/session.js";
import { meanRisk } from "../../risk/mean.js";
import type { ScenarioRisk } from "../../risk/risk-measure.js";
import { buildExtensiveForm } from "../extensive-form.js";
import type { Outcome, SolveContext } from "../outcome.js";
import { CuttingModel } from "./cutting-model.js";
import { endingOf } from "./ending.js";
import { Search, type SearchContext, type Start } from "./search.js";

/** A problem with at least this many scenarios starts from the solution of a sample of them. */
const MIN_SCENARIOS_TO_SAMPLE = 100;
const SAMPLE_SHARE = 1 / 8;
const SAMPLE_LIMITS = { tolerance: 1e-4, maxIterations: 50 };
/** The first reach of the trust region around any other start. */
const FAR_REACH = 0.1;
/** A direction must gain this much, in scaled units, to count as one of unbounded descent. */
const MIN_DESCENT = 1e-7;
/** And more than this share of the largest cost, which rounding could account for. */
const ROUNDING = 1e-11;

/**
 * The L-shaped method on one scaled problem in standard form, whose recourse is continuous. Its
 * cuts and bases outlive a solve, and speed up the next one under another risk measure.
 */
export class LShaped {
  readonly #problem: TwoStageProblem;
  readonly #context: SolveContext;
  #session: RecourseSession | undefined;
  #model: CuttingModel | undefined;
  #start: Start | undefined;

  constructor(problem: TwoStageProblem, context: SolveContext) {
    this.#problem = problem;
    this.#context = context;
  }

  /** Leaves the problem undecided if `givesUp` says so, or if cuts cannot express its recourse. */
  async minimise(risk: ScenarioRisk, givesUp?: SearchContext["givesUp"]): Promise<Outcome> {
    this.#start ??= await this.#findStart();
    this.#session ??= await RecourseSession.open(this.#problem, this.#context.executor);
    this.#model ??= new CuttingModel(this.#session, this.#context);
    const hasDescentDirection = (): Promise<boolean> => this.#hasDescentDirection(risk);
    const search = new Search(this.#model, risk, {
      ...this.#context,
      hasDescentDirection,
      givesUp,
    });
    const status = await search.run(this.#start).then(() => "optimal" as const, endingOf);
    if (status === "infeasible" || status === "unbounded") {
      return { status, iterations: search.iterations };
    }
    const isCutShort = status !== "optimal" && status !== "stalled" && status !== "undecided";
    // A solve that reports to nobody serves another one, which needs no bound from it.
    if (isCutShort && this.#context.onIteration) await search.boundFromCuts();
    this.#start = search.nextStart ?? this.#start;
    return { status, incumbent: search.incumbent, iterations: search.iterations };
  }

  async close(): Promise<void> {
    await this.#session?.close();
  }

  /** Solves a related problem without reporting progress, and says where that search ended. */
  async #solveAside(
    problem: TwoStageProblem,
    risk: ScenarioRisk,
    settings: Partial<SolveContext>,
  ): Promise<{ objective: number; end: Start } | undefined> {
    const solver = new LShaped(problem, { ...this.#context, onIteration: undefined, ...settings });
    try {
      const { incumbent } = await solver.minimise(risk);
      return incumbent && solver.#start && { objective: incumbent.objective, end: solver.#start };
    } finally {
      await solver.close();
    }
  }

  /** The optimum of a sample, or else of the mean-value problem, or else zero. */
  async #findStart(): Promise<Start> {
    const problem = this.#problem;
    if (problem.scenarios.count >= MIN_SCENARIOS_TO_SAMPLE) {
      const sample = sampledProblem(problem, Math.ceil(problem.scenarios.count * SAMPLE_SHARE));
      const settings = { ...SAMPLE_LIMITS, executor: inProcess };
      const found = await this.#solveAside(sample, meanRisk().on(sample.scenarios), settings);
      if (found) return found.end;
    }
    const size = firstStageVariables(problem).length;
    const plainSum = { costWeights: [1], variables: [], constraints: [] };
    const { solution } = await solveProgram(
      buildExtensiveForm(meanValueProblem(problem), plainSum),
      {
        timeLimit: this.#context.control.secondsLeft(),
      },
    );
    return {
      decision: solution?.values.slice(0, size) ?? new Float64Array(size),
      reach: FAR_REACH,
    };
  }

  async #hasDescentDirection(risk: ScenarioRisk): Promise<boolean> {
    const outcome = await this.#solveAside(recessionProblem(this.#problem), risk, {
      tolerance: 1e-3,
    });
    const largestCost = maxNorm(this.#problem.variables.map(({ cost }) => cost));
    return (outcome?.objective ?? 0) < -Math.max(MIN_DESCENT, ROUNDING * largestCost);
  }
}
