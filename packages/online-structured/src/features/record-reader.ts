import {
  avalanche,
  categoryKey,
  InputError,
  isRecord,
  marksMissingNumber,
  showValue,
} from "@proj/core";
import { type Entries, MAX_MAGNITUDE } from "./entries.js";
import type { FeatureMap } from "./feature-map.js";
import { FieldKinds } from "./field-kinds.js";
import { EMPTY_HASH, hashText } from "./hash.js";
import type { Span } from "./interactions.js";
import { clipHuge, isList, numberOf, refuseFeature } from "./values.js";
import type { Vocabulary } from "./vocabulary.js";

const MAX_DEPTH = 16;
/** A longer string with spaces is prose: it would never come back whole. */
const MAX_CATEGORY_LENGTH = 40;

// Scripts that are written without spaces give one token for each character.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
const WORD = new RegExp(String.raw`(?:[^\P{L}${UNSPACED}]|[\p{M}\p{N}])+|[${UNSPACED}]`, "gu");

const MAX_REMEMBERED_FIELDS = 4096;
const SPACE = 32;
const TILDE = 126;

/** What is the same for all the text of one field. */
interface TextField {
  readonly name: string;
  /** The state of the hash after `name=`. */
  readonly prefix: number;
  readonly isText: boolean;
  readonly isCategorical: boolean;
}

/** Text of nothing but printable ASCII, as most categories are, is spared the regular expression. */
function hasSpace(text: string): boolean {
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= SPACE || code > TILDE) return /\s/.test(text);
  }
  return false;
}

/** Turns the fields of records into entries: numbers by name, and everything else by hash. */
export class RecordReader {
  readonly kinds: FieldKinds;
  /** Set for a model of version 1, to which any string or boolean is a category, spelled as given. */
  isLiteral = false;

  readonly #entries: Entries;
  readonly #vocabulary: Vocabulary;
  readonly #map: FeatureMap;
  readonly #textFields = new Map<string, TextField>();
  #spans: Map<string, Span> | undefined;

  constructor(entries: Entries, vocabulary: Vocabulary, map: FeatureMap) {
    this.kinds = new FieldKinds(vocabulary);
    this.#entries = entries;
    this.#vocabulary = vocabulary;
    this.#map = map;
  }

  /** Appends a record's entries, noting in `spans` which field, however nested, gave which. */
  append(input: unknown, spans: Map<string, Span> | undefined): void {
    this.#spans = spans;
    const addField = (value: unknown, field: string): void =>
      this.#addField(String(field), value, 0);
    if (input instanceof Map) {
      input.forEach(addField);
    } else if (isRecord(input)) {
      for (const field of Object.keys(input)) addField(input[field], field);
    } else {
      const message = `Features must be an array, a record or { indices, values }; got ${showValue(input)}.`;
      throw new InputError("invalid-data", message);
    }
  }

  #addField(field: string, value: unknown, depth: number): void {
    const start = this.#entries.count;
    this.#addValue(field, value, depth);
    this.#spans?.set(field, { start, end: this.#entries.count });
  }

  #addValue(field: string, value: unknown, depth: number): void {
    if (value === null || value === undefined || value === "" || Number.isNaN(value)) return;
    if (typeof value === "number") this.#addNumber(field, value);
    else if (typeof value === "string") this.#addText(this.#textField(field), value);
    else if (typeof value === "boolean") this.#addTruth(field, value);
    else if (typeof value === "bigint") this.#addText(this.#textField(field), String(value));
    else if (depth === MAX_DEPTH)
      refuseFeature(field, value, `at most ${MAX_DEPTH} levels of nesting`);
    else if (isList(value)) this.#addList(field, value, depth + 1);
    else if (isRecord(value)) {
      for (const key of Object.keys(value))
        this.#addField(`${field}.${key}`, value[key], depth + 1);
    } else refuseFeature(field, value, "a number, a string, a boolean, an array or a record");
  }

  #addList(field: string, list: ArrayLike<unknown>, depth: number): void {
    const tokens = this.#textField(field);
    for (let i = 0; i < list.length; i++) {
      const item = list[i];
      if (typeof item === "string") this.#addCategory(tokens, item);
      else this.#addField(tokens.isCategorical ? field : `${field}.${i}`, item, depth);
    }
  }

  /** Whether the feature map says how a field is read. */
  #isMapped(field: string): boolean {
    return this.#map.categorical.includes(field) || this.#map.text.includes(field);
  }

  #addNumber(field: string, given: number): void {
    // A field that has been a number stays one, which spares a look at its kind.
    const row = this.#vocabulary.findNamed(field);
    if (
      this.#isMapped(field) ||
      (row === undefined && !this.isLiteral && this.kinds.holdsCategories(field))
    ) {
      this.#addCategory(this.#textField(field), String(given));
    } else {
      const value = Math.abs(given) <= MAX_MAGNITUDE ? given : clipHuge(field, given);
      const isRaw = this.#map.standardize !== "none";
      this.#entries.push(row ?? this.#vocabulary.named(field), value, isRaw);
    }
  }

  #addTruth(field: string, truth: boolean): void {
    if (this.isLiteral || this.#isMapped(field))
      this.#addCategory(this.#textField(field), String(truth));
    else this.#addNumber(field, Number(truth));
  }

  /** Among numbers, a mark such as `NA` is missing, and a stray word is a category of its own. */
  #addText(field: TextField, text: string): void {
    const { name, isText, isCategorical } = field;
    if (this.isLiteral || isText || isCategorical || !this.kinds.holdsNumbers(name, text)) {
      this.#addCategory(field, text);
      return;
    }
    const number = numberOf(name, text);
    if (!Number.isNaN(number)) this.#addNumber(name, number);
    else if (!marksMissingNumber(text.trim())) this.#addCategory(field, text);
  }

  #addCategory(field: TextField, given: string): void {
    const { isText, isCategorical } = field;
    const key = this.isLiteral || isText ? given.normalize() : categoryKey(given);
    if (key === "") return;
    const hasWords = isText || (!isCategorical && hasSpace(key));
    if (hasWords) {
      for (const word of key.toLowerCase().match(WORD) ?? []) this.#addToken(field, word, word);
    }
    if (!hasWords || (!isText && key.length <= MAX_CATEGORY_LENGTH)) {
      this.#addToken(field, key, this.isLiteral ? key : given);
    }
  }

  /** A token is found by its key, and listed as it was first spelled. */
  #addToken({ name, prefix }: TextField, key: string, spelling: string): void {
    const vocabulary = this.#vocabulary;
    const hash = avalanche(hashText(prefix, key));
    this.#entries.push(vocabulary.find(hash) || vocabulary.add(hash, `${name}=${spelling}`), 1);
  }

  #textField(name: string): TextField {
    const known = this.#textFields.get(name);
    if (known) return known;
    const field = {
      name,
      prefix: hashText(EMPTY_HASH, `${name}=`),
      isText: this.#map.text.includes(name),
      isCategorical: this.#map.categorical.includes(name),
    };
    if (this.#textFields.size < MAX_REMEMBERED_FIELDS) this.#textFields.set(name, field);
    return field;
  }
}
