import { InputError, refuse, requireInteger } from "@proj/core";
import { runLearner, type StreamResult } from "@proj/online-structured";
import { isLive } from "../../files/bytes.js";
import { inputName, STANDARD_STREAM } from "../../files/names.js";
import type { Context } from "../../framework/context.js";
import type { Outcome } from "../../output/outcome.js";
import type { AnyLearner, StreamFlags } from "./flags.js";
import { newLearner } from "./new-learner.js";
import { PredictionWriter } from "./predictions.js";
import { type Part, readParts, sparseFormatOf } from "./sources.js";
import { outcomeOf } from "./summary.js";

// Most runs touch no model file, and loading its schemas takes a few milliseconds.
const modelFile = (): Promise<typeof import("./model-file.js")> => import("./model-file.js");

/** A pipe cannot be read again, so what it taught before a bad row is kept, beside `--save`. */
async function rescue(
  learner: AnyLearner,
  { file, save }: StreamFlags,
  context: Context,
): Promise<void> {
  if (file !== STANDARD_STREAM || save === undefined || save === STANDARD_STREAM) return;
  const path = `${save}.partial`;
  await (await modelFile()).writeModel(path, learner, context);
  context.warn("partial-model", `The model as it stood before the error is saved in ${path}.`);
}

/** The library knows neither the file's name nor `--task`. */
function inCommandTerms(message: string, file: string): string {
  return message
    .replace(/^At (?=(?:line|row) \d+:)/, () => `${inputName(file)}, `)
    .replace(/use the (multilabel|multiclass|regression) space\.$/, "add --task $1.");
}

/** A function to call after each part, which saves the model when a checkpoint is due. */
function checkpointer(
  learner: AnyLearner,
  { save, checkpoint }: StreamFlags,
  context: Context,
): (rows: number) => Promise<void> {
  let savedRows = 0;
  return async (rows) => {
    if (save === undefined || checkpoint === undefined || rows - savedRows < checkpoint) return;
    savedRows = rows;
    await (await modelFile()).writeModel(save, learner, context);
  };
}

function requireCheckpoint({ checkpoint, save }: StreamFlags): void {
  if (checkpoint === undefined) return;
  requireInteger("--checkpoint", checkpoint, 1);
  if (save === undefined || save === STANDARD_STREAM)
    refuse("--checkpoint needs a file for --save.");
}

export async function run(flags: StreamFlags, context: Context): Promise<Outcome> {
  const { file, label, features, ignore, weights, id, maxPending, delay, window, resume, save } =
    flags;
  requireCheckpoint(flags);
  const resumed =
    resume === undefined ? undefined : await (await modelFile()).readModel(resume, save, context);
  // From here on, Ctrl-C ends the rows, and what was learned is still saved and reported.
  const { signal, onProgress } = context;
  const source = readParts(flags, context);
  // How sparse text spells its two classes shows in its first lines.
  const peeks = !resumed && flags.task === "binary" && sparseFormatOf(flags) !== undefined;
  const first = peeks ? ((await source.next()).value as Part | undefined) : undefined;
  const learner = resumed ?? newLearner(flags, first);
  const earlierRounds = learner.rounds;
  const writer =
    flags.out === undefined
      ? undefined
      : new PredictionWriter(context.openTable(flags.out), learner, id, isLive(file));
  const saveIfDue = checkpointer(learner, flags, context);
  // The learner hears of Ctrl-C only between parts, so that each is written whole.
  const ending = new AbortController();
  async function* parts(): AsyncGenerator<Part> {
    if (first) yield first;
    yield* source;
    if (signal.aborted) ending.abort();
  }

  let result: StreamResult;
  try {
    result = await runLearner(learner, parts(), {
      ...(!sparseFormatOf(flags) && { label, features, ignore, weights }),
      id,
      maxPending,
      delay,
      window,
      onProgress,
      onPrediction: writer?.add,
      async onPart(part, rows) {
        await writer?.write(part as Part);
        await saveIfDue(rows);
      },
      signal: ending.signal,
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (learner.rounds > earlierRounds) await rescue(learner, flags, context);
    throw new InputError(error.code, inCommandTerms(error.message, file));
  } finally {
    await source.return(undefined);
  }
  if (result.rows === 0) {
    signal.throwIfAborted();
    throw new InputError("invalid-data", `${inputName(file)} has no rows.`);
  }
  if (learner.rounds === 0 && result.rounds === 0 && !result.joins?.pending) {
    const message = `No row of ${inputName(file)} has a label. To predict without labels, --resume a saved model.`;
    throw new InputError("invalid-data", message);
  }

  if (save !== undefined) await (await modelFile()).writeModel(save, learner, context);
  await writer?.close(context);
  // The table's reader may have pointed out the same labels.
  const warnings = result.warnings
    .filter(({ code }) => !context.warnings.some((given) => given.code === code))
    .map((warning) => ({ ...warning, message: inCommandTerms(warning.message, file) }));
  return outcomeOf(learner, { ...result, warnings }, flags);
}
