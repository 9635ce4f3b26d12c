import { InputError } from "@proj/core";
import { runLearner, type StreamResult } from "@proj/online-structured";
import { inputName, STANDARD_STREAM } from "../../files/names.js";
import type { Context } from "../../framework/context.js";
import type { Outcome } from "../../output/outcome.js";
import type { AnyLearner, StreamFlags } from "./flags.js";
import { newLearner } from "./new-learner.js";
import { PredictionWriter } from "./predictions.js";
import { type Part, readParts, sparseFormatOf } from "./sources.js";
import { summarise } from "./summary.js";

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
function inCommandTerms({ code, message }: InputError, file: string): InputError {
  const text = message
    .replace(/^At (?=(?:line|row) \d+:)/, () => `${inputName(file)}, `)
    .replace(/use the multilabel space\.$/, "add --task multilabel.");
  return new InputError(code, text);
}

export async function run(flags: StreamFlags, context: Context): Promise<Outcome> {
  const { file, label, features, ignore, weights, delay, window, resume, save } = flags;
  const learner =
    resume === undefined ? newLearner(flags) : await (await modelFile()).readModel(resume, context);
  const earlierRounds = learner.rounds;
  // From here on, Ctrl-C ends the rows, and what was learned is still saved and reported.
  const { signal, onProgress } = context;
  const out = flags.out === undefined ? undefined : context.openTable(flags.out);
  const writer = out && new PredictionWriter(out, learner);
  // The learner hears of Ctrl-C only between parts, so that each is written whole.
  const ending = new AbortController();
  async function* parts(): AsyncGenerator<Part> {
    for await (const part of readParts(flags, context)) {
      yield part;
      await writer?.write(part);
    }
    if (signal.aborted) ending.abort();
  }

  let result: StreamResult;
  try {
    result = await runLearner(learner, parts(), {
      ...(!sparseFormatOf(flags) && { label, features, ignore, weights }),
      delay,
      window,
      onPrediction: writer?.add,
      onProgress,
      signal: ending.signal,
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (learner.rounds > earlierRounds) await rescue(learner, flags, context);
    throw inCommandTerms(error, file);
  }
  if (result.rows === 0) {
    signal.throwIfAborted();
    throw new InputError("invalid-data", `${inputName(file)} has no rows.`);
  }
  if (learner.rounds === 0 && result.rounds === 0) {
    const message = `No row of ${inputName(file)} has a label. To predict without labels, --resume a saved model.`;
    throw new InputError("invalid-data", message);
  }

  await out?.close();
  if (save !== undefined) await (await modelFile()).writeModel(save, learner, context);
  // The table's reader may have pointed out the same labels.
  const warnings = result.warnings.filter(
    ({ code }) => !context.warnings.some((given) => given.code === code),
  );
  return summarise(learner, { ...result, warnings }, flags);
}
