import {
  InputError,
  type Label,
  LabelIndex,
  levelFinder,
  refuseArgument,
  showValue,
  unknownName,
} from "@proj/core";

/** A score for each item. An item is chosen from a set in proportion to exp(score). */
export interface ItemScores {
  /** The items, component by component. */
  readonly items: readonly string[];
  /** The score of each item. They sum to zero within a component. */
  readonly scores: Float64Array;
  /** The component of each item. Scores in different components cannot be compared. */
  readonly components: Int32Array;
  /** The penalty of the fit. */
  readonly ridge: number;
}

export function requireScores(model: ItemScores): void {
  if (model?.scores instanceof Float64Array) return;
  refuseArgument("model", "what fitItemScores or loadItemScores gives", model);
}

/** Whether an item was ever shown with another, without which its score says nothing. */
export function hasCompany({ components }: ItemScores, item: number): boolean {
  return components[item] === components[item - 1] || components[item] === components[item + 1];
}

/** Built on first use, since a fit of a million items may never be asked about one. */
const finders = new WeakMap<readonly string[], (item: Label) => number>();

function itemFinder(items: readonly string[]): (item: Label) => number {
  const index = new LabelIndex();
  for (const item of items) index.codeOf(item);
  // Saved scores may hold both "3" and "3.0", which the index takes for one item.
  const quick = index.labels.length === items.length ? index : undefined;
  let thorough: ReturnType<typeof levelFinder> | undefined;
  return (item) => {
    const known = quick?.knownCodeOf(item);
    if (known !== undefined) return known;
    thorough ??= levelFinder(items);
    return thorough(String(item));
  };
}

/** The positions of items whose scores can be compared, because they lie in one component. */
export function findComparable(
  { items, components }: ItemScores,
  wanted: ArrayLike<Label>,
): number[] {
  const find = finders.get(items) ?? itemFinder(items);
  finders.set(items, find);
  const positions: number[] = [];
  for (let place = 0; place < wanted.length; place++) {
    const position = find(wanted[place]);
    if (position < 0) throw unknownName("item", String(wanted[place]), items);
    positions.push(position);
    if (components[position] === components[positions[0]]) continue;
    throw new InputError(
      "not-identified",
      `${showValue(items[positions[0]])} and ${showValue(items[position])} are disconnected: no chain of sets links them, so the data cannot compare them.`,
    );
  }
  return positions;
}
