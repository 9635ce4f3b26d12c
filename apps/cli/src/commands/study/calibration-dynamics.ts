import { dynamicsStudy } from "@proj/studies";
import type { CommandDefinition } from "../../framework/command.js";
import type { Context } from "../../framework/context.js";
import { integer, listOf, option } from "../../framework/options.js";
import type { Outcome } from "../../output/outcome.js";

async function run(
  { samples }: { samples: readonly number[] },
  context: Context,
): Promise<Outcome> {
  const curves = await dynamicsStudy({
    samples,
    seed: context.seed,
    signal: context.signal,
    onProgress: context.onProgress,
  });
  return {
    json: { curves },
    blocks: () => [
      "The exact multicalibration error in a population of 37 groups, after each budget of examples.",
      {
        columns: ["Dynamics", "Deterministic", "Examples", "Error", "Steps kept", "Size in bytes"],
        rows: curves.flatMap(({ method, deterministic, samples: drawn, errors, steps, bytes }) =>
          drawn.map((count, i) => [method, deterministic, count, errors[i], steps[i], bytes[i]]),
        ),
      },
    ],
    figures: (charts, options) => [
      { title: "Error", figure: charts.dynamicsChart(curves, "errors", options) },
      {
        title: "Size of the predictor",
        caption: "A randomised predictor keeps every example's round.",
        figure: charts.dynamicsChart(curves, "bytes", options),
      },
    ],
  };
}

export const command: CommandDefinition = {
  summary: "The three multicalibration dynamics: samples, determinism and size",
  draws: true,
  options: [
    option("--samples <counts>", "the budgets of examples", {
      parse: listOf(integer),
      default: [1000, 4000, 16_000, 64_000],
    }),
  ],
  examples: ["prudent study calibration-dynamics --report dynamics.html"],
  run,
};
