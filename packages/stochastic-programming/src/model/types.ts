import type { ArrowTable, TableSource } from "@proj/core";
import type { VariableType } from "@proj/lp";
import type { TwoStageProblem } from "../problem/problem.js";

/** The names of an observation's numeric fields. */
export type Column<Observation> = {
  [Name in keyof Observation & string]: Observation[Name] extends number ? Name : never;
}[keyof Observation & string];

/**
 * A number of the model, which may depend on the observation: a constant, a column's name, columns
 * with their multipliers such as `{ demand: 0.5 }`, any function of the observation, or a list of
 * these, which is their sum.
 */
export type Parameter<Observation> =
  | number
  | Column<Observation>
  | { readonly [Name in Column<Observation>]?: number }
  | ((observation: Observation) => number)
  | readonly Parameter<Observation>[];

/** A linear expression: the coefficient of each variable in it. */
export type Terms<Observation, Variable extends string> = {
  readonly [Name in Variable]?: Parameter<Observation>;
};

/** The values that a variable may take. */
export interface VariableOptions<Observation> {
  /** The lower bound, or `null` for none; a semi-continuous variable's minimum order. Default 0. */
  readonly lower?: Parameter<Observation> | null;
  /** The upper bound. Default: none. */
  readonly upper?: Parameter<Observation> | null;
  /** `"binary"` is an integer from 0 to 1. Default `"continuous"`. */
  readonly type?: VariableType | "binary";
}

/** What a constraint asks of its expression: `equals` alone, or one or both of the others. */
export interface Sides<Observation> {
  /** The expression's least value. */
  readonly atLeast?: Parameter<Observation>;
  /** The expression's greatest value. */
  readonly atMost?: Parameter<Observation>;
  /** The expression's only value. */
  readonly equals?: Parameter<Observation>;
}

/** Observations as one record each, as one array for each column, as an Arrow table, or as a table that is read on demand. */
export type ObservationTable<Observation> =
  | readonly Observation[]
  | { readonly [Name in Column<Observation>]?: ArrayLike<number> }
  | ReadonlyMap<string, ArrayLike<number>>
  | ArrowTable
  | TableSource;

/** Options of {@link Model.problem}. */
export interface ObservationOptions {
  /** Makes the rows a known distribution, with probabilities in proportion to this column or these numbers, all above 0. */
  readonly weights?: string | ArrayLike<number>;
  /** What messages call each row. Default: its number, from 1. */
  readonly names?: readonly string[];
}

/** A two-stage model whose uncertain numbers come from observations. */
export interface Model<Observation> {
  /** The columns that the model's parameters name. */
  columns(): string[];
  /**
   * The model on these observations, as the plain data that the solvers take.
   *
   * @throws {@link InputError} naming the row and column of a value that is not a finite number,
   * or the part of the model that is not well formed.
   */
  problem(
    observations: ObservationTable<Observation>,
    options?: ObservationOptions,
  ): TwoStageProblem;
}

/** Builds a {@link Model}. Each method changes the builder and returns it. */
export interface ModelBuilder<Observation, Variable extends string> extends Model<Observation> {
  /** Adds a variable that is decided before the observation is seen. */
  firstStage<Name extends string>(
    name: Name,
    options?: VariableOptions<unknown>,
  ): ModelBuilder<Observation, Variable | Name>;
  /** Adds a recourse variable, which is decided anew for each observation. */
  secondStage<Name extends string>(
    name: Name,
    options?: VariableOptions<Observation>,
  ): ModelBuilder<Observation, Variable | Name>;
  /** Adds a constraint. If it holds recourse or anything uncertain, it binds in every scenario. */
  constraint(
    name: string,
    terms: Terms<Observation, Variable>,
    sides: Sides<Observation>,
  ): ModelBuilder<Observation, Variable>;
  /** Sets the objective to a cost. */
  minimize(
    terms: Terms<Observation, Variable>,
    constant?: Parameter<Observation>,
  ): ModelBuilder<Observation, Variable>;
  /** Sets the objective to a profit. */
  maximize(
    terms: Terms<Observation, Variable>,
    constant?: Parameter<Observation>,
  ): ModelBuilder<Observation, Variable>;
}
