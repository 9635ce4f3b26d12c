import {
  asResult,
  createRandom,
  type OptionNames,
  requireInteger,
  requireOptions,
  type Seed,
} from "@proj/core";

/** Options of {@link generateChoiceSets}. */
export interface GeneratedSetsOptions {
  /** Default 2,000. */
  readonly items?: number;
  /** Default 12,000. */
  readonly choices?: number;
  /** The number of groups of items that are never shown together. Default 40. */
  readonly markets?: number;
  /** Sets hold from 2 to this many items. Default 12. */
  readonly maxSetSize?: number;
  /** Default 1. */
  readonly seed?: Seed;
}

const SETS_OPTIONS: OptionNames<GeneratedSetsOptions> = {
  items: true,
  choices: true,
  markets: true,
  maxSetSize: true,
  seed: true,
};

/** Simulated choices with the truth behind them. */
export interface GeneratedSets {
  /** The true score of each item. Items are numbered from 0. */
  readonly scores: Float64Array;
  /** The items shown for each choice, with the chosen one first. They are drawn as they are read. */
  readonly sets: Iterable<number[]>;
}

/**
 * Searches in the manner of a booking site: each shows a few items of one market, some items far
 * more often than others, and one is chosen by the logit model with standard normal scores.
 */
export function generateChoiceSets(options: GeneratedSetsOptions = {}): GeneratedSets {
  requireOptions(options, SETS_OPTIONS);
  const { items = 2000, choices = 12_000, markets = 40, maxSetSize = 12, seed } = options;
  requireInteger("markets", markets, 1);
  requireInteger("maxSetSize", maxSetSize, 2);
  requireInteger("items", items, markets * maxSetSize);
  requireInteger("choices", choices, 1);
  const truth = createRandom(seed, "scores");
  const scores = Float64Array.from({ length: items }, () => truth.normal());
  const marketSize = Math.floor(items / markets);

  function* drawSets(): Generator<number[]> {
    const random = createRandom(seed, "sets");
    for (let choice = 0; choice < choices; choice++) {
      const first = marketSize * random.integer(markets);
      const size = 2 + random.integer(maxSetSize - 1);
      const set: number[] = [];
      while (set.length < size) {
        const item = first + Math.floor(marketSize * random.uniform() ** 2);
        if (!set.includes(item)) set.push(item);
      }
      const chosen = random.categorical(set.map((item) => Math.exp(scores[item])));
      [set[0], set[chosen]] = [set[chosen], set[0]];
      yield set;
    }
  }
  return asResult({ scores, sets: { [Symbol.iterator]: drawSets } });
}
