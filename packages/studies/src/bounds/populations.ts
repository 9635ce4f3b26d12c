import { asResult, createRandom, type Interval, type Random, type Seed } from "@proj/core";

/** A distribution whose mean is known. */
export interface Population {
  readonly label: string;
  readonly mean: number;
  readonly range?: Interval;
  draw(random: Random): number;
}

const exponential = (random: Random): number => -Math.log(random.uniform());

function poisson(random: Random, rate: number): number {
  let count = 0;
  for (let time = exponential(random); time < rate; time += exponential(random)) count++;
  return count;
}

function lognormal(sigma: number): Population {
  const draw = (random: Random): number => Math.exp(sigma * random.normal());
  return { label: `Lognormal, sigma ${sigma}`, mean: Math.exp(sigma ** 2 / 2), draw };
}

function mostlyZero(
  zeros: number,
  label: string,
  { mean, draw }: Omit<Population, "label">,
): Population {
  return {
    label: `${100 * zeros}% zeros, else ${label}`,
    mean: (1 - zeros) * mean,
    draw: (random) => (random.uniform() < zeros ? 0 : draw(random)),
  };
}

function ratings(label: string, shares: readonly number[]): Population {
  return {
    label: `Ratings 1 to 5, ${label}`,
    mean: shares.reduce((total, share, k) => total + share * (k + 1), 0),
    range: { lower: 1, upper: 5 },
    draw: (random) => 1 + random.categorical(shares),
  };
}

/** The populations on which the default bound must keep its coverage. */
export const BATTERY: Record<Exclude<PopulationName, "rare-loss">, Population> = {
  normal: { label: "Normal", mean: 10, draw: (random) => 10 + random.normal() },
  uniform: { label: "Uniform", mean: 0.5, draw: (random) => random.uniform() },
  gamma: { label: "Gamma(2, 1)", mean: 2, draw: (random) => random.gamma(2) },
  exponential: { label: "Exponential", mean: 1, draw: exponential },
  "lognormal-mild": lognormal(1),
  lognormal: lognormal(1.5),
  weibull: { label: "Weibull, shape 0.5", mean: 2, draw: (random) => exponential(random) ** 2 },
  pareto: {
    label: "Pareto, tail index 2.5",
    mean: 2.5 / 1.5,
    draw: (random) => random.uniform() ** (-1 / 2.5),
  },
  student: {
    label: "Student's t, tail index 2.5",
    mean: 10,
    draw: (random) => 10 + random.normal() / Math.sqrt(random.gamma(1.25) / 1.25),
  },
  mixture: {
    label: "Exponential, one in 10 ten times as large",
    mean: 1.9,
    draw: (random) => exponential(random) * (random.uniform() < 0.1 ? 10 : 1),
  },
  sales: mostlyZero(0.7, "lognormal", lognormal(1)),
  claims: mostlyZero(0.8, "exponential", { mean: 1, draw: exponential }),
  "rare-counts": { label: "Poisson, mean 0.5", mean: 0.5, draw: (random) => poisson(random, 0.5) },
  counts: { label: "Poisson, mean 4", mean: 4, draw: (random) => poisson(random, 4) },
  "bursty-counts": {
    label: "Negative binomial, mean 3, variance 21",
    mean: 3,
    draw: (random) => poisson(random, 6 * random.gamma(0.5)),
  },
  "high-ratings": ratings("mostly high", [0.1, 0.05, 0.1, 0.25, 0.5]),
  "low-ratings": ratings("mostly low", [0.65, 0.2, 0.07, 0.03, 0.05]),
};

/** The battery, and a population whose large values often leave no trace in a small sample. */
export const POPULATIONS: Record<PopulationName, Population> = {
  ...BATTERY,
  "rare-loss": {
    label: "Losses up to 1, one in 20 of them large",
    mean: 0.95 * 0.05 + 0.05 * 0.75,
    range: { lower: 0, upper: 1 },
    draw: (random) =>
      random.uniform() < 0.05 ? 0.5 + 0.5 * random.uniform() : 0.1 * random.uniform(),
  },
};

/** The populations of the coverage study. */
export type PopulationName =
  | "normal"
  | "uniform"
  | "gamma"
  | "exponential"
  | "lognormal-mild"
  | "lognormal"
  | "weibull"
  | "pareto"
  | "student"
  | "mixture"
  | "sales"
  | "claims"
  | "rare-counts"
  | "counts"
  | "bursty-counts"
  | "high-ratings"
  | "low-ratings"
  | "rare-loss";

/** A small, skewed sample to try bounds on. */
export interface RepairCosts {
  /** The cost of each repair, to the cent. */
  readonly costs: Float64Array;
  /** The mean of the population that they were drawn from. */
  readonly trueMean: number;
}

/** `n` repair costs from a Gamma distribution with shape 2 and mean 400. */
export function repairCosts(n = 40, seed?: Seed): RepairCosts {
  const random = createRandom(seed, "repair-costs");
  const costs = Float64Array.from({ length: n }, () => Math.round(20_000 * random.gamma(2)) / 100);
  return asResult({ costs, trueMean: 400 });
}
