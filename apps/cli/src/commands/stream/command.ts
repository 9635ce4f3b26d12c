import { type CommandDefinition, lazy } from "../../framework/command.js";
import {
  argument,
  integer,
  list,
  number,
  option,
  outputOption,
  underHeading,
} from "../../framework/options.js";

/** A resumed model brings these settings with it. */
const SETTING = { conflicts: ["resume"] };

export const command: CommandDefinition = {
  summary: "Predict each row of a drifting stream, then learn from its label",
  description:
    "Predicts each row before learning from it, in constant memory, and reports how it did beside the majority and no-change baselines. A row without a label is only predicted. A dotted name such as user.plan reaches into nested records.",
  readsTable: true,
  draws: true,
  arguments: [
    argument(
      "<file>",
      "a table, or LIBSVM or Vowpal Wabbit text; may end in .gz, or be - for stdin",
    ),
  ],
  options: [
    option("--label <columns>", "what to predict; several 0/1 columns make a label set", {
      parse: list,
    }),
    option(
      "--format <format>",
      "the file's format (default: by its extension, else a table of any kind)",
      {
        choices: ["csv", "jsonl", "libsvm", "vw"],
      },
    ),
    option("--features <columns>", "use only these columns (default: all the others)", {
      parse: list,
    }),
    option("--ignore <columns>", "leave these columns out", {
      parse: list,
      conflicts: ["features"],
    }),
    option("--weights <column>", "how many examples each row counts as"),
    option(
      "--id <column>",
      "names each row in --out, and joins a later row that brings its label (vw: tag)",
    ),
    option("--max-pending <rows>", "the most rows that wait for a label by id (default: 100000)", {
      parse: integer,
    }),
    option("--delay <rows>", "reveal each label only after this many more rows", {
      parse: integer,
      default: 0,
    }),
    option("--window <rows>", "rows in the rolling metrics", { parse: integer, default: 1000 }),
    option("--threads <count>", "the most threads to use; a stream takes only one", {
      parse: integer,
    }),
    option("--show <count>", "list this many of the features with the largest weights", {
      parse: integer,
    }),
    outputOption("--out <file>", "write each row's prediction as a table"),
    outputOption("--save <model>", "save the model at the end, or on Ctrl-C or SIGTERM"),
    option("--checkpoint <rows>", "also save it about once in this many rows", { parse: integer }),
    option("--resume <model>", "continue from a saved model, which --save may replace"),
    ...underHeading("Setting up a new model:", [
      option(
        "--task <task>",
        "what a label is (default: regression for quantities, multilabel for several columns, else multiclass)",
        {
          choices: ["multiclass", "binary", "multilabel", "ordinal", "regression"],
          ...SETTING,
        },
      ),
      option("--classes <names>", "the classes: NO,YES for binary, lowest first for ordinal", {
        parse: list,
        ...SETTING,
      }),
      option(
        "--coverage <share>",
        "the share of labels within regression's intervals (default: 0.9)",
        {
          parse: number,
          ...SETTING,
        },
      ),
      option("--text <columns>", "always split these columns into words", {
        parse: list,
        ...SETTING,
      }),
      option("--categorical <columns>", "always take these columns whole, even numbers", {
        parse: list,
        ...SETTING,
      }),
      option("--interactions <pairs>", "add products of features: A:B,C:D or all", {
        parse: list,
        ...SETTING,
      }),
      option("--bits <count>", "hash words and categories into 2^count buckets (default: 18)", {
        parse: integer,
        ...SETTING,
      }),
      option("--mode <mode>", "the pool, or the one learner with a proven bound (default: pool)", {
        choices: ["pool", "guaranteed"],
        ...SETTING,
      }),
      option("--step <rule>", "the guaranteed mode's step rule (default: polyak)", {
        choices: ["polyak", "constant", "adagrad"],
        ...SETTING,
      }),
      option("--radius <norm>", "the guaranteed mode's bound on the weights (default: 64)", {
        parse: number,
        ...SETTING,
      }),
    ]),
  ],
  examples: [
    "prudent stream clicks.csv --label outcome --out predictions.csv --save model.json",
    "prudent stream clicks.csv --label outcome --delay 50",
    "prudent stream clicks.csv --label price --out prices.csv",
    "prudent stream clicks.vw --show 5",
  ],
  run: lazy(() => import("./action.js")),
};
