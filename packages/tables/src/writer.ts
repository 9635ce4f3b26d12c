import { InputError, showValue } from "@proj/core";
import { cellAt } from "./cells.js";
import type { Clock } from "./clock.js";
import { looksNumeric } from "./numbers.js";
import { patternOf } from "./quoting.js";
import type { Table } from "./table.js";

type Value = string | number | boolean | null | undefined;

/** Columns of equal length by name. NaN, `null` and `undefined` are written as empty cells. */
export type NewColumns = Readonly<Record<string, ArrayLike<Value>>>;

/** Where the text goes. */
interface OutputFile {
  write(text: string): Promise<void>;
  close(): Promise<void>;
}

const ROWS_PER_WRITE = 4096;

/** How values are spelled in one file. */
interface Dialect {
  readonly delimiter: string;
  readonly decimalComma: boolean;
  /** Finds the start of a formula in a line, whichever delimiter a spreadsheet assumes. */
  readonly formula: RegExp;
}

function dialectOf(table?: Table): Dialect {
  const delimiter = table?.schema.layout.delimiter ?? ",";
  const end = patternOf(delimiter);
  const number = `[\\d.,]+?(?:[eE][-+]?\\d+)?(?:${end}|$)`;
  return {
    delimiter,
    decimalComma: delimiter !== "," && (table?.schema.marks.includes("comma") ?? false),
    formula: new RegExp(`(?:^|[,;\\t${end}])\\s*(?:[=@]|[-+](?!${number}))`),
  };
}

/** Quotes a cell where CSV needs it, and keeps a spreadsheet from running it as a formula. */
function escapeText(cell: string, { delimiter, formula }: Dialect): string {
  const safe = /^\s*[-+=@]./s.test(cell) && !looksNumeric(cell) ? `'${cell}` : cell;
  const needsQuotes = /["\n\r]/.test(safe) || safe.includes(delimiter) || formula.test(`'${safe}`);
  return needsQuotes ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function formatValue(value: Value, dialect: Dialect): string {
  if (typeof value !== "number") return escapeText(String(value ?? ""), dialect);
  if (Number.isNaN(value)) return "";
  return dialect.decimalComma ? String(value).replace(".", ",") : String(value);
}

function* linesOf(table: Table, dialect: Dialect): Generator<string> {
  const { columns } = table.schema.layout;
  for (const block of table.blocks) {
    const { text, starts, width, verbatim } = block;
    for (let row = 0, at = 0; row < block.lines.length; row++, at += width + 1) {
      const line = text.slice(starts[at], starts[at + width] - 1);
      yield verbatim && !dialect.formula.test(line)
        ? line
        : columns
            .map((_, column) => escapeText(cellAt(block, row, column), dialect))
            .join(dialect.delimiter);
    }
  }
}

/** Writes CSV in batches, with the delimiter and decimal mark of the table that it extends. */
export class TableWriter {
  readonly #file: OutputFile;
  readonly #clock: Clock;
  #dialect: Dialect | undefined;

  constructor(file: OutputFile, clock: Clock) {
    this.#file = file;
    this.#clock = clock;
  }

  /** Appends rows: the cells of `beside`, if given, and then `columns`. */
  write(columns: NewColumns, beside?: Table): Promise<void> {
    return this.#clock.time("write", async () => {
      this.#dialect ??= await this.#writeHeader(Object.keys(columns), beside);
      const dialect = this.#dialect;
      const added = Object.values(columns);
      const copied = beside && linesOf(beside, dialect);
      const rowCount = beside?.rowCount ?? added[0].length;
      let text = "";
      for (let row = 0; row < rowCount; row++) {
        if (copied) text += copied.next().value;
        for (let k = 0; k < added.length; k++) {
          if (copied || k > 0) text += dialect.delimiter;
          text += formatValue(added[k][row], dialect);
        }
        text += "\n";
        if ((row + 1) % ROWS_PER_WRITE > 0 && row + 1 < rowCount) continue;
        await this.#file.write(text);
        text = "";
      }
    });
  }

  close(): Promise<void> {
    return this.#file.close();
  }

  async #writeHeader(names: readonly string[], beside?: Table): Promise<Dialect> {
    const taken = names.find((name) => beside?.columns.includes(name));
    if (taken !== undefined) {
      throw new InputError(
        "invalid-data",
        `${beside?.schema.source} already has a column ${showValue(taken)}, which the output adds. Rename it.`,
      );
    }
    const dialect = dialectOf(beside);
    const header = [...(beside?.schema.layout.columns ?? []), ...names];
    const cells = header.map((name) => escapeText(name, dialect));
    await this.#file.write(`${cells.join(dialect.delimiter)}\n`);
    return dialect;
  }
}
