import { InputError, jsonValue, looksNumeric, showValue } from "@proj/core";
import { patternOf } from "../formats/csv-rows.js";
import type { BlockTable } from "../table.js";
import { type Encoder, LINES_PER_WRITE, type Output } from "./encoder.js";

/** How values are spelled in one file. */
interface Spelling {
  readonly delimiter: string;
  readonly decimalComma: boolean;
  /** Finds the start of a formula in a line, whichever delimiter a spreadsheet assumes. */
  readonly formula: RegExp;
}

/** Text that needs neither quotes nor a guard under any usual delimiter. */
const HARMLESS = /^(?:-?[\d.]+|\w[\w .]*)$/;

function spellingOf(
  table: BlockTable | undefined,
  delimiter = table?.source.header.delimiter ?? ",",
): Spelling {
  const end = patternOf(delimiter);
  const number = `[\\d.,]+?(?:[eE][-+]?\\d+)?(?:${end}|$)`;
  return {
    delimiter,
    decimalComma: delimiter !== "," && (table?.source.marks.includes("comma") ?? false),
    formula: new RegExp(`(?:^|[,;\\t${end}])\\s*(?:[=@]|[-+](?!${number}))`),
  };
}

/** Quotes a cell where CSV needs it, and keeps a spreadsheet from running it as a formula. */
function escapeText(cell: string, { delimiter, formula }: Spelling): string {
  if (HARMLESS.test(cell) && !cell.includes(delimiter)) return cell;
  const needsGuard = /^(?:'+\s*[-+=@]|\s*[-+=@].)/s.test(cell) && !looksNumeric(cell);
  const safe = needsGuard ? `'${cell}` : cell;
  const needsQuotes = /["\n\r]/.test(safe) || safe.includes(delimiter) || formula.test(`'${safe}`);
  return needsQuotes ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function formatValue(value: unknown, spelling: Spelling): string {
  if (typeof value === "string") return escapeText(value, spelling);
  if (value === null || value === undefined || Number.isNaN(value)) return "";
  if (typeof value === "number" && spelling.decimalComma) return String(value).replace(".", ",");
  if (typeof value !== "object") return String(value);
  const nested = (_: string, item: unknown): unknown =>
    typeof item === "bigint" ? String(item) : jsonValue(item);
  return escapeText(JSON.stringify(value, nested), spelling);
}

async function writeRows(
  columns: readonly ArrayLike<unknown>[],
  spelling: Spelling,
  output: Output,
): Promise<void> {
  let text = "";
  for (let row = 0; row < columns[0].length; row++) {
    text += formatValue(columns[0][row], spelling);
    for (let k = 1; k < columns.length; k++)
      text += spelling.delimiter + formatValue(columns[k][row], spelling);
    text += "\n";
    if ((row + 1) % LINES_PER_WRITE > 0 && row + 1 < columns[0].length) continue;
    await output(text);
    text = "";
  }
}

/** Where each column of the header stands in a later batch. Batches of JSON list their own. */
function placesIn(table: BlockTable, names: readonly string[]): number[] {
  const own = table.source.header.names;
  if (own === names) return [...names.keys()];
  const added = own.find((name) => !names.includes(name));
  if (added === undefined) return names.map((name) => own.indexOf(name));
  const message = `The field ${showValue(added)} first appears after the header of the CSV output was written. Write JSON Lines.`;
  throw new InputError("invalid-data", message);
}

/** Writes CSV, with the cells, the delimiter and the decimal mark of the table that it extends. */
export function csvEncoder(output: Output, delimiter?: string): Encoder {
  let spelling: Spelling | undefined;
  let copiedNames: readonly string[] = [];
  return {
    async write(columns, beside) {
      if (!spelling) {
        spelling = spellingOf(beside, delimiter);
        copiedNames = beside?.source.header.names ?? [];
        await writeRows(
          [...copiedNames, ...Object.keys(columns)].map((name) => [name]),
          spelling,
          output,
        );
      }
      const added = Object.values(columns);
      if (!beside) return writeRows(added, spelling, output);
      const places = placesIn(beside, copiedNames);
      let start = 0;
      for (const block of beside.blocks) {
        const { length } = block.lines;
        const copied = places.map((place) => (place < 0 ? new Array(length) : block.cells(place)));
        const own = added.map((cells) => Array.from({ length }, (_, row) => cells[start + row]));
        await writeRows([...copied, ...own], spelling, output);
        start += length;
      }
    },
  };
}
