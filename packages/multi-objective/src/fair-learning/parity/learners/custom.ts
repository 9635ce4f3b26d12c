import { InputError, refuse, requireArray, requireLength, showValue, sum } from "@proj/core";
import { SCORE_LIMIT } from "../../../shared/data/scores.js";
import { type DesignMatrix, predictLogits } from "../../../shared/linear/design-matrix.js";

/** A fitted model: one number for each row of `x`, which is higher where a 1 is likelier. */
export type Scorer = (x: number[][]) => ArrayLike<number>;

/** What a {@link FairLearner} is fitted to. */
export interface WeightedExamples {
  /** One row for each example, with a column for each of {@link coefficientNames} but the intercept. */
  readonly x: number[][];
  /** 0 or 1. They are what the classifier should say, and can differ from the table's labels. */
  readonly labels: Float64Array;
  /** What a mistake on each example costs. They average 1. */
  readonly weights: Float64Array;
}

/** Your own way to fit a classifier to weighted examples. It is called many times, and must not change `x`. */
export type FairLearner = (examples: WeightedExamples) => Scorer | Promise<Scorer>;

/** The encoded features as rows, without the intercept. */
export function featureRows(design: DesignMatrix): number[][] {
  const unit = new Float64Array(design.columns);
  const columns = Array.from(unit.subarray(1), (_, j) =>
    predictLogits(design, unit.with(j + 1, 1)),
  );
  return Array.from({ length: design.rows }, (_, row) => columns.map((column) => column[row]));
}

/** The weighted classification whose best classifier has the least total of `costs` over its 1s. */
export function asExamples(costs: Float64Array): Omit<WeightedExamples, "x"> {
  const sizes = costs.map(Math.abs);
  const scale = costs.length / (sum(sizes) || 1);
  return {
    labels: costs.map((cost) => Number(cost < 0)),
    weights: sizes.map((size) => size * scale),
  };
}

export function scoreWith(scorer: Scorer, x: number[][]): Float64Array {
  if (typeof scorer !== "function") {
    refuse(`The learner must return a function that scores rows; got ${showValue(scorer)}.`);
  }
  const given = scorer(x);
  requireArray("The learner's scores", given);
  requireLength("The learner's scores", given, x.length);
  const scores = Float64Array.from(given);
  const bad = scores.findIndex((score) => !(Math.abs(score) < SCORE_LIMIT));
  if (bad < 0) return scores;
  const message = `The learner gave row ${bad + 1} the score ${showValue(given[bad])}. It must be a finite number.`;
  throw new InputError("invalid-data", message);
}
