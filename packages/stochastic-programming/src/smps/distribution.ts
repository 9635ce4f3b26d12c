import {
  firstAtLeast,
  InputError,
  requireWithinLimit,
  runningTotals,
  sum,
  type Warning,
} from "@proj/core";
import type { Scenarios } from "../problem/problem.js";
import { MAX_SCENARIO_VALUES, requireScenariosFit } from "../problem/validate.js";
import type { Site } from "./sites.js";

/** One outcome of a {@link DiscreteFactor}: its parent's values, or the core's, with changes. */
export interface Realisation {
  readonly name?: string;
  readonly probability: number;
  readonly parent?: Realisation;
  /** The period in which it is told from the others, as the stoch file names it. */
  readonly period?: string;
  readonly changes: Map<Site, number>;
}

/** Sites that vary together, over finitely many outcomes. */
export interface DiscreteFactor {
  readonly label: string;
  readonly sites: Site[];
  readonly realisations: Realisation[];
}

/** A site with a continuous distribution. */
export interface ContinuousFactor {
  readonly site: Site;
  /** The period in which it is seen, as the stoch file names it. */
  readonly period?: string;
  quantile(probability: number): number;
}

/** A source of randomness that is independent of all others. */
export type Factor = DiscreteFactor | ContinuousFactor;

/** A discrete factor's possible outcomes in full. */
export interface Table {
  readonly label: string;
  readonly sites: readonly Site[];
  readonly outcomes: readonly (readonly number[])[];
  readonly probabilities: readonly number[];
  readonly cumulative: ArrayLike<number>;
  readonly realisations: readonly Realisation[];
}

/** A factor that is ready to be listed or drawn from. */
export type Source = Table | ContinuousFactor;

/** Probabilities that miss 1 by more than this are a mistake, and not rounding. */
const MAX_ROUNDING = 0.015;
const SAMPLE_INSTEAD = "Draw a sample of them: --sample N, or the option sample.";

function tabulate({ label, sites, realisations }: DiscreteFactor, warnings: Warning[]): Table {
  const total = sum(realisations.map(({ probability }) => probability));
  const finding = `The probabilities of ${label} sum to ${Number(total.toPrecision(8))}`;
  if (Math.abs(total - 1) > MAX_ROUNDING)
    throw new InputError("invalid-data", `${finding}, not to 1.`);
  if (Math.abs(total - 1) > 1e-6) {
    warnings.push({
      code: "rescaled-probabilities",
      message: `${finding}, and were rescaled to 1.`,
    });
  }
  requireWithinLimit("random values", sites.length * realisations.length, MAX_SCENARIO_VALUES);

  const resolved = new Map<Realisation | undefined, number[]>();
  for (const realisation of realisations) {
    const inherited = resolved.get(realisation.parent);
    const values = sites.map(
      (site, k) => realisation.changes.get(site) ?? inherited?.[k] ?? site.coreValue,
    );
    resolved.set(realisation, values);
  }
  const possible = realisations.filter(({ probability }) => probability > 0);
  const probabilities = possible.map(({ probability }) => probability / total);
  const cumulative = runningTotals(probabilities);
  const outcomes = possible.map((realisation) => resolved.get(realisation) ?? []);
  return { label, sites, outcomes, probabilities, cumulative, realisations: possible };
}

/** Checks the factors' probabilities, and spells out what their outcomes inherit. */
export function toSources(factors: readonly Factor[], warnings: Warning[]): Source[] {
  return factors.map((factor) => ("site" in factor ? factor : tabulate(factor, warnings)));
}

/** The first outcome whose cumulative probability exceeds `uniform`. */
function outcomeAt({ cumulative }: Table, uniform: number): number {
  return firstAtLeast(cumulative, uniform * (1 + Number.EPSILON), 0, cumulative.length - 1);
}

function writeSite(site: Site, value: number, values: Float64Array, start: number): void {
  for (let k = 0; k < site.entries.length; k++) {
    values[start + site.firstEntry + k] = site.sign * value + site.shifts[k];
  }
}

function writeOutcome(table: Table, outcome: number, values: Float64Array, start: number): void {
  for (let k = 0; k < table.sites.length; k++) {
    writeSite(table.sites[k], table.outcomes[outcome][k], values, start);
  }
}

/** The joint distribution of independent factors. */
export class Distribution {
  /** How many scenarios there are; infinite if a factor is continuous. */
  readonly size: number;
  readonly #factors: readonly Source[];
  readonly #width: number;

  /** @param width The number of random entries. */
  constructor(factors: readonly Source[], width: number) {
    this.#width = width;
    this.#factors = factors;
    this.size = this.#factors.reduce(
      (size, factor) => ("site" in factor ? Infinity : size * factor.outcomes.length),
      1,
    );
  }

  /** Every combination of outcomes, the last factor changing fastest. */
  enumerate(): Scenarios {
    const count = this.size;
    if (count > Number.MAX_SAFE_INTEGER) {
      const many = count < Infinity ? `about ${count.toPrecision(2)}` : "infinitely many";
      const message = `This distribution has ${many} scenarios, too many to list. ${SAMPLE_INSTEAD}`;
      throw new InputError("limit-exceeded", message);
    }
    requireScenariosFit(count, this.#width, SAMPLE_INSTEAD);

    const tables = this.#factors.filter((factor) => "outcomes" in factor);
    const values = new Float64Array(count * this.#width);
    const probabilities = new Float64Array(count).fill(1);
    let stride = count;
    for (const table of tables) {
      stride /= table.outcomes.length;
      for (let scenario = 0; scenario < count; scenario++) {
        const outcome = Math.floor(scenario / stride) % table.outcomes.length;
        writeOutcome(table, outcome, values, scenario * this.#width);
        probabilities[scenario] *= table.probabilities[outcome];
      }
    }
    const names =
      tables.length === 1 ? tables[0].realisations.flatMap(({ name }) => name ?? []) : [];
    return { count, values, probabilities, names: names.length === count ? names : undefined };
  }

  /** Equally weighted draws. Each takes one uniform number for each factor in turn. */
  sample(count: number, uniform: () => number): Scenarios {
    requireScenariosFit(count, this.#width, "Draw a smaller sample.");
    const values = new Float64Array(count * this.#width);
    for (let start = 0; start < values.length; start += this.#width) {
      for (const factor of this.#factors) {
        if ("site" in factor) writeSite(factor.site, factor.quantile(uniform()), values, start);
        else writeOutcome(factor, outcomeAt(factor, uniform()), values, start);
      }
    }
    return { count, values };
  }
}
