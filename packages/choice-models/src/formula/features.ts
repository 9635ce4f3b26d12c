import {
  InputError,
  levelFinder,
  requireWithinLimit,
  showValue,
  truthOf,
  unknownName,
} from "@proj/core";
import type { ChoiceData } from "../data/choice-data.js";
import { type LabelCodes, sortLabels } from "../data/label-codes.js";
import { type Environment, evaluate, evaluateCategories } from "../expressions/evaluate.js";
import { type Expression, labelOf } from "../expressions/parse.js";
import { asNumbers, describeOffer } from "../expressions/variables.js";
import { MAX_COEFFICIENTS, type Term } from "./formula.js";

/** The most entries of a design, which take 2 GB. */
export const MAX_DESIGN_ENTRIES = 250_000_000;

/** What one coefficient multiplies. */
export interface Feature {
  readonly name: string;
  /** A finite number for each offer. It may be the user's own array. */
  readonly values: Float64Array;
  /** No value is larger than this in size. */
  readonly bound: number;
  /** The variables behind it, if it is an interaction or applies to one alternative. */
  readonly factors?: readonly Feature[];
  /** The code of the one alternative to which it applies, if it does not apply to all. */
  readonly only?: number;
}

/** What turning terms into features needs to know. */
export interface FeatureContext extends Environment {
  readonly data: ChoiceData;
  /** Each categorical variable's levels: filled in on a fit's data, and obeyed on new data. */
  readonly levels: Map<string, readonly string[]>;
}

/** A bound on the size of the values, and not finite if one is not. Adding four at a time is quick. */
function findBound(values: Float64Array): number {
  const rest = values.length % 4;
  let bound = values.subarray(0, rest).reduce((total, value) => total + Math.abs(value), 0);
  for (let at = rest; at < values.length; at += 4) {
    const firstTwo = Math.abs(values[at]) + Math.abs(values[at + 1]);
    const size = firstTwo + Math.abs(values[at + 2]) + Math.abs(values[at + 3]);
    if (!(size <= bound)) bound = Math.max(bound, size);
  }
  return bound;
}

/**
 * Settles blanks. The "none" option has no attributes, so they are 0 there; but a chooser's own
 * traits hold for it too, and are taken from another offer.
 */
function settleBlanks(
  data: ChoiceData,
  label: string,
  values: Float64Array,
  isTrait: boolean,
): Float64Array {
  const { offsets, alternatives, none } = data;
  const settled = values.slice();
  for (let situation = 0; situation < data.situations.length; situation++) {
    const [start, end] = [offsets[situation], offsets[situation + 1]];
    for (let offer = start; offer < end; offer++) {
      if (Number.isFinite(values[offer])) continue;
      if (alternatives.labels[alternatives.codes[offer]] !== none) {
        const found = Number.isNaN(values[offer]) ? "blank or undefined" : "infinite";
        const message = `${showValue(label)} is ${found} for ${describeOffer(data, offer)}. Fill it in, mark the alternative unavailable or, if it stands for choosing nothing, name it as the "none" option.`;
        throw new InputError("invalid-data", message);
      }
      settled[offer] = isTrait && end - start > 1 ? values[offer === start ? start + 1 : start] : 0;
    }
  }
  return settled;
}

export function toFeature(
  data: ChoiceData,
  name: string,
  values: Float64Array,
  isTrait = false,
): Feature {
  const bound = findBound(values);
  if (Number.isFinite(bound)) return { name, values, bound };
  const settled = settleBlanks(data, name, values, isTrait);
  return { name, values: settled, bound: findBound(settled) };
}

/** The position of each offer's category among the variable's levels, with NaN for blanks. */
function positionsOf(
  label: string,
  { labels, codes }: LabelCodes,
  levels: readonly string[],
): Float64Array {
  const find = levelFinder(levels);
  // A definition turns Y and N into 1 and 0, where a saved model may have the letters as levels.
  const truths = levels.map((level) => String(truthOf(level) ?? level));
  const positions = labels.map((each) => (find(each) < 0 ? truths.indexOf(each) : find(each)));
  if (positions.includes(-1)) {
    throw unknownName(
      `level of ${label} in the model named`,
      labels[positions.indexOf(-1)],
      levels,
    );
  }
  return Float64Array.from(codes, (code) => positions[code] ?? Number.NaN);
}

/** One factor of a term: itself if numeric, and otherwise an indicator for each level. */
function expandFactor(
  expression: Expression,
  { dropBase, isTrait }: { dropBase: boolean; isTrait: boolean },
  context: FeatureContext,
): Feature[] {
  const { data, levels, strict, offerCount } = context;
  const label = labelOf(expression);
  const variable = (!strict && levels.has(label) ? evaluateCategories : evaluate)(
    expression,
    context,
  );
  if (variable instanceof Float64Array) return [toFeature(data, label, variable, isTrait)];

  if (strict) levels.set(label, sortLabels({ ...variable, codes: new Int32Array(0) }).labels);
  const known = levels.get(label);
  if (known === undefined) {
    const numbers = asNumbers(variable);
    if (numbers) return [toFeature(data, label, numbers, isTrait)];
    throw new InputError(
      "invalid-data",
      `${showValue(label)} holds text, but the model has it as a number.`,
    );
  }
  if (known.length < 2) {
    throw new InputError("not-identified", `${showValue(label)} has only one value. Remove it.`);
  }
  const mend = `${showValue(label)} is read as categories.`;
  requireWithinLimit("levels", known.length, MAX_COEFFICIENTS, mend);
  requireWithinLimit("entries in the design", known.length * offerCount, MAX_DESIGN_ENTRIES, mend);

  const positions = positionsOf(label, variable, known);
  const stem = label.replace(/^factor\((.*)\)$/, "$1");
  const first = Number(dropBase);
  return known.slice(first).map((level, index) => {
    const indicator = positions.map(
      (position) => position * 0 + Number(position === first + index),
    );
    return { ...toFeature(data, label, indicator, isTrait), name: `${stem}[${level}]` };
  });
}

function multiplyOut(left: readonly Feature[], right: readonly Feature[]): Feature[] {
  const count = left.length * right.length;
  requireWithinLimit("coefficients", count, MAX_COEFFICIENTS);
  requireWithinLimit("entries in the design", count * left[0].values.length, MAX_DESIGN_ENTRIES);
  return left.flatMap((first) =>
    right.map((second) => ({
      name: `${first.name}:${second.name}`,
      values: first.values.map((value, offer) => value * second.values[offer]),
      bound: first.bound * second.bound,
      factors: [...(first.factors ?? [first]), second],
    })),
  );
}

/**
 * The features of one part of a formula. As in R, a categorical variable loses its first level
 * where the rest of its term is in the model too, and otherwise keeps them all.
 */
export function expandTerms(
  terms: readonly Term[],
  isTrait: boolean,
  context: FeatureContext,
): Feature[] {
  const keyOf = (term: Term): string => JSON.stringify(term.map(labelOf).sort());
  const present = new Set([[], ...terms].map(keyOf));
  return terms.flatMap((term) =>
    term
      .map((factor, index) => {
        const dropBase = present.has(keyOf(term.toSpliced(index, 1)));
        return expandFactor(factor, { dropBase, isTrait }, context);
      })
      .reduce(multiplyOut),
  );
}
