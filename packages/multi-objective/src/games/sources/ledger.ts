import { createRandom, type Random, refuse, refuseArgument, type Seed } from "@proj/core";
import { addScaled } from "@proj/linalg";
import type { Mixture } from "../players.js";

/** A population from which examples can be drawn on demand. */
export interface Source<Example> {
  /** What the ledger calls it. */
  readonly name: string;
  /** One fresh example. `random` is this source's own seeded stream. */
  sample(random: Random, signal?: AbortSignal): Example | Promise<Example>;
}

/** What a run took from one source. */
export interface LedgerEntry {
  /** The source's name. */
  readonly source: string;
  /** How many examples it gave. */
  readonly samples: number;
  /** The adversary's average weight on it. */
  readonly weight: number;
  /** For each loss, its mean on examples not yet learnt from; empty if none were measured. */
  readonly losses: readonly number[];
}

/** Draws from the sources and keeps the accounts. */
export class Ledger<Example> {
  readonly sources: readonly Source<Example>[];
  readonly #streams: Random[];
  readonly #signal?: AbortSignal;
  readonly #samples: Float64Array;
  readonly #measured: Float64Array;
  /** By objective, with each source's losses side by side. */
  readonly #losses: Float64Array;
  readonly #weights: Float64Array;
  #rounds = 0;

  constructor(
    sources: readonly Source<Example>[],
    losses: number,
    { seed, signal }: { seed?: Seed; signal?: AbortSignal },
  ) {
    if (!Array.isArray(sources) || sources.length === 0) {
      refuse("Give an array of at least one source.");
    }
    const stray = sources.findIndex((source) => typeof source?.sample !== "function");
    if (stray >= 0) refuseArgument(`sources[${stray}]`, "{ name, sample }", sources[stray]);
    this.sources = sources;
    this.#streams = sources.map((_, index) => createRandom(seed, "source", index));
    this.#signal = signal;
    this.#samples = new Float64Array(sources.length);
    this.#measured = new Float64Array(sources.length);
    this.#losses = new Float64Array(sources.length * losses);
    this.#weights = new Float64Array(sources.length * losses);
  }

  draw(source: number): Example | Promise<Example> {
    this.#samples[source]++;
    return this.sources[source].sample(this.#streams[source], this.#signal);
  }

  recordLosses(source: number, losses: ArrayLike<number>): void {
    this.#measured[source]++;
    for (let k = 0; k < losses.length; k++) this.#losses[source * losses.length + k] += losses[k];
  }

  recordWeights({ masses, total }: Mixture): void {
    this.#rounds++;
    addScaled(this.#weights, 1 / total, masses);
  }

  entries(): LedgerEntry[] {
    const width = this.#losses.length / this.sources.length;
    return this.sources.map(({ name }, source) => {
      const own = (values: Float64Array): number[] =>
        Array.from(values.subarray(source * width, (source + 1) * width));
      const measured = this.#measured[source];
      return {
        source: name,
        samples: this.#samples[source],
        weight: own(this.#weights).reduce((sum, weight) => sum + weight) / this.#rounds,
        losses: measured > 0 ? own(this.#losses).map((total) => total / measured) : [],
      };
    });
  }
}
