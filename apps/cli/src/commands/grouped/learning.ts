import { type Estimate, InputError } from "@proj/core";
import type { MinimaxOptions } from "@proj/multi-objective";
import type { FileTable } from "@proj/tables";
import type { Context } from "../../framework/context.js";
import { featureSettings, groupedSettings, namedColumns } from "./columns.js";
import type { LearningFlags } from "./options.js";

/** The table and options of a command that fits a model and measures it on held-out rows. */
export interface Learning {
  readonly table: FileTable;
  readonly options: Omit<MinimaxOptions, "objective">;
  /** Says which rows the held-out results are from. */
  readonly heldOutRows: string;
}

function requireDisjoint(table: FileTable, test: FileTable): void {
  const linesOf = (rows: FileTable): number[] =>
    Array.from({ length: rows.rowCount }, (_, row) => rows.line(row));
  const fitted = new Set(linesOf(table));
  const shared = linesOf(test).find((line) => fitted.has(line));
  if (shared === undefined) return;
  const message = `Line ${shared} is among both the fitted and the test rows. Keep them apart with --where and --test-where.`;
  throw new InputError("invalid-argument", message);
}

export async function readLearning(flags: LearningFlags, context: Context): Promise<Learning> {
  const { file, folds, ridge, alpha, testWhere } = flags;
  const kept = flags.features || flags.score ? { columns: namedColumns(flags) } : {};
  const table = await context.readTable(file, kept);
  const path = flags.test ?? (testWhere && file);
  const test = path
    ? await context.readTable(path, { ...kept, where: testWhere ?? [] })
    : undefined;
  if (test && path === file) requireDisjoint(table, test);

  const options = {
    ...groupedSettings(table, flags),
    ...featureSettings(table, flags),
    ...context.run,
    seed: context.seed,
    test,
    folds,
    ridge,
    alpha,
  };
  const heldOutRows = test
    ? `${test.rowCount} test rows`
    : `held-out rows (${folds}-fold cross-validation)`;
  return { table, options, heldOutRows };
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
  if (!value) return undefined;
  const { estimate, interval } = value;
  return `${estimate.toFixed(3)} [${interval.lower.toFixed(3)}, ${interval.upper.toFixed(3)}]`;
}
