import { bucketByCode, InputError, listNames } from "@proj/core";
import { componentOffsets, countLists, type ItemBlock } from "../lists/components.js";
import type { PackedChoices } from "../lists/item-choices.js";

/** Edges "was picked over", with room for more. */
interface Edges {
  readonly from: Int32Array;
  readonly to: Int32Array;
  count: number;
}

function link(edges: Edges, winner: number, loser: number): void {
  if (winner === loser) return;
  edges.from[edges.count] = winner;
  edges.to[edges.count++] = loser;
}

/** Makes each list's first winner its hub, and links its other winners to that. */
function linkWinners(
  edges: Edges,
  hubs: Int32Array,
  listOf: Int32Array,
  winnerOf: Int32Array,
): void {
  for (let observation = 0; observation < listOf.length; observation++) {
    const list = listOf[observation];
    if (hubs[list] < 0) hubs[list] = winnerOf[observation];
    link(edges, winnerOf[observation], hubs[list]);
  }
}

/** Links each head item to the next, the last to the hub, and the hub to the tail. */
function linkLists(
  edges: Edges,
  hubs: Int32Array,
  { offsets, heads, members, firstItem, firstList }: ItemBlock,
): void {
  for (let list = 0; list < heads.length; list++) {
    const hub = hubs[firstList + list];
    const tailStart = offsets[list] + heads[list];
    for (let k = offsets[list]; k < tailStart; k++) {
      link(edges, firstItem + members[k], k + 1 < tailStart ? firstItem + members[k + 1] : hub);
    }
    for (let k = tailStart; k < offsets[list + 1]; k++) link(edges, hub, firstItem + members[k]);
  }
}

/** Enough edges to reach whatever all of them would. One winner of each list stands for it. */
function preferenceEdges({ blocks, listOf, winnerOf }: PackedChoices): Pick<Edges, "from" | "to"> {
  const room = blocks.reduce((count, { members }) => count + members.length, listOf.length);
  const edges = { from: new Int32Array(room), to: new Int32Array(room), count: 0 };
  const hubs = new Int32Array(countLists(blocks)).fill(-1);
  linkWinners(edges, hubs, listOf, winnerOf);
  for (const block of blocks) linkLists(edges, hubs, block);
  return { from: edges.from.subarray(0, edges.count), to: edges.to.subarray(0, edges.count) };
}

/** Marks the items that can be reached from the first of each component. */
function reachable({ items, blocks }: PackedChoices, from: Int32Array, to: Int32Array): Uint8Array {
  const { offsets, order } = bucketByCode(from, items.length);
  const reached = new Uint8Array(items.length);
  const queue = Array.from(componentOffsets(blocks).subarray(0, -1));
  for (const item of queue) reached[item] = 1;
  for (let next = 0; next < queue.length && queue.length < items.length; next++) {
    for (let k = offsets[queue[next]]; k < offsets[queue[next] + 1]; k++) {
      const item = to[order[k]];
      if (!reached[item]) queue.push(item);
      reached[item] = 1;
    }
  }
  return reached;
}

function refuseUnreached(data: PackedChoices, reached: Uint8Array, reachedWin: boolean): never {
  const offsets = componentOffsets(data.blocks);
  const stray = reached.indexOf(0);
  const component = offsets.findLastIndex((first) => first <= stray);
  const start = offsets[component];
  const items = data.items.slice(start, offsets[component + 1]);
  const inside = items.filter((_, index) => reached[start + index]);
  const outside = items.filter((_, index) => !reached[start + index]);
  const [winners, losers] = reachedWin ? [inside, outside] : [outside, inside];
  const fault =
    winners.length <= losers.length
      ? `No other item is ever picked over ${listNames(winners)}`
      : `No other item is ever passed over for ${listNames(losers)}`;
  throw new InputError(
    "not-identified",
    `${fault}, so the best scores are infinite. Add a ridge penalty, such as 1e-4, or choose one by cross-validation.`,
  );
}

/** Without a penalty, finite scores exist only if every component is strongly connected. */
export function requireStronglyConnected(data: PackedChoices): void {
  const { from, to } = preferenceEdges(data);

  const below = reachable(data, from, to);
  if (below.includes(0)) refuseUnreached(data, below, false);
  const above = reachable(data, to, from);
  if (above.includes(0)) refuseUnreached(data, above, true);
}
