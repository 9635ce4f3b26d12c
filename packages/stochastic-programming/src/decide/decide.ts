import { suggestBlockLength } from "@proj/bootstrap-ucb";
import {
  type Guarantee,
  mapTask,
  requireOneOf,
  sequence,
  type Task,
  type Warning,
} from "@proj/core";
import { selectScenarios, type TwoStageProblem } from "../problem/problem.js";
import { validateProblem } from "../problem/validate.js";
import type { SolveResult } from "../solvers/result.js";
import { costsOf, isSeriallyCorrelated } from "./costs.js";
import { type Criterion, completeCriterion } from "./criterion.js";
import { type Fold, makeFolds, requireRows } from "./folds.js";
import { bestRadius, candidateRadii, scoreRadius } from "./radius.js";
import { sharedClock, solveCriteria } from "./solve-criteria.js";
import type { DecideOptions, DecideResult } from "./types.js";

/** Fewer independent observations than this too often hide the tail of their distribution. */
const SMALL_SAMPLE = 30;
/** The latest observations, this many, are enough to reveal any correlation that matters. */
const SERIAL_CHECK_ROWS = 2000;

const SERIAL_CORRELATION: Warning = {
  code: "serial-correlation",
  message:
    "Neighbouring observations have correlated costs, so they hold less information than their number suggests, and APUB and cross-validation are too optimistic. If they are in time order, say so (timeOrder, --time-order).",
};

interface FoldData {
  readonly problem: TwoStageProblem;
  readonly criteria: readonly Criterion[];
  readonly settings: Omit<DecideOptions, "executor" | "signal" | "onProgress">;
}

/** For each criterion, how its solve ended and what its decision costs on the held-out rows. */
type FoldOutcome = { readonly status: SolveResult["status"]; readonly costs: Float64Array }[];

/** Decides from one fold's training rows, and evaluates on the rest. */
export const foldTask: Task<FoldData, Fold, FoldOutcome> = {
  name: "stochastic-programming/fold",
  validate({ problem }, { training, testing }) {
    for (const rows of [training, testing]) requireRows(problem.scenarios, rows);
  },
  start: ({ problem, criteria, settings }) => ({
    async run({ training, testing }, signal) {
      const options = { ...settings, timeOrder: settings.timeOrder ?? false, signal };
      const results = await decideEach(selectScenarios(problem, training), criteria, options);
      signal?.throwIfAborted();
      const decisions = results.map(({ decision }) => decision);
      const costs = await costsOf(selectScenarios(problem, testing), decisions, { signal });
      return results.map(({ status }, i) => ({ status, costs: costs[i] }));
    },
  }),
};

/** Each criterion's held-out costs, with the observations that they belong to, in row order. */
export async function heldOutCosts(
  problem: TwoStageProblem,
  criteria: readonly Criterion[],
  options: DecideOptions,
): Promise<{ rows: Int32Array; costs: Float64Array[]; statuses: SolveResult["status"][] }> {
  const { method, tolerance, maxIterations, timeOrder, seed, executor, signal } = options;
  const folds = makeFolds(problem.scenarios, options);
  const timeLimit = (options.timeLimit ?? Infinity) / (folds.length + 1);
  const settings = { method, tolerance, maxIterations, timeOrder, seed, timeLimit };
  let completed = 0;
  const onResult = (): void =>
    options.onProgress?.({ stage: "folds", completed: ++completed, total: folds.length });
  const shared = { problem, criteria, settings };
  const outcomes = await mapTask(foldTask, shared, folds, { executor, signal, onResult });

  const rows = Int32Array.from(folds.flatMap(({ testing }) => [...testing])).sort();
  const costs = criteria.map((_, i) => {
    const byRow = new Float64Array(problem.scenarios.count);
    for (const [f, { testing }] of folds.entries()) {
      for (const [k, row] of testing.entries()) byRow[row] = outcomes[f][i].costs[k];
    }
    return Float64Array.from(rows, (row) => byRow[row]);
  });
  return { rows, costs, statuses: outcomes.flat().map(({ status }) => status) };
}

async function fitRadius(
  problem: TwoStageProblem,
  criterion: Criterion,
  options: DecideOptions,
): Promise<Pick<DecideResult, "criterion" | "radiusScores">> {
  if (criterion.risk !== "wasserstein" || criterion.radius !== undefined) return { criterion };
  const { radii: _, ...fixed } = criterion;
  const radii = candidateRadii(problem, criterion);
  const candidates = radii.map((radius) => ({ ...fixed, radius }));
  const { costs } = await heldOutCosts(problem, candidates, options);
  const radiusScores = radii.map((radius, i) => scoreRadius(problem, radius, costs[i]));
  return { criterion: { ...fixed, radius: bestRadius(problem, radiusScores) }, radiusScores };
}

/** The block length that suits the costs of the decision with the best mean. */
async function fitBlockLength(problem: TwoStageProblem, options: DecideOptions): Promise<number> {
  const quiet = { ...options, onProgress: undefined };
  const [{ decision }] = await solveCriteria(problem, [{ risk: "mean" }], quiet);
  if (!decision) return 1;
  const [costs] = await costsOf(problem, [decision], { executor: options.executor });
  return costs.every(Number.isFinite) ? suggestBlockLength(costs) : 1;
}

async function checkOrder(
  problem: TwoStageProblem,
  results: readonly SolveResult[],
  { timeOrder, executor }: DecideOptions,
): Promise<Warning[]> {
  const { count, observations, probabilities } = problem.scenarios;
  const { decision } =
    results.find(({ status }) => ["optimal", "completed"].includes(status)) ?? {};
  if (timeOrder !== undefined || !observations || probabilities || !decision) return [];
  const latest = sequence(count).subarray(-SERIAL_CHECK_ROWS);
  const [costs] = await costsOf(selectScenarios(problem, latest), [decision], { executor });
  return isSeriallyCorrelated(costs.filter(Number.isFinite)) ? [SERIAL_CORRELATION] : [];
}

function weighEvidence(
  { scenarios }: TwoStageProblem,
  { risk, alpha, blockLength = 1 }: Criterion,
  { decision, status }: SolveResult,
): { guarantee: Guarantee; warnings: Warning[] } {
  if (status === "optimal" && risk === "mean" && scenarios.probabilities) {
    return { guarantee: "exact", warnings: [] };
  }
  if (!decision || risk !== "apub" || alpha === 1) return { guarantee: "none", warnings: [] };
  const units = Math.floor(scenarios.count / blockLength);
  const message = `With only ${units} ${blockLength > 1 ? "blocks of " : ""}observations, the objective is too optimistic more often than alpha says.`;
  const warnings = units < SMALL_SAMPLE ? [{ code: "small-sample", message }] : [];
  return { guarantee: units > 1 ? "asymptotic" : "none", warnings };
}

/**
 * {@link decide} under each of several criteria, such as a frontier of tail masses. Later solves
 * start from the cuts of earlier ones, and the time limit covers them all.
 */
export async function decideEach(
  problem: TwoStageProblem,
  criteria: readonly Criterion[],
  options: DecideOptions = {},
): Promise<DecideResult[]> {
  validateProblem(problem);
  requireOneOf("method", options.method ?? "auto", ["auto", "l-shaped", "extensive", "gradient"]);
  const optionsNow = sharedClock(options);

  const fits: Pick<DecideResult, "criterion" | "radiusScores">[] = [];
  let blockLength: number | undefined;
  for (const criterion of criteria.map((each) => completeCriterion(problem, each))) {
    if (options.timeOrder && criterion.risk === "apub" && criterion.blockLength === undefined) {
      blockLength ??= await fitBlockLength(problem, optionsNow());
      fits.push({ criterion: { ...criterion, blockLength } });
    } else fits.push(await fitRadius(problem, criterion, optionsNow()));
  }

  const fitted = fits.map(({ criterion }) => criterion);
  const results = await solveCriteria(problem, fitted, optionsNow());
  const orderWarnings = await checkOrder(problem, results, options);
  return results.map((result, i) => {
    const { guarantee, warnings } = weighEvidence(problem, fitted[i], result);
    const all = [...result.warnings, ...warnings, ...orderWarnings];
    return { ...result, ...fits[i], guarantee, warnings: all };
  });
}

/**
 * Finds the best first-stage decision under a criterion: by default, the one whose expected cost
 * has the lowest 95% upper confidence bound (APUB). It fits what is left open, such as a
 * Wasserstein radius, and checks the observations for serial correlation.
 *
 * @throws {@link InputError} for a problem that is not well formed, or invalid options.
 * @example
 * await decide(problem, { risk: "apub", alpha: 0.1 });
 * await decide(problem, { risk: "wasserstein", support: "box" });
 */
export async function decide(
  problem: TwoStageProblem,
  options: Criterion & DecideOptions = {},
): Promise<DecideResult> {
  const [result] = await decideEach(problem, [options], options);
  return result;
}
