import { avalanche, withRoom } from "@proj/core";
import { EMPTY_HASH, hashText } from "./hash.js";

/** The row of the constant feature. */
export const BIAS_ROW = 0;
/** What {@link Vocabulary.find} returns for a bucket without a row. No bucket has the bias's. */
export const NO_ROW = BIAS_ROW;
/** The bucket of a feature that is found by its name. */
export const NO_BUCKET = -1;

const BIAS_NAME = "(bias)";
/** Further names are hashed, so that records keyed by ids cannot exhaust memory. */
const MAX_NAMED = 2 ** 18;
const MAX_NAME_LENGTH = 200;
/** Engines copy a shorter string rather than point into the one that it came from. */
const MIN_SHARED_LENGTH = 13;

/**
 * Gives each feature a row of the weight table, in order of first appearance. Rows are provisional
 * until committed, so that predicting, or rejecting an example, leaves no trace.
 */
export class Vocabulary {
  /** Rows from this one on are provisional. */
  committed = 1;
  size = 1;

  readonly #mask: number;
  readonly #rowOfName = new Map<string, number>();
  #rowOfBucket = new Int32Array(0);
  #buckets: Int32Array = Int32Array.of(NO_BUCKET);
  /** The names up to the last row that has one; sparse indices need none. */
  readonly #names = [BIAS_NAME];

  constructor(bits: number) {
    this.#mask = 2 ** bits - 1;
  }

  /** Whether new names are being hashed, so that two of them may share a row. */
  get isFull(): boolean {
    return this.#rowOfName.size >= MAX_NAMED;
  }

  /** The row of the bucket in which a hash or a sparse index falls. */
  find(hash: number): number {
    return this.rowOfBucket[hash & this.#mask];
  }

  /** The rows of all buckets, for loops that cannot afford a call each. Its length is a power of 2. */
  get rowOfBucket(): Int32Array {
    if (this.#rowOfBucket.length === 0) this.#rowOfBucket = new Int32Array(this.#mask + 1);
    return this.#rowOfBucket;
  }

  /** Gives a row to a bucket that has none. */
  add(hash: number, name: string): number {
    const bucket = hash & this.#mask;
    this.rowOfBucket[bucket] = this.size;
    return this.#append(bucket, name.slice(0, MAX_NAME_LENGTH));
  }

  /** The row that {@link Vocabulary.named} has given to a name, if any. */
  findNamed(name: string): number | undefined {
    return this.#rowOfName.get(name);
  }

  /** The row of a feature that has a name of its own, such as a number. */
  named(name: string): number {
    const row = this.#rowOfName.get(name);
    if (row !== undefined) return row;
    if (this.isFull) {
      const hash = avalanche(hashText(EMPTY_HASH, name));
      return this.find(hash) || this.add(hash, name);
    }
    this.#rowOfName.set(name, this.size);
    return this.#append(NO_BUCKET, name);
  }

  bucketOf(row: number): number {
    return this.#buckets[row];
  }

  /** Empty for a sparse index that was given no name. A shared bucket keeps its first. */
  givenNameOf(row: number): string {
    return row < this.#names.length ? this.#names[row] : "";
  }

  /** The name under which a row is listed. */
  nameOf(row: number): string {
    const name = this.givenNameOf(row);
    return name === "" && this.#buckets[row] !== NO_BUCKET ? `#${this.#buckets[row]}` : name;
  }

  rows(): number[] {
    return Array.from({ length: this.size }, (_, row) => row);
  }

  /** The row that a feature of this name uses, even where the bucket is listed under another. */
  lookUp(name: string): number | undefined {
    const hashed = this.find(avalanche(hashText(EMPTY_HASH, name)));
    const likely = [this.#rowOfName.get(name), hashed, this.find(Number(name.slice(1)))];
    const isListed = (row: number | undefined): boolean =>
      row !== undefined && this.nameOf(row) === name;
    const row = likely.find(isListed) ?? this.#names.indexOf(name);
    return row >= 0 ? row : hashed || undefined;
  }

  commit(): void {
    const names = this.#names;
    // A name cut out of a large text would keep all of that text alive; a copy does not.
    for (let row = this.committed; row < names.length; row++) {
      if (names[row].length >= MIN_SHARED_LENGTH)
        names[row] = JSON.parse(JSON.stringify(names[row]));
    }
    this.committed = this.size;
  }

  rollBack(): void {
    while (this.size > this.committed) {
      const row = --this.size;
      const name = row < this.#names.length ? this.#names.pop() : "";
      if (this.#buckets[row] === NO_BUCKET) this.#rowOfName.delete(name as string);
      else this.#rowOfBucket[this.#buckets[row]] = NO_ROW;
    }
  }

  #append(bucket: number, name: string): number {
    const row = this.size++;
    this.#buckets = withRoom(this.#buckets, this.size);
    this.#buckets[row] = bucket;
    if (name === "") return row;
    while (this.#names.length < row) this.#names.push("");
    this.#names.push(name);
    return row;
  }
}
