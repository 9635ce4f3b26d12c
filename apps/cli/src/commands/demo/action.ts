import type { Context } from "../../framework/context.js";
import type { Block, Outcome } from "../../output/outcome.js";
import type { DemoStep } from "./step.js";
import { steps } from "./steps.js";

interface FinishedStep {
  readonly key: string;
  readonly step: DemoStep;
  readonly outcome: Outcome;
}

function describe({ step, outcome }: FinishedStep): Block[] {
  return [{ heading: step.title }, ...outcome.blocks(), { code: step.tryIt }];
}

export async function run(_flags: object, context: Context): Promise<Outcome> {
  const entries = Object.entries(steps);
  const finished: FinishedStep[] = [];
  for (const [key, load] of entries) {
    context.signal.throwIfAborted();
    context.onProgress({ stage: "examples", completed: finished.length, total: entries.length });
    const { step } = await load();
    finished.push({ key, step, outcome: await step.run(context) });
  }
  return {
    json: Object.fromEntries(finished.map(({ key, outcome }) => [key, outcome.json])),
    blocks: () => finished.flatMap(describe),
    figures: (charts, options) =>
      finished.flatMap(({ outcome }) => outcome.figures?.(charts, options) ?? []),
    failed: finished.some(({ outcome }) => outcome.failed),
  };
}
