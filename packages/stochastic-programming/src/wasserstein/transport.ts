import { extent, sequence } from "@proj/core";
import { dot } from "@proj/linalg";
import type { PointTree } from "./point-tree.js";
import { distanceBetween } from "./points.js";

/** A gain below this share of the costs' range is rounding noise. */
const NOISE = 1e-12;

/** Where each point's mass goes, and how far that is. */
interface Moves {
  readonly targets: Int32Array;
  readonly distances: Float64Array;
}

/** Moves with the mean cost that they reach and the mean distance that they cover. */
interface Plan extends Moves {
  readonly cost: number;
  readonly length: number;
}

/** A plan within the radius and one beyond it, which tie at a price of distance. */
interface Blend {
  readonly short: Plan;
  readonly long: Plan;
  readonly price: number;
  /** The share of the mass that follows the long plan. */
  readonly share: number;
}

/**
 * Finds the probabilities with the highest mean cost that moving some masses a mean distance of
 * `radius` can reach, by column generation. The best blend of the known moves prices distance, and
 * the tree finds each point's best move at that price. A search starts from the last one's moves.
 */
export class Transport {
  readonly #tree: PointTree;
  readonly #masses: Float64Array;
  readonly #radius: number;
  readonly #staying: Moves;
  #lastMoves: Moves[] = [];

  constructor(tree: PointTree, masses: Float64Array, radius: number) {
    this.#tree = tree;
    this.#masses = masses;
    this.#radius = radius;
    this.#staying = this.#movesTo(sequence(masses.length));
  }

  /** The worst masses, and by how much, at most `allowedError`, their mean cost may fall short. */
  worstCase(costs: Float64Array, allowedError: number): { masses: Float64Array; error: number } {
    if (this.#radius === 0) return { masses: this.#masses, error: 0 };
    const [least, most] = extent(costs);
    const excess = costs.map((cost) => cost - least);
    const slack = NOISE * (most - least);
    const toCostliest = this.#movesTo(new Int32Array(costs.length).fill(costs.indexOf(most)));
    const known = [this.#staying, toCostliest, ...this.#lastMoves];
    const restingPrices = new Float64Array(costs.length).fill(Infinity);

    for (let ceiling = most - least; ; ) {
      const blend = this.#bestBlend(known, excess, slack);
      const { short, long, price, share } = blend;
      const error = ceiling - short.cost - share * (long.cost - short.cost);
      this.#lastMoves = [short, long];
      if (error <= 4 * slack) return { masses: this.#massesAfter(blend), error: 0 };
      if (error <= allowedError) return { masses: this.#massesAfter(blend), error };

      this.#tree.setTerms(excess, price, slack);
      const best = this.#planOf(this.#searchMoves(blend, restingPrices), excess);
      ceiling = Math.min(ceiling, best.cost + price * (this.#radius - best.length));
      if (!(gainOver(short, best, price) > 2 * slack)) ceiling = -Infinity;
      known.push(best);
    }
  }

  #movesTo(targets: Int32Array): Moves {
    const distances = new Float64Array(targets.length);
    for (let origin = 0; origin < targets.length; origin++) {
      distances[origin] = distanceBetween(this.#tree.points, origin, targets[origin]);
    }
    return { targets, distances };
  }

  #planOf({ targets, distances }: Moves, costs: Float64Array): Plan {
    const masses = this.#masses;
    let cost = 0;
    for (let origin = 0; origin < masses.length; origin++) {
      cost += masses[origin] * costs[targets[origin]];
    }
    return { targets, distances, cost, length: dot(masses, distances) };
  }

  /**
   * Each point's best move of all, at the blend's price.
   *
   * @param restingPrices For each point, a price from which on it is known to stay. Updated.
   */
  #searchMoves({ short, price }: Blend, restingPrices: Float64Array): Moves {
    const targets = sequence(restingPrices.length);
    for (let origin = 0; origin < targets.length; origin++) {
      if (price >= restingPrices[origin]) continue;
      const neighbours = targets[Math.max(0, origin - 1)];
      targets[origin] = this.#tree.bestTarget(origin, short.targets[origin], neighbours);
      if (targets[origin] === origin) restingPrices[origin] = price;
    }
    return this.#movesTo(targets);
  }

  /**
   * Narrows the first two of the known moves, the shortest and the costliest, to a pair of plans
   * that no choice among the known moves beats at the price where they tie.
   */
  #bestBlend(known: readonly Moves[], costs: Float64Array, slack: number): Blend {
    let short = this.#planOf(known[0], costs);
    let long = this.#planOf(known[1], costs);
    while (long.length > this.#radius) {
      const price = Math.max(0, (long.cost - short.cost) / (long.length - short.length));
      const plan = this.#planOf(bestMoves(known, costs, price), costs);
      if (!(gainOver(short, plan, price) > slack)) {
        const share = (this.#radius - short.length) / (long.length - short.length);
        return { short, long, price, share };
      }
      if (plan.length > this.#radius) long = plan;
      else short = plan;
    }
    return { short, long, price: 0, share: 1 };
  }

  #massesAfter({ short, long, share }: Blend): Float64Array {
    const masses = this.#masses;
    const moved = new Float64Array(masses.length);
    for (let origin = 0; origin < masses.length; origin++) {
      moved[short.targets[origin]] += (1 - share) * masses[origin];
      moved[long.targets[origin]] += share * masses[origin];
    }
    return moved;
  }
}

function gainOver(rival: Plan, plan: Plan, price: number): number {
  return plan.cost - rival.cost - price * (plan.length - rival.length);
}

/** Each point's best of the known moves, at a price of distance. */
function bestMoves(known: readonly Moves[], costs: Float64Array, price: number): Moves {
  const values = new Float64Array(costs.length).fill(-Infinity);
  const best = { targets: new Int32Array(costs.length), distances: new Float64Array(costs.length) };
  for (const { targets, distances } of known) {
    for (let origin = 0; origin < costs.length; origin++) {
      const value = costs[targets[origin]] - price * distances[origin];
      if (value <= values[origin]) continue;
      values[origin] = value;
      best.targets[origin] = targets[origin];
      best.distances[origin] = distances[origin];
    }
  }
  return best;
}
