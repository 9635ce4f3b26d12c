import type { Highs } from "highs";

let runtime: Promise<Highs> | undefined;

/** HiGHS is 3.5 MB of WebAssembly, so it loads on first use. A load that fails is tried again. */
export function loadHighs(): Promise<Highs> {
  runtime ??= import("highs")
    // The package's types describe CommonJS, though this import reaches its ES module.
    .then(({ default: load }) => (load as unknown as () => Promise<Highs>)())
    .catch((error: unknown) => {
      runtime = undefined;
      throw error;
    });
  return runtime;
}
