import {
  asResult,
  type OptionNames,
  type Progress,
  RUN_OPTIONS,
  type RunOptions,
  refuse,
  refuseArgument,
  requireFiniteValues,
  requireInteger,
  requireNonNegative,
  requireOptions,
  requirePositive,
  type SearchStatus,
  startRun,
} from "@proj/core";
import { maxNorm } from "@proj/linalg";
import { type Bounds, confine, fitMove, requireInside } from "./bounds.js";
import { evaluateAt, findStep } from "./line-search.js";
import { bfgs } from "./methods/bfgs.js";
import { newton } from "./methods/newton.js";
import { newtonCg } from "./methods/newton-cg.js";
import type { Method, Objective, Point } from "./objective.js";

/** The state after one step. */
export interface TraceEntry {
  /** The steps taken so far; 0 is the starting point. */
  readonly iteration: number;
  /** The objective's value. */
  readonly value: number;
  /** The gradient's Euclidean length. */
  readonly gradientNorm: number;
  /** The multiple of the method's move that the line search took. */
  readonly step: number;
  /** The evaluations that this step took. */
  readonly evaluations: number;
  /** The Hessian products that this step took. */
  readonly products: number;
}

/** What {@link minimize} reports after each step. */
export interface MinimizeProgress extends Progress, TraceEntry {}

/** Options of {@link minimize}. */
export interface MinimizeOptions extends RunOptions<MinimizeProgress> {
  /** Default: Newton given `hessian`, Newton-CG given `hessianOperator`, and otherwise BFGS. */
  readonly method?: Method;
  /** Converged means a gradient whose Euclidean length is at most this. Default 1e-8. */
  readonly tolerance?: number;
  /** The most steps to take. Default 1,000. */
  readonly maxIterations?: number;
  /** The most that any coordinate may change in one step. Default: no limit. */
  readonly maxMove?: number;
  /**
   * The range of each coordinate, which must hold the start. The gradient then counts as 0 in a
   * coordinate that it presses against a bound. Default: none.
   */
  readonly bounds?: Bounds;
}

const MINIMIZE_OPTIONS: OptionNames<MinimizeOptions> = {
  method: true,
  tolerance: true,
  maxIterations: true,
  maxMove: true,
  bounds: true,
  ...RUN_OPTIONS,
};

/** The outcome of {@link minimize}: the best point found, and why the search ended. */
export interface Minimum extends Point {
  /** Why the search ended. */
  readonly status: SearchStatus;
  /** The number of steps taken. */
  readonly iterations: number;
  /** The starting point and every step after it. */
  readonly trace: readonly TraceEntry[];
}

/** Steps in a row that may lower neither the value nor the gradient's length. */
const MAX_IDLE_STEPS = 20;

function defaultMethod(objective: Objective): Method {
  if (objective.hessian) return newton();
  return objective.hessianOperator ? newtonCg() : bfgs();
}

/**
 * Finds a stationary point of a smooth function by descent: a local minimum in practice, and the
 * global one if the function is convex.
 *
 * @throws `InputError` if the objective is not finite at `start`, or for invalid options.
 * @example
 * const parabola: Objective = {
 *   evaluate(x, gradient) {
 *     gradient[0] = 2 * (x[0] - 3);
 *     return (x[0] - 3) ** 2;
 *   },
 * };
 * (await minimize(parabola, [0])).x; // [3]
 */
export async function minimize(
  objective: Objective,
  start: ArrayLike<number>,
  options: MinimizeOptions = {},
): Promise<Minimum> {
  requireOptions(options, MINIMIZE_OPTIONS);
  const { tolerance = 1e-8, maxIterations = 1000, maxMove = Infinity, bounds } = options;
  if (typeof objective?.evaluate !== "function") {
    refuseArgument("objective", "an object with the method evaluate(x, gradient)", objective);
  }
  requireFiniteValues("start", start);
  requireNonNegative("tolerance", tolerance);
  requireInteger("maxIterations", maxIterations, 0);
  if (maxMove !== Infinity) requirePositive("maxMove", maxMove);
  if (bounds) requireInside(bounds, start);
  const searched = bounds ? confine(objective, bounds) : objective;
  const control = startRun(options);
  const method = options.method ?? defaultMethod(objective);
  if (typeof method.start !== "function") {
    refuseArgument("method", "bfgs(), newton(), newtonCg() or gradientDescent()", method);
  }
  const findDirection = method.start(searched, { size: start.length, tolerance });

  let point = await evaluateAt(searched, new Float64Array(start));
  if (!Number.isFinite(point.value) || !Number.isFinite(point.gradientNorm)) {
    refuse("The objective or its gradient is not finite at start. Start inside its domain.");
  }

  const trace: TraceEntry[] = [];
  let lowestValue = Infinity;
  let shortestGradient = Infinity;
  let idleSteps = 0;
  function record(step: number, evaluations: number, products: number): void {
    const { value, gradientNorm } = point;
    const entry = { iteration: trace.length, value, gradientNorm, step, evaluations, products };
    trace.push(entry);
    if (options.onProgress) {
      control.report({ stage: "iterations", completed: entry.iteration, ...entry });
    }
    idleSteps = value < lowestValue || gradientNorm < shortestGradient ? 0 : idleSteps + 1;
    lowestValue = Math.min(lowestValue, value);
    shortestGradient = Math.min(shortestGradient, gradientNorm);
  }
  function finish(status: Minimum["status"]): Minimum {
    const { x, value, gradient, gradientNorm } = point;
    const iterations = trace.length - 1;
    return asResult({ status, x, value, gradient, gradientNorm, iterations, trace });
  }

  record(0, 1, 0);
  let previous: Point | undefined;
  while (point.gradientNorm > tolerance) {
    if (trace.length > maxIterations) return finish("iteration-limit");
    if (idleSteps >= MAX_IDLE_STEPS) return finish("stalled");
    const stop = control.isDue() ? await control.checkpoint() : undefined;
    if (stop) return finish(stop);

    const { move, products = 0 } = await findDirection(point, previous);
    const reach = bounds ? fitMove(move, point, bounds) : Infinity;
    const maxStep = Math.min(reach, maxMove < Infinity ? maxMove / maxNorm(move) : Infinity);
    const search = await findStep(searched, point, move, maxStep);
    if (!search.point) {
      // Callers may rely on the objective's caches holding the point that is returned.
      await evaluateAt(searched, point.x);
      return finish("stalled");
    }
    previous = point;
    point = search.point;
    record(search.step, search.evaluations, products);
  }
  return finish("converged");
}
