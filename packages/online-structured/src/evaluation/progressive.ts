import { type OptionNames, refuseArgument, requireInteger, requireOptions } from "@proj/core";
import { weightOf } from "../learner/engine.js";
import type { Input, Learner, LearnOptions } from "../learner/learner.js";
import type { OutputSpace } from "../spaces/output-space.js";

/** Options of {@link progressiveValidation}. */
export interface ValidationOptions {
  /** How many further examples are predicted before a label is revealed. Default 0. */
  readonly delay?: number;
  /** How many of the latest examples the rolling error covers. Default 1,000. */
  readonly window?: number;
}

export const VALIDATION_OPTIONS: OptionNames<ValidationOptions> = { delay: true, window: true };

/** Mean losses, divided by the number of labels or items where an output has several. */
export interface ErrorRates {
  /** The labelled examples so far. */
  readonly rounds: number;
  /** The learner's, over all of them. */
  readonly errorRate: number;
  /** The learner's, over the latest window. */
  readonly rollingErrorRate: number;
  /** That of repeating the last revealed label, over all of them. */
  readonly noChangeErrorRate: number;
  /** That of repeating the last revealed label, over the latest window. */
  readonly rollingNoChangeErrorRate: number;
}

/** Scores each example before the learner is taught it, in constant memory. */
export interface Validation<Label, Output> {
  /**
   * Predicts an example, scores it, and teaches the learner whichever label is now due. Under a
   * delay the input and label are kept until then, so do not reuse their arrays.
   */
  add(input: Input, label: Label, options?: LearnOptions): Output;
  /** Teaches the learner the labels that are still held back. */
  flush(): void;
  /** The error rates so far; all 0 before the first example. They ignore weights. */
  rates(): ErrorRates;
  /** The error rates at up to 512 evenly spaced rounds, and at the last. */
  history(): ErrorRates[];
}

const MAX_HISTORY = 512;
const MAX_REMEMBERED = 4096;
const MAX_HELD = 10_000_000;

/** A total, and the total of the latest values. */
class RollingSum {
  total = 0;
  recent = 0;
  readonly #values: Float64Array;
  #next = 0;

  constructor(window: number) {
    this.#values = new Float64Array(window);
  }

  add(value: number): void {
    this.total += value;
    this.recent = Math.max(0, this.recent + value - this.#values[this.#next]);
    this.#values[this.#next] = value;
    this.#next = (this.#next + 1) % this.#values.length;
  }
}

/** Plays the best output for the last revealed label. */
class NoChange<Label, Output> {
  output: Output;
  readonly #learner: Learner<Label, Output, unknown>;
  /** The outputs for labels that are plain values, such as classes. */
  readonly #outputs = new Map<Label, Output>();
  #target = new Float64Array(0);

  constructor(learner: Learner<Label, Output, unknown>) {
    this.#learner = learner;
    this.output = learner.space.decide(this.#blank(learner.space, 0));
  }

  reveal(label: Label): void {
    const known = this.#outputs.get(label);
    if (known !== undefined) {
      this.output = known;
      return;
    }
    const space = this.#learner.space.including?.(label) ?? this.#learner.space;
    const target = this.#blank(space, Array.isArray(label) ? label.length : 0);
    space.embed(label, target);
    this.output = space.decide(target);
    if (typeof label !== "object" && this.#outputs.size < MAX_REMEMBERED)
      this.#outputs.set(label, this.output);
  }

  #blank(space: OutputSpace<Label, Output, unknown>, positions: number): Float64Array {
    const scores = space.scoreNames.length;
    const size = space.sequential ? (positions + scores) * scores : scores;
    if (this.#target.length !== size) this.#target = new Float64Array(size);
    return this.#target.fill(0);
  }
}

interface Lesson<Label> {
  readonly input: Input;
  readonly label: Label;
  readonly weight: number;
}

/**
 * Progressive validation (Blum, Kalai and Langford) beside the no-change baseline, which is hard
 * to beat wherever labels come in runs.
 *
 * @example
 * const validation = progressiveValidation(createLearner(), { delay: 48 });
 * for (const { features, label } of rows) validation.add(features, label);
 * validation.rates().errorRate;
 */
export function progressiveValidation<Label, Output, Probabilities>(
  learner: Learner<Label, Output, Probabilities>,
  options: ValidationOptions = {},
): Validation<Label, Output> {
  if (!learner?.learn) refuseArgument("learner", "a value such as createLearner()", learner);
  requireOptions(options, VALIDATION_OPTIONS);
  const { delay = 0, window = 1000 } = options;
  requireInteger("delay", delay, 0, MAX_HELD);
  requireInteger("window", window, 1, MAX_HELD);
  const errors = new RollingSum(window);
  const noChangeErrors = new RollingSum(window);
  const held: (Lesson<Label> | undefined)[] = [];
  const noChange = new NoChange(learner);
  let history: ErrorRates[] = [];
  let spacing = 1;
  let rounds = 0;

  function teach(slot: number): void {
    const lesson = held[slot];
    if (lesson === undefined) return;
    held[slot] = undefined;
    learner.learn(lesson.input, lesson.label, { weight: lesson.weight });
    noChange.reveal(lesson.label);
  }

  function rates(): ErrorRates {
    const parts = learner.space.parts ?? 1;
    const all = parts * Math.max(1, rounds);
    const latest = Math.min(all, parts * window);
    return {
      rounds,
      errorRate: errors.total / all,
      rollingErrorRate: errors.recent / latest,
      noChangeErrorRate: noChangeErrors.total / all,
      rollingNoChangeErrorRate: noChangeErrors.recent / latest,
    };
  }

  function record(): void {
    if (++rounds % spacing !== 0) return;
    history.push(rates());
    if (history.length < MAX_HISTORY) return;
    spacing *= 2;
    history = history.filter((point) => point.rounds % spacing === 0);
  }

  return {
    add(input, label, options) {
      const weight = weightOf(options);
      // With a weight of 0, learning only checks and scores the example.
      const { predicted, loss } = learner.learn(input, label, delay > 0 ? { weight: 0 } : options);
      errors.add(loss);
      noChangeErrors.add(learner.space.loss(noChange.output, label));
      if (delay === 0) {
        noChange.reveal(label);
      } else {
        teach(rounds % delay);
        held[rounds % delay] = { input, label, weight };
      }
      record();
      return predicted;
    },
    flush() {
      for (let age = 0; age < delay; age++) teach((rounds + age) % delay);
    },
    rates,
    history: () => (rounds % spacing === 0 ? [...history] : [...history, rates()]),
  };
}
