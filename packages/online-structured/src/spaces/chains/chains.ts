import { clamp, requireLength, requireOptions } from "@proj/core";
import type { MulticlassOptions } from "../multiclass.js";
import { Names, requireListLabel } from "../names.js";
import type { Name, OutputSpace, Surrogate } from "../output-space.js";
import { argmax, writeResidual } from "../vectors.js";
import { Lattice } from "./lattice.js";

const MAX_CLASSES = 256;

/** A class for each position of a sequence. The output is empty only while no class is known. */
export type ChainSpace<Class> = OutputSpace<readonly Class[], Class[], Map<Class, number>[]>;

/** The positions that this many scores cover, given that the last rows hold transitions. */
function lengthOf(size: number, classes: number): number {
  return classes === 0 ? 0 : size / classes - classes;
}

function likeliestClasses(values: Float64Array, classes: number): Int32Array {
  const path = new Int32Array(lengthOf(values.length, classes));
  return path.map((_, i) => argmax(values, i * classes, (i + 1) * classes));
}

function chainSurrogate<Class>(classes: readonly Class[], size: number): Surrogate<Class[]> {
  const count = classes.length;
  const n = lengthOf(size, count);
  const lattice = new Lattice(n, count);
  // The squared distance between two paths' summed features, for features of length 1.
  const reach = 2 * n * n + 2 * (n - 1) ** 2;

  function decode(): { best: Int32Array; exploration: number } {
    const best = lattice.bestPath();
    const doubt = -Math.expm1(lattice.scoreOf(best) - lattice.logPartition);
    return { best, exploration: clamp(2 * doubt, 0, 1) };
  }

  return {
    probabilities: lattice.means,
    safeStep: (4 * Math.LN2 * (1 - Math.LN2)) / reach,
    infer: (scores) => lattice.infer(scores),
    assess(target, gradient) {
      const truth = likeliestClasses(target, count);
      const { best, exploration } = decode();
      let mistakes = 0;
      for (let i = 0; i < n; i++) {
        mistakes += exploration * (1 - lattice.means[i * count + truth[i]]);
        if (best[i] !== truth[i]) mistakes += 1 - exploration;
      }
      writeResidual(lattice.means, target, Math.LOG2E, gradient);
      return {
        surrogateLoss: Math.LOG2E * (lattice.logPartition - lattice.scoreOf(truth)),
        expectedLoss: mistakes / n,
      };
    },
    sample(random) {
      const { best, exploration } = decode();
      const path = random.uniform() < exploration ? lattice.samplePath(random) : best;
      return Array.from(path, (k) => classes[k]);
    },
  };
}

/**
 * Tags a sequence of any length with a linear-chain conditional random field. An input is an array
 * with the features of each position, and the loss is the share of positions that are wrong.
 * Up to 256 classes may appear at any time.
 */
export function chains<Class = Name>(options: MulticlassOptions<Class> = {}): ChainSpace<Class> {
  requireOptions(options, { classes: true });
  const { classes = [] } = options;
  const names = new Names("classes", classes, 0, MAX_CLASSES);
  const { list, size: count } = names;

  const space: ChainSpace<Class> = {
    description: { kind: "chains", classes: list },
    scoreNames: names.titles,
    sequential: true,
    including(label) {
      requireListLabel(label, "an array with a class for each position");
      const isKnown = label.every((name) => names.has(name));
      return isKnown ? space : chains({ classes: names.including(label).list });
    },
    embed(label, target) {
      const n = count === 0 ? 1 : lengthOf(target.length, count);
      requireLength("The label", label, n);
      for (let i = 0; i < n; i++) {
        const k = names.positionOf(label[i]);
        target[i * count + k] = 1;
        if (i > 0) target[(n + names.positionOf(label[i - 1])) * count + k] += 1;
      }
    },
    surrogate: (size) => chainSurrogate(list, size),
    decide: (probabilities) => Array.from(likeliestClasses(probabilities, count), (k) => list[k]),
    describe: (probabilities) =>
      Array.from({ length: lengthOf(probabilities.length, count) }, (_, i) =>
        names.tabulate(probabilities, i * count),
      ),
    loss: (output, label) => names.countMisses(output, label) / label.length,
  };
  return space;
}
