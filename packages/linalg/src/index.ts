/**
 * Dense, sparse and matrix-free linear algebra on typed arrays, with WebAssembly SIMD kernels.
 *
 * @packageDocumentation
 */

export { InputError } from "@proj/core";
export * from "./cholesky.js";
export * from "./conjugate-gradient.js";
export {
  addToDiagonal,
  type DenseMatrix,
  diagonal,
  type IndexedMatrix,
  identity,
  type MatrixLike,
  toDense,
  toRows,
  transpose,
  zeros,
} from "./dense.js";
export * from "./operator.js";
export * from "./products.js";
export { setKernelsSource } from "./simd/instance.js";
export type { AddProductOptions, Kernels, ProductOptions } from "./simd/kernels.js";
export type { AdaptiveRowArrays, AdaptiveRowKernels, RowKernels } from "./simd/row-kernels.js";
export { createWorkspace, type Workspace, type WorkspaceLayout } from "./simd/workspace.js";
export * from "./softmax.js";
export {
  type SparseMatrix,
  type SparsePattern,
  sparseFromTriplets,
  type Triplets,
  transposeSparse,
} from "./sparse.js";
export * from "./vector.js";
