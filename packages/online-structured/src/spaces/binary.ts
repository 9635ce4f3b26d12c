import { requireLength, requireOptions } from "@proj/core";
import { Names } from "./names.js";
import type { OutputSpace } from "./output-space.js";
import { YesNoSurrogate } from "./yes-no-surrogate.js";

/** Options of {@link binary}. */
export interface BinaryOptions<Class> {
  /** The negative and the positive class. Default `[0, 1]`. */
  readonly classes?: readonly [Class, Class];
}

/** Two classes known in advance, with one score and the 0-1 loss. */
export function binary<Class = number>(
  options: BinaryOptions<Class> = {},
): OutputSpace<Class, Class, Map<Class, number>> {
  requireOptions(options, { classes: true });
  const { classes = [0, 1] as [Class, Class] } = options;
  const names = new Names("classes", classes, 2);
  requireLength("classes", classes, 2);
  const [no, yes] = names.list;
  return {
    description: { kind: "binary", classes: names.list },
    scoreNames: [String(yes)],
    categorical: true,
    independent: true,
    embed(label, target) {
      target[0] = label === no ? 0 : label === yes ? 1 : names.positionOf(label);
    },
    surrogate: () => new YesNoSurrogate(1, (answers) => (answers[0] ? yes : no)),
    decide: (probabilities) => (probabilities[0] > 0.5 ? yes : no),
    describe: (probabilities) => names.tabulate([1 - probabilities[0], probabilities[0]]),
    loss: (output, label) => names.miss(output, label),
  };
}
