import { type CommandDefinition, lazy } from "../../framework/command.js";
import { number, option, orderOptions, tableArgument } from "../../framework/options.js";

export const command: CommandDefinition = {
  summary: "Difference and lift of each group over a control, as in an A/B test",
  description:
    "Compares the mean of each metric between a control and every other group. The intervals hold all at once, for rare events and skewed amounts too.",
  readsTable: true,
  arguments: [tableArgument()],
  options: [
    option("--column <names>", "the metrics: amounts, or yes/no outcomes", {
      required: true,
      repeatable: true,
    }),
    option("--by <column>", "each row's group", { required: true }),
    option(
      "--control <group>",
      'the group to compare with (default: "control", or the first in order)',
    ),
    option(
      "--per <column>",
      "divide each metric's total by this column's, as in revenue per session",
    ),
    option("--cluster <column>", "names the rows that depend on each other, such as one user's"),
    option("--alpha <mass>", "the chance that any comparison misses", {
      parse: number,
      default: 0.05,
    }),
    ...orderOptions("the rows are a time series"),
  ],
  examples: [
    "prudent compare checkout.csv --column bought,revenue --by variant",
    "prudent compare checkout.csv --column revenue --by variant --per sessions",
  ],
  run: lazy(() => import("./action.js")),
};
