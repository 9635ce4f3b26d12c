import { DriftDetector } from "../evaluation/drift.js";
import { BIAS_ROW } from "../features/vocabulary.js";
import type { Tape } from "../saving/tape.js";
import type { AnySpace } from "../spaces/output-space.js";
import type { AdaGradExpert } from "./experts/adagrad.js";
import type { Inputs } from "./inputs/inputs.js";
import type { LabelScale } from "./label-scale.js";
import { Member } from "./member.js";
import { Prior } from "./prior.js";
import { PANEL } from "./recipes.js";
import { ROUNDS_PER_REVIEW, Roster } from "./roster.js";
import { Stack } from "./stack.js";
import { WeightScale } from "./weight-scale.js";

/** The prior is the stack's first source, by which it corrects the mean. Drift would shake a rare class's. */
const PRIOR_VOICE = { share: 0, variance: 0.05, isSteady: true };
/** The variance that a share gains in a round with a large error. */
const SHARE_DRIFT = 3e-6;

/** Each member's places in the stack. */
const PLACES = PANEL.map(({ voices }, m) => {
  const first = 1 + PANEL.slice(0, m).flatMap((recipe) => recipe.voices).length;
  return voices.map((_, v) => first + v);
});

/**
 * The members whose stacked scores are safe to serve, from steady to quick and from linear to bent.
 * One that adds nothing to the others sleeps, at no cost, until its nap ends or the loss rises.
 */
export class Panel {
  readonly stack: Stack;
  readonly weightScale = new WeightScale();
  readonly prior = new Prior();
  readonly #members: Member[];
  /** For each member after the first. */
  readonly #rosters: Roster[];
  readonly #inputs: Inputs;
  #drift = new DriftDetector();
  #awake: Member[] = [];
  #sources: Float64Array[] = [];
  #untilReview = ROUNDS_PER_REVIEW;

  constructor(space: AnySpace, inputs: Inputs, scale: LabelScale) {
    const voices = [PRIOR_VOICE, ...PANEL.flatMap((recipe) => recipe.voices)];
    this.stack = new Stack(voices, SHARE_DRIFT, scale);
    this.#members = PANEL.map((recipe) => new Member(recipe, space, inputs));
    this.#rosters = PLACES.slice(1).map((places) => new Roster(this.stack, places));
    this.#inputs = inputs;
    this.#callRoll();
  }

  fit(space: AnySpace, positions: number): void {
    for (const member of this.#members) member.fit(space, positions);
    this.prior.fit(space, positions);
    this.#sources = [this.prior.scores, ...this.#members.flatMap(({ sources }) => sources)];
    this.stack.fit(space, positions);
  }

  infer(): void {
    const awake = this.#awake;
    for (let m = 0; m < awake.length; m++) awake[m].score(this.prior);
    this.stack.infer(this.prior.scores, this.#sources);
  }

  /** Learns from the example that it last scored. */
  learn(target: Float64Array, givenWeight: number): void {
    const { stack, prior, weightScale } = this;
    stack.assess(target);
    weightScale.add(givenWeight, stack.gradientSquared);
    const weight = weightScale.scaled(givenWeight);
    stack.learn(weight);
    const awake = this.#awake;
    for (let m = 0; m < awake.length; m++) awake[m].learn(prior.scores, target, weight);
    prior.add(target, givenWeight, weightScale.unit);
    if (this.#drift.add(stack.loss) > 0) this.#wakeAll();
    else if (--this.#untilReview === 0) this.#review();
  }

  /** Takes in numbers that are new in this round. */
  widen(round: number): void {
    // A first member that has worked alone has taken the others' shares, which they must earn.
    if (round > 1 && this.#inputs.rowCount("tiles") === 0) this.stack.shares.fill(0, PLACES[1][0]);
    if (!this.#inputs.retile()) return;
    for (const member of this.#members) if (member.recipe.view === "tiles") member.restart();
    this.#wakeAll();
  }

  /** Forgets all that it was taught. */
  restart(): void {
    for (const member of this.#members) member.restart();
    this.prior.flatten(0);
    this.stack.restart();
    this.#drift = new DriftDetector();
    this.#wakeAll();
  }

  /** The linear members' weights for one feature, on the normalised vector. */
  weightsOf(row: number): Float64Array {
    const { numbers } = this.#inputs;
    const { shares } = this.stack;
    const place = numbers.placeOf(row);
    // Numbers are not normalised, and their vector has about this length.
    const length = Math.sqrt(numbers.width);
    const priorShare = row === BIAS_ROW ? length * (1 + shares[0]) : 0;
    const totals = this.prior.scores
      .slice(0, this.#members[0].size)
      .map((score) => priorShare * score);
    for (const [m, { recipe, expert }] of this.#members.entries()) {
      for (const [v, { lane, isSharp }] of recipe.voices.entries()) {
        const share = shares[PLACES[m][v]];
        if (recipe.view === "features") expert.addWeights(lane, row, share, totals);
        else if (recipe.view === "numbers" && (place > 0 || row === BIAS_ROW)) {
          // A step's slope is no weight, but it points the same way.
          expert.addWeights(lane, place, (isSharp ? Math.max(0, share) : share) * length, totals);
        }
      }
    }
    return totals;
  }

  /** Leaves the prediction to the first member, as if after so many rounds, and returns its expert. */
  startAdopting(rounds: number): AdaGradExpert {
    this.stack.shares.fill(0);
    for (const place of PLACES[0]) this.stack.shares[place] = 1 / PLACES[0].length;
    this.prior.flatten(rounds);
    return this.#members[0].expert as AdaGradExpert;
  }

  persist(tape: Tape): void {
    const parts = [this.weightScale, this.prior, this.stack, this.#drift];
    for (const part of [...this.#members, ...this.#rosters, ...parts]) part.persist(tape);
    this.#untilReview = 1 + tape.count(this.#untilReview - 1, ROUNDS_PER_REVIEW);
    this.#callRoll();
  }

  /** Wakes every member, and puts every share in doubt again. */
  #wakeAll(): void {
    for (const place of [0, ...PLACES[0]]) this.stack.admit(place);
    for (const roster of this.#rosters) roster.wake();
    this.#untilReview = ROUNDS_PER_REVIEW;
    this.#callRoll();
  }

  /** Members may stand in for each other, so each is judged after the later ones have gone. */
  #review(): void {
    for (let m = this.#rosters.length; m > 0 && this.#inputs.numbers.width > 1; m--) {
      this.#rosters[m - 1].review(this.#members[m].work());
    }
    this.#untilReview = ROUNDS_PER_REVIEW;
    this.#callRoll();
  }

  /** Without numbers, only the first member has anything to see. */
  #callRoll(): void {
    const isAwake = (m: number): boolean =>
      m === 0 || (this.#inputs.numbers.width > 1 && this.#rosters[m - 1].isAwake);
    this.#awake = this.#members.filter((_, m) => isAwake(m));
    this.stack.width = 1 + Math.max(...PLACES.filter((_, m) => isAwake(m)).flat());
  }
}
