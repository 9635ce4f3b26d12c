import { sum } from "@proj/core";
import { countLists, type ItemBlock } from "../lists/components.js";
import type { PackedChoices } from "../lists/item-choices.js";

/** All that the likelihood needs of the observations, as shares of their total weight. */
export interface Tally {
  /** How often each distinct list was shown. */
  readonly shown: Float64Array;
  /** How often each item was picked. */
  readonly picked: Float64Array;
  readonly totalWeight: number;
}

function addHeadPicks(
  { offsets, heads, members, firstItem, firstList }: ItemBlock,
  { shown, picked }: Tally,
): void {
  for (let list = 0; list < heads.length; list++) {
    for (let k = offsets[list]; k < offsets[list] + heads[list]; k++) {
      picked[firstItem + members[k]] += shown[firstList + list];
    }
  }
}

/** The sum of the weights that bear each code, times a factor. */
function totalByCode(
  codes: Int32Array,
  weights: Float64Array,
  count: number,
  factor: number,
): Float64Array {
  const totals = new Float64Array(count);
  for (let i = 0; i < codes.length; i++) totals[codes[i]] += factor * weights[i];
  return totals;
}

export function tally(
  { items, blocks, listOf, winnerOf }: PackedChoices,
  weights: Float64Array,
): Tally {
  const totalWeight = sum(weights);
  const counts = {
    shown: totalByCode(listOf, weights, countLists(blocks), 1 / totalWeight),
    picked: totalByCode(winnerOf, weights, items.length, 1 / totalWeight),
    totalWeight,
  };
  for (const block of blocks) if (block.hasRankings) addHeadPicks(block, counts);
  return counts;
}
