import { createRandom, type Random, requireInteger, requireOptions, type Seed } from "@proj/core";
import { sigmoid } from "@proj/linalg";

/** One invented loan. */
export interface Loan {
  /** Where the borrower lives. */
  readonly region: "north" | "south" | "west";
  /** The borrower's age band. */
  readonly age: "18-29" | "30-49" | "50+";
  /** The borrower's sex. */
  readonly sex: "F" | "M";
  /** Yearly income, in thousands. */
  readonly income: number;
  /** Debt as a share of income. */
  readonly debt: number;
  /** The chance of default according to a model that knows only income and debt. */
  readonly score: number;
  /** 1 if the loan defaulted. */
  readonly defaulted: 0 | 1;
  /** Alternate loans are for fitting and for testing. */
  readonly split: "fit" | "test";
}

const REGIONS = ["north", "south", "west"] as const;
const AGES = ["18-29", "30-49", "50+"] as const;

function drawLoan(random: Random, split: Loan["split"]): Loan {
  const region = REGIONS[random.categorical([4, 4, 2])];
  const age = AGES[random.categorical([3, 4, 3])];
  const sex = random.uniform() < 0.5 ? "F" : "M";
  const income = Math.round((sex === "F" ? 40 : 50) * Math.exp(0.4 * random.normal()));
  const debt = Math.round(100 * sigmoid(-0.7 + 0.8 * random.normal())) / 100;

  // What the scoring model misses: the young in the south default more, and the old less.
  const modelled = -2.6 + 4.5 * debt - 1.6 * Math.log(income / 45);
  const missed = (region === "south" && age === "18-29" ? 1.6 : 0) - (age === "50+" ? 0.9 : 0);
  const defaulted = random.uniform() < sigmoid(modelled + missed) ? 1 : 0;
  const score = Math.round(1000 * sigmoid(modelled)) / 1000;
  return { region, age, sex, income, debt, score, defaulted, split };
}

/** Invented loans whose scores are right on average, but wrong within some groups. */
export function simulateLoans(count: number, options: { seed?: Seed } = {}): Loan[] {
  requireOptions(options, { seed: true });
  requireInteger("count", count, 1, 10_000_000);
  const random = createRandom(options.seed, "loans");
  return Array.from({ length: count }, (_, row) => drawLoan(random, row % 2 ? "test" : "fit"));
}
