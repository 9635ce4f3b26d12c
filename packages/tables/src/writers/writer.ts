import {
  categoryKey,
  InputError,
  isMissing,
  kindOfCells,
  refuse,
  requireLength,
  requireOneOf,
  requireOptions,
  showValue,
  type Table,
  tableSource,
  truthOf,
} from "@proj/core";
import { concatenate } from "../bytes/source.js";
import { withDatesAsText } from "../formats/typed-cells.js";
import { BlockTable, type FileTable } from "../table.js";
import { csvEncoder } from "./csv.js";
import { type Encoder, LINES_PER_WRITE, type NewColumns, type Output } from "./encoder.js";

/** Options of {@link createTableWriter} and {@link writeTable}. */
export interface WriteOptions {
  /** Default `"csv"`, with the delimiter and decimal mark of the table that it extends. `"tsv"` has tabs. */
  readonly format?: "csv" | "tsv" | "jsonl" | "parquet";
}

/** Writes a table some rows at a time. */
export interface TableWriter {
  /** Appends rows: the columns of `beside`, which must come from this package, and then `columns`. */
  write(columns: NewColumns, beside?: FileTable): Promise<void>;
  /** Writes what is left. Parquet is held in memory until then. */
  close(): Promise<void>;
}

/** Whether numbers can stand for these cells: none is a word, and no two categories would merge. */
function areSpelledBy(numbers: ArrayLike<number>, labels: ArrayLike<unknown>): boolean {
  const spellings = new Map<number, string>();
  for (let row = 0; row < labels.length; row++) {
    const label = labels[row];
    if (typeof label !== "string" || Number.isNaN(numbers[row])) continue;
    const key = categoryKey(label);
    if (truthOf(label) !== undefined || (spellings.get(numbers[row]) ?? key) !== key) return false;
    spellings.set(numbers[row], key);
  }
  return true;
}

/** A column's values for a format that has types. Text stays text unless it is plainly numbers. */
function typedValues(table: BlockTable, name: string): ArrayLike<unknown> {
  if (table.format !== "csv") return table.cells(name);
  const labels = table.labels(name);
  if (kindOfCells(Array.from(labels)) !== "number") return labels;
  try {
    const numbers = table.numbersOrMissing(name);
    return areSpelledBy(numbers, labels) ? numbers : labels;
  } catch (error) {
    if (error instanceof InputError) return labels;
    throw error;
  }
}

function allColumns(columns: NewColumns, beside?: BlockTable): [string, ArrayLike<unknown>][] {
  const copied = beside?.columns.map((name): [string, ArrayLike<unknown>] => [
    name,
    typedValues(beside, name),
  ]);
  return [...(copied ?? []), ...Object.entries(columns)];
}

function jsonLinesEncoder(output: Output): Encoder {
  function spell(_: string, value: unknown): unknown {
    if (typeof value === "bigint")
      return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
    return value === Infinity || value === -Infinity ? String(value) : value;
  }
  return {
    async write(added, beside) {
      const columns = allColumns(added, beside);
      const lines = Array.from(columns[0][1], (_, row) => {
        const record = Object.fromEntries(
          columns.map(([name, cells]) => [name, cells[row] ?? null]),
        );
        return `${JSON.stringify(record, spell)}\n`;
      });
      for (let start = 0; start < lines.length; start += LINES_PER_WRITE) {
        await output(lines.slice(start, start + LINES_PER_WRITE).join(""));
      }
    },
  };
}

function parquetEncoder(output: Output): Encoder {
  const gathered = new Map<string, unknown[]>();
  let rowCount = 0;
  return {
    async write(added, beside) {
      const columns = allColumns(added, beside);
      for (const [name, cells] of columns) {
        const all = gathered.get(name) ?? [];
        for (let row = 0; row < cells.length; row++)
          all[rowCount + row] = isMissing(cells[row]) ? null : cells[row];
        gathered.set(name, all);
      }
      rowCount += columns[0][1].length;
    },
    close: async () => output((await import("./parquet.js")).encodeParquet(gathered, rowCount)),
  };
}

const ENCODERS = {
  csv: csvEncoder,
  tsv: (output: Output) => csvEncoder(output, "\t"),
  jsonl: jsonLinesEncoder,
  parquet: parquetEncoder,
};

function requireNewColumns(
  columns: NewColumns,
  beside?: FileTable,
): asserts beside is BlockTable | undefined {
  const entries = Object.entries(columns);
  if (beside ? !(beside instanceof BlockTable) : entries.length === 0) {
    refuse("Give at least one column, and beside them only a table that was read from a file.");
  }
  for (const [name, cells] of entries) {
    requireLength(`The column ${showValue(name)}`, cells, beside?.rowCount ?? entries[0][1].length);
    if (!beside?.columns.includes(name)) continue;
    const message = `${(beside as BlockTable).source.reading.name} already has a column ${showValue(name)}, which the output adds. Rename it.`;
    throw new InputError("invalid-data", message);
  }
}

/**
 * Writes a table in batches, handing each piece of the file to `output`. In CSV, text that a
 * spreadsheet would run as a formula gets a leading apostrophe, which reading takes off again.
 */
export function createTableWriter(output: Output, options: WriteOptions = {}): TableWriter {
  requireOptions(options, { format: true });
  const { format = "csv" } = options;
  requireOneOf("format", format, Object.keys(ENCODERS));
  const encoder = ENCODERS[format](output);
  return {
    async write(columns, beside) {
      requireNewColumns(columns, beside);
      await encoder.write(columns, beside);
    },
    close: async () => encoder.close?.(),
  };
}

/**
 * A table as the bytes of a file, with its columns after those of `beside` if that is given.
 *
 * @throws {@link InputError} for columns of unequal length, or a name that `beside` has already.
 */
export async function writeTable(
  data: Table,
  options: WriteOptions & {
    /** A table from {@link readTable} whose columns come first. */
    readonly beside?: FileTable;
  } = {},
): Promise<Uint8Array> {
  requireOptions(options, { format: true, beside: true });
  const pieces: Uint8Array[] = [];
  const gather = (piece: string | Uint8Array): void => {
    pieces.push(typeof piece === "string" ? new TextEncoder().encode(piece) : piece);
  };
  const writer = createTableWriter(gather, { format: options.format });
  const table = tableSource(data);
  const cellsOf = (name: string): ArrayLike<unknown> =>
    table instanceof BlockTable ? typedValues(table, name) : withDatesAsText(table.labels(name));
  const columns = Object.fromEntries(table.columns.map((name) => [name, cellsOf(name)]));
  await writer.write(columns as NewColumns, options.beside);
  await writer.close();
  return concatenate(pieces);
}
