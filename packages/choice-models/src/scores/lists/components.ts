import { bucketByCode, DisjointSets, extent, gather } from "@proj/core";
import { cutIntoBlocks, invertOrder, longestRun } from "../../data/offsets.js";
import type { PackedLists } from "./distinct-lists.js";

/** Numbers the groups of items that are linked by shared lists. */
function findComponents(
  { offsets, members }: PackedLists,
  itemCount: number,
): { componentOf: Int32Array; count: number } {
  const sets = new DisjointSets(itemCount);
  for (let list = 0; list < offsets.length - 1; list++) {
    let root = members[offsets[list]];
    for (let entry = offsets[list] + 1; entry < offsets[list + 1]; entry++)
      root = sets.join(root, members[entry]);
  }

  // A root is the smallest item of its component, so it is numbered before the others.
  const componentOf = new Int32Array(itemCount);
  let count = 0;
  for (let item = 0; item < itemCount; item++) {
    const root = sets.rootOf(item);
    componentOf[item] = root === item ? count++ : componentOf[root];
  }
  return { componentOf, count };
}

/** Whole components with their lists, whose members count from the block's first item. */
export interface ItemBlock extends PackedLists {
  /** The position of its first item among all items. */
  readonly firstItem: number;
  /** The number of its items. */
  readonly itemCount: number;
  /** The position of its first list among all lists. */
  readonly firstList: number;
  /** Where each component's items begin within the block, and then their number. */
  readonly components: Int32Array;
  /** Whether any list has a head. */
  readonly hasRankings: boolean;
}

/** Small components share a block until it holds this many entries. */
const BLOCK_ENTRIES = 32_768;

/**
 * Moves each list to its new place and renumbers its items. Reading in the old order and writing to
 * a few places at a time misses the cache far less than the reverse.
 */
function moveLists(lists: PackedLists, newList: Int32Array, newItem: Int32Array): PackedLists {
  const offsets = new Int32Array(newList.length + 1);
  const heads = new Int32Array(newList.length);
  for (let list = 0; list < newList.length; list++) {
    offsets[newList[list] + 1] = lists.offsets[list + 1] - lists.offsets[list];
    heads[newList[list]] = lists.heads[list];
  }
  for (let list = 0; list < newList.length; list++) offsets[list + 1] += offsets[list];
  const members = new Int32Array(lists.members.length);
  for (let list = 0; list < newList.length; list++) {
    const shift = offsets[newList[list]] - lists.offsets[list];
    for (let k = lists.offsets[list]; k < lists.offsets[list + 1]; k++)
      members[k + shift] = newItem[lists.members[k]];
  }
  return { offsets, members, heads };
}

/** The lists from `start` to just before `end`. */
function takeLists(lists: PackedLists, start: number, end: number): PackedLists {
  const first = lists.offsets[start];
  const offsets = lists.offsets.slice(start, end + 1);
  for (let list = 0; list < offsets.length; list++) offsets[list] -= first;
  const members = lists.members.subarray(first, lists.offsets[end]);
  return { offsets, members, heads: lists.heads.subarray(start, end) };
}

/**
 * Cuts the components into blocks, and sorts the lists by block and then by length, which makes the
 * loops over them predictable. Arrays by list are written over, since there may be many millions.
 */
function sortLists(
  { offsets, members }: PackedLists,
  componentOf: Int32Array,
  count: number,
): { ranges: [number, number][]; firstLists: Int32Array; newList: Int32Array } {
  const lengths = new Int32Array(offsets.length - 1);
  const owners = new Int32Array(lengths.length);
  const entriesBefore = new Int32Array(count + 1);
  for (let list = 0; list < lengths.length; list++) {
    lengths[list] = offsets[list + 1] - offsets[list];
    owners[list] = componentOf[members[offsets[list]]];
    entriesBefore[owners[list] + 1] += lengths[list];
  }
  for (let component = 0; component < count; component++)
    entriesBefore[component + 1] += entriesBefore[component];

  const ranges = cutIntoBlocks(count, (component) => entriesBefore[component], BLOCK_ENTRIES);
  const blockOf = new Int32Array(count);
  for (const [block, [start, end]] of ranges.entries()) blockOf.fill(block, start, end);
  const listBlocks = gather(blockOf, owners, owners);

  const byLength = bucketByCode(lengths, longestRun(offsets) + 1).order;
  const byBlock = bucketByCode(gather(listBlocks, byLength, lengths), ranges.length);
  const newList = lengths;
  for (let place = 0; place < newList.length; place++)
    newList[byLength[byBlock.order[place]]] = place;
  return { ranges, firstLists: byBlock.offsets, newList };
}

/** Sorts items by component, and returns the blocks and the new number of each item and list. */
export function arrangeInBlocks(
  lists: PackedLists,
  itemCount: number,
): { blocks: ItemBlock[]; newItem: Int32Array; newList: Int32Array } {
  const { componentOf, count } = findComponents(lists, itemCount);
  const items = bucketByCode(componentOf, count);
  const newItem = invertOrder(items.order);

  const { ranges, firstLists, newList } = sortLists(lists, componentOf, count);
  const placeInBlock = new Int32Array(itemCount);
  for (const [start, end] of ranges) {
    const own = items.order.subarray(items.offsets[start], items.offsets[end]);
    for (let place = 0; place < own.length; place++) placeInBlock[own[place]] = place;
  }
  const moved = moveLists(lists, newList, placeInBlock);

  const blocks = ranges.map(([start, end], block) => {
    const [firstItem, firstList] = [items.offsets[start], firstLists[block]];
    const own = takeLists(moved, firstList, firstLists[block + 1]);
    return {
      ...own,
      firstItem,
      itemCount: items.offsets[end] - firstItem,
      firstList,
      components: items.offsets.slice(start, end + 1).map((item) => item - firstItem),
      hasRankings: extent(own.heads)[1] > 0,
    };
  });
  return { blocks, newItem, newList };
}

/** Where each component's items begin among all items, and then their number. */
export function componentOffsets(blocks: readonly ItemBlock[]): Int32Array {
  const ends = blocks.flatMap(({ components, firstItem }) =>
    Array.from(components.subarray(1), (end) => firstItem + end),
  );
  return Int32Array.from([0].concat(ends));
}

/** The number of distinct lists. */
export function countLists(blocks: readonly ItemBlock[]): number {
  return blocks.reduce((count, { heads }) => count + heads.length, 0);
}
