import { type CommandDefinition, lazy } from "../../framework/command.js";
import {
  argument,
  integer,
  list,
  number,
  option,
  outputOption,
  timeLimitOption,
} from "../../framework/options.js";

export const command: CommandDefinition = {
  summary: "Rank items from contests or votes, with Elo ratings and intervals on ranks",
  description:
    "Ranks items from a table with the columns model_a, model_b and winner, which may hold ties, or from a PrefLib file of orders.",
  readsTable: true,
  arguments: [
    argument("<file>", "a table of contests, or a PrefLib .soc, .soi, .toc or .toi file"),
  ],
  options: [
    option("--first <column>", "the item at home or shown first (default: model_a)"),
    option("--second <column>", "the other item (default: model_b)"),
    option("--winner <column>", "the winner, its column's name, or tie (default: winner)"),
    option("--counts <wins,losses[,ties]>", "columns that count the first item's results", {
      parse: list,
      conflicts: ["winner"],
    }),
    option("--position", "fit an advantage for the first item, as for playing at home"),
    option(
      "--covariates <name,...>",
      "what else sways a contest: NAME_a less NAME_b, or a column NAME",
      {
        parse: list,
      },
    ),
    option("--cluster <column>", "who judged; standard errors are clustered on it"),
    option("--weights <column>", "the weight of each row"),
    option("--weight-kind <kind>", "counts of identical rows, or survey weights", {
      choices: ["frequency", "sampling"],
    }),
    option("--ridge <beta>", "penalty on squared scores, for an item that never loses", {
      parse: number,
    }),
    option("--errors <kind>", "the standard errors (default: what suits the data)", {
      choices: ["hessian", "robust"],
    }),
    option("--alpha <mass>", "outside each interval (default: 0.05)", { parse: number }),
    timeLimitOption(),
    option("--show <count>", "how many of the best items to list (default: 30)", {
      parse: integer,
    }),
    outputOption("--out <file>", "write every item's rank, score and rating"),
  ],
  examples: [
    "prudent leaderboard votes.csv --position --covariates length --report leaderboard.html",
  ],
  run: lazy(() => import("./action.js")),
};
