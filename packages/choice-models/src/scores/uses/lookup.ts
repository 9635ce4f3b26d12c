import { InputError, showValue, unknownName } from "@proj/core";
import { type Label, LabelIndex } from "../../data/label-codes.js";
import type { ItemScores } from "../fitting/fit.js";

/** Built on first use, since a fit of a million items may never be asked about one. */
const indices = new WeakMap<readonly string[], LabelIndex>();

function indexOf(items: readonly string[]): LabelIndex {
  const known = indices.get(items);
  if (known) return known;
  const index = new LabelIndex();
  for (const item of items) index.codeOf(item);
  indices.set(items, index);
  return index;
}

/** The positions of items whose scores can be compared, because they lie in one component. */
export function findComparable(
  { items, components }: ItemScores,
  wanted: ArrayLike<Label>,
): number[] {
  const index = indexOf(items);
  const positions: number[] = [];
  for (let place = 0; place < wanted.length; place++) {
    const position = index.knownCodeOf(wanted[place]) ?? index.knownCodeOf(String(wanted[place]));
    if (position === undefined) throw unknownName("item", String(wanted[place]), items);
    positions.push(position);
    if (components[position] === components[positions[0]]) continue;
    throw new InputError(
      "not-identified",
      `${showValue(items[positions[0]])} and ${showValue(items[position])} are disconnected: no chain of sets links them, so the data cannot compare them.`,
    );
  }
  return positions;
}
