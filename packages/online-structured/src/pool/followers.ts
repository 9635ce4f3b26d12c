import { withRoom } from "@proj/core";
import { MAX_MAGNITUDE } from "../features/entries.js";
import type { Tape } from "../saving/tape.js";
import type { AnySpace } from "../spaces/output-space.js";
import type { Inputs } from "./inputs/inputs.js";
import type { LabelScale } from "./label-scale.js";
import { Member } from "./member.js";
import type { Panel } from "./panel.js";
import { FOLLOWERS } from "./recipes.js";
import { Stack } from "./stack.js";

const PANEL_VOICE = { share: 0, variance: 0.1 };
const LAST_LABEL_VOICE = { share: 0, variance: 1 };
/** The variance that a share gains in a round with a large error. */
const SHARE_DRIFT = 3e-5;

/**
 * What follows runs of labels: forgetful members that learn in the order given, and the last label
 * itself. They correct the panel's scores, but only for the very next examples.
 */
export class Followers {
  /** Judged by predictions that were made with every earlier label known. */
  readonly stack: Stack;
  /** The panel's scores, the way from its probabilities to the last label, and the members' scores. */
  sources: Float64Array[] = [];

  readonly #members: Member[];
  readonly #panel: Panel;
  readonly #scale: LabelScale;
  #lastTarget: Float64Array = new Float64Array(0);

  constructor(space: AnySpace, inputs: Inputs, panel: Panel, scale: LabelScale) {
    this.#members = FOLLOWERS.map((recipe) => new Member(recipe, space, inputs));
    this.#panel = panel;
    this.#scale = scale;
    this.stack = this.newStack();
  }

  /** A stack of the sources, on top of the first, that starts by changing nothing. */
  newStack(): Stack {
    const voices = [PANEL_VOICE, LAST_LABEL_VOICE, ...FOLLOWERS.flatMap((recipe) => recipe.voices)];
    return new Stack(voices, SHARE_DRIFT, this.#scale);
  }

  fit(space: AnySpace): void {
    const { length } = space.scoreNames;
    for (const member of this.#members) member.fit(space, 1);
    this.stack.fit(space, 1);
    const own = this.#members.flatMap(({ sources }) => sources);
    this.sources = [this.#panel.stack.scores, new Float64Array(length), ...own];
    this.#lastTarget = withRoom(this.#lastTarget, length);
  }

  /** @param mean The panel's mean of the embedded label. */
  infer(mean: Float64Array): void {
    for (const member of this.#members) member.score(this.#panel.prior);
    const [base, pull] = this.sources;
    for (let k = 0; k < pull.length; k++) pull[k] = this.#lastTarget[k] - mean[k];
    this.stack.infer(base, this.sources);
  }

  /** Learns from the example that it last scored. */
  learn(target: Float64Array, weight: number): void {
    this.stack.assess(target);
    this.stack.learn(weight);
    for (const member of this.#members) member.learn(this.#panel.prior.scores, target, weight);
  }

  setLast(target: Float64Array): void {
    for (let k = 0; k < target.length; k++) this.#lastTarget[k] = target[k];
  }

  persist(tape: Tape): void {
    for (const part of [...this.#members, this.stack]) part.persist(tape);
    const lastTarget = this.#lastTarget.subarray(0, this.stack.scores.length);
    tape.numbers(lastTarget, -MAX_MAGNITUDE, MAX_MAGNITUDE);
  }
}
