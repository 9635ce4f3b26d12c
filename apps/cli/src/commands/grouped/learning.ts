import { refuse } from "@proj/core";
import type { MinimaxOptions } from "@proj/multi-objective";
import type { FileTable } from "@proj/tables";
import type { Context } from "../../framework/context.js";
import { featureSettings, groupedSettings, namedColumns } from "./columns.js";
import type { LearningFlags } from "./options.js";

/** The table and options of a command that fits a model and measures it on held-out rows. */
export interface Learning {
  readonly table: FileTable;
  readonly options: Omit<MinimaxOptions, "objective" | "ridge" | "tolerance" | "maxIterations">;
  /** Says which rows the held-out results are from. */
  readonly heldOutRows: string;
}

function requireDisjoint(table: FileTable, test: FileTable): void {
  const linesOf = (rows: FileTable): number[] =>
    Array.from({ length: rows.rowCount }, (_, row) => rows.line(row));
  const fitted = new Set(linesOf(table));
  const shared = linesOf(test).find((line) => fitted.has(line));
  if (shared === undefined) return;
  refuse(
    `Line ${shared} is among both the fitted and the test rows. Keep them apart with --where and --test-where.`,
  );
}

export async function readLearning(flags: LearningFlags, context: Context): Promise<Learning> {
  const { file, folds, alpha, timeLimit, testWhere } = flags;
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
    alpha,
    timeLimit,
  };
  const heldOutRows = test
    ? `${test.rowCount} test rows`
    : `held-out rows (${folds}-fold cross-validation)`;
  return { table, options, heldOutRows };
}
