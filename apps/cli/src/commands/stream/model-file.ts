import { constants } from "node:buffer";
import { InputError, parseJson, requireWithinLimit } from "@proj/core";
import { loadLearner, saveLearner } from "@proj/online-structured";
import * as z from "zod/mini";
import { linesOf } from "../../files/input.js";
import type { Context } from "../../framework/context.js";
import type { Model } from "./columns.js";
import type { AnyLearner } from "./flags.js";

const KINDS_IN_FILES = ["multiclass", "binary", "multilabel", "ordinal", "gaptron", "cost-matrix"];

// A large model's JSON is longer than any string can be. So its weights are written one feature to
// a line, and are read back line by line.
const WEIGHTS_OPENING = '"weights":[';
const FEATURES_PER_WRITE = 1024;

/** What the command adds to the library's JSON. */
const savedColumns = z.object({
  columns: z.optional(
    z.array(
      z.tuple([
        z.string(),
        z.pipe(
          z.enum(["number", "text", "category", "empty"]),
          z.transform((kind) => (kind === "text" ? "category" : kind)),
        ),
      ]),
    ),
  ),
});

export async function writeModel(
  path: string,
  { learner, columns }: Model,
  context: Context,
): Promise<void> {
  const { weights, ...rest } = saveLearner(learner);
  const file = context.openFile(path);
  const head = JSON.stringify({ ...rest, columns: [...columns] });
  await file.write(`${head.slice(0, -1)},\n${WEIGHTS_OPENING}\n`);
  for (let start = 0; start < weights.length; start += FEATURES_PER_WRITE) {
    const lines = weights.slice(start, start + FEATURES_PER_WRITE).map((packed) => `"${packed}"`);
    await file.write(`${start > 0 ? ",\n" : ""}${lines.join(",\n")}`);
  }
  await file.write("\n]}\n");
  await file.close();
}

export async function readModel(path: string, context: Context): Promise<Model> {
  const weights: string[] = [];
  let rest = "";
  let isInWeights = false;
  for await (const { text } of context.readChunks(path)) {
    for (const line of linesOf(text)) {
      if (isInWeights && line.startsWith('"')) {
        weights.push(line.slice(1, line.lastIndexOf('"')));
        continue;
      }
      requireWithinLimit(
        `characters in ${path}`,
        rest.length + line.length + 1,
        constants.MAX_STRING_LENGTH,
      );
      rest += `${line}\n`;
      isInWeights = line === WEIGHTS_OPENING;
    }
  }
  const saved = parseJson(path, rest);
  const learner: AnyLearner = loadLearner(
    weights.length > 0 ? { ...(saved as object), weights } : saved,
  );
  const { kind } = learner.space.description;
  if (!KINDS_IN_FILES.includes(kind)) {
    throw new InputError(
      "unsupported",
      `${path} predicts ${kind}, which only the library can feed.`,
    );
  }
  const { data } = savedColumns.safeParse(saved);
  if (!data) throw new InputError("invalid-format", `${path} is damaged at columns.`);
  return { learner, columns: new Map(data.columns) };
}
