import { InputError, LabelIndex, levelFinder, showValue, unknownName } from "@proj/core";
import type { LabelCodes } from "../data/label-codes.js";
import { type Expression, labelOf } from "./parse.js";
import { asNumbers, type Scope, toCategories, type Variable } from "./variables.js";

type Operation = (a: number, b: number, c: number) => number;

/** A comparison as 1 or 0, and blank if either side is. */
function truth(test: (a: number, b: number) => boolean): Operation {
  return (a, b) => (Number.isNaN(a) || Number.isNaN(b) ? Number.NaN : Number(test(a, b)));
}

/** By name and number of operands. */
const OPERATIONS = new Map<string, Operation>([
  ["+/1", (a) => a],
  ["-/1", (a) => -a],
  ["!/1", (a) => (Number.isNaN(a) ? a : Number(a === 0))],
  ["+/2", (a, b) => a + b],
  ["-/2", (a, b) => a - b],
  ["*/2", (a, b) => a * b],
  ["//2", (a, b) => a / b],
  ["^/2", (a, b) => (Number.isNaN(a) ? a : a ** b)],
  ["==/2", truth((a, b) => a === b)],
  ["!=/2", truth((a, b) => a !== b)],
  ["</2", truth((a, b) => a < b)],
  ["<=/2", truth((a, b) => a <= b)],
  [">/2", truth((a, b) => a > b)],
  [">=/2", truth((a, b) => a >= b)],
  ["&/2", truth((a, b) => a !== 0 && b !== 0)],
  ["|/2", truth((a, b) => a !== 0 || b !== 0)],
  ["log/1", (a) => Math.log(a)],
  ["exp/1", (a) => Math.exp(a)],
  ["sqrt/1", (a) => Math.sqrt(a)],
  ["abs/1", (a) => Math.abs(a)],
  ["pmin/2", (a, b) => Math.min(a, b)],
  ["pmax/2", (a, b) => Math.max(a, b)],
  ["ifelse/3", (test, yes, no) => (test === 0 ? no : test * 0 + yes)],
]);

const FUNCTIONS = ["I", "factor", "log", "exp", "sqrt", "abs", "pmin", "pmax", "ifelse"];

function asCategories(variable: Variable): LabelCodes {
  return variable instanceof Float64Array ? toCategories(variable) : variable;
}

/** Both sides as numbers that are equal exactly where their labels are. */
function onCommonCodes(operands: readonly Variable[]): Float64Array[] {
  const common = new LabelIndex();
  return operands.map(asCategories).map(({ labels, codes }) => {
    const recoded = labels.map((label) => common.codeOf(label));
    return Float64Array.from(codes, (code) => recoded[code] ?? Number.NaN);
  });
}

/** A misspelt category would otherwise make a comparison false everywhere, unnoticed. */
function requireKnownCategory(
  expressions: readonly Expression[],
  operands: readonly Variable[],
): void {
  expressions.forEach((expression, side) => {
    const { labels } = asCategories(operands[1 - side]);
    if (expression.kind !== "text" || levelFinder(labels)(expression.value) >= 0) return;
    throw unknownName(`value of ${labelOf(expressions[1 - side])}`, expression.value, labels);
  });
}

function findOperation(callee: string, arity: number, source: string): Operation {
  const operation = OPERATIONS.get(`${callee}/${arity}`);
  if (operation) return operation;
  if (/^\p{L}/u.test(callee) && !FUNCTIONS.includes(callee)) {
    throw unknownName("function", callee, FUNCTIONS);
  }
  const message = `In ${showValue(source)}, ${showValue(callee)} cannot take ${arity} operand(s).`;
  throw new InputError("invalid-format", message);
}

/** What an expression is computed on. */
export interface Environment {
  readonly scope: Scope;
  readonly offerCount: number;
  /** Whether a quoted category must occur in the data. New sets may well lack one. */
  readonly strict: boolean;
}

/** The value of an expression for each offer. */
export function evaluate(expression: Expression, environment: Environment): Variable {
  const { scope, offerCount, strict } = environment;
  if (expression.kind === "name") return scope(expression.name);
  if (expression.kind === "number") return new Float64Array(offerCount).fill(expression.value);
  if (expression.kind === "text") {
    return { labels: [expression.value], codes: new Int32Array(offerCount) };
  }

  const { callee, operands, source } = expression;
  if (operands.length === 1 && ["(", "I"].includes(callee))
    return evaluate(operands[0], environment);
  if (operands.length === 1 && callee === "factor")
    return evaluateCategories(operands[0], environment);

  const operation = findOperation(callee, operands.length, source);
  const values = operands.map((operand) => evaluate(operand, environment));
  const isEquality = callee === "==" || callee === "!=";
  const comparesLabels = isEquality && !values.some((value) => value instanceof Float64Array);
  let numbers = comparesLabels ? [] : values.flatMap((value) => asNumbers(value) ?? []);
  if (numbers.length < values.length) {
    if (!isEquality) {
      const message = `${showValue(source)} does arithmetic on text. Compare it with == instead.`;
      throw new InputError("invalid-data", message);
    }
    if (strict) requireKnownCategory(operands, values);
    numbers = onCommonCodes(values);
  }
  const [a, b = a, c = a] = numbers;
  return a.map((value, offer) => operation(value, b[offer], c[offer]));
}

/** The value of an expression as categories, even if it holds numbers. */
export function evaluateCategories(expression: Expression, environment: Environment): LabelCodes {
  const isName = expression.kind === "name";
  return asCategories(
    isName ? environment.scope(expression.name, true) : evaluate(expression, environment),
  );
}
