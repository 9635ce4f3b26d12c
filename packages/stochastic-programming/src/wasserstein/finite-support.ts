import { gather, requireNonNegative, requireOptions, requireWithinLimit } from "@proj/core";
import { dot } from "@proj/linalg";
import { distinctRows } from "../problem/distinct-rows.js";
import { gatherRows, probabilitiesOf, type Scenarios } from "../problem/problem.js";
import type { RiskConstraint, RiskMeasure, RiskProgram, Weighting } from "../risk/risk-measure.js";
import { observationsOf } from "./observations.js";
import { MAX_NARROW_WIDTH, PointTree } from "./point-tree.js";
import { distanceBetween } from "./points.js";
import { Transport } from "./transport.js";

/** Options of {@link wassersteinRisk}. */
export interface WassersteinRiskOptions {
  /** How far the observations may move on average: an l1 distance, in the data's own units. */
  readonly radius: number;
}

const MAX_NARROW_POINTS = 500_000;
/** Finding the nearest neighbours of wide points compares nearly all pairs. */
const MAX_WIDE_POINTS = 20_000;
/** With fewer points, an error that the caller can bear saves nothing. */
const MIN_POINTS_FOR_ERROR = 300;

/** The distinct observations, in the order of their tree. */
interface Support {
  readonly tree: PointTree;
  readonly masses: Float64Array;
  /** Each scenario's point. */
  readonly pointOf: Int32Array;
  /** Each point's first scenario. */
  readonly representatives: Int32Array;
}

function supportOf(scenarios: Scenarios): Support {
  const { names, values } = observationsOf(scenarios);
  const width = names.length;
  const distinct = distinctRows({ count: scenarios.count, values }, [...names.keys()]);
  const count = distinct.representatives.length;
  requireWithinLimit(
    `distinct observations of ${width} columns in a Wasserstein risk`,
    count,
    width <= MAX_NARROW_WIDTH ? MAX_NARROW_POINTS : MAX_WIDE_POINTS,
    "Use the box or unbounded support, or APUB.",
  );

  const coordinates = gatherRows(values, width, distinct.representatives);
  const tree = new PointTree({ count, width, coordinates });
  const places = new Int32Array(count);
  for (let place = 0; place < count; place++) places[tree.order[place]] = place;
  const pointOf = gather(places, distinct.groups);
  const masses = new Float64Array(count);
  for (const [s, probability] of probabilitiesOf(scenarios).entries())
    masses[pointOf[s]] += probability;
  return { tree, masses, pointOf, representatives: gather(distinct.representatives, tree.order) };
}

/** Of the scenarios that share a point, the costliest takes its mass. */
function weigh(
  support: Support,
  transport: Transport,
  costs: Float64Array,
  allowedError: number,
): Weighting {
  const { pointOf } = support;
  const costliest = support.representatives.slice();
  for (let s = 0; s < costs.length; s++) {
    if (costs[s] > costs[costliest[pointOf[s]]]) costliest[pointOf[s]] = s;
  }
  const allowed = costliest.length < MIN_POINTS_FOR_ERROR ? 0 : allowedError;
  const { masses, error } = transport.worstCase(gather(costs, costliest), allowed);
  const weights = new Float64Array(costs.length);
  for (let point = 0; point < masses.length; point++) weights[costliest[point]] = masses[point];
  return { value: dot(weights, costs), weights, error };
}

/** The least `radius · price + Σ mass · peak`, with `peak ≥ any cost − price · its distance`. */
function dualProgram(
  { tree, masses, representatives }: Support,
  radius: number,
  count: number,
): RiskProgram {
  const unit =
    masses.reduce((most, _, i) => Math.max(most, distanceBetween(tree.points, 0, i)), 0) || 1;
  function* constraints(): Generator<RiskConstraint> {
    for (const origin of masses.keys()) {
      for (const [target, scenario] of representatives.entries()) {
        const length = distanceBetween(tree.points, origin, target) / unit;
        yield { columns: [scenario, count, count + 1 + origin], coefficients: [-1, length, 1] };
      }
    }
  }
  const peaks = Array.from(masses, (cost) => ({ cost, isFree: true }));
  return { variables: [{ cost: radius / unit }, ...peaks], constraints: constraints() };
}

/**
 * The worst expected cost over all reweightings of the observations within a Wasserstein distance
 * (type 1, ground metric l1) of their own distribution. It takes any recourse. It is the mean at
 * radius 0, and the worst observation's cost at a large radius.
 */
export function wassersteinRisk(options: WassersteinRiskOptions): RiskMeasure {
  requireOptions(options, { radius: true });
  const { radius } = options;
  requireNonNegative("radius", radius);
  return {
    name: "wasserstein",
    on(scenarios) {
      const support = supportOf(scenarios);
      const transport = new Transport(support.tree, support.masses, radius);
      return {
        weigh: (costs, allowedError = 0) => weigh(support, transport, costs, allowedError),
        linearForm: () => dualProgram(support, radius, scenarios.count),
      };
    },
  };
}
