import { type CommandDefinition, lazy } from "../../framework/command.js";
import { number, option, tableArgument } from "../../framework/options.js";
import { learningOptions } from "../grouped/options.js";

export const command: CommandDefinition = {
  summary: "Fit the most accurate classifier whose rates are alike in all groups",
  description:
    "Fit the most accurate randomised classifier whose rates are alike in all groups, and compare it on held-out rows with the unconstrained one.",
  readsTable: true,
  draws: true,
  runsTasks: true,
  arguments: [tableArgument()],
  options: [
    ...learningOptions(),
    option("--score <column>", "set per-group thresholds on these probabilities", {
      conflicts: ["features", "ridge"],
    }),
    option("--constraint <name>", "which rates must be alike", {
      choices: ["demographic-parity", "equal-opportunity", "equalized-odds"],
      default: "equalized-odds",
    }),
    option("--slack <gap>", "how far a group's rate may be from everyone's", {
      parse: number,
      default: 0.01,
    }),
    option(
      "--ridge <penalty>",
      "adds penalty × Σ coefficient² to the mean loss (default: 0.5/rows)",
      {
        parse: number,
      },
    ),
  ],
  examples: [
    "prudent fair loans.csv --label defaulted --groups sex --features income,debt --save fair.json",
    "prudent fair loans.csv --label defaulted --groups sex --score score --constraint demographic-parity",
  ],
  run: lazy(() => import("./action.js")),
};
