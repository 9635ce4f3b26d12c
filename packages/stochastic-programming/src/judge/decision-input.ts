import {
  asResult,
  InputError,
  isRecord,
  refuse,
  requireFinite,
  showValue,
  unknownName,
} from "@proj/core";
import {
  firstStagePoint,
  firstStageVariables,
  type ProblemConstraint,
  type ProblemVariable,
  type TwoStageProblem,
} from "../problem/problem.js";
import { termsAt } from "../problem/scenario-view.js";
import { validateProblem } from "../problem/validate.js";

/** A value for each first-stage variable, by name. */
export type DecisionInput = ReadonlyMap<string, number> | Readonly<Record<string, number>>;

/** The relative slack that lets a decision pass after it has been printed to six digits. */
const SLACK = 1e-5;

function isWithin(value: number, lower: number, upper: number, size: number): boolean {
  const slack = SLACK * size;
  return value >= lower - slack && value <= upper + slack;
}

function isAllowed({ type, lower, upper }: ProblemVariable, value: number): boolean {
  if (type.startsWith("semi") && value === 0) return true;
  if (type.endsWith("integer") && Math.abs(value - Math.round(value)) > SLACK) return false;
  return isWithin(value, lower, upper, Math.max(Math.abs(value), SLACK));
}

function refuseValue({ name, type, lower, upper }: ProblemVariable, value: number): never {
  const message = `The decision sets ${showValue(name)} to ${value}, but it is ${type}, from ${lower} to ${upper}.`;
  throw new InputError("invalid-data", message);
}

function requireFirstStageRows(
  problem: TwoStageProblem,
  values: ReadonlyMap<string, number>,
): void {
  const point = firstStagePoint(problem, values);
  for (const row of problem.constraints) {
    if (row.stage !== 1) continue;
    const { total, size } = termsAt(row, point);
    if (isWithin(total, row.lower, row.upper, size + SLACK)) continue;
    const message = `The decision breaks the constraint ${showValue(row.name)}: its terms sum to ${total}, outside ${row.lower} to ${row.upper}.`;
    throw new InputError("invalid-data", message);
  }
}

/** Checks a problem, and that a decision names only its first-stage variables. */
function readNames(problem: TwoStageProblem, input: DecisionInput): ReadonlyMap<string, number> {
  validateProblem(problem);
  if (!(input instanceof Map) && !isRecord(input)) {
    refuse(
      `decision must give each first-stage variable's value by name; got ${showValue(input)}.`,
    );
  }
  const given: Map<string, number> = input instanceof Map ? input : new Map(Object.entries(input));
  const names = new Set(firstStageVariables(problem).map(({ name }) => name));
  for (const name of given.keys()) {
    if (!names.has(name)) throw unknownName("first-stage variable", name, names);
  }
  return given;
}

/**
 * The problem with some first-stage variables held at given values, each by a constraint called
 * `fixed NAME`. Once they are all held, as for the plan in use today, constraints across scenarios
 * no longer make the problem infeasible: `decide` reports the levels that the plan reaches.
 *
 * @throws {@link InputError} for a name that is not a first-stage variable's, or a value that a
 * discrete variable cannot take.
 * @example
 * const bakery = readModel(await readFile("bakery.json", "utf8"));
 * const history = await readTable(await readFile("bakery-history.csv"));
 * const problem = bakery.problem(history);
 * await decide(fixDecision(problem, { loaves: 120 }));
 */
export function fixDecision(problem: TwoStageProblem, decision: DecisionInput): TwoStageProblem {
  const given = readNames(problem, decision);
  const holding = problem.variables.flatMap((variable, column): ProblemConstraint[] => {
    const { name, type } = variable;
    if (!given.has(name)) return [];
    const value = given.get(name) as number;
    requireFinite(`The decision's value of ${showValue(name)}`, value);
    // The solver names the constraints of a conflict, but cannot where its cause is integrality.
    if (type !== "continuous" && !isAllowed(variable, value)) refuseValue(variable, value);
    const held = type.endsWith("integer") ? Math.round(value) : value;
    return [
      {
        name: `fixed ${name}`,
        stage: 1,
        lower: held,
        upper: held,
        columns: [column],
        coefficients: [1],
      },
    ];
  });

  // A constraint that the values settle must not fail for their rounding.
  const point = firstStagePoint(problem, given);
  const constraints = problem.constraints.map((row) => {
    if (row.stage !== 1 || !row.columns.every((j) => given.has(problem.variables[j].name)))
      return row;
    const { total, size } = termsAt(row, point);
    if (!isWithin(total, row.lower, row.upper, size + SLACK)) return row;
    return { ...row, lower: Math.min(row.lower, total), upper: Math.max(row.upper, total) };
  });
  const isWhole = given.size > 0 && given.size === firstStageVariables(problem).length;
  return asResult({
    ...problem,
    constraints: [...constraints, ...holding],
    ...(isWhole && { isPlanFixed: true }),
  });
}

/** Checks a problem and a decision for it, and puts the decision in the problem's order. */
export function readDecision(problem: TwoStageProblem, input: DecisionInput): Map<string, number> {
  const given = readNames(problem, input);
  const decision = new Map<string, number>();
  for (const variable of firstStageVariables(problem)) {
    const { name } = variable;
    const value = given.get(name) as number;
    requireFinite(`The decision's value of ${showValue(name)}`, value);
    if (!isAllowed(variable, value)) refuseValue(variable, value);
    decision.set(name, value);
  }
  requireFirstStageRows(problem, decision);
  return decision;
}
