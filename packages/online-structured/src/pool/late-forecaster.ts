import { type AnySpace, isQuantity } from "../spaces/output-space.js";
import type { Pool } from "./pool.js";
import type { Stack } from "./stack.js";

/** What the followers said of an example when it was predicted. */
export type Ticket = readonly Float64Array[];

/** A label that is later than this says nothing about a run, and its ticket would only take room. */
const MAX_FOLLOWED_DELAY = 1000;

/**
 * Forecasts for a stream whose labels come in order, a fixed number of examples late. It trusts the
 * followers only as far as what they said at the time has earned at that delay.
 */
export class LateForecaster {
  readonly #pool: Pool;
  readonly #stack: Stack;
  readonly #delay: number;
  #space: AnySpace | undefined;

  constructor(pool: Pool, delay: number) {
    this.#pool = pool;
    this.#stack = pool.followers.newStack();
    this.#delay = delay;
  }

  /** A ticket for the pool's example at hand, if its followers are worth asking. */
  issue(space: AnySpace): Ticket | undefined {
    const isWanted = this.#delay <= MAX_FOLLOWED_DELAY || isQuantity(space);
    if (!isWanted || !this.#pool.isFollowing) return undefined;
    return this.#pool.followers.sources.map((source) => source.slice());
  }

  forecast(space: AnySpace, ticket: Ticket): Float64Array {
    if (space !== this.#space) this.#stack.fit(space, 1);
    this.#space = space;
    return this.#stack.infer(ticket[0], ticket);
  }

  /** Judges a ticket by its embedded label, unless a class has appeared since it was issued. */
  redeem(space: AnySpace, ticket: Ticket, target: Float64Array, weight: number): void {
    if (ticket[0].length !== target.length) return;
    const stack = this.#stack;
    this.forecast(space, ticket);
    stack.cover(target[0]);
    stack.assess(isQuantity(space) ? Float64Array.of(this.#pool.scale.scoreOf(target[0])) : target);
    stack.learn(this.#pool.panel.weightScale.scaled(weight));
  }
}
