import { type Guarantee, InputError, requireBetween, requireOptions, type Seed } from "@proj/core";
import { maxNorm } from "@proj/linalg";
import { Encoder } from "../features/encoder.js";
import type { FeatureMap } from "../features/feature-map.js";
import type { Assessment, OutputSpace } from "../spaces/output-space.js";
import { ResultMap } from "../spaces/result-map.js";
import { Example } from "./example.js";
import { KeyedRandom } from "./keyed-random.js";
import type {
  Decoder,
  Input,
  Learner,
  LearnerWarning,
  LearnOptions,
  Mode,
  Prediction,
  Round,
} from "./learner.js";
import type { Member, Recipe } from "./member.js";
import { Pool } from "./pool.js";
import { WeightTable } from "./weight-table.js";

const MAX_WEIGHT = 1e9;
/** The pool learns a heavy example in up to this many steps, since one long step overshoots. */
const MAX_REPEATS = 16;
/** A member's scale is folded into its columns before either can leave the range of doubles. */
export const MIN_SCALE = 1e-120;
const MAX_SOLVER_GAP = 1e-6;

// With many scores on sparse features, the pool moves only those that matter, so that the weights
// of a rare feature stay sparse.
const MAX_UNPRUNED_SCORES = 64;
const PRUNED_SHARE = 0.02;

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

function prune(gradient: Float64Array): void {
  const threshold = PRUNED_SHARE * maxNorm(gradient);
  for (let k = 0; k < gradient.length; k++) if (Math.abs(gradient[k]) < threshold) gradient[k] = 0;
}

/** Hears of each of a member's updates, while its example is still at hand. */
export type Observer = (assessment: Assessment, member: Member) => void;

interface Settings {
  readonly mode: Mode;
  readonly decoder: Decoder;
  readonly features: FeatureMap;
  readonly recipes: readonly Recipe[];
  readonly seed: Seed;
}

/** The learner behind both modes. */
export class Engine<Label, Output, Probabilities> implements Learner<Label, Output, Probabilities> {
  space: OutputSpace<Label, Output, Probabilities>;
  rounds = 0;
  /** The expected loss so far, in the surrogate's units. */
  decoderLoss = 0;
  inexactSteps = 0;
  observer: Observer | undefined;

  readonly mode: Mode;
  readonly decoder: Decoder;
  readonly seed: Seed;
  readonly encoder: Encoder;
  readonly table = new WeightTable();
  readonly example: Example;
  readonly pool: Pool;
  readonly #random: KeyedRandom;

  constructor(
    space: OutputSpace<Label, Output, Probabilities>,
    { mode, decoder, features, recipes, seed }: Settings,
  ) {
    this.mode = mode;
    this.decoder = decoder;
    this.space = space;
    this.seed = seed;
    this.encoder = new Encoder(features);
    this.example = new Example(this.encoder, this.table, recipes.length);
    this.pool = new Pool(recipes);
    this.#random = new KeyedRandom(seed);
  }

  get features(): FeatureMap {
    return this.encoder.map;
  }

  get expectedLoss(): number | undefined {
    return this.mode === "pool" ? undefined : this.decoderLoss * (this.space.lossUnit ?? 1);
  }

  get guarantee(): Guarantee {
    const isProven = this.decoder === "randomized" && this.pool.recipes[0].step.keepsBound;
    return isProven ? "finite-sample" : "none";
  }

  get warnings(): LearnerWarning[] {
    const warnings: LearnerWarning[] = [];
    if (this.inexactSteps > 0) {
      const message = `The decoder's solver stopped short of its optimum in ${this.inexactSteps} steps. The reported bound allows for it.`;
      warnings.push({ code: "inexact-decoder", message });
    }
    const [member] = this.pool.members;
    const weights = this.encoder.vocabulary.committed * this.space.scoreNames.length;
    if (this.mode === "guaranteed" && member?.scale < 1 && member.radius ** 2 < weights) {
      const message = `The radius of ${member.radius} is holding back ${weights} weights, so the learner forgets quickly. Try ${Math.ceil(2 * Math.sqrt(weights))}.`;
      warnings.push({ code: "small-radius", message });
    }
    return warnings;
  }

  predict(input: Input): Prediction<Output, Probabilities> {
    this.#load(input, this.space);
    return { label: this.#decode(), probabilities: this.space.describe(this.pool.probabilities) };
  }

  learn(input: Input, label: Label, options?: LearnOptions): Round<Output> {
    const weight = weightOf(options);
    const space = this.space.including?.(label) ?? this.space;
    this.#load(input, this.space);
    const predicted = this.#decode();
    if (space !== this.space) this.#load(input, space);

    const { target } = this.pool;
    for (let k = 0; k < target.length; k++) target[k] = 0;
    space.embed(label, target);
    const round = { predicted, loss: space.loss(predicted, label) };
    if (weight === 0) return round;

    // Nothing that lasts has changed so far, and nothing is refused from here on.
    this.space = space;
    this.encoder.commit();
    this.rounds++;
    if (this.mode === "pool") this.pool.widen(this.encoder.vocabulary.size);
    const repeats = this.mode === "pool" ? Math.min(Math.ceil(weight), MAX_REPEATS) : 1;
    for (let repeat = 0; repeat < repeats; repeat++) {
      if (repeat > 0) {
        this.example.promote();
        this.#infer();
      }
      this.#update(weight / repeats);
    }
    return round;
  }

  weights(): Map<string, number[]> {
    const { vocabulary } = this.settle().encoder;
    const rows = vocabulary.rows();
    return new ResultMap(rows.map((row) => [vocabulary.nameOf(row), this.#meanRow(row)]));
  }

  weightsOf(name: string): number[] | undefined {
    const row = this.settle().encoder.vocabulary.lookUp(name);
    return row === undefined ? undefined : this.#meanRow(row);
  }

  /** Drops what the last prediction or rejected example left behind, so that the state can be read. */
  settle(): this {
    const { space, encoder, pool } = this;
    const scoreCount = space.scoreNames.length;
    encoder.reset();
    pool.fit(space, space.sequential ? 1 + scoreCount : 1);
    this.table.reserve(encoder.vocabulary.size, scoreCount * pool.recipes.length, 0);
    return this;
  }

  #load(input: Input, space: OutputSpace<Label, Output, Probabilities>): void {
    this.example.load(input, space.scoreNames, space.sequential === true);
    this.pool.fit(space, this.example.length);
    this.#infer();
  }

  #infer(): void {
    const { members, committees, size } = this.pool;
    this.example.score(members, size);
    for (let c = 0; c < committees.length; c++) committees[c].infer();
  }

  #decode(): Output {
    if (this.decoder === "likeliest") return this.space.decide(this.pool.probabilities);
    const { surrogate, scores } = this.pool.members[0];
    return surrogate.sample(this.#random.rekey(this.rounds, scores)) as Output;
  }

  #update(weight: number): void {
    const { members, committees, size } = this.pool;
    for (let c = 0; c < committees.length; c++) {
      const committee = committees[c];
      committee.reweigh(weight);
      for (const member of committee.members) this.#plan(member, committee.target, weight);
    }
    this.example.descend(members, size);
    for (const member of members) if (member.scale < MIN_SCALE) this.#foldScale(member);
  }

  /** Works out one member's gradient and step. */
  #plan(member: Member, target: Float64Array, weight: number): void {
    const { example } = this;
    const { size } = this.pool;
    const isPool = this.mode === "pool";
    const assessment = member.surrogate.assess(target, member.gradient);
    if ((assessment.solverGap ?? 0) > MAX_SOLVER_GAP) this.inexactSteps++;
    if (!isPool) this.decoderLoss += weight * assessment.expectedLoss;
    if (isPool && size > MAX_UNPRUNED_SCORES && this.encoder.vocabulary.isHashed) {
      prune(member.gradient);
    }

    // The bound is on weighted losses, so there the rule sees the weight; the pool scales its step.
    example.measure(member);
    member.chooseStep(assessment, isPool ? 1 : weight);
    member.move(weight);
    this.observer?.(assessment, member);
  }

  #foldScale(member: Member): void {
    const { columns, data } = this.table.matrix;
    const { scale, firstColumn } = member;
    const stride = this.pool.recipes.length;
    const span = this.pool.size * stride;
    const end = this.encoder.vocabulary.size * columns;
    for (let first = firstColumn; first < end; first += columns) {
      for (let at = first; at < first + span; at += stride) {
        // Weights that have faded this far would soon be subnormal, and slow.
        const weight = data[at] * scale;
        if (weight !== 0) data[at] = Math.abs(weight) < MIN_SCALE ? 0 : weight;
      }
    }
    member.scale = 1;
  }

  #meanRow(row: number): number[] {
    const { members, recipes, size } = this.pool;
    const stored = this.table.row(row);
    const weights = this.space.scoreNames.map(() => 0);
    for (const { firstColumn, share, scale } of members) {
      for (let k = 0, column = firstColumn; k < size; k++, column += recipes.length) {
        weights[Math.floor(column / recipes.length)] += share * scale * stored[column];
      }
    }
    return weights;
  }
}

/** The engine behind a learner. */
export function engineOf<Label, Output, Probabilities>(
  learner: Learner<Label, Output, Probabilities>,
): Engine<Label, Output, Probabilities> {
  if (learner instanceof Engine) return learner;
  throw new InputError("invalid-argument", "learner must come from createLearner or loadLearner.");
}
