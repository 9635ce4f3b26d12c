import { refuse, showValue } from "@proj/core";
import { binaryUrl } from "../../vendor/highs.js";

/**
 * Where the file `@proj/lp/highs.wasm` comes from: its address (in Node, a path too), its bytes, or
 * the compiled module.
 */
export type HighsSource = string | URL | BufferSource | WebAssembly.Module;

/** What Node and its like offer without an import, which a bundler for browsers would refuse. */
interface Host {
  getBuiltinModule?(name: "fs"): { readFileSync(path: string): Uint8Array<ArrayBuffer> };
  getBuiltinModule?(name: "url"): { fileURLToPath(url: string): string };
}

let chosen: HighsSource | undefined;
let compiled: Promise<WebAssembly.Module> | undefined;

const isAddress = (source: unknown): source is string | URL =>
  typeof source === "string" || source instanceof URL;

const isBytes = (source: unknown): source is BufferSource =>
  source instanceof ArrayBuffer || ArrayBuffer.isView(source);

/**
 * Says where this thread gets HiGHS's WebAssembly from. Call it before the first solve. By default
 * the file lies beside the code, where most bundlers put it by themselves.
 *
 * @example
 * setHighsSource("/assets/highs.wasm");
 */
export function setHighsSource(source: HighsSource): void {
  if (!isAddress(source) && !isBytes(source) && !(source instanceof WebAssembly.Module)) {
    refuse(
      `The source must be an address, bytes or a WebAssembly.Module; got ${showValue(source)}.`,
    );
  }
  chosen = source;
  compiled = undefined;
}

async function read(address: string): Promise<BufferSource> {
  const host = (globalThis as { process?: Host }).process;
  if (host?.getBuiltinModule && !/^(https?|data|blob):/.test(address)) {
    const isUrl = address.startsWith("file:");
    const path = isUrl ? host.getBuiltinModule("url").fileURLToPath(address) : address;
    return host.getBuiltinModule("fs").readFileSync(path);
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered with status ${response.status}`);
  return response.arrayBuffer();
}

async function compile(source: HighsSource = binaryUrl()): Promise<WebAssembly.Module> {
  if (isAddress(source)) return WebAssembly.compile(await read(String(source)));
  return isBytes(source) ? WebAssembly.compile(source) : source;
}

/** HiGHS is 3.5 MB of WebAssembly, so it loads on first use. A load that fails is tried again. */
export function loadHighs(): Promise<WebAssembly.Module> {
  compiled ??= compile(chosen).catch((cause: unknown) => {
    compiled = undefined;
    const mend = "Put @proj/lp/highs.wasm beside the bundle, or give it to setHighsSource.";
    throw new Error(`HiGHS could not be loaded (${cause}). ${mend}`, { cause });
  });
  return compiled;
}
