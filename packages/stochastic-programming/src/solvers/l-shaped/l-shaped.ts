import { inProcess } from "@proj/core";
import { maxNorm } from "@proj/linalg";
import { solveProgram } from "@proj/lp";
import {
  firstStageVariables,
  hasIntegers,
  isDiscrete,
  positionsInStage,
  type TwoStageProblem,
} from "../../problem/problem.js";
import {
  meanValueProblem,
  recessionProblem,
  relaxed,
  sampledProblem,
} from "../../problem/related-problems.js";
import { RecourseSession } from "../../recourse/session.js";
import { meanRisk } from "../../risk/mean.js";
import type { ScenarioRisk } from "../../risk/risk-measure.js";
import { endingOf } from "../ending.js";
import type { ExactCosts } from "../exact-costs.js";
import { buildExtensiveForm } from "../extensive-form.js";
import type { Outcome, SolveContext } from "../outcome.js";
import { branchAndCut } from "./branch-and-cut.js";
import { CuttingModel } from "./cutting-model.js";
import { descend } from "./descent.js";
import { type Referee, Search, type Start } from "./search.js";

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
/** A trial holds a dual for each constraint of each scenario, and with more there are no prices. */
const MAX_PRICED_SIDES = 20_000_000;

/**
 * The L-shaped method on one scaled problem in standard form. Its cuts and bases
 * outlive a solve, and speed up the next one under another risk measure.
 */
export class LShaped {
  readonly #problem: TwoStageProblem;
  readonly #context: SolveContext;
  readonly #exactCosts: ExactCosts | undefined;
  readonly #hasPrices: boolean;
  #session: RecourseSession | undefined;
  #model: CuttingModel | undefined;
  #start: Start | undefined;

  /** @param exactCosts Absent for a solve that only serves another, and needs no prices. */
  constructor(problem: TwoStageProblem, context: SolveContext, exactCosts?: ExactCosts) {
    const hasIntegerRecourse = isDiscrete(problem, 2);
    const sides = problem.scenarios.count * positionsInStage(problem.constraints, 2).length;
    this.#problem = hasIntegerRecourse ? relaxed(problem, [2]) : problem;
    this.#exactCosts = hasIntegerRecourse ? exactCosts : undefined;
    this.#hasPrices =
      exactCosts !== undefined && !hasIntegers(problem) && sides <= MAX_PRICED_SIDES;
    this.#context = context;
  }

  /** Leaves the problem undecided if the referee says so, or if cuts cannot express its recourse. */
  async minimize(risk: ScenarioRisk, referee?: Referee): Promise<Outcome> {
    const { executor } = this.#context;
    this.#start ??= await this.#findStart();
    this.#session ??= await RecourseSession.open(this.#problem, executor, this.#hasPrices);
    this.#model ??= new CuttingModel(this.#session, this.#context);
    const context = { ...this.#context, exactCosts: this.#exactCosts, referee };
    const search = new Search(this.#model, risk, context);
    const status = await this.#run(search, this.#start, risk).then(
      () => "optimal" as const,
      endingOf,
    );
    if (status === "infeasible" || status === "unbounded") {
      return { status, iterations: search.iterations };
    }
    const isCutShort = status !== "optimal" && status !== "stalled" && status !== "undecided";
    // A solve that reports to nobody serves another one, which needs no bound from it.
    if (isCutShort && this.#context.onIteration) await search.boundFromCuts();
    this.#start = search.nextStart ?? this.#start;
    const { incumbent, iterations } = search;
    const prices = this.#hasPrices && status === "optimal" ? search.prices : undefined;
    return { status, incumbent: incumbent && { ...incumbent, prices }, iterations };
  }

  async close(): Promise<void> {
    await this.#session?.close();
  }

  async #run(search: Search, start: Start, risk: ScenarioRisk): Promise<void> {
    await descend(search, start, () => this.#hasDescentDirection(risk));
    if (search.isDiscrete || search.hasIntegerRecourse) await branchAndCut(search);
  }

  /** Solves a related problem without reporting progress, and says where that search ended. */
  async #solveAside(
    problem: TwoStageProblem,
    risk: ScenarioRisk,
    settings: Partial<SolveContext>,
  ): Promise<{ objective: number; end: Start } | undefined> {
    const solver = new LShaped(problem, { ...this.#context, onIteration: undefined, ...settings });
    try {
      const { incumbent } = await solver.minimize(risk);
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
      { signal: this.#context.control.signal },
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
