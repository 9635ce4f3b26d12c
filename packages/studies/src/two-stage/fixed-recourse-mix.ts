// The parameters are those of Liu and Hu (github.com/Ming-0124/Lshaped_APUB), with the efficiency
// fixed at the middle of its range.

import { type Random, sum } from "@proj/core";
import { dot } from "@proj/linalg";
import { buildModel } from "@proj/stochastic-programming";
import { type ExampleProblem, exampleProblem, numbered } from "./example-problem.js";

const COSTS = [-12, -20, -18, -40];
const EFFICIENCY = 0.9;
const HOURS_PER_WORKER = 500;
/** Each worker present cuts the hours that a unit takes by this much. */
const SPEED_UP = 0.25;

const DEPARTMENTS = [
  { price: 6, hours: [4, 9, 7, 10] },
  { price: 12, hours: [3, 1, 3, 6] },
];

/** The workers present in the two departments are a mixture of two normal distributions. */
const COMPONENTS = [
  { weight: 0.7, means: [12, 8], deviations: [2.4, 1.6] },
  { weight: 0.3, means: [2, 1], deviations: [0.4, 0.2] },
];
const CORRELATION = 0.5;

function drawObservation(random: Random): number[] {
  const { means, deviations } = COMPONENTS[random.uniform() < COMPONENTS[0].weight ? 0 : 1];
  const first = random.normal();
  const second = CORRELATION * first + Math.sqrt(1 - CORRELATION ** 2) * random.normal();
  return [first, second].map((score, j) => Math.max(0, means[j] + deviations[j] * score));
}

/** The best recourse hires just the hours that are missing. */
function meanCostOn(workers: readonly Float64Array[]): (amounts: readonly number[]) => number {
  return (amounts) => {
    const supplied = HOURS_PER_WORKER + SPEED_UP * sum(amounts);
    let cost = dot(COSTS, amounts);
    for (const [j, { price, hours }] of DEPARTMENTS.entries()) {
      const needed = dot(hours, amounts);
      const present = workers[j];
      let missing = 0;
      for (let row = 0; row < present.length; row++) {
        missing += Math.max(0, needed - supplied * present[row]);
      }
      cost += (price * missing) / (EFFICIENCY * present.length);
    }
    return cost;
  };
}

/**
 * The product mix of Liu and Hu with fixed recourse: choose amounts of 4 products, then hire the
 * hours that an uncertain number of workers in 2 departments cannot supply. The objective is a cost.
 */
export function fixedRecourseMix(): ExampleProblem {
  const products = numbered("product", COSTS.length);
  const workers = numbered("workers", DEPARTMENTS.length);
  const costs = Object.fromEntries(products.map((product, i) => [product, COSTS[i]]));

  const model = buildModel<Record<string, number>, string>();
  for (const product of products) model.firstStage(product);
  for (const [j, { price, hours }] of DEPARTMENTS.entries()) {
    const hired = `hired${j + 1}`;
    const needed = products.map((product, i) => [product, [hours[i], { [workers[j]]: -SPEED_UP }]]);
    const terms = { ...Object.fromEntries(needed), [hired]: -EFFICIENCY };
    model.secondStage(hired);
    model.constraint(`department${j + 1}`, terms, { atMost: { [workers[j]]: HOURS_PER_WORKER } });
    costs[hired] = price;
  }
  return exampleProblem({
    model: model.minimize(costs),
    columns: workers,
    drawObservation,
    meanCostOn,
  });
}
