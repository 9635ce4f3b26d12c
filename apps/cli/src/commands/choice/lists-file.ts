import { collectLists, type ItemChoices, type Label } from "@proj/choice-models";
import { InputError, showValue } from "@proj/core";
import type { TextChunk } from "@proj/tables";
import Papa from "papaparse";
import type { Context } from "../../framework/context.js";
import { StrayLines } from "./stray-lines.js";

const TAB = 9;
const SPACE = 32;
const DIGIT_ZERO = 48;
const MAX_DIGITS = 9;
/** A first line by which Excel is told the delimiter. */
const SEPARATOR_LINE = /^sep=(.)(?:\n|$)/i;
/** The lines around a block of code that was copied from Markdown. */
const FENCE = /^\s*(```|~~~)/;
/** The characters from which the delimiter is detected. */
const OPENING = 65_536;
/** In order of preference, since a name may hold a later one. */
const DELIMITERS = ["\t", ";", ","];

/** A line of plain whole numbers, read without making strings; undefined for any other line. */
function readWholeNumbers(
  text: string,
  start: number,
  end: number,
  delimiter: string,
): number[] | undefined {
  const isSpaced = delimiter.trim() === "";
  const separator = isSpaced ? SPACE : delimiter.charCodeAt(0);
  const numbers: number[] = [];
  let value = 0;
  let digits = 0;
  for (let at = start; at <= end; at++) {
    const code = text.charCodeAt(at);
    const digit = code - DIGIT_ZERO;
    if (digit >= 0 && digit <= 9) {
      if ((digits > 0 && value === 0) || ++digits > MAX_DIGITS) return undefined;
      value = 10 * value + digit;
    } else if (code === separator || at === end || (isSpaced && code === TAB)) {
      if (digits > 0) numbers.push(value);
      value = 0;
      digits = 0;
    } else if (code !== SPACE || digits > 0) {
      return undefined;
    }
  }
  return numbers;
}

function readNames(line: string, delimiter: string, place: () => string): string[] {
  const spaced = delimiter === " " ? line.trim().replace(/\s/g, " ") : line;
  if (!line.includes('"'))
    return spaced
      .split(delimiter)
      .map((name) => name.trim())
      .filter(Boolean);
  const { data, errors } = Papa.parse<string[]>(spaced, { delimiter });
  if (errors.length > 0) {
    throw new InputError("invalid-format", `At ${place()}, a quotation mark is not closed.`);
  }
  return data[0].map((name) => name.trim()).filter(Boolean);
}

/** Quoted text and the blanks at the ends of lines say nothing about what separates items. */
function detectDelimiter(opening: string): string {
  const declared = SEPARATOR_LINE.exec(opening)?.[1];
  if (declared !== undefined) return declared;
  const lines = opening.replace(/"[^"\n]*"/g, "x").split("\n");
  return DELIMITERS.find((each) => lines.some((line) => line.trim().includes(each))) ?? " ";
}

/** One stray comma in a file of spaced items would otherwise turn each line into one long name. */
function requireSeparated(
  names: string[],
  line: string,
  delimiter: string,
  place: () => string,
): void {
  if (names.length !== 1 || !/\s/.test(names[0]) || line.includes('"')) return;
  throw new InputError(
    "invalid-format",
    `At ${place()}, ${showValue(names[0])} has spaces where other lines have ${showValue(delimiter)}. Remove it if it is a title, or say what separates items with --delimiter.`,
  );
}

/**
 * A file of one list of items a line. Spaces separate them, unless the file holds tabs, semicolons
 * or commas; names may then hold spaces.
 */
export class ListsFile {
  readonly #path: string;
  readonly #givenDelimiter?: string;
  readonly #strays = new StrayLines();
  #line = 0;
  #firstLine = 0;
  #listCount = 0;

  constructor(path: string, delimiter?: string) {
    this.#path = path;
    this.#givenDelimiter = delimiter;
  }

  /** Names the line being read. */
  readonly describeRow = (): string => `line ${this.#line} of ${this.#path}`;

  /** Hands over each list as it is read. */
  async read(context: Context, visit: (list: Label[]) => void): Promise<void> {
    let delimiter = this.#givenDelimiter;
    for await (const chunk of context.readChunks(this.#path)) {
      const known = delimiter ?? detectDelimiter(chunk.text.slice(0, OPENING));
      context.reading(() => this.#readChunk(chunk, known, visit));
      delimiter = known;
    }
    context.signal.throwIfAborted();
    this.#strays.conclude(this.#path, this.#firstLine, this.#listCount, context);
  }

  #readChunk(
    { text, firstLine }: TextChunk,
    delimiter: string,
    visit: (list: Label[]) => void,
  ): void {
    this.#line = firstLine;
    for (let start = 0, end = 0; start < text.length; start = end + 1, this.#line++) {
      end = text.indexOf("\n", start);
      const list =
        readWholeNumbers(text, start, end, delimiter) ??
        this.#namesIn(text.slice(start, end), delimiter);
      if (list.length === 0) continue;
      if (this.#listCount++ === 0) this.#firstLine = this.#line;
      visit(list);
    }
  }

  #namesIn(text: string, delimiter: string): string[] {
    if (FENCE.test(text) || (this.#line === 1 && SEPARATOR_LINE.test(text))) return [];
    const names = readNames(text, delimiter, this.describeRow);
    if (this.#givenDelimiter === undefined)
      requireSeparated(names, text, delimiter, this.describeRow);
    if (names.length > 0) this.#strays.see(names, this.#line);
    return names;
  }
}

/** Reads lists whose first `top` items, or all of them, were picked in that order. */
export async function readLists(
  path: string,
  top: number | undefined,
  context: Context,
  delimiter?: string,
): Promise<ItemChoices> {
  const file = new ListsFile(path, delimiter);
  const collector = collectLists({ top, describeRow: file.describeRow });
  await file.read(context, collector.add);
  return context.reading(collector.finish);
}
