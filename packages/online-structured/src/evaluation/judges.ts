import { categoryKey, sum } from "@proj/core";
import { type AnySpace, isQuantity } from "../spaces/output-space.js";
import { argmax } from "../spaces/vectors.js";
import { ClassTally } from "./class-tally.js";
import type { Details } from "./metrics.js";
import { RollingMean } from "./rolling-mean.js";

/** One round, as a judge sees it. It is reused. */
export class Play {
  /** A space that knows the label, and the label's embedding in it. */
  space!: AnySpace;
  target: Float64Array = new Float64Array(0);
  /** The learner's output and probabilities, which lack any class that is new in this round. */
  output: unknown;
  forecast: Float64Array = new Float64Array(0);
  majorityLoss = 0;
  noChangeLoss = 0;
}

/** Keeps the metrics that one kind of space has beyond its error rate. */
export interface Judge {
  add(play: Play): void;
  details(space: AnySpace, isRolling: boolean): Details;
}

class QuantityJudge implements Judge {
  readonly #means: Record<
    "absolute" | "squared" | "majority" | "noChange" | "covered" | "finite" | "width",
    RollingMean
  >;

  constructor(window: number) {
    const mean = (): RollingMean => new RollingMean(window);
    const [absolute, squared, majority, noChange] = [mean(), mean(), mean(), mean()];
    this.#means = {
      absolute,
      squared,
      majority,
      noChange,
      covered: mean(),
      finite: mean(),
      width: mean(),
    };
  }

  add({ target, forecast, majorityLoss, noChangeLoss }: Play): void {
    const means = this.#means;
    const label = target[0];
    const width = forecast[2] - forecast[1];
    means.absolute.add(Math.abs(label - forecast[0]));
    means.squared.add((label - forecast[0]) ** 2);
    means.majority.add(majorityLoss ** 2);
    means.noChange.add(noChangeLoss ** 2);
    means.covered.add(Number(label >= forecast[1] && label <= forecast[2]));
    means.finite.add(Number(width < Infinity));
    means.width.add(width < Infinity ? width : 0);
  }

  details(_: AnySpace, isRolling: boolean): Details {
    const { absolute, squared, majority, noChange, covered, finite, width } = this.#means;
    const root = (squares: RollingMean): number => Math.sqrt(squares.mean(isRolling));
    const finiteShare = finite.mean(isRolling);
    return {
      learner: {
        mae: absolute.mean(isRolling),
        rmse: root(squared),
        coverage: covered.mean(isRolling),
        ...(finiteShare > 0 && { intervalWidth: width.mean(isRolling) / finiteShare }),
      },
      majority: { rmse: root(majority) },
      noChange: { rmse: root(noChange) },
    };
  }
}

/** What is logged of an answer: its round, the true class, the predicted one and the truth's chance. */
const ANSWER = 4;

/** Tallies answers over all the rounds, and keeps those of the latest window to tally on demand. */
class Answers {
  readonly all = new ClassTally();
  rounds = 0;
  readonly #window: number;
  #log = new Float64Array(64 * ANSWER);
  #end = 0;

  constructor(window: number) {
    this.#window = window;
  }

  add(truth: number, predicted: number, chance: number): void {
    this.all.add(truth, predicted, chance);
    if (this.#end === this.#log.length) this.#makeRoom();
    const log = this.#log;
    log[this.#end++] = this.rounds;
    log[this.#end++] = truth;
    log[this.#end++] = predicted;
    log[this.#end++] = chance;
  }

  tally(isRolling: boolean): ClassTally {
    if (!isRolling) return this.all;
    const tally = new ClassTally();
    const log = this.#log;
    for (let at = this.#start(); at < this.#end; at += ANSWER) {
      tally.add(log[at + 1], log[at + 2], log[at + 3]);
    }
    return tally;
  }

  #start(): number {
    let at = 0;
    while (at < this.#end && this.#log[at] <= this.rounds - this.#window) at += ANSWER;
    return at;
  }

  #makeRoom(): void {
    const latest = this.#log.subarray(this.#start());
    if (2 * latest.length > this.#log.length) this.#log = new Float64Array(2 * this.#log.length);
    this.#log.set(latest);
    this.#end = latest.length;
  }
}

function classesOf({ description }: AnySpace): readonly unknown[] {
  return (description.classes ?? description.levels) as readonly unknown[];
}

class ClassJudge implements Judge {
  readonly #answers: Answers;
  readonly #majorityLogLoss: RollingMean;
  #classes: readonly unknown[] = [];
  #positions = new Map<unknown, number>();

  constructor(window: number) {
    this.#answers = new Answers(window);
    this.#majorityLogLoss = new RollingMean(window);
  }

  add({ space, target, output, forecast }: Play): void {
    const answers = this.#answers;
    const classes = classesOf(space);
    if (classes !== this.#classes) {
      for (let k = this.#classes.length; k < classes.length; k++)
        this.#positions.set(classes[k], k);
      this.#classes = classes;
    }
    // Two classes and ordered levels are embedded as "is it at least this one?".
    const truth = space.independent ? sum(target) : argmax(target);
    const usualChance = (answers.all.countOf(truth) + 0.5) / (answers.rounds + 1);
    let chance = truth < forecast.length ? forecast[truth] : usualChance;
    if (space.independent && classes.length === 2) chance = truth ? forecast[0] : 1 - forecast[0];
    else if (space.independent) {
      chance = (space.describe(forecast) as Map<unknown, number>).get(classes[truth]) ?? 0;
    }
    this.#majorityLogLoss.add(-Math.log(usualChance));
    answers.rounds++;
    answers.add(truth, this.#positions.get(output) ?? -1, chance);
  }

  details(space: AnySpace, isRolling: boolean): Details {
    const classes = classesOf(space).map(String);
    const { all } = this.#answers;
    const yes = classes.findIndex((name) => categoryKey(name) === "1");
    const rarer = all.countOf(0) < all.countOf(1) ? 0 : 1;
    const positive = space.independent ? 1 : yes >= 0 ? yes : rarer;
    const metrics = this.#answers.tally(isRolling).metrics(classes, positive);
    // Actions are not classes, so only the probabilities can be judged.
    const { logLoss, auc } = metrics;
    return {
      learner: space.description.actions ? { logLoss, ...(auc !== undefined && { auc }) } : metrics,
      majority: { logLoss: this.#majorityLogLoss.mean(isRolling) },
      noChange: {},
    };
  }
}

/** Judges each label of a set as a yes-or-no question, and pools the answers. */
class LabelSetJudge implements Judge {
  readonly #answers: Answers;

  constructor(window: number) {
    this.#answers = new Answers(window);
  }

  add({ target, forecast }: Play): void {
    const answers = this.#answers;
    answers.rounds++;
    for (let k = 0; k < target.length; k++) {
      const yes = k < forecast.length ? forecast[k] : 0.5 / answers.rounds;
      answers.add(target[k], Number(yes > 0.5), target[k] ? yes : 1 - yes);
    }
  }

  details(_: AnySpace, isRolling: boolean): Details {
    const learner = this.#answers.tally(isRolling).metrics(["absent", "present"], 1);
    return { learner, majority: {}, noChange: {} };
  }
}

/** `undefined` for a space that has only an error rate. */
export function judgeFor(space: AnySpace, window: number): Judge | undefined {
  if (isQuantity(space)) return new QuantityJudge(window);
  if (space.description.kind === "multilabel") return new LabelSetJudge(window);
  return space.categorical ? new ClassJudge(window) : undefined;
}
