import { InputError } from "@proj/core";
import type { ParsedLines, SparseFormat } from "@proj/online-structured";
import type { Table } from "@proj/tables";
import type { Context } from "../../framework/context.js";
import type { StreamFlags } from "./flags.js";
import { paysToReadAhead, readAhead, readSparse } from "./read-ahead.js";

/** Some rows of a file. */
export type Part = Table | ParsedLines;

const EXTENSIONS: readonly [RegExp, SparseFormat][] = [
  [/\.(libsvm|svm|svmlight)(\.gz)?$/i, "libsvm"],
  [/\.vw(\.gz)?$/i, "vw"],
];

const TABLE_FLAGS: readonly (keyof StreamFlags)[] = [
  "where",
  "delimiter",
  "decimal",
  "missing",
  "features",
  "ignore",
  "weights",
  "text",
  "categorical",
];

/** The format of a file that is not a table. */
export function sparseFormatOf({ file, format }: StreamFlags): SparseFormat | undefined {
  if (format === undefined) return EXTENSIONS.find(([pattern]) => pattern.test(file))?.[1];
  return format === "vw" || format === "libsvm" ? format : undefined;
}

/** The rows of a file in any of the formats, in constant memory. */
export async function* readParts(flags: StreamFlags, context: Context): AsyncGenerator<Part> {
  const { file } = flags;
  const format = sparseFormatOf(flags);
  if (format === undefined) {
    if (flags.label !== undefined || flags.resume !== undefined)
      return yield* context.streamTable(file);
    const message =
      "Name what to predict with --label. For LIBSVM or Vowpal Wabbit text, give --format.";
    throw new InputError("invalid-argument", message);
  }

  const given = TABLE_FLAGS.find((name) => flags[name] !== undefined);
  if (given) {
    throw new InputError("invalid-argument", `--${given} does not apply to the ${format} format.`);
  }
  const read = (await paysToReadAhead(file, context.executor.concurrency)) ? readAhead : readSparse;
  context.paths.addInput(file);
  yield* context.clock.timeEach("read", read(file, format, context.signal));
}
