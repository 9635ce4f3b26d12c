import { requireWithinLimit, sum } from "@proj/core";
import { decompress } from "fzstd";
import {
  type ColumnData,
  type Compressors,
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
} from "hyparquet";
import { type Block, countFrom, type Header } from "../block.js";
import { ColumnNames } from "../names.js";
import type { Reading } from "../options.js";
import { nameUnlessIndex, type Pages, typedBlock } from "./typed-cells.js";

/** A row group is decoded whole. */
const MAX_CELLS_IN_GROUP = 50_000_000;
/** A cell outside a typed array takes as much of the heap as this many characters, besides its own. */
const CELL_SIZE = 6;

/** The package compiles WebAssembly as it loads. Where that is forbidden, hyparquet has its own Snappy. */
function loadCompressors(): Promise<Compressors> {
  const plain: Compressors = { ZSTD: (input) => decompress(input) };
  return import("hyparquet-compressors").then(
    ({ compressors }) => compressors ?? plain,
    () => plain,
  );
}

function pagesOf(chunks: readonly ColumnData[] = []): Pages {
  return chunks.toSorted((a, b) => a.rowStart - b.rowStart).map(({ columnData }) => columnData);
}

/** Reads a Parquet file a row group at a time, decoding only the columns that are wanted. */
export async function* read(bytes: Uint8Array, reading: Reading): AsyncGenerator<Block> {
  // A Buffer's own `slice` shares memory with whatever lies around it.
  const slice = (start: number, end?: number): ArrayBuffer =>
    new Uint8Array(bytes.subarray(start, end)).buffer;
  const file = { byteLength: bytes.length, slice };
  const compressors = await loadCompressors();
  const metadata = await parquetMetadataAsync(file);
  const fields = parquetSchema(metadata).children.map(({ element }) => element.name);
  const header: Header = { format: "parquet", names: fields.map(nameUnlessIndex) };
  const columns =
    new ColumnNames(header.names).wanted(reading)?.map((column) => fields[column]) ?? fields;

  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    const cellCount = (rowEnd - rowStart) * columns.length;
    const mend = "Write it with smaller row groups, or read fewer columns.";
    requireWithinLimit(
      `cells in one row group of ${reading.name}`,
      cellCount,
      MAX_CELLS_IN_GROUP,
      mend,
    );
    const chunks = new Map(columns.map((name): [string, ColumnData[]] => [name, []]));
    const onChunk = (chunk: ColumnData): void => void chunks.get(chunk.columnName)?.push(chunk);
    await parquetRead({ file, metadata, columns, compressors, rowStart, rowEnd, onChunk });
    const pages = fields.map((name) => pagesOf(chunks.get(name)));
    const onHeap = fields.filter((_, k) => pages[k].some(Array.isArray));
    const sizes = group.columns
      .filter(({ meta_data }) => onHeap.includes(meta_data?.path_in_schema[0] ?? ""))
      .map(
        ({ meta_data }) =>
          Number(meta_data?.total_uncompressed_size) + CELL_SIZE * (rowEnd - rowStart),
      );
    const lines = countFrom(rowStart + 1, rowEnd - rowStart);
    yield { ...typedBlock(header, lines, (column) => pages[column]), size: sum(sizes) };
    rowStart = rowEnd;
  }
}
