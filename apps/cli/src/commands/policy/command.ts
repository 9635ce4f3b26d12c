import { type CommandDefinition, type CommandGroup, lazy } from "../../framework/command.js";
import {
  argument,
  assignment,
  integer,
  number,
  option,
  orderOptions,
  outputOption,
} from "../../framework/options.js";
import { pathOptions } from "../solve/multistage/options.js";

const policyArgument = () => argument("<policy>", "a policy from `solve --save`");
const values = { parse: assignment(number), repeatable: true };

const apply: CommandDefinition = {
  summary: "What to do now, given the stage, the state and what was seen",
  arguments: [policyArgument()],
  options: [
    option("--stage <number>", "the stage, from 1", { parse: integer, default: 1 }),
    option("--state <name=value>", "a state as the stage starts; may be repeated", values),
    option("--observed <column=value>", "what was seen in the stage; may be repeated", values),
    option("--regime <name>", "the regime that came with the observation"),
    option("--previous-regime <name>", "the regime of the stage before"),
    option("--decided <name=value>", "what was in fact decided before the observation", values),
  ],
  examples: [
    "prudent policy apply policy.json --stage 3 --state level=80",
    "prudent policy apply policy.json --stage 3 --state level=80 --observed inflow=35",
  ],
  run: lazy(() => import("./apply.js")),
};

const simulate: CommandDefinition = {
  summary: "Follow a policy along the paths of a table",
  readsTable: true,
  arguments: [policyArgument()],
  options: [
    option("--data <file>", "observations, one a row", { required: true }),
    ...pathOptions(),
    ...orderOptions("neighbouring paths depend on each other"),
    option("--alpha <mass>", "the chance that an interval misses", {
      parse: number,
      default: 0.05,
    }),
    outputOption("--out <file>", "write each stage of each path as a table"),
  ],
  examples: ["prudent policy simulate policy.json --data reservoir-later.csv --out months.csv"],
  run: lazy(() => import("./simulate.js")),
};

export const command: CommandGroup = {
  summary: "Use a multistage policy that solve has saved",
  subcommands: {
    apply: async () => ({ command: apply }),
    simulate: async () => ({ command: simulate }),
  },
};
