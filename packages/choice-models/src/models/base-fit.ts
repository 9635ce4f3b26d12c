import { InputError, sum } from "@proj/core";
import { diagonal, gram, norm } from "@proj/linalg";
import { describeSituation } from "../data/choice-data.js";
import { defaultStarts } from "../formula/plan.js";
import { coefficientNames } from "../formula/utility.js";
import { commonTastes } from "./common-tastes.js";
import { boundsOf, type Constraints, inside } from "./constraints.js";
import { addExtras, perStage, type StageDesign } from "./design.js";
import type { Evaluation, QuickLikelihood } from "./likelihood.js";
import { formulaLikelihood, maximizeLogit } from "./logit/fit.js";
import { logSignsOf } from "./mixed/mixing.js";
import { nestParameters, planKernel } from "./nested/parameters.js";
import type { Problem } from "./problem.js";
import { typicalSizes } from "./scales.js";
import { climb, freeParameters, type Maximum, type Point, type Space } from "./search.js";
import { layoutOf, type Structure } from "./structure.js";
import { mapTastes } from "./taste-map.js";

/** The maximum where everyone has the same coefficients, from which richer models start. */
export interface Base {
  readonly likelihood: QuickLikelihood;
  readonly maximum: Maximum;
  readonly space: Space;
}

/** What the fit of one model works from. */
export interface Groundwork {
  readonly problem: Problem;
  readonly structure: Structure;
  readonly constraints: Constraints;
  /** The design's rows, which are stored when they are first asked for. */
  rows(): StageDesign;
}

/** In standard errors: near enough to the maximum to measure the parameters' scales there. */
const ROUGH_TOLERANCE = 0.5;
/** The steps of one round, after which the scales are measured again. */
const ROUGH_STEPS = 15;
const MAX_ROUNDS = 30;
/** A round that gains less log-likelihood than this is the last. */
const LEAST_GAIN = 0.1;
/** The factor by which a scale, or a parameter that must keep its sign, may change in one round. */
const TRUST = 4;
/** Steps of this size keep a search of nests near the logit, where the likelihood is well behaved. */
const NEST_MOVE = 0.5;

/** A lognormal coefficient's range is that of its logarithm, but here it stands for itself. */
function baseBounds(
  { problem, structure, constraints }: Groundwork,
  count: number,
): Space["bounds"] {
  const { parameters, coefficients } = layoutOf(problem.utility, { nesting: structure.nesting });
  const signs = logSignsOf(coefficients, structure.mixing);
  const ranges = parameters.slice(0, count).map((parameter, k) => {
    const range = constraints.rangeOf(parameter);
    if (signs[k] === 0 || !range.some(Number.isFinite) || range === parameter.range) return range;
    const [near, far] = range.map((end) => signs[k] * Math.exp(end));
    return [Math.min(near, far), Math.max(near, far)] as const;
  });
  return boundsOf(ranges);
}

function likelihoodOf(
  { problem, rows }: Groundwork,
  nesting?: Structure["nesting"],
): QuickLikelihood {
  const kernel = planKernel(problem.data.alternatives.labels, nesting);
  return commonTastes(addExtras(rows(), problem, kernel), mapTastes(problem.utility, { nesting }));
}

function evaluateStart(
  { data, units }: Problem,
  likelihood: QuickLikelihood,
  start: Float64Array,
): Evaluation {
  const evaluation = likelihood.evaluate(start, { scores: true });
  const { logs, scores } = evaluation;
  if (Number.isFinite(evaluation.logLikelihood + norm(evaluation.gradient))) return evaluation;
  const entry = scores.data.findIndex((score) => !Number.isFinite(score));
  const unit =
    entry < 0 ? logs.findIndex((log) => !Number.isFinite(log)) : Math.floor(entry / start.length);
  const message = `At the starting values, the utility or its slope is not a number in ${describeSituation(data, units.order[units.offsets[Math.max(unit, 0)]])}. Check for a logarithm, a root or a division that fails there, or give other starts.`;
  throw new InputError("invalid-data", message);
}

/** What each parameter does to a typical choice, as its scores show. One that does nothing keeps `old`. */
function scalesFrom({ design }: Problem, { scores }: Evaluation, old: Float64Array): Float64Array {
  const stages = sum(perStage(design, design.weights));
  const squares = diagonal(gram(scores, design.weights));
  return squares.map((square, k) => (square > 0 ? Math.sqrt(square / stages) : old[k]));
}

/** The bounds, narrowed so that each parameter that `isGuarded` stays within a factor of its value. */
function trustRegion(
  parameters: Float64Array,
  isGuarded: readonly boolean[],
  bounds: Space["bounds"],
): Space["bounds"] {
  return boundsOf(
    Array.from(parameters, (value, k) => {
      const ends = isGuarded[k] ? [value / TRUST, value * TRUST] : [-Infinity, Infinity];
      return [
        Math.max(Math.min(...ends), bounds?.lower[k] ?? -Infinity),
        Math.min(Math.max(...ends), bounds?.upper[k] ?? Infinity),
      ];
    }),
  );
}

/**
 * Climbs from a start of any quality. What a parameter does depends on the others, as a scale shows,
 * so that is measured afresh in each round. A scale that passed through 0 would send what it
 * multiplies off to infinity, so what starts away from 0 keeps its sign until the rounds gain no more.
 */
async function climbInRounds(
  problem: Problem,
  likelihood: QuickLikelihood,
  parameters: Float64Array,
  bounds: Space["bounds"],
): Promise<Base> {
  const { limits } = problem;
  const evaluation = evaluateStart(problem, likelihood, parameters);
  const isGuarded = Array.from(parameters, (start) => start !== 0);
  const maxIterations = Math.min(ROUGH_STEPS, limits.maxIterations ?? Infinity);
  let point: Point = { parameters, evaluation };
  let scales = scalesFrom(
    problem,
    evaluation,
    parameters.map(() => 1),
  );
  for (let round = 0, isNear = false; round < MAX_ROUNDS && !isNear; round++) {
    const region = trustRegion(point.parameters, isGuarded, bounds);
    const rough = { ...limits, scales, bounds: region, tolerance: ROUGH_TOLERANCE, maxIterations };
    const next = await climb(likelihood, point, rough);
    const gain = next.evaluation.logLikelihood - point.evaluation.logLikelihood;
    const isHeld =
      freeParameters(next.parameters, rough).length <
      freeParameters(next.parameters, { scales, bounds }).length;
    isNear =
      (next.status === "converged" && !isHeld) || gain < LEAST_GAIN || maxIterations < ROUGH_STEPS;
    point = next;
    // A parameter on its way to infinity must not come to look small.
    scales = scalesFrom(problem, next.evaluation, scales).map((scale, k) =>
      Math.max(scale, scales[k] / TRUST),
    );
  }
  const maximum = await climb(likelihood, point, { ...limits, scales, bounds });
  const measured = scalesFrom(problem, maximum.evaluation, scales);
  const fresh = measured.map((scale, k) => (isGuarded[k] ? scale : Math.max(scale, scales[k])));
  const space = { scales: fresh, bounds };
  // Convergence is judged by the scales, so it must be judged again if they were far off.
  const isSettled =
    maximum.status !== "converged" || fresh.every((scale, k) => scale * TRUST > scales[k]);
  return {
    likelihood,
    space,
    maximum: isSettled ? maximum : await climb(likelihood, maximum, { ...limits, ...space }),
  };
}

/** Any utility under the logit kernel. If the default starts lead nowhere, their opposites are tried. */
async function fitExpression(groundwork: Groundwork): Promise<Base> {
  const { problem, constraints } = groundwork;
  const names = coefficientNames(problem.utility);
  const bounds = baseBounds(groundwork, names.length);
  const likelihood = likelihoodOf(groundwork);
  const [usual, opposite] = [1, -1].map((sign) => {
    const starts = defaultStarts(problem.utility).map(
      (start, k) => constraints.startOf(names[k]) ?? sign * start + 0,
    );
    return inside(starts, bounds);
  });
  const first = await climbInRounds(problem, likelihood, usual, bounds);
  const isLost = ["iteration-limit", "stalled"].includes(first.maximum.status);
  if (!isLost || opposite.every((start, k) => start === usual[k])) return first;
  if (!Number.isFinite(norm(likelihood.evaluate(opposite, {}).gradient))) return first;
  const second = await climbInRounds(problem, likelihood, opposite, bounds);
  return second.maximum.evaluation.logLikelihood > first.maximum.evaluation.logLikelihood
    ? second
    : first;
}

/** Whether the logit is linear in coefficients that are all free, which makes it concave and quick. */
export function isPlainFormula(groundwork: Groundwork): boolean {
  const { utility, stages } = groundwork.problem;
  if (utility.expressions.length > 0 || stages.hasTies) return false;
  return baseBounds(groundwork, utility.features.length) === undefined;
}

async function fitFormula({ problem }: Groundwork, ridge?: number): Promise<Base> {
  const scales = typicalSizes(problem.features, problem.data.alternatives, problem.stages);
  const likelihood = formulaLikelihood(problem);
  const maximum = await maximizeLogit(problem, likelihood, scales, ridge);
  return { likelihood, maximum, space: { scales } };
}

/** Fits the utility under the logit kernel, and then under the nests if there are any. */
export async function fitBase(groundwork: Groundwork, ridge?: number): Promise<Base> {
  const { problem, structure, constraints } = groundwork;
  const logit = await (isPlainFormula(groundwork)
    ? fitFormula(groundwork, ridge)
    : fitExpression(groundwork));
  if (structure.nesting === undefined) return logit;

  const added = nestParameters(structure.nesting);
  const scales = Float64Array.of(...logit.space.scales, ...added.map(() => 1));
  const space = { scales, bounds: baseBounds(groundwork, scales.length) };
  const starts = added.map(({ name, start }) => constraints.startOf(name) ?? start);
  const parameters = inside(Float64Array.of(...logit.maximum.parameters, ...starts), space.bounds);
  const likelihood = likelihoodOf(groundwork, structure.nesting);
  const from = { parameters, evaluation: evaluateStart(problem, likelihood, parameters) };
  const maximum = await climb(likelihood, from, {
    ...problem.limits,
    ...space,
    maxMove: NEST_MOVE,
  });
  return { likelihood, maximum, space };
}
