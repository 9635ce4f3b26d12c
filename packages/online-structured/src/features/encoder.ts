import { InputError, isMissing, marksMissingNumber, requireLength, showValue } from "@proj/core";
import { Entries, MAX_MAGNITUDE } from "./entries.js";
import type { FeatureMap, SparseFeatures } from "./feature-map.js";
import { addInteractions, type Span } from "./interactions.js";
import { RecordReader } from "./record-reader.js";
import { Standardizer } from "./standardizer.js";
import { clipHuge, isList, numberOf, refuseFeature } from "./values.js";
import { NO_ROW, Vocabulary } from "./vocabulary.js";

// A filter for repeated buckets, which is never wrong in saying that there are none. Each slot
// holds the number of the last vector that had a bucket with those low bits.
const FILTER_MASK = 2 ** 14 - 1;
const lastVectors = new Uint16Array(FILTER_MASK + 1);
let vectors = 0;

function isSparse(input: unknown): input is SparseFeatures {
  if (!isList((input as SparseFeatures | undefined)?.indices)) return false;
  for (const key in input as object) {
    if (key !== "indices" && key !== "values" && key !== "nameAt") return false;
  }
  return true;
}

function refuseIndex(position: number, index: unknown): never {
  const message = `indices[${position}] must be a whole number from 0 to 2³² − 1; got ${showValue(index)}.`;
  throw new InputError("invalid-data", message);
}

/**
 * Turns inputs into (row, value) entries. Nothing lasts until {@link Encoder.commit}.
 *
 * Vectors are read by loops that make no calls and only note whether something was unusual; a
 * second loop then deals with it.
 */
export class Encoder {
  readonly entries = new Entries();
  readonly standardizer = new Standardizer();
  readonly vocabulary: Vocabulary;
  readonly map: FeatureMap;
  readonly records: RecordReader;

  /** Whether all the entries of the last input are 1, and of features that are not new. */
  isAllOnes = false;

  /** The committed rows of a dense array's first positions, which spares a look-up by name. */
  #positionRows = new Int32Array(0);
  #inputs = 0;
  /** How many values the last example left at 1, which the next need not write again. */
  #leadingOnes = 0;

  constructor(map: FeatureMap) {
    this.map = map;
    this.vocabulary = new Vocabulary(map.bits);
    this.records = new RecordReader(this.entries, this.vocabulary, map);
  }

  /** Starts an example, dropping whatever the last one left uncommitted. */
  reset(): void {
    this.#leadingOnes = this.isAllOnes && this.#inputs === 1 ? this.entries.count : 0;
    this.vocabulary.rollBack();
    this.standardizer.rollBack();
    this.records.kinds.rollBack();
    this.entries.count = 0;
    this.#inputs = 0;
  }

  /** Appends the entries of one input, with each row at most once. */
  append(input: unknown): void {
    const { entries, vocabulary } = this;
    const { interactions, standardize } = this.map;
    const start = entries.count;
    const spans = interactions.length > 0 ? new Map<string, Span>() : undefined;

    this.isAllOnes = false;
    let standardizes = standardize !== "none";
    let needsMerging = true;
    const isVector = isSparse(input);
    if (isVector) {
      standardizes = standardize === "all";
      needsMerging = this.#appendIndices(input);
      this.#addSparseValues(input, start, standardizes);
    } else {
      if (isList(input)) {
        this.#appendDense(input, standardizes);
        needsMerging = vocabulary.isFull;
      } else {
        this.records.append(input, spans);
      }
      if (standardizes) this.standardizer.rewrite(entries, start, vocabulary.size);
    }

    if (spans) addInteractions(entries, vocabulary, interactions, start, spans);
    if (spans || needsMerging) {
      // Counting a record's repeated word once keeps "the" from swamping a long text.
      const unmerged = entries.count;
      entries.mergeRepeats(start, isVector || !standardizes);
      if (spans || entries.count < unmerged) this.isAllOnes = false;
    }
    this.#inputs++;
  }

  commit(): void {
    this.vocabulary.commit();
    this.records.kinds.commit();
    this.standardizer.commit(this.#inputs);
  }

  /** Each entry's row and then its value, in the data's own units, for later statistics to rescale. */
  copyRaw(): number[] {
    const { rows, values, count } = this.entries;
    const pairs: number[] = [];
    for (let e = 0; e < count; e++)
      pairs.push(rows[e], this.standardizer.valueAt(rows[e], values[e]));
    return pairs;
  }

  /** Replaces the entries by what {@link copyRaw} gave. */
  restoreRaw(pairs: readonly number[]): void {
    const { entries, standardizer } = this;
    this.isAllOnes = false;
    entries.count = 0;
    for (let k = 0; k < pairs.length; k += 2) {
      entries.push(pairs[k], standardizer.scoreOf(pairs[k], pairs[k + 1]));
    }
  }

  #appendDense(input: ArrayLike<unknown>, standardizes: boolean): void {
    const { entries, vocabulary } = this;
    const { length } = input;
    entries.reserve(length);
    const { rows, isRaw, count: start } = entries;
    const cached = this.#positionRows;
    rows.set(cached.length <= length ? cached : cached.subarray(0, length), start);
    isRaw.fill(standardizes ? 1 : 0, start, start + length);

    let known = cached.length;
    for (let i = known; i < length; i++) {
      rows[start + i] = vocabulary.named(String(i));
      if (i === known && rows[start + i] < vocabulary.committed) known++;
    }
    if (known > cached.length) this.#positionRows = rows.slice(start, start + known);
    this.#copyValues(input, start);
    entries.count += length;
  }

  /** Appends an entry of 1 for each index, and returns whether two of them may share a row. */
  #appendIndices(input: SparseFeatures): boolean {
    const { indices } = input;
    const { entries } = this;
    const { length } = indices;
    entries.reserve(length);
    const { rows, values, count: start } = entries;
    const { rowOfBucket } = this.vocabulary;
    const mask = rowOfBucket.length - 1;

    vectors = (vectors + 1) & 0xffff;
    const vector = vectors;

    // The look-ups miss the cache, and overlap only while no branch waits for one. So `unknowns`
    // turns negative at NO_ROW, which is 0, and `clashes` at a slot that this vector has marked.
    let unknowns = 0;
    let clashes = 0;
    for (let k = 0; k < length; k++) {
      const index = indices[k];
      if (typeof index !== "number" || index >>> 0 !== index) refuseIndex(k, index);
      const bucket = index & mask;
      const row = rowOfBucket[bucket];
      rows[start + k] = row;
      unknowns |= row - 1;
      clashes |= (lastVectors[bucket & FILTER_MASK] ^ vector) - 1;
      lastVectors[bucket & FILTER_MASK] = vector;
    }
    if (unknowns < 0) this.#addIndices(input, start);
    entries.count += length;
    if (start > 0 || length > this.#leadingOnes) values.fill(1, start, entries.count);
    return clashes < 0;
  }

  #addSparseValues({ values: given }: SparseFeatures, start: number, standardizes: boolean): void {
    const { entries, standardizer } = this;
    const { rows, values, isRaw, count: end } = entries;
    const hasNumbers = standardizes && (given !== undefined || !standardizer.isEmpty);
    const hasNew = this.vocabulary.size > this.vocabulary.committed;
    this.isAllOnes = given === undefined && !hasNumbers && !hasNew;
    if (hasNumbers) isRaw.fill(1, start, end);
    if (given !== undefined) {
      requireLength("values", given, end - start);
      this.#copyValues(given, start);
    }
    if (!hasNumbers) return;
    // A feature that has only ever been 1 is an indicator, and needs no statistics.
    for (let entry = start; entry < end; entry++) {
      if (values[entry] === 1 && !standardizer.knows(rows[entry])) isRaw[entry] = 0;
    }
    standardizer.rewrite(entries, start, this.vocabulary.size);
  }

  /** Finds rows for the indices that have none. */
  #addIndices({ indices, nameAt }: SparseFeatures, start: number): void {
    const { vocabulary } = this;
    const { rows } = this.entries;
    for (let k = 0; k < indices.length; k++) {
      if (rows[start + k] !== NO_ROW) continue;
      const index = indices[k];
      rows[start + k] =
        vocabulary.find(index) || vocabulary.add(index, nameAt ? String(nameAt(k)) : "");
    }
  }

  #copyValues(given: ArrayLike<unknown>, start: number): void {
    const { values } = this.entries;
    let isUsual = true;
    for (let i = 0; i < given.length; i++) {
      const value = given[i];
      if (typeof value === "number" && Math.abs(value) <= MAX_MAGNITUDE) values[start + i] = value;
      else isUsual = false;
    }
    if (!isUsual) this.#mendValues(given, start);
  }

  #mendValues(given: ArrayLike<unknown>, start: number): void {
    const { rows, values, isRaw } = this.entries;
    for (let i = 0; i < given.length; i++) {
      const value = given[i];
      if (isMissing(value) || (typeof value === "string" && marksMissingNumber(value.trim()))) {
        values[start + i] = 0;
        isRaw[start + i] = 0;
      } else if (typeof value !== "number" || Math.abs(value) > MAX_MAGNITUDE) {
        const name = this.vocabulary.nameOf(rows[start + i]);
        const number = numberOf(name, value);
        if (Number.isNaN(number)) refuseFeature(name, value, "a finite number");
        values[start + i] = clipHuge(name, number);
      }
    }
  }
}
