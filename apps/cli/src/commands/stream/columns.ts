import { listNames } from "@proj/core";
import type { ColumnKind, Table } from "@proj/tables";
import type { Context } from "../../framework/context.js";
import type { AnyLearner, StreamFlags } from "./flags.js";
import type { Batch } from "./sources.js";

/** The table columns that a model has taken as features, and what each held. */
export type Columns = ReadonlyMap<string, ColumnKind>;

/** A learner with the columns that it was fed. One that never met a table has none. */
export interface Model {
  readonly learner: AnyLearner;
  readonly columns: Columns;
}

/** The fields that are read as text, whatever they look like. */
export function verbatimFields({ features }: AnyLearner): string[] {
  return [...features.text, ...features.categorical];
}

function featureColumns(learner: AnyLearner, batch: Batch, table: Table): Columns {
  const verbatim = verbatimFields(learner);
  const [first] = batch.reader(verbatim)(0, 1);
  const names = Object.keys(first?.features ?? {});
  return new Map(
    names.map((name) => [name, verbatim.includes(name) ? "category" : table.kind(name)]),
  );
}

/** The model's columns together with those of a file, of which `batch` is the last part. */
export function columnsAfter({ learner, columns }: Model, batch: Batch): Columns {
  if (!batch.table) return columns;
  return new Map([...columns, ...featureColumns(learner, batch, batch.table)]);
}

/**
 * Has a new table read as the model's own were. Left to itself, it would take a column that holds
 * only "Yes" for a category, and `Price` for another feature than `price`.
 */
export function alignColumns(
  { learner, columns }: Model,
  batch: Batch,
  { label }: StreamFlags,
  context: Context,
): void {
  const { table } = batch;
  if (!table) return;
  const absent: string[] = [];
  for (const [name, kind] of columns) {
    const found = table.has(name) ? table.resolve(name) : undefined;
    if (found === undefined || (found !== name && columns.has(found))) absent.push(name);
    else table.readAs(name, kind);
  }
  if (absent.length > 0) {
    const message = `The saved model uses ${listNames(absent)}, which the file lacks, so every row counts as missing there.`;
    context.warn("absent-columns", message);
  }

  // Without learning, a new column has no effect, and a renamed one has just been pointed out.
  if (columns.size > 0 && label === undefined) return;
  const unseen = [...featureColumns(learner, batch, table)]
    .filter(([name, kind]) => (columns.size > 0 ? !columns.has(name) : kind === "number"))
    .map(([name]) => name)
    .filter((name) => learner.weightsOf(name) === undefined);
  if (unseen.length > 0) {
    const message = `The saved model has not seen ${listNames(unseen)}. Check the spelling, or use --ignore.`;
    context.warn("new-columns", message);
  }
}
