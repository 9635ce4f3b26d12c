// The parameters are those of Liu, Gao and Hu (github.com/Ming-0124/APUB, config.yaml).

import type { Random } from "@proj/core";
import { dot } from "@proj/linalg";
import { buildModel, type Model } from "@proj/stochastic-programming";
import { type ExampleProblem, exampleProblem, numbered } from "./example-problem.js";

const COSTS = [
  -14, -9, -20, -15, -4, -40, -18, -11, -13, -16, -17, -8, -9, -24, -10, -7, -12, -3, -4, -5,
];

/** The hours that a unit of each product takes in each department. */
const HOURS = [
  [10, 6, 8, 4, 10, 6, 8, 4, 6, 8, 4, 10, 7, 9, 12, 8, 11, 13, 16, 17],
  [6, 2, 3, 2, 6, 2, 3, 2, 3, 2, 6, 2, 5, 3, 7, 4, 6, 5, 8, 9],
  [10, 6, 8, 4, 10, 6, 8, 4, 8, 4, 10, 6, 7, 9, 12, 8, 11, 13, 16, 17],
  [6, 2, 3, 2, 6, 2, 3, 2, 2, 6, 2, 3, 5, 3, 7, 4, 6, 5, 8, 9],
  [0, 2, 3, 2, 2, 6, 2, 3, 0, 0, 0, 0, 1, 4, 0, 2, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 6, 8, 4, 0, 0, 0, 0, 9, 0, 0],
  [0, 0, 0, 1, 4, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0],
  [6, 8, 4, 6, 0, 0, 0, 0, 0, 4, 6, 8, 4, 10, 7, 0, 0, 0, 0, 0],
];

/** Normal times and a crisis. Within each, every value is uniform on its interval. */
const REGIMES = [
  {
    probability: 0.9,
    copula: 2,
    labour: [8000, 8500],
    prices: [
      [3, 5],
      [13, 16],
      [4, 7],
      [14, 17],
      [15, 17],
      [4, 8],
      [15, 19],
      [18, 20],
    ],
    efficiencies: [
      [0.8, 1],
      [0.8, 1],
      [0.9, 1],
      [0.8, 1],
      [0.85, 1],
      [0.85, 1],
      [0.9, 1],
      [0.9, 1],
    ],
  },
  {
    probability: 0.1,
    copula: 5,
    labour: [2000, 3000],
    prices: [
      [9, 12],
      [21, 25],
      [10, 12],
      [19, 22],
      [18, 20],
      [18, 21],
      [18, 20],
      [22, 25],
    ],
    efficiencies: [
      [0.5, 0.6],
      [0.5, 0.6],
      [0.6, 0.7],
      [0.4, 0.6],
      [0.55, 0.65],
      [0.55, 0.65],
      [0.6, 0.7],
      [0.6, 0.7],
    ],
  },
];

const PRODUCTS = numbered("product", COSTS.length);
const PRICES = numbered("price", HOURS.length);
const EFFICIENCIES = numbered("efficiency", HOURS.length);
const INTERVALS = REGIMES.map((regime) => [
  regime.labour,
  ...regime.prices,
  ...regime.efficiencies,
]);
const PROBABILITIES = REGIMES.map(({ probability }) => probability);

function productMixModel(): Model<Record<string, number>> {
  const model = buildModel<Record<string, number>, string>();
  for (const product of PRODUCTS) model.firstStage(product);
  const [hired, own] = [numbered("hired", HOURS.length), numbered("own", HOURS.length)];
  for (const [j, hours] of HOURS.entries()) {
    const needed = Object.fromEntries(PRODUCTS.map((product, i) => [product, -hours[i]]));
    const terms = { ...needed, [hired[j]]: EFFICIENCIES[j], [own[j]]: 1 };
    model.secondStage(hired[j]).secondStage(own[j]);
    model.constraint(`department${j + 1}`, terms, { atLeast: 0 });
  }
  return model
    .constraint("labour", Object.fromEntries(own.map((name) => [name, 1])), { equals: "labour" })
    .minimize({
      ...Object.fromEntries(PRODUCTS.map((product, i) => [product, COSTS[i]])),
      ...Object.fromEntries(hired.map((name, j) => [name, PRICES[j]])),
    });
}

/** A positive stable variable whose Laplace transform is exp(−t^index), by Kanter's formula. */
function drawStable(random: Random, index: number): number {
  const angle = Math.PI * random.uniform();
  const ratio = Math.sin((1 - index) * angle) / -Math.log(random.uniform());
  return (Math.sin(index * angle) / Math.sin(angle) ** (1 / index)) * ratio ** (1 / index - 1);
}

/** The uniforms of a Gumbel copula are exponentials that share one stable divisor. */
function drawObservation(random: Random): number[] {
  const regime = random.categorical(PROBABILITIES);
  const index = 1 / REGIMES[regime].copula;
  const shared = drawStable(random, index);
  return INTERVALS[regime].map(([lower, upper]) => {
    const exponential = -Math.log(random.uniform());
    const uniform = Math.exp(-Math.exp(index * Math.log(exponential / shared)));
    return lower + (upper - lower) * uniform;
  });
}

/** The best recourse gives its own labour to the departments in which hiring is dearest. */
function meanCostOn([labour, ...rest]: readonly Float64Array[]): (x: readonly number[]) => number {
  const width = HOURS.length;
  const dearestFirst = new Uint8Array(labour.length * width);
  const rates = new Float64Array(labour.length * width);
  for (let row = 0; row < labour.length; row++) {
    const first = row * width;
    for (let j = 0; j < width; j++) rates[first + j] = rest[j][row] / rest[width + j][row];
    // Among so few departments, counting the dearer ones is quicker than sorting.
    for (let j = 0; j < width; j++) {
      let place = first;
      for (let k = 0; k < j; k++) place += Number(rates[first + k] >= rates[first + j]);
      for (let k = j + 1; k < width; k++) place += Number(rates[first + k] > rates[first + j]);
      dearestFirst[place] = j;
    }
  }
  return (amounts) => {
    const needed = Float64Array.from(HOURS, (hours) => dot(hours, amounts));
    let hiring = 0;
    for (let row = 0; row < labour.length; row++) {
      let left = labour[row];
      for (let k = row * width; k < (row + 1) * width; k++) {
        const j = dearestFirst[k];
        const used = Math.min(left, needed[j]);
        left -= used;
        hiring += rates[row * width + j] * (needed[j] - used);
      }
    }
    return dot(COSTS, amounts) + hiring / labour.length;
  };
}

/**
 * The product mix of Liu, Gao and Hu with random recourse: choose amounts of 20 products, then
 * share an uncertain stock of labour among 8 departments and hire the rest at uncertain prices and
 * efficiencies. One observation in ten comes from a crisis. The objective is a cost.
 */
export function productMix(): ExampleProblem {
  const columns = ["labour", ...PRICES, ...EFFICIENCIES];
  return exampleProblem({ model: productMixModel(), columns, drawObservation, meanCostOn });
}
