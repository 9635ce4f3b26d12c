import type * as Charts from "@proj/charts";
import { refuse } from "@proj/core";
import {
  type CoverageMethod,
  type CoverageOptions,
  type CoverageStudy,
  coverageStudy,
  type MethodCoverage,
} from "@proj/studies";
import { candidateColumns, namedColumns } from "../../framework/column-lists.js";
import type { CommandDefinition } from "../../framework/command.js";
import type { Context } from "../../framework/context.js";
import { integer, list, listOf, number, option } from "../../framework/options.js";
import { formatPercent } from "../../output/format.js";
import type { Block, ReportFigure } from "../../output/outcome.js";

interface CoverageFlags
  extends Pick<CoverageOptions, "populations" | "methods" | "sizes" | "replications" | "alpha"> {
  readonly data?: string;
  readonly column?: readonly string[];
}

type Row = MethodCoverage & { readonly label: string };

/** Each method, with its row for each population that it applies to. */
function byMethod({ populations }: CoverageStudy): [CoverageMethod, Row[]][] {
  const rows = populations.flatMap(({ label, methods }) =>
    methods.map((each) => ({ label, ...each })),
  );
  const methods = new Set(rows.map(({ method }) => method));
  return Array.from(methods, (method) => [method, rows.filter((row) => row.method === method)]);
}

function describe(study: CoverageStudy): Block[] {
  const { alpha, sizes, replications, stdError } = study;
  return [
    `How often each ${formatPercent(1 - alpha)} upper bound is at least the true mean, over ${replications} samples of each size (standard error about ${(100 * stdError).toFixed(1)} points). Beside it is the median margin, the bound minus the sample mean, as a multiple of APUB's.`,
    ...byMethod(study).flatMap(([method, rows]) => [
      { heading: `Method: ${method}` },
      {
        columns: ["population", ...sizes.flatMap((size) => [`N=${size}`, "margin"])],
        rows: rows.map(({ label, coverage, relativeMargin }) => [
          label,
          ...coverage.flatMap((share, k) => [
            `${(100 * share).toFixed(1)}%`,
            `${relativeMargin[k].toFixed(2)}×`,
          ]),
        ]),
      },
    ]),
  ];
}

function illustrate(
  study: CoverageStudy,
  charts: typeof Charts,
  options: Charts.FigureOptions,
): ReportFigure[] {
  return study.sizes.map((size, k) => {
    const rows = study.populations.flatMap(({ label, methods }) =>
      methods.map(({ method, coverage }) => {
        const estimate = coverage[k];
        const doubt = 2 * Math.sqrt((estimate * (1 - estimate)) / study.replications);
        return {
          label,
          series: method,
          estimate,
          lower: estimate - doubt,
          upper: Math.min(1, estimate + doubt),
        };
      }),
    );
    const markers = [{ value: 1 - study.alpha, label: "asked for" }];
    return {
      title: `Samples of ${size}`,
      caption:
        "How often the bound held, give or take two standard errors. It should reach the marked level.",
      figure: charts.intervalChart(
        { rows, x: { label: "Coverage", percent: true }, markers },
        options,
      ),
    };
  });
}

async function readColumns(
  { data, column }: CoverageFlags,
  context: Context,
): Promise<CoverageOptions["columns"]> {
  if (data === undefined && column === undefined) return undefined;
  if (data === undefined || column === undefined) refuse("--data and --column need each other.");
  const table = await context.readTable(data, { columns: candidateColumns(column) });
  return Object.fromEntries(namedColumns(column, table).map((name) => [name, table.numbers(name)]));
}

export const command: CommandDefinition = {
  summary: "How often each bound on a mean holds, on a battery of populations or on your own data",
  draws: true,
  runsTasks: true,
  readsTable: true,
  options: [
    option(
      "--populations <names>",
      "such as gamma, lognormal, pareto or rare-loss (default: the battery)",
      { parse: list },
    ),
    option("--data <file>", "take columns of this table for the populations"),
    option("--column <names>", "those columns", { repeatable: true }),
    option("--methods <names>", "default, or any method of prudent bound (default: default,apub)", {
      parse: list,
    }),
    option("--sizes <counts>", "sample sizes (default: 20,50,200)", { parse: listOf(integer) }),
    option("--replications <count>", "samples of each size (default: 2000)", { parse: integer }),
    option("--alpha <mass>", "the chance of a miss (default: 0.05)", { parse: number }),
  ],
  examples: [
    "prudent study coverage --report coverage.html",
    "prudent study coverage --data repairs.csv --column cost --methods default,student,bca",
  ],
  async run(flags: CoverageFlags, context) {
    const { populations, methods, sizes, replications, alpha } = flags;
    const columns = await readColumns(flags, context);
    const settings = {
      populations,
      columns,
      methods,
      sizes,
      replications,
      alpha,
      seed: context.seed,
    };
    const study = await coverageStudy({ ...settings, ...context.run });
    return {
      json: study,
      blocks: () => describe(study),
      figures: (charts, options) => illustrate(study, charts, options),
    };
  },
};
