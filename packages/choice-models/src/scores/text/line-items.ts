import { InputError, showValue } from "@proj/core";

const TAB = 9;
const SPACE = 32;
const DIGIT_ZERO = 48;
const MAX_DIGITS = 9;
/** A first line by which Excel is told the delimiter. */
const SEPARATOR_LINE = /^sep=(.)(?:\n|$)/i;
/** The lines around a block of code that was copied from Markdown. */
const FENCE = /^\s*(```|~~~)/;
const QUOTED = /^"(?:[^"]|"")*"\s*$/;
/** In order of preference, since a name may hold a later one. */
const DELIMITERS = ["\t", ";", ","];

/** A line of plain whole numbers, read without making strings; undefined for any other line. */
export function readWholeNumbers(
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

/** The names in a line. One in quotation marks may hold the delimiter, and doubles its own marks. */
export function readNames(line: string, delimiter: string, place: () => string): string[] {
  const pieces = (delimiter === " " ? line.replace(/\s/g, " ") : line).split(delimiter);
  const names: string[] = [];
  for (let at = 0; at < pieces.length; at++) {
    let name = pieces[at].trimStart();
    if (name.startsWith('"')) {
      while (!QUOTED.test(name) && ++at < pieces.length) name += delimiter + pieces[at];
      if (at === pieces.length) {
        throw new InputError("invalid-format", `At ${place()}, a quotation mark is not closed.`);
      }
      name = name.trimEnd().slice(1, -1).replaceAll('""', '"');
    }
    if (name.trim() !== "") names.push(name.trim());
  }
  return names;
}

/** Quoted text and the blanks at the ends of lines say nothing about what separates items. */
export function detectDelimiter(opening: string): string {
  const declared = SEPARATOR_LINE.exec(opening)?.[1];
  if (declared !== undefined) return declared;
  const lines = opening.replace(/"[^"\n]*"/g, "x").split("\n");
  return DELIMITERS.find((each) => lines.some((line) => line.trim().includes(each))) ?? " ";
}

/** One stray comma in a file of spaced items would otherwise turn each line into one long name. */
export function requireSeparated(
  names: string[],
  line: string,
  delimiter: string,
  place: () => string,
): void {
  if (names.length !== 1 || !/\s/.test(names[0]) || line.includes('"')) return;
  throw new InputError(
    "invalid-format",
    `At ${place()}, ${showValue(names[0])} has spaces where other lines have ${showValue(delimiter)}. Remove it if it is a title, or set delimiter to say what separates items.`,
  );
}

/** Whether a line only frames the lists, as a fence of Markdown or Excel's first line does. */
export function isFrame(line: string, number: number): boolean {
  return FENCE.test(line) || (number === 1 && SEPARATOR_LINE.test(line));
}
