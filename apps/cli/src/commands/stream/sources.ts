import { refuse } from "@proj/core";
import { type ParsedLines, parseLines, type SparseFormat } from "@proj/online-structured";
import type { FileTable } from "@proj/tables";
import { readPieces } from "../../files/input.js";
import type { Context } from "../../framework/context.js";
import { refuseFlags } from "../../framework/flag-terms.js";
import type { StreamFlags } from "./flags.js";

/** Some rows of a file. */
export type Part = FileTable | ParsedLines;

const EXTENSIONS: readonly [RegExp, SparseFormat][] = [
  [/\.(libsvm|svm|svmlight)(\.gz)?$/i, "libsvm"],
  [/\.vw(\.gz)?$/i, "vw"],
];

const TABLE_FLAGS: readonly (keyof StreamFlags)[] = [
  "delimiter",
  "decimal",
  "missing",
  "where",
  "sheet",
  "encoding",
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

async function* readTables(flags: StreamFlags, context: Context): AsyncGenerator<FileTable> {
  if (flags.label === undefined && flags.resume === undefined) {
    refuse("Name what to predict with --label. For LIBSVM or Vowpal Wabbit text, give --format.");
  }
  for await (const table of context.streamTable(flags.file)) {
    if (table.format.startsWith("json"))
      refuseFlags(flags, ["delimiter"], `does not apply to the ${table.format} format.`);
    yield table;
  }
}

/** The rows of a file in any of the formats, in constant memory. Ctrl-C ends them early. */
export async function* readParts(flags: StreamFlags, context: Context): AsyncGenerator<Part> {
  const { file } = flags;
  const format = sparseFormatOf(flags);
  if (format === undefined) return yield* readTables(flags, context);

  refuseFlags(flags, TABLE_FLAGS, `does not apply to the ${format} format.`);
  context.paths.addInput(file);
  const pieces = readPieces(file, context.signal, (bytes) => parseLines(bytes, format));
  yield* context.clock.timeEach("read", pieces);
}
