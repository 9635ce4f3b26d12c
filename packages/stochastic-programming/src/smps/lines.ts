import { InputError, type InputErrorCode, refuse, showValue, unknownName } from "@proj/core";
import { NO_LIMIT } from "../problem/standard-form.js";
import { type Splitter, spacedMatch, splitFree } from "./fields.js";

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)([ed][+-]?\d+)?$/i;
const INFINITY = /^[+-]?inf(inity)?$/i;

/** Sections whose header stands alone. Followed by data, the word is the name of a column or vector. */
const BARE_HEADER = /^(ROWS|COLUMNS|RHS|RANGES|BOUNDS)$/;
/** Sections that hold one word, which may stand at the margin of the next line. */
const ONE_WORD = /^OBJ(SENSE|NAME)$/;
/** Sections of the wider format whose header has arguments, and so looks like a line of data. */
const FOREIGN_HEADER = /^([QC]SECTION|QCMATRIX|DISTRIB|NODES|SIMPLE|ROBUST|PLINQUAD|ICC)$/;

/** One line of an SMPS file, split into fields, which can say where it is at fault. */
export class Line {
  readonly fields: readonly string[];
  readonly #file: string;
  readonly #number: number;

  constructor(file: string, number: number, fields: readonly string[]) {
    this.fields = fields;
    this.#file = file;
    this.#number = number;
  }

  /** The line up to its comment: a field after the second that starts with `$` and is no name. */
  withoutComment(isName: (text: string) => boolean): Line {
    const end = this.fields.findIndex((text, i) => i > 1 && text[0] === "$" && !isName(text));
    return end < 0 ? this : new Line(this.#file, this.#number, this.fields.slice(0, end));
  }

  error(problem: string, code: InputErrorCode = "invalid-format"): InputError {
    return new InputError(code, `Line ${this.#number} of the ${this.#file} file: ${problem}`);
  }

  /** A field in upper case and without quotes; empty if the line is shorter. */
  keyword(field: number): string {
    return (this.fields[field] ?? "").replaceAll("'", "").toUpperCase();
  }

  /** A bound or a side, which may be infinite. */
  limit(field: number): number {
    const text = this.fields[field];
    if (INFINITY.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
    const value = this.#parse(text);
    return Math.abs(value) >= NO_LIMIT ? value * Infinity : value;
  }

  finite(field: number): number {
    const value = this.limit(field);
    if (Number.isFinite(value)) return value;
    throw this.error(`${showValue(this.fields[field])} must be smaller than ${NO_LIMIT} in size.`);
  }

  /** What the name in a field stands for. */
  lookUp<Value>(field: number, kind: string, known: ReadonlyMap<string, Value>): Value {
    const name = this.fields[field];
    const value = known.get(name) ?? known.get(spacedMatch(name, [...known.keys()]) ?? name);
    if (value !== undefined) return value;
    throw this.error(unknownName(kind, name, known.keys()).message, "unknown-name");
  }

  /** @param layout The fields in words, for the message. */
  requireFieldCount(counts: readonly number[], layout: string): void {
    if (counts.includes(this.fields.length)) return;
    throw this.error(
      `expected ${layout}, but found ${this.fields.length} fields. Names can hold spaces only in the fixed layout.`,
    );
  }

  #parse(text: string): number {
    if (NUMBER.test(text)) return Number(text.replace(/d/i, "e"));
    const mend = text.includes(",") ? " Write a decimal point, and no thousands separators." : "";
    throw this.error(`${showValue(text)} is not a number.${mend}`);
  }
}

/** The number of the line that an error of {@link Line.error} names; NaN for any other error. */
export function lineAtFault({ message }: InputError): number {
  return Number(/^Line (\d+)/.exec(message)?.[1]);
}

/** A line that starts at the margin, and the lines of data under it. */
export interface Section {
  readonly name: string;
  readonly header: Line;
  readonly lines: Line[];
}

/** Whether a line at the margin is data of the current section, and not the header of another. */
function isUnindentedData(line: Line, current: Section, known: readonly string[]): boolean {
  const word = line.keyword(0);
  if (known.includes(word)) return BARE_HEADER.test(word) && line.fields.length > 2;
  if (line.fields.length > 1) return !FOREIGN_HEADER.test(word);
  return ONE_WORD.test(current.name) && current.header.fields.length + current.lines.length === 1;
}

/** The sections of a file up to its `ENDATA`, refusing any that is not `known`. */
export function readSections(
  file: string,
  text: string,
  known: readonly string[],
  split: Splitter = splitFree,
): Section[] {
  if (typeof text !== "string") {
    refuse(`The ${file} file must be given as its text; got ${showValue(text)}.`);
  }
  const sections: Section[] = [];
  for (const [index, content] of text
    .replace(/^\uFEFF/, "")
    .split(/\r\n?|\n/)
    .entries()) {
    if (/^\s*(\*|$)/.test(content)) continue;
    const isIndented = /^\s/.test(content);
    const line = new Line(file, index + 1, (isIndented ? split : splitFree)(content));
    const name = line.keyword(0);
    if (name === "ENDATA" && line.fields.length === 1) return sections;

    const current = sections.at(-1);
    if (current && (isIndented || isUnindentedData(line, current, known))) current.lines.push(line);
    else if (known.includes(name)) sections.push({ name, header: line, lines: [] });
    else {
      throw line.error(
        `${showValue(line.fields[0])} is not one of the sections that can be read (${known.join(", ")}).`,
      );
    }
  }
  throw new InputError("invalid-format", `The ${file} file has no ENDATA line. Was it cut short?`);
}

/** Refuses data under a header that takes none, which would otherwise be lost. */
export function requireNoLines({ name, lines }: Section): void {
  if (lines.length > 0) throw lines[0].error(`expected a section at the margin after ${name}.`);
}
