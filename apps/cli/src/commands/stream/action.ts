import { InputError } from "@proj/core";
import { inputName, STANDARD_STREAM } from "../../files/names.js";
import type { Context } from "../../framework/context.js";
import type { Outcome } from "../../output/outcome.js";
import { alignColumns, type Model } from "./columns.js";
import type { StreamFlags } from "./flags.js";
import { newLearner } from "./new-learner.js";
import { StreamRun } from "./run.js";
import { readRows } from "./sources.js";
import { summarise } from "./summary.js";

// Most runs touch no model file, and loading its schemas takes a few milliseconds.
async function resume(path: string, context: Context): Promise<Model> {
  const { readModel } = await import("./model-file.js");
  return readModel(path, context);
}

async function saveAs(path: string, stream: StreamRun, context: Context): Promise<void> {
  const { writeModel } = await import("./model-file.js");
  await writeModel(path, stream.model(), context);
}

/** A pipe cannot be read again, so what it taught before a bad row is kept, beside `--save`. */
async function rescue(
  stream: StreamRun,
  { file, save }: StreamFlags,
  context: Context,
): Promise<void> {
  if (file !== STANDARD_STREAM || save === undefined || save === STANDARD_STREAM) return;
  if (stream.rows === 0) return;
  const path = `${save}.partial`;
  await saveAs(path, stream, context);
  context.warn("partial-model", `The model as it stood before the error is saved in ${path}.`);
}

export async function run(flags: StreamFlags, context: Context): Promise<Outcome> {
  const resumed = flags.resume === undefined ? undefined : await resume(flags.resume, context);
  // From here on, Ctrl-C ends the rows, and what was learned is still saved and reported.
  const { signal } = context;
  const out = flags.out === undefined ? undefined : context.openTable(flags.out);

  let stream: StreamRun | undefined;
  try {
    for await (const batch of readRows(flags, context)) {
      if (resumed && !stream) alignColumns(resumed, batch, flags, context);
      stream ??= new StreamRun(
        resumed ?? { learner: newLearner(flags, batch), columns: new Map() },
        flags,
        context,
      );
      const columns = stream.take(batch);
      if (columns) await out?.write(columns, batch.table);
      context.onProgress({ stage: "rows", completed: stream.rows });
    }
  } catch (error) {
    if (stream && error instanceof InputError) await rescue(stream, flags, context);
    throw error;
  }
  if (!stream?.rows) {
    signal.throwIfAborted();
    throw new InputError("invalid-data", `${inputName(flags.file)} has no rows.`);
  }
  stream.validation.flush();
  if (stream.learner.rounds === 0 && stream.validation.rates().rounds === 0) {
    const message = `No row of ${inputName(flags.file)} has a label. To predict without labels, --resume a saved model.`;
    throw new InputError("invalid-data", message);
  }

  await out?.close();
  if (flags.save !== undefined) await saveAs(flags.save, stream, context);
  return summarise(stream, flags);
}
