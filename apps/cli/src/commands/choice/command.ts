import { InvalidArgumentError, type Option } from "commander";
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

function pair(text: string): string[] {
  const items = list(text);
  if (items.length === 2) return items;
  throw new InvalidArgumentError("Give two items, as A,B.");
}

const group = (heading: string, options: Option[]): Option[] =>
  options.map((each) => each.helpGroup(heading));

const layout = group("Layout of the file:", [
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
  option("--chosen <column>", "long: true on the chosen row; wide: the chosen alternative"),
  option("--rank <column>", "long: 1 for the best, and blank for the unranked", {
    conflicts: ["chosen"],
  }),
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

const model = group("Model:", [
  option(
    "--formula <text>",
    'generic | chooser-specific | alternative-specific, as "price + time | income"',
  ),
  option("--define <name=expression>", "a new variable; repeat it for more", {
    parse: assignment(String),
    repeatable: true,
  }),
  option("--reference <alternative>", "whose constant is 0 (default: the first)"),
  option("--nest <name=A,B>", "nested logit; repeat it for each nest", {
    parse: assignment(list),
    repeatable: true,
    conflicts: ["random", "classes"],
  }),
  option("--separate-lambdas", "give each nest its own lambda"),
  option(
    "--random <variable:distribution,...>",
    "mixed logit, with normal, lognormal or negative-lognormal",
    { parse: listOf(randomCoefficient), conflicts: ["classes"] },
  ),
  option("--correlated", "let the random coefficients vary together"),
  option("--draws <count>", "for each person (default: until simulation error is small)", {
    parse: integer,
  }),
  option("--sequence <kind>", "of the draws", { choices: ["halton", "sobol"] }),
  option("--classes <count>", "latent-class logit", { parse: integer }),
  option("--starts <count>", "its random starts (default: 5 for each class)", { parse: integer }),
  option("--ridge <beta|cv>", "penalty on squared scores or coefficients; cv cross-validates it", {
    parse: (text) => (text === "cv" ? text : number(text)),
    conflicts: ["nest", "random", "classes"],
  }),
  option("--folds <count>", "for --ridge cv (default: 5)", { parse: integer }),
  option("--method <name>", "for item scores (default: newton-cg)", {
    choices: ["newton-cg", "gradient"],
  }),
  option("--hessian <form>", "how Newton-CG multiplies (default: implicit)", {
    choices: ["implicit", "sparse"],
  }),
  option("--steps <count>", "the most steps to take", { parse: integer }),
  option("--time-limit <seconds>", "then give the best so far", { parse: number }),
  option("--errors <kind>", "the standard errors (default: what suits the data)", {
    choices: ["hessian", "robust", "outer-product"],
  }),
  option("--alpha <mass>", "outside each interval (default: 0.05)", { parse: number }),
]);

const uses = group("Using a fit:", [
  option(
    "--against <formula|logit>",
    "likelihood-ratio test against a smaller formula or the plain logit",
  ),
  option("--compare <A,B>", "the difference of two item scores; repeat it for more", {
    parse: pair,
    repeatable: true,
  }),
  option("--show <count>", "how many of the best items to list (default: 10)", { parse: integer }),
  option("--shares", "each alternative's predicted share"),
  option("--wtp <price>", "willingness to pay, given the coefficient of money"),
  option("--elasticity <variable>", "own and cross elasticities; repeat it for more", {
    repeatable: true,
  }),
  option(
    "--assortment <revenue>",
    "the offer that earns most; a column or, for items, a file of item,revenue",
  ),
  option("--max-size <count>", "the most alternatives in it", { parse: integer }),
  outputOption("--out <file>", "write the probabilities, or newly fitted item scores, as CSV"),
  option("--simulate", "add simulated choices to the probabilities"),
  outputOption("--save <model>", "save the model as JSON"),
  option("--model <model>", "apply a saved model to the file instead of fitting one", {
    conflicts: [
      "formula",
      "define",
      "reference",
      "nest",
      "random",
      "classes",
      "ridge",
      "against",
      "compare",
      "save",
      "errors",
    ],
  }),
]);

export const command: CommandDefinition = {
  summary: "Who chooses what: item scores and logit, nested, mixed and latent-class models",
  readsTable: true,
  runsTasks: true,
  draws: true,
  arguments: [argument("<file>", "a table, or lists of items; may end in .gz, or be - for stdin")],
  options: [...layout, ...model, ...uses],
  examples: [
    "prudent choice searches.txt --format sets --ridge cv",
    'prudent choice commutes.csv --situation trip --alternative mode --chosen taken --formula "cost + time | income" --wtp cost',
    'prudent choice commutes-wide.csv --alternatives bike,bus,car,train --chosen mode --available ok --formula "cost + time" --nest transit=bus,train',
  ],
  run: lazy(() => import("./action.js")),
};
