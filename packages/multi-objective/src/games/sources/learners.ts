import {
  clamp,
  type OptionNames,
  refuse,
  requireBetween,
  requireFinite,
  requireFiniteValues,
  requireInteger,
  requireLength,
  requireOneOf,
  requireOptions,
  requirePositive,
} from "@proj/core";
import { addScaled, dot, sigmoid, softplus } from "@proj/linalg";
import { projectOntoBall } from "@proj/optimize";
import { requireUnitLosses } from "../engine.js";
import { hedge } from "../players.js";

/** An {@link IncrementalLearner} during one run. */
export interface LearnerState<Example, Model> {
  /**
   * Returns the current model's losses on an example, each from 0 to 1, and then learns from it.
   * `weights` says how much each loss counts, and sums to 1.
   */
  learn(example: Example, weights: readonly number[]): ArrayLike<number>;
  /** The average of the models played so far, which is what the guarantees cover. */
  model(): Model;
}

/** A no-regret learner that takes one example at a time. */
export interface IncrementalLearner<Example, Model> {
  /** How many losses it must keep low on every source. Default 1. */
  readonly losses?: number;
  /** Begins a run of so many examples. */
  start(samples: number): LearnerState<Example, Model>;
}

/** A loss from 0 to 1. */
export type Loss<Hypothesis, Example> = (hypothesis: Hypothesis, example: Example) => number;

/** Any learner that accepts weighted examples. It is run as an inexact best response. */
export interface WeightedLearner<Example, Hypothesis> {
  /** Trains on examples whose weights sum to 1. */
  fit(examples: readonly Example[], weights: Float64Array): Hypothesis | Promise<Hypothesis>;
  /** What is to be kept low on every source. */
  readonly loss: Loss<Hypothesis, Example>;
  /** How many times to train. Default 20. */
  readonly rounds?: number;
}

/** A model that uses one of several hypotheses, drawn at random for each prediction. */
export interface RandomisedModel<Hypothesis> {
  /** What it draws from. */
  readonly hypotheses: readonly Hypothesis[];
  /** The chance of each. */
  readonly probabilities: Float64Array;
}

/** Hedge over a list of hypotheses, under one loss or several. */
export function finiteClass<Hypothesis, Example>(
  hypotheses: readonly Hypothesis[],
  loss: Loss<Hypothesis, Example> | readonly Loss<Hypothesis, Example>[],
): IncrementalLearner<Example, RandomisedModel<Hypothesis>> {
  const lossFunctions = [loss].flat();
  const hasLosses =
    lossFunctions.length > 0 && lossFunctions.every((each) => typeof each === "function");
  if (!(hypotheses?.length > 0 && hasLosses)) {
    refuse("Give at least one hypothesis and one loss function.");
  }
  return {
    losses: lossFunctions.length,
    start(rounds) {
      const player = hedge().start({ actions: hypotheses.length, rounds, maximises: false });
      const [total, each, weighted] = [0, 1, 2].map(() => new Float64Array(hypotheses.length));
      let played = 0;
      return {
        learn(example, weights) {
          weighted.fill(0);
          const expected = lossFunctions.map((lossOf, index) => {
            for (let h = 0; h < each.length; h++) each[h] = lossOf(hypotheses[h], example);
            requireUnitLosses("A loss function", each);
            addScaled(weighted, weights[index], each);
            return Math.min(dot(player.masses, each) / player.total, 1);
          });
          addScaled(total, 1 / player.total, player.masses);
          played++;
          player.update({ losses: weighted });
          return expected;
        },
        model: () => ({ hypotheses, probabilities: total.map((mass) => mass / played) }),
      };
    },
  };
}

/** An example for {@link linearLearner}. */
export interface LinearExample {
  /** The features. */
  readonly x: ArrayLike<number>;
  /** The target: 0 or 1 for the logistic loss. */
  readonly y: number;
}

/** The prediction, or its logit, is `intercept + coefficients · x`. */
export interface LinearPredictor {
  /** The constant term. */
  readonly intercept: number;
  /** One for each feature. */
  readonly coefficients: Float64Array;
}

/** Options of {@link linearLearner}. */
export interface LinearLearnerOptions {
  /** How many features an example has. */
  readonly dimension: number;
  /** Logistic regression (the default) or least squares. */
  readonly loss?: "logistic" | "squared";
  /** The longest that the parameter vector may be. Default 10. */
  readonly radius?: number;
  /** Sources are compared on the loss over this bound, capped at 1. Default 3. */
  readonly lossBound?: number;
}

const LINEAR_OPTIONS: OptionNames<LinearLearnerOptions> = {
  dimension: true,
  loss: true,
  radius: true,
  lossBound: true,
};

/** Projected gradient descent with AdaGrad steps. Its losses are convex, so it averages parameters. */
export function linearLearner(
  options: LinearLearnerOptions,
): IncrementalLearner<LinearExample, LinearPredictor> {
  requireOptions(options, LINEAR_OPTIONS);
  const { dimension, loss = "logistic", radius = 10, lossBound = 3 } = options;
  requireInteger("dimension", dimension, 0, 100_000_000);
  requireOneOf("loss", loss, ["logistic", "squared"]);
  requirePositive("radius", radius);
  requirePositive("lossBound", lossBound);

  function lossAndSlope(prediction: number, y: number): [loss: number, slope: number] {
    requireFinite("An example's y", y);
    if (loss === "squared") return [(prediction - y) ** 2, 2 * (prediction - y)];
    requireBetween("An example's y", y, 0, 1);
    return [softplus(prediction) - y * prediction, sigmoid(prediction) - y];
  }

  return {
    start() {
      const [parameters, total, input] = [0, 1, 2].map(() => new Float64Array(dimension + 1));
      input[dimension] = 1;
      let squaredGradients = 0;
      let played = 0;
      return {
        learn({ x, y }) {
          requireLength("An example's x", x, dimension);
          requireFiniteValues("An example's x", x);
          input.set(x);
          const [value, slope] = lossAndSlope(dot(parameters, input), y);
          addScaled(total, 1, parameters);
          played++;

          squaredGradients += slope * slope * dot(input, input);
          if (squaredGradients > 0) {
            addScaled(parameters, (-slope * radius) / Math.sqrt(2 * squaredGradients), input);
          }
          if (dot(parameters, parameters) > radius * radius) {
            parameters.set(projectOntoBall(parameters, radius));
          }
          return [clamp(value / lossBound, 0, 1)];
        },
        model: () => ({
          intercept: total[dimension] / played,
          coefficients: total.subarray(0, dimension).map((value) => value / played),
        }),
      };
    },
  };
}
