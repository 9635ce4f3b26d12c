import Papa from "papaparse";
import type { Rows } from "./grid.js";

/** How delimited text is split. */
export interface Dialect {
  readonly delimiter: string;
  /** A carriage return only where the file has no other line ends. */
  readonly newline: "\n" | "\r";
}

/** The rows that end within some text. */
export interface Split extends Rows<string> {
  /** Those rows as text, which splits into them again. */
  readonly text: string;
  /** The start of a row that has not ended. */
  readonly rest: string;
  readonly nextLine: number;
  /** The row in which text follows a closing quote, if there is one. */
  readonly badRow?: number;
}

/** A delimiter as it is written in a regular expression, inside or outside a character class. */
export function patternOf(delimiter: string): string {
  return `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

export function countOf(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/** People type `a, "b, c"`, though CSV allows no space before an opening quote. */
function closeUpQuotes(text: string, delimiter: string): string {
  if (!text.includes(' "')) return text;
  const quoted = new RegExp(
    `(^|[\\r\\n${patternOf(delimiter)}]) *("[^"]*(?:""[^"]*)*(?:"|$))`,
    "g",
  );
  return text.replace(quoted, "$1$2");
}

/** Splits text into rows of cells by the rules of CSV. */
export function splitRows(
  given: string,
  { delimiter, newline }: Dialect,
  firstLine: number,
): Split {
  const hasQuotes = given.includes('"');
  const all = hasQuotes ? closeUpQuotes(given, delimiter) : given;
  // The bare parser is four times as fast as `Papa.parse`, whose results outlive the young heap.
  const parser = new Papa.Parser({ delimiter, newline, fastMode: false });
  const { data: rows, errors, meta }: Papa.ParseResult<string[]> = parser.parse(all, 0, true);
  const text = all.slice(0, meta.cursor);

  const spansLines = hasQuotes && countOf(text, newline) > rows.length;
  const hasReturns = newline === "\n" && text.includes("\r");
  const lines: number[] = [];
  let nextLine = firstLine;
  for (const row of rows) {
    const last = row.length - 1;
    if (hasReturns && row[last].endsWith("\r")) row[last] = row[last].slice(0, -1);
    lines.push(nextLine++);
    if (spansLines) for (const cell of row) nextLine += countOf(cell, newline);
  }
  const badRow = errors[0]?.row;
  return { rows, lines, text, rest: all.slice(meta.cursor), nextLine, badRow };
}

/** The apostrophe that keeps a spreadsheet from running text, which writing adds. */
const GUARD = /^'(?='*\s*[-+=@])/;

export function withoutGuard(cell: string): string {
  return cell.startsWith("'") ? cell.replace(GUARD, "") : cell;
}
