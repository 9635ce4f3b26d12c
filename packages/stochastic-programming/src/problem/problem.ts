import type { VariableType } from "@proj/lp";

/** When a variable is chosen or a constraint applies: before the outcome is seen, or after. */
export type Stage = 1 | 2;

/** One part of an index, such as a site's name or an hour. */
export type IndexLabel = string | number;

/** Where a variable or a constraint stands in its family. Both fields are absent if it has none. */
export interface Indexed {
  /** The family's name, such as `"ship"`. */
  readonly family?: string;
  /** Its index in the family, such as `["Leeds", "York"]`. */
  readonly index?: readonly IndexLabel[];
}

/** What a constraint asks of the scenarios together, when it need not hold in each. */
export type Over =
  | "mean"
  | {
      /** It holds on average over this share of the scenarios, from above 0 to 1: its worst ones. */
      readonly cvar: number;
    }
  | {
      /** It holds in at least this share of the scenarios, from above 0 to 1. */
      readonly chance: number;
      /** Constraints that give the same name here must all hold in the same scenarios. Default: alone. */
      readonly joint?: string;
    };

/** A variable of a {@link TwoStageProblem}. */
export interface ProblemVariable extends Indexed {
  /** Unique among the variables. */
  readonly name: string;
  /** 1 for a decision made now, 2 for recourse. */
  readonly stage: Stage;
  /** Its coefficient in the objective: a cost when minimising, a profit when maximising. */
  readonly cost: number;
  /** The lower bound, or `-Infinity`. */
  readonly lower: number;
  /** The upper bound, or `Infinity`. */
  readonly upper: number;
  /** The values that it may take. */
  readonly type: VariableType;
}

/** A constraint `lower ≤ Σ coefficients[k] · variables[columns[k]] ≤ upper`. */
export interface ProblemConstraint extends Indexed {
  /** Unique among the constraints. */
  readonly name: string;
  /** A first-stage constraint holds first-stage variables alone, and nothing random. */
  readonly stage: Stage;
  /** The lower side, or `-Infinity`. */
  readonly lower: number;
  /** The upper side, or `Infinity`. */
  readonly upper: number;
  /** Positions in {@link TwoStageProblem.variables}, each at most once. */
  readonly columns: readonly number[];
  /** One coefficient for each of `columns`. */
  readonly coefficients: readonly number[];
  /** For a second-stage constraint: what it asks of the scenarios together. Default: it holds in each. */
  readonly over?: Over;
}

/**
 * A number of the problem that each scenario replaces. `column` is a position among the variables,
 * and `row` one among the constraints.
 *
 * - `cost`: the objective coefficient of a variable of either stage.
 * - `lower`, `upper`: a bound of a second-stage variable.
 * - `coefficient`: an entry of a second-stage constraint, which need not list that column.
 * - `rhs`: every finite side of a second-stage constraint; `row-lower`, `row-upper`: one side.
 * - `offset`: the objective's constant.
 */
export type RandomEntry =
  | {
      /** What is replaced. */
      readonly kind: "cost" | "lower" | "upper";
      /** The variable's position. */
      readonly column: number;
    }
  | {
      /** What is replaced. */
      readonly kind: "rhs" | "row-lower" | "row-upper";
      /** The constraint's position. */
      readonly row: number;
    }
  | {
      /** What is replaced. */
      readonly kind: "coefficient";
      /** The constraint's position. */
      readonly row: number;
      /** The variable's position. */
      readonly column: number;
    }
  | {
      /** What is replaced. */
      readonly kind: "offset";
    };

/** The observed quantities from which the scenarios' values were computed. */
export interface Observations {
  /** The quantities' names. */
  readonly names: readonly string[];
  /** Scenario `s` observed `values[s * names.length + q]` for quantity `q`. */
  readonly values: Float64Array;
  /** How the random entries depend on the quantities. */
  readonly slopes: readonly {
    /** The random entry's position. */
    readonly entry: number;
    /** The quantity's position. */
    readonly quantity: number;
    /** The entry's rise for each unit of the quantity. */
    readonly slope: number;
  }[];
}

/** The outcomes of a problem's random entries: observations, draws or a whole distribution. */
export interface Scenarios {
  /** How many there are. */
  readonly count: number;
  /** Scenario `s` gives entry `k` the finite value `values[s * randomEntries.length + k]`. */
  readonly values: Float64Array;
  /** One for each scenario, summing to 1. Absent for equally weighted observations. */
  readonly probabilities?: Float64Array;
  /** What messages call each scenario. Default: its number, from 1. */
  readonly names?: readonly string[];
  /** What Wasserstein distances are measured on. Default: the values themselves. */
  readonly observations?: Observations;
}

/** A two-stage linear or mixed-integer program, as the plain data that the solvers take. */
export interface TwoStageProblem {
  /** Whether the objective is a cost or a profit. */
  readonly sense: "minimize" | "maximize";
  /** The objective's constant. */
  readonly offset: number;
  /** The variables of both stages, in any order. A decision lists the first stage's in this order. */
  readonly variables: readonly ProblemVariable[];
  /** The constraints of both stages, in any order. */
  readonly constraints: readonly ProblemConstraint[];
  /** The numbers that differ between scenarios, each at most once. */
  readonly randomEntries: readonly RandomEntry[];
  /** The values of the random entries. */
  readonly scenarios: Scenarios;
  /** Set by {@link fixDecision} for a whole plan, which then need only come as near to each `over` as it can. */
  readonly isPlanFixed?: boolean;
}

/** The positions of the variables or constraints of one stage. */
export function positionsInStage(items: readonly { stage: Stage }[], stage: Stage): number[] {
  return items.flatMap((item, position) => (item.stage === stage ? [position] : []));
}

/** The first-stage variables, in the order of a decision vector. */
export function firstStageVariables({ variables }: TwoStageProblem): ProblemVariable[] {
  return variables.filter(({ stage }) => stage === 1);
}

/** A value for every variable: the decision's where it has one, and otherwise 0. */
export function firstStagePoint(
  { variables }: TwoStageProblem,
  decision: ReadonlyMap<string, number>,
): Float64Array {
  return Float64Array.from(variables, ({ name }) => decision.get(name) ?? 0);
}

/** For each variable, whether its bounds leave it one value, the same in every scenario. */
export function fixedVariables({ variables, randomEntries }: TwoStageProblem): boolean[] {
  const isFixed = variables.map(
    ({ lower, upper, type }) => lower === upper && !type.startsWith("semi"),
  );
  for (const entry of randomEntries) {
    if (entry.kind === "lower" || entry.kind === "upper") isFixed[entry.column] = false;
  }
  return isFixed;
}

/** Whether any variable of the stage is not continuous. */
export function isDiscrete({ variables }: TwoStageProblem, stage: Stage): boolean {
  return variables.some((variable) => variable.stage === stage && variable.type !== "continuous");
}

/** Whether any variable of either stage is not continuous. */
export function hasIntegers({ variables }: TwoStageProblem): boolean {
  return variables.some(({ type }) => type !== "continuous");
}

/** Each scenario's probability, whether stated or equal. */
export function probabilitiesOf({ count, probabilities }: Scenarios): Float64Array {
  return probabilities ?? new Float64Array(count).fill(1 / count);
}

/** Each random entry's mean over the scenarios. */
export function meanValues({ randomEntries, scenarios }: TwoStageProblem): Float64Array {
  const probabilities = probabilitiesOf(scenarios);
  const means = new Float64Array(randomEntries.length);
  for (let s = 0; s < probabilities.length; s++) {
    for (let k = 0; k < means.length; k++) {
      means[k] += probabilities[s] * scenarios.values[s * means.length + k];
    }
  }
  return means;
}

/** A random entry's mean magnitude, with every scenario counted alike. */
export function meanMagnitude(
  { randomEntries, scenarios }: TwoStageProblem,
  entry: number,
): number {
  const { count, values } = scenarios;
  let size = 0;
  for (let i = entry; i < values.length; i += randomEntries.length)
    size += Math.abs(values[i]) / count;
  return size;
}

/** What messages call a scenario. */
export function scenarioName({ names }: Pick<Scenarios, "names">, scenario: number): string {
  return names?.[scenario] ?? String(scenario + 1);
}

/** The chosen rows of a table that is stored row by row. */
export function gatherRows(
  table: Float64Array,
  width: number,
  chosen: ArrayLike<number>,
): Float64Array {
  const rows = new Float64Array(chosen.length * width);
  for (let i = 0; i < chosen.length; i++) {
    for (let k = 0; k < width; k++) rows[i * width + k] = table[chosen[i] * width + k];
  }
  return rows;
}

/** The same model on the chosen scenarios, which may repeat, as equally weighted observations. */
export function selectScenarios(
  problem: TwoStageProblem,
  chosen: ArrayLike<number>,
): TwoStageProblem {
  const { scenarios } = problem;
  const values = gatherRows(scenarios.values, problem.randomEntries.length, chosen);
  const names = Array.from(chosen, (scenario) => scenarioName(scenarios, scenario));
  const observations = scenarios.observations && {
    ...scenarios.observations,
    values: gatherRows(scenarios.observations.values, scenarios.observations.names.length, chosen),
  };
  return { ...problem, scenarios: { count: chosen.length, values, names, observations } };
}
