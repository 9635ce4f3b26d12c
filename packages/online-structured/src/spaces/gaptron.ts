import { clamp, requireOneOf, requireOptions } from "@proj/core";
import { type ClassSpace, classSpace, logisticSurrogate } from "./multiclass.js";
import { Names } from "./names.js";
import type { Assessment, Surrogate } from "./output-space.js";
import { argmax } from "./vectors.js";

/** The best class other than `excluded`. */
function bestRival(scores: Float64Array, excluded: number): number {
  let rival = excluded === 0 ? 1 : 0;
  for (let k = rival + 1; k < scores.length; k++) {
    if (k !== excluded && scores[k] > scores[rival]) rival = k;
  }
  return rival;
}

/** The smooth hinge models no probabilities, so those given are the decoder's own. */
function smoothHingeSurrogate<Class>(classes: readonly Class[]): Surrogate<Class | undefined> {
  const count = classes.length;
  const probabilities = new Float64Array(count);
  let scores: Float64Array = probabilities;

  return {
    probabilities,
    safeStep: 1 / (4 * count),
    infer(given) {
      scores = given;
      const best = argmax(scores);
      const chance = (1 - Math.min(1, scores[best] - scores[bestRival(scores, best)])) ** 2;
      probabilities.fill(chance / count);
      probabilities[best] += 1 - chance;
    },
    assess(target, gradient): Assessment {
      const truth = argmax(target);
      const rival = bestRival(scores, truth);
      const margin = scores[truth] - scores[rival];
      const shortfall = clamp(1 - margin, 0, 1);
      gradient.fill(0);
      gradient[rival] = 2 * shortfall;
      gradient[truth] = -2 * shortfall;
      return {
        surrogateLoss: margin <= 0 ? 1 - 2 * margin : shortfall * shortfall,
        expectedLoss: 1 - probabilities[truth],
      };
    },
    sample: (random) => classes[random.categorical(probabilities)],
  };
}

/** Options of {@link gaptron}. */
export interface GaptronOptions<Class> {
  /** At least two classes. More may appear at any time. */
  readonly classes: readonly Class[];
  /** The surrogate. Default `"smooth-hinge"`. */
  readonly loss?: "smooth-hinge" | "logistic";
}

/** Van der Hoeven's Gaptron: the best class or, when its margin is small, a uniform draw. */
export function gaptron<Class>(options: GaptronOptions<Class>): ClassSpace<Class> {
  requireOptions(options, { classes: true, loss: true });
  const { classes, loss = "smooth-hinge" } = options;
  requireOneOf("loss", loss, ["smooth-hinge", "logistic"]);
  return classSpace(new Names("classes", classes, 2), { kind: "gaptron", loss }, (list) =>
    loss === "logistic" ? logisticSurrogate(list, "uniform") : smoothHingeSurrogate(list),
  );
}
