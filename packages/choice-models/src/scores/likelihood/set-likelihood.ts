import { createWorkspace, type SparsePattern, type Workspace } from "@proj/linalg";
import { cutIntoBlocks, longestRun } from "../../data/offsets.js";
import type { ItemBlock } from "../lists/components.js";
import type { StageSums } from "./list-likelihood.js";

const BY_ITEM = ["strengths", "expected", "scaled", "product"] as const;

/** Resident memory that serves one block after another. */
export type SetWorkspace = Workspace<
  (typeof BY_ITEM)[number] | "factors" | "shown" | "totals",
  "offsets" | "indices"
>;

/** A larger block passes through the workspace in segments, which spares a second copy of it. */
const SEGMENT_ENTRIES = 2 ** 20;

/** A fit takes a few milliseconds, much of it for fresh memory, so one modest workspace is kept. */
let spare: SetWorkspace | undefined;

/** Offers a workspace that is no longer in use to the next fit. */
export function releaseSetWorkspace(workspace: SetWorkspace): void {
  if (workspace.indices.length <= SEGMENT_ENTRIES) spare = workspace;
}

function segmentEntries({ members, offsets }: ItemBlock): number {
  return members.length > SEGMENT_ENTRIES ? SEGMENT_ENTRIES + longestRun(offsets) : members.length;
}

/** A workspace large enough for any of the blocks, save those with rankings, which use none. */
export function acquireSetWorkspace(blocks: readonly ItemBlock[]): SetWorkspace {
  const plain = blocks.filter((block) => !block.hasRankings);
  const most = (size: (block: ItemBlock) => number): number =>
    plain.reduce((largest, block) => Math.max(largest, size(block)), 0);
  const items = most(({ itemCount }) => itemCount);
  const sets = most(({ heads }) => heads.length);
  const entries = most(segmentEntries);
  const kept = spare;
  if (
    kept &&
    kept.strengths.length >= items &&
    kept.factors.length >= sets &&
    kept.indices.length >= entries
  ) {
    spare = undefined;
    return kept;
  }
  const segmentSets = Math.min(sets, SEGMENT_ENTRIES);
  return createWorkspace({
    float64: {
      strengths: items,
      expected: items,
      scaled: items,
      product: items,
      factors: sets,
      shown: segmentSets,
      totals: segmentSets,
    },
    int32: { offsets: segmentSets + 1, indices: entries },
  });
}

/** Within this distance of zero, neither exp(score) nor the square of a sum of them is extreme. */
export const SAFE_SCORE = 150;

/** A run of sets in resident memory. */
interface Segment {
  readonly start: number;
  readonly sets: SparsePattern;
  /** By set: its weight over the square of its total strength, and room for sums. */
  readonly factors: Float64Array;
  readonly totals: Float64Array;
}

/**
 * The quick form of {@link StageSums}, for plain choices and moderate scores. With w = exp(u) and A
 * the matrix that marks each set's items, the probabilities are diag(1 / Aw) A diag(w), so
 * everything comes from one exp per item and products with A.
 */
export class SetLikelihood implements StageSums {
  readonly expected: Float64Array;
  readonly #block: ItemBlock;
  readonly #shown: Float64Array;
  readonly #work: SetWorkspace;
  readonly #runs: readonly [start: number, end: number][];
  #loaded?: Segment;

  constructor(block: ItemBlock, shown: Float64Array, workspace: SetWorkspace) {
    const work = { ...workspace };
    for (const name of BY_ITEM) work[name] = work[name].subarray(0, block.itemCount);
    this.expected = work.expected;
    this.#block = block;
    this.#shown = shown;
    this.#work = work;
    this.#runs =
      block.members.length > SEGMENT_ENTRIES
        ? cutIntoBlocks(shown.length, (set) => block.offsets[set], SEGMENT_ENTRIES)
        : [[0, shown.length]];
  }

  evaluate(scores: Float64Array): number {
    const { kernels, strengths, expected } = this.#work;
    strengths.set(scores);
    kernels.exp(strengths, strengths);
    let value = 0;
    this.#sweep(expected, ({ start, sets, factors, totals }) => {
      const shown = this.#work.shown.subarray(0, sets.rows);
      shown.set(this.#shown.subarray(start, start + sets.rows));
      kernels.multiplyPattern(totals, sets, strengths);
      kernels.divide(factors, shown, totals);
      kernels.addPatternTransposedProduct(expected, sets, factors);
      kernels.divide(factors, factors, totals);
      kernels.log(totals, totals);
      value += kernels.dot(shown, totals);
    });
    return value;
  }

  findSquares(): Float64Array {
    const { kernels, strengths, product } = this.#work;
    this.#sweep(product, ({ sets, factors }) =>
      kernels.addPatternTransposedProduct(product, sets, factors),
    );
    kernels.multiply(product, product, strengths);
    return product;
  }

  multiplyOuter(vector: Float64Array): Float64Array {
    const { kernels, strengths, scaled, product } = this.#work;
    scaled.set(vector);
    kernels.multiply(scaled, scaled, strengths);
    this.#sweep(product, ({ sets, factors, totals }) => {
      kernels.multiplyPattern(totals, sets, scaled);
      kernels.multiply(totals, totals, factors);
      kernels.addPatternTransposedProduct(product, sets, totals);
    });
    return product;
  }

  /** Sets `out` to diag(w) times what the segments add to it. */
  #sweep(out: Float64Array, add: (segment: Segment) => void): void {
    out.fill(0);
    for (const [start, end] of this.#runs) {
      if (this.#loaded?.start !== start) this.#loaded = this.#load(start, end);
      add(this.#loaded);
    }
    this.#work.kernels.multiply(out, out, this.#work.strengths);
  }

  #load(start: number, end: number): Segment {
    const block = this.#block;
    const work = this.#work;
    const rows = end - start;
    const first = block.offsets[start];
    const offsets = work.offsets.subarray(0, rows + 1);
    const indices = work.indices.subarray(0, block.offsets[end] - first);
    offsets.set(block.offsets.subarray(start, end + 1));
    for (let set = 0; first > 0 && set <= rows; set++) offsets[set] -= first;
    indices.set(block.members.subarray(first, block.offsets[end]));
    return {
      start,
      sets: { rows, columns: block.itemCount, offsets, indices },
      factors: work.factors.subarray(start, end),
      totals: work.totals.subarray(0, rows),
    };
  }
}
