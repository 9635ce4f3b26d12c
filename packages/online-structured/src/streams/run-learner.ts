import {
  type Guarantee,
  InputError,
  type OptionNames,
  pickOptions,
  RUN_OPTIONS,
  type RunOptions,
  requireColumnName,
  requireColumnNames,
  requireOptions,
  type StopReason,
  startRun,
} from "@proj/core";
import {
  type ErrorRates,
  progressiveValidation,
  VALIDATION_OPTIONS,
  type ValidationOptions,
} from "../evaluation/progressive.js";
import { engineOf } from "../learner/engine.js";
import type { Learner, Prediction } from "../learner/learner.js";
import type { AnyEngine, Batch, Roles } from "./batch.js";
import { Batches, isSeries, originOf, type StreamData } from "./batches.js";
import { LabelReader, type Origin } from "./labels.js";
import { outcomeWarnings, type StreamWarning } from "./warnings.js";

/** Options of {@link runLearner}. */
export interface StreamOptions<Output, Probabilities> extends ValidationOptions, RunOptions {
  /** The column to predict, or the 0/1 columns of a label set. Without it, rows are only predicted. */
  readonly label?: string | readonly string[];
  /** The columns to learn from. Default: all that have no other role. */
  readonly features?: readonly string[];
  /** Columns to leave out. */
  readonly ignore?: readonly string[];
  /** The column that says how many examples each row counts as. The error rates ignore it. */
  readonly weights?: string;
  /** Gets each prediction before the row is learned. Rows count from 0, blank lines included. */
  readonly onPrediction?: (prediction: Prediction<Output, Probabilities>, row: number) => void;
}

const STREAM_OPTIONS: OptionNames<StreamOptions<unknown, unknown>> = {
  label: true,
  features: true,
  ignore: true,
  weights: true,
  onPrediction: true,
  ...VALIDATION_OPTIONS,
  ...RUN_OPTIONS,
};

/** How a learner fared on a stream. The error rates are all 0 if no row had a label. */
export interface StreamResult extends ErrorRates {
  /** Whether the rows ran out, or why the run ended before that. */
  readonly status: "complete" | StopReason;
  /** The rows that were read, with a label or without. */
  readonly rows: number;
  /** The error rates at up to 512 evenly spaced rounds, and at the last. */
  readonly history: ErrorRates[];
  /** The learner's. */
  readonly guarantee: Guarantee;
  /** What the user should know about these rows. */
  readonly warnings: StreamWarning[];
}

/** The clock and the signal are looked at once in this many rows. */
const ROWS_BETWEEN_CHECKS = 256;

function rolesOf(
  { space }: AnyEngine,
  { label = [], features, ignore = [], weights }: StreamOptions<never, never>,
): Roles {
  const labels = typeof label === "string" ? [label] : label;
  requireColumnNames("label", labels);
  requireColumnNames("features", features ?? []);
  requireColumnNames("ignore", ignore);
  if (weights !== undefined) requireColumnName("weights", weights);
  if (space.sequential) {
    throw new InputError("unsupported", "A row is not a sequence. Call learn on each sequence.");
  }
  if (labels.length > 1 && space.description.kind !== "multilabel") {
    const message =
      "Several label columns make a label set. For label sets, use the multilabel space.";
    throw new InputError("invalid-argument", message);
  }
  return { labels, features, ignore, weights };
}

/** Puts a row's place in front of an input error. */
function locate(error: unknown, place: string): unknown {
  if (!(error instanceof InputError)) return error;
  return new InputError(error.code, `At ${place}: ${error.message}`);
}

/**
 * Predicts each row of a table, or of a series of tables, and then teaches the learner its label.
 * A row without a label is only predicted. The learner remembers its columns, and reads later
 * tables as it read the first.
 *
 * @throws {@link InputError} that names a bad row. What was learned before it stays learned.
 * @example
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
  const { onPrediction } = options;
  const batches = new Batches(engine, rolesOf(engine, options), !isSeries(data));
  const validation = progressiveValidation(engine, pickOptions(options, VALIDATION_OPTIONS));
  const labels = new LabelReader(engine);
  const control = startRun(options);
  let rows = 0;

  function take(batch: Batch, start: number, origin: Origin): void {
    const end = Math.min(batch.size, start + ROWS_BETWEEN_CHECKS);
    const earlier = batches.count - batch.size;
    let at = start;
    try {
      for (; at < end; at++) {
        const row = batch.rowAt(at);
        if (row === undefined) continue;
        const { features, label, weight } = row;
        onPrediction?.(learner.predict(features), earlier + at);
        rows++;
        if (label === undefined) continue;
        validation.add(features, labels.read(label, origin), weight === 1 ? undefined : { weight });
      }
    } catch (error) {
      throw locate(error, batch.describeRow(at));
    }
  }

  async function takeAll(): Promise<StreamResult["status"]> {
    for await (const part of isSeries(data) ? data : [data]) {
      const batch = batches.next(part);
      for (let start = 0; start < batch.size; start += ROWS_BETWEEN_CHECKS) {
        const stop = control.isDue() && (await control.checkpoint());
        if (stop) return stop;
        take(batch, start, originOf(part));
        control.report({ stage: "rows", completed: rows });
      }
    }
    // A source may end its parts early on the same signal.
    if (options.signal?.aborted) return "aborted";
    // Any record may lack any field, so a misspelt name may show only after the last part.
    batches.alignment.requireNames("field");
    return "complete";
  }

  const status = await takeAll();
  validation.flush();
  const rates = validation.rates();
  const noticed = [...batches.alignment.warnings(), ...labels.warnings];
  return {
    status,
    rows,
    ...rates,
    history: validation.history(),
    guarantee: engine.guarantee,
    warnings: [...noticed, ...outcomeWarnings(engine, rates, rows)],
  };
}
