import { damaged, jsonValue, refuse, requireInteger } from "@proj/core";
import type { Features } from "../features/feature-map.js";
import { FORMAT } from "../saving/format.js";

/** What became of the rows that waited for a label. */
export interface Joins {
  /** The labels that found their rows. */
  readonly joined: number;
  /** The rows that still wait. They are saved with the learner. */
  readonly pending: number;
  /** The rows that were dropped, to make room or for a later row with their id. */
  readonly expired: number;
  /** The labels that had no features and found no row. */
  readonly unmatched: number;
}

/** A row that waits, with what was predicted for it. */
export interface Waiting {
  readonly features: Features;
  readonly weight: number;
  readonly output: unknown;
  readonly forecast: Float64Array;
}

const MAX_PENDING = 10_000_000;
/** The most characters of JSON in all the rows that wait, which keeps a saved model readable. */
const MAX_CHARACTERS = 2 ** 27;

/** The checked `maxPending`. */
export function joinLimit(options: { id?: string; maxPending?: number }): number {
  const { id, maxPending = 100_000 } = options;
  requireInteger("maxPending", maxPending, 1, MAX_PENDING);
  if (id === undefined && options.maxPending !== undefined) {
    refuse("Rows wait only by their id. For maxPending, set id.");
  }
  return maxPending;
}

function spell(_: string, value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  return typeof value === "object" ? jsonValue(value) : value;
}

/** Keeps rows by id until their labels come. As text they are small, and hold no batch alive. */
export class Joiner {
  unmatched = 0;
  readonly #pending: Map<string, string>;
  readonly #limit: number;
  /** One iterator for all evictions, since each new one would first pass every deleted entry. */
  readonly #oldest: Iterator<string>;
  #characters = 0;
  #joined = 0;
  #expired = 0;

  constructor(pending: Map<string, string>, limit: number) {
    this.#pending = pending;
    this.#limit = limit;
    this.#oldest = pending.keys();
    for (const [id, text] of pending) this.#characters += id.length + text.length;
  }

  hold(id: string, { features, weight, output, forecast }: Waiting): void {
    if (this.#remove(id) !== undefined) this.#expired++;
    const text = JSON.stringify([features, weight, output, Array.from(forecast, String)], spell);
    this.#pending.set(JSON.parse(JSON.stringify(id)), text);
    this.#characters += id.length + text.length;
    while (this.#pending.size > this.#limit || this.#characters > MAX_CHARACTERS) {
      this.#remove(this.#oldest.next().value);
      this.#expired++;
    }
  }

  /** The row that waits under an id, which then waits no longer. */
  claim(id: string): Waiting | undefined {
    const text = this.#remove(id);
    if (text === undefined) return undefined;
    this.#joined++;
    try {
      const [features, weight, output, forecast] = JSON.parse(text);
      return {
        features,
        weight,
        output: output ?? undefined,
        forecast: Float64Array.from(forecast, Number),
      };
    } catch {
      throw damaged(FORMAT, "a row that waits for its label cannot be read");
    }
  }

  joins(): Joins {
    const { unmatched } = this;
    return { joined: this.#joined, pending: this.#pending.size, expired: this.#expired, unmatched };
  }

  #remove(id: string): string | undefined {
    const text = this.#pending.get(id);
    if (text === undefined) return undefined;
    this.#pending.delete(id);
    this.#characters -= id.length + text.length;
    return text;
  }
}
