import { avalanche, InputError, showValue } from "@proj/core";
import { EMPTY_HASH, hashCode } from "../features/hash.js";
import { COLON, endsLine, isDigit, parseDecimal, SPACE, startsNumber } from "./bytes.js";
import type { Head, LineFormat, Scanner } from "./scanner.js";

const BAR = 124;
/** Indices stay small integers, which engines store unboxed. No feature map uses more bits. */
const INDEX_MASK = 2 ** 30 - 1;
/** Longer runs of digits are names rather than indices. */
const MAX_INDEX_DIGITS = 9;
/** Words after a colon that are not categories, though they do not start as numbers do. */
const NOT_A_CATEGORY = /^(nan|inf|infinity)?$/i;

/** Reads `label [weight] [tag]`, where a tag starts with a quote or touches the bar. */
function readHead(scanner: Scanner): Head | undefined {
  const words: string[] = [];
  while (scanner.findWord()) {
    const word = scanner.word();
    if (word[0] !== "'" && scanner.peek() !== BAR) words.push(word);
  }
  const [label] = words;
  const weight = words.length > 1 ? parseDecimal(words[1]) : 1;
  const isSound = words.length <= 2 && weight >= 0 && weight < Infinity && !label?.includes(":");
  if (isSound && scanner.peek() === BAR) return { label, weight };

  const head = scanner.text(scanner.lineStart, scanner.at).trim();
  if (endsLine(scanner.peek())) {
    if (head === "") return undefined;
    throw new InputError("invalid-format", `${showValue(head)} has no "|" before its features.`);
  }
  if (label.includes(":")) {
    const message = `${showValue(label)} is a cost-sensitive or bandit label. Only classes are read.`;
    throw new InputError("unsupported", message);
  }
  const message = `${showValue(head)} is not a label, an optional weight of 0 or more and an optional 'tag.`;
  throw new InputError("invalid-format", message);
}

/** Reads a name, up to a colon or the end of the word, and returns its index. */
function hashName(scanner: Scanner): number {
  const { bytes } = scanner;
  let { at } = scanner;
  let hash = EMPTY_HASH;
  for (; !scanner.endsWord(bytes[at]) && bytes[at] !== COLON; at++) {
    hash = hashCode(hash, bytes[at]);
  }
  scanner.at = at;
  return avalanche(hash) & INDEX_MASK;
}

/** Reads past the colon and the word after it, if that word is a category. */
function readsCategory(scanner: Scanner): boolean {
  const colon = scanner.at;
  if (scanner.peek() !== COLON || startsNumber(scanner.bytes[colon + 1])) return false;
  if (!NOT_A_CATEGORY.test(scanner.word(colon + 1))) return true;
  scanner.at = colon;
  return false;
}

/** Reads `name`, `name:number` or `name:category`. A whole number as a name is its own index. */
function readFeature(scanner: Scanner): void {
  const { at: start, count } = scanner;
  let index = scanner.digits();
  const length = scanner.at - start;
  const isWhole = scanner.peek() === COLON || scanner.endsWord(scanner.peek());
  let isNamed = !isWhole || length === 0 || length > MAX_INDEX_DIGITS;
  if (isNamed) {
    scanner.at = start;
    index = hashName(scanner);
  }
  if (readsCategory(scanner)) {
    const hash = scanner.bytes.subarray(start, scanner.at).reduce(hashCode, EMPTY_HASH);
    index = avalanche(hash) & INDEX_MASK;
    isNamed = true;
  }
  if (isNamed) scanner.name(count, start, scanner.at);

  if (scanner.peek() === COLON) scanner.add(index, scanner.number(start));
  else scanner.indices[scanner.count++] = index;
}

/**
 * Reads on while each word is a space and a name alone, which is most of a text. It hashes as
 * {@link hashName} does, but in place, since calling that slows the parsing by about a tenth.
 */
function readBareNames(scanner: Scanner): void {
  const { bytes, indices } = scanner;
  let { at, count } = scanner;
  for (let code = bytes[at]; code === SPACE; ) {
    let end = at + 1;
    code = bytes[end];
    if (code <= SPACE || isDigit(code)) break;
    let hash = EMPTY_HASH;
    for (; code > SPACE && code !== COLON && code !== BAR; code = bytes[++end]) {
      hash = hashCode(hash, code);
    }
    if (code > SPACE) break;
    scanner.name(count, at + 1, end);
    indices[count++] = avalanche(hash) & INDEX_MASK;
    at = end;
  }
  scanner.at = at;
  scanner.count = count;
}

/** Reads `|name:scale`, of which both parts are optional, and the features that follow. */
function readNamespace(scanner: Scanner): void {
  const { indices, values, spans, count: first } = scanner;
  const start = ++scanner.at;
  const offset = hashName(scanner);
  const nameEnd = scanner.at;
  const scale = scanner.peek() === COLON ? scanner.number(start) : 1;

  for (;;) {
    scanner.readBareIndices();
    scanner.readIndexedValues();
    readBareNames(scanner);
    if (!scanner.findWord()) break;
    readFeature(scanner);
  }

  const { count } = scanner;
  if (scale !== 1) {
    scanner.padValues();
    for (let entry = first; entry < count; entry++) values[entry] *= scale;
  }
  if (nameEnd === start) return;
  scanner.hasNames = true;
  // Features are named as in Vowpal Wabbit's audit.
  const prefix = spans ? `${scanner.text(start, nameEnd)}^` : "";
  for (let entry = first; entry < count; entry++) {
    if (spans) spans.prefixes[entry] = prefix;
    else indices[entry] = (indices[entry] + offset) & INDEX_MASK;
  }
}

function readLine(scanner: Scanner): Head | undefined {
  const head = readHead(scanner);
  while (scanner.peek() === BAR) readNamespace(scanner);
  return head;
}

/** `label weight 'tag|namespace name:value word …` */
export const VOWPAL_WABBIT: LineFormat = { separator: BAR, readLine };
