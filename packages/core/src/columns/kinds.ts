import { readCategories } from "./categories.js";
import { isCode, isMissing, marksMissingNumber, truthOf } from "./cells.js";
import { looksNumeric } from "./number-text.js";
import type { TableSource } from "./table.js";

/** What a column holds. True and false count as numbers; `"empty"` is nothing but missing values. */
export type ColumnKind = "number" | "category" | "empty";

/** This many values, from the top, show what a column holds. */
export const KIND_SAMPLE = 200;
/** With fewer rows than this, distinct values are no sign of an identifier. */
const FEW_ROWS = 50;

/** "F" alone, or "no" beside "maybe", is a category and not a truth value. */
function areTruthWords(sample: readonly unknown[]): boolean {
  const words = new Set(sample.map((cell) => String(cell).trim().toLowerCase()));
  const all = [...words].every(
    (word) => truthOf(word) !== undefined || word === "0" || word === "1",
  );
  return all && (words.size > 1 || words.has("true") || words.has("false"));
}

function areNumbers(sample: readonly unknown[]): boolean {
  const isNumeric = (cell: unknown): boolean =>
    typeof cell === "string" ? looksNumeric(cell) : typeof cell !== "object";
  return 2 * sample.filter(isNumeric).length >= sample.length || areTruthWords(sample);
}

/**
 * What cells hold, going by the first 200 values. They are numbers if at least half are, so that a
 * stray word is an error and not a category, unless any cell at all is a code such as `01180`.
 *
 * @param marksMissing Whether trimmed text stands for a missing number.
 */
export function kindOfCells(
  cells: Iterable<unknown>,
  marksMissing: (text: string) => boolean = marksMissingNumber,
): ColumnKind {
  const sample: unknown[] = [];
  let hasMarks = false;
  for (const cell of cells) {
    if (typeof cell === "string" && isCode(cell.trim())) return "category";
    if (sample.length === KIND_SAMPLE || isMissing(cell)) continue;
    if (typeof cell === "string" && marksMissing(cell.trim())) hasMarks = true;
    else if (sample.push(cell) === KIND_SAMPLE && !areNumbers(sample)) return "category";
  }
  if (sample.length === 0) return hasMarks ? "category" : "empty";
  return areNumbers(sample) ? "number" : "category";
}

function* each(cells: ArrayLike<unknown>): Generator<unknown> {
  let values = 0;
  const mayHoldText = !ArrayBuffer.isView(cells);
  for (let i = 0; i < cells.length && (mayHoldText || values < KIND_SAMPLE); i++) {
    // Beyond the sample only text matters, since it may be a code.
    if (typeof cells[i] === "string" || (!isMissing(cells[i]) && values++ < KIND_SAMPLE))
      yield cells[i];
  }
}

/** What a column holds, by {@link kindOfCells}. */
export function columnKind(table: TableSource, column: string): ColumnKind {
  return table.kind?.(column) ?? kindOfCells(each(table.values(column)));
}

/** Whether a column of categories has so many, over half as many as rows, that it names the rows. */
export function isIdentifier(table: TableSource, column: string): boolean {
  if (table.rowCount < FEW_ROWS || columnKind(table, column) !== "category") return false;
  return 2 * readCategories(table, column).levels.length > table.rowCount;
}
