import {
  asResult,
  bucketByCode,
  gather,
  requireFiniteValues,
  requireInteger,
  requireLength,
} from "@proj/core";

/** A matrix in compressed rows: row i holds the entries from `offsets[i]` up to `offsets[i + 1]`. */
export interface SparseMatrix {
  /** The number of rows. */
  readonly rows: number;
  /** The number of columns. */
  readonly columns: number;
  /** Where each row starts, and then the number of entries. */
  readonly offsets: Int32Array;
  /** The column of each entry. */
  readonly indices: Int32Array;
  /** The value of each entry. */
  readonly values: Float64Array;
}

/** A matrix of zeros and ones, which needs only the places of its ones. */
export type SparsePattern = Omit<SparseMatrix, "values">;

/** A sparse matrix as a list of entries in any order. */
export interface Triplets {
  /** The number of rows. */
  readonly rows: number;
  /** The number of columns. */
  readonly columns: number;
  /** The row of each entry, counted from 0. */
  readonly rowIndices: ArrayLike<number>;
  /** The column of each entry, counted from 0. */
  readonly columnIndices: ArrayLike<number>;
  /** The value of each entry. Values at the same place are added. */
  readonly values: ArrayLike<number>;
}

const MAX_DIMENSION = 2 ** 30;

function requireIndices(name: string, indices: ArrayLike<number>, size: number): void {
  for (let k = 0; k < indices.length; k++) {
    const index = indices[k];
    if (index >>> 0 !== index || index >= size) requireInteger(`${name}[${k}]`, index, 0, size - 1);
  }
}

/** Groups entries by row, which keeps their order within each row. */
function groupByRow(
  rows: number,
  columns: number,
  entries: { rows: Int32Array; columns: Int32Array; values: Float64Array },
): SparseMatrix {
  const { offsets, order } = bucketByCode(entries.rows, rows);
  return {
    rows,
    columns,
    offsets,
    indices: gather(entries.columns, order),
    values: gather(entries.values, order),
  };
}

/** Adds up neighbouring entries of one column, overwriting the argument's arrays. */
function mergeRepeats(matrix: SparseMatrix): SparseMatrix {
  const { rows, offsets, indices, values } = matrix;
  let kept = 0;
  let k = 0;
  for (let row = 0; row < rows; row++) {
    const rowStart = kept;
    for (; k < offsets[row + 1]; k++) {
      if (kept > rowStart && indices[kept - 1] === indices[k]) {
        values[kept - 1] += values[k];
      } else {
        indices[kept] = indices[k];
        values[kept++] = values[k];
      }
    }
    offsets[row + 1] = kept;
  }
  return { ...matrix, indices: indices.slice(0, kept), values: values.slice(0, kept) };
}

/** Builds a sparse matrix in linear time. Columns come out ascending within each row. */
export function sparseFromTriplets(triplets: Triplets): SparseMatrix {
  const { rows, columns, rowIndices, columnIndices, values } = triplets;
  requireInteger("rows", rows, 0, MAX_DIMENSION);
  requireInteger("columns", columns, 0, MAX_DIMENSION);
  requireFiniteValues("values", values);
  requireLength("rowIndices", rowIndices, values.length);
  requireLength("columnIndices", columnIndices, values.length);
  requireIndices("rowIndices", rowIndices, rows);
  requireIndices("columnIndices", columnIndices, columns);

  const byColumn = groupByRow(columns, rows, {
    rows: new Int32Array(columnIndices),
    columns: new Int32Array(rowIndices),
    values: new Float64Array(values),
  });
  return asResult(mergeRepeats(transposeSparse(byColumn)));
}

/** The transpose, which is also the matrix in compressed columns. */
export function transposeSparse(matrix: SparseMatrix): SparseMatrix {
  const { rows, columns, offsets, indices, values } = matrix;
  const entryRows = new Int32Array(values.length);
  for (let row = 0; row < rows; row++) {
    for (let k = offsets[row]; k < offsets[row + 1]; k++) entryRows[k] = row;
  }
  return asResult(groupByRow(columns, rows, { rows: indices, columns: entryRows, values }));
}

/** The entries (i, i). */
export function sparseDiagonal(matrix: SparseMatrix): Float64Array {
  const { rows, columns, offsets, indices, values } = matrix;
  const entries = new Float64Array(Math.min(rows, columns));
  for (let row = 0; row < entries.length; row++) {
    for (let k = offsets[row]; k < offsets[row + 1]; k++) {
      if (indices[k] === row) entries[row] += values[k];
    }
  }
  return entries;
}
