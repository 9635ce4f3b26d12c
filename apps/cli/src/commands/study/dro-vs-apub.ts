import { type DroVersusApubOptions, droVersusApubStudy } from "@proj/studies";
import type { CommandDefinition } from "../../framework/command.js";
import { listOf, number, option } from "../../framework/options.js";
import { cautionFigures, criteriaOptions, describeCriteria, meanCostFigure } from "./criteria.js";

export const command: CommandDefinition = {
  summary: "Wasserstein DRO against APUB under fixed recourse (Liu, Gao and Hu)",
  draws: true,
  runsTasks: true,
  options: [
    ...criteriaOptions("30,120,480", "0.5,0.2,0.1,0.05,0.01"),
    option("--radii <list>", "Wasserstein radii (default: 0.03,0.1,0.3,1,3,10)", {
      parse: listOf(number),
    }),
    option("--support <kind>", "where the worst case may lie (default: unbounded)", {
      choices: ["observed", "box", "unbounded"],
    }),
  ],
  examples: ["prudent study dro-vs-apub --replications 20 --report dro-vs-apub.html"],
  async run(flags: DroVersusApubOptions, context) {
    const { sizes, alphas, replications, testSize, radii, support } = flags;
    const design = { sizes, alphas, replications, testSize, radii, support };
    const study = await droVersusApubStudy({ ...design, ...context.run, seed: context.seed });
    return {
      json: study,
      blocks: () => describeCriteria(study),
      figures: (charts, options) => [
        meanCostFigure(study, charts, options),
        ...cautionFigures(study, "confidence", charts, options),
        ...cautionFigures(study, "radius", charts, options),
      ],
    };
  },
};
