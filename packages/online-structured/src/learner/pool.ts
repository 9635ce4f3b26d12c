import { binary } from "../spaces/binary.js";
import type { OutputSpace } from "../spaces/output-space.js";
import { Member, type Recipe } from "./member.js";
import { polyakStep, reboundingStep } from "./step-rules.js";

/** From slow and steady to quick and forgetful. */
export function poolRecipes(): Recipe[] {
  return [
    { step: polyakStep({ cap: 0.3 }), radius: 64, hasHeavyBias: true },
    { step: polyakStep(), radius: 64, hasHeavyBias: false },
    { step: reboundingStep(8), radius: 8, hasHeavyBias: false },
    { step: reboundingStep(8), radius: 128, hasHeavyBias: false },
  ];
}

/** The radii suit up to this many weights; beyond it they grow, keeping the room for each weight. */
const WEIGHTS_IN_BASE_RADIUS = 1024;

/** The part of the mixture that is shared out equally each round, so that any member can recover. */
const FIXED_SHARE = 0.002;

/** exp(−x) for x ≥ 0, by a reciprocal series: within 0.4% up to 1, and never 0. */
function decay(x: number): number {
  return 1 / (1 + x * (1 + x * (1 / 2 + x * (1 / 6 + x * (1 / 24)))));
}

/** Members that answer the same question, mixed by their recent squared error. */
class Committee {
  readonly members: Member[];
  /** Its parts of the pool's arrays. */
  probabilities: Float64Array = new Float64Array(0);
  target: Float64Array = new Float64Array(0);
  readonly #errors: Float64Array;

  constructor(members: Member[]) {
    this.members = members;
    this.#errors = new Float64Array(members.length);
    for (const member of members) member.share = 1 / members.length;
  }

  infer(): void {
    const { members, probabilities } = this;
    for (let m = 0; m < members.length; m++) {
      const { surrogate, scores, share } = members[m];
      surrogate.infer(scores);
      const own = surrogate.probabilities;
      for (let k = 0; k < own.length; k++) {
        probabilities[k] = (m === 0 ? 0 : probabilities[k]) + share * own[k];
      }
    }
  }

  /** One round of Fixed Share (Herbster and Warmuth) on the Brier score. */
  reweigh(weight: number): void {
    const { members, target } = this;
    if (members.length === 1) return;
    const errors = this.#errors;
    let least = Infinity;
    for (let m = 0; m < members.length; m++) {
      const own = members[m].surrogate.probabilities;
      let error = 0;
      for (let k = 0; k < own.length; k++) error += (own[k] - target[k]) * (own[k] - target[k]);
      errors[m] = error;
      least = Math.min(least, error);
    }

    // A lone probability stands for two classes, which are equally wrong.
    const rate = target.length === 1 ? 2 * weight : weight;
    let total = 0;
    for (let m = 0; m < members.length; m++) {
      members[m].share *= decay(rate * (errors[m] - least));
      total += members[m].share;
    }
    const kept = (1 - FIXED_SHARE) / total;
    const dealt = FIXED_SHARE / members.length;
    for (const member of members) member.share = kept * member.share + dealt;
  }
}

type AnySpace = OutputSpace<never, unknown, unknown>;

/** All the members of a learner, of which the guaranteed mode has one. */
export class Pool {
  readonly recipes: readonly Recipe[];
  readonly committees: Committee[] = [];
  members: Member[] = [];
  /** How many scores each member has at each position. */
  size = 0;
  probabilities = new Float64Array(0);
  target = new Float64Array(0);

  #space: AnySpace | undefined;
  #positions = 0;
  /** The number of weights for which the radii were set. */
  #weights = 0;

  constructor(recipes: readonly Recipe[]) {
    this.recipes = recipes;
  }

  /** Sizes everything for a space and a number of positions, keeping what members have learned. */
  fit(space: AnySpace, positions: number): void {
    if (space !== this.#space || positions !== this.#positions) this.#refit(space, positions);
  }

  /** Sets the members' radii for this many features. */
  widen(features: number): void {
    const weights = features * this.size;
    if (weights === this.#weights) return;
    this.#weights = weights;
    const growth = Math.sqrt(Math.max(1, weights / WEIGHTS_IN_BASE_RADIUS));
    for (const member of this.members) member.radius = growth * member.baseRadius;
  }

  #refit(space: AnySpace, positions: number): void {
    const { recipes, committees } = this;
    const scoreCount = space.scoreNames.length;
    const splits = space.independent === true && recipes.length > 1;
    const count = splits ? scoreCount : 1;
    const question = splits ? binary() : space;
    this.size = splits ? 1 : scoreCount;
    this.probabilities = new Float64Array(scoreCount * positions);
    this.target = new Float64Array(scoreCount * positions);

    const span = this.size * positions;
    committees.length = Math.min(committees.length, count);
    for (let c = 0; c < count; c++) {
      const fresh = (recipe: Recipe, m: number): Member =>
        new Member(recipe, c * recipes.length + m, question.surrogate(span));
      if (c === committees.length) committees.push(new Committee(recipes.map(fresh)));
      else if (!splits)
        for (const member of committees[c].members) member.refit(question.surrogate(span));
      committees[c].probabilities = this.probabilities.subarray(c * span, (c + 1) * span);
      committees[c].target = this.target.subarray(c * span, (c + 1) * span);
    }
    this.members = committees.flatMap(({ members }) => members);
    this.#weights = 0;
    this.#space = space;
    this.#positions = positions;
  }
}
