import { InputError, requireLength, requireOptions, showValue } from "@proj/core";
import { LOGISTIC_SAFE_STEP } from "../multiclass.js";
import { Names, requireListLabel } from "../names.js";
import type { OutputSpace, Surrogate } from "../output-space.js";
import { ResultMap } from "../result-map.js";
import { writeResidual } from "../vectors.js";
import { bestAssignment } from "./assignment.js";
import { Balancer, samplePermutation } from "./balance.js";

const MAX_ITEMS = 64;

function ordered<Item>(items: readonly Item[], columns: Int32Array): Item[] {
  return Array.from(columns, (column) => items[column]);
}

/** Scores and probabilities have a row for each place and a column for each item. */
function permutationSurrogate<Item>(items: readonly Item[]): Surrogate<Item[]> {
  const n = items.length;
  const balancer = new Balancer(n);
  const probabilities = balancer.matrix;
  let scores: Float64Array = probabilities;

  function decode(): { best: Int32Array; exploration: number } {
    const best = bestAssignment(probabilities, n).columns;
    let doubt = n;
    for (let i = 0; i < n; i++) doubt -= probabilities[i * n + best[i]];
    return { best, exploration: Math.min(1, doubt) };
  }

  return {
    probabilities,
    safeStep: LOGISTIC_SAFE_STEP,
    infer(given) {
      scores = given;
      balancer.balance(scores);
    },
    assess(target, gradient) {
      const { best, exploration } = decode();
      let nats = 0;
      let bestLoss = n;
      let sampleLoss = n;
      for (let i = 0; i < n; i++) {
        const truth = target.indexOf(1, i * n);
        nats += balancer.rowPrices[i] + balancer.columnPrices[i] - scores[truth];
        bestLoss -= target[i * n + best[i]];
        sampleLoss -= probabilities[truth];
      }
      writeResidual(probabilities, target, Math.LOG2E, gradient);
      return {
        surrogateLoss: nats * Math.LOG2E,
        expectedLoss: (1 - exploration) * bestLoss + exploration * sampleLoss,
        solverGap: n * balancer.error,
      };
    },
    sample(random) {
      const { best, exploration } = decode();
      const explores = random.uniform() < exploration;
      return ordered(items, explores ? samplePermutation(probabilities, n, random) : best);
    },
  };
}

/** Options of {@link permutations}. */
export interface PermutationOptions<Item> {
  /** From 2 to 64 items. */
  readonly items: readonly Item[];
}

/**
 * An order of all the items, or a matching of them with places. The loss counts the misplaced
 * items, and the probabilities give each item's chance of each place.
 */
export function permutations<Item>(
  options: PermutationOptions<Item>,
): OutputSpace<readonly Item[], Item[], Map<Item, number[]>> {
  requireOptions(options, { items: true });
  const { items } = options;
  const names = new Names("items", items, 2, MAX_ITEMS);
  const { list, size: n } = names;
  return {
    description: { kind: "permutations", items: list },
    scoreNames: list.flatMap((_, place) => list.map((item) => `${item} at ${place}`)),
    parts: n,
    embed(label, target) {
      requireListLabel(label, "an array of all the items, in order");
      requireLength("The label", label, n);
      const positions = label.map((item) => names.positionOf(item));
      for (let place = 0; place < n; place++) {
        target[place * n + positions[place]] = 1;
        if (positions.indexOf(positions[place]) === place) continue;
        throw new InputError("invalid-data", `The label lists ${showValue(label[place])} twice.`);
      }
    },
    surrogate: () => permutationSurrogate(list),
    decide: (probabilities) => ordered(list, bestAssignment(probabilities, n).columns),
    describe: (probabilities) =>
      new ResultMap(
        list.map((item, j) => [item, list.map((_, place) => probabilities[place * n + j])]),
      ),
    loss: (output, label) => names.countMisses(output, label),
  };
}
