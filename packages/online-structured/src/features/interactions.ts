import { avalanche, clamp, InputError } from "@proj/core";
import { type Entries, MAX_MAGNITUDE } from "./entries.js";
import type { FeatureMap } from "./feature-map.js";
import type { Vocabulary } from "./vocabulary.js";

/** The entries that one field of a record gave. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Appends the product of each entry of one span with each of another, or each pair within one. */
function cross(entries: Entries, vocabulary: Vocabulary, left: Span, right: Span): void {
  const pairs = (left.end - left.start) * (right.end - right.start);
  entries.reserve(left === right ? Math.ceil(pairs / 2) : pairs);
  const { rows, values } = entries;

  for (let i = left.start; i < left.end; i++) {
    for (let j = left === right ? i + 1 : right.start; j < right.end; j++) {
      // Ordering the pair makes it the same feature however the record's fields are ordered.
      const low = Math.min(rows[i], rows[j]);
      const high = Math.max(rows[i], rows[j]);
      const hash = avalanche(avalanche(low) + high);
      const row =
        vocabulary.find(hash) ||
        vocabulary.add(hash, `${vocabulary.nameOf(rows[i])}*${vocabulary.nameOf(rows[j])}`);
      entries.push(row, clamp(values[i] * values[j], -MAX_MAGNITUDE, MAX_MAGNITUDE));
    }
  }
}

/** Appends the requested products of the entries from `start` on. */
export function addInteractions(
  entries: Entries,
  vocabulary: Vocabulary,
  interactions: FeatureMap["interactions"],
  start: number,
  spans: ReadonlyMap<string, Span>,
): void {
  if (interactions === "all") {
    const everything = { start, end: entries.count };
    cross(entries, vocabulary, everything, everything);
    return;
  }
  if (spans.size === 0 && entries.count > start) {
    const message = 'Only records have fields to pair. Give a record, or use interactions: "all".';
    throw new InputError("invalid-data", message);
  }
  for (const [first, second] of interactions) {
    const left = spans.get(first);
    const right = spans.get(second);
    if (left && right) cross(entries, vocabulary, left, right);
  }
}
