import { type Categories, levelFinder, sortCategories } from "@proj/core";

/** A label for each entry, such as the alternative of each offer, stored as a small number. */
export interface LabelCodes {
  /** The different labels. */
  readonly labels: readonly string[];
  /** For each entry, the position of its label in `labels`, or −1 if it is blank. */
  readonly codes: Int32Array;
}

export function toLabelCodes({ levels, codes }: Categories): LabelCodes {
  const blank = levels.indexOf(null);
  return {
    labels: (blank < 0 ? levels : levels.slice(0, blank)) as readonly string[],
    codes: blank < 0 ? codes : codes.map((code) => (code === blank ? -1 : code)),
  };
}

/** The same labels, none of them blank, in an order that does not depend on that of the entries. */
export function sortLabels({ labels, codes }: LabelCodes): LabelCodes {
  return toLabelCodes(sortCategories({ levels: labels, codes }));
}

/** Each label as `known` spells it, such as "3" for "3.0". One that is not known stays as it is. */
export function respell(labels: readonly string[], known: readonly string[]): string[] {
  const find = levelFinder(known);
  return labels.map((label) => known[find(label)] ?? label);
}
