import {
  asResult,
  InputError,
  refuse,
  requireFiniteValues,
  requireLength,
  showValue,
} from "@proj/core";
import { GuaranteedModel } from "../guaranteed/guaranteed-model.js";
import { type AnyEngine, engineOf, weightOf } from "../learner/engine.js";
import type { Input, Learner, LearnOptions, Round } from "../learner/learner.js";
import type { Assessment, Surrogate } from "../spaces/output-space.js";

/**
 * Weights to compare with, as {@link Learner.weights} gives them: by feature name, with one number
 * for each score. Absent features weigh 0. For dense inputs, an array of rows serves too.
 */
export type Comparator =
  | ReadonlyMap<string, ArrayLike<number>>
  | Readonly<Record<string, ArrayLike<number>>>
  | readonly ArrayLike<number>[];

/** Both sides of the surrogate-plus-path-length bound. Losses are weighted sums over the rounds. */
export interface BoundReport {
  /** The rounds so far. */
  readonly rounds: number;
  /** The learner's exact expected target loss, in excess of each round's best output. */
  readonly expectedLoss: number;
  /** `comparatorLoss + driftCost + slack`, which `expectedLoss` never exceeds. */
  readonly bound: number;
  /** The comparators' surrogate loss. */
  readonly comparatorLoss: number;
  /** The summed distances between successive comparators. */
  readonly pathLength: number;
  /** (D²/2 + D × pathLength) / step, where D is twice the radius. */
  readonly driftCost: number;
  /** What inexact solvers add, and steps beyond the Polyak ratio. Otherwise rounding only. */
  readonly slack: number;
  /** The last step size; infinite before the first step. */
  readonly step: number;
}

/** Teaches a guaranteed learner while keeping both sides of its bound. */
export interface BoundTracker<Label, Output> {
  /** Learns from one example, and charges this round's comparator for it. */
  learn(input: Input, label: Label, comparator: Comparator, options?: LearnOptions): Round<Output>;
  /** The totals so far. */
  report(): BoundReport;
}

type Weights = Map<string, Float64Array>;

/** Lets a comparator that was scaled onto the sphere pass despite rounding. */
const RADIUS_TOLERANCE = 1 + 1e-9;

function distance(a: Weights, b: Weights): number {
  let squares = 0;
  for (const name of new Set([...a.keys(), ...b.keys()])) {
    const [from, to] = [a.get(name), b.get(name)];
    const length = from?.length ?? to?.length ?? 0;
    for (let k = 0; k < length; k++) squares += ((from?.[k] ?? 0) - (to?.[k] ?? 0)) ** 2;
  }
  return Math.sqrt(squares);
}

function toWeights(comparator: Comparator, scoreCount: number, radius: number): Weights {
  if (typeof comparator !== "object" || comparator === null) {
    refuse(`comparator must give weights by feature name; got ${showValue(comparator)}.`);
  }
  const weights: Weights = new Map();
  for (const [name, row] of comparator instanceof Map ? comparator : Object.entries(comparator)) {
    requireLength(`comparator[${showValue(name)}]`, row, scoreCount);
    requireFiniteValues(`comparator[${showValue(name)}]`, row);
    weights.set(name, new Float64Array(row));
  }
  const norm = distance(weights, new Map());
  if (norm <= radius * RADIUS_TOLERANCE) return weights;
  refuse(
    `The comparator has norm ${norm}, beyond the learner's radius of ${radius}. Scale it down or raise the radius.`,
  );
}

/** Returns a function that gives a comparator's surrogate loss on the example just learned. */
function comparatorJudge(engine: AnyEngine, model: GuaranteedModel): (weights: Weights) => number {
  let surrogate: Surrogate<unknown> | undefined;
  return (weights) => {
    const { target } = model;
    const size = engine.space.scoreNames.length;
    const scores = new Float64Array(target.length);
    model.forEachEntry((position, row, value) => {
      const own = weights.get(engine.encoder.vocabulary.nameOf(row));
      if (own) for (let k = 0; k < size; k++) scores[position * size + k] += value * own[k];
    });
    if (surrogate?.probabilities.length !== target.length) {
      surrogate = engine.space.surrogate(target.length);
    }
    surrogate.infer(scores);
    return surrogate.assess(target, new Float64Array(target.length)).surrogateLoss;
  };
}

/**
 * Follows a new guaranteed learner beside any sequence of comparators U₁, U₂, … in its ball:
 *
 * expected loss ≤ Σ surrogate loss of Uₜ + (D²/2 + D Σ |Uₜ − Uₜ₋₁|) / last step.
 *
 * @throws `InputError` for a pool, or a learner that has already learned.
 */
export function trackBound<Label, Output, Probabilities>(
  learner: Learner<Label, Output, Probabilities>,
): BoundTracker<Label, Output> {
  const engine = engineOf(learner);
  const { model, space } = engine;
  if (!(model instanceof GuaranteedModel) || engine.rounds > 0) {
    throw new InputError(
      "unsupported",
      'The bound holds for a new learner with mode: "guaranteed".',
    );
  }
  const { descent } = model;
  const { radius } = descent;
  const judge = comparatorJudge(engine as AnyEngine, model);
  const totals = { rounds: 0, comparatorLoss: 0, pathLength: 0, slack: 0 };
  let previous: Weights | undefined;
  let lastStep = Infinity;
  let stepRises = 0;

  function charge(own: Assessment, weight: number): void {
    const { slopeSquared, step } = descent;
    const overshoot = own.expectedLoss - own.surrogateLoss + (step * weight * slopeSquared) / 2;
    totals.slack += weight * (Math.max(0, overshoot) + (own.solverGap ?? 0));
    if (step === 0) return;
    stepRises += Math.max(0, 1 / lastStep - 1 / step);
    lastStep = step;
  }

  return {
    learn(input, label, comparator, options) {
      if (engine.rounds !== totals.rounds || (space.including?.(label) ?? space) !== space) {
        const message =
          "The bound needs every class declared in advance, and every example learned through its tracker.";
        throw new InputError("unsupported", message);
      }
      const weights = toWeights(comparator, space.scoreNames.length, radius);
      const weight = weightOf(options);
      model.observer = (own) => charge(own, weight);
      try {
        const round = engine.learn(input, label, options);
        if (weight === 0) return round;
        totals.rounds++;
        totals.comparatorLoss += weight * judge(weights);
        totals.pathLength += distance(weights, previous ?? weights);
        previous = weights;
        return round;
      } finally {
        model.observer = undefined;
      }
    },
    report() {
      const unit = space.lossUnit ?? 1;
      const diameter = 2 * radius;
      const distanceCost = unit * (diameter ** 2 / 2 + diameter * totals.pathLength);
      const driftCost = distanceCost / lastStep;
      const comparatorLoss = unit * totals.comparatorLoss;
      // A custom rule may let its steps grow, and each rise restarts the telescoping sum.
      const slack = unit * totals.slack + distanceCost * stepRises;
      return asResult({
        ...totals,
        expectedLoss: engine.expectedLoss ?? 0,
        bound: comparatorLoss + driftCost + slack,
        comparatorLoss,
        driftCost,
        slack,
        step: lastStep,
      });
    },
  };
}
