import { createRandom, mean, type Random, sequence, tableSource, variance } from "@proj/core";
import {
  cholesky,
  conjugateGradient,
  type DenseMatrix,
  denseOperator,
  dot,
  gram,
  invertCholesky,
  multiplyVector,
  norm,
  type SparseMatrix,
  softmax,
  solveCholesky,
  sparseFromTriplets,
  sparseOperator,
  toDense,
  toRows,
  transpose,
  transposeSparse,
} from "@proj/linalg";
import {
  bfgs,
  gradientDescent,
  type Method,
  minimize,
  newton,
  newtonCg,
  type Objective,
  projectOntoBall,
  projectOntoSimplex,
} from "@proj/optimize";
import type { Benchmark } from "../benchmark.js";
import { onInputs, sweep } from "../sweep.js";

const normals = (length: number, random: Random): Float64Array =>
  new Float64Array(length).map(() => random.normal());

function tall(rows: number, columns: number, random: Random): DenseMatrix {
  return { rows, columns, data: normals(rows * columns, random) };
}

/** A positive definite matrix with a random link from each row to another, and back. */
function network(size: number, random: Random): () => SparseMatrix {
  const from = Array.from(sequence(size));
  const to = random.permutation(size);
  const triplets = {
    rows: size,
    columns: size,
    rowIndices: [from, from, Array.from(to)].flat(),
    columnIndices: [from, Array.from(to), from].flat(),
    values: [2.5, -1, -1].flatMap((value) => from.map(() => value)),
  };
  return () => sparseFromTriplets(triplets);
}

/** Σ log cosh(x − target) + |x|² / 20, which is smooth, convex and not quadratic. */
function softDistance(size: number, random: Random): [Objective, Float64Array] {
  const target = normals(size, random);
  const curvature = (x: Float64Array): Float64Array =>
    x.map((value, i) => 0.1 + Math.cosh(value - target[i]) ** -2);
  const objective: Objective = {
    evaluate(x, gradient) {
      let value = 0;
      for (let i = 0; i < size; i++) {
        value += Math.log(Math.cosh(x[i] - target[i])) + x[i] ** 2 / 20;
        gradient[i] = Math.tanh(x[i] - target[i]) + x[i] / 10;
      }
      return value;
    },
    hessian(x) {
      const data = new Float64Array(size * size);
      for (const [i, entry] of curvature(x).entries()) data[i * size + i] = entry;
      return { rows: size, columns: size, data };
    },
    hessianOperator(x) {
      const entries = curvature(x);
      return { apply: (v, out) => out.set(v.map((value, i) => value * entries[i])) };
    },
  };
  return [objective, new Float64Array(size)];
}

function minimizeBy(method: Method): (problem: [Objective, Float64Array]) => unknown {
  return (problem) => minimize(...problem, { method });
}

function factored(
  size: number,
  random: Random,
): { square: DenseMatrix; lower: DenseMatrix; b: Float64Array } {
  const square = gram(tall(2 * size, size, random));
  const result = cholesky(square);
  if (result.status !== "positive-definite") throw new Error("The random matrix is singular.");
  return { square, lower: result.lower, b: normals(size, random) };
}

export const benchmarks: readonly Benchmark[] = sweep(
  "foundations",
  ...onInputs("# values", [10, 100_000, 1_000_000], normals, {
    moments: (x) => [mean(x), variance(x)],
    draws: (x) => [createRandom(1).permutation(x.length), normals(x.length, createRandom(2))],
    dot: (x) => dot(x, x) + norm(x),
    softmax,
    projectOntoSimplex: (x) => projectOntoSimplex(x),
    projectOntoBall: (x) => projectOntoBall(x, 1),
  }),
  ...onInputs("# rows of 20", [10, 10_000, 100_000], (size, random) => tall(size, 20, random), {
    gram: (a) => gram(a),
    multiplyVector: (a) => multiplyVector(a, a.data.subarray(0, 20)),
    transpose,
    toDense: (a) => toDense(toRows(a)),
  }),
  ...onInputs(
    "# records",
    [10, 100_000, 1_000_000],
    (size, random) => Array.from(normals(size, random), (x) => ({ x })),
    {
      tableSource: (records) => tableSource(records).values("x"),
    },
  ),
  ...onInputs("n = #", [5, 80, 800], factored, {
    solveCholesky: ({ lower, b }) => solveCholesky(lower, b),
    invertCholesky: ({ lower }) => invertCholesky(lower),
    denseOperator: ({ square, b }) => conjugateGradient(denseOperator(square), b),
  }),
  ...onInputs("# sparse rows", [10, 30_000, 300_000], network, {
    sparseFromTriplets: (build) => transposeSparse(build()),
    sparseOperator(build) {
      const matrix = build();
      return conjugateGradient(sparseOperator(matrix), matrix.values.slice(0, matrix.rows));
    },
  }),
  ...onInputs("# unknowns", [5, 50, 500], softDistance, {
    newton: minimizeBy(newton()),
    bfgs: minimizeBy(bfgs()),
  }),
  ...onInputs("# unknowns", [5, 10_000, 100_000], softDistance, {
    newtonCg: minimizeBy(newtonCg()),
    gradientDescent: minimizeBy(gradientDescent()),
  }),
);
