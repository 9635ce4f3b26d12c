import {
  dealFolds,
  EXECUTOR_OPTIONS,
  type ExecutorOptions,
  mapTask,
  type OptionNames,
  RUN_OPTIONS,
  type RunControl,
  type RunOptions,
  readCategories,
  readOptionalNumbers,
  requireInteger,
  requireLength,
  type Seed,
  selectRows,
  splitAtFold,
  startRun,
  type Table,
  type TableSource,
  type Task,
  tableSource,
  type Warning,
} from "@proj/core";
import { cross } from "../shared/data/coding.js";
import {
  chooseFeatures,
  FEATURE_OPTIONS,
  type FeatureOptions,
} from "../shared/data/feature-choice.js";
import {
  LABEL_OPTIONS,
  type LabelOptions,
  type Outcomes,
  readOutcomes,
  requireBothLabels,
} from "../shared/data/outcomes.js";
import {
  DEFAULT_MIN_GROUP_SIZE,
  GROUP_OPTIONS,
  type GroupOptions,
} from "../shared/groups/group.js";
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

/** The options that every fit with held-out results takes. */
export const LEARNING_OPTIONS: OptionNames<Settings> = {
  ...LABEL_OPTIONS,
  ...GROUP_OPTIONS,
  ...FEATURE_OPTIONS,
  ...RUN_OPTIONS,
  ...EXECUTOR_OPTIONS,
  test: true,
  folds: true,
  seed: true,
  alpha: true,
};

interface FoldData<Own> {
  readonly columns: Map<string, ArrayLike<unknown>>;
  readonly foldOf: Int32Array;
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
    start({ columns, foldOf, settings }) {
      const table = tableSource(columns);
      return {
        async run(fold, signal) {
          const { training, heldOut } = splitAtFold(foldOf, fold);
          const rows = readTrainingRows(selectRows(table, training), settings);
          const rivals = await fitRivals(rows, { ...settings, signal }, startRun({ signal }));
          return rivals.predict(selectRows(table, heldOut));
        },
      };
    },
  };
}

/** The columns that the folds read, as arrays that cross cheaply to a worker. Categories go as codes. */
function plainColumns(
  { table, outcomes, inputs }: TrainingRows & Rivals,
  { label, groups, weights, score, categorical = [] }: Settings & { readonly score?: string },
): Map<string, Float64Array> {
  const categories = [...groups, ...categorical].filter(
    (name) => name !== weights && name !== score,
  );
  const read = (name: string): Float64Array =>
    categories.includes(name)
      ? new Float64Array(readCategories(table, name).codes)
      : readOptionalNumbers(table, name);
  const names = [...groups, ...inputs, ...(weights === undefined ? [] : [weights])];
  return new Map(names.map((name) => [name, read(name)])).set(label, outcomes.labels);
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
  rivals: TrainingRows & Rivals,
  options: Own & { readonly folds: number },
  control: RunControl,
): Promise<PredictedRows | undefined> {
  const { table, outcomes, grouping } = rivals;
  const { folds, seed, minGroupSize = DEFAULT_MIN_GROUP_SIZE } = options;
  const byLabel = { codes: new Int32Array(outcomes.labels), count: 2 };
  const strata = cross([grouping.atoms, byLabel], table.rowCount).codes;
  const data = {
    columns: plainColumns(rivals, options),
    foldOf: dealFolds(table.rowCount, folds, { seed, strata }),
    settings: {
      ...plainSettings(options),
      positive: undefined,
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

/** The predictions for the test rows, or else for each fold, unless that is skipped or cut short. */
async function predictHeldOut<Own extends Settings>(
  fitter: Fitter<Own, Rivals>,
  rivals: TrainingRows & Rivals,
  options: Own & { readonly folds: number },
  control: RunControl,
): Promise<PredictedRows | undefined> {
  if (options.test) {
    const test = tableSource(options.test);
    const grouping = matchGroups(test, rivals.grouping.groups);
    return { outcomes: readOutcomes(test, options), grouping, ...rivals.predict(test) };
  }
  if (options.folds === 0 || (await control.checkpoint())) return undefined;
  return crossValidate(fitter, rivals, options, control);
}

/** Fits on the whole table, and predicts held-out rows. */
export async function fitAndValidate<Own extends Settings, Fit extends Rivals>(
  fitter: Fitter<Own, Fit>,
  table: Table,
  options: Own,
): Promise<{ rivals: TrainingRows & Fit; predicted?: PredictedRows; warnings: Warning[] }> {
  const { folds = 5 } = options;
  if (folds !== 0) requireInteger("folds", folds, 2, MAX_FOLDS);
  const control = startRun(options);
  const rows = readTrainingRows(tableSource(table), options);
  requireBothLabels(rows.outcomes, options.label);
  const { warnings, ...chosen } = chooseFeatures(rows.table, options);
  const settings = { ...options, ...chosen, folds: Math.min(folds, rows.table.rowCount) };

  const rivals = { ...rows, ...(await fitter.fit(rows, settings, control)) };
  const predicted = await predictHeldOut<Own>(fitter, rivals, settings, control);
  return { rivals, predicted, warnings: [...warnings, ...rows.grouping.warnings] };
}
