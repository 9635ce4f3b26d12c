import type { PiecedBlock } from "./decomposition.js";
import type { BatchResult } from "./task.js";

/** Where a piece's slope starts when all pieces' slopes lie one after another. */
export function slopeStart({ firstSlope, firstPiece, linked }: PiecedBlock, piece: number): number {
  return firstSlope + (piece - firstPiece) * linked.length;
}

/** Adds `weight` times the slope at `start`, of a piece of `block`, to a slope in the decision. */
export function addSlope(
  { linked }: PiecedBlock,
  slopes: Float64Array,
  start: number,
  weight: number,
  out: Float64Array,
): void {
  for (let k = 0; k < linked.length; k++) out[linked[k]] += weight * slopes[start + k];
}

/** Adds the weighted sum of all pieces' slopes to a slope in the decision. */
export function addSlopes(
  blocks: readonly PiecedBlock[],
  slopes: Float64Array,
  weights: Float64Array,
  out: Float64Array,
): void {
  for (const block of blocks) {
    const end = block.firstPiece + block.representatives.length;
    for (let piece = block.firstPiece; piece < end; piece++) {
      addSlope(block, slopes, slopeStart(block, piece), weights[piece], out);
    }
  }
}

/** What the pieces' tangents say that each costs after a step in the decision. */
export function extrapolateCosts(
  blocks: readonly PiecedBlock[],
  { costs, slopes }: BatchResult,
  step: Float64Array,
): Float64Array {
  const moved = costs.slice();
  let next = 0;
  for (const { firstPiece, representatives, linked } of blocks) {
    for (let piece = firstPiece; piece < firstPiece + representatives.length; piece++) {
      for (let k = 0; k < linked.length; k++) moved[piece] += slopes[next++] * step[linked[k]];
    }
  }
  return moved;
}
