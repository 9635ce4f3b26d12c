import fc from "fast-check";
import { Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { sparseFromTriplets, sparseOperator, transposeSparse } from "./index.js";
import { expectClose, randomVector } from "./testing/random-arrays.js";

function entriesOf({ rows, columns, offsets, indices, values }) {
  const entries = new Float64Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    for (let k = offsets[row]; k < offsets[row + 1]; k++)
      entries[row * columns + indices[k]] = values[k];
  }
  return entries;
}

test("triplets in any order, with repeats, give the dense matrix and its products", () => {
  const entry = fc.tuple(fc.nat(5), fc.nat(8), fc.integer({ min: -9, max: 9 }));
  fc.assert(
    fc.property(fc.array(entry, { maxLength: 60, size: "max" }), (entries) => {
      const dense = Matrix.zeros(6, 9);
      for (const [i, j, value] of entries) dense.set(i, j, dense.get(i, j) + value);
      const [rowIndices, columnIndices, values] = [0, 1, 2].map((k) => entries.map((e) => e[k]));
      const sparse = sparseFromTriplets({ rows: 6, columns: 9, rowIndices, columnIndices, values });

      expect(sparse.values.length).toBe(new Set(entries.map(([i, j]) => 9 * i + j)).size);
      expectClose(entriesOf(sparse), dense, 0);
      expectClose(entriesOf(transposeSparse(sparse)), dense.transpose(), 0);

      const [operator, x, out] = [sparseOperator(sparse), randomVector(9), randomVector(6)];
      operator.apply(x, out);
      expectClose(out, dense.mmul(Matrix.columnVector(x)));
      expectClose(operator.diagonal, dense.diag(), 0);
    }),
  );
});

test.each([2, -1, 0.5])("row index %d is refused", (index) => {
  const triplets = { rows: 2, columns: 2, rowIndices: [index], columnIndices: [0], values: [1] };
  expect(() => sparseFromTriplets(triplets)).toThrow("rowIndices[0] must be a whole number");
});
