import { createRandom, type Random, requireInteger, type Seed } from "@proj/core";
import type { Model, TwoStageProblem } from "@proj/stochastic-programming";

const MAX_DRAWS = 2_000_000;

/** A two-stage model with the distribution from which its observations come. */
export interface ExampleProblem {
  /** The model, for any observations. */
  readonly model: Model<Record<string, number>>;
  /** Independent observations, by column. A larger count extends a smaller one of the same seed. */
  draw(count: number, seed?: Seed): Record<string, Float64Array>;
  /** The model on the observations of {@link ExampleProblem.draw}. */
  sample(count: number, seed?: Seed): TwoStageProblem;
  /**
   * Gives any decision's mean cost on the observations of {@link ExampleProblem.draw}. It uses the
   * recourse's closed form, so it is quick enough to stand for the true expected cost.
   */
  meanCost(count: number, seed?: Seed): (decision: ReadonlyMap<string, number>) => number;
}

/** The parts from which an {@link ExampleProblem} is made. */
export interface ExampleDefinition {
  readonly model: Model<Record<string, number>>;
  readonly columns: readonly string[];
  /** One value for each column. */
  drawObservation(random: Random): number[];
  /** The mean cost of the first-stage values, in the model's order, on these columns. */
  meanCostOn(columns: readonly Float64Array[]): (amounts: readonly number[]) => number;
}

/** `prefix1`, `prefix2` and so on. */
export function numbered(prefix: string, count: number): string[] {
  return Array.from({ length: count }, (_, i) => `${prefix}${i + 1}`);
}

export function exampleProblem(definition: ExampleDefinition): ExampleProblem {
  const { model, columns, drawObservation, meanCostOn } = definition;
  function draw(count: number, seed?: Seed): Record<string, Float64Array> {
    requireInteger("count", count, 1, MAX_DRAWS);
    const random = createRandom(seed, "observations");
    const arrays = columns.map(() => new Float64Array(count));
    for (let row = 0; row < count; row++) {
      const observation = drawObservation(random);
      for (let k = 0; k < arrays.length; k++) arrays[k][row] = observation[k];
    }
    return Object.fromEntries(columns.map((column, k) => [column, arrays[k]]));
  }
  return {
    model,
    draw,
    sample: (count, seed) => model.problem(draw(count, seed)),
    meanCost(count, seed) {
      const costOf = meanCostOn(Object.values(draw(count, seed)));
      return (decision) => costOf([...decision.values()]);
    },
  };
}
