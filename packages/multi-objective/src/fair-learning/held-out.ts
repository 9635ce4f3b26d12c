import {
  type ExecutorOptions,
  mapTask,
  type RunControl,
  type RunOptions,
  requireInteger,
  requireLength,
  type Seed,
  startRun,
  type Table,
  type TableSource,
  type Task,
  tableSource,
} from "@proj/core";
import { cross } from "../shared/data/coding.js";
import { type FeatureOptions, requirePlausibleFeatures } from "../shared/data/features.js";
import {
  type LabelOptions,
  type Outcomes,
  readOutcomes,
  requireBothLabels,
} from "../shared/data/outcomes.js";
import { cellsOf, selectRows } from "../shared/data/table.js";
import { assignFolds, labelCoding, splitAtFold } from "../shared/folds.js";
import { DEFAULT_MIN_GROUP_SIZE, type GroupOptions } from "../shared/groups/group.js";
import {
  type DeclaredGroups,
  declareGroups,
  type GroupMembership,
  matchGroups,
} from "../shared/groups/membership.js";

/** Where the held-out results come from. The model itself is always fitted on all the rows. */
export interface HeldOutOptions extends ExecutorOptions {
  /** Rows to measure the model on. Default: none, so that cross-validation is used. */
  readonly test?: Table;
  /** The folds of that cross-validation, or 0 to skip it. Default 5. */
  readonly folds?: number;
  /** Seeds the folds. */
  readonly seed?: Seed;
  /** The tail mass of the reported intervals. Default 0.05. */
  readonly alpha?: number;
}

/** For each row, what a model predicts, and what the pooled model does. */
export interface Predictions {
  readonly model: Float64Array;
  readonly pooled: Float64Array;
}

/** Labelled rows in groups. */
export interface GroupedRows {
  readonly outcomes: Outcomes;
  readonly grouping: GroupMembership;
}

export type PredictedRows = GroupedRows & Predictions;

/** A model and its pooled rival, fitted on some rows. */
export interface Rivals {
  /** The columns that they read. */
  readonly inputs: readonly string[];
  predict(table: TableSource): Predictions;
}

/** The rows to fit on. */
export interface TrainingRows extends GroupedRows {
  readonly table: TableSource;
  readonly grouping: DeclaredGroups;
}

const MAX_FOLDS = 100;

type Settings = LabelOptions & GroupOptions & FeatureOptions & HeldOutOptions & RunOptions;

interface FoldData<Own> {
  readonly columns: Map<string, ArrayLike<unknown>>;
  readonly foldOf: Uint8Array;
  readonly settings: Own;
}

/** A way of fitting rivals. As a task, it fits on all folds but one, and predicts that one. */
export interface Fitter<Own, Fit> extends Task<FoldData<Own>, number, Predictions> {
  fit(rows: TrainingRows, options: Own, control: RunControl): Promise<Fit>;
}

function readTrainingRows(table: TableSource, options: Settings): TrainingRows {
  const outcomes = readOutcomes(table, options);
  return { table, outcomes, grouping: declareGroups(table, options, outcomes.counts) };
}

export function defineFitter<Own extends Settings, Fit extends Rivals>(
  name: string,
  fitRivals: Fitter<Own, Fit>["fit"],
): Fitter<Own, Fit> {
  return {
    name,
    fit: fitRivals,
    validate({ columns, foldOf }, fold) {
      requireLength("foldOf", foldOf, tableSource(columns).rowCount);
      requireInteger("fold", fold, 0, MAX_FOLDS - 1);
    },
    start: ({ columns, foldOf, settings }) => ({
      async run(fold, signal) {
        const { training, heldOut } = splitAtFold(foldOf, fold);
        const rows = readTrainingRows(selectRows(columns, training), settings);
        const rivals = await fitRivals(rows, { ...settings, signal }, startRun({ signal }));
        return rivals.predict(selectRows(columns, heldOut));
      },
    }),
  };
}

/** The options without those that cannot cross to a worker. */
function plainSettings<Own extends Settings>(options: Own): Own {
  const isPlain = (value: unknown): boolean =>
    Array.isArray(value) || (typeof value !== "object" && typeof value !== "function");
  return Object.fromEntries(Object.entries(options).filter(([, value]) => isPlain(value))) as Own;
}

/** Aborts with the caller's signal, or when the time is up. */
function deadlineSignal({ signal }: RunOptions, control: RunControl): AbortSignal {
  const milliseconds = Math.ceil(1000 * control.secondsLeft());
  const timeout = milliseconds < 2 ** 31 ? [AbortSignal.timeout(milliseconds)] : [];
  return AbortSignal.any(signal ? [signal, ...timeout] : timeout);
}

async function crossValidate<Own extends Settings>(
  fitter: Fitter<Own, Rivals>,
  { table, outcomes, grouping, inputs }: TrainingRows & Rivals,
  options: Own & { readonly folds: number },
  control: RunControl,
): Promise<PredictedRows | undefined> {
  const { label, groups, weights, folds, minGroupSize = DEFAULT_MIN_GROUP_SIZE } = options;
  const names = [label, ...groups, ...inputs, ...(weights === undefined ? [] : [weights])];
  const strata = cross([grouping.atoms, labelCoding(outcomes.labels)], table.rowCount);
  const data = {
    columns: new Map(names.map((name) => [name, cellsOf(table, name, options)])),
    foldOf: assignFolds(strata, folds, options.seed),
    settings: {
      ...plainSettings(options),
      minGroupSize: Math.max(1, Math.floor((minGroupSize * (folds - 1)) / folds)),
    },
  };

  const [model, pooled] = [0, 1].map(() => new Float64Array(table.rowCount));
  let completed = 0;
  function onResult(predictions: Predictions, fold: number): void {
    splitAtFold(data.foldOf, fold).heldOut.forEach((row, i) => {
      model[row] = predictions.model[i];
      pooled[row] = predictions.pooled[i];
    });
    control.report({ stage: "folds", completed: ++completed, total: folds });
  }
  const signal = deadlineSignal(options, control);
  const everyFold = Array.from({ length: folds }, (_, fold) => fold);
  try {
    await mapTask(fitter, data, everyFold, { executor: options.executor, signal, onResult });
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  return signal.aborted ? undefined : { outcomes, grouping, model, pooled };
}

/** Fits on the whole table, and predicts held-out rows unless that is skipped or cut short. */
export async function fitAndValidate<Own extends Settings, Fit extends Rivals>(
  fitter: Fitter<Own, Fit>,
  table: Table,
  options: Own,
): Promise<{ rivals: TrainingRows & Fit; predicted?: PredictedRows }> {
  const { folds = 5 } = options;
  if (folds !== 0) requireInteger("folds", folds, 2, MAX_FOLDS);
  const control = startRun(options);
  const rows = readTrainingRows(tableSource(table), options);
  requireBothLabels(rows.outcomes, options.label);
  requirePlausibleFeatures(rows.table, options);
  const rivals = { ...rows, ...(await fitter.fit(rows, options, control)) };

  if (options.test) {
    const test = tableSource(options.test);
    const grouping = matchGroups(test, rows.grouping.groups);
    const outcomes = readOutcomes(test, options);
    return { rivals, predicted: { outcomes, grouping, ...rivals.predict(test) } };
  }
  if (folds === 0 || (await control.checkpoint())) return { rivals };
  const settings = { ...options, folds: Math.min(folds, rows.table.rowCount) };
  return { rivals, predicted: await crossValidate<Own>(fitter, rivals, settings, control) };
}
