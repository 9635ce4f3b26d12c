import { type PromiseStudy, type PromiseStudyOptions, promiseStudy } from "@proj/studies";
import type { CommandDefinition } from "../../framework/command.js";
import { integer, listOf, option } from "../../framework/options.js";
import { formatPercent } from "../../output/format.js";
import type { Block } from "../../output/outcome.js";

const CLAIMS = [
  ["saa", "SAA's objective"],
  ["apub", "APUB's objective"],
  ["promise", "The promise"],
] as const;

function describe({ outcomes, replications }: PromiseStudy): Block[] {
  return [
    `How often a plan's true cost was no more than was claimed, over ${replications} samples. SAA plans for the sample mean. The promise should hold 95% of the time. The last two columns are medians for the plan under APUB.`,
    {
      columns: ["N", "Decisions", ...CLAIMS.map(([, name]) => name), "Promised cost", "True cost"],
      rows: outcomes.map(({ size, decisions, coverage, promised, trueCost }) => [
        size,
        decisions,
        ...CLAIMS.map(([claim]) => formatPercent(coverage[claim])),
        promised,
        trueCost,
      ]),
    },
  ];
}

export const command: CommandDefinition = {
  summary: "How often a plan's objective and its promise hold, against the number of decisions",
  draws: true,
  runsTasks: true,
  options: [
    option("--problem <name>", "the problem to plan", {
      choices: ["newsvendor", "portfolio", "facilities", "product-mix"],
      default: "newsvendor",
    }),
    option(
      "--decisions <list>",
      "numbers of products, assets or sites (default: 1,5,20,50; sites 1,4,8)",
      {
        parse: listOf(integer),
      },
    ),
    option("--sizes <list>", "observations in a sample (default: 60)", { parse: listOf(integer) }),
    option("--replications <n>", "samples of each kind (default: 200)", { parse: integer }),
  ],
  examples: ["prudent study promises --replications 50 --report promises.html"],
  async run({ problem, decisions, sizes, replications }: PromiseStudyOptions, context) {
    const settings = { problem, decisions, sizes, replications, seed: context.seed };
    const study = await promiseStudy({ ...settings, ...context.run });
    return {
      json: study,
      blocks: () => describe(study),
      figures: (charts, options) =>
        [...new Set(study.outcomes.map(({ size }) => size))].map((size) => {
          const outcomes = study.outcomes
            .filter((each) => each.size === size)
            .sort((a, b) => a.decisions - b.decisions);
          const data = {
            alpha: 0.05,
            axis: "Number of decisions",
            sizes: outcomes.map((each) => each.decisions),
            methods: CLAIMS.map(([claim, method]) => ({
              method,
              coverage: outcomes.map(({ coverage }) => coverage[claim]),
            })),
          };
          return {
            title: `Claims that held, with ${size} observations`,
            caption:
              "An objective flatters its plan more as the decisions grow in number. The promise is judged on rows that its plans did not see.",
            figure: charts.coverageChart(data, options),
          };
        }),
    };
  },
};
