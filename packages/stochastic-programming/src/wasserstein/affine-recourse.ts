import { InputError, showValue } from "@proj/core";
import {
  isDiscrete,
  type Observations,
  type ProblemConstraint,
  type ProblemVariable,
  type RandomEntry,
  type Stage,
  type TwoStageProblem,
} from "../problem/problem.js";
import { costSign } from "../problem/standard-form.js";
import { findComponents } from "../recourse/decomposition.js";
import { observationsOf } from "./observations.js";

/** A random entry that lies in a constraint. */
export type RowEntry = Extract<RandomEntry, { row: number }>;

/** A part of the second stage that shares no variable and no observed quantity with the rest. */
export interface Part {
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  readonly entries: readonly number[];
  readonly quantities: readonly number[];
}

/**
 * A copy of a problem with fixed recourse, to which a reformulation adds. Everything random is a
 * constraint's side or a first-stage variable's coefficient, so the cost is convex in what is seen.
 */
export class AffineRecourse {
  readonly variables: ProblemVariable[];
  readonly constraints: ProblemConstraint[];
  /** The problem's random entries, in their order. */
  readonly entries: readonly RowEntry[];
  readonly observations: Observations;
  /** The parts that depend on the observation. */
  readonly parts: readonly Part[];
  /** The position of the first-stage variable that prices a unit of distance. */
  readonly price: number;
  /** The factor that turns the objective into a cost. */
  readonly sign: number;
  readonly #problem: TwoStageProblem;
  #offset: number;

  constructor(problem: TwoStageProblem, radius: number) {
    if (isDiscrete(problem, 2))
      refuseRecourse("this second stage has integer or semi-continuous variables");
    this.#problem = problem;
    this.#offset = problem.offset;
    this.sign = costSign(problem);
    this.variables = [...problem.variables];
    this.constraints = [...problem.constraints];
    this.observations = observationsOf(problem.scenarios);
    this.entries = problem.randomEntries.map((entry) => this.#moveIntoRow(entry));
    this.parts = this.#findParts();
    this.price = this.addVariable("[price of distance]", 1, this.sign * radius, 0);
  }

  addVariable(name: string, stage: Stage, cost: number, lower = -Infinity): number {
    const variable = { name, stage, cost, lower, upper: Infinity, type: "continuous" } as const;
    return this.variables.push(variable) - 1;
  }

  /** Adds the row `Σ coefficient · variable ≥ 0`, or one with the given sides. */
  addRow(name: string, stage: Stage, terms: [number, number][], sides = [0, Infinity]): number {
    const columns = terms.map(([column]) => column);
    const coefficients = terms.map(([, coefficient]) => coefficient);
    const [lower, upper] = sides;
    return this.constraints.push({ name, stage, lower, upper, columns, coefficients }) - 1;
  }

  /** The reformulated problem, by default with the random entries that it started with. */
  finish(changes: Partial<TwoStageProblem> = {}): TwoStageProblem {
    const { variables, constraints, entries: randomEntries } = this;
    const offset = this.#offset;
    return { ...this.#problem, offset, variables, constraints, randomEntries, ...changes };
  }

  #moveIntoRow(entry: RandomEntry): RowEntry {
    if (entry.kind === "offset") {
      this.#offset = 0;
      const constant = this.addVariable("[constant]", 2, 1);
      return { kind: "rhs", row: this.addRow("[constant]", 2, [[constant, 1]], [0, 0]) };
    }
    if (!("column" in entry)) return entry;

    const { kind, column } = entry;
    const variable = this.variables[column];
    const name = `[${kind} of ${variable.name}]`;
    if (kind === "lower" || kind === "upper") {
      const isLower = kind === "lower";
      this.variables[column] = { ...variable, [kind]: isLower ? -Infinity : Infinity };
      const row = this.addRow(name, 2, [[column, 1]], isLower ? [0, Infinity] : [-Infinity, 0]);
      return { kind: "rhs", row };
    }
    if (variable.stage === 2) {
      refuseRecourse(
        `a ${kind} of the second-stage variable ${showValue(variable.name)} is uncertain`,
      );
    }
    if (entry.kind === "coefficient") return entry;
    this.variables[column] = { ...variable, cost: 0 };
    const row = this.addRow(name, 2, [[this.addVariable(name, 2, 1), -1]], [0, 0]);
    return { kind: "coefficient", row, column };
  }

  /** Treats each quantity as one more variable of the rows that depend on it. */
  #findParts(): Part[] {
    const first = this.variables.length;
    const links = this.observations.names.map(() => ({ ...this.variables[0], stage: 2 as const }));
    const constraints = this.constraints.map((row) => ({ ...row, columns: [...row.columns] }));
    for (const { entry, quantity } of this.observations.slopes) {
      constraints[this.entries[entry].row].columns.push(first + quantity);
    }
    return findComponents(this.finish({ variables: [...this.variables, ...links], constraints }))
      .filter(({ entries }) => entries.length > 0)
      .map(({ columns, rows, entries }) => ({
        rows,
        entries,
        columns: columns.filter((column) => column < first),
        quantities: columns.filter((column) => column >= first).map((column) => column - first),
      }));
  }
}

function refuseRecourse(finding: string): never {
  throw new InputError(
    "unsupported",
    `Wasserstein DRO over a box or an unbounded support needs fixed, continuous recourse, but ${finding}. The observed support takes any recourse.`,
  );
}
