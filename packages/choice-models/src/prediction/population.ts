import { DEFAULT_SEED } from "@proj/core";
import type { Program } from "../expressions/graph.js";
import { runProgram } from "../expressions/machine.js";
import { createDraws } from "../models/mixed/draws.js";
import { toNormal } from "../models/mixed/normal-quantiles.js";
import type { ChoiceModel } from "../models/model.js";
import { byClass, layoutOf, type ParameterLayout } from "../models/structure.js";
import { describePerson, type Person } from "../models/taste-map.js";

/** The people of one class, as types who each have coefficients of their own. */
export interface Group {
  /** For each taste and for each coefficient, its value in each type. */
  readonly tastes: readonly Float64Array[];
  readonly coefficients: readonly Float64Array[];
  /** The share of each type. */
  readonly shares: Float64Array;
}

/** Makes the types of a model's people, under any values of its parameters. */
export class Population {
  readonly layout: ParameterLayout;
  /** The number of random coefficients. */
  readonly dimensions: number;
  readonly #person: Person;
  readonly #program: Program;

  constructor({ utility, structure }: Pick<ChoiceModel, "utility" | "structure">) {
    this.layout = layoutOf(utility, structure);
    this.dimensions = structure.mixing?.random.length ?? 0;
    this.#person = describePerson(utility, structure);
    this.#program = this.#person.graph.compile([
      ...this.#person.tastes,
      ...this.#person.coefficients,
    ]);
  }

  /** Standard normal Sobol points, a row for each dimension. */
  drawNormals(count: number): Float64Array[] {
    const plan = { sequence: "sobol", count, seed: DEFAULT_SEED, replicate: 0 } as const;
    const source = createDraws(plan, this.dimensions);
    source.begin(0);
    return Array.from({ length: this.dimensions }, (_, dimension) => {
      const row = new Float64Array(count);
      source.fill(dimension, row);
      toNormal(row);
      return row;
    });
  }

  /** The types that standard normal draws make of one class's parameters. Without draws there is one. */
  groupOf(own: Float64Array, normals: readonly Float64Array[]): Group {
    const count = normals[0]?.length ?? 1;
    const sourceOf = (input: number): number | Float64Array =>
      input < own.length ? own[input] : (normals[input - own.length] ?? 0);
    const rows = runProgram(this.#program, sourceOf, count);
    const { length } = this.#person.tastes;
    const shares = new Float64Array(count).fill(1 / count);
    return { tastes: rows.slice(0, length), coefficients: rows.slice(length), shares };
  }

  /** A group for each class. Without draws, each is the person with median tastes. */
  groups(parameters: Float64Array, normals: readonly Float64Array[] = []): Group[] {
    return byClass(this.layout, parameters).map((own) => this.groupOf(own, normals));
  }

  /** The parameters of class membership. */
  oddsOf(parameters: Float64Array): Float64Array {
    return parameters.subarray(this.layout.firstOdds, this.layout.parameters.length);
  }
}
