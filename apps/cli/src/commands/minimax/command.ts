import { type CommandDefinition, lazy } from "../../framework/command.js";
import { number, option, tableArgument } from "../../framework/options.js";
import { learningOptions } from "../grouped/options.js";

export const command: CommandDefinition = {
  summary: "Fit the logistic regression whose worst group does best",
  description:
    "Fit the logistic regression whose worst group does best, and compare it on held-out rows with the model that is best on average.",
  readsTable: true,
  draws: true,
  runsTasks: true,
  arguments: [tableArgument()],
  options: [
    ...learningOptions(),
    option("--objective <name>", "regret subtracts the best loss of each group alone", {
      choices: ["loss", "regret"],
      default: "loss",
    }),
    option("--ridge <penalty>", "adds penalty × Σ coefficient² to the mean loss", {
      parse: number,
      default: 0.0005,
    }),
  ],
  examples: [
    "prudent minimax loans.csv --label defaulted --groups region,age --features income,debt --save minimax.json",
  ],
  run: lazy(() => import("./action.js")),
};
