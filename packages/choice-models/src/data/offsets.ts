/** The length of the longest run between consecutive offsets. */
export function longestRun(offsets: Int32Array): number {
  let longest = 0;
  for (let i = 1; i < offsets.length; i++) longest = Math.max(longest, offsets[i] - offsets[i - 1]);
  return longest;
}

/** Cuts `count` consecutive groups into runs, each ending once it has grown to `target` in size. */
export function cutIntoBlocks(
  count: number,
  sizeBefore: (group: number) => number,
  target: number,
): [start: number, end: number][] {
  const blocks: [number, number][] = [];
  for (let start = 0, end = 1; end <= count; end++) {
    if (end < count && sizeBefore(end) - sizeBefore(start) < target) continue;
    blocks.push([start, end]);
    start = end;
  }
  return blocks;
}

/** Where each entry stands in a permutation. */
export function invertOrder(order: ArrayLike<number>): Int32Array {
  const position = new Int32Array(order.length);
  for (let i = 0; i < order.length; i++) position[order[i]] = i;
  return position;
}
