import { requireOptions } from "@proj/core";
import { Names } from "../names.js";
import type { OutputSpace } from "../output-space.js";
import { YesNoSurrogate } from "../yes-no-surrogate.js";
import { actionSurrogate } from "./action-surrogate.js";
import { solveOrdinal } from "./mixed-actions.js";

/**
 * Asks "is it at least this level?" for each level but the lowest. Every example then teaches
 * every score, which matters when the levels are many.
 */
function byThresholds<Level>(
  space: OutputSpace<Level, Level, Map<Level, number>>,
  names: Names<Level>,
): OutputSpace<Level, Level, Map<Level, number>> {
  const levelOf = (answers: Float64Array | Uint8Array): Level => {
    let level = 0;
    for (const answer of answers) if (answer > 0.5) level++;
    return names.list[level];
  };
  return {
    ...space,
    scoreNames: names.titles.slice(1).map((title) => `at least ${title}`),
    independent: true,
    embed(label, target) {
      target.fill(1, 0, names.positionOf(label));
    },
    surrogate: (size) => new YesNoSurrogate(size, levelOf),
    decide: levelOf,
    describe(probabilities) {
      // Sorting mends answers that contradict each other, and keeps their median.
      const atLeast = [1, ...probabilities.toSorted().reverse(), 0];
      return names.tabulate(names.list.map((_, level) => atLeast[level] - atLeast[level + 1]));
    },
  };
}

/** Options of {@link ordinal}. */
export interface OrdinalOptions<Level> {
  /** At least two levels, from lowest to highest. */
  readonly levels: readonly Level[];
}

/** Ordered levels, such as ratings. The loss is the number of levels by which an output is off. */
export function ordinal<Level>(
  options: OrdinalOptions<Level>,
): OutputSpace<Level, Level, Map<Level, number>> {
  requireOptions(options, { levels: true });
  const { levels } = options;
  const names = new Names("levels", levels, 2);
  const distance = (a: number, b: number): number => Math.abs(a - b);
  const space: OutputSpace<Level, Level, Map<Level, number>> = {
    description: { kind: "ordinal", levels: names.list },
    categorical: true,
    scoreNames: names.titles,
    embed(label, target) {
      target[names.positionOf(label)] = 1;
    },
    surrogate: () => actionSurrogate(names.size, names.list, distance, solveOrdinal),
    decide(probabilities) {
      let median = 0;
      let mass = probabilities[0];
      while (mass < 0.5 && median < names.size - 1) mass += probabilities[++median];
      return names.list[median];
    },
    describe: (probabilities) => names.tabulate(probabilities),
    loss: (output, label) => distance(names.positionOf(output), names.positionOf(label)),
  };
  return { ...space, pooled: byThresholds(space, names) };
}
