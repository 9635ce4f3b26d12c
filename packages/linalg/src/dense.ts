import {
  asResult,
  InputError,
  refuse,
  requireArray,
  requireFiniteValues,
  requireInteger,
  requireLength,
  requireWithinLimit,
} from "@proj/core";

/** A matrix stored by rows: entry (i, j) is `data[i * columns + j]`. */
export interface DenseMatrix {
  /** The number of rows. */
  readonly rows: number;
  /** The number of columns. */
  readonly columns: number;
  /** The entries, row after row. */
  readonly data: Float64Array;
}

/** A matrix that gives its entries one at a time, as ml-matrix's `Matrix` does. */
export interface IndexedMatrix {
  /** The number of rows. */
  readonly rows: number;
  /** The number of columns. */
  readonly columns: number;
  /** The entry in a row and column, counted from 0. */
  get(row: number, column: number): number;
}

/** What every matrix argument accepts: ours, an array of rows, or ml-matrix's `Matrix`. */
export type MatrixLike = DenseMatrix | readonly ArrayLike<number>[] | IndexedMatrix;

const MAX_ENTRIES = 500_000_000;

/** A matrix of zeros, of at most 500 million entries. */
export function zeros(rows: number, columns: number): DenseMatrix {
  requireInteger("rows", rows, 0);
  requireInteger("columns", columns, 0);
  requireWithinLimit("entries in a dense matrix", rows * columns, MAX_ENTRIES, "Use a sparse one.");
  return asResult({ rows, columns, data: new Float64Array(rows * columns) });
}

/** The identity matrix. */
export function identity(size: number): DenseMatrix {
  const matrix = zeros(size, size);
  for (let i = 0; i < size; i++) matrix.data[i * size + i] = 1;
  return matrix;
}

function fromRows(name: string, rows: readonly ArrayLike<number>[]): DenseMatrix {
  if (rows.length > 0) requireArray(`${name}[0]`, rows[0]);
  const matrix = zeros(rows.length, rows[0]?.length ?? 0);
  for (let i = 0; i < rows.length; i++) {
    requireLength(`${name}[${i}]`, rows[i], matrix.columns);
    requireFiniteValues(`${name}[${i}]`, rows[i]);
    matrix.data.set(rows[i], i * matrix.columns);
  }
  return matrix;
}

function fromIndexed(source: IndexedMatrix): DenseMatrix {
  const matrix = zeros(source.rows, source.columns);
  const { rows, columns, data } = matrix;
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) data[i * columns + j] = source.get(i, j);
  }
  return matrix;
}

function requireFiniteEntries(name: string, { columns, data }: DenseMatrix): void {
  for (let k = 0; k < data.length; k++) {
    if (Number.isFinite(data[k])) continue;
    const place = `${name}[${Math.floor(k / columns)}][${k % columns}]`;
    throw new InputError("invalid-data", `${place} is ${data[k]}, not a finite number.`);
  }
}

/**
 * Any accepted matrix as a {@link DenseMatrix}; one that already is comes back uncopied.
 *
 * @param name What to call the matrix in an error.
 * @throws `InputError` for ragged rows or entries that are not finite.
 */
export function toDense(matrix: MatrixLike, name = "matrix"): DenseMatrix {
  if (Array.isArray(matrix)) return fromRows(name, matrix);
  const isIndexed = typeof (matrix as IndexedMatrix | undefined)?.get === "function";
  const dense = isIndexed ? fromIndexed(matrix as IndexedMatrix) : (matrix as DenseMatrix);
  if (!(dense?.data instanceof Float64Array)) {
    refuse(
      `${name} must be an array of rows, an ml-matrix Matrix, or { rows, columns, data } with a Float64Array.`,
    );
  }
  requireLength(`${name}.data`, dense.data, dense.rows * dense.columns);
  requireFiniteEntries(name, dense);
  return dense;
}

/** The rows as plain arrays, for JSON or for ml-matrix's `new Matrix(rows)`. */
export function toRows({ rows, columns, data }: DenseMatrix): number[][] {
  return Array.from({ length: rows }, (_, i) =>
    Array.from(data.subarray(i * columns, (i + 1) * columns)),
  );
}

/** The transpose, as a new matrix. */
export function transpose(matrix: MatrixLike): DenseMatrix {
  const { rows, columns, data } = toDense(matrix);
  const result = zeros(columns, rows);
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) result.data[j * rows + i] = data[i * columns + j];
  }
  return result;
}

/** The entries (i, i). */
export function diagonal({ rows, columns, data }: DenseMatrix): Float64Array {
  return new Float64Array(Math.min(rows, columns)).map((_, i) => data[i * columns + i]);
}

/** Adds `entries[i]` to each entry (i, i), in place, and returns the matrix. */
export function addToDiagonal(matrix: DenseMatrix, entries: ArrayLike<number>): DenseMatrix {
  for (let i = 0; i < entries.length; i++) matrix.data[i * matrix.columns + i] += entries[i];
  return matrix;
}

/** Refuses a matrix that is not square. */
export function requireSquare(name: string, shape: { rows: number; columns: number }): void {
  if (shape.rows === shape.columns) return;
  const message = `${name} must be square, but is ${shape.rows}×${shape.columns}.`;
  throw new InputError("shape-mismatch", message);
}

/** Copies a matrix into `data`, usually a workspace's array, and returns it as a matrix. */
export function copyInto(data: Float64Array, matrix: DenseMatrix): DenseMatrix {
  data.set(matrix.data);
  return { rows: matrix.rows, columns: matrix.columns, data };
}
