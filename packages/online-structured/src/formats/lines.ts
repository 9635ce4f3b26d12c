import {
  asResult,
  jsonValue,
  refuse,
  refuseArgument,
  requireOneOf,
  requireWithinLimit,
} from "@proj/core";
import type { SparseFeatures } from "../features/feature-map.js";
import { textOf } from "./bytes.js";
import { LIBSVM } from "./libsvm.js";
import { type Head, type NameSpans, Scanner } from "./scanner.js";
import { VOWPAL_WABBIT } from "./vowpal-wabbit.js";

/** Vowpal Wabbit text, or LIBSVM text. */
export type SparseFormat = "vw" | "libsvm";

/** One line of a LIBSVM or Vowpal Wabbit file. */
export interface ParsedExample {
  /** The label as written; for several labels, joined by commas. Absent if there is none. */
  readonly label: string | undefined;
  /** The example's weight. */
  readonly weight: number;
  /** A Vowpal Wabbit line's tag, if it has one. */
  readonly tag?: string;
  /** The features. */
  readonly features: SparseFeatures;
}

/** Many lines in a few flat arrays, which cross between threads quickly. See {@link exampleAt}. */
export interface ParsedLines {
  /** The format that they were read in. */
  readonly format: SparseFormat;
  /** The number of lines, blank ones included. */
  readonly lineCount: number;
  /** The distinct labels. */
  readonly labels: readonly (string | undefined)[];
  /** For each line, its label's place and where its entries and bytes end. The layout is private. */
  readonly layout: Int32Array;
  /** Each line's weight. */
  readonly weights: Float64Array;
  /** Each line's tag, or `""`, up to the last line that has one. */
  readonly tags: readonly string[];
  /** The indices of all the lines. */
  readonly indices: Uint32Array;
  /** Their values; empty if no line has any. */
  readonly values: Float64Array;
  /** The text, if it will be needed again for names or for an error; otherwise empty. */
  readonly source: Uint8Array;
}

const FORMATS = { vw: VOWPAL_WABBIT, libsvm: LIBSVM };
const MAX_BYTES = 2 ** 29;
const SHARED_CAPACITY = 2 ** 20;

// A line's record in the layout. The record before it says where its entries and bytes start.
const ENTRIES_END = 0;
const BYTES_END = 1;
const LABEL = 2;
const FLAGS = 3;
const RECORD = 4;

const HAS_VALUES = 1;
const HAS_NAMES = 2;
const IS_BLANK = 4;
const IS_FAULTY = 8;

const NO_VALUES = new Float64Array(0);
const NO_BYTES = new Uint8Array(0);
const encoder = new TextEncoder();
let shared: Scanner | undefined;

function scan(source: Uint8Array, format: SparseFormat): Scanner {
  shared ??= new Scanner(SHARED_CAPACITY);
  const scanner = source.length > shared.capacity ? new Scanner(source.length) : shared;
  scanner.load(source, FORMATS[format].separator);
  return scanner;
}

function bytesOf(text: string | Uint8Array): Uint8Array {
  const bytes = typeof text === "string" ? encoder.encode(text) : text;
  if (!(bytes instanceof Uint8Array)) refuseArgument("text", "a string or a Uint8Array", text);
  requireWithinLimit("bytes of text", bytes.length, MAX_BYTES, "Parse it in pieces.");
  return bytes;
}

/**
 * Reads whole lines of Vowpal Wabbit or LIBSVM text, from a string or from UTF-8 bytes. A bad line
 * does not stop it: {@link exampleAt} throws that line's error.
 *
 * @example
 * const lines = parseLines("1 | price:2.5 organic\n-1 | price:9\n", "vw");
 * exampleAt(lines, 1)?.label; // "-1"
 */
export function parseLines(text: string | Uint8Array, format: SparseFormat): ParsedLines {
  requireOneOf("format", format, ["vw", "libsvm"]);
  return asResult(readLines(text, format));
}

function readLines(text: string | Uint8Array, format: SparseFormat): ParsedLines {
  const source = bytesOf(text);
  const scanner = scan(source, format);
  const { readLine } = FORMATS[format];
  const labelPlaces = new Map<string | undefined, number>();
  const layout = [0, 0, 0, 0];
  const weights: number[] = [];
  const tags: string[] = [];
  let allFlags = 0;

  while (scanner.at < source.length) {
    let head: Head | undefined;
    let flags = IS_BLANK;
    try {
      head = readLine(scanner);
      if (head) flags = (scanner.hasValues ? HAS_VALUES : 0) | (scanner.hasNames ? HAS_NAMES : 0);
    } catch {
      flags = IS_FAULTY;
    }
    const labelPlace = labelPlaces.get(head?.label) ?? labelPlaces.size;
    if (labelPlace === labelPlaces.size) labelPlaces.set(head?.label, labelPlace);
    scanner.nextLine();
    layout.push(scanner.count, scanner.at, labelPlace, flags);
    if (head?.tag) {
      while (tags.length < weights.length) tags.push("");
      tags.push(head.tag);
    }
    weights.push(head?.weight ?? 0);
    allFlags |= flags;
  }
  return {
    format,
    lineCount: weights.length,
    labels: [...labelPlaces.keys()],
    layout: new Int32Array(layout),
    weights: new Float64Array(weights),
    tags,
    indices: scanner.indices.slice(0, scanner.count),
    values: allFlags & HAS_VALUES ? scanner.values.slice(0, scanner.count) : NO_VALUES,
    source: allFlags & (HAS_NAMES | IS_FAULTY) ? new Uint8Array(source) : NO_BYTES,
  };
}

type Namer = (position: number) => string;

/** Reads a line again for the names of its entries, or for its error. */
function reread({ format, layout, source }: ParsedLines, record: number): Namer {
  const line = source.subarray(layout[record - RECORD + BYTES_END], layout[record + BYTES_END]);
  const scanner = scan(line, format);
  const spans: NameSpans = { prefixes: [], starts: [], ends: [] };
  scanner.spans = spans;
  FORMATS[format].readLine(scanner);
  const indices = scanner.indices.slice(0, scanner.count);
  return (entry) => {
    const { prefixes, starts, ends } = spans;
    const name = entry in starts ? textOf(line, starts[entry], ends[entry]) : indices[entry];
    return `${prefixes[entry] ?? ""}${name}`;
  };
}

/** A learner asks only for the names of features that are new to it, which most lines lack. */
function lazyNamer(lines: ParsedLines, record: number): Namer {
  let nameAt: Namer | undefined;
  return (position) => {
    nameAt ??= reread(lines, record);
    return nameAt(position);
  };
}

/** A view of one line's entries. Its JSON and its clones hold the indices and values, but no names. */
class LineFeatures implements SparseFeatures {
  readonly indices: Uint32Array;
  readonly values: Float64Array | undefined;
  readonly #nameAt: Namer | undefined;

  constructor(indices: Uint32Array, values?: Float64Array, nameAt?: Namer) {
    this.indices = indices;
    this.values = values;
    this.#nameAt = nameAt;
  }

  get nameAt(): Namer | undefined {
    return this.#nameAt;
  }

  toJSON(): unknown {
    return { indices: jsonValue(this.indices), values: jsonValue(this.values) };
  }
}

/**
 * The example on a line, counted from 0. It is `undefined` for a line that is blank, only a
 * comment, or past the last.
 *
 * @throws `InputError` naming the word that cannot be read.
 */
export function exampleAt(lines: ParsedLines, line: number): ParsedExample | undefined {
  const { layout } = lines;
  const record = RECORD * (line + 1);
  const flags = line >= 0 && line < lines.lineCount ? layout[record + FLAGS] : IS_BLANK;
  if (flags === IS_BLANK) return undefined;
  if (flags === IS_FAULTY) reread(lines, record);

  const start = layout[record - RECORD + ENTRIES_END];
  const end = layout[record + ENTRIES_END];
  const features = new LineFeatures(
    lines.indices.subarray(start, end),
    flags & HAS_VALUES ? lines.values.subarray(start, end) : undefined,
    flags & HAS_NAMES ? lazyNamer(lines, record) : undefined,
  );
  const example = {
    label: lines.labels[layout[record + LABEL]],
    weight: lines.weights[line],
    features,
  };
  return line < lines.tags.length && lines.tags[line]
    ? { ...example, tag: lines.tags[line] }
    : example;
}

function parseLine(line: string, format: SparseFormat): ParsedExample | undefined {
  const lines = readLines(line, format);
  if (lines.lineCount <= 1) return exampleAt(lines, 0);
  refuse(`line holds ${lines.lineCount} lines. Read several with parseLines.`);
}

/**
 * Reads one line of Vowpal Wabbit text: `label weight 'tag|namespace name:value word …`.
 * For a file, {@link parseLines} is about twice as quick.
 *
 * @returns The example, or `undefined` for a blank line.
 * @throws `InputError` naming the word that cannot be read.
 */
export function parseVowpalWabbit(line: string): ParsedExample | undefined {
  return parseLine(line, "vw");
}

/**
 * Reads one line of LIBSVM text: `label index:value index:value … # comment`. A `qid:` is skipped.
 * For a file, {@link parseLines} is about twice as quick.
 *
 * @returns The example, or `undefined` for a line that is blank or only a comment.
 * @throws `InputError` naming the word that cannot be read.
 */
export function parseLibsvm(line: string): ParsedExample | undefined {
  return parseLine(line, "libsvm");
}
