import type * as Charts from "@proj/charts";
import type { CriteriaStudy } from "@proj/studies";
import type { Option } from "commander";
import { integer, listOf, number, option } from "../../framework/options.js";
import { formatPercent } from "../../output/format.js";
import type { Block, ReportFigure } from "../../output/outcome.js";

/** The options that the two-stage studies share, with their defaults in words. */
export function criteriaOptions(sizes: string, alphas: string): Option[] {
  return [
    option("--sizes <list>", `observations in a sample (default: ${sizes})`, {
      parse: listOf(integer),
    }),
    option("--alphas <list>", `tail masses of APUB (default: ${alphas})`, {
      parse: listOf(number),
    }),
    option("--replications <n>", "samples of each size (default: 100)", { parse: integer }),
    option("--test-size <n>", "draws that measure a true cost (default: 100000)", {
      parse: integer,
    }),
  ];
}

export function describeCriteria({ outcomes, bestCost }: CriteriaStudy): Block[] {
  return [
    {
      columns: ["N", "Criterion", "Mean true cost", "Standard error", "Deviation", "Coverage"],
      rows: outcomes.map(({ size, label, mean, stdError, deviation, coverage }) => [
        size,
        label,
        Math.round(mean),
        Math.round(stdError),
        Math.round(deviation),
        formatPercent(coverage),
      ]),
    },
    `Coverage is how often the reported objective was at least its decision's true cost. The best decision found costs ${Math.round(bestCost)}.`,
  ];
}

/** Each criterion's mean true cost, with error bars. */
export function meanCostFigure(
  { outcomes }: CriteriaStudy,
  charts: typeof Charts,
  options: Charts.FigureOptions,
): ReportFigure {
  const rows = outcomes.map(({ size, label, mean, stdError }) => ({
    label: `N = ${size}`,
    series: label,
    estimate: mean,
    lower: mean - 2 * stdError,
    upper: mean + 2 * stdError,
  }));
  return {
    title: "Mean true cost",
    caption: "Lower is better. Each bar reaches two standard errors either way.",
    figure: charts.intervalChart({ rows, x: { label: "True cost" } }, options),
  };
}

/** The cost and the coverage of one method, as its caution grows. */
export function cautionFigures(
  study: CriteriaStudy,
  caution: Charts.Caution,
  charts: typeof Charts,
  options: Charts.FigureOptions,
): ReportFigure[] {
  const method = caution === "radius" ? "Wasserstein DRO" : "APUB";
  return [
    {
      title: `True cost under ${method}`,
      caption: "The mean over the samples, with a band from the 10th to the 90th percentile.",
      figure: charts.cautionCostChart(study, caution, options),
    },
    {
      title: `Coverage under ${method}`,
      caption: "How often the reported objective was at least the true cost of its decision.",
      figure: charts.cautionCoverageChart(study, caution, options),
    },
  ];
}
