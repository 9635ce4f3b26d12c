import {
  InputError,
  refuse,
  requireArray,
  requireFinite,
  requireFiniteValues,
  requireInteger,
  requireLength,
  requireOneOf,
  requireWithinLimit,
  showValue,
  sum,
} from "@proj/core";
import { checkOver } from "./over.js";
import {
  type ProblemConstraint,
  type ProblemVariable,
  type RandomEntry,
  scenarioName,
  type TwoStageProblem,
} from "./problem.js";

/** The most scenarios that a problem may have. */
const MAX_SCENARIOS = 2_000_000;
/** The most values, scenarios times random entries, that a problem may hold. */
export const MAX_SCENARIO_VALUES = 100_000_000;

const VARIABLE_TYPES = ["continuous", "integer", "semi-continuous", "semi-integer"] as const;
const ENTRY_KINDS = [
  "cost",
  "lower",
  "upper",
  "rhs",
  "row-lower",
  "row-upper",
  "coefficient",
  "offset",
] as const;

function invalid(message: string): never {
  throw new InputError("invalid-data", message);
}

/** Refuses a table of scenarios that is too large to hold. Call it before allocating. */
export function requireScenariosFit(count: number, entries: number, mend: string): void {
  requireWithinLimit("scenarios", count, MAX_SCENARIOS, mend);
  requireWithinLimit("random values", count * entries, MAX_SCENARIO_VALUES, mend);
}

function checkShared(kind: string, items: readonly (ProblemVariable | ProblemConstraint)[]): void {
  requireArray(`${kind}s`, items);
  const seen = new Set<string>();
  for (const { name, stage, lower, upper } of items) {
    const subject = (): string => `The ${kind} ${showValue(name)}`;
    if (typeof name !== "string") invalid(`${subject()} needs a string as its name.`);
    if (seen.has(name)) invalid(`${subject()} is declared twice. Give each its own name.`);
    seen.add(name);
    if (stage !== 1 && stage !== 2) invalid(`${subject()} must be in stage 1 or 2.`);
    if (typeof lower !== "number" || !(lower < Infinity)) {
      invalid(`${subject()} has the lower bound ${showValue(lower)}. Give a number or -Infinity.`);
    }
    if (typeof upper !== "number" || !(upper > -Infinity)) {
      invalid(`${subject()} has the upper bound ${showValue(upper)}. Give a number or Infinity.`);
    }
  }
}

function checkVariable({ name, cost, lower, type }: ProblemVariable): void {
  // Most variables are plain, and spelling out their names would take longer than the checks.
  if (Number.isFinite(cost) && type === "continuous") return;
  requireFinite(`The cost of ${showValue(name)}`, cost);
  requireOneOf(`The type of ${showValue(name)}`, type, VARIABLE_TYPES);
  if (type.startsWith("semi") && lower < 0) {
    invalid(`The ${type} variable ${showValue(name)} needs a lower bound of 0 or more.`);
  }
}

function checkConstraint(row: ProblemConstraint, variables: readonly ProblemVariable[]): void {
  const name = showValue(row.name);
  requireFiniteValues(`The coefficients of ${name}`, row.coefficients);
  requireLength(`The columns of ${name}`, row.columns, row.coefficients.length);
  const seen = new Set<number>();
  for (const column of row.columns) {
    const variable = variables[column];
    if (!variable) invalid(`The constraint ${name} refers to column ${column}, which is absent.`);
    if (seen.has(column)) invalid(`The constraint ${name} lists "${variable.name}" twice.`);
    seen.add(column);
    if (variable.stage > row.stage) {
      invalid(
        `The first-stage constraint ${name} holds the second-stage variable "${variable.name}". Move the constraint to the second stage.`,
      );
    }
  }
}

/** The entry in words, for messages. */
function describeEntry(problem: TwoStageProblem, entry: RandomEntry): string {
  const column = "column" in entry ? showValue(problem.variables[entry.column].name) : "";
  const row = "row" in entry ? showValue(problem.constraints[entry.row].name) : "";
  const descriptions = {
    cost: `the cost of ${column}`,
    lower: `the lower bound of ${column}`,
    upper: `the upper bound of ${column}`,
    rhs: `the right-hand side of ${row}`,
    "row-lower": `the lower side of ${row}`,
    "row-upper": `the upper side of ${row}`,
    coefficient: `the coefficient of ${column} in ${row}`,
    offset: "the objective's constant",
  };
  return descriptions[entry.kind];
}

function checkEntries(problem: TwoStageProblem): void {
  const { variables, constraints, randomEntries } = problem;
  requireArray("randomEntries", randomEntries);
  const seen = new Set<string>();
  for (const [index, entry] of randomEntries.entries()) {
    const place = `randomEntries[${index}]`;
    requireOneOf(`${place}.kind`, entry.kind, ENTRY_KINDS);
    let stage = 2;
    if (entry.kind === "cost" || entry.kind === "coefficient") {
      requireInteger(`${place}.column`, entry.column, 0, variables.length - 1);
    } else if (entry.kind === "lower" || entry.kind === "upper") {
      requireInteger(`${place}.column`, entry.column, 0, variables.length - 1);
      stage = variables[entry.column].stage;
    }
    if (entry.kind === "coefficient" || entry.kind === "rhs" || entry.kind.startsWith("row")) {
      const { row } = entry as { row: number };
      requireInteger(`${place}.row`, row, 0, constraints.length - 1);
      stage = constraints[row].stage;
    }

    const key = JSON.stringify(entry, ["kind", "row", "column"]);
    if (seen.has(key)) invalid(`Two random entries replace ${describeEntry(problem, entry)}.`);
    seen.add(key);
    if (stage === 1) {
      invalid(
        `The first stage is decided before the outcome is seen, so ${describeEntry(problem, entry)} cannot be random. State it as a second-stage constraint.`,
      );
    }
  }
}

function checkScenarios(problem: TwoStageProblem): void {
  const { scenarios, randomEntries } = problem;
  const { count, values, probabilities, names } = scenarios;
  const width = randomEntries.length;
  requireInteger("scenarios.count", count, 1);
  requireScenariosFit(count, width, "Solve a sample of them.");
  requireLength("scenarios.values", values, count * width);
  if (names) requireLength("scenarios.names", names, count);
  for (let i = 0; i < values.length; i++) {
    if (Number.isFinite(values[i])) continue;
    const entry = describeEntry(problem, randomEntries[i % width]);
    const name = scenarioName(scenarios, Math.floor(i / width));
    invalid(`In scenario ${name}, ${entry} is ${showValue(values[i])}, not a finite number.`);
  }

  if (!probabilities) return;
  requireLength("scenarios.probabilities", probabilities, count);
  if (!probabilities.every((probability) => probability > 0)) {
    invalid("Every scenario needs a probability above 0. Remove those that cannot occur.");
  }
  const total = sum(probabilities);
  if (Math.abs(total - 1) > 1e-9) invalid(`The probabilities sum to ${total}, not to 1.`);
}

/**
 * Checks that a problem is well formed. The solvers call it themselves.
 *
 * @throws {@link InputError} naming the variable, constraint or scenario at fault.
 */
export function validateProblem(problem: TwoStageProblem): void {
  if (typeof problem?.scenarios !== "object" || problem.scenarios === null) {
    refuse(`problem must be a two-stage problem with its scenarios; got ${showValue(problem)}.`);
  }
  requireOneOf("sense", problem.sense, ["minimize", "maximize"]);
  requireFinite("offset", problem.offset);
  checkShared("variable", problem.variables);
  checkShared("constraint", problem.constraints);
  for (const variable of problem.variables) checkVariable(variable);
  for (const constraint of problem.constraints) checkConstraint(constraint, problem.variables);
  checkOver(problem.constraints);
  checkEntries(problem);
  checkScenarios(problem);
}
