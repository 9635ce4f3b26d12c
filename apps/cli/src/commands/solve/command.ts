import { type CommandDefinition, lazy } from "../../framework/command.js";
import {
  argument,
  assignment,
  integer,
  listOf,
  number,
  option,
  orderOptions,
  outputOption,
  range,
} from "../../framework/options.js";
import { multistageOptions } from "./multistage/options.js";

const numbers = { parse: listOf(number) };

const inputOptions = [
  option("--data <file>", "observations for a JSON model or a module, one a row", {
    conflicts: ["sample"],
  }),
  option("--weights <column>", "make the rows a known distribution, with these weights"),
  ...orderOptions("the rows are a time series, so test only on later ones"),
  option("--sample <count>", "solve a sample of an SMPS model's scenarios", { parse: integer }),
  option(
    "--fix <name=value|file>",
    "hold a variable, or a plan that --out wrote; may be repeated",
    {
      repeatable: true,
    },
  ),
];

const riskOptions = [
  option(
    "--risk <measure>",
    "what to optimise: mean, apub, cvar, wasserstein, or a .js or .mjs file that exports a risk measure (default: apub with --data, otherwise mean)",
  ),
  option("--alpha <mass>", "tail mass of apub and cvar (default: 0.05)", { parse: number }),
  option("--mean-weight <share>", "blend apub or cvar with this share of the mean (default: 0)", {
    parse: number,
  }),
  option("--resamples <count>", "use APUB's resampled form, with this many", { parse: integer }),
  option("--block-length <rows>", "make APUB resample runs of this many rows", { parse: number }),
  option("--radius <distance>", "Wasserstein radius (default: by cross-validation)", {
    parse: number,
  }),
  option("--radii <list>", "the radii that cross-validation chooses among", numbers),
  option("--support <kind>", "where Wasserstein's worst case may lie (default: observed)", {
    choices: ["observed", "box", "unbounded"],
  }),
  option("--box <column=lo,hi>", "a column's range in a box support; may be repeated", {
    parse: assignment(range),
    repeatable: true,
  }),
];

const solverOptions = [
  option("--method <name>", "the solver", {
    choices: ["auto", "l-shaped", "sddp", "extensive"],
    default: "auto",
  }),
  option(
    "--gap <share>",
    "relative gap that counts as optimal (default: 1e-6, or 1e-4 with integers)",
    { parse: number },
  ),
  option("--time-limit <seconds>", "then return the best decision so far", { parse: number }),
  option("--steps <count>", "L-shaped iterations (default: 5000)", {
    parse: integer,
  }),
];

const judgingOptions = [
  option(
    "--no-promise",
    "skip the bound on what the decision will deliver, which doubles the time",
  ),
  option("--test <file>", "evaluate the decision on these other observations"),
  option("--test-sample <count>", "evaluate it on a fresh sample of an SMPS model", {
    parse: integer,
  }),
  option(
    "--replications <count>",
    "bound its optimality gap from this many batches of the test data",
    {
      parse: integer,
    },
  ),
  option("--cross-validate", "estimate its out-of-sample objective from the data itself"),
  option(
    "--folds <count>",
    "folds of cross-validation (default: 5) and of the promise (default: 2)",
    { parse: integer },
  ),
  option("--interval-alpha <mass>", "the chance that the promise or an interval misses", {
    parse: number,
    default: 0.05,
  }),
  option("--evpi", "value perfect information (EVPI) and the stochastic solution (VSS)"),
  option("--frontier <alphas>", "also solve at these tail masses, such as 1,0.2,0.05", numbers),
];

export const command: CommandDefinition = {
  summary: "Best two-stage decision or multistage policy, and how well it holds up",
  readsTable: true,
  draws: true,
  runsTasks: true,
  arguments: [
    argument(
      "<model>",
      "JavaScript or TypeScript module, JSON model, or SMPS core file with its .tim and .sto beside it",
    ),
  ],
  options: [
    ...inputOptions,
    ...multistageOptions,
    ...riskOptions,
    ...solverOptions,
    ...judgingOptions,
    option("--explain", "also give each scenario's recourse, slacks and objective"),
    outputOption("--out <file>", "write the decision as a table"),
    outputOption("--recourse <file>", "write each scenario's objective and recourse as a table"),
    outputOption("--test-recourse <file>", "write the same for the test data"),
    outputOption(
      "--sensitivity <file>",
      "write slacks, shadow prices and reduced costs as a table",
    ),
    outputOption("--write-mps <file>", "write the extensive form as an MPS file"),
  ],
  examples: [
    "prudent solve bakery.json --data bakery-history.csv --test bakery-later.csv",
    "prudent solve bakery.json --data bakery-history.csv --risk wasserstein --cross-validate",
    "prudent solve facilities.ts --data facilities-demand.csv --explain --recourse shipments.csv",
    "prudent solve reservoir.ts --data reservoir-inflows.csv --stage month --save policy.json",
    "prudent solve farmer.cor --evpi",
    "prudent solve farmer.cor --sample 50 --risk apub --frontier 1,0.2,0.05",
  ],
  run: lazy(() => import("./action.js")),
};
