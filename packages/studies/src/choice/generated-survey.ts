import {
  asResult,
  createRandom,
  type OptionNames,
  requireInteger,
  requireNonNegative,
  requireOptions,
  type Seed,
} from "@proj/core";

/** Options of {@link generateSurvey}. */
export interface SurveyOptions {
  /** Default 500. */
  readonly people?: number;
  /** Situations for each person. Default 8. */
  readonly situations?: number;
  /** Alternatives in each situation. Default 3. */
  readonly alternatives?: number;
  /** The number of standard normal attributes, named x1, x2 and so on. Default 4. */
  readonly attributes?: number;
  /** The standard deviation of every coefficient over people. Default 0, the plain logit. */
  readonly spread?: number;
  /** Default 1. */
  readonly seed?: Seed;
}

const SURVEY_OPTIONS: OptionNames<SurveyOptions> = {
  people: true,
  situations: true,
  alternatives: true,
  attributes: true,
  spread: true,
  seed: true,
};

/** Simulated choices with the truth behind them. */
export interface Survey {
  /** A long table: `person`, `situation`, `alternative`, `chosen` and the attributes. */
  readonly table: Record<string, Float64Array>;
  /** The true mean coefficient of each attribute. */
  readonly coefficients: Map<string, number>;
}

/** A stated-choice survey drawn from a logit whose coefficients may vary normally over people. */
export function generateSurvey(options: SurveyOptions = {}): Survey {
  requireOptions(options, SURVEY_OPTIONS);
  const { people = 500, situations = 8, alternatives = 3, attributes = 4, spread = 0 } = options;
  for (const [name, count] of Object.entries({ people, situations, alternatives, attributes })) {
    requireInteger(name, count, 1);
  }
  requireNonNegative("spread", spread);
  const random = createRandom(options.seed, "survey");
  const column = (valueAt: (row: number) => number): Float64Array =>
    new Float64Array(people * situations * alternatives).map((_, row) => valueAt(row));
  const means = Array.from({ length: attributes }, (_, k) => ((-1) ** k * (k + 1)) / attributes);
  const values = means.map(() => column(() => random.normal()));

  const chosen = column(() => 0);
  const strengths = new Float64Array(alternatives);
  let tastes = means;
  for (let situation = 0; situation < people * situations; situation++) {
    if (situation % situations === 0) tastes = means.map((mean) => mean + spread * random.normal());
    const first = situation * alternatives;
    for (let i = 0; i < alternatives; i++) {
      strengths[i] = Math.exp(
        tastes.reduce((sum, taste, k) => sum + taste * values[k][first + i], 0),
      );
    }
    chosen[first + random.categorical(strengths)] = 1;
  }

  const table = {
    person: column((row) => 1 + Math.floor(row / alternatives / situations)),
    situation: column((row) => 1 + Math.floor(row / alternatives)),
    alternative: column((row) => 1 + (row % alternatives)),
    chosen,
    ...Object.fromEntries(values.map((each, k) => [`x${k + 1}`, each])),
  };
  return asResult({ table, coefficients: new Map(means.map((mean, k) => [`x${k + 1}`, mean])) });
}
