import { type CommandDefinition, lazy } from "../../framework/command.js";
import {
  integer,
  number,
  option,
  orderOptions,
  range,
  tableArgument,
} from "../../framework/options.js";

export const command: CommandDefinition = {
  summary: "Confidence bounds on a mean or another statistic",
  description:
    "Bounds the mean of a column. Without --method it picks a sound one: Clopper-Pearson for 0/1 data, betting given --range, and otherwise the tail-aware bound, which allows for large values that the sample lacks. Other statistics, strata and schemes are bootstrapped, by BCa unless you name a method.",
  readsTable: true,
  draws: true,
  arguments: [tableArgument()],
  options: [
    option("--column <names>", "the values; each column is bounded on its own", {
      required: true,
      repeatable: true,
    }),
    option(
      "--method <name>",
      "for a mean: tail-aware, apub, efron, normal, student, hoeffding, empirical-bernstein, betting or clopper-pearson; for any statistic: percentile, basic, bca or studentized",
    ),
    option("--alpha <mass>", "the chance of a miss", { parse: number, default: 0.05 }),
    option("--side <side>", "which bound to give", {
      choices: ["upper", "lower", "both"],
      default: "upper",
    }),
    option("--range <lo,hi>", "the least and the greatest value that could ever occur", {
      parse: range,
    }),
    option(
      "--statistic <name>",
      "mean, median, variance, standard-deviation, or a percentile such as p90",
      { default: "mean" },
    ),
    option("--by <column>", "also bound each group of rows"),
    option("--compare", "also show every other method that applies", { conflicts: ["by"] }),
    option("--resamples <count>", "how many to draw; apub and efron draw none by default", {
      parse: integer,
    }),
    ...orderOptions("the rows are a time series"),
    option("--strata <column>", "resample within these strata"),
    option("--cluster <column>", "names the rows that depend on each other", {
      conflicts: ["strata"],
    }),
    option("--scheme <name>", "resample runs of rows, for a time series", {
      choices: ["stationary", "moving-block"],
      conflicts: ["strata", "cluster"],
    }),
    option("--block-length <rows>", "the length of those runs (default: from the data)", {
      parse: number,
    }),
  ],
  examples: [
    "prudent bound repairs.csv --column cost --compare",
    "prudent bound repairs.csv --column rating --range 1,5 --side lower",
    "prudent bound repairs.csv --column cost --statistic p90 --by depot",
  ],
  run: lazy(() => import("./action.js")),
};
