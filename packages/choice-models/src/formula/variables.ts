import { InputError, isMissing, showValue, unknownName } from "@proj/core";
import type { ChoiceData } from "../data/choice-data.js";
import { type LabelCodes, LabelIndex } from "../data/label-codes.js";
import { toNumber, wideNames } from "../data/table.js";

/** A value for each offer: numbers with NaN for blanks, or categories with code −1 for blanks. */
export type Variable = Float64Array | LabelCodes;

/** Finds variables by name. With `asLabels`, numbers are read as categories. */
export type Scope = (name: string, asLabels?: boolean) => Variable;

/** Says where an offer stands, for messages. */
export function describeOffer({ table, rows, alternatives }: ChoiceData, offer: number): string {
  const alternative = showValue(alternatives.labels[alternatives.codes[offer]]);
  return rows[offer] < 0 ? alternative : `${alternative} at ${table.describeRow(rows[offer])}`;
}

export function toCategories(values: ArrayLike<unknown>): LabelCodes {
  const index = new LabelIndex();
  const codes = Int32Array.from(values, (value) => {
    if (isMissing(value)) return -1;
    return index.codeOf(typeof value === "number" ? value : String(value));
  });
  return { labels: index.labels, codes };
}

/** Numbers if every value is one, and categories if none is. A mixture is most likely a typo. */
function classify(data: ChoiceData, name: string, values: ArrayLike<unknown>): Variable {
  if (values instanceof Float64Array) return values;
  const numbers = new Float64Array(values.length);
  let firstWord = -1;
  let hasDigits = false;
  for (let offer = 0; offer < values.length; offer++) {
    const value = values[offer];
    numbers[offer] = toNumber(value);
    if (Number.isNaN(numbers[offer])) {
      if (firstWord < 0 && !isMissing(value)) firstWord = offer;
    } else {
      hasDigits ||= !Number.isNaN(Number(value));
    }
  }
  if (firstWord < 0) return numbers;
  if (!hasDigits) return toCategories(values);
  const message = `${showValue(name)} holds numbers, but is ${showValue(values[firstWord])} for ${describeOffer(data, firstWord)}. Mend that value or, for categories, write factor(${name}).`;
  throw new InputError("invalid-data", message);
}

function toValues(variable: Variable): ArrayLike<unknown> {
  if (variable instanceof Float64Array) return variable;
  return Array.from(variable.codes, (code) => variable.labels[code]);
}

/** A table's column, rearranged to have one value for each offer. */
function byOffer(column: ArrayLike<unknown>, rows: Int32Array): ArrayLike<unknown> {
  if (!(column instanceof Float64Array)) return Array.from(rows, (row) => column[row]);
  const values = new Float64Array(rows.length);
  for (let offer = 0; offer < rows.length; offer++) {
    values[offer] = rows[offer] < 0 ? Number.NaN : column[rows[offer]];
  }
  return values;
}

function isInTableOrder({ rows, table }: ChoiceData): boolean {
  for (let offer = 0; offer < rows.length; offer++) if (rows[offer] !== offer) return false;
  return rows.length === table.rowCount;
}

/** The variables' names, with those that a wide table spreads over several columns. */
function knownNames({ table, alternatives, variables }: ChoiceData): string[] {
  const stems = table.columns.flatMap((column) => {
    const [, before, last] = /^(.+)[._](.+)$/.exec(column) ?? [];
    const [, first, after] = /^(.+?)[._](.+)$/.exec(column) ?? [];
    if (alternatives.labels.includes(last)) return [before];
    return alternatives.labels.includes(first) ? [after] : [];
  });
  return [...new Set([...variables.keys(), ...stems, ...table.columns])];
}

/**
 * Looks a name up among the definitions, the accessors and the columns; then as one column for
 * each alternative; and last as `alt`, the alternative itself.
 */
export function createScope(data: ChoiceData, definitions: ReadonlyMap<string, Variable>): Scope {
  const { table, alternatives, variables } = data;
  const inTableOrder = isInTableOrder(data);
  const exists = (name: string): boolean =>
    definitions.has(name) || variables.has(name) || table.has(name);

  function read(name: string, asLabels: boolean): ArrayLike<unknown> {
    const defined = definitions.get(name);
    const computed = defined ? toValues(defined) : variables.get(name);
    if (computed) return computed;
    const column = asLabels ? table.labels(name) : table.values(name);
    return inTableOrder ? column : byOffer(column, data.rows);
  }

  function readWide(name: string, asLabels: boolean): ArrayLike<unknown> {
    const columns = alternatives.labels.map((label) => wideNames(name, label).find(exists));
    if (columns.every((column) => column === undefined)) {
      throw unknownName("variable", name, [...definitions.keys(), ...knownNames(data)]);
    }
    const lacking = alternatives.labels.find(
      (label, code) => !columns[code] && label !== data.none,
    );
    if (lacking !== undefined) {
      const message = `The variable ${showValue(name)} has no column for ${showValue(lacking)}. If it does not apply there, define ${name}.${lacking} as 0.`;
      throw new InputError("unknown-name", message);
    }
    const values = columns.map((column) => (column === undefined ? [] : read(column, asLabels)));
    return Array.from(alternatives.codes, (code, offer) => values[code][offer]);
  }

  return (name, asLabels = false) => {
    const defined = definitions.get(name);
    if (defined && !asLabels) return defined;
    if (name === "alt" && !exists(name)) return alternatives;
    const values = exists(name) ? read(name, asLabels) : readWide(name, asLabels);
    return asLabels ? toCategories(values) : classify(data, name, values);
  };
}
