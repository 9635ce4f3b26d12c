import type { Interval } from "@proj/core";
import type {
  ProblemConstraint,
  ProblemVariable,
  RandomEntry,
  TwoStageProblem,
} from "./problem.js";

/** As in other solvers, a bound or side this large is no limit at all. */
export const NO_LIMIT = 1e20;

/** 1 when minimising and −1 when maximising: the factor that turns the objective into a cost. */
export function costSign({ sense }: TwoStageProblem): number {
  return sense === "maximize" ? -1 : 1;
}

/** The scenarios' values, with each entry's multiplied by its factor. */
export function rescaleValues(values: Float64Array, factors: readonly number[]): Float64Array {
  if (factors.every((factor) => factor === 1)) return values;
  const scaled = new Float64Array(values.length);
  for (let start = 0; start < values.length; start += factors.length) {
    for (let k = 0; k < factors.length; k++) scaled[start + k] = values[start + k] * factors[k];
  }
  return scaled;
}

/**
 * The equivalent minimisation in which only second-stage variables have random costs, and in which
 * every random coefficient is listed by its constraint. A random constant or first-stage cost
 * moves to a second-stage variable that is tied to 1 or to the first-stage variable.
 */
export function standardForm(problem: TwoStageProblem): TwoStageProblem {
  const sign = costSign(problem);
  const variables = problem.variables.map((each) => ({
    ...withoutLimitsFrom(NO_LIMIT, each),
    cost: sign * each.cost,
  }));
  const constraints = problem.constraints.map((row) => withoutLimitsFrom(NO_LIMIT, row));
  let offset = sign * problem.offset;

  function addRecourse(name: string, lower: number, upper: number): number {
    const variable: ProblemVariable = { name, stage: 2, cost: 0, lower, upper, type: "continuous" };
    return variables.push(variable) - 1;
  }

  const randomEntries = problem.randomEntries.map((entry): RandomEntry => {
    if (entry.kind === "offset") {
      offset = 0;
      return { kind: "cost", column: addRecourse("constant", 1, 1) };
    }
    if (entry.kind === "coefficient") {
      constraints[entry.row] = withColumn(constraints[entry.row], entry.column);
    }
    if (entry.kind !== "cost" || variables[entry.column].stage === 2) return entry;

    const name = `${variables[entry.column].name}.copy`;
    const column = addRecourse(name, -Infinity, Infinity);
    const columns = [column, entry.column];
    constraints.push({ name, stage: 2, lower: 0, upper: 0, columns, coefficients: [1, -1] });
    variables[entry.column].cost = 0;
    return { kind: "cost", column };
  });

  const factors = randomEntries.map(({ kind }) => (kind === "cost" ? sign : 1));
  const values = rescaleValues(problem.scenarios.values, factors);
  const scenarios = { ...problem.scenarios, values };
  return { sense: "minimize", offset, variables, constraints, randomEntries, scenarios };
}

/** A variable or constraint without any limit that lies `far` out or further. */
export function withoutLimitsFrom<Item extends Interval>(far: number, item: Item): Item {
  const lower = item.lower <= -far ? -Infinity : item.lower;
  return { ...item, lower, upper: item.upper >= far ? Infinity : item.upper };
}

function withColumn(row: ProblemConstraint, column: number): ProblemConstraint {
  if (row.columns.includes(column)) return row;
  return { ...row, columns: [...row.columns, column], coefficients: [...row.coefficients, 0] };
}
