import {
  avalanche,
  InputError,
  isLabel,
  type Label,
  LabelIndex,
  requireWithinLimit,
  showValue,
  withRoom,
} from "@proj/core";

const MAX_ITEMS = 8_000_000;
const MAX_ENTRIES = 250_000_000;
/** A table of more slots misses the cache, which pays only if this share of the lists are repeats. */
const CACHED_SLOTS = 2 ** 18;
const MIN_REPEATS = 0.01;

/**
 * Lists of items, packed end to end. A list opens with its head: the items that were picked one
 * after another. The rest is its tail, an unordered set from which one last item was picked. A
 * plain choice has no head.
 */
export interface PackedLists {
  /** List s runs from `offsets[s]` to just before `offsets[s + 1]` in `members`. */
  readonly offsets: Int32Array;
  /** The length of each list's head. */
  readonly heads: Int32Array;
  /** Item numbers. */
  readonly members: Int32Array;
}

/** Collects observations, and stores a list that is shown again and again only once. */
export class DistinctLists {
  readonly #index = new LabelIndex();
  readonly #describe: (observation: number) => string;
  #offsets: Int32Array;
  #heads: Int32Array;
  #members: Int32Array;
  /** An open-addressed hash table. A slot is two numbers: a list's number plus one, and its hash. */
  #table: Int32Array;
  #filledSlots = 0;
  /** For each item, the number, from 1, of the last observation that held it. */
  #lastSeen: Int32Array = new Int32Array(0);
  #listOf: Int32Array;
  #winnerOf: Int32Array;
  #listCount = 0;
  #observationCount = 0;

  /** `expected` is a guess at the number of observations, which spares growing the arrays. */
  constructor(describe: (observation: number) => string, expected: number) {
    this.#describe = describe;
    this.#offsets = new Int32Array(expected + 2);
    this.#heads = new Int32Array(expected + 2);
    this.#members = new Int32Array(8 * expected);
    this.#table = new Int32Array(
      2 * Math.min(CACHED_SLOTS, 2 ** Math.ceil(Math.log2(2 * expected + 2))),
    );
    this.#listOf = new Int32Array(expected);
    this.#winnerOf = new Int32Array(expected);
  }

  /** Records that the first `places` of `items` were picked, in that order. */
  add(items: ArrayLike<Label>, places: number): void {
    const observation = this.#observationCount++;
    const head = Math.max(0, Math.min(places, items.length - 1) - 1);
    this.#makeRoom(items.length);
    const hash = this.#stage(items, head);
    this.#winnerOf[observation] = this.#members[this.#offsets[this.#listCount] + head];
    this.#listOf[observation] = this.#findOrKeep(hash, items.length, head);
  }

  /** Makes sure that one more observation fits, even if its list and all its items are new. */
  #makeRoom(length: number): void {
    if (this.#observationCount > this.#listOf.length) {
      this.#listOf = withRoom(this.#listOf, this.#observationCount);
      this.#winnerOf = withRoom(this.#winnerOf, this.#observationCount);
    }
    if (this.#listCount + 2 > this.#offsets.length) {
      this.#offsets = withRoom(this.#offsets, this.#listCount + 2);
      this.#heads = withRoom(this.#heads, this.#listCount + 2);
    }
    const entries = this.#offsets[this.#listCount] + length;
    if (entries > this.#members.length) {
      requireWithinLimit("entries in distinct sets", entries, MAX_ENTRIES);
      this.#members = withRoom(this.#members, entries);
    }
    const items = this.#index.labels.length + length;
    if (items > this.#lastSeen.length) {
      requireWithinLimit("items", items, MAX_ITEMS);
      this.#lastSeen = withRoom(this.#lastSeen, items);
    }
  }

  /** The items, the lists and, for each observation, its list and the item picked from the tail. */
  finish(): { items: string[]; lists: PackedLists; listOf: Int32Array; winnerOf: Int32Array } {
    const count = this.#listCount;
    return {
      items: this.#index.labels,
      lists: {
        offsets: this.#offsets.subarray(0, count + 1),
        heads: this.#heads.subarray(0, count),
        members: this.#members.subarray(0, this.#offsets[count]),
      },
      listOf: this.#listOf.subarray(0, this.#observationCount),
      winnerOf: this.#winnerOf.subarray(0, this.#observationCount),
    };
  }

  /** Writes the items after the last kept list, and returns a hash blind to the tail's order. */
  #stage(items: ArrayLike<Label>, head: number): number {
    const start = this.#offsets[this.#listCount];
    const members = this.#members;
    const lastSeen = this.#lastSeen;
    const stamp = this.#observationCount;
    let hash = 0;
    for (let place = 0; place < items.length; place++) {
      const item = this.#index.knownCodeOf(items[place]) ?? this.#enrol(items[place]);
      if (lastSeen[item] === stamp) {
        this.#refuse(`holds the item ${showValue(items[place])} twice. List each item once`);
      }
      lastSeen[item] = stamp;
      members[start + place] = item;
      hash = place < head ? avalanche(hash + item + 1) : (hash + avalanche(item + 1)) | 0;
    }
    return hash;
  }

  #enrol(label: Label): number {
    if (!isLabel(label)) this.#refuse(`holds ${showValue(label)}, which cannot name an item`);
    return this.#index.codeOf(label);
  }

  #refuse(fault: string): never {
    const where = this.#describe(this.#observationCount - 1);
    throw new InputError("invalid-data", `The list at ${where} ${fault}.`);
  }

  #findOrKeep(hash: number, length: number, head: number): number {
    const table = this.#table;
    const mask = table.length - 2;
    let at = hash & mask;
    for (; table[at] !== 0; at = (at + 2) & mask) {
      const list = table[at] - 1;
      if (table[at + 1] === hash && this.#matchesStaged(list, length, head)) return list;
    }

    const list = this.#listCount++;
    this.#offsets[list + 1] = this.#offsets[list] + length;
    this.#heads[list] = head;
    table[at] = list + 1;
    table[at + 1] = hash;
    if (4 * ++this.#filledSlots > mask) this.#relieveTable();
    return list;
  }

  #matchesStaged(list: number, length: number, head: number): boolean {
    const start = this.#offsets[list];
    if (this.#offsets[list + 1] - start !== length || this.#heads[list] !== head) return false;
    const staged = this.#offsets[this.#listCount];
    for (let place = 0; place < length; place++) {
      const item = this.#members[start + place];
      if (this.#lastSeen[item] !== this.#observationCount) return false;
      if (place < head && item !== this.#members[staged + place]) return false;
    }
    return true;
  }

  /** Enlarges the table or, where lists hardly repeat, forgets those so far. */
  #relieveTable(): void {
    const old = this.#table;
    const repeats = 1 - this.#listCount / this.#observationCount;
    if (old.length >= 2 * CACHED_SLOTS && repeats < MIN_REPEATS) {
      old.fill(0);
      this.#filledSlots = 0;
      return;
    }
    const table = new Int32Array(2 * old.length);
    const mask = table.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === 0) continue;
      let at = old[from + 1] & mask;
      while (table[at] !== 0) at = (at + 2) & mask;
      table[at] = old[from];
      table[at + 1] = old[from + 1];
    }
    this.#table = table;
  }
}
