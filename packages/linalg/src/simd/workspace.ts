import { requireInteger, requireOptions, requireWithinLimit } from "@proj/core";
import { type Instance, instantiate, MAX_BYTES, RESERVED_BYTES } from "./instance.js";
import { Kernels } from "./kernels.js";

/** The arrays of a workspace, as lengths by name. */
export interface WorkspaceLayout<Float extends string, Integer extends string> {
  /** The `Float64Array`s. */
  readonly float64: Readonly<Record<Float, number>>;
  /** The `Int32Array`s. */
  readonly int32?: Readonly<Record<Integer, number>>;
}

/** Named arrays in WebAssembly memory, with the kernels that work on them in place. */
export type Workspace<Float extends string, Integer extends string = never> = {
  /** The operations on these arrays. */
  readonly kernels: Kernels;
} & Readonly<Record<Float, Float64Array> & Record<Integer, Int32Array>>;

/** A stretch of one instance's memory. */
interface Region {
  readonly instance: Instance;
  readonly kernels: Kernels;
  readonly start: number;
}

const ALIGNMENT = 16;
const POOL_BYTES = 4 * 2 ** 20;
const MAX_POOLED_BYTES = POOL_BYTES / 4;
const MAX_KEPT_SCRATCH_BYTES = 32 * 2 ** 20;

let pool: Region | undefined;
let scratch: Region | undefined;

const aligned = (bytes: number): number => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;

function newRegion(bytes: number): Region {
  const instance = instantiate(bytes);
  return { instance, kernels: new Kernels(instance), start: RESERVED_BYTES };
}

function fits(region: Region | undefined, bytes: number): region is Region {
  return region !== undefined && region.start + bytes <= region.instance.buffer.byteLength;
}

/** Engines allow few live WebAssembly memories and are slow to make one, so small regions share. */
function freshRegion(bytes: number): Region {
  if (bytes > MAX_POOLED_BYTES) return newRegion(bytes);
  const region = fits(pool, bytes) ? pool : newRegion(POOL_BYTES);
  pool = { ...region, start: region.start + bytes };
  return region;
}

function scratchRegion(bytes: number): Region {
  if (bytes > MAX_KEPT_SCRATCH_BYTES) return newRegion(bytes);
  // Untouched pages cost nothing, so the whole of it is reserved at once.
  scratch ??= newRegion(MAX_KEPT_SCRATCH_BYTES);
  return scratch;
}

function bytesOf(lengths: Readonly<Record<string, number>>, bytesPerEntry: number): number {
  let bytes = 0;
  for (const name in lengths) {
    requireInteger(name, lengths[name], 0);
    bytes += aligned(lengths[name] * bytesPerEntry);
  }
  return bytes;
}

function layOut<Float extends string, Integer extends string>(
  { float64, int32 }: WorkspaceLayout<Float, Integer>,
  findRegion: (bytes: number) => Region,
): Workspace<Float, Integer> {
  const bytes = bytesOf(float64, 8) + bytesOf(int32 ?? {}, 4);
  requireWithinLimit("bytes in one workspace", bytes, MAX_BYTES, "Work on the data in blocks.");
  const { instance, kernels, start } = findRegion(bytes);

  const workspace: Record<string, Kernels | Float64Array | Int32Array> = { kernels };
  let offset = start;
  for (const name in float64) {
    workspace[name] = new Float64Array(instance.buffer, offset, float64[name]);
    offset += aligned(float64[name] * 8);
  }
  for (const name in int32) {
    workspace[name] = new Int32Array(instance.buffer, offset, int32[name]);
    offset += aligned(int32[name] * 4);
  }
  return workspace as Workspace<Float, Integer>;
}

/**
 * Allocates zeroed arrays that the SIMD kernels can use with no copying, up to 4 GiB in all. Keep
 * a fit's data in one across its iterations, and copy results out with `slice()`: a view keeps the
 * whole memory alive, and cloning one clones all of it. The garbage collector frees it.
 *
 * @example
 * const { kernels, x } = createWorkspace({ float64: { x: 3 } });
 * x.set([1, 2, 3]);
 * kernels.dot(x, x); // 14
 */
export function createWorkspace<Float extends string, Integer extends string = never>(
  layout: WorkspaceLayout<Float, Integer>,
): Workspace<Float, Integer> {
  requireOptions(layout, { float64: true, int32: true });
  return layOut(layout, freshRegion);
}

/** A workspace for one synchronous call. It is not zeroed, and the next call overwrites it. */
export function borrowWorkspace<Float extends string>(
  float64: Readonly<Record<Float, number>>,
): Workspace<Float> {
  return layOut<Float, never>({ float64 }, scratchRegion);
}
