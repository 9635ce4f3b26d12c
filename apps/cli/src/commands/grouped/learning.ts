import { extent, InputError, showValue, type Warning } from "@proj/core";
import type { Estimate } from "@proj/multi-objective";
import type { Table } from "@proj/tables";
import type { Context } from "../../framework/context.js";
import { type Columns, namedColumns, readFittingColumns, resolveNames } from "./columns.js";
import type { LearningFlags } from "./options.js";

/** The tables and options of a command that fits a model and measures it on held-out rows. */
export interface Learning<Flags> {
  readonly columns: Columns;
  readonly options: Omit<Flags, "test"> & { readonly features: string[]; readonly test?: Columns };
  /** Says which rows the held-out results are from. */
  readonly heldOutRows: string;
  readonly warnings: readonly Warning[];
}

function requireDisjoint(table: Table, test: Table): void {
  const linesOf = ({ blocks }: Table): number[] => blocks.flatMap(({ lines }) => [...lines]);
  const fitted = new Set(linesOf(table));
  const shared = linesOf(test).find((line) => fitted.has(line));
  if (shared === undefined) return;
  const message = `Line ${shared} is among both the fitted and the test rows. Keep them apart with --where and --test-where.`;
  throw new InputError("invalid-argument", message);
}

/** With fewer rows, a column's values can all differ by chance. */
const FEW_ROWS = 100;
/** Whole numbers that average a smaller step than this would repeat, if they were measurements. */
const SERIAL_STEP = 10;

/** Whether a column is text that mostly differs from row to row, or serial numbers. */
function isIdentifier(table: Table, name: string): boolean {
  const { rowCount } = table;
  if (rowCount < FEW_ROWS) return false;
  if (table.kind(name) === "category") return 2 * table.categories(name).levels.length > rowCount;
  const values = table.values(name);
  if (Array.isArray(values) || !values.every(Number.isInteger)) return false;
  const [least, most] = extent(values);
  return most - least < SERIAL_STEP * rowCount && new Set(values).size === rowCount;
}

function chooseFeatures(
  table: Table,
  { features, score, label, weights, groups, categorical = [] }: LearningFlags,
): { features: string[]; warnings: Warning[] } {
  if (features || score) return { features: features ?? [], warnings: [] };
  const others = table.columns.filter((name) => name !== label && name !== weights);
  const identifiers = others.filter(
    (name) => !groups.includes(name) && !categorical.includes(name) && isIdentifier(table, name),
  );
  return {
    features: others.filter((name) => !identifiers.includes(name)),
    warnings: identifiers.map((name) => ({
      code: "identifier-column",
      message: `${showValue(name)} looks like an identifier, so it is not a feature. To choose the features, give --features.`,
    })),
  };
}

export async function readLearning<Flags extends LearningFlags>(
  given: Flags,
  context: Context,
): Promise<Learning<Flags>> {
  const kept = given.features || given.score ? { columns: namedColumns(given) } : {};
  const table = await context.readTable(given.file, kept);
  const named = resolveNames(table, given);
  const { features, warnings } = chooseFeatures(table, named);
  const flags = { ...named, features };
  const columns = readFittingColumns(table, flags);
  if (!flags.test && !flags.testWhere) {
    const heldOutRows = `held-out rows (${flags.folds}-fold cross-validation)`;
    return { columns, options: { ...flags, test: undefined }, heldOutRows, warnings };
  }

  const path = flags.test ?? flags.file;
  const testTable = await context.readTable(path, { ...kept, where: flags.testWhere ?? [] });
  if (path === flags.file) requireDisjoint(table, testTable);
  const test = readFittingColumns(testTable, flags, columns);
  const heldOutRows = `${testTable.rowCount} test rows`;
  return { columns, options: { ...flags, test }, heldOutRows, warnings };
}

const LISTED = 20;

/** The groups to print, and a line about the rest. */
export function limitGroups<Group>(
  groups: readonly Group[],
  all?: boolean,
): [readonly Group[], string[]] {
  if (all || groups.length <= LISTED) return [groups, []];
  return [
    groups.slice(0, LISTED),
    [`Add --all to list the other ${groups.length - LISTED} groups.`],
  ];
}

/** An estimate and its interval, to three decimals. */
export function formatEstimate(value: Estimate | undefined): string | undefined {
  return (
    value && `${value.estimate.toFixed(3)} [${value.lower.toFixed(3)}, ${value.upper.toFixed(3)}]`
  );
}
