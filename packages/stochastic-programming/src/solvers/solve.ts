import {
  clamp,
  type ExecutorOptions,
  inProcess,
  type RunOptions,
  requireBetween,
  requireInteger,
  startRun,
  type Warning,
} from "@proj/core";
import { DUAL_TOLERANCE } from "@proj/lp";
import { separateConstant } from "../problem/constant.js";
import { firstStageVariables, positionsInStage, type TwoStageProblem } from "../problem/problem.js";
import { applyScales, chooseScales, type ScaledProblem, type Scales } from "../problem/scaling.js";
import { costSign, standardForm } from "../problem/standard-form.js";
import { validateProblem } from "../problem/validate.js";
import { meanRisk } from "../risk/mean.js";
import type { RiskMeasure, ScenarioRisk } from "../risk/risk-measure.js";
import { explainInfeasibility } from "./infeasibility.js";
import {
  defaultTolerance,
  type Incumbent,
  relativeGap,
  type SolveContext,
  type Verdict,
} from "./outcome.js";
import type { Prices } from "./prices.js";
import type { Solution, SolveMethod, SolveProgress, SolveResult } from "./result.js";
import { Strategy } from "./strategy.js";
import { confirmVerdict } from "./wide-costs.js";

/** Options of {@link solve}. */
export interface SolveOptions extends RunOptions<SolveProgress>, ExecutorOptions {
  /** What to minimise. Default: {@link meanRisk}. */
  readonly risk?: RiskMeasure;
  /** Default `"auto"`: whichever of the two makes more progress. */
  readonly method?: SolveMethod | "auto";
  /** The relative gap at which a decision counts as optimal, from 1e-10 to 1. Default 1e-6, or 1e-4 with integers. */
  readonly tolerance?: number;
  /** The most L-shaped iterations of one solve. Default 5,000. */
  readonly maxIterations?: number;
}

/** A result with its decision's cost in each scenario, where the solver came by those. */
export type Solved = SolveResult & { readonly costs?: Float64Array };

/** A value without the rounding noise that would show 20 as 19.99999999999989, or 0 as −0. */
function denoise(value: number): number {
  const short = Number(value.toPrecision(8));
  return (Math.abs(short - value) <= 1e-12 * Math.abs(value) ? short : value) + 0;
}

/** An incumbent's objective, bound and gap in the user's terms. */
function describe(
  problem: TwoStageProblem,
  { costUnit }: ScaledProblem,
  constant: number,
  incumbent: Incumbent,
): Pick<Solution, "objective" | "bound" | "gap"> {
  const restore = (cost: number): number =>
    denoise(costSign(problem) * (cost * costUnit + constant));
  const objective = restore(incumbent.objective);
  if (incumbent.bound === -Infinity) return { objective };
  const bound = restore(Math.min(incumbent.bound, incumbent.objective));
  return { objective, bound, gap: relativeGap(incumbent) };
}

function nameDecision(
  problem: TwoStageProblem,
  { decisionUnits }: ScaledProblem,
  decision: Float64Array,
): Map<string, number> {
  return new Map(
    firstStageVariables(problem).map(({ name, lower, upper, type }, j) => {
      const value = denoise(decision[j] * decisionUnits[j]);
      const isOff = type.startsWith("semi") && value < lower / 2;
      return [name, isOff ? 0 : clamp(value, lower, upper) + 0];
    }),
  );
}

function namePrices(
  problem: TwoStageProblem,
  { units, factors, costUnit }: Scales,
  { sides, reducedCosts }: Prices,
): Pick<Solution, "shadowPrices" | "reducedCosts"> {
  const restore = (price: number): number =>
    Math.abs(price) <= DUAL_TOLERANCE ? 0 : costSign(problem) * costUnit * price;
  const { variables, constraints, randomEntries } = problem;
  const hasRandomCost = new Set(
    randomEntries.map((entry) => entry.kind === "cost" && entry.column),
  );
  return {
    shadowPrices: new Map(
      constraints.map(({ name }, row) => [name, denoise(restore(sides[row]) * factors[row])]),
    ),
    reducedCosts: new Map(
      positionsInStage(variables, 1).map((column, j) => {
        const { name, cost, lower, upper } = variables[column];
        // The solver never saw a fixed variable's cost, which is part of the constant.
        const unseen = lower === upper && !hasRandomCost.has(column) ? cost : 0;
        return [name, denoise(restore(reducedCosts[j]) / units[column] + unseen)];
      }),
    ),
  };
}

/** Says so if an optimal decision's gap is wider than was asked for. */
function approximationWarnings({ status, incumbent }: Verdict, tolerance: number): Warning[] {
  if (status !== "optimal" || !incumbent?.error || relativeGap(incumbent) <= tolerance) return [];
  const message =
    "On these costs the risk can be computed only approximately. The gap includes that error, and so exceeds the tolerance.";
  return [{ code: "approximate-risk", message }];
}

/** Solves a problem under each risk measure in turn. Later solves start from the earlier cuts. */
export async function solveEach(
  problem: TwoStageProblem,
  risks: readonly RiskMeasure[],
  options: Omit<SolveOptions, "risk">,
): Promise<Solved[]> {
  validateProblem(problem);
  const { tolerance = defaultTolerance(problem), maxIterations = 5000 } = options;
  const { executor = inProcess, method = "auto" } = options;
  requireBetween("tolerance", tolerance, 1e-10, 1);
  requireInteger("maxIterations", maxIterations, 1);
  const control = startRun(options);
  const { problem: varying, constant } = separateConstant(standardForm(problem));
  const scales = chooseScales(varying);
  const scaled = applyScales(varying, scales);

  function onIteration(completed: number, incumbent?: Incumbent): void {
    const state = incumbent && describe(problem, scaled, constant, incumbent);
    control.report({ stage: "iterations", completed, ...state });
  }
  const context: SolveContext = {
    tolerance,
    maxIterations,
    executor,
    control,
    onIteration,
  };
  const strategy = new Strategy(scaled.problem, method, context);

  async function minimize(risk: ScenarioRisk): Promise<Verdict> {
    const aside = { ...context, tolerance: tolerance / 2, onIteration: undefined };
    return confirmVerdict(scaled.problem, await strategy.minimize(risk), tolerance, (copy) => {
      const other = new Strategy(copy, method, aside);
      return other.minimize(risk).finally(() => other.close());
    });
  }

  async function solveOne(risk: RiskMeasure): Promise<Solved> {
    const verdict = await minimize(risk.on(problem.scenarios));
    const { status, incumbent, iterations, warning } = verdict;
    const warnings = warning ? [warning] : approximationWarnings(verdict, tolerance);
    const { count: scenarios } = problem.scenarios;
    const summary = { method: verdict.method, risk: risk.name, scenarios, iterations, warnings };
    if (status === "infeasible") {
      const infeasibility = await explainInfeasibility(scaled.problem, context);
      return { status, infeasibility, ...summary };
    }
    if (status === "unbounded") return { status, ...summary };
    if (!incumbent) return { status: status === "optimal" ? "stalled" : status, ...summary };
    const decision = nameDecision(problem, scaled, incumbent.decision);
    const costs = incumbent.costs?.map((cost) => cost * scaled.costUnit + constant);
    return {
      status,
      ...describe(problem, scaled, constant, incumbent),
      decision,
      ...(status === "optimal" &&
        incumbent.prices &&
        namePrices(problem, scales, incumbent.prices)),
      costs,
      ...summary,
    };
  }

  try {
    const results: Solved[] = [];
    for (const risk of risks) results.push(await solveOne(risk));
    return results;
  } finally {
    await strategy.close();
  }
}

/** The best decision under one risk measure, with no fitting and no promise. */
export async function solve(
  problem: TwoStageProblem,
  { risk = meanRisk(), ...options }: SolveOptions = {},
): Promise<SolveResult> {
  const [{ costs: _, ...result }] = await solveEach(problem, [risk], options);
  return result;
}
