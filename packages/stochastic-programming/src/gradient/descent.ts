import {
  createRandom,
  firstAtLeast,
  type Progress,
  type Random,
  type RunOptions,
  requireInteger,
  runningTotals,
  type Seed,
  type StopReason,
  startRun,
} from "@proj/core";
import { dot, norm } from "@proj/linalg";
import type { ScenarioRisk } from "../risk/risk-measure.js";

/** The state of the stochastic gradient method after a round of steps. */
export interface GradientProgress extends Progress {
  /** The best point's objective. */
  readonly objective: number;
}

/** Options of the stochastic gradient method. */
export interface GradientOptions extends RunOptions<GradientProgress> {
  /** How many steps to take. Default 5,000. */
  readonly maxIterations?: number;
  /** The observations drawn for each step. Default 32. */
  readonly batchSize?: number;
  /** Names the random stream of the draws. Default 1. */
  readonly seed?: Seed;
}

/** What the stochastic gradient method found. It proves no gap. */
export interface GradientResult {
  /** `"completed"` after all its steps; `"diverged"` if the objective seems to fall without end. */
  readonly status: "completed" | "diverged" | StopReason;
  /** The best point among those evaluated on all observations. */
  readonly x: Float64Array;
  /** Its exact in-sample risk. */
  readonly objective: number;
  /** The steps taken. */
  readonly iterations: number;
}

/** A convex cost on observations, over a convex set. */
export interface Oracle {
  /** The cost of each observation. */
  costs(x: Float64Array): Float64Array;
  /** The mean of the listed observations' subgradients. */
  subgradient(x: Float64Array, batch: Int32Array): Float64Array;
  project(x: Float64Array): Float64Array;
}

const ROUNDS = 40;
/** The first reach, as a share of the start's length or of 1. */
const FIRST_REACH = 0.01;
/** A point this many times further out than the start has run off. */
const DIVERGENCE = 1e15;
/** The weights are refreshed less often while less than this much probability moves. */
const STEADY_SHIFT = 0.05;
/** On much data, the fewest steps between two passes over all of it. */
const MIN_STEPS_PER_PASS = 10;

/** Rounds that keep going one way call for longer steps, and rounds that turn back for shorter. */
function nextReach(reach: number, move: Float64Array, lastMove = move): number {
  const length = norm(move);
  const cosine = dot(move, lastMove) / (length * norm(lastMove));
  if (cosine > 0.7) return length > reach ? length : 2 * reach;
  return Math.max(length, reach) / (cosine > 0 ? 1.5 : 3);
}

/** Draws observations by the risk's worst-case weights, and says when those have gone stale. */
class Sampler {
  readonly #random: Random;
  readonly #batchSize: number;
  #cumulative: Float64Array = new Float64Array(0);
  #weights?: Float64Array;
  #lifetime = 1;
  #age = 0;

  constructor(random: Random, batchSize: number) {
    this.#random = random;
    this.#batchSize = batchSize;
  }

  get isStale(): boolean {
    return this.#age >= this.#lifetime;
  }

  refresh(weights: Float64Array): void {
    const earlier = this.#weights ?? weights;
    const shift =
      weights.reduce((total, weight, s) => total + Math.abs(weight - earlier[s]), 0) / 2;
    const shortest = Math.min(Math.ceil(weights.length / this.#batchSize), MIN_STEPS_PER_PASS);
    this.#lifetime = Math.max(shortest, this.#lifetime * (shift < STEADY_SHIFT ? 2 : 0.5));
    this.#lifetime = Math.min(this.#lifetime, Math.max(shortest, 2 * this.#age));
    this.#age = 0;
    this.#weights = weights;
    this.#cumulative = runningTotals(weights);
  }

  /** One observation from each equal slice of the probability. */
  draw(): Int32Array {
    const cumulative = this.#cumulative;
    this.#age++;
    return new Int32Array(this.#batchSize).map((_, slice) => {
      const target = (slice + this.#random.uniform()) / this.#batchSize;
      return firstAtLeast(cumulative, target, 0, cumulative.length - 1);
    });
  }
}

/**
 * Projected stochastic subgradient descent in rounds. Within a round, the step is the distance
 * travelled over the root of the summed squared subgradients (Ivgi, Hinder and Carmon), which needs
 * no tuning. A round ends at the mean of its later points, and the next starts afresh from there.
 */
export async function descend(
  oracle: Oracle,
  risk: ScenarioRisk,
  start: Float64Array,
  { maxIterations = 5000, batchSize = 32, seed, ...options }: GradientOptions,
): Promise<GradientResult> {
  requireInteger("maxIterations", maxIterations, 1);
  requireInteger("batchSize", batchSize, 1, 1_000_000);
  const control = startRun(options);
  const sampler = new Sampler(createRandom(seed, "gradient"), batchSize);
  let best = { x: start, objective: Infinity };
  let iterations = 0;
  let status: GradientResult["status"] | undefined;

  function assess(x: Float64Array): void {
    const { value, weights, error = 0 } = risk.weigh(oracle.costs(x));
    if (value + error < best.objective) best = { x, objective: value + error };
    sampler.refresh(weights);
  }

  async function runRound(origin: Float64Array, firstReach: number): Promise<Float64Array> {
    const steps = Math.min(Math.ceil(maxIterations / ROUNDS), maxIterations - iterations);
    const average = origin.slice();
    let [x, reach, squares] = [origin, firstReach, 0];
    for (let step = 1; step <= steps && !status; step++) {
      if (sampler.isStale) assess(x);
      const slope = oracle.subgradient(x, sampler.draw());
      squares += dot(slope, slope);
      const rate = squares > 0 ? reach / Math.sqrt(squares) : 0;
      x = oracle.project(x.map((value, j) => value - rate * slope[j]));
      reach = Math.max(reach, norm(x.map((value, j) => value - origin[j])));
      for (let j = 0; j < x.length; j++) average[j] += (3 * (x[j] - average[j])) / (step + 2);
      iterations++;
      if (control.isDue()) status = await control.checkpoint();
      if (reach > DIVERGENCE * size) status = "diverged";
    }
    return oracle.project(average);
  }

  let origin = oracle.project(start);
  const size = Math.max(1, norm(origin));
  let reach = FIRST_REACH * size;
  let lastMove: Float64Array | undefined;
  assess(origin);
  while (iterations < maxIterations && !status) {
    const next = await runRound(origin, reach);
    if (status) break;
    assess(next);
    const move = next.map((value, j) => value - origin[j]);
    reach = nextReach(reach, move, lastMove);
    [origin, lastMove] = [next, move];
    const { objective } = best;
    control.report({ stage: "iterations", completed: iterations, total: maxIterations, objective });
  }
  return { status: status ?? "completed", ...best, iterations };
}
