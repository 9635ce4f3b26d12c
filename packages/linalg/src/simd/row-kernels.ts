// Kernels on a few rows of a matrix. Each call is short, so the arrays are checked once, in binding.
import { InputError } from "@proj/core";
import type { DenseMatrix } from "../dense.js";
import { addressOf, type Instance } from "./instance.js";

/** The bytes of an index, of a number and of a pair of numbers. */
const [INDEX, NUMBER, PAIR] = [4, 8, 16];

/** Operations on the rows of a matrix that the entries from `start` up to `end` select. */
export interface RowKernels {
  /** `line = Σ values[k] * A[indices[k]]` */
  gather(start: number, end: number): void;
  /** `A[indices[k]] += values[k] * line` */
  scatter(start: number, end: number): void;
}

/** The arrays of {@link Kernels.bindAdaptiveRows}. */
export interface AdaptiveRowArrays {
  /** Each entry's row. */
  readonly indices: Int32Array;
  /** Each entry's value. */
  readonly values: Float64Array;
  /** The change of each column in use, at a step size of 1. */
  readonly line: Float64Array;
  /** Gets each entry's two step sizes. */
  readonly steps: Float64Array;
  /** A pair each of memories, gains and floors, and a pair that gets Σ step size × value. */
  readonly settings: Float64Array;
}

/** What {@link Kernels.bindAdaptiveRows} returns. Each takes a range of the entries. */
export interface AdaptiveRowKernels {
  /** Sets the line, after its first pair, to the sum of the entries' rows times their values. */
  gather(start: number, end: number): void;
  /** Sets squares ← memory × squares + gain × value², and step size = value / √(squares + floor). */
  adapt(start: number, end: number): void;
  /** Adds the line to each entry's row after its first pair, times each model's step size. */
  step(start: number, end: number): void;
}

type RowArrays = Pick<AdaptiveRowArrays, "indices" | "values" | "line">;

function locate(
  instance: Instance,
  { rows, columns, data }: DenseMatrix,
  { indices, values, line }: RowArrays,
): Record<"matrixAt" | "indicesAt" | "valuesAt" | "lineAt", number> {
  return {
    matrixAt: addressOf(instance, data, rows * columns),
    indicesAt: addressOf(instance, indices, indices.length),
    valuesAt: addressOf(instance, values, indices.length),
    lineAt: addressOf(instance, line, Math.min(line.length, columns)),
  };
}

/** The number of entries in a range, which must lie within the first `count`. */
function sizeOf(start: number, end: number, count: number): number {
  if (start >= 0 && start <= end && end <= count) return end - start;
  throw new InputError(
    "shape-mismatch",
    `There are ${count} entries, so none from ${start} to ${end}.`,
  );
}

export function bindRows(instance: Instance, a: DenseMatrix, arrays: RowArrays): RowKernels {
  const { gatherRows, scatterRows } = instance.exports;
  const { matrixAt, indicesAt, valuesAt, lineAt } = locate(instance, a, arrays);
  const { columns } = a;
  const width = arrays.line.length;
  const count = arrays.indices.length;

  function run(kernel: typeof gatherRows, start: number, end: number): void {
    const rowsAt = indicesAt + INDEX * start;
    const firstAt = valuesAt + NUMBER * start;
    kernel(lineAt, width, matrixAt, columns, rowsAt, firstAt, sizeOf(start, end, count));
  }
  return {
    gather: (start, end) => run(gatherRows, start, end),
    scatter: (start, end) => run(scatterRows, start, end),
  };
}

export function bindAdaptiveRows(
  instance: Instance,
  a: DenseMatrix,
  arrays: AdaptiveRowArrays,
): AdaptiveRowKernels {
  const { adaptRows, gatherRows, stepRows } = instance.exports;
  const { matrixAt, indicesAt, valuesAt, lineAt } = locate(instance, a, arrays);
  const stepsAt = addressOf(instance, arrays.steps, 2 * arrays.indices.length);
  const settingsAt = addressOf(instance, arrays.settings, 8);
  const { columns } = a;
  const width = arrays.line.length;
  const count = width < 2 ? 0 : arrays.indices.length;
  return {
    gather(start, end) {
      const size = sizeOf(start, end, count);
      const rowsAt = indicesAt + INDEX * start;
      const firstAt = valuesAt + NUMBER * start;
      gatherRows(lineAt + PAIR, width - 2, matrixAt + PAIR, columns, rowsAt, firstAt, size);
    },
    adapt(start, end) {
      const size = sizeOf(start, end, count);
      const rowsAt = indicesAt + INDEX * start;
      const firstAt = valuesAt + NUMBER * start;
      adaptRows(settingsAt, stepsAt + PAIR * start, matrixAt, columns, rowsAt, firstAt, size);
    },
    step(start, end) {
      const size = sizeOf(start, end, count);
      const rowsAt = indicesAt + INDEX * start;
      stepRows(lineAt, width, matrixAt, columns, rowsAt, stepsAt + PAIR * start, size);
    },
  };
}
