import { stabilityStudy } from "@proj/studies";
import type { CommandDefinition } from "../../framework/command.js";
import type { Context } from "../../framework/context.js";
import { integer, listOf, option } from "../../framework/options.js";
import type { Outcome } from "../../output/outcome.js";

async function run({ roots }: { roots: readonly number[] }, context: Context): Promise<Outcome> {
  const points = await stabilityStudy({
    roots,
    signal: context.signal,
    onProgress: context.onProgress,
  });
  return {
    json: { points },
    blocks: () => [
      "A hub could serve all its leaves cheaply, but gains nothing by it. These are the total contributions.",
      { heading: "Linear utilities" },
      {
        columns: ["Leaves", "Optimum", "Rational", "Stable", "Price of stability"],
        rows: points.map(({ leaves, linear: { optimum, rational, stable } }) => [
          leaves,
          optimum,
          rational,
          stable,
          stable / optimum,
        ]),
      },
      { heading: "Coverage utilities" },
      {
        columns: ["Leaves", "Hub serving all", "Stable", "Ratio"],
        rows: points.map(({ leaves, coverage: { hub, stable } }) => [
          leaves,
          hub,
          stable,
          stable / hub,
        ]),
      },
    ],
    figures: (charts, options) => [
      {
        title: "The price of stability",
        caption: "A slope of one half on these axes is growth as the square root.",
        figure: charts.stabilityChart(points, options),
      },
    ],
  };
}

export const command: CommandDefinition = {
  summary: "Stable data sharing can cost √k times the optimum among k agents",
  options: [
    option("--roots <counts>", "the square roots of the numbers of leaves", {
      parse: listOf(integer),
      default: [2, 3, 5, 7, 10, 14],
    }),
  ],
  examples: ["prudent study price-of-stability --report stability.html"],
  run,
};
