import { type Random, requireOptions } from "@proj/core";
import { softmaxInto } from "@proj/linalg";
import { Names } from "./names.js";
import type { Assessment, Name, OutputSpace, SpaceDescription, Surrogate } from "./output-space.js";
import { argmax, writeResidual } from "./vectors.js";

/** The safe step of the base-2 logistic loss with randomised decoding: (1 − ln 2) × 2 ln 2. */
export const LOGISTIC_SAFE_STEP = 2 * Math.LN2 * (1 - Math.LN2);

/** One of any number of classes. The output is `undefined` only while no class is known. */
export type ClassSpace<Class> = OutputSpace<Class, Class | undefined, Map<Class, number>>;

/** Softmax in bits. The decoder plays the best class or, with some chance, explores. */
export function logisticSurrogate<Class>(
  classes: readonly Class[],
  explores: "model" | "uniform",
): Surrogate<Class | undefined> {
  const count = classes.length;
  const probabilities = new Float64Array(count);
  const isUniform = explores === "uniform";
  let scores: Float64Array = probabilities;
  let best = 0;

  function exploration(): number {
    const doubt = 1 - probabilities[best];
    if (isUniform) return doubt <= 0.5 ? doubt : 1;
    return Math.min(1, 2 * doubt);
  }

  return {
    probabilities,
    safeStep: isUniform ? Math.LN2 / count : LOGISTIC_SAFE_STEP,
    infer(given) {
      scores = given;
      softmaxInto(probabilities, scores);
      best = argmax(scores);
    },
    assess(target, gradient): Assessment {
      const truth = argmax(target);
      const chance = exploration();
      const miss = 1 - (isUniform ? 1 / count : probabilities[truth]);
      writeResidual(probabilities, target, Math.LOG2E, gradient);
      return {
        // Going by way of the best class keeps the loss finite where p underflows.
        surrogateLoss: Math.LOG2E * (scores[best] - scores[truth] - Math.log(probabilities[best])),
        expectedLoss: (best === truth ? 0 : 1 - chance) + chance * miss,
      };
    },
    scoreOf: Math.log,
    sample(random: Random) {
      if (!(random.uniform() < exploration())) return classes[best];
      return classes[isUniform ? random.integer(count) : random.categorical(probabilities)];
    },
  };
}

/** Classes under the 0-1 loss, which grow as new ones are seen. */
export function classSpace<Class>(
  names: Names<Class>,
  description: SpaceDescription,
  surrogateOf: (classes: readonly Class[]) => Surrogate<Class | undefined>,
): ClassSpace<Class> {
  const space: ClassSpace<Class> = {
    description: { ...description, classes: names.list },
    scoreNames: names.titles,
    categorical: true,
    including: (label) =>
      names.has(label) ? space : classSpace(names.including([label]), description, surrogateOf),
    embed(label, target) {
      target[names.positionOf(label)] = 1;
    },
    surrogate: () => surrogateOf(names.list),
    decide: (probabilities) => names.list[argmax(probabilities)],
    describe: (probabilities) => names.tabulate(probabilities),
    loss: (output, label) => names.miss(output, label),
  };
  return space;
}

/** Options of {@link multiclass}. */
export interface MulticlassOptions<Class> {
  /** The classes known at the start. More may appear at any time, up to 4,096. */
  readonly classes?: readonly Class[];
}

/** One of any number of classes, with the softmax loss and randomised decoding. */
export function multiclass<Class = Name>(
  options: MulticlassOptions<Class> = {},
): ClassSpace<Class> {
  requireOptions(options, { classes: true });
  const { classes = [] } = options;
  const names = new Names("classes", classes, 0);
  return classSpace(names, { kind: "multiclass" }, (list) => logisticSurrogate(list, "model"));
}
