import { UnitWatch } from "../features/unit-watch.js";
import type { Example } from "../learner/example.js";
import type { Model } from "../learner/model.js";
import type { Tape } from "../saving/tape.js";
import { type AnySpace, isQuantity } from "../spaces/output-space.js";
import { Followers } from "./followers.js";
import { Inputs } from "./inputs/inputs.js";
import { LabelScale } from "./label-scale.js";
import { Continuity } from "./order/continuity.js";
import { Interleaver } from "./order/interleaver.js";
import type { Lesson } from "./order/lesson.js";
import { Panel } from "./panel.js";

/**
 * The default model. Its panel learns from the examples with any sorting of their labels undone,
 * and so is safe to serve. Where labels come in runs, followers correct the panel's forecast for
 * an input that is known, or seen, to come right after the last example.
 */
export class Pool implements Model {
  target = new Float64Array(0);
  readonly panel: Panel;
  readonly followers: Followers;
  readonly scale = new LabelScale();

  readonly #example: Example;
  readonly #inputs: Inputs;
  readonly #interleaver = new Interleaver();
  readonly #continuity = new Continuity();
  readonly #units = new UnitWatch();
  #space!: AnySpace;
  #positions = 0;
  /** The weight of the example at hand, and its label if that is a quantity. */
  #weight = 0;
  #quantity = 0;

  constructor(example: Example, space: AnySpace) {
    this.#example = example;
    this.#inputs = new Inputs(example);
    this.panel = new Panel(space, this.#inputs, this.scale);
    this.followers = new Followers(space, this.#inputs, this.panel, this.scale);
  }

  /** Whether the followers are at work. A quantity's errors can come in runs though it does not. */
  get isFollowing(): boolean {
    return this.#interleaver.order.runs.hasRuns || isQuantity(this.#space);
  }

  fit(space: AnySpace, positions: number): void {
    if (space === this.#space && positions === this.#positions) return;
    this.#space = space;
    this.#positions = positions;
    this.target = new Float64Array(space.scoreNames.length * positions);
    this.panel.fit(space, positions);
    if (!space.sequential) this.followers.fit(space);
  }

  infer(): void {
    this.#inputs.expire();
    this.panel.infer();
    if (!this.isFollowing) return;
    const { scores, forecast } = this.panel.stack;
    this.followers.infer(isQuantity(this.#space) ? scores : forecast);
  }

  forecast(isPrompt: boolean): Float64Array {
    const follows =
      this.isFollowing && (isPrompt || this.#continuity.holdsFor(this.#inputs.get("numbers")));
    return (follows ? this.followers : this.panel).stack.forecast;
  }

  decode(probabilities: Float64Array): unknown {
    return this.#space.decide(probabilities);
  }

  learn(weight: number, round: number): void {
    const { target, followers } = this;
    if (this.#inputs.numbers.admit(this.#example)) {
      this.panel.widen(round);
      this.infer();
    }
    this.#weight = weight;
    if (isQuantity(this.#space)) this.#takeQuantity();
    if (this.isFollowing) followers.learn(target, this.panel.weightScale.scaled(weight));

    const lessons = this.#space.sequential ? [] : this.#noteOrder(round);
    // A run can shift a number as a change of units would.
    const hasNewUnits = !this.#interleaver.isInRun && this.#watchUnits();
    if (lessons.length === 0) this.panel.learn(target, weight);
    for (let k = 0; k < lessons.length; k++) this.#teach(lessons[k]);
    if (hasNewUnits) this.#interleaver.forget();
    if (!this.#interleaver.isDueToReteach(round)) return;
    this.panel.restart();
    for (const lesson of this.#interleaver.takeAll()) this.#teach(lesson);
  }

  weightsOf(row: number): number[] {
    const unit = isQuantity(this.#space) ? this.scale.deviation : 1;
    const weights = this.panel.weightsOf(row);
    return Array.from(weights, (weight) => unit * weight + 0);
  }

  persist(tape: Tape): void {
    const { vocabulary, standardizer } = this.#example.encoder;
    this.#inputs.persist(tape);
    this.scale.persist(tape);
    this.panel.persist(tape);
    for (let row = 0; row < vocabulary.size; row++) {
      if (standardizer.knows(row)) this.#units.persist(tape, row);
    }
    if (this.#space.sequential) return;
    this.followers.persist(tape);
    this.#interleaver.persist(tape, { rows: vocabulary.size, scores: this.target.length });
    this.#continuity.persist(tape, this.#inputs.numbers.width);
  }

  /** Shows the intervals a label that is a quantity, and replaces it by its standard score. */
  #takeQuantity(): void {
    const label = this.target[0];
    this.#quantity = label;
    this.panel.stack.cover(label);
    this.followers.stack.cover(label);
    this.scale.count(label);
    this.target[0] = this.scale.scoreOf(label);
  }

  /** Whether a number, or a label that is a quantity, has just been found to have new units. */
  #watchUnits(): boolean {
    const hasNewLabel = isQuantity(this.#space) && this.scale.watch();
    return this.#example.encoder.standardizer.showTo(this.#units) || hasNewLabel;
  }

  /** Notes where the example stands in the stream, and returns what to teach in its place, if any. */
  #noteOrder(round: number): readonly Lesson[] {
    const { order } = this.#interleaver;
    if (isQuantity(this.#space)) order.takeQuantity(this.#quantity, this.scale.deviation);
    else order.takeEmbedded(this.target);
    const lessons = this.#interleaver.exchange(this.#copy);
    if (this.isFollowing) {
      this.#continuity.setLast(this.#inputs.get("numbers"), round);
      this.followers.setLast(this.target);
    }
    const place = this.#continuity.placeFor(round);
    if (place !== undefined) this.#continuity.sample(place, this.#inputs.get("numbers"));
    return lessons;
  }

  readonly #copy = (): Lesson => {
    const target: number[] = [];
    for (let k = 0; k < this.target.length; k++) {
      if (isQuantity(this.#space)) target.push(k, this.#quantity);
      else if (this.target[k] !== 0) target.push(k, this.target[k]);
    }
    return { features: this.#example.encoder.copyRaw(), target, weight: this.#weight };
  };

  /** Makes a stored lesson the example at hand, and teaches it to the panel. */
  #teach({ features, target: pairs, weight }: Lesson): void {
    const target = this.target.fill(0);
    for (let k = 0; k < pairs.length; k += 2) target[pairs[k]] = pairs[k + 1];
    if (isQuantity(this.#space)) target[0] = this.scale.scoreOf(target[0]);
    this.#example.reload(features);
    this.#inputs.expire();
    this.panel.infer();
    this.panel.learn(target, weight);
  }
}
