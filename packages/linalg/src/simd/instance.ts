import { InputError, refuse, showValue } from "@proj/core";
import { KERNELS_BASE64 } from "./binary.generated.js";

type Kernel<Result> = (...addressesAndSizes: number[]) => Result;

/** What assembly/index.ts exports. */
export type KernelExports = Record<
  "dot" | "sum" | "cholesky" | "firstFreeAddress",
  Kernel<number>
> &
  Record<
    | "adaptRows"
    | "add"
    | "addHistograms"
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
    | "softmaxRowRuns"
    | "solveCholesky"
    | "stepRows"
    | "subtract"
    | "sumRowRuns",
    Kernel<void>
  >;

/** The kernels, bound to one memory. */
export interface Instance {
  readonly exports: KernelExports;
  readonly buffer: ArrayBuffer;
}

/** An array that may lie in an instance's memory. */
export type Resident = Float64Array | Int32Array | Uint8Array;

function refuseArray(array: Resident, length: number): never {
  if (array.length !== length) {
    const message = `An array has ${array.length} entries where ${length} are needed.`;
    throw new InputError("shape-mismatch", message);
  }
  refuse(
    "Kernels work only on the arrays of their own workspace. Copy the data into one with set().",
  );
}

/** The address of an array, which must lie in the instance's memory and have the given length. */
export function addressOf({ buffer }: Instance, array: Resident, length: number): number {
  if (array.length !== length || array.buffer !== buffer) refuseArray(array, length);
  return array.byteOffset;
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
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    const mend =
      "Allow 'wasm-unsafe-eval' in the content security policy, or give @proj/linalg/kernels.wasm to setKernelsSource.";
    throw new Error(`The kernels could not be compiled (${cause}). ${mend}`, { cause });
  }
}

/**
 * Gives this thread the compiled file `@proj/linalg/kernels.wasm`, for runtimes that compile no
 * WebAssembly at run time. By default the kernels are compiled on first use, from a copy in the code.
 *
 * @example
 * import kernels from "@proj/linalg/kernels.wasm"; // as Cloudflare Workers import a module
 * setKernelsSource(kernels);
 */
export function setKernelsSource(source: WebAssembly.Module): void {
  if (!(source instanceof WebAssembly.Module)) {
    refuse(`The source must be a WebAssembly.Module; got ${showValue(source)}.`);
  }
  compiled = source;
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
