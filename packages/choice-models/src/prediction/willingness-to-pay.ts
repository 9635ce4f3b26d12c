import {
  asResult,
  InputError,
  listNames,
  requireOptions,
  showValue,
  unknownName,
  type Warning,
} from "@proj/core";
import { parseFormula } from "../formula/formula.js";
import { labelOf, mentions, parseExpression } from "../formula/parse.js";
import type { Utility } from "../formula/utility.js";
import { deltaMethod } from "../inference/estimates.js";
import { mixingOf } from "../models/mixed/tastes.js";
import {
  type ChoiceModel,
  type Estimate,
  INTERVAL_OPTIONS,
  type IntervalOptions,
  requireModel,
} from "../models/model.js";
import { drawnPopulation, type Population, populationOf } from "./population.js";

/** Options of {@link willingnessToPay}. */
export interface WillingnessOptions extends IntervalOptions {
  /** The coefficient of money. */
  readonly price: string;
}

/** The outcome of {@link willingnessToPay}. */
export interface Willingness {
  /** By coefficient, in the price's units. With latent classes, names end in the class's number. */
  readonly values: ReadonlyMap<string, Estimate>;
  /** Why the ratios may mislead. */
  readonly warnings: readonly Warning<"weak-price" | "normal-price" | "price-interaction">[];
}

/** With a denominator fewer standard errors from zero, a ratio is far from normal. */
const FIRM_Z = 3;

/** Each class, or the person with median tastes. */
function typicalPeople(model: ChoiceModel, parameters: Float64Array): Population {
  const { utility, structure } = model;
  if (structure.kind !== "mixed") return populationOf({ ...model, parameters }, 1);
  const centre = structure.random.map(() => new Float64Array(1));
  return drawnPopulation(mixingOf(utility, structure), parameters, centre);
}

/**
 * The ratios take one coefficient for the marginal utility of money. Where the price is multiplied
 * by other variables that holds only where they are 0, and where it enters in any other way, nowhere.
 */
function diagnosePriceTerms({ formula, define }: Utility, price: string): Willingness["warnings"] {
  const priced = new Set([price]);
  for (const [name, text] of define) if (mentions(parseExpression(text), priced)) priced.add(name);
  const { generic, chooser, specific } = parseFormula(formula);
  const products = generic.filter((term) => term.length > 1 && term.map(labelOf).includes(price));
  const further = [
    ...generic.flat().filter((factor) => labelOf(factor) !== price),
    ...[...chooser, ...specific].flat(),
  ].find((factor) => mentions(factor, priced));
  if (further !== undefined) {
    const message = `${showValue(price)} also enters the utility through ${showValue(labelOf(further))}, so its coefficient is not the value of money. For willingness to pay, fit the price in one term.`;
    throw new InputError("unsupported", message);
  }
  if (products.length === 0) return [];
  const others = new Set(products.flat().map(labelOf));
  others.delete(price);
  const message = `The value of money depends on ${listNames([...others])}. These ratios hold only where that is 0 or at its first level; centre it on the person you have in mind.`;
  return [{ code: "price-interaction", message }];
}

function diagnose(model: ChoiceModel, price: string, column: number): Willingness["warnings"] {
  const { structure } = model;
  const warnings: Warning<"weak-price" | "normal-price">[] = [];
  const slopes = deltaMethod(
    model,
    (parameters) => typicalPeople(model, parameters).tastes[column],
  );
  if (slopes.some(({ estimate, stdError }) => estimate > -FIRM_Z * stdError)) {
    const message = `The coefficient of ${showValue(price)} is not clearly negative, so the ratios are unstable and their intervals unreliable.`;
    warnings.push({ code: "weak-price", message });
  }
  const random = structure.kind === "mixed" ? structure.random : [];
  if (random.some(({ feature, distribution }) => feature === price && distribution === "normal")) {
    const message = `A normal coefficient of ${showValue(price)} leaves willingness to pay without a mean over people. These values are for median tastes.`;
    warnings.push({ code: "normal-price", message });
  }
  return warnings;
}

/**
 * What a person would pay for one more unit of each attribute: minus its coefficient over the
 * price's, with intervals by the delta method. In mixed logit it is the value at median tastes.
 *
 * @throws {@link InputError} if the price also enters through another expression, such as its square.
 * @example
 * willingnessToPay(fit, { price: "cost" }).values.get("time"); // negative: time is a bad
 */
export function willingnessToPay(model: ChoiceModel, options: WillingnessOptions): Willingness {
  requireOptions(options, { price: true, ...INTERVAL_OPTIONS });
  requireModel(model);
  const { price, alpha } = options;
  const { features } = model.utility;
  const column = features.indexOf(price);
  if (column < 0) throw unknownName("coefficient", price, features);
  const warnings = [...diagnosePriceTerms(model.utility, price), ...diagnose(model, price, column)];

  function ratiosAt(parameters: Float64Array): number[] {
    const { tastes } = typicalPeople(model, parameters);
    return tastes
      .toSpliced(column, 1)
      .flatMap((row) => [...row].map((taste, type) => -taste / tastes[column][type]));
  }
  const { shares } = typicalPeople(model, model.parameters);
  const suffixes = shares.length > 1 ? Array.from(shares, (_, type) => `_${type + 1}`) : [""];
  const names = features
    .toSpliced(column, 1)
    .flatMap((name) => suffixes.map((suffix) => name + suffix));
  const values = deltaMethod(model, ratiosAt, alpha).map(
    (value, index) => [names[index], value] as const,
  );
  return asResult({ values: new Map(values), warnings });
}
