import { InputError, requireWithinLimit, sequence } from "@proj/core";
import type { CellBlock } from "./cells.js";
import type { Clock } from "./clock.js";
import { detectLayout, showsLayout } from "./layout.js";
import type { TextChunk } from "./lines.js";
import type { DecimalMark } from "./numbers.js";
import { Schema } from "./schema.js";
import { RowSplitter } from "./splitter.js";
import { Table } from "./table.js";
import { mayHoldTotal, TotalsWatch } from "./totals.js";
import { rowFilter } from "./where.js";

/** What the user says about a table on the command line. */
export interface TableOptions {
  readonly where?: readonly (readonly [column: string, value: string])[];
  readonly delimiter?: string;
  readonly decimal?: DecimalMark;
  readonly missing?: readonly string[];
}

/** The closing sentences of errors whose mend depends on the controls that the user has. */
export interface Mends {
  /** For a cell such as 1,234, after its readings with a decimal point and a decimal comma. */
  readonly doubtfulNumber: string;
  /** For a cell such as NA, where a value is needed. */
  readonly missingMark: string;
  /** For a word in a column that was taken to hold numbers. */
  readonly wordAmongNumbers: string;
}

/** What the reader needs besides the text. */
export interface TableEnvironment {
  /** What messages call the file. */
  readonly name: string;
  readonly options: TableOptions;
  /** The only columns that will be asked for. Names that the table lacks are passed over. */
  readonly columns?: readonly (string | undefined)[];
  readonly mends: Mends;
  readonly clock: Clock;
  readonly signal: AbortSignal;
  warn(code: string, message: string): void;
}

async function readHead(chunks: AsyncGenerator<TextChunk>): Promise<string> {
  let head = "";
  while (!showsLayout(head)) {
    const next = await chunks.next();
    if (next.done) break;
    head += next.value.text;
  }
  return head;
}

async function* readBody(
  head: string,
  firstLine: number,
  rest: AsyncGenerator<TextChunk>,
): AsyncGenerator<TextChunk> {
  const above = head.split("\n", firstLine - 1).join("\n");
  yield { text: head.slice(above.length + 1), firstLine };
  yield* rest;
}

/** For a chunk's text, each column's place among those that are kept of it. */
function columnChoice({ layout, kept }: Schema): (text: string, isFirst: boolean) => Int32Array {
  const all = sequence(layout.columns.length);
  if (!kept) return () => all;
  let next = 0;
  const some = all.map((column) => (kept.has(column) ? next++ : -1));
  // Other columns may have to settle a decimal mark, or hold the label of a total.
  return (text, isFirst) => (isFirst || mayHoldTotal(text, layout.delimiter) ? all : some);
}

/** Reads a table as a series of batches, none of them empty. */
export async function* readBatches(
  chunks: AsyncGenerator<TextChunk>,
  environment: TableEnvironment,
): AsyncGenerator<Table> {
  const { name, options, clock, signal, warn } = environment;
  const head = await readHead(chunks);
  const layout = detectLayout(name, head, options.delimiter);
  if (layout.titleLines.length > 0) {
    const lines = `line${layout.titleLines.length > 1 ? "s" : ""} ${layout.titleLines.join(", ")}`;
    warn("title-skipped", `${name}: took ${lines} for a title above the header.`);
  }

  const schema = new Schema(name, layout, environment);
  const splitter = new RowSplitter(name, layout);
  const filter = rowFilter(schema);
  const choose = columnChoice(schema);
  let rowsRead = 0;
  let rowsKept = 0;
  for await (const chunk of readBody(head, layout.bodyLine, chunks)) {
    const all = splitter.split(chunk, (text) => choose(text, rowsKept === 0));
    const kept = filter(all);
    rowsRead += all.lines.length;
    rowsKept += kept.lines.length;
    if (kept.lines.length > 0) yield new Table(schema, [kept], clock);
  }
  if (signal.aborted) return;
  splitter.finish();

  if (rowsRead === 0) throw new InputError("invalid-data", `${name} has a header but no rows.`);
  if (rowsKept === 0) {
    const conditions = options.where?.map(([column, value]) => `--where ${column}=${value}`);
    throw new InputError("invalid-data", `No row of ${name} meets ${conditions?.join(" ")}.`);
  }
  // With one column, an empty row could as well be a missing value.
  if (layout.columns.length === 1 && splitter.emptyRows > 0) {
    warn("empty-rows", `${name}: skipped ${splitter.emptyRows} empty row(s) between the values.`);
  }
}

/** Reads all of a table. */
export async function readWholeTable(
  chunks: AsyncGenerator<TextChunk>,
  environment: TableEnvironment,
  maxCharacters = Infinity,
): Promise<Table> {
  const mend = "Give Node more memory, as with NODE_OPTIONS=--max-old-space-size=16000.";
  const blocks: CellBlock[] = [];
  let totals: TotalsWatch | undefined;
  let characters = 0;
  for await (const batch of readBatches(chunks, environment)) {
    const { schema } = batch;
    const [block] = batch.blocks;
    totals ??= new TotalsWatch(schema);
    totals.note(block);
    characters += block.text.length;
    requireWithinLimit(`characters in ${schema.source}`, characters, maxCharacters, mend);
    blocks.push(block);
  }
  if (!totals) throw environment.signal.reason;
  totals.checkLabels();
  totals.schema.totals = totals;
  return new Table(totals.schema, blocks, environment.clock);
}
