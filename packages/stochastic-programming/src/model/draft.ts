import { asResult, InputError, requireOneOf, showValue, unknownName } from "@proj/core";
import { readOver } from "../problem/over.js";
import type {
  Indexed,
  ProblemConstraint,
  ProblemVariable,
  RandomEntry,
  Stage,
  TwoStageProblem,
} from "../problem/problem.js";
import { validateProblem } from "../problem/validate.js";
import { errorAt, fieldsOf, refuseAt } from "./fields.js";
import { columnsIn, observe } from "./observe.js";
import { type Affine, toAffine } from "./parameter.js";
import type { ObservationOptions } from "./types.js";

const TYPES = ["continuous", "integer", "binary", "semi-continuous", "semi-integer"] as const;

/** The fields of a constraint that say what it asks of its terms. */
export const SIDES = ["atLeast", "atMost", "equals", "over"];

/** Collects the uncertain parameters of one part of a model, until that part proves valid. */
class Uncertain {
  readonly found: [entry: RandomEntry, parameter: Affine][] = [];

  /** A parameter's constant part. One that depends on the observation is also kept. */
  number(place: string, parameter: unknown, entry: RandomEntry): number {
    if (Number.isFinite(parameter)) return parameter as number;
    const affine = toAffine(place, parameter);
    if (affine.slopes.size > 0) this.found.push([entry, affine]);
    return affine.constant;
  }

  /** The same for a bound, which may be left open. */
  bound(place: string, parameter: unknown, entry: RandomEntry, open: number): number {
    const isOpen = parameter === undefined || parameter === null || parameter === open;
    return isOpen ? open : this.number(place, parameter, entry);
  }
}

/** A model under construction. It takes input of any shape, from code or JSON, and checks it. */
export class Draft {
  readonly #variables: (ProblemVariable & { cost: number })[] = [];
  readonly #positions = new Map<string, number>();
  readonly #constraints: ProblemConstraint[] = [];
  readonly #uncertain = new Map<RandomEntry, Affine>();
  #objective?: Pick<TwoStageProblem, "sense" | "offset">;

  addVariable(stage: Stage, name: string, options: unknown = {}, indexed: Indexed = {}): void {
    const shown = showValue(name);
    const place = `the variable ${shown}`;
    if (this.#positions.has(name)) refuseAt(place, "It is declared twice. Give each its own name.");
    const fields = fieldsOf(place, options, ["lower", "upper", "type"]);
    const { type = "continuous", lower = 0, upper = type === "binary" ? 1 : null } = fields;
    requireOneOf(`The type of ${shown}`, type, TYPES);
    if (type === "binary" && ![lower, upper].every((bound) => bound === 0 || bound === 1)) {
      refuseAt(place, "A binary variable's bounds are 0 or 1. For others, make it an integer.");
    }

    const column = this.#variables.length;
    const uncertain = new Uncertain();
    const bound = (kind: "lower" | "upper", parameter: unknown, open: number): number =>
      uncertain.bound(`the ${kind} bound of ${shown}`, parameter, { kind, column }, open);
    this.#variables.push({
      name,
      stage,
      cost: 0,
      lower: bound("lower", lower, -Infinity),
      upper: bound("upper", upper, Infinity),
      type: type === "binary" ? "integer" : type,
      ...indexed,
    });
    this.#positions.set(name, column);
    this.#keep(uncertain);
  }

  addConstraint(name: string, terms: unknown, sides: unknown, indexed: Indexed = {}): void {
    const place = `the constraint ${showValue(name)}`;
    const { atLeast, atMost, equals, over } = fieldsOf(place, sides, SIDES);
    const scope = over === undefined ? undefined : readOver(name, over);
    if (((equals ?? null) === null) === ((atLeast ?? atMost ?? null) === null)) {
      refuseAt(place, "Give either equals, or one or both of atLeast and atMost.");
    }

    const row = this.#constraints.length;
    const uncertain = new Uncertain();
    const side = (
      parameter: unknown,
      kind: "rhs" | "row-lower" | "row-upper",
      open: number,
    ): number =>
      uncertain.bound(`the right-hand side of ${showValue(name)}`, parameter, { kind, row }, open);
    const level = side(equals, "rhs", Number.NaN);
    const lower = Number.isNaN(level) ? side(atLeast, "row-lower", -Infinity) : level;
    const upper = Number.isNaN(level) ? side(atMost, "row-upper", Infinity) : level;

    const [columns, coefficients] = this.#readTerms(place, terms, (where, parameter, column) =>
      uncertain.number(where, parameter, { kind: "coefficient", row, column }),
    );
    if (columns.length === 0) refuseAt(place, "It has no terms. Give each variable's coefficient.");
    const hasRecourse = columns.some((column) => this.#variables[column].stage === 2);
    const stage = hasRecourse || uncertain.found.length > 0 ? 2 : 1;
    // What is certain holds in all the scenarios or in none.
    const across = stage === 2 && scope && { over: scope };
    this.#constraints.push({
      name,
      stage,
      lower,
      upper,
      columns,
      coefficients,
      ...across,
      ...indexed,
    });
    this.#keep(uncertain);
  }

  setObjective(sense: TwoStageProblem["sense"], terms: unknown, constant: unknown = 0): void {
    const place = "the objective";
    if (this.#objective) refuseAt(place, "A model has one objective: minimize or maximize, once.");
    const uncertain = new Uncertain();
    const [columns, costs] = this.#readTerms(place, terms, (where, parameter, column) =>
      uncertain.number(where, parameter, { kind: "cost", column }),
    );
    const offset = uncertain.number("the objective's constant", constant, { kind: "offset" });
    for (let k = 0; k < columns.length; k++) this.#variables[columns[k]].cost = costs[k];
    this.#objective = { sense, offset };
    this.#keep(uncertain);
  }

  columns(): string[] {
    return columnsIn([...this.#uncertain.values()]);
  }

  problem(observations: unknown, options: ObservationOptions = {}): TwoStageProblem {
    if (!this.#objective) {
      const message = "The model has no objective. Say what to minimize or maximize.";
      throw new InputError("invalid-argument", message);
    }
    const problem = {
      ...this.#objective,
      variables: [...this.#variables],
      constraints: [...this.#constraints],
      randomEntries: [...this.#uncertain.keys()],
      scenarios: observe([...this.#uncertain.values()], observations, options),
    };
    validateProblem(problem);
    return asResult(problem);
  }

  #keep({ found }: Uncertain): void {
    for (const [entry, parameter] of found) this.#uncertain.set(entry, parameter);
  }

  #readTerms(
    place: string,
    terms: unknown,
    read: (place: string, parameter: unknown, column: number) => number,
  ): [columns: number[], coefficients: number[]] {
    const columns: number[] = [];
    const coefficients: number[] = [];
    const entries =
      terms instanceof Map ? terms : Object.entries(fieldsOf(`the terms of ${place}`, terms));
    for (const [name, parameter] of entries) {
      const column = this.#positions.get(name);
      if (column === undefined) {
        throw errorAt(place, unknownName("variable", name, this.#positions.keys()));
      }
      columns.push(column);
      // Most coefficients are plain numbers, for which no message need be prepared.
      if (Number.isFinite(parameter)) coefficients.push(parameter);
      else coefficients.push(read(`the term ${showValue(name)} of ${place}`, parameter, column));
    }
    return [columns, coefficients];
  }
}
