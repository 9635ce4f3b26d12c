import { type Guarantee, refuse, requireBetween, requireOptions, type Seed } from "@proj/core";
import { Encoder } from "../features/encoder.js";
import type { FeatureMap } from "../features/feature-map.js";
import { GuaranteedModel, type GuaranteedSettings } from "../guaranteed/guaranteed-model.js";
import { Pool } from "../pool/pool.js";
import type { OutputSpace } from "../spaces/output-space.js";
import { ResultMap } from "../spaces/result-map.js";
import { Example } from "./example.js";
import type {
  Input,
  Learner,
  LearnerWarning,
  LearnOptions,
  Mode,
  Prediction,
  PredictOptions,
  Round,
} from "./learner.js";

const MAX_WEIGHT = 1e9;

/** The checked weight. This runs for every example, so only odd options get the full check. */
export function weightOf(options: LearnOptions | undefined): number {
  if (options === undefined) return 1;
  let isUsual = typeof options === "object" && options !== null;
  for (const name in options) isUsual &&= name === "weight";
  if (!isUsual) requireOptions(options, { weight: true });
  const weight = options.weight ?? 1;
  requireBetween("weight", weight, 0, MAX_WEIGHT);
  return weight;
}

interface Settings {
  readonly features: FeatureMap;
  readonly seed: Seed;
  /** Absent for the pool. */
  readonly guaranteed?: GuaranteedSettings;
}

/** The learner behind both modes. */
export class Engine<Label, Output, Probabilities> implements Learner<Label, Output, Probabilities> {
  space: OutputSpace<Label, Output, Probabilities>;
  rounds = 0;
  /** Whether the space was left to its default, so that a table's labels may still choose it. */
  mayChooseSpace = false;
  /** The rows of a stream that wait for their labels, as JSON by id, oldest first. */
  readonly pending = new Map<string, string>();

  readonly mode: Mode;
  readonly seed: Seed;
  readonly encoder: Encoder;
  readonly example: Example;
  readonly model: Pool | GuaranteedModel;

  constructor(
    space: OutputSpace<Label, Output, Probabilities>,
    { features, seed, guaranteed }: Settings,
  ) {
    this.mode = guaranteed ? "guaranteed" : "pool";
    this.space = space;
    this.seed = seed;
    this.encoder = new Encoder(features);
    this.example = new Example(this.encoder);
    this.model = guaranteed
      ? new GuaranteedModel(this.example, guaranteed, seed)
      : new Pool(this.example, space);
  }

  get features(): FeatureMap {
    return this.encoder.map;
  }

  get expectedLoss(): number | undefined {
    if (this.model instanceof Pool) return undefined;
    return this.model.decoderLoss * (this.space.lossUnit ?? 1);
  }

  get guarantee(): Guarantee {
    return this.model instanceof Pool ? "none" : this.model.guarantee;
  }

  get warnings(): LearnerWarning[] {
    return this.model instanceof Pool ? [] : this.model.warnings(this.space.scoreNames.length);
  }

  predict(input: Input, options?: PredictOptions): Prediction<Output, Probabilities> {
    if (options !== undefined) requireOptions(options, { prompt: true });
    this.load(input);
    const forecast = this.model.forecast(options?.prompt === true);
    return { label: this.decode(forecast), probabilities: this.space.describe(forecast) };
  }

  learn(input: Input, label: Label, options?: LearnOptions): Round<Output> {
    const weight = weightOf(options);
    this.load(input);
    const predicted = this.decode(this.model.forecast(false));
    const space = this.embed(input, label);
    const round = { predicted, loss: space.loss(predicted, label) };
    this.commit(space, weight);
    return round;
  }

  /** Makes an input the example at hand, and scores it. */
  load(input: Input, space = this.space): void {
    this.example.load(input, space.scoreNames, space.sequential === true);
    this.model.fit(space, this.example.length);
    this.model.infer();
  }

  decode(forecast: Float64Array): Output {
    return this.model.decode(forecast, this.rounds) as Output;
  }

  /** Checks the label of the example at hand, and returns a space that knows it. Nothing lasts. */
  embed(input: Input, label: Label): OutputSpace<Label, Output, Probabilities> {
    const space = this.space.including?.(label) ?? this.space;
    if (space !== this.space) this.load(input, space);
    const { target } = this.model;
    for (let k = 0; k < target.length; k++) target[k] = 0;
    space.embed(label, target);
    return space;
  }

  /** Learns from the example at hand, given what {@link embed} returned. */
  commit(space: OutputSpace<Label, Output, Probabilities>, weight: number): void {
    if (weight === 0) return;
    this.space = space;
    this.encoder.commit();
    this.model.learn(weight, ++this.rounds);
  }

  weights(): Map<string, number[]> {
    const { vocabulary } = this.settle().encoder;
    const rows = vocabulary.rows();
    return new ResultMap(rows.map((row) => [vocabulary.nameOf(row), this.model.weightsOf(row)]));
  }

  weightsOf(name: string): number[] | undefined {
    const row = this.settle().encoder.vocabulary.lookUp(name);
    return row === undefined ? undefined : this.model.weightsOf(row);
  }

  /** Drops what the last prediction or rejected example left behind, so that the state can be read. */
  settle(): this {
    const { space } = this;
    this.encoder.reset();
    this.model.fit(space, space.sequential ? 1 + space.scoreNames.length : 1);
    return this;
  }
}

/** A learner of any output space. */
export type AnyEngine = Engine<unknown, unknown, unknown>;

/** The engine behind a learner. */
export function engineOf<Label, Output, Probabilities>(
  learner: Learner<Label, Output, Probabilities>,
): Engine<Label, Output, Probabilities> {
  if (learner instanceof Engine) return learner;
  refuse("learner must come from createLearner or loadLearner.");
}
