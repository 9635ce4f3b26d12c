import { closeSync, openSync, writeSync } from "node:fs";
import { createRandom, type Random } from "@proj/core";
import type { SparseFeatures } from "@proj/online-structured";

/** A generated stream whose labels follow a linear rule, which is redrawn halfway. Rows are views of one matrix. */
export interface Stream {
  readonly inputs: readonly (Float64Array | SparseFeatures)[];
  /** From 0. */
  readonly labels: readonly number[];
  readonly classes: number;
  /** How a file writes an indicator. Default: as its index. */
  readonly spell?: (index: number) => string;
}

export const normals = (random: Random, length: number): number[] =>
  Array.from({ length }, () => random.normal());

/** Rounded as a file would be, so that both sides see the same numbers. */
const rounded = (value: number): number => Math.round(1e4 * value) / 1e4;

export function denseStream(rows: number, features: number, classes: number): Stream {
  const random = createRandom(rows, "dense");
  const rules = [0, 1].map(() => Array.from({ length: classes }, () => normals(random, features)));
  const matrix = new Float64Array(rows * features).map(() => rounded(random.normal()));
  const inputs = Array.from({ length: rows }, (_, row) =>
    matrix.subarray(row * features, (row + 1) * features),
  );
  const labels = inputs.map((x, row) => {
    const rule = rules[row < rows / 2 ? 0 : 1];
    const scores = rule.map((weights) => weights.reduce((sum, w, j) => sum + w * x[j], 0));
    return scores.indexOf(Math.max(...scores));
  });
  return { inputs, labels, classes };
}

/** Half of each row's indicators are uniform over the range; the rest are common, as words are. */
export function sparseStream(rows: number, nonZeros: number, range: number): Stream {
  const random = createRandom(rows, "sparse");
  const rules = [0, 1].map(() => normals(random, range));
  const shuffled = random.permutation(range);
  const matrix = new Int32Array(rows * nonZeros);
  function draw(_: unknown, row: number): { indices: Int32Array } {
    const indices = new Set<number>();
    while (indices.size < nonZeros) {
      const isRare = indices.size % 2 === 0;
      indices.add(
        shuffled[isRare ? random.integer(range) : Math.floor(range ** random.uniform()) - 1],
      );
    }
    matrix.set([...indices], row * nonZeros);
    return { indices: matrix.subarray(row * nonZeros, (row + 1) * nonZeros) };
  }
  const inputs = Array.from({ length: rows }, draw);
  const labels = inputs.map(({ indices }, row) => {
    const rule = rules[row < rows / 2 ? 0 : 1];
    return indices.reduce((sum, index) => sum + rule[index], 0) > 0 ? 1 : 0;
  });
  return { inputs, labels, classes: 2 };
}

/** Sparse rows whose indicators are words of several lengths, which a reader must hash. */
export function wordStream(rows: number, words: number, vocabulary: number): Stream {
  const spell = (index: number): string => `${"w".repeat(1 + (index % 7))}${index.toString(36)}`;
  return { ...sparseStream(rows, words, vocabulary), spell };
}

/** Writes the stream as Vowpal Wabbit text, with its labels: −1 and 1, or 1 to K. */
export function writeVowpalWabbit(
  path: string,
  { inputs, labels, classes, spell = String }: Stream,
): void {
  const file = openSync(path, "w");
  for (const [row, input] of inputs.entries()) {
    const label = classes === 2 ? 2 * labels[row] - 1 : labels[row] + 1;
    const words =
      input instanceof Float64Array
        ? Array.from(input, (value, j) => `${j}:${value}`)
        : Array.from(input.indices, (index) => spell(index));
    writeSync(file, `${label} | ${words.join(" ")}\n`);
  }
  closeSync(file);
}
