import { createRandom } from "@proj/core";
import {
  type ProblemConstraint,
  type ProblemVariable,
  readModel,
  type Stage,
  type TwoStageProblem,
} from "@proj/stochastic-programming";

const range = (count: number): number[] => [...Array(count).keys()];

function variable(name: string, stage: Stage, cost: number): ProblemVariable {
  return { name, stage, cost, lower: 0, upper: Infinity, type: "continuous" };
}

/** The second-stage constraint that the terms, as pairs of a column and a coefficient, reach 0. */
function atLeastZero(name: string, terms: number[][]): ProblemConstraint {
  const [columns, coefficients] = [0, 1].map((part) => terms.map((term) => term[part]));
  return { name, stage: 2, lower: 0, upper: Infinity, columns, coefficients };
}

/** Sites to open, or to size, before the demands of twice as many customers are known. */
export function facilities(
  sites: number,
  count: number,
  type: ProblemVariable["type"],
): TwoStageProblem {
  const random = createRandom(sites, "facilities");
  const customers = 2 * sites;
  const flow = (site: number, customer: number): number => sites + site * customers + customer;
  const variables = [
    ...range(sites).map((i) => ({
      ...variable(`open${i}`, 1, 300 + 300 * random.uniform()),
      upper: 1,
      type,
    })),
    ...range(sites * customers).map((k) => variable(`flow${k}`, 2, 20 * random.uniform())),
  ];
  const demands = range(customers).map((j) =>
    atLeastZero(
      `demand${j}`,
      range(sites).map((i) => [flow(i, j), 1]),
    ),
  );
  const capacities = range(sites).map((i) =>
    atLeastZero(`capacity${i}`, [
      [i, 100 + 100 * random.uniform()],
      ...range(customers).map((j) => [flow(i, j), -1]),
    ]),
  );
  const values = Float64Array.from({ length: count * customers }, () => 5 * random.gamma(4));
  return {
    sense: "minimize",
    offset: 0,
    variables,
    constraints: [...demands, ...capacities],
    randomEntries: range(customers).map((row) => ({ kind: "rhs", row })),
    scenarios: { count, values },
  };
}

/** Items that share a budget, each with its own skewed demand. */
export interface Stock {
  readonly text: string;
  readonly demands: Record<string, Float64Array>;
  readonly problem: TwoStageProblem;
  readonly plan: Record<string, number>;
}

export function stock(items: number, rows: number): Stock {
  const random = createRandom(items, rows);
  const each = <Value>(prefix: string, make: (i: number) => Value): Record<string, Value> =>
    Object.fromEntries(Array.from({ length: items }, (_, i) => [prefix + i, make(i)]));
  const serve = each("serve", (i) => ({
    terms: { [`order${i}`]: 1, [`short${i}`]: 1 },
    atLeast: `demand${i}`,
  }));
  const text = JSON.stringify({
    firstStage: each("order", () => ({})),
    secondStage: each("short", () => ({})),
    minimize: { ...each("order", () => 2), ...each("short", (i) => 5 + (i % 7)) },
    constraints: { ...serve, budget: { terms: each("order", () => 1), atMost: 25 * items } },
  });
  const demands = each("demand", () => new Float64Array(rows).map(() => 10 * random.gamma(2)));
  return {
    text,
    demands,
    problem: readModel(text).problem(demands),
    plan: each("order", () => 20),
  };
}
