import { showValue } from "@proj/core";
import { type CellBlock, cacheByCell, cellAt } from "./cells.js";
import { type DecimalMark, looksNumeric, markShownBy, parseNumber, parsePlain } from "./numbers.js";
import type { ColumnKind, Schema } from "./schema.js";
import { truthOf } from "./spellings.js";
import { UnitWatch } from "./units.js";

const KIND_SAMPLE = 200;
const NEIGHBOUR_SAMPLE = 200;
const NO_MARK = -1;

interface Evidence {
  /** Shown by the first cell that is a number under one mark only. */
  readonly mark?: DecimalMark;
  /** The first cell that is a number under both. */
  readonly doubt?: { readonly cell: string; readonly line: number };
}

function gatherEvidence(blocks: readonly CellBlock[], column: number, rows = Infinity): Evidence {
  let mark: Evidence["mark"];
  let doubt: Evidence["doubt"];
  const examine = cacheByCell(column, (block, row) => {
    const cell = cellAt(block, row, column).trim();
    const shown = markShownBy(cell);
    if (shown === "either") doubt ??= { cell, line: block.lines[row] };
    else mark = shown;
    return 0;
  });
  for (const block of blocks) {
    const wholes = new Float64Array(Math.min(rows, block.lines.length));
    if (readPlain(block, column, NO_MARK, wholes)) continue;
    for (let row = 0; row < wholes.length; row++) {
      if (Number.isNaN(wholes[row])) examine(block, row);
      if (mark) return { mark };
    }
  }
  return { doubt };
}

/** The mark that the other columns agree on, if they do. */
function markOfNeighbours(schema: Schema, blocks: readonly CellBlock[]): DecimalMark | undefined {
  const marks = new Set(
    schema.layout.columns.flatMap(
      (_, column) =>
        schema.marks[column] ??
        gatherEvidence(blocks.slice(0, 1), column, NEIGHBOUR_SAMPLE).mark ??
        [],
    ),
  );
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** A column's decimal mark; undefined while it holds only whole numbers. Never a guess. */
function settleMark(
  schema: Schema,
  blocks: readonly CellBlock[],
  column: number,
): DecimalMark | undefined {
  const { mark, doubt } = gatherEvidence(blocks, column);
  if (!doubt) return mark;
  // Where a point groups thousands, spreadsheets separate cells by semicolons.
  const usesPoint = !doubt.cell.includes(",");
  const { delimiter } = schema.layout;
  if (usesPoint && delimiter === ",") return "point";
  schema.commonMark ??= markOfNeighbours(schema, blocks) ?? "none";
  if (schema.commonMark !== "none") return schema.commonMark;
  if (usesPoint && delimiter !== ";") return "point";

  const [point, comma] = [parseNumber(doubt.cell, "point"), parseNumber(doubt.cell, "comma")];
  throw schema.cellError(
    doubt.line,
    column,
    `${showValue(doubt.cell)} could be ${point} or ${comma}. ${schema.mends.doubtfulNumber}`,
  );
}

function explain(cell: string, mark: DecimalMark, wordMend: string): string {
  const shown = showValue(cell);
  if (!looksNumeric(cell)) return `${shown} is not a number. ${wordMend}`;
  if (!Number.isNaN(parseNumber(cell, mark))) return `${shown} is too large for a number.`;
  return `${shown} does not fit the column's decimal ${mark}. Write all its numbers one way.`;
}

/** Fills `out` with a block's cells of plain digits, and tells whether they all were. */
function readPlain(block: CellBlock, column: number, markCode: number, out: Float64Array): boolean {
  const { text, starts, width, slots } = block;
  let isPlain = true;
  for (let row = 0, at = slots[column]; row < out.length; row++, at += width + 1) {
    out[row] = parsePlain(text, starts[at], starts[at + 1] - 1, markCode);
    if (!Number.isFinite(out[row])) isPlain = false;
  }
  return isPlain;
}

/** Fills `out` with a column as numbers, NaN where a value is missing. `wordMend` ends an error. */
export function readNumbers(
  schema: Schema,
  blocks: readonly CellBlock[],
  column: number,
  out: Float64Array,
  wordMend: string,
): void {
  schema.marks[column] ??= schema.options.decimal ?? settleMark(schema, blocks, column);
  const mark = schema.marks[column] ?? "point";
  const markCode = (mark === "point" ? "." : ",").charCodeAt(0);
  // The user's own marks may be numbers, such as -999.
  const mayReadInPlace = !schema.options.missing?.some(looksNumeric);

  const units = new UnitWatch();
  const readCell = cacheByCell(column, (block, row) => {
    const cell = cellAt(block, row, column).trim();
    if (schema.missing.amongNumbers(cell)) return Number.NaN;
    const value = truthOf(cell) ?? parseNumber(cell, mark);
    units.note(cell, block.lines[row], value);
    if (Number.isFinite(value)) return value;
    throw schema.cellError(block.lines[row], column, explain(cell, mark, wordMend));
  });

  let next = 0;
  for (const block of blocks) {
    const part = out.subarray(next, next + block.lines.length);
    next += part.length;
    if (mayReadInPlace && readPlain(block, column, markCode, part)) continue;
    for (let row = 0; row < part.length; row++) {
      if (!(mayReadInPlace && Number.isFinite(part[row]))) part[row] = readCell(block, row);
    }
  }
  const odd = units.conflict(out);
  if (odd) throw schema.cellError(odd.line, column, `${showValue(odd.cell)} ${odd.problem}`);
  schema.totals?.checkValues(column, out);
}

/** A column of "F" alone, or of "no" and "maybe", holds categories and not truth values. */
function holdsTruthValues(schema: Schema, blocks: readonly CellBlock[], column: number): boolean {
  const words = new Set<string>();
  const isTruthOrMissing = cacheByCell(column, (block, row) => {
    const cell = cellAt(block, row, column).trim().toLowerCase();
    if (schema.missing.inText(cell)) return 1;
    words.add(cell);
    return Number(truthOf(cell) !== undefined || cell === "0" || cell === "1");
  });
  const all = blocks.every((block) => block.lines.every((_, row) => isTruthOrMissing(block, row)));
  return all && (words.size > 1 || words.has("true") || words.has("false"));
}

/** Numbers if most of the first values are, so that a stray word is an error and not a category. */
export function inferKind(
  schema: Schema,
  blocks: readonly CellBlock[],
  column: number,
): ColumnKind {
  const sample: string[] = [];
  for (const block of blocks) {
    for (let row = 0; row < block.lines.length && sample.length < KIND_SAMPLE; row++) {
      const cell = cellAt(block, row, column).trim();
      if (!schema.missing.amongNumbers(cell)) sample.push(cell);
    }
  }
  if (sample.length === 0) return "empty";
  const mostlyNumbers = 2 * sample.filter(looksNumeric).length >= sample.length;
  return mostlyNumbers || holdsTruthValues(schema, blocks, column) ? "number" : "category";
}
