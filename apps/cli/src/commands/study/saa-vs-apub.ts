import { type SaaVersusApubOptions, saaVersusApubStudy } from "@proj/studies";
import type { CommandDefinition } from "../../framework/command.js";
import { integer, option } from "../../framework/options.js";
import { cautionFigures, criteriaOptions, describeCriteria, meanCostFigure } from "./criteria.js";

export const command: CommandDefinition = {
  summary: "SAA against APUB on a product mix with random recourse (Liu, Gao and Hu)",
  draws: true,
  runsTasks: true,
  options: [
    ...criteriaOptions("120,240,480", "0.5,0.2,0.05"),
    option("--resamples <n>", "use APUB's resampled form, with this many", { parse: integer }),
  ],
  examples: ["prudent study saa-vs-apub --sizes 120 --report saa-vs-apub.html"],
  async run(flags: SaaVersusApubOptions, context) {
    const { sizes, alphas, replications, testSize, resamples } = flags;
    const design = { sizes, alphas, replications, testSize, resamples };
    const study = await saaVersusApubStudy({ ...design, ...context.run, seed: context.seed });
    return {
      json: study,
      blocks: () => describeCriteria(study),
      figures: (charts, options) => [
        meanCostFigure(study, charts, options),
        {
          title: "True cost of each sample's decision",
          caption: "Boxes hold the middle half, and whiskers the 5th to the 95th percentile.",
          figure: charts.trueCostChart(study, options),
        },
        ...cautionFigures(study, "confidence", charts, options),
      ],
    };
  },
};
