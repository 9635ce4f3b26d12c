export { countLines, type TextChunk, withLineFeeds } from "./lines.js";
export { parseTable } from "./parse.js";
export {
  type Mends,
  readBatches,
  readWholeTable,
  type TableEnvironment,
  type TableOptions,
} from "./reader.js";
export type { ColumnKind } from "./schema.js";
export type { Table, TableRecord } from "./table.js";
export { type NewColumns, TableWriter } from "./writer.js";
