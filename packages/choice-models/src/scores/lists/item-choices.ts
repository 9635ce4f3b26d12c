import {
  asResult,
  encodeIdentifiers,
  gather,
  InputError,
  type Label,
  type OptionNames,
  refuse,
  requireInteger,
  requireLength,
  requireOptions,
  showValue,
  type Warning,
  type WeightKind,
} from "@proj/core";
import { toLabelCodes } from "../../data/label-codes.js";
import { invertOrder } from "../../data/offsets.js";
import { type Sample, weigh } from "../../data/sample.js";
import { arrangeInBlocks, type ItemBlock } from "./components.js";
import { DistinctLists } from "./distinct-lists.js";

/**
 * Choices among items that have no attributes, packed for fitting. Make one with
 * {@link choiceSets} or {@link rankings}.
 */
export interface ItemChoices extends Sample {
  /** The items, component by component. A component is a group linked by shared sets. */
  readonly items: readonly string[];
  /** What was noticed in the text that the lists came from. A fit passes these on. */
  readonly warnings: readonly Warning<"possible-header">[];
}

/** What {@link ItemChoices} holds for the fit. */
export interface PackedChoices extends ItemChoices {
  /** The distinct lists, in blocks that share no items. */
  readonly blocks: readonly ItemBlock[];
  /** For each observation, its list. */
  readonly listOf: Int32Array;
  /** For each observation, the item picked from its list's tail. */
  readonly winnerOf: Int32Array;
}

export function requirePacked(data: ItemChoices): asserts data is PackedChoices {
  if ((data as PackedChoices | undefined)?.blocks !== undefined) return;
  refuse("data must come from choiceSets() or rankings().");
}

/** Options of {@link choiceSets}. */
export interface ChoiceSetsOptions {
  /** One weight for each list. Needs `weightKind`. */
  readonly weights?: ArrayLike<number>;
  /** What the weights mean. */
  readonly weightKind?: WeightKind;
  /** For each list, who chose: errors are clustered on it, and folds keep it together. */
  readonly clusters?: ArrayLike<Label>;
  /** Says where a list came from, in error messages. Default: its index. */
  readonly describeRow?: (index: number) => string;
}

/** Options of {@link rankings}. */
export interface RankingsOptions extends ChoiceSetsOptions {
  /**
   * How many places are ranked, in all lists or in each. The items after those were shown and not
   * picked. Default: all.
   */
  readonly top?: number | ArrayLike<number>;
}

const SETS_OPTIONS: OptionNames<ChoiceSetsOptions> = {
  weights: true,
  weightKind: true,
  clusters: true,
  describeRow: true,
};

/** Packs lists as they arrive. */
export interface ListCollector {
  /** Takes the next list, and keeps no reference to it. */
  add(list: ArrayLike<Label>): void;
  /** The packed lists. Call it once, last. */
  finish(): ItemChoices;
}

function createCollector(options: RankingsOptions, expected: number): ListCollector {
  requireOptions(options, { top: true, ...SETS_OPTIONS });
  const { top, weights, weightKind, clusters, describeRow = (index) => `index ${index}` } = options;
  const distinct = new DistinctLists(describeRow, expected);
  let count = 0;
  return {
    add(list) {
      if (typeof list !== "object" || !(list?.length > 0)) {
        const message = `The list at ${describeRow(count)} must be an array of at least one item.`;
        throw new InputError("invalid-data", message);
      }
      const places = (typeof top === "object" ? top[count] : top) ?? list.length;
      if (places !== 1) requireInteger("top", places, 1);
      // A list without weight must not link its items, so only its first is kept.
      distinct.add(weights?.[count] === 0 ? [list[0]] : list, places);
      count++;
    },
    finish(): PackedChoices {
      if (count === 0)
        throw new InputError("invalid-data", "There are no choices. Give at least one.");
      if (typeof top === "object") requireLength("top", top, count);
      if (weights !== undefined) requireLength("weights", weights, count);
      if (clusters !== undefined) requireLength("clusters", clusters, count);
      const { items, lists, listOf, winnerOf } = distinct.finish();
      const { newItem, newList, blocks } = arrangeInBlocks(lists, items.length);
      const describeCluster = (index: number): string => `The cluster at ${describeRow(index)}`;
      return asResult({
        blocks,
        ...weigh(count, weights, weightKind, describeRow),
        clusters: clusters && toLabelCodes(encodeIdentifiers(clusters, describeCluster)),
        items: Array.from(invertOrder(newItem), (item) => items[item]),
        listOf: gather(newList, listOf, listOf),
        winnerOf: gather(newItem, winnerOf, winnerOf),
        warnings: [],
      });
    },
  };
}

/**
 * {@link rankings} one list at a time, for lists that come from a stream. With `top: 1` it is
 * {@link choiceSets}.
 *
 * @example
 * const collector = collectLists({ top: 1 });
 * for (const line of ["tea coffee", "coffee tea juice"]) collector.add(line.split(" "));
 * const data = collector.finish();
 */
export function collectLists(options: RankingsOptions = {}): ListCollector {
  return createCollector(options, 0);
}

/**
 * Packs rankings, each a list with the best item first, for the Plackett-Luce model. With `top`,
 * they are top-k lists. `lists` may be a generator, so that large inputs need not be held twice.
 *
 * @throws {@link InputError} for no lists, an empty list or an item listed twice.
 * @example
 * rankings([["ash", "elm", "oak", "yew"], ["elm", "yew", "ash"]], { top: 2 });
 */
export function rankings(
  lists: Iterable<ArrayLike<Label>>,
  options: RankingsOptions = {},
): ItemChoices {
  if (typeof lists !== "object" || lists === null || !(Symbol.iterator in lists)) {
    refuse(`Expected an array or another iterable of lists; got ${showValue(lists)}.`);
  }
  const collector = createCollector(options, Array.isArray(lists) ? lists.length : 0);
  for (const list of lists) collector.add(list);
  return collector.finish();
}

/**
 * Packs choices, each a list of the items shown with the chosen one first. Pairs of winner and
 * loser are the case of two items, and give the Bradley-Terry model.
 *
 * @throws {@link InputError} for no lists, an empty list or an item listed twice.
 * @example
 * choiceSets([["tea", "coffee", "juice"], ["coffee", "tea"]]);
 */
export function choiceSets(
  lists: Iterable<ArrayLike<Label>>,
  options: ChoiceSetsOptions = {},
): ItemChoices {
  requireOptions(options, SETS_OPTIONS);
  return rankings(lists, { ...options, top: 1 });
}
