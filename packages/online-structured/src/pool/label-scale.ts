import { Entries } from "../features/entries.js";
import { STATISTICS, Standardizer } from "../features/standardizer.js";
import { UnitWatch } from "../features/unit-watch.js";
import type { Tape } from "../saving/tape.js";

/** The running mean and deviation of a label that is a quantity. Members learn its standard score. */
export class LabelScale {
  readonly #standardizer = new Standardizer();
  readonly #units = new UnitWatch();
  readonly #entries = new Entries();

  get deviation(): number {
    return this.#standardizer.isEmpty ? 0 : this.#standardizer.deviationOf(0);
  }

  count(label: number): void {
    this.#entries.count = 0;
    this.#entries.push(0, label, true);
    this.#standardizer.rewrite(this.#entries, 0, 1);
    this.#standardizer.commit(1);
  }

  /** Watches the label that was last counted, and returns whether it has changed its units. */
  watch(): boolean {
    return this.#standardizer.showTo(this.#units);
  }

  scoreOf(label: number): number {
    return this.#standardizer.scoreOf(0, label);
  }

  labelAt(score: number): number {
    return this.#standardizer.valueAt(0, score);
  }

  persist(tape: Tape): void {
    const standardizer = this.#standardizer;
    standardizer.inputs = tape.count(standardizer.inputs);
    if (standardizer.inputs === 0) return;
    const statistics = new Float64Array(STATISTICS);
    statistics.set(standardizer.statisticsOf(0));
    tape.numbers(statistics);
    this.#units.persist(tape, 0);
    tape.check(standardizer.restore(0, Array.from(statistics)));
  }
}
