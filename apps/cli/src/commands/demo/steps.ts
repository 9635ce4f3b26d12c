import type { DemoStep } from "./step.js";

/** Every step, by its key in the JSON output, in the order of the demo. */
export const steps: Record<string, () => Promise<{ step: DemoStep }>> = {
  // Each is one file in this folder that exports a `step`.
  bound: () => import("./bound.js"),
  solve: () => import("./solve.js"),
  choice: () => import("./choice.js"),
  stream: () => import("./stream.js"),
  calibrate: () => import("./calibrate.js"),
};
