import { clamp, withRoom } from "@proj/core";
import type { Metrics } from "./metrics.js";

const MAX_CONFUSED_CLASSES = 50;
/** For the area under the curve, log odds are binned to this precision, up to this size. */
const BINS_PER_UNIT = 200;
const MAX_LOG_ODDS = 20;
const BINS = 2 * MAX_LOG_ODDS * BINS_PER_UNIT + 1;

/** A sure mistake costs this chance's logarithm, and not infinity. */
const MIN_CHANCE = 1e-15;

/** The chance that a second class's score lies above a first's, with ties counting half. */
function areaUnderCurve(bins: Float64Array): number {
  let firsts = 0;
  let seconds = 0;
  let wins = 0;
  for (let at = 0; at < bins.length; at += 2) {
    wins += bins[at + 1] * (firsts + bins[at] / 2);
    firsts += bins[at];
    seconds += bins[at + 1];
  }
  return wins / (firsts * seconds);
}

/** Counts predictions of classes, which are given by their positions, in constant memory. */
export class ClassTally {
  #count = 0;
  #logLoss = 0;
  /** For each class: how often it was true, was predicted, and was both. */
  #classCounts: Float64Array = new Float64Array(6);
  readonly #confusion = new Float64Array(MAX_CONFUSED_CLASSES ** 2);
  /** For each bin of the second class's log odds: how often each of the first two classes was true. */
  readonly #bins = new Float64Array(2 * BINS);

  /**
   * @param predicted −1 if no class was predicted.
   * @param chance The probability that the true class was given.
   */
  add(truth: number, predicted: number, chance: number): void {
    this.#count++;
    const logChance = Math.log(Math.max(chance, MIN_CHANCE));
    this.#logLoss -= logChance;
    if (truth < 2) {
      const logOdds = clamp(
        logChance - Math.log(Math.max(0, 1 - chance)),
        -MAX_LOG_ODDS,
        MAX_LOG_ODDS,
      );
      const bin = Math.round(BINS_PER_UNIT * (MAX_LOG_ODDS + (truth === 1 ? logOdds : -logOdds)));
      this.#bins[2 * bin + truth]++;
    }
    const highest = Math.max(truth, predicted);
    this.#classCounts = withRoom(this.#classCounts, 3 * highest + 3);
    this.#classCounts[3 * truth]++;
    if (predicted < 0) return;
    this.#classCounts[3 * predicted + 1]++;
    if (predicted === truth) this.#classCounts[3 * truth + 2]++;
    if (highest < MAX_CONFUSED_CLASSES) this.#confusion[truth * MAX_CONFUSED_CLASSES + predicted]++;
  }

  countOf(position: number): number {
    return this.#classCounts[3 * position] ?? 0;
  }

  /** @param positive The position of the class that precision and recall are about, if there are two. */
  metrics(classes: readonly string[], positive: number): Omit<Metrics, "errorRate"> {
    if (this.#count === 0) return {};
    const counts = this.#classCounts;
    const isPair = classes.length === 2;
    const judged = isPair ? [positive] : [...classes.keys()].filter((k) => this.countOf(k) > 0);
    const meanHits = (among: number): number =>
      judged.reduce((sum, k) => sum + counts[3 * k + 2] / Math.max(1, counts[3 * k + among]), 0) /
      judged.length;
    const rowOf = (truth: number): number[] =>
      classes.map((_, predicted) => this.#confusion[truth * MAX_CONFUSED_CLASSES + predicted]);
    return {
      logLoss: this.#logLoss / this.#count,
      ...(isPair && counts[0] > 0 && counts[3] > 0 && { auc: areaUnderCurve(this.#bins) }),
      ...(isPair && { positive: classes[positive] }),
      precision: meanHits(1),
      recall: meanHits(0),
      ...(classes.length <= MAX_CONFUSED_CLASSES && {
        confusion: { classes: [...classes], counts: classes.map((_, truth) => rowOf(truth)) },
      }),
    };
  }
}
