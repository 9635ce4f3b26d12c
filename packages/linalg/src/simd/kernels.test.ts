import { Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { createWorkspace } from "../index.js";
import { sigmoid, softplus } from "../softmax.js";
import { expectClose, randomMatrix, randomVector } from "../testing/random-arrays.js";
import { instantiate, RESERVED_BYTES } from "./instance.js";

const lengths = Array.from({ length: 12 }, (_, length) => length);

test.each([
  ["add", (_old, x, y) => x + y],
  ["subtract", (_old, x, y) => x - y],
  ["multiply", (_old, x, y) => x * y],
  ["divide", (_old, x, y) => x / y],
  ["maximum", (_old, x, y) => Math.max(x, y)],
  ["addProducts", (old, x, y) => old + x * y],
])("%s is exact at every length and writes nothing beyond it", (name, expected) => {
  for (const n of lengths) {
    const { kernels, out, x, y } = createWorkspace({ float64: { out: n + 2, x: n, y: n } });
    for (const array of [out, x, y]) array.set(randomVector(array.length));
    const wanted = out.map((old, i) => (i < 1 || i > n ? old : expected(old, x[i - 1], y[i - 1])));
    kernels[name](out.subarray(1, n + 1), x, y);
    expectClose(out, wanted, 0);
  }
});

test.each(lengths)("sums and scalings of length %i", (n) => {
  const { kernels, x } = createWorkspace({ float64: { x: n } });
  x.set(lengths.slice(0, n));
  kernels.affine(x, x, 2, 1);
  expect(kernels.sum(x)).toBe(n * n);
});

const special = [0, -0, 1, -1, Infinity, -Infinity, Number.NaN, 5e-324, 1e-310, 1.7e308];
const normals = [...randomVector(5001)];

test.each([
  ["exp", [...normals, ...normals.map((z) => 300 * z), 709.7, 709.8, -745, -746]],
  ["log", [...normals.map((z) => 1 + z / 9), ...normals.map((z) => Math.exp(200 * z))]],
])("bulk %s agrees with Math over the whole range", (name, ordinary) => {
  const inputs = [...ordinary, ...special, 0.5];
  const { kernels, x } = createWorkspace({ float64: { x: inputs.length } });
  x.set(inputs);
  kernels[name](x, x);
  const wrong = inputs.filter((input, i) => {
    const expected = Math[name](input);
    return !Object.is(x[i], expected) && !(Math.abs(x[i] / expected - 1) <= 2 * Number.EPSILON);
  });
  expect(wrong).toEqual([]);
});

test.each([
  [1, 1],
  [4, 6],
  [7, 5],
  [9, 2],
])("transposed, outer and row Gram products of a %i × %i matrix", (rows, columns) => {
  const source = randomMatrix(rows, columns);
  const { kernels, data, x, y, square } = createWorkspace({
    float64: { data: rows * columns, x: rows, y: columns, square: rows * rows },
  });
  const a = { rows, columns, data };
  data.set(source.to1DArray());
  x.set(randomVector(rows));

  kernels.addTransposedProduct(y, a, x);
  expectClose(y, Matrix.rowVector(x).mmul(source));
  kernels.addRowGram({ rows, columns: rows, data: square }, a, y);
  expectClose(square, source.mmul(Matrix.diag([...y])).mmul(source.transpose()));
  kernels.addOuterProduct(a, 2, x, y);
  expectClose(data, Matrix.columnVector(x).mmul(Matrix.rowVector(y)).mul(2).add(source));
});

test("the transposed sparse product scatters", () => {
  const { kernels, out, x, ...arrays } = createWorkspace({
    float64: { values: 3, x: 2, out: 3 },
    int32: { offsets: 3, indices: 3 },
  });
  arrays.offsets.set([0, 2, 3]);
  arrays.indices.set([0, 2, 2]);
  arrays.values.set([1, 2, 3]);
  x.set([10, 100]);
  kernels.addSparseTransposedProduct(out, { rows: 2, columns: 3, ...arrays }, x);
  expect([...out]).toEqual([10, 0, 320]);
});

test("foreign arrays, wrong lengths and oversized workspaces are refused", () => {
  const { kernels, x } = createWorkspace({ float64: { x: 4 } });
  expect(() => kernels.dot(x, new Float64Array(4))).toThrow("their own workspace");
  expect(() => kernels.dot(x, x.subarray(1))).toThrow("3 entries where 4");
  expect(() => createWorkspace({ float64: { x: 2 ** 30 } })).toThrow("Too many bytes");
});

test("tens of thousands of small workspaces can be alive, each zeroed and separate", () => {
  const arrays = Array.from({ length: 30_000 }, (_, i) => {
    const { x } = createWorkspace({ float64: { x: 33 } });
    return x.fill(x[0] + x[32] + i);
  });
  expect(arrays.every((x, i) => x[0] === i && x[32] === i)).toBe(true);
});

test("the kernels' tables fit in the reserved page", () => {
  expect(instantiate(0).exports.firstFreeAddress()).toBeLessThanOrEqual(RESERVED_BYTES);
});

test.each([0, 1, 2, 7, 8, 11, 19])("rows of width %i are gathered and scattered", (width) => {
  const source = randomMatrix(5, 20);
  const { kernels, data, y, ...arrays } = createWorkspace({
    float64: { data: 100, y: width, values: 5 },
    int32: { indices: 5 },
  });
  const a = { rows: 5, columns: 20, data };
  data.set(source.to1DArray());
  arrays.indices.set([1, 4, 0, 4, 2]);
  arrays.values.set([9, 2, -1, 3, 9]);
  const { gather, scatter } = kernels.bindRows(a, arrays.indices, arrays.values, y);
  const totals = [-1, 0, 0, 0, 5];

  gather(1, 4);
  expectClose(y, Matrix.rowVector(totals).mmul(source).to1DArray().slice(0, width));
  const padded = Array.from({ length: 20 }, (_, column) => y[column] ?? 0);
  scatter(1, 4);
  expectClose(data, Matrix.columnVector(totals).mmul(Matrix.rowVector(padded)).add(source));
});

test("a pattern multiplies as a matrix of zeros and ones", () => {
  const { kernels, out, x, offsets, indices } = createWorkspace({
    float64: { x: 4, out: 3 },
    int32: { offsets: 4, indices: 5 },
  });
  offsets.set([0, 3, 3, 5]);
  indices.set([3, 0, 1, 1, 2]);
  x.set([1, 10, 100, 1000]);
  const pattern = { rows: 3, columns: 4, offsets, indices };
  kernels.multiplyPattern(out, pattern, x);
  expect([...out]).toEqual([1011, 0, 110]);
  kernels.addPatternTransposedProduct(x, pattern, out);
  expect([...x]).toEqual([1012, 1131, 210, 2011]);
});

test.each([1, 2, 4, 7, 10])("runs of rows of width %i are summed with weights", (columns) => {
  const { kernels, data, sums, weights, offsets } = createWorkspace({
    float64: { data: 4 * columns, sums: 3 * columns, weights: 4 },
    int32: { offsets: 4 },
  });
  data.set(data.map((_, k) => k));
  weights.set([1, 2, 3, 4]);
  offsets.set([5, 8, 8, 9]);
  kernels.sumRowRuns(
    { rows: 3, columns, data: sums.fill(7) },
    { rows: 4, columns, data },
    offsets,
    weights,
  );
  const byRun = (j: number) => [6 * j + 8 * columns, 0, 4 * (3 * columns + j)];
  expect([...sums]).toEqual([...sums].map((_, k) => byRun(k % columns)[Math.floor(k / columns)]));
});

test.each([1, 4, 6])("histograms of %i columns sum the chosen rows' two values", (columns) => {
  const { kernels, out, x, y, starts, rows, bytes } = createWorkspace({
    float64: { out: 4 * columns, x: 3, y: 3 },
    int32: { starts: columns, rows: 2, bytes: columns },
  });
  const codes = new Uint8Array(bytes.buffer, bytes.byteOffset, 3 * columns);
  // The last row has code 1 in the odd columns, and all else is 0.
  for (let column = 1; column < columns; column += 2) codes[2 * columns + column] = 1;
  starts.set(starts.map((_, column) => 2 * column));
  rows.set([2, 0]);
  x.set([1, 2, 4]);
  y.set([10, 20, 40]);
  kernels.addHistograms(out, codes, starts, rows, x, y);
  expect([...out]).toEqual([...starts].flatMap((_, j) => (j % 2 ? [1, 10, 4, 40] : [5, 50, 0, 0])));
});

test("runs of rows become softmaxes beside an entry of 0", () => {
  const { kernels, data, logs, scratch, offsets } = createWorkspace({
    float64: { data: 6, logs: 2, scratch: 2 },
    int32: { offsets: 4 },
  });
  data.set([1, 2, 2, 7, 3, 0].map(Math.log));
  offsets.set([0, 2, 2, 3]);
  kernels.softmaxRowRuns(logs, { rows: 3, columns: 2, data }, offsets, scratch);
  expectClose([...data, ...logs.map(Math.exp)], [0.25, 0.2, 0.5, 0.7, 0.75, 0, 16, 10]);
  expect(() =>
    kernels.softmaxRowRuns(logs, { rows: 2, columns: 3, data }, offsets, scratch),
  ).toThrow(/entries/);
});

test("softmaxes of runs neither overflow nor lose a small column beside a huge one", () => {
  const runs = 500;
  const { kernels, data, logs, scratch, offsets } = createWorkspace({
    float64: { data: 4 * runs, logs: 4, scratch: 4 },
    int32: { offsets: runs + 1 },
  });
  const entries = [5000, 0.5, 90, -5000];
  for (let run = 0; run < runs; run++) {
    data.set(entries, 4 * run);
    offsets[run + 1] = run + 1;
  }
  kernels.softmaxRowRuns(logs, { rows: runs, columns: 4, data }, offsets, scratch);
  expectClose([...data.subarray(-4)], entries.map(sigmoid));
  expectClose([...logs.map((log) => log / runs)], entries.map(softplus));
});

test("two models take AdaGrad's steps side by side", () => {
  const { kernels, data, ...arrays } = createWorkspace({
    float64: { data: 12, line: 6, values: 2, steps: 4, settings: 8 },
    int32: { indices: 2 },
  });
  data.set([1, 8, 1, 2, 3, 4, 0, 0, 0, 0, 0, 0]);
  arrays.indices.set([1, 0]);
  arrays.values.set([9, 2]);
  arrays.settings.set([1, 0.5, 0.5, 2, 1, 4]);
  const { gather, adapt, step } = kernels.bindAdaptiveRows({ rows: 2, columns: 6, data }, arrays);
  gather(1, 2);
  expect([...arrays.line]).toEqual([0, 0, 2, 4, 6, 8]);
  // The squares become 1 + 0.5 × 4 and 0.5 × 8 + 2 × 4, so the step sizes are 2 / √4 and 2 / √16.
  adapt(1, 2);
  expect([...arrays.settings.subarray(6)]).toEqual([2, 1]);
  step(1, 2);
  expect([...data]).toEqual([3, 12, 3, 4, 9, 8, 0, 0, 0, 0, 0, 0]);
});
