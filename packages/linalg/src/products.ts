import { asResult, requireFiniteValues, requireLength, requireOptions } from "@proj/core";
import { copyInto, type DenseMatrix, type MatrixLike, toDense } from "./dense.js";
import type { ProductOptions } from "./simd/kernels.js";
import { borrowWorkspace } from "./simd/workspace.js";

/**
 * The matrix product A B.
 *
 * @example
 * multiply([[1, 2]], [[3], [4]]).data; // Float64Array [11]
 */
export function multiply(a: MatrixLike, b: MatrixLike, options: ProductOptions = {}): DenseMatrix {
  requireOptions(options, { transposeLeft: true, transposeRight: true });
  const left = toDense(a, "a");
  const right = toDense(b, "b");
  const rows = options.transposeLeft ? left.columns : left.rows;
  const columns = options.transposeRight ? right.rows : right.columns;

  const { kernels, first, second, product } = borrowWorkspace({
    first: left.data.length,
    second: right.data.length,
    product: rows * columns,
  });
  const out = { rows, columns, data: product.fill(0) };
  kernels.addMatrixProduct(out, copyInto(first, left), copyInto(second, right), options);
  return asResult({ rows, columns, data: product.slice() });
}

/** The product A x. */
export function multiplyVector(a: MatrixLike, x: ArrayLike<number>): Float64Array {
  const matrix = toDense(a, "a");
  requireLength("x", x, matrix.columns);
  requireFiniteValues("x", x);

  const { kernels, entries, vector, product } = borrowWorkspace({
    entries: matrix.data.length,
    vector: matrix.columns,
    product: matrix.rows,
  });
  vector.set(x);
  kernels.multiplyVector(product, copyInto(entries, matrix), vector);
  return product.slice();
}

/** The symmetric matrix Aᵀ diag(weights) A. Weights default to 1. */
export function gram(a: MatrixLike, weights?: ArrayLike<number>): DenseMatrix {
  const matrix = toDense(a, "a");
  const { rows, columns } = matrix;
  if (weights) {
    requireLength("weights", weights, rows);
    requireFiniteValues("weights", weights);
  }

  const { kernels, entries, rowWeights, product } = borrowWorkspace({
    entries: matrix.data.length,
    rowWeights: weights ? rows : 0,
    product: columns * columns,
  });
  if (weights) rowWeights.set(weights);
  const out = { rows: columns, columns, data: product.fill(0) };
  kernels.addGram(out, copyInto(entries, matrix), weights && rowWeights);
  return asResult({ ...out, data: product.slice() });
}
