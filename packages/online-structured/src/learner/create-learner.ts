import {
  DEFAULT_SEED,
  InputError,
  type OptionNames,
  refuse,
  refuseArgument,
  requireBetween,
  requireOneOf,
  requireOptions,
  type Seed,
} from "@proj/core";
import { type FeatureMapOptions, featureMap } from "../features/feature-map.js";
import { polyakStep, type StepRule } from "../guaranteed/step-rules.js";
import { multiclass } from "../spaces/multiclass.js";
import { isQuantity, type Name, type OutputSpace } from "../spaces/output-space.js";
import { Engine } from "./engine.js";
import type { Decoder, Learner, Mode } from "./learner.js";

/** Options of {@link createLearner}. */
export interface LearnerOptions<Label, Output, Probabilities> {
  /**
   * What is predicted. Default: {@link multiclass}, with classes found as they come, or
   * {@link regression} if {@link runLearner} is the first to teach it and finds a label of quantities.
   */
  readonly space?: OutputSpace<Label, Output, Probabilities>;
  /** How inputs become vectors: a {@link featureMap}, or its options. */
  readonly features?: FeatureMapOptions;
  /** Default `"pool"`. */
  readonly mode?: Mode;
  /** The guaranteed mode's step rule. Default: {@link polyakStep}. */
  readonly step?: StepRule;
  /** The guaranteed mode's bound on the Frobenius norm of the weights. Default 64. */
  readonly radius?: number;
  /** The guaranteed mode's decoder. Default `"randomized"`. It has no effect on what is learned. */
  readonly decoder?: Decoder;
  /** Seeds the randomised decoder. Default 1. */
  readonly seed?: Seed;
}

const LEARNER_OPTIONS: OptionNames<LearnerOptions<unknown, unknown, unknown>> = {
  space: true,
  features: true,
  mode: true,
  step: true,
  radius: true,
  decoder: true,
  seed: true,
};

const DEFAULT_RADIUS = 64;

/**
 * A learner that follows a drifting stream with no tuning.
 *
 * @example
 * const learner = createLearner();
 * learner.learn({ amount: 5000, note: "urgent wire transfer" }, "fraud");
 * learner.predict({ amount: 12, note: "coffee" }).probabilities;
 */
export function createLearner<
  Label = Name,
  Output = Name | undefined,
  Probabilities = Map<Name, number>,
>(
  options: LearnerOptions<Label, Output, Probabilities> = {},
): Learner<Label, Output, Probabilities> {
  requireOptions(options, LEARNER_OPTIONS);
  const {
    mode = "pool",
    step = polyakStep(),
    radius = DEFAULT_RADIUS,
    seed = DEFAULT_SEED,
  } = options;
  const space =
    options.space ?? (multiclass() as unknown as OutputSpace<Label, Output, Probabilities>);
  requireOneOf("mode", mode, ["pool", "guaranteed"]);
  if (!space.surrogate) refuseArgument("space", "a value such as multiclass()", space);
  if (!step?.next) refuseArgument("step", "a value such as polyakStep()", step);
  requireBetween("radius", radius, 1e-9, 1e9);
  const { decoder = "randomized" } = options;
  requireOneOf("decoder", decoder, ["randomized", "likeliest"]);
  if (mode === "pool" && (options.step ?? options.radius ?? options.decoder) !== undefined) {
    refuse('The pool sets its own steps and decoder. To choose, use mode: "guaranteed".');
  }
  if (mode === "guaranteed" && isQuantity(space)) {
    throw new InputError("unsupported", 'The bound does not cover regression. Use mode: "pool".');
  }
  const engine = new Engine(mode === "pool" ? (space.pooled ?? space) : space, {
    features: featureMap(options.features),
    seed,
    guaranteed: mode === "pool" ? undefined : { step, radius, decoder },
  });
  engine.mayChooseSpace = mode === "pool" && options.space === undefined;
  return engine;
}
