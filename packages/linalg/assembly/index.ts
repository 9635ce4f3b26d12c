// Arrays are byte addresses; counts and strides are in elements. Callers check every bound.
export * from "./cholesky";
export { exp, log } from "./exponential";
export * from "./histogram";
export * from "./matrix-product";
export * from "./matrix-vector";
export * from "./pattern";
export * from "./rows";
export * from "./softmax";
export * from "./sparse";
export * from "./vector";

/** The first address past the kernels' own tables and packing buffer. */
export function firstFreeAddress(): usize {
  return __heap_base;
}
