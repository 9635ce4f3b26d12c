import {
  InputError,
  levelFinder,
  readIdentifiers,
  readNumbers,
  refuse,
  requireColumnName,
  requireColumnNames,
  requireFinite,
  requireOptions,
  type Table,
  tableSource,
} from "@proj/core";
import { labelsOf, type Member, memberName } from "./index-sets.js";

/** Options of {@link parameter}. */
export interface ParameterOptions {
  /** The column, or the columns, whose labels index a row. */
  readonly by: string | readonly string[];
  /** The value at an index that has no row. Default: such an index is an error. */
  readonly missing?: number;
}

/** Known numbers by index. Call it with an index for the number there. */
export interface ParameterTable {
  (...index: Member[]): number;
  /** For each column of `by`, its labels in order of first appearance. */
  readonly sets: readonly (readonly string[])[];
  /** Each row's labels: the index set of the combinations that exist. */
  readonly tuples: readonly (readonly string[])[];
}

/**
 * Reads a column of a table as numbers by index.
 *
 * @throws {@link InputError} for a value that is not a number, or an index with two rows.
 * @example
 * const routes = [{ site: "Leeds", customer: "York", cost: 4 }];
 * const cost = parameter(routes, "cost", { by: ["site", "customer"] });
 * const [sites, customers] = cost.sets;
 * cost("Leeds", "York");
 */
export function parameter(table: Table, column: string, options: ParameterOptions): ParameterTable {
  requireOptions(options, { by: true, missing: true });
  const { missing } = options;
  const by = typeof options.by === "string" ? [options.by] : options.by;
  requireColumnName("column", column);
  requireColumnNames("by", by);
  if (missing !== undefined) requireFinite("missing", missing);

  const source = tableSource(table);
  const values = readNumbers(source, column);
  const indices = by.map((name) => readIdentifiers(source, name));
  const tuples = Array.from(values, (_, row) =>
    indices.map(({ levels, codes }) => levels[codes[row]]),
  );
  const rows = new Map<string, number>();
  for (const [row, labels] of tuples.entries()) {
    const key = indices.map(({ codes }) => codes[row]).join();
    const earlier = rows.get(key);
    if (earlier !== undefined) {
      const places = `${source.describeRow(earlier)} and ${source.describeRow(row)}`;
      throw new InputError(
        "invalid-data",
        `${memberName(column, labels)} is given twice, in ${places}. Keep one.`,
      );
    }
    rows.set(key, row);
  }

  const finders = indices.map(({ levels }) => levelFinder(levels));
  function valueAt(...index: Member[]): number {
    const labels = labelsOf(index);
    if (labels.length !== by.length) {
      refuse(
        `${column} takes a label for each of ${by.join(", ")}; got ${memberName(column, labels)}.`,
      );
    }
    const row = rows.get(labels.map((label, k) => finders[k](label)).join());
    if (row !== undefined) return values[row];
    if (missing !== undefined) return missing;
    const message = `The table has no row for ${memberName(column, labels)}. Add one, or give a value for what is missing.`;
    throw new InputError("unknown-name", message);
  }
  return Object.assign(valueAt, { sets: indices.map(({ levels }) => levels), tuples });
}
