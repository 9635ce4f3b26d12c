import { type CommandDefinition, lazy } from "../../framework/command.js";
import { option, tableArgument, timeLimitOption } from "../../framework/options.js";

export const command: CommandDefinition = {
  summary: "Share the cost of collecting data so that nobody wants to leave",
  description:
    "Share the cost of collecting data among agents. The table has a row for each: its name in `agent`, the utility that it needs in `target`, and optionally a `contribution` to audit. With linear utilities, a column named for each agent gives what one of that agent's samples is worth to the row's. With coverage utilities, the other columns are points, and hold the row's probabilities.",
  readsTable: true,
  arguments: [tableArgument()],
  options: [
    option("--utility <kind>", "how contributions become utility", {
      choices: ["linear", "coverage"],
      default: "linear",
    }),
    timeLimitOption(),
  ],
  examples: ["prudent share hospitals.csv"],
  run: lazy(() => import("./action.js")),
};
