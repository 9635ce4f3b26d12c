import type { AnyEngine } from "../learner/engine.js";
import type { Input } from "../learner/learner.js";
import { LateForecaster, type Ticket } from "../pool/late-forecaster.js";
import { Pool } from "../pool/pool.js";
import { type AnySpace, isQuantity } from "../spaces/output-space.js";
import { Play } from "./judges.js";
import { Scorecard } from "./scorecard.js";

interface HeldExample {
  readonly input: Input;
  readonly label: unknown;
  readonly weight: number;
  readonly ticket: Ticket | undefined;
}

/** Predicts, scores and teaches a stream's examples. */
export class Validator {
  readonly scorecard: Scorecard;
  /** The last round that was scored. */
  readonly play = new Play();

  readonly #engine: AnyEngine;
  readonly #pool: Pool | undefined;
  readonly #delay: number;
  readonly #late: LateForecaster | undefined;
  readonly #held: (HeldExample | undefined)[] = [];
  #added = 0;

  constructor(engine: AnyEngine, delay: number, window: number) {
    this.scorecard = new Scorecard(engine.space, window);
    this.#engine = engine;
    this.#pool = engine.model instanceof Pool ? engine.model : undefined;
    this.#delay = delay;
    this.#late = this.#pool && delay > 0 ? new LateForecaster(this.#pool, delay) : undefined;
  }

  /** Takes the next example in order, and teaches whichever label is then due. */
  add(input: Input, label: unknown, weight: number): void {
    const engine = this.#engine;
    engine.load(input);
    const ticket = this.#late?.issue(engine.space);
    const served = this.#pool?.panel.stack.forecast;
    const forecast =
      (ticket ? this.#late?.forecast(engine.space, ticket) : this.#late && served) ??
      engine.model.forecast(true);
    const output = engine.decode(forecast);
    const servedOutput = served && served !== forecast ? engine.decode(served) : output;
    const space = this.#score(input, label, output, forecast, servedOutput);
    if (this.#delay === 0) {
      this.#commit(space, weight);
      return;
    }
    const slot = this.#added++ % this.#delay;
    this.#teach(slot);
    this.#held[slot] = { input, label, weight, ticket };
  }

  /** Scores what was said of an example some time ago, and teaches it. */
  addLate(
    input: Input,
    label: unknown,
    weight: number,
    output: unknown,
    forecast: Float64Array,
  ): void {
    this.#engine.load(input);
    const space = this.#score(input, label, output, forecast, output);
    // Intervals must allow for the errors that were really made.
    if (isQuantity(space)) this.#pool?.panel.stack.forecast.fill(forecast[0], 0, 1);
    this.#commit(space, weight);
  }

  /** Teaches the labels that are still held back. */
  flush(): void {
    for (let age = 0; age < this.#delay; age++) this.#teach((this.#added + age) % this.#delay);
  }

  #score(
    input: Input,
    label: unknown,
    output: unknown,
    forecast: Float64Array,
    servedOutput: unknown,
  ): AnySpace {
    const { play } = this;
    if (play.forecast.length !== forecast.length) play.forecast = new Float64Array(forecast.length);
    for (let k = 0; k < forecast.length; k++) play.forecast[k] = forecast[k];
    play.output = output;
    play.space = this.#engine.embed(input, label);
    play.target = this.#engine.model.target;
    this.scorecard.add(play, servedOutput, label);
    return play.space;
  }

  #teach(slot: number): void {
    const example = this.#held[slot];
    if (example === undefined) return;
    this.#held[slot] = undefined;
    const { input, label, weight, ticket } = example;
    const engine = this.#engine;
    engine.load(input);
    const space = engine.embed(input, label);
    if (ticket) this.#late?.redeem(space, ticket, engine.model.target, weight);
    this.#commit(space, weight);
  }

  #commit(space: AnySpace, weight: number): void {
    this.scorecard.outputs.reveal(space, this.#engine.model.target);
    this.#engine.commit(space, weight);
  }
}
