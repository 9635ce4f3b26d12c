import {
  type Guarantee,
  InputError,
  type OptionNames,
  RUN_OPTIONS,
  type RunOptions,
  refuse,
  requireColumnName,
  requireColumnNames,
  requireOptions,
  type StopReason,
  startRun,
} from "@proj/core";
import type { Drift } from "../evaluation/drift.js";
import type { Scores } from "../evaluation/metrics.js";
import {
  checkedValidation,
  VALIDATION_OPTIONS,
  type ValidationOptions,
} from "../evaluation/progressive.js";
import type { ErrorRates } from "../evaluation/scorecard.js";
import { Validator } from "../evaluation/validator.js";
import { type AnyEngine, engineOf } from "../learner/engine.js";
import type { Learner, Prediction } from "../learner/learner.js";
import type { Batch, Roles } from "./batch.js";
import { Batches, isSeries, originOf, type StreamData, type StreamPart } from "./batches.js";
import { Joiner, type Joins, joinLimit } from "./joiner.js";
import type { Origin } from "./labels.js";
import { RowTaker } from "./row-taker.js";
import { TaskChooser } from "./task-chooser.js";
import { outcomeWarnings, type StreamWarning } from "./warnings.js";

/** Options of {@link runLearner}. */
export interface StreamOptions<Output, Probabilities> extends ValidationOptions, RunOptions {
  /** The column to predict, or the 0/1 columns of a label set. Without it, rows are only predicted. */
  readonly label?: string | readonly string[];
  /** The columns to learn from. Default: all that have no other role. */
  readonly features?: readonly string[];
  /** Columns to leave out. */
  readonly ignore?: readonly string[];
  /** The column that says how many examples each row counts as. The metrics ignore it. */
  readonly weights?: string;
  /**
   * The column that names a row, or `"tag"` for Vowpal Wabbit lines. A row without a label then
   * waits, and a later row with its id and a label teaches it.
   */
  readonly id?: string;
  /** The most rows that wait for a label; the oldest are dropped. Default 100,000. */
  readonly maxPending?: number;
  /** Gets each prediction, as made before the row was learned. Rows count from 0, blank lines included. */
  readonly onPrediction?: (
    prediction: Prediction<Output, Probabilities>,
    row: number,
    id: string | undefined,
  ) => void;
  /** Is awaited after each part, with the rows so far: the place to write output or a checkpoint. */
  readonly onPart?: (part: StreamPart, rows: number) => unknown;
}

const STREAM_OPTIONS: OptionNames<StreamOptions<unknown, unknown>> = {
  label: true,
  features: true,
  ignore: true,
  weights: true,
  id: true,
  maxPending: true,
  onPrediction: true,
  onPart: true,
  ...VALIDATION_OPTIONS,
  ...RUN_OPTIONS,
};

/** How a learner fared on a stream. The error rates are all 0 if no row had a label. */
export interface StreamResult extends ErrorRates, Scores {
  /** Whether the rows ran out, or why the run ended before that. */
  readonly status: "complete" | StopReason;
  /** The rows that were read, with a label or without. */
  readonly rows: number;
  /** The error rates at up to 512 evenly spaced rounds, and at the last. */
  readonly history: ErrorRates[];
  /** The latest 1,000 points at which the loss rose by more than chance explains. */
  readonly drifts: Drift[];
  /** With `id`, what became of the rows that waited. */
  readonly joins?: Joins;
  /** The learner's. */
  readonly guarantee: Guarantee;
  /** What the user should know about these rows. */
  readonly warnings: StreamWarning[];
}

/** The clock and the signal are looked at once in this many rows. */
const ROWS_BETWEEN_CHECKS = 64;

function rolesOf(
  { space }: AnyEngine,
  { label = [], features, ignore = [], weights, id }: StreamOptions<never, never>,
): Roles {
  const labels = typeof label === "string" ? [label] : label;
  requireColumnNames("label", labels);
  requireColumnNames("features", features ?? []);
  requireColumnNames("ignore", ignore);
  if (weights !== undefined) requireColumnName("weights", weights);
  if (id !== undefined) requireColumnName("id", id);
  if (space.sequential) {
    throw new InputError("unsupported", "A row is not a sequence. Call learn on each sequence.");
  }
  if (labels.length > 1 && space.description.kind !== "multilabel") {
    refuse("Several label columns make a label set. For label sets, use the multilabel space.");
  }
  return { labels, features, ignore, weights, id };
}

/** Puts a row's place in front of an input error. */
function locate(error: unknown, place: string): unknown {
  if (!(error instanceof InputError)) return error;
  return new InputError(error.code, `At ${place}: ${error.message}`);
}

/**
 * Predicts each row of a table, or of a series of tables, and then teaches the learner its label.
 * A row without a label is only predicted. The learner remembers its columns, and reads later
 * tables as it read the first. A new learner with the default space does regression if the first
 * labels are quantities. Wherever a column is named, a dotted path reaches into nested records.
 *
 * @throws {@link InputError} that names a bad row. What was learned before it stays learned.
 * @example
 * const table = await readTable(await readFile("clicks.csv"));
 * const learner = createLearner();
 * const { errorRate, warnings } = await runLearner(learner, table, { label: "outcome" });
 */
export async function runLearner<Label, Output, Probabilities>(
  learner: Learner<Label, Output, Probabilities>,
  data: StreamData,
  options: StreamOptions<Output, Probabilities> = {},
): Promise<StreamResult> {
  const engine = engineOf<unknown, unknown, unknown>(learner);
  requireOptions(options, STREAM_OPTIONS);
  const roles = rolesOf(engine, options);
  const { delay, window } = checkedValidation(options);
  const maxPending = joinLimit(options);
  const control = startRun(options);

  const chooser = new TaskChooser(engine, roles);
  const parts = await chooser.choose(isSeries(data) ? data : [data], control);
  const batches = new Batches(engine, roles, !isSeries(data));
  const validator = new Validator(engine, delay, window);
  const joiner = roles.id === undefined ? undefined : new Joiner(engine.pending, maxPending);
  const taker = new RowTaker(
    engine,
    validator,
    joiner,
    options.onPrediction as RowTaker["onPrediction"],
  );

  function take(batch: Batch, start: number, origin: Origin): void {
    const end = Math.min(batch.size, start + ROWS_BETWEEN_CHECKS);
    const earlier = batches.count - batch.size;
    // Where a table has no label column, nothing will come for a row to wait for.
    const mayWait = roles.labels.length > 0 || origin === "sparse-text";
    let at = start;
    try {
      for (; at < end; at++) {
        const row = batch.rowAt(at);
        if (row !== undefined) taker.take(row, earlier + at, origin, mayWait);
      }
    } catch (error) {
      throw locate(error, batch.describeRow(at));
    }
  }

  async function takeAll(): Promise<StreamResult["status"]> {
    for await (const part of parts) {
      const batch = batches.next(part);
      for (let start = 0; start < batch.size; start += ROWS_BETWEEN_CHECKS) {
        const stop = control.isDue() && (await control.checkpoint());
        if (stop) return stop;
        take(batch, start, originOf(part));
        control.report({ stage: "rows", completed: taker.rows });
      }
      await options.onPart?.(part, taker.rows);
    }
    // A source may end its parts early on the same signal.
    if (options.signal?.aborted) return "aborted";
    // Any record may lack any field, so a misspelt name may show only after the last part.
    batches.alignment.requireNames("field");
    return "complete";
  }

  const status = await takeAll();
  validator.flush();
  const { scorecard } = validator;
  const { rows } = taker;
  const rates = scorecard.rates();
  const joins = joiner?.joins();
  const noticed = [...chooser.warnings, ...batches.alignment.warnings(), ...taker.labels.warnings];
  return {
    status,
    rows,
    ...rates,
    ...scorecard.scores(),
    history: scorecard.history(),
    drifts: scorecard.drifts,
    ...(joins && { joins }),
    guarantee: engine.guarantee,
    warnings: [...noticed, ...outcomeWarnings(engine, rates, rows, joins)],
  };
}
