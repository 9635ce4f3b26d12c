import type { Context } from "../../framework/context.js";
import type { Outcome } from "../../output/outcome.js";

/** One system's part of the demo. */
export interface DemoStep {
  /** The question that the step answers. */
  readonly title: string;
  /** A command line that does the same job on the reader's own file. */
  readonly tryIt: string;
  /** Runs in under a second, and explains its result in a line or two. */
  run(context: Context): Promise<Outcome>;
}
