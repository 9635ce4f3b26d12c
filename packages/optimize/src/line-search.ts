import { asResult } from "@proj/core";
import { addScaled, dot, norm } from "@proj/linalg";
import type { Objective, Point } from "./objective.js";

/** The Wolfe conditions' usual constants (Nocedal and Wright). */
const SUFFICIENT_DECREASE = 1e-4;
const SUFFICIENT_FLATTENING = 0.9;
/** Values this close, relatively, may differ by rounding alone. */
const VALUE_NOISE = 1e-11;
const MAX_TRIALS = 60;

/** The outcome of {@link searchLine}. */
export interface LineSearchResult {
  /** The accepted point, which is the one evaluated last. Absent if no step made progress. */
  readonly point?: Point;
  /** The multiple of the move that was taken. */
  readonly step: number;
  /** The number of evaluations spent. */
  readonly evaluations: number;
}

/** The objective along the line. */
interface Trial {
  readonly step: number;
  readonly value: number;
  readonly slope: number;
}

/** Evaluates the objective at `x`, which the point then owns. */
export async function evaluateAt(objective: Objective, x: Float64Array): Promise<Point> {
  const gradient = new Float64Array(x.length);
  const value = await objective.evaluate(x, gradient);
  return { x, value, gradient, gradientNorm: norm(gradient) };
}

function hasDecreased(origin: Trial, { step, value, slope }: Trial): boolean {
  if (!Number.isFinite(value) || !Number.isFinite(slope)) return false;
  if (Math.abs(value - origin.value) > VALUE_NOISE * Math.abs(origin.value)) {
    return value <= origin.value + SUFFICIENT_DECREASE * step * origin.slope;
  }
  // Near the minimum, rounding hides the decrease but the slope still shows it (Hager and Zhang).
  return slope <= (2 * SUFFICIENT_DECREASE - 1) * origin.slope;
}

/** Where the slope would reach zero if it were linear, kept to a sane multiple of the step. */
function lengthen(origin: Trial, short: Trial): number {
  const growth = short.slope > origin.slope ? origin.slope / (origin.slope - short.slope) : 10;
  return short.step * Math.min(growth, 1000);
}

/** The minimum of the parabola through both trials, kept away from the bracket's ends. */
function interpolate(short: Trial, long: Trial): number {
  const width = long.step - short.step;
  const fraction = (-short.slope * width) / (2 * (long.value - short.value - short.slope * width));
  return short.step + width * (fraction > 0.1 ? Math.min(fraction, 0.5) : 0.1);
}

/** {@link searchLine} for inner loops, whose results no user sees. */
export async function findStep(
  objective: Objective,
  from: Point,
  move: Float64Array,
  maxStep = Infinity,
): Promise<LineSearchResult> {
  let evaluations = 0;
  function pointAt(step: number): Promise<Point> {
    const x = from.x.slice();
    addScaled(x, step, move);
    evaluations++;
    return evaluateAt(objective, x);
  }

  const origin: Trial = { step: 0, value: from.value, slope: dot(from.gradient, move) };
  let short = origin;
  let long: Trial | undefined;
  let step = Math.min(1, maxStep);

  while (origin.slope < 0 && evaluations < MAX_TRIALS) {
    const point = await pointAt(step);
    const trial = { step, value: point.value, slope: dot(point.gradient, move) };
    if (!hasDecreased(origin, trial)) long = trial;
    else if (trial.slope < SUFFICIENT_FLATTENING * origin.slope && step < maxStep) short = trial;
    else return { point, step, evaluations };

    step = long ? interpolate(short, long) : Math.min(lengthen(origin, short), maxStep);
  }

  // No step flattened the slope enough; a plain decrease is still progress.
  if (!(short.value < origin.value)) return { step: 0, evaluations };
  const point = await pointAt(short.step);
  return { point, step: short.step, evaluations };
}

/**
 * Finds a multiple of a downhill `move` that meets the Wolfe conditions. It tries 1 first, and
 * lengthens the step as well as shortening it, up to `maxStep`.
 */
export async function searchLine(
  objective: Objective,
  from: Point,
  move: Float64Array,
  maxStep = Infinity,
): Promise<LineSearchResult> {
  return asResult(await findStep(objective, from, move, maxStep));
}
