import { InputError } from "@proj/core";
import { exampleAt, type SparseFormat } from "@proj/online-structured";
import type { Table } from "@proj/tables";
import { linesOf } from "../../files/input.js";
import { inputName } from "../../files/names.js";
import type { Context } from "../../framework/context.js";
import type { Format, Row, StreamFlags } from "./flags.js";
import { RecordParser } from "./json-lines.js";
import { paysToReadAhead, readAhead, readSparse } from "./read-ahead.js";

/** Some rows of a file. */
export interface Batch {
  /** The cells, where the file is a table. */
  readonly table?: Table;
  readonly size: number;
  /** Reads a run of rows, with `undefined` for a blank line. Fields in `verbatim` stay text. */
  reader(verbatim: readonly string[]): (start: number, end: number) => (Row | undefined)[];
  line(row: number): number;
  /** The file's own spelling of a field's name. Throws if the file shows that there is none. */
  resolve(name: string): string;
}

const EXTENSIONS: readonly [RegExp, Format][] = [
  [/\.(jsonl|ndjson|json)(\.gz)?$/i, "jsonl"],
  [/\.(libsvm|svm|svmlight)(\.gz)?$/i, "libsvm"],
  [/\.vw(\.gz)?$/i, "vw"],
];

export function formatOf({ file, format }: StreamFlags): Format {
  return format ?? EXTENSIONS.find(([pattern]) => pattern.test(file))?.[1] ?? "csv";
}

/** Puts the file and the line in front of an input error. */
export function locate(error: unknown, file: string, line: number): unknown {
  if (!(error instanceof InputError)) return error;
  return new InputError(error.code, `${inputName(file)}, line ${line}: ${error.message}`);
}

/** The 0/1 columns of a label set, as flags. A row has all of them or none. */
function labelSets(table: Table, names: readonly string[]): unknown[] {
  const columns = names.map((name) => table.optionalNumbers(name));
  return Array.from({ length: table.rowCount }, (_, row) => {
    if (columns.every((column) => Number.isNaN(column[row]))) return undefined;
    const wrong = columns.findIndex((column) => column[row] !== 0 && column[row] !== 1);
    if (wrong >= 0) throw table.error(row, names[wrong], "each of several labels must be 0 or 1.");
    return Object.fromEntries(names.map((name, k) => [name, columns[k][row]]));
  });
}

function tableRows(table: Table, flags: StreamFlags, verbatim: readonly string[]): Row[] {
  const resolve = (names: readonly string[] = []): string[] =>
    names.map((name) => table.resolve(name));
  const labelNames = resolve(flags.label);
  const excluded = [
    ...labelNames,
    ...resolve(flags.ignore),
    ...resolve(flags.weights ? [flags.weights] : []),
  ];
  const offered = flags.features ? resolve(flags.features) : table.columns;
  const featureNames = offered.filter((name) => !excluded.includes(name));

  const labels =
    labelNames.length === 1 ? table.optionalStrings(labelNames[0]) : labelSets(table, labelNames);
  const weights = flags.weights === undefined ? undefined : table.numbers(flags.weights);
  return table.records(featureNames, verbatim).map((features, row) => ({
    features,
    label: labels[row] ?? undefined,
    weight: weights?.[row] ?? 1,
  }));
}

async function* tableBatches(flags: StreamFlags, context: Context): AsyncGenerator<Batch> {
  for await (const table of context.streamTable(flags.file)) {
    yield {
      table,
      size: table.rowCount,
      reader(verbatim) {
        const rows = tableRows(table, flags, verbatim);
        return (start, end) => rows.slice(start, end);
      },
      line: (row) => table.line(row),
      resolve: (name) => table.resolve(name),
    };
  }
}

function batchOfLines(
  file: string,
  { firstLine, size }: { firstLine: number; size: number },
  rowAt: (row: number) => Row | undefined,
): Batch {
  function read(start: number, end: number): (Row | undefined)[] {
    const rows: (Row | undefined)[] = [];
    try {
      for (let row = start; row < Math.min(end, size); row++) rows.push(rowAt(row));
    } catch (error) {
      throw locate(error, file, firstLine + start + rows.length);
    }
    return rows;
  }
  return { size, reader: () => read, line: (row) => firstLine + row, resolve: (name) => name };
}

async function* lineBatches(
  file: string,
  context: Context,
  parse: (line: string) => Row | undefined,
): AsyncGenerator<Batch> {
  for await (const { text, firstLine } of context.readChunks(file)) {
    const lines = linesOf(text);
    yield batchOfLines(file, { firstLine, size: lines.length }, (row) => parse(lines[row]));
  }
}

async function* sparseBatches(
  file: string,
  format: SparseFormat,
  context: Context,
): AsyncGenerator<Batch> {
  const read = (await paysToReadAhead(file, context.executor.concurrency)) ? readAhead : readSparse;
  context.paths.addInput(file);
  for await (const lines of context.clock.timeEach("read", read(file, format, context.signal))) {
    const { firstLine, lineCount: size } = lines;
    yield batchOfLines(file, { firstLine, size }, (row) => exampleAt(lines, row));
  }
}

function refuseFlags(
  flags: StreamFlags,
  names: readonly (keyof StreamFlags)[],
  format: Format,
): void {
  const given = names.find((name) => flags[name] !== undefined);
  if (given)
    throw new InputError("invalid-argument", `--${given} does not apply to the ${format} format.`);
}

/** The rows of a file in any of the formats, in constant memory. */
export async function* readRows(flags: StreamFlags, context: Context): AsyncGenerator<Batch> {
  const format = formatOf(flags);
  const hasFields = format === "csv" || format === "jsonl";
  if (hasFields && flags.label === undefined && flags.resume === undefined) {
    const message =
      "Name what to predict with --label. For LIBSVM or Vowpal Wabbit text, give --format.";
    throw new InputError("invalid-argument", message);
  }
  if (format === "csv") return yield* tableBatches(flags, context);

  refuseFlags(flags, ["where", "delimiter", "decimal", "missing"], format);
  if (format === "jsonl") {
    const parser = new RecordParser(flags, context);
    yield* lineBatches(flags.file, context, (line) => parser.parse(line));
    if (!context.interrupted) parser.finish();
  } else {
    refuseFlags(flags, ["features", "ignore", "weights", "text", "categorical"], format);
    yield* sparseBatches(flags.file, format, context);
  }
}
