import { KIND_SAMPLE, refuse, type Table, type TableSource, tableSource } from "@proj/core";
import { exampleAt, type ParsedLines } from "../formats/lines.js";
import type { AnyEngine } from "../learner/engine.js";
import { isQuantity } from "../spaces/output-space.js";
import { Alignment } from "./alignment.js";
import { type Batch, excludedBy, type Roles } from "./batch.js";
import { columnBatch } from "./column-batch.js";
import type { Origin } from "./labels.js";
import { type LooseRecord, recordBatch, regularFields } from "./record-batch.js";

/** Some rows: a table, or lines of Vowpal Wabbit or LIBSVM text from {@link parseLines}. */
export type StreamPart = Table | ParsedLines;

/** All the rows at once, or a series of parts, which is read in constant memory. */
export type StreamData = StreamPart | Iterable<StreamPart> | AsyncIterable<StreamPart>;

/** What a table from a file adds. One of JSON still has the objects that it was read from. */
interface FileTable {
  readonly format?: unknown;
  records?(): readonly LooseRecord[];
}

export function isLines(part: unknown): part is ParsedLines {
  const { layout, lineCount } = Object(part) as Partial<ParsedLines>;
  return layout instanceof Int32Array && typeof lineCount === "number";
}

/** Whether a value is a part by its form alone. An object of columns could also be a record. */
function isPlainlyPart(value: unknown): boolean {
  const { describeRow, getChild } = Object(value);
  const isTable = typeof describeRow === "function" || typeof getChild === "function";
  return isTable || Array.isArray(value) || value instanceof Map || isLines(value);
}

export function isSeries(
  data: StreamData,
): data is Iterable<StreamPart> | AsyncIterable<StreamPart> {
  if (Array.isArray(data)) return isPlainlyPart(data[0]);
  if (typeof data !== "object" || data === null || isPlainlyPart(data)) return false;
  return Symbol.iterator in data || Symbol.asyncIterator in data;
}

export function originOf(part: StreamPart): Origin {
  if (isLines(part)) return "sparse-text";
  return typeof (part as FileTable).format === "string" ? "file" : "values";
}

export function recordsOf(table: Table): readonly LooseRecord[] | undefined {
  if (Array.isArray(table)) return table;
  const { format } = table as FileTable;
  return format === "json" || format === "jsonl" ? (table as FileTable).records?.() : undefined;
}

function toRecords(table: TableSource): LooseRecord[] {
  const columns = table.columns.map((name) => [name, table.labels(name)] as const);
  return Array.from({ length: table.rowCount }, (_, row) =>
    Object.fromEntries(columns.map(([name, cells]) => [name, cells[row]])),
  );
}

/** Turns the parts of one stream into batches of examples. */
export class Batches {
  /** The rows or lines of the parts so far. */
  count = 0;
  readonly alignment: Alignment;

  readonly #engine: AnyEngine;
  readonly #roles: Roles;
  /** Whether the first part is also the last. */
  readonly #isWhole: boolean;

  constructor(engine: AnyEngine, roles: Roles, isWhole: boolean) {
    this.alignment = new Alignment(engine, roles);
    this.#engine = engine;
    this.#roles = roles;
    this.#isWhole = isWhole;
  }

  next(part: StreamPart): Batch {
    const batch = isLines(part) ? this.#ofLines(part) : this.#ofTable(part);
    this.count += batch.size;
    return batch;
  }

  #ofLines(lines: ParsedLines): Batch {
    const { id, ...others } = this.#roles;
    if (id !== undefined && (id !== "tag" || lines.format !== "vw")) {
      refuse('Only Vowpal Wabbit lines have an id, which is called "tag".');
    }
    if (excludedBy(others).length > 0 || others.features) {
      refuse(
        `Lines of the ${lines.format} format have no columns, so label, features, ignore and weights do not apply.`,
      );
    }
    // LIBSVM writes the empty set of labels as nothing.
    const hasSets =
      lines.format === "libsvm" && this.#engine.space.description.kind === "multilabel";
    const first = this.count + 1;
    return {
      size: lines.lineCount,
      rowAt(row) {
        const example = exampleAt(lines, row);
        if (example && id !== undefined) return { ...example, id: example.tag };
        return example && hasSets && example.label === undefined
          ? { ...example, label: [] }
          : example;
      },
      describeRow: (row) => `line ${first + row}`,
    };
  }

  #ofTable(part: Table): Batch {
    if (this.#roles.labels.length === 0 && this.#engine.rounds === 0) {
      refuse("The learner has learned nothing yet. To name what to predict, set label.");
    }
    const table = tableSource(part);
    const { alignment } = this;
    const records =
      recordsOf(part) ?? (alignment.reachesInto(table) ? toRecords(table) : undefined);
    alignment.notice(records ?? table);
    if (!records) {
      alignment.requireNames("column");
      const features = alignment.align(table, table.columns);
      return columnBatch(table, features, this.#roles, isQuantity(this.#engine.space));
    }

    if (this.#isWhole) alignment.requireNames("field");
    // The first few records of a longer stream are too little to settle a field's kind.
    if (this.count === 0 && (this.#isWhole || records.length >= KIND_SAMPLE)) {
      const sample = tableSource(records.slice(0, KIND_SAMPLE));
      alignment.align(sample, regularFields(sample));
    }
    const first = this.count + 1;
    const describeRow = (row: number): string =>
      Array.isArray(part) ? `row ${first + row}` : table.describeRow(row);
    return recordBatch(records, describeRow, this.#roles);
  }
}
