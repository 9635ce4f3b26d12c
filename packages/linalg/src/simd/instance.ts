import { KERNELS_BASE64 } from "./binary.generated.js";

type Kernel<Result> = (...addressesAndSizes: number[]) => Result;

/** What assembly/index.ts exports. */
export type KernelExports = Record<
  "dot" | "sum" | "cholesky" | "firstFreeAddress",
  Kernel<number>
> &
  Record<
    | "add"
    | "addMatrixProduct"
    | "addOuterProduct"
    | "addPatternTransposedProduct"
    | "addProducts"
    | "addScaled"
    | "addSparseTransposedProduct"
    | "addTransposedProduct"
    | "affine"
    | "divide"
    | "exp"
    | "gatherRows"
    | "log"
    | "maximum"
    | "mirrorLower"
    | "multiply"
    | "multiplyPattern"
    | "multiplySparse"
    | "multiplyVector"
    | "scatterRows"
    | "solveCholesky"
    | "subtract"
    | "sumRowRuns",
    Kernel<void>
  >;

/** The kernels, bound to one memory. */
export interface Instance {
  readonly exports: KernelExports;
  readonly buffer: ArrayBuffer;
}

const PAGE_BYTES = 65_536;

/** The first page holds the kernels' own tables. */
export const RESERVED_BYTES: number = PAGE_BYTES;

/** WebAssembly addresses 4 GiB; a spare page keeps the kernels' loop counters from wrapping. */
export const MAX_BYTES: number = 2 ** 32 - 2 * PAGE_BYTES;

let compiled: WebAssembly.Module | undefined;

function compile(): WebAssembly.Module {
  const characters = atob(KERNELS_BASE64);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return new WebAssembly.Module(bytes);
}

/**
 * An instance with `bytes` of zeroed memory after the reserved page. The memory never grows,
 * because growing one slows all typed-array code on the thread.
 */
export function instantiate(bytes: number): Instance {
  compiled ??= compile();
  const pages = Math.ceil((RESERVED_BYTES + bytes) / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  const { exports } = new WebAssembly.Instance(compiled, { env: { memory } });
  return { exports: exports as KernelExports, buffer: memory.buffer };
}
