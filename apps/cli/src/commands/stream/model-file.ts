import { InputError } from "@proj/core";
import { loadLearnerFromPieces, saveLearnerInPieces } from "@proj/online-structured";
import type { Context } from "../../framework/context.js";
import type { AnyLearner } from "./flags.js";

/** The output spaces whose labels and predictions each fit in a cell. */
const KINDS_IN_FILES = ["multiclass", "binary", "multilabel", "ordinal", "gaptron", "cost-matrix"];

export async function writeModel(
  path: string,
  learner: AnyLearner,
  context: Context,
): Promise<void> {
  const file = context.openFile(path);
  for (const piece of saveLearnerInPieces(learner)) await file.write(piece);
  await file.close();
}

export async function readModel(path: string, context: Context): Promise<AnyLearner> {
  async function* pieces(): AsyncGenerator<string> {
    for await (const { text } of context.readChunks(path)) yield text;
  }
  const learner: AnyLearner = await loadLearnerFromPieces(pieces());
  const { kind } = learner.space.description;
  if (KINDS_IN_FILES.includes(kind)) return learner;
  throw new InputError("unsupported", `${path} predicts ${kind}, which only the library can feed.`);
}
