import {
  createRandom,
  DEFAULT_SEED,
  type OptionNames,
  RUN_OPTIONS,
  type RunControl,
  type RunOptions,
  requireInteger,
  requireOptions,
  requirePositive,
  type StopReason,
  startRun,
} from "@proj/core";
import { type AllocationAudit, auditParties, requireAllocation } from "./audit.js";
import { type Collaboration, type Parties, readParties } from "./collaboration.js";
import { positionAt } from "./position.js";

/** Options of {@link findStableAllocation}. */
export interface StableSearchOptions extends RunOptions {
  /** The contributions to begin from. Default: none from anyone. */
  readonly start?: ArrayLike<number>;
  /** Stop when nobody would move by this share of their lone cost. Default 1e-10. */
  readonly tolerance?: number;
  /** The most sweeps over the agents. Default 100,000. */
  readonly maxIterations?: number;
}

export const SEARCH_OPTIONS: OptionNames<StableSearchOptions> = {
  ...RUN_OPTIONS,
  start: true,
  tolerance: true,
  maxIterations: true,
};

/** The result of {@link findStableAllocation}. */
export interface StableSearch {
  /** Unless it is `"converged"`, the search failed and the allocation is merely its last. */
  readonly status: "converged" | "cycling" | "iteration-limit" | StopReason;
  /** The sweeps made. */
  readonly iterations: number;
  /** The allocation reached, with its audit. */
  readonly allocation: AllocationAudit;
}

/** A return to an earlier allocation is a cycle if it is this much closer than a sweep's moves. */
const CYCLE_CLOSENESS = 1e-6;
/** Later sweeps are shuffled, since a fixed order is very slow among many agents who are alike. */
const ORDERED_SWEEPS = 128;

export async function sweepToStability(
  parties: Parties,
  { start, tolerance = 1e-10, maxIterations = 100_000 }: StableSearchOptions,
  control: RunControl,
): Promise<StableSearch> {
  if (start) requireAllocation("start", parties, start);
  requirePositive("tolerance", tolerance);
  requireInteger("maxIterations", maxIterations, 1);
  const position = positionAt(parties, start);
  const { contributions } = position;
  const scales = parties.alone.map((cost) => cost || 1);
  const distanceTo = (other: Float64Array): number =>
    other.reduce(
      (most, amount, i) => Math.max(most, Math.abs(amount - contributions[i]) / scales[i]),
      0,
    );

  // Agents move one at a time, since moving together overshoots. Cycles are found by Brent's method.
  const random = createRandom(DEFAULT_SEED, "turns");
  let landmark = contributions.slice();
  for (let iterations = 1; ; iterations++) {
    const before = contributions.slice();
    const isOrdered = iterations <= ORDERED_SWEEPS;
    const order = isOrdered ? scales.keys() : random.permutation(scales.length);
    for (const agent of order) position.move(agent, position.leastSufficient(agent));
    const moved = distanceTo(before);
    control.report({ stage: "sweeps", completed: iterations });

    let status: StableSearch["status"] | undefined;
    if (moved <= tolerance) status = "converged";
    else if (isOrdered && distanceTo(landmark) < CYCLE_CLOSENESS * moved) status = "cycling";
    else if (iterations === maxIterations) status = "iteration-limit";
    else if (control.isDue()) status = await control.checkpoint();
    if (status) return { status, iterations, allocation: auditParties(parties, contributions) };
    if ((iterations & (iterations - 1)) === 0) landmark = contributions.slice();
  }
}

/**
 * Lets each agent in turn give the least that meets its target, until nobody moves. That always
 * ends for symmetric benefits. Otherwise it can fail, and the status then says so.
 *
 * @throws {@link InputError} for an ill-formed collaboration or bad options.
 */
export async function findStableAllocation(
  collaboration: Collaboration,
  options: StableSearchOptions = {},
): Promise<StableSearch> {
  requireOptions(options, SEARCH_OPTIONS);
  return sweepToStability(readParties(collaboration), options, startRun(options));
}
