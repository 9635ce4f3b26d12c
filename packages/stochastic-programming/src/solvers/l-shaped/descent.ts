import { maxNorm } from "@proj/linalg";
import { SearchEnded } from "../ending.js";
import { gapScale } from "../outcome.js";
import { ceilingOf, type Point, type Search, SMALL_GAIN, type Start } from "./search.js";
import { TrustRegion } from "./trust-region.js";

/** The share of the predicted gain that a step must achieve to become the centre. */
const SUFFICIENT_GAIN = 1e-4;
/** A trust region of this reach raises the question of unboundedness. */
const SUSPICIOUS_REACH = 100;

async function findFeasible(
  search: Search,
  near: Float64Array,
  isRelaxed: boolean,
): Promise<Point> {
  for (;;) {
    const tried = await search.try(
      await search.model.project(near, isRelaxed),
      isRelaxed,
      Infinity,
    );
    if (tried.objective < Infinity) return tried;
    if (!tried.isNew) throw new SearchEnded("stalled");
    await search.review();
  }
}

/** An unbounded relaxation makes a problem unbounded if any whole-number decision is feasible. */
async function endUnbounded(search: Search, { decision }: Point): Promise<never> {
  if (search.hasIntegerRecourse) throw new SearchEnded("undecided");
  if (search.isDiscrete) await findFeasible(search, decision, false);
  throw new SearchEnded("unbounded");
}

/**
 * Minimises the relaxation with a box trust region (Linderoth and Wright).
 *
 * @param hasDescentDirection Whether the objective falls without end in some direction.
 */
export async function descend(
  search: Search,
  start: Start,
  hasDescentDirection: () => Promise<boolean>,
): Promise<void> {
  const { model } = search;
  let centre = await findFeasible(search, start.decision, true);
  if (centre.objective === -Infinity) await endUnbounded(search, centre);
  const region = new TrustRegion(centre.decision, start.reach);
  let mayBeUnbounded = true;
  for (;;) {
    search.nextStart = { decision: centre.decision, reach: region.nextReach };
    if (mayBeUnbounded && region.reach > SUSPICIOUS_REACH) {
      if (await hasDescentDirection()) await endUnbounded(search, centre);
      mayBeUnbounded = false;
    }
    const box = model.master.boxAround(centre.decision, region.radius);
    const proposal = await model.minimizeWithin(box, centre.objective);
    const slack = search.tolerance * gapScale(centre.objective);
    // A model that excludes the centre, or lies above it, has been spoilt by rounding. Only cuts
    // from an earlier tree search may lie above a relaxation, and then it has nothing to add.
    const isAbove = proposal && proposal.objective > ceilingOf(centre) + slack;
    if (isAbove && search.isDiscrete) return;
    if (!proposal || isAbove) throw new SearchEnded("stalled");
    search.raiseBound(proposal.bound, proposal.prices);
    if (search.isSettled(search.bound, centre) || search.isSettled()) return;

    const predicted = centre.objective - proposal.objective;
    if (centre.isRough && predicted <= (centre.error ?? 0) + slack) {
      centre = await search.try(centre.decision, true);
      continue;
    }
    // With too little to gain within the box, only a larger one can find more or prove the bound.
    if (predicted <= SMALL_GAIN * slack) {
      if (region.radius === Infinity) throw new SearchEnded("stalled");
      region.widen();
      continue;
    }

    const tried = await search.try(proposal.values, true, centre.objective);
    const achieved = (centre.objective - tried.objective) / predicted;
    const hasImproved = achieved >= SUFFICIENT_GAIN;
    if (!hasImproved && !tried.isNew) throw new SearchEnded("stalled");
    const step = maxNorm(tried.decision.map((value, j) => value - centre.decision[j]));
    if (tried.objective < Infinity) region.adapt(step, achieved);
    if (hasImproved) model.master.forgetIdleCuts();
    if (hasImproved) centre = tried;
    await search.review();
  }
}
