import { InputError, requireOptions, showValue, toNumber } from "@proj/core";
import { Names } from "./names.js";
import type { OutputSpace } from "./output-space.js";
import { YesNoSurrogate } from "./yes-no-surrogate.js";

/** The labels that apply: a list of their names, or a flag for each name. */
export type LabelSet = readonly string[] | Readonly<Record<string, boolean | number | string>>;

/** Options of {@link multilabel}. */
export interface MultilabelOptions {
  /** The labels known at the start. More may appear at any time. */
  readonly labels?: readonly string[];
}

function refuseLabelSet(value: unknown): never {
  const message = `A label set is a list of names, such as ["a", "c"], or flags, such as { a: 1, b: 0 }; got ${showValue(value)} in its place.`;
  throw new InputError("invalid-data", message);
}

function applying(label: LabelSet): readonly string[] {
  if (typeof label !== "object" || label === null || ArrayBuffer.isView(label))
    refuseLabelSet(label);
  if (label instanceof Set || label instanceof Map) refuseLabelSet(label);
  if (Array.isArray(label)) {
    for (const name of label) if (typeof name !== "string") refuseLabelSet(name);
    return label;
  }
  const names: string[] = [];
  for (const [name, flag] of Object.entries(label)) {
    const truth = toNumber(flag);
    if (truth === 1) names.push(name);
    else if (truth !== 0) refuseLabelSet(flag);
  }
  return names;
}

/** Any number of labels at once. The loss counts the wrong ones. */
export function multilabel(
  options: MultilabelOptions = {},
): OutputSpace<LabelSet, string[], Map<string, number>> {
  requireOptions(options, { labels: true });
  const { labels = [] } = options;
  const names = new Names("labels", applying(labels), 0);
  const chosen = (values: ArrayLike<number>): string[] =>
    names.list.filter((_, k) => values[k] > 0.5);

  const space: ReturnType<typeof multilabel> = {
    description: { kind: "multilabel", labels: names.list },
    scoreNames: names.list,
    parts: Math.max(1, names.size),
    independent: true,
    including(label) {
      const present = applying(label);
      const mentioned = Array.isArray(label) ? present : Object.keys(label);
      if (mentioned.every((name) => names.has(name))) return space;
      return multilabel({ labels: names.including(mentioned).list });
    },
    embed(label, target) {
      for (const name of applying(label)) target[names.positionOf(name)] = 1;
    },
    surrogate: (size) => new YesNoSurrogate(size, chosen),
    decide: chosen,
    describe: (probabilities) => names.tabulate(probabilities),
    loss(output, label) {
      const present = new Set<string>();
      for (const name of applying(label)) present.add(names.spelling(name));
      let hits = 0;
      for (const name of output) if (present.has(name)) hits++;
      return output.length + present.size - 2 * hits;
    },
  };
  return space;
}
