import { InputError, isMissing, showValue } from "@proj/core";
import type { Reading } from "../options.js";
import { countOf, type Dialect, splitRows, withoutGuard } from "./csv-rows.js";
import {
  acceptHeader,
  findHeader,
  findLoneHeader,
  namesColumns,
  SAMPLE_ROWS,
  type SampleRow,
  sampleRow,
  usual,
} from "./grid.js";

/** How a file is laid out, judged from its first lines. */
export interface Layout extends Dialect {
  /** The names in the header, trimmed. */
  readonly names: readonly string[];
  /** Whether rows have empty cells beyond the header as a rule, so that they signal no slip. */
  readonly padded: boolean;
  /** The first line below the header. */
  readonly bodyLine: number;
}

interface Attempt {
  readonly delimiter: string;
  readonly rows: SampleRow[];
  readonly header: number;
  /** The share of all rows that are the header or, below it, as wide as it. */
  readonly regularity: number;
}

// Among equally regular readings the first wins, since commas also occur inside numbers and text.
const DELIMITERS = ["\t", ";", ",", "|"];
/** A whole line that is one amount, with commas between its thousands or before its cents. */
const AMOUNT = /^-?\p{Sc}?(?:\d{1,3}(?:,\d{3})*(?:\.\d+)?|[\d.]+,\d\d)$/u;

function newlineOf(text: string): Dialect["newline"] {
  return countOf(text, "\r") > 2 * countOf(text, "\n") ? "\r" : "\n";
}

/** The first lines, each with its end. */
function topOf(text: string): string {
  const newline = newlineOf(text);
  return (
    text
      .split(newline, SAMPLE_ROWS + 1)
      .slice(0, SAMPLE_ROWS)
      .join(newline) + newline
  );
}

function sampleRows(text: string, delimiter: string): SampleRow[] {
  const { rows, lines, nextLine } = splitRows(text, { delimiter, newline: newlineOf(text) }, 1);
  return rows
    .map((cells, k) => sampleRow(cells, lines[k], lines[k + 1] ?? nextLine))
    .filter(({ filled }) => filled.length > 0);
}

/** Whether the rows start with R's quoted row names, for which the header has no cell. */
function hasRowNames(text: string, rows: readonly SampleRow[], header: number): boolean {
  const lines = text.split(newlineOf(text));
  const body = rows.slice(header + 1);
  const isNamed = ({ cells, line }: SampleRow): boolean =>
    cells.length === rows[header].cells.length + 1 && lines[line - 1].startsWith('"');
  const endsBlank = body.every(({ cells }) => isMissing(cells.at(-1)));
  return (
    !endsBlank &&
    body.every(isNamed) &&
    new Set(body.map(({ cells }) => cells[0])).size === body.length
  );
}

function attempt(text: string, delimiter: string): Attempt {
  const rows = sampleRows(text, delimiter);
  const header = findHeader(rows);
  if ((rows[header]?.cells.length ?? 0) < 2 || usual(rows, ({ cells }) => cells.length) < 2) {
    return { delimiter, rows, header: findLoneHeader(rows), regularity: 0 };
  }
  if (hasRowNames(text, rows, header))
    rows[header] = { ...rows[header], cells: ["", ...rows[header].cells] };
  const regular = rows
    .slice(header)
    .filter(({ cells }) => cells.length === rows[header].cells.length);
  return { delimiter, rows, header, regularity: regular.length / rows.length };
}

/** Whether these lines settle the layout. A plain start does, so a live pipe is not kept waiting. */
export function showsLayout(text: string): boolean {
  const newline = newlineOf(text);
  if (countOf(text, newline) >= SAMPLE_ROWS) return true;
  return DELIMITERS.some((delimiter) => {
    const [first, second] = sampleRows(text, delimiter);
    const aligned = first?.filled.length > 1 && first.filled.length === second?.cells.length;
    return aligned && namesColumns(first) && !namesColumns(second);
  });
}

/** Whether a header such as `Cost, USD` stands above single amounts such as `1,412.50`. */
function isOneColumn({ delimiter, rows, header }: Attempt, reading: Reading): boolean {
  const title = rows[header].cells.join();
  const body = rows.slice(header + 1);
  if (delimiter !== "," || !title.includes(", ") || body.length === 0) return false;
  if (!body.every(({ cells }) => AMOUNT.test(cells.join()))) return false;
  if (body.some(({ cells }) => cells.length !== rows[header].cells.length)) return true;
  if (reading.delimiter) return false;
  const message = `${reading.name}, line ${body[0].line}: ${showValue(body[0].cells.join())} could be one number or several. For one column, put quotes around the header. For several, set delimiter to ",".`;
  throw new InputError("invalid-format", message);
}

/** Finds the delimiter and the header in the first lines of a file. */
export function detectLayout(head: string, reading: Reading): Layout {
  const text = topOf(head);
  const attempts = (reading.delimiter ? [reading.delimiter] : DELIMITERS).map((each) =>
    attempt(text, each),
  );
  const single = attempts.find(({ delimiter }) => delimiter === ",") ?? attempts[0];
  const best = attempts.reduce((a, b) => (b.regularity > a.regularity ? b : a));
  const chosen = best.regularity > 0 ? best : single;
  const { cells, nextLine } = acceptHeader(chosen.rows, chosen.header, reading);
  const names = isOneColumn(chosen, reading) ? [cells.join()] : cells;
  return {
    delimiter: chosen.delimiter,
    newline: newlineOf(text),
    names: names.map((name) => withoutGuard(name).trim()),
    padded: chosen.rows.slice(chosen.header + 1).every((row) => row.cells.length > cells.length),
    bodyLine: nextLine,
  };
}
