import { InputError, isMissing, looksNumeric, showValue } from "@proj/core";
import { type Block, type Header, readPlain } from "../block.js";
import type { Reading } from "../options.js";
import { detectLayout, type Layout, showsLayout } from "./csv-layout.js";
import { type Split, splitRows, withoutGuard } from "./csv-rows.js";
import { BodyFilter, type Rows } from "./grid.js";

/** The cells of so much text die young. With four times as much, V8 often starts them in its old heap. */
const SLICE_LENGTH = 25_000;
const MAX_ROW_LENGTH = 2 ** 23;

/** Splits the lines of a file into blocks, and checks each row against the header. */
class BlockMaker {
  readonly #layout: Layout;
  readonly #header: Header;
  readonly #reading: Reading;
  readonly #body: BodyFilter<string>;
  /** The start of a row that has not ended. */
  #rest = "";
  #line = 1;
  /** The block that was last split again, which is often asked for one column after another. */
  #resplit: { readonly text: string; readonly rows: string[][] } | undefined;

  constructor(layout: Layout, reading: Reading) {
    this.#layout = layout;
    this.#header = { format: "csv", names: layout.names, delimiter: layout.delimiter };
    this.#reading = reading;
    this.#body = new BodyFilter(layout.names.length, reading);
  }

  /** The rows that end within this text. */
  *take(text: string): Generator<Block> {
    for (let start = 0; start < text.length; ) {
      // A slice ends with a line, and grows with an open row so that time stays linear.
      const wanted = start + Math.max(SLICE_LENGTH, this.#rest.length);
      const end = 1 + text.indexOf(this.#layout.newline, wanted) || text.length;
      const slice = this.#rest + text.slice(start, end);
      start = end;
      if (slice.endsWith(this.#layout.newline))
        yield this.#makeBlock(splitRows(slice, this.#layout, this.#line));
      else this.#rest = slice;
      if (this.#rest.length > MAX_ROW_LENGTH && this.#rest.includes('"')) this.#refuseOpenQuote();
    }
  }

  *finish(): Generator<Block> {
    if (this.#rest !== "") yield* this.take(this.#layout.newline);
    if (this.#rest !== "") this.#refuseOpenQuote();
    this.#body.finish();
  }

  #makeBlock(split: Split): Block {
    if (split.badRow !== undefined) {
      const line = split.lines[split.badRow] ?? split.nextLine;
      throw this.#error(line, 'text follows a closing quote. Inside quotes, write a quote as "".');
    }
    this.#rest = split.rest;
    this.#line = split.nextLine;
    const skipped = split.lines.filter((line) => line < this.#layout.bodyLine).length;
    const body = this.#body.filter({
      rows: split.rows.slice(skipped),
      lines: split.lines.slice(skipped),
    });
    const rows = body.rows.map((cells, k) => this.#fit(cells, body.lines[k]));
    const isWhole =
      rows.length === split.rows.length && rows.every((row, k) => row === split.rows[k]);
    return {
      header: this.#header,
      lines: Float64Array.from(body.lines),
      cells: (column) => rows.map((row) => withoutGuard(row[column])),
      compact: (kept) =>
        this.#compact({ rows, lines: body.lines }, kept, isWhole ? split.text : undefined),
    };
  }

  /**
   * A string for each cell would take ten times the file's size. So plain numbers are read now, and
   * the cells are kept as text: the lines themselves or, for only some columns, those columns joined.
   */
  #compact(
    { rows, lines }: Rows<string>,
    kept: readonly number[] | undefined,
    text?: string,
  ): Block {
    const columns = kept ?? [...this.#header.names.keys()];
    const plain = new Map(columns.map((column) => [column, readPlain(rows, column)]));
    const needsCopy = (column: number): boolean =>
      kept !== undefined || text === undefined || !plain.get(column);
    const joined = new Map(
      columns.filter(needsCopy).map((column) => [column, joinColumn(rows, column)]),
    );
    return this.#keep(
      Float64Array.from(lines),
      plain,
      joined,
      joined.size < columns.length ? text : undefined,
    );
  }

  /** In a method of its own, so that the block holds on to nothing else. */
  #keep(
    lines: Float64Array,
    plain: ReadonlyMap<number, ReturnType<typeof readPlain>>,
    joined: ReadonlyMap<number, string>,
    text = "",
  ): Block {
    return {
      header: this.#header,
      lines,
      size: [...joined.values()].reduce((size, each) => size + each.length, text.length),
      plain: (column) => plain.get(column),
      cells: (column) =>
        joined.get(column)?.split("\0") ?? this.#splitAgain(text).map((row) => row[column]),
    };
  }

  #splitAgain(text: string): string[][] {
    if (this.#resplit?.text !== text)
      this.#resplit = { text, rows: splitRows(text, this.#layout, 1).rows };
    return this.#resplit.rows;
  }

  /** The cells of a row, as many as the header has. */
  #fit(cells: string[], line: number): string[] {
    const { names, delimiter, padded } = this.#layout;
    const width = names.length;
    if (cells.length === width) return cells;
    if (width === 1 && delimiter === "," && looksNumeric(cells.join())) return [cells.join()];
    const isShort = cells.length < width;
    const lacksNothing = isShort
      ? names.slice(cells.length).every(isMissing)
      : padded && cells.slice(width).every(isMissing);
    if (lacksNothing) return names.map((_, column) => cells[column] ?? "");
    const mend = isShort
      ? `It ends before column ${showValue(names[cells.length])}. Complete the row or remove it.`
      : `It goes on after column ${showValue(names[width - 1])}. Put quotes around any cell that holds ${showValue(delimiter)}.`;
    const count = `${cells.length} cell${cells.length === 1 ? "" : "s"}`;
    throw this.#error(line, `the row has ${count}, but the header has ${width}. ${mend}`);
  }

  #refuseOpenQuote(): never {
    throw this.#error(
      this.#line,
      'a quote is opened and never closed. Close it, or write a quote in text as "".',
    );
  }

  #error(line: number, problem: string): InputError {
    return new InputError("invalid-format", `${this.#reading.name}, line ${line}: ${problem}`);
  }
}

/** Decoding has refused any text that holds the separator. */
function joinColumn(rows: readonly string[][], column: number): string {
  return rows.map((row) => withoutGuard(row[column])).join("\0");
}

/** Reads delimited text with a header. */
export async function* readCsv(
  texts: AsyncIterable<string>,
  reading: Reading,
): AsyncGenerator<Block> {
  let head = "";
  let maker: BlockMaker | undefined;
  for await (const text of texts) {
    if (maker) yield* maker.take(text);
    else head += text;
    if (maker || !showsLayout(head.slice(0, MAX_ROW_LENGTH))) continue;
    maker = new BlockMaker(detectLayout(head, reading), reading);
    yield* maker.take(head);
    head = "";
  }
  maker ??= new BlockMaker(detectLayout(head, reading), reading);
  yield* maker.take(head);
  yield* maker.finish();
}
