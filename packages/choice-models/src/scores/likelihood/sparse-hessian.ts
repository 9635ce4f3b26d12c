import { bucketByCode, requireWithinLimit } from "@proj/core";
import { createWorkspace } from "@proj/linalg";
import type { ItemBlock } from "../lists/components.js";
import type { ListLikelihood, StageSums } from "./list-likelihood.js";

const MAX_PAIRS = 200_000_000;

/** Where the pairs of entries that share a list fall in the strict upper triangle. */
interface Pattern {
  readonly offsets: Int32Array;
  readonly indices: number[];
  /** For each pair, list by list and in the order of the list, its place in `indices`. */
  readonly slots: Int32Array;
}

/** The number of pairs of entries that share a list. */
function countPairs(offsets: Int32Array): number {
  let pairs = 0;
  for (let list = 1; list < offsets.length; list++) {
    const length = offsets[list] - offsets[list - 1];
    pairs += (length * (length - 1)) / 2;
  }
  return pairs;
}

function findPattern(block: ItemBlock): Pattern {
  const { itemCount } = block;
  const pairCount = countPairs(block.offsets);
  requireWithinLimit("pairs for a sparse Hessian", pairCount, MAX_PAIRS, "Use the implicit one.");
  const rows = new Int32Array(pairCount);
  const columns = new Int32Array(pairCount);
  for (let list = 0, pair = 0; list < block.heads.length; list++) {
    for (let a = block.offsets[list]; a < block.offsets[list + 1]; a++) {
      for (let b = a + 1; b < block.offsets[list + 1]; b++) {
        rows[pair] = Math.min(block.members[a], block.members[b]);
        columns[pair++] = Math.max(block.members[a], block.members[b]);
      }
    }
  }

  const byRow = bucketByCode(rows, itemCount);
  const offsets = new Int32Array(itemCount + 1);
  const latestSlot = new Int32Array(itemCount).fill(-1);
  const slots = new Int32Array(pairCount);
  const indices: number[] = [];
  for (let row = 0; row < itemCount; row++) {
    for (let k = byRow.offsets[row]; k < byRow.offsets[row + 1]; k++) {
      const column = columns[byRow.order[k]];
      if (latestSlot[column] < offsets[row]) latestSlot[column] = indices.push(column) - 1;
      slots[byRow.order[k]] = latestSlot[column];
    }
    offsets[row + 1] = indices.length;
  }
  return { offsets, indices, slots };
}

/** Σ p pᵀ as a matrix, which has an entry only where two items share a list. */
export interface SparseHessian extends Pick<StageSums, "multiplyOuter"> {
  /** Recomputes the entries at the scores evaluated last. */
  assemble(likelihood: ListLikelihood): void;
}

export function sparseHessian(block: ItemBlock, shown: Float64Array): SparseHessian {
  const size = block.itemCount;
  const pattern = findPattern(block);
  const { slots } = pattern;
  const { kernels, offsets, indices, values, squares, input, output } = createWorkspace({
    float64: { values: pattern.indices.length, squares: size, input: size, output: size },
    int32: { offsets: size + 1, indices: pattern.indices.length },
  });
  offsets.set(pattern.offsets);
  indices.set(pattern.indices);
  const upper = { rows: size, columns: size, offsets, indices, values };

  return {
    assemble(likelihood) {
      const { probabilities } = likelihood;
      squares.set(likelihood.findSquares());
      values.fill(0);
      for (let list = 0, pair = 0; list < block.heads.length; list++) {
        const tailStart = block.offsets[list] + block.heads[list];
        const end = block.offsets[list + 1];
        let squaredReach = shown[list];
        for (let a = block.offsets[list]; a < end; a++) {
          let factor = squaredReach * probabilities[a];
          for (let b = a + 1; b < end; b++) {
            if (b <= tailStart) factor *= 1 - probabilities[b - 1];
            values[slots[pair++]] += factor * probabilities[b];
          }
          if (a >= tailStart) continue;
          squaredReach = shown[list] + squaredReach * (1 - probabilities[a]) ** 2;
        }
      }
    },
    multiplyOuter(vector) {
      input.set(vector);
      kernels.multiplySparse(output, upper, input);
      kernels.addSparseTransposedProduct(output, upper, input);
      kernels.addProducts(output, squares, input);
      return output;
    },
  };
}
