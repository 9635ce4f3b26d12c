import { avalanche, InputError, isRecord, showValue } from "@proj/core";
import { type Entries, MAX_MAGNITUDE } from "./entries.js";
import type { FeatureMap } from "./feature-map.js";
import { EMPTY_HASH, hashText } from "./hash.js";
import type { Span } from "./interactions.js";
import { clipHuge, isList, refuse } from "./values.js";
import type { Vocabulary } from "./vocabulary.js";

const MAX_DEPTH = 16;
/** A longer string with spaces is prose: it would never come back whole. */
const MAX_CATEGORY_LENGTH = 40;

// Scripts that are written without spaces give one token for each character.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
const WORD = new RegExp(String.raw`(?:[^\P{L}${UNSPACED}]|[\p{M}\p{N}])+|[${UNSPACED}]`, "gu");

/** Turns the fields of records into entries: numbers by name, and everything else by hash. */
export class RecordReader {
  readonly #entries: Entries;
  readonly #vocabulary: Vocabulary;
  readonly #map: FeatureMap;

  constructor(entries: Entries, vocabulary: Vocabulary, map: FeatureMap) {
    this.#entries = entries;
    this.#vocabulary = vocabulary;
    this.#map = map;
  }

  /** Appends a record's entries, noting in `spans` which field gave which. */
  append(input: unknown, spans: Map<string, Span> | undefined): void {
    const addField = (value: unknown, field: string): void => {
      const start = this.#entries.count;
      this.#addValue(String(field), value, 0);
      spans?.set(field, { start, end: this.#entries.count });
    };
    if (input instanceof Map) {
      input.forEach(addField);
    } else if (isRecord(input)) {
      for (const field of Object.keys(input)) addField(input[field], field);
    } else {
      const message = `Features must be an array, a record or { indices, values }; got ${showValue(input)}.`;
      throw new InputError("invalid-data", message);
    }
  }

  #addValue(field: string, value: unknown, depth: number): void {
    if (value === null || value === undefined || value === "" || Number.isNaN(value)) return;
    if (typeof value === "number") this.#addNamedNumber(field, value);
    else if (typeof value === "string") this.#addString(field, value);
    else if (typeof value === "boolean") this.#addTokens(field, [String(value)]);
    else if (depth === MAX_DEPTH) refuse(field, value, `at most ${MAX_DEPTH} levels of nesting`);
    else if (isList(value)) this.#addList(field, value, depth + 1);
    else if (isRecord(value)) {
      for (const key of Object.keys(value))
        this.#addValue(`${field}.${key}`, value[key], depth + 1);
    } else refuse(field, value, "a number, a string, a boolean, an array or a record");
  }

  #addList(field: string, list: ArrayLike<unknown>, depth: number): void {
    const areCategories = this.#map.categorical.includes(field);
    for (let i = 0; i < list.length; i++) {
      const item = list[i];
      const isToken = areCategories || typeof item === "string";
      this.#addValue(isToken ? field : `${field}.${i}`, item, depth);
    }
  }

  #addNamedNumber(field: string, given: number): void {
    const { categorical, text, standardize } = this.#map;
    if (categorical.includes(field) || text.includes(field)) {
      this.#addString(field, String(given));
    } else {
      const value = Math.abs(given) <= MAX_MAGNITUDE ? given : clipHuge(field, given);
      this.#entries.push(this.#vocabulary.named(field), value, standardize !== "none");
    }
  }

  #addString(field: string, given: string): void {
    const value = given.normalize();
    const isText = this.#map.text.includes(field);
    const hasWords = isText || (/\s/.test(value) && !this.#map.categorical.includes(field));
    if (hasWords) this.#addTokens(field, value.toLowerCase().match(WORD) ?? []);
    if (!hasWords || (!isText && value.length <= MAX_CATEGORY_LENGTH)) {
      this.#addTokens(field, [value]);
    }
  }

  #addTokens(field: string, tokens: readonly string[]): void {
    const vocabulary = this.#vocabulary;
    const entries = this.#entries;
    const prefix = hashText(hashText(EMPTY_HASH, field), "=");
    for (const token of tokens) {
      const hash = avalanche(hashText(prefix, token));
      entries.push(vocabulary.find(hash) || vocabulary.add(hash, `${field}=${token}`), 1);
    }
  }
}
