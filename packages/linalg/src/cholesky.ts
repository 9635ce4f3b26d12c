import { asResult, requireFiniteValues, requireLength } from "@proj/core";
import { copyInto, type DenseMatrix, type MatrixLike, requireSquare, toDense } from "./dense.js";
import { borrowWorkspace } from "./simd/workspace.js";

/** The factor of a positive definite matrix, or where the factorisation broke down. */
export type CholeskyResult =
  | {
      /** The matrix was factored. */
      readonly status: "positive-definite";
      /** The lower triangular L with L Lᵀ = A. */
      readonly lower: DenseMatrix;
    }
  | {
      /** A pivot was not positive. */
      readonly status: "not-positive-definite";
      /** The first column, counted from 0, whose pivot was not positive. */
      readonly column: number;
    };

/**
 * The Cholesky factorisation of a symmetric matrix, of which only the lower triangle is used.
 *
 * @example
 * const result = cholesky([[4, 2], [2, 5]]);
 * if (result.status === "positive-definite") solveCholesky(result.lower, [6, 7]); // [1, 1]
 */
export function cholesky(matrix: MatrixLike): CholeskyResult {
  const dense = toDense(matrix);
  requireSquare("matrix", dense);

  const { kernels, entries } = borrowWorkspace({ entries: dense.data.length });
  const factor = copyInto(entries, dense);
  const column = kernels.cholesky(factor);
  if (column < dense.rows) return { status: "not-positive-definite", column };
  return { status: "positive-definite", lower: asResult({ ...factor, data: entries.slice() }) };
}

/** Solves A x = b, given the Cholesky factor of A. */
export function solveCholesky(lower: DenseMatrix, b: ArrayLike<number>): Float64Array {
  requireSquare("lower", lower);
  requireLength("b", b, lower.rows);
  requireFiniteValues("b", b);

  const { kernels, entries, x } = borrowWorkspace({ entries: lower.data.length, x: lower.rows });
  x.set(b);
  kernels.solveCholesky(x, copyInto(entries, lower));
  return x.slice();
}

/** The inverse of A, given its Cholesky factor. */
export function invertCholesky(lower: DenseMatrix): DenseMatrix {
  requireSquare("lower", lower);
  const size = lower.rows;
  const { kernels, entries, rootEntries, inverse } = borrowWorkspace({
    entries: size * size,
    rootEntries: size * size,
    inverse: size * size,
  });
  entries.set(lower.data);

  // Row i of L⁻¹ is the unit vector less a combination of the rows above it, over the pivot.
  rootEntries.fill(0);
  for (let i = 0; i < size; i++) {
    const row = rootEntries.subarray(i * size, (i + 1) * size);
    const above = { rows: i, columns: size, data: rootEntries.subarray(0, i * size) };
    kernels.addTransposedProduct(row, above, entries.subarray(i * size, i * size + i));
    row[i] = -1;
    kernels.affine(row, row, -1 / entries[i * size + i]);
  }

  // A⁻¹ = L⁻ᵀ L⁻¹
  const out = { rows: size, columns: size, data: inverse.fill(0) };
  kernels.addGram(out, { rows: size, columns: size, data: rootEntries });
  return asResult({ ...out, data: inverse.slice() });
}
