import { InvalidArgumentError } from "commander";
import { type CommandDefinition, lazy } from "../../framework/command.js";
import {
  argument,
  assignment,
  integer,
  list,
  listOf,
  number,
  option,
  outputOption,
  timeLimitOption,
  underHeading,
} from "../../framework/options.js";

function alternative(text: string): { name: string; code: string } {
  const [name, code] = text.includes("=") ? assignment(String)(text) : [text, text];
  return { name, code };
}

/** The last colon separates, since the name of an interaction holds one too. */
function randomCoefficient(text: string): [name: string, distribution: string] {
  const colon = text.lastIndexOf(":");
  if (colon < 1)
    throw new InvalidArgumentError("Write it as VARIABLE:DISTRIBUTION, such as time:normal.");
  return [text.slice(0, colon).trim(), text.slice(colon + 1).trim()];
}

/** `NAME` or `NAME=START`. */
function parameter(text: string): [name: string, start: number | null] {
  return text.includes("=") ? assignment(number)(text) : [text, null];
}

/** `ALT=EXPRESSION`, or an expression for all other alternatives, which may hold a comparison. */
function utility(text: string): [alternative: string, expression: string] {
  return /^[^=<>!]+=(?!=)/.test(text) ? assignment(String)(text) : ["*", text];
}

/** `LO,HI` or `LO:HI`, where an end may be left out. */
function bounds(text: string): [lower: number, upper: number] {
  const ends = text.split(/[,:]/).map((end) => end.trim());
  if (ends.length !== 2) throw new InvalidArgumentError("Write it as NAME=LO,HI, such as scale=0,");
  return [
    ends[0] === "" ? -Infinity : number(ends[0]),
    ends[1] === "" ? Infinity : number(ends[1]),
  ];
}

function pair(text: string): string[] {
  const items = list(text);
  if (items.length === 2) return items;
  throw new InvalidArgumentError("Give two items, as A,B.");
}

const layout = underHeading("Layout of the file:", [
  option(
    "--format <layout>",
    "sets and rankings hold one list of items a line, best first; the others follow from their flags",
    {
      choices: ["long", "wide", "pairs", "sets", "rankings"],
    },
  ),
  option("--situation <column>", "long: the id of the choice situation"),
  option("--alternative <column>", "long: the id of the alternative"),
  option(
    "--alternatives <name[=code],...>",
    "wide: the alternatives, with columns such as time_car",
    { parse: listOf(alternative) },
  ),
  option(
    "--chosen <column>",
    "long: true on the chosen row; wide: the chosen alternative, or BEST,SECOND,... for a ranking",
  ),
  option("--worst <column>", "the same for the worst of the rest, as in MaxDiff"),
  option(
    "--rank <variable>",
    "1 for the best, equal for ties, blank if unranked, -1 for the worst",
    {
      conflicts: ["chosen", "worst"],
    },
  ),
  option("--available <variable>", "false or 0 where an alternative could not be chosen"),
  option("--none <alternative>", "the option of choosing nothing, whose attributes may be blank"),
  option("--winner <column>", "pairs: the item that won"),
  option("--loser <column>", "pairs: the item that lost"),
  option("--top <places>", "rankings: only so many places are ranked", { parse: integer }),
  option("--panel <column>", "who chose; tastes and standard errors then go by person"),
  option("--cluster <column>", "cluster standard errors on this"),
  option("--weights <column>", "the weight of each situation"),
  option("--weight-kind <kind>", "counts of identical situations, or survey weights", {
    choices: ["frequency", "sampling"],
  }),
]);

const model = underHeading("Model:", [
  option(
    "--formula <text>",
    'generic | chooser-specific | alternative-specific, as "price + time | income"',
  ),
  option(
    "--utility <[alt=]expression>",
    "any expression in variables, parameters and `formula`; repeat it for each alternative",
    { parse: utility, repeatable: true },
  ),
  option("--parameters <name[=start],...>", "what to estimate in the utilities", {
    parse: listOf(parameter),
  }),
  option("--fix <name=value,...>", "hold coefficients at values", {
    parse: listOf(assignment(number)),
  }),
  option("--bounds <name=lo,hi>", "keep a coefficient in a range; repeat it for more", {
    parse: assignment(bounds),
    repeatable: true,
  }),
  option("--define <name=expression>", "a new variable or, with --model, a scenario; repeatable", {
    parse: assignment(String),
    repeatable: true,
  }),
  option("--reference <alternative>", "whose constant is 0 (default: the first)"),
  option("--nest <name=A,B>", "a nest of alternatives or nests, which may overlap; repeatable", {
    parse: assignment(list),
    repeatable: true,
  }),
  option("--separate-lambdas", "give each nest its own lambda"),
  option(
    "--random <variable:distribution,...>",
    "mixed logit, with normal, lognormal, negative-lognormal, uniform or triangular",
    { parse: listOf(randomCoefficient) },
  ),
  option("--correlated", "let the random coefficients vary together"),
  option("--draws <count>", "for each person (default: until simulation error is small)", {
    parse: integer,
  }),
  option("--sequence <kind>", "of the draws", { choices: ["halton", "sobol"] }),
  option("--classes <count>", "latent-class logit", { parse: integer }),
  option("--membership <formula>", 'the traits on which class depends, as "age + income"'),
  option("--shared <coefficient,...>", "those that are the same in every class", { parse: list }),
  option("--starts <count>", "random starts for classes (default: many, until the best recurs)", {
    parse: integer,
  }),
  option("--ridge <beta|cv>", "penalty on squared scores or coefficients; cv cross-validates it", {
    parse: (text) => (text === "cv" ? text : number(text)),
    conflicts: ["nest", "random", "classes", "utility", "fix", "bounds"],
  }),
  option("--folds <count>", "for --ridge cv (default: 5)", { parse: integer }),
  option("--method <name>", "for item scores (default: newton-cg)", {
    choices: ["newton-cg", "gradient"],
  }),
  option("--hessian <form>", "how Newton-CG multiplies (default: implicit)", {
    choices: ["implicit", "sparse"],
  }),
  option("--steps <count>", "the most steps to take", { parse: integer }),
  timeLimitOption(),
  option("--errors <kind>", "the standard errors (default: what suits the data)", {
    choices: ["hessian", "robust", "outer-product"],
  }),
  option("--alpha <mass>", "outside each interval (default: 0.05)", { parse: number }),
]);

const uses = underHeading("Using a fit:", [
  option(
    "--against <formula|logit>",
    "likelihood-ratio test against a smaller formula or the plain logit",
  ),
  option("--compare <A,B>", "the difference of two item scores; repeat it for more", {
    parse: pair,
    repeatable: true,
  }),
  option("--show <count>", "how many of the best items to list (default: 10)", { parse: integer }),
  option("--holdout <share>", "fit without this share of people, and score the model on them", {
    parse: number,
  }),
  option("--shares", "each alternative's predicted share"),
  option("--wtp <price>", "willingness to pay, given the coefficient or variable of money"),
  option("--elasticity <variable>", "own and cross elasticities; repeat it for more", {
    repeatable: true,
  }),
  option(
    "--assortment <revenue>",
    "the offer that earns most; a column or, for items, a file of item,revenue",
  ),
  option("--max-size <count>", "the most alternatives in it", { parse: integer }),
  outputOption("--out <file>", "write probabilities and utilities, or newly fitted item scores"),
  option(
    "--history <file>",
    "earlier choices in the same layout, which --out then learns each person from",
  ),
  outputOption("--individuals <file>", "write each person's tastes and class probabilities"),
  option("--simulate", "add simulated choices to the probabilities"),
  outputOption("--save <model>", "save the model as JSON"),
  option("--model <model>", "apply a saved model to the file instead of fitting one", {
    conflicts: [
      "formula",
      "utility",
      "parameters",
      "fix",
      "bounds",
      "holdout",
      "reference",
      "nest",
      "random",
      "classes",
      "ridge",
      "against",
      "compare",
      "errors",
    ],
  }),
]);

const scenario = underHeading("Scenarios on a saved model, with --define:", [
  option("--add <new=like,...>", "a new alternative, which starts as a copy of another", {
    parse: listOf(assignment(String)),
  }),
  option("--remove <alternative,...>", "take these away", { parse: list }),
  option("--constant <alt=value,...>", "add this to its utility", {
    parse: listOf(assignment(number)),
  }),
  option("--calibrate <alt=share,...>", "first shift the constants to match these known shares", {
    parse: listOf(assignment(number)),
  }),
  option("--surplus <price>", "the change in consumer surplus, in units of this variable"),
]);

export const command: CommandDefinition = {
  summary: "Who chooses what: any utility, with nests, random tastes and classes; item scores",
  readsTable: true,
  runsTasks: true,
  draws: true,
  arguments: [argument("<file>", "a table, or lists of items; may end in .gz, or be - for stdin")],
  options: [...layout, ...model, ...uses, ...scenario],
  examples: [
    "prudent choice searches.txt --format sets --ridge cv",
    'prudent choice commutes.csv --situation trip --alternative mode --chosen taken --formula "cost + time | income" --wtp cost',
    'prudent choice commutes-wide.csv --alternatives bike,bus,car,train --chosen mode --available ok --formula "cost + time" --nest transit=bus,train',
    'prudent choice commutes.csv --situation trip --alternative mode --chosen taken --formula time --utility "scale * (formula - cost)" --parameters scale',
  ],
  run: lazy(() => import("./action.js")),
};
