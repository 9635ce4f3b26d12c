import {
  InputError,
  type Label,
  levelFinder,
  type OptionNames,
  requireWithinLimit,
  showValue,
  unknownName,
} from "@proj/core";
import type { ChoiceData } from "../data/choice-data.js";
import { respell } from "../data/label-codes.js";
import { evaluate } from "./evaluate.js";
import { expandTerms, type Feature, type FeatureContext } from "./features.js";
import { MAX_COEFFICIENTS, parseFormula } from "./formula.js";
import { parseExpression } from "./parse.js";
import { createScope, type Scope, type Variable } from "./variables.js";

/** How to write the utility of an alternative. */
export interface UtilityOptions {
  /**
   * As in R's mlogit, `price + catch | income | time` lists generic, chooser-specific and
   * alternative-specific variables, with constants unless the second part holds `0`.
   * Default: the data's accessors as generic variables, without constants.
   */
  readonly formula?: string;
  /** New variables as expressions, such as `{ cost: "fare / income" }`. Each sees those before it. */
  readonly define?: Readonly<Record<string, string>>;
  /** The alternative whose constant and chooser-specific coefficients are 0. Default: the first. */
  readonly reference?: Label;
}

export const UTILITY_OPTIONS: OptionNames<UtilityOptions> = {
  formula: true,
  define: true,
  reference: true,
};

/** A utility function in full, so that it means the same on new data. */
export interface Utility {
  /** The formula. */
  readonly formula: string;
  /** The definitions, in order. */
  readonly define: readonly (readonly [name: string, expression: string])[];
  /** The alternatives, if any has a coefficient of its own; otherwise empty. */
  readonly alternatives: readonly string[];
  /** The alternative against which constants are measured. */
  readonly reference: string;
  /** The alternative that stands for choosing nothing. */
  readonly none?: string;
  /** The levels of each categorical variable. */
  readonly levels: readonly (readonly [variable: string, levels: readonly string[]])[];
  /** The name of each coefficient of the utility. */
  readonly features: readonly string[];
}

/** A change of one variable by a factor, for elasticities. */
export interface Stretch {
  readonly variable: string;
  readonly factor: number;
}

function stretched(scope: Scope, { variable, factor }: Stretch, applies: () => boolean): Scope {
  return (name, asLabels) => {
    const value = scope(name, asLabels);
    if (name !== variable || !applies() || !(value instanceof Float64Array)) return value;
    return value.map((entry) => entry * factor);
  };
}

function createContext(
  data: ChoiceData,
  utility: Utility,
  strict: boolean,
  stretch?: Stretch,
): FeatureContext {
  const definitions = new Map<string, Variable>();
  const plain = createScope(data, definitions, !strict);
  // A name that is redefined in terms of itself must be stretched only once.
  const isDefined = utility.define.some(([name]) => name === stretch?.variable);
  const scope = stretch
    ? stretched(plain, stretch, () => definitions.has(stretch.variable) === isDefined)
    : plain;
  const context = {
    data,
    scope,
    strict,
    offerCount: data.rows.length,
    levels: new Map(utility.levels),
  };
  for (const [name, text] of utility.define)
    definitions.set(name, evaluate(parseExpression(text), context));
  return context;
}

function buildFeatures(utility: Utility, context: FeatureContext): Feature[] {
  const { generic, chooser, specific, constants } = parseFormula(utility.formula);
  const { alternatives, reference, none } = utility;
  const others = alternatives.filter((name) => name !== reference);
  const labels = respell(
    context.data.alternatives.labels,
    none === undefined ? alternatives : [...alternatives, none],
  );
  function spread(features: readonly Feature[], among: readonly string[]): Feature[] {
    const mend = "If the alternatives are not a few fixed kinds, drop their constants with | 0.";
    requireWithinLimit("coefficients", features.length * among.length, MAX_COEFFICIENTS, mend);
    return features.flatMap((feature) =>
      among.map((each) => ({
        ...feature,
        name: `${feature.name}_${each}`,
        factors: feature.factors ?? [feature],
        only: labels.indexOf(each),
      })),
    );
  }

  const withConstant = constants ? others : none === undefined ? [] : [none];
  const ones = new Float64Array(withConstant.length > 0 ? context.offerCount : 0).fill(1);
  return [
    ...spread([{ name: "asc", values: ones, bound: 1 }], withConstant),
    ...expandTerms(generic, false, context),
    ...spread(expandTerms(chooser, true, context), others),
    ...spread(
      expandTerms(specific, false, context),
      alternatives.filter((name) => name !== none),
    ),
  ];
}

function defaultFormula({ variables }: ChoiceData): string {
  if (variables.size > 0)
    return `${[...variables.keys()].map((name) => `\`${name}\``).join(" + ")} | 0`;
  throw new InputError("invalid-argument", 'Give a formula, such as "price + time", or accessors.');
}

/** Refuses two coefficients of one name, which could not be told apart in the results. */
export function requireDistinctNames(names: readonly string[]): void {
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated === undefined) return;
  const message = `Two coefficients would be named ${showValue(repeated)}. Remove or rename one variable.`;
  throw new InputError("invalid-argument", message);
}

/** Settles a utility on the data that it will be fitted to. */
export function compileUtility(
  data: ChoiceData,
  options: UtilityOptions,
): { utility: Utility; features: Feature[] } {
  const { formula = defaultFormula(data), define = {} } = options;
  const { labels } = data.alternatives;
  const given = options.reference ?? labels.find((label) => label !== data.none);
  const [reference] = respell([String(given)], labels);
  if (!labels.includes(reference)) throw unknownName("alternative", reference, labels);
  const { chooser, specific, constants } = parseFormula(formula);
  const isLabelled = constants || chooser.length + specific.length > 0;

  const draft: Utility = {
    formula,
    define: Object.entries(define),
    alternatives: isLabelled ? labels : [],
    reference,
    none: data.none,
    levels: [],
    features: [],
  };
  const context = createContext(data, draft, true);
  const features = buildFeatures(draft, context);
  requireWithinLimit("coefficients", features.length, MAX_COEFFICIENTS);
  if (features.length === 0) {
    throw new InputError(
      "invalid-argument",
      `The formula ${showValue(formula)} leaves nothing to estimate.`,
    );
  }
  const names = features.map(({ name }) => name);
  requireDistinctNames(names);
  return { utility: { ...draft, levels: [...context.levels], features: names }, features };
}

/** The features of a settled utility on any data. */
export function featuresOf(utility: Utility, data: ChoiceData, stretch?: Stretch): Feature[] {
  const known = utility.alternatives;
  const find = levelFinder(known);
  const stranger = data.alternatives.labels.find((label) => find(label) < 0);
  if (known.length > 0 && stranger !== undefined) {
    throw unknownName("alternative in the model named", stranger, known);
  }
  const features = buildFeatures(utility, createContext(data, utility, false, stretch));
  const names = JSON.stringify(features.map(({ name }) => name));
  if (names === JSON.stringify(utility.features)) return features;
  throw new InputError("invalid-format", "The model's coefficients do not match its formula.");
}
