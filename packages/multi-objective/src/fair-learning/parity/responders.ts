import { quantileOfSorted, sum } from "@proj/core";
import { maxNorm, solveCholesky } from "@proj/linalg";
import { ascendingOrder } from "../../shared/data/ordering.js";
import { type DesignMatrix, predictLogits } from "../../shared/linear/design-matrix.js";
import { factorPenalised, fitLogistic, type LogisticFit } from "../../shared/linear/logistic.js";
import type { Responder, Response } from "./column-generation.js";

/** A linear classifier's coefficients, and its logits on the fitted rows. */
type Hyperplane = Pick<LogisticFit, "x" | "logits">;

const FIT_TOLERANCE = 1e-5;
/** A local search looks at the nearest rows in these shares, judged from so many rows. */
const NEIGHBOURHOODS = [0.4, 0.1];
const SAMPLED_ROWS = 1000;

/** The threshold above which predicting 1 costs least, for rows in ascending order of score. */
export function cheapestThreshold(
  rows: Int32Array,
  scores: Float64Array,
  costs: Float64Array,
): number {
  let threshold = Infinity;
  let least = 0;
  let total = 0;
  for (let i = rows.length - 1; i >= 0; i--) {
    total += costs[rows[i]];
    const score = scores[rows[i]];
    const below = i > 0 ? scores[rows[i - 1]] : -Infinity;
    if (below === score || total >= least) continue;
    least = total;
    // Between adjacent floating-point numbers, the midpoint can round up to the score itself.
    threshold = (below + score) / 2 < score ? (below + score) / 2 : below;
  }
  return threshold;
}

function decide(logits: Float64Array): Float64Array {
  const decisions = new Float64Array(logits.length);
  for (let row = 0; row < logits.length; row++) decisions[row] = Number(logits[row] > 0);
  return decisions;
}

export function linearPredictions(
  design: DesignMatrix,
  coefficients: readonly number[],
): Float64Array {
  return decide(predictLogits(design, coefficients));
}

/** The coefficients along `direction` whose classifier costs least, which is found exactly. */
function cheapestAlong(
  design: DesignMatrix,
  { x, logits }: Hyperplane,
  direction: Float64Array,
  costs: Float64Array,
): Hyperplane {
  // A step back passes each row's crossing, and the row then changes sides.
  const slopes = predictLogits(design, direction);
  const [crossings, changes] = [new Float64Array(slopes.length), new Float64Array(slopes.length)];
  for (let row = 0; row < slopes.length; row++) {
    if (slopes[row] === 0) continue;
    crossings[row] = logits[row] / slopes[row];
    changes[row] = costs[row] * Math.sign(slopes[row]);
  }
  const step = cheapestThreshold(ascendingOrder(crossings), crossings, changes);
  if (!Number.isFinite(step)) return { x, logits };
  const moved = x.map((value, j) => value - step * direction[j]);
  const size = maxNorm(moved) || 1;
  const scaled = moved.map((value) => value / size);
  return { x: scaled, logits: predictLogits(design, scaled) };
}

/** The regression of the costs on the features, among the `share` of rows nearest the boundary. */
function localTrend(
  design: DesignMatrix,
  { logits }: Hyperplane,
  share: number,
  costs: Float64Array,
): Float64Array {
  const stride = Math.ceil(logits.length / SAMPLED_ROWS);
  const distances = new Float64Array(logits.length / stride)
    .map((_, i) => Math.abs(logits[i * stride]))
    .sort();
  const reach = quantileOfSorted(distances, share) || 1;
  const [nearness, nearCosts] = [new Float64Array(logits.length), new Float64Array(logits.length)];
  for (let row = 0; row < logits.length; row++) {
    nearness[row] = Math.max(1 - (logits[row] / reach) ** 2, 0);
    nearCosts[row] = nearness[row] * costs[row];
  }
  const moments = new Float64Array(design.columns);
  design.multiplyTransposed(nearCosts, moments);
  const lower = factorPenalised(design.gram(nearness), new Float64Array(design.columns).fill(1));
  return solveCholesky(lower, moments);
}

/** Weighted logistic regression, which stands in for the cheapest linear classifier. */
export function logisticResponder(
  design: DesignMatrix,
  ridge: number,
  signal?: AbortSignal,
): Responder & { regress(costs: Float64Array): Promise<LogisticFit> } {
  const penalties = new Float64Array(design.columns).fill(2 * ridge);
  let start: Float64Array | undefined;
  async function regress(costs: Float64Array): Promise<LogisticFit> {
    const labels = costs.map((cost) => Number(cost < 0));
    const sizes = costs.map(Math.abs);
    const total = sum(sizes) || 1;
    const problem = { design, labels, weights: sizes.map((size) => size / total), penalties };
    const regression = await fitLogistic(problem, { start, tolerance: FIT_TOLERANCE, signal });
    start = regression.x;
    return regression;
  }
  const constant = (prediction: number): Response => ({
    parameters: Array.from(penalties, (_, j) => (j === 0 ? 2 * prediction - 1 : 0)),
    predictions: new Float64Array(design.rows).fill(prediction),
  });

  return {
    regress,
    constant,
    improve(parameters, costs) {
      let plane: Hyperplane = {
        x: Float64Array.from(parameters),
        logits: predictLogits(design, parameters),
      };
      for (const share of NEIGHBOURHOODS) {
        plane = cheapestAlong(design, plane, localTrend(design, plane, share, costs), costs);
      }
      return { parameters: Array.from(plane.x), predictions: decide(plane.logits) };
    },
    async respond(costs) {
      // The regression picks the direction. The intercept can then be chosen exactly.
      const { x, logits } = await regress(costs);
      const threshold = cheapestThreshold(ascendingOrder(logits), logits, costs);
      if (!Number.isFinite(threshold)) return constant(Number(threshold < 0));
      const parameters = Array.from(x).with(0, x[0] - threshold);
      return { parameters, predictions: linearPredictions(design, parameters) };
    },
  };
}
