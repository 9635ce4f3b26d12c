import { InputError } from "@proj/core";
import type { DenseMatrix } from "../dense.js";
import type { SparseMatrix, SparsePattern } from "../sparse.js";
import { addressOf, type Instance, type KernelExports, type Resident } from "./instance.js";
import {
  type AdaptiveRowArrays,
  type AdaptiveRowKernels,
  bindAdaptiveRows,
  bindRows,
  type RowKernels,
} from "./row-kernels.js";

/** Options of a matrix product. */
export interface ProductOptions {
  /** Use the transpose of the left matrix. Default false. */
  readonly transposeLeft?: boolean;
  /** Use the transpose of the right matrix. Default false. */
  readonly transposeRight?: boolean;
}

/** Options of {@link Kernels.addMatrixProduct}. */
export interface AddProductOptions extends ProductOptions {
  /** Scales the product. Default 1. */
  readonly factor?: number;
}

/**
 * SIMD operations on the arrays of one workspace, or on subarrays of them. They write to their
 * first argument and allocate nothing. Entry-by-entry operations may write over an input; matrix
 * operations may not. Lengths are checked, but values are not: NaN in gives NaN out.
 */
export class Kernels {
  readonly #simd: KernelExports;
  readonly #instance: Instance;

  /** @internal */
  constructor(instance: Instance) {
    this.#simd = instance.exports;
    this.#instance = instance;
  }

  #at(array: Resident, length: number): number {
    return addressOf(this.#instance, array, length);
  }

  #matrixAt({ rows, columns, data }: DenseMatrix): number {
    return this.#at(data, rows * columns);
  }

  /** The inner product of `x` and `y`. */
  dot(x: Float64Array, y: Float64Array): number {
    const n = x.length;
    return this.#simd.dot(this.#at(x, n), this.#at(y, n), n);
  }

  /** The sum of the entries of `x`. */
  sum(x: Float64Array): number {
    return this.#simd.sum(this.#at(x, x.length), x.length);
  }

  /** `out += factor * x` */
  addScaled(out: Float64Array, factor: number, x: Float64Array): void {
    const n = out.length;
    this.#simd.addScaled(this.#at(out, n), factor, this.#at(x, n), n);
  }

  /** `out = factor * x + offset` */
  affine(out: Float64Array, x: Float64Array, factor: number, offset = 0): void {
    const n = out.length;
    this.#simd.affine(this.#at(out, n), this.#at(x, n), factor, offset, n);
  }

  /** `out = x + y` */
  add(out: Float64Array, x: Float64Array, y: Float64Array): void {
    const n = out.length;
    this.#simd.add(this.#at(out, n), this.#at(x, n), this.#at(y, n), n);
  }

  /** `out = x - y` */
  subtract(out: Float64Array, x: Float64Array, y: Float64Array): void {
    const n = out.length;
    this.#simd.subtract(this.#at(out, n), this.#at(x, n), this.#at(y, n), n);
  }

  /** `out = x * y`, entry by entry. */
  multiply(out: Float64Array, x: Float64Array, y: Float64Array): void {
    const n = out.length;
    this.#simd.multiply(this.#at(out, n), this.#at(x, n), this.#at(y, n), n);
  }

  /** `out = x / y`, entry by entry. */
  divide(out: Float64Array, x: Float64Array, y: Float64Array): void {
    const n = out.length;
    this.#simd.divide(this.#at(out, n), this.#at(x, n), this.#at(y, n), n);
  }

  /** `out = x < y ? y : x`, entry by entry. */
  maximum(out: Float64Array, x: Float64Array, y: Float64Array): void {
    const n = out.length;
    this.#simd.maximum(this.#at(out, n), this.#at(x, n), this.#at(y, n), n);
  }

  /** `out += x * y`, entry by entry. */
  addProducts(out: Float64Array, x: Float64Array, y: Float64Array): void {
    const n = out.length;
    this.#simd.addProducts(this.#at(out, n), this.#at(x, n), this.#at(y, n), n);
  }

  /** `out = exp(x)`, within two units in the last place. */
  exp(out: Float64Array, x: Float64Array): void {
    const n = out.length;
    this.#simd.exp(this.#at(out, n), this.#at(x, n), n);
  }

  /** `out = log(x)`, within two units in the last place. */
  log(out: Float64Array, x: Float64Array): void {
    const n = out.length;
    this.#simd.log(this.#at(out, n), this.#at(x, n), n);
  }

  /** `out = A x` */
  multiplyVector(out: Float64Array, a: DenseMatrix, x: Float64Array): void {
    const { rows, columns } = a;
    const target = this.#at(out, rows);
    this.#simd.multiplyVector(target, this.#matrixAt(a), rows, columns, this.#at(x, columns));
  }

  /** `out += Aᵀ x` */
  addTransposedProduct(out: Float64Array, a: DenseMatrix, x: Float64Array): void {
    const { rows, columns } = a;
    const target = this.#at(out, columns);
    this.#simd.addTransposedProduct(target, this.#matrixAt(a), rows, columns, this.#at(x, rows));
  }

  /** `A += factor * x yᵀ` */
  addOuterProduct(a: DenseMatrix, factor: number, x: Float64Array, y: Float64Array): void {
    const { rows, columns } = a;
    const left = this.#at(x, rows);
    const right = this.#at(y, columns);
    this.#simd.addOuterProduct(this.#matrixAt(a), rows, columns, factor, left, right);
  }

  /** `out += factor * A B`, with either factor transposed on request. */
  addMatrixProduct(
    out: DenseMatrix,
    a: DenseMatrix,
    b: DenseMatrix,
    options: AddProductOptions = {},
  ): void {
    this.#addProduct(out, a, b, options, undefined, false);
  }

  /** `out += Aᵀ diag(weights) A`, for a symmetric `out`, at half the cost of a full product. */
  addGram(out: DenseMatrix, a: DenseMatrix, weights?: Float64Array): void {
    this.#addProduct(out, a, a, { transposeLeft: true }, weights, true);
  }

  /** `out += A diag(weights) Aᵀ`, for a symmetric `out` and data that keeps a variable per row. */
  addRowGram(out: DenseMatrix, a: DenseMatrix, weights?: Float64Array): void {
    this.#addProduct(out, a, a, { transposeRight: true }, weights, true);
  }

  #addProduct(
    out: DenseMatrix,
    a: DenseMatrix,
    b: DenseMatrix,
    { transposeLeft, transposeRight, factor = 1 }: AddProductOptions,
    weights: Float64Array | undefined,
    symmetric: boolean,
  ): void {
    const rows = transposeLeft ? a.columns : a.rows;
    const depth = transposeLeft ? a.rows : a.columns;
    const rightDepth = transposeRight ? b.columns : b.rows;
    const columns = transposeRight ? b.rows : b.columns;
    if (depth !== rightDepth || rows !== out.rows || columns !== out.columns) {
      throw new InputError(
        "shape-mismatch",
        `A ${rows}×${depth} matrix times a ${rightDepth}×${columns} one does not give a ${out.rows}×${out.columns} one.`,
      );
    }
    this.#simd.addMatrixProduct(
      this.#matrixAt(out),
      columns,
      this.#matrixAt(a),
      transposeLeft ? 1 : a.columns,
      transposeLeft ? a.columns : 1,
      this.#matrixAt(b),
      transposeRight ? 1 : b.columns,
      transposeRight ? b.columns : 1,
      rows,
      columns,
      depth,
      factor,
      weights ? this.#at(weights, depth) : 0,
      Number(symmetric),
    );
    if (symmetric) this.#simd.mirrorLower(out.data.byteOffset, rows);
  }

  /**
   * Overwrites a symmetric matrix with its lower Cholesky factor, reading the lower triangle only.
   *
   * @returns The number of columns factored: all of them if the matrix is positive definite.
   */
  cholesky({ rows, data }: DenseMatrix): number {
    return this.#simd.cholesky(this.#at(data, rows * rows), rows);
  }

  /** Overwrites `b` with the solution of `L Lᵀ x = b`. */
  solveCholesky(b: Float64Array, { rows, data }: DenseMatrix): void {
    this.#simd.solveCholesky(this.#at(data, rows * rows), rows, this.#at(b, rows));
  }

  /** `out = A x`, for a sparse matrix whose indices are trusted to be in range. */
  multiplySparse(out: Float64Array, a: SparseMatrix, x: Float64Array): void {
    this.#sparse(this.#simd.multiplySparse, this.#at(out, a.rows), a, this.#at(x, a.columns));
  }

  /** `out += Aᵀ x`, for a sparse matrix whose indices are trusted to be in range. */
  addSparseTransposedProduct(out: Float64Array, a: SparseMatrix, x: Float64Array): void {
    const kernel = this.#simd.addSparseTransposedProduct;
    this.#sparse(kernel, this.#at(out, a.columns), a, this.#at(x, a.rows));
  }

  /** `out = A x`, for a pattern whose indices are trusted to be in range. */
  multiplyPattern(out: Float64Array, a: SparsePattern, x: Float64Array): void {
    this.#pattern(this.#simd.multiplyPattern, this.#at(out, a.rows), a, this.#at(x, a.columns));
  }

  /** `out += Aᵀ x`, for a pattern whose indices are trusted to be in range. */
  addPatternTransposedProduct(out: Float64Array, a: SparsePattern, x: Float64Array): void {
    const kernel = this.#simd.addPatternTransposedProduct;
    this.#pattern(kernel, this.#at(out, a.columns), a, this.#at(x, a.rows));
  }

  #pattern(
    kernel: KernelExports["multiplyPattern"],
    out: number,
    a: SparsePattern,
    x: number,
  ): void {
    const { rows, offsets, indices } = a;
    kernel(out, rows, this.#at(offsets, rows + 1), this.#at(indices, offsets[rows]), x);
  }

  /**
   * Sets each row of `out` to a weighted sum of consecutive rows of A. The ascending `offsets` say
   * where each run begins and the last one ends, counting A's first row as `offsets[0]`.
   */
  sumRowRuns(out: DenseMatrix, a: DenseMatrix, offsets: Int32Array, weights: Float64Array): void {
    const { columns } = out;
    const bounds = this.#at(offsets, out.rows + 1);
    const rows = offsets[out.rows] - offsets[0];
    const source = this.#at(a.data, rows * columns);
    this.#simd.sumRowRuns(
      this.#matrixAt(out),
      out.rows,
      bounds,
      source,
      columns,
      this.#at(weights, rows),
    );
  }

  /**
   * Histograms of two values at once. For each of the chosen `rows` and each column of `codes`, it
   * adds `x[row]` and `y[row]` to the pair of `out` numbered `starts[column]` plus the code. The
   * codes lie row by row, in a view of a workspace's array. They and the rows are trusted to be in range.
   */
  addHistograms(
    out: Float64Array,
    codes: Uint8Array,
    starts: Int32Array,
    rows: Int32Array,
    x: Float64Array,
    y: Float64Array,
  ): void {
    const columns = starts.length;
    this.#simd.addHistograms(
      this.#at(out, out.length),
      this.#at(codes, x.length * columns),
      columns,
      this.#at(starts, columns),
      this.#at(rows, rows.length),
      rows.length,
      this.#at(x, x.length),
      this.#at(y, x.length),
    );
  }

  /**
   * Within each run of rows, turns each column's values into `exp(a) / (1 + Σ exp(a))`, which is a
   * softmax beside an entry of 0, and sets `logs` to the sum of those denominators' logarithms. No
   * value is too large. The `offsets` ascend from 0 to the number of rows, and the number of columns
   * is even. `scratch` is as long as `logs`.
   */
  softmaxRowRuns(
    logs: Float64Array,
    a: DenseMatrix,
    offsets: Int32Array,
    scratch: Float64Array,
  ): void {
    const runs = offsets.length - 1;
    const columns = a.columns + (a.columns % 2);
    this.#simd.softmaxRowRuns(
      this.#at(logs.fill(0), columns),
      this.#at(scratch.fill(1), columns),
      this.#at(a.data, offsets[runs] * columns),
      columns,
      this.#at(offsets, runs + 1),
      runs,
    );
  }

  /**
   * Kernels between a `line` and the first `line.length` columns of selected rows. The indices
   * are trusted to be in range.
   */
  bindRows(
    a: DenseMatrix,
    indices: Int32Array,
    values: Float64Array,
    line: Float64Array,
  ): RowKernels {
    return bindRows(this.#instance, a, { indices, values, line });
  }

  /**
   * Kernels for two models under AdaGrad, whose numbers alternate in selected rows. A row has their
   * squared gradients, and then groups of four columns. The indices are trusted to be in range.
   */
  bindAdaptiveRows(a: DenseMatrix, arrays: AdaptiveRowArrays): AdaptiveRowKernels {
    return bindAdaptiveRows(this.#instance, a, arrays);
  }

  #sparse(kernel: KernelExports["multiplySparse"], out: number, a: SparseMatrix, x: number): void {
    const { rows, offsets, indices, values } = a;
    const entries = values.length;
    const rowStarts = this.#at(offsets, rows + 1);
    kernel(out, rows, rowStarts, this.#at(indices, entries), this.#at(values, entries), x);
  }
}
