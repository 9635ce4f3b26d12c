import {
  InputError,
  requireInteger,
  requireLength,
  requireNonNegative,
  requireOptions,
  showValue,
} from "@proj/core";
import { Names, requireListLabel } from "../names.js";
import type { OutputSpace } from "../output-space.js";
import { descendingOrder, idealGain, rankingSurrogate } from "./ranking-surrogate.js";

/** Options of {@link precisionAtK} and {@link ndcg}. */
export interface RankingOptions<Item> {
  /** From 2 to 4,096 items. */
  readonly items: readonly Item[];
  /** How many items are shown. Default for {@link ndcg}: all. */
  readonly k?: number;
}

/** The top `k` items, best first, with each item's mean relevance as its probability. */
export type RankingSpace<Label, Item> = OutputSpace<Label, Item[], Map<Item, number>>;

/** Each item's gain, of 0 or more: in the order of the items, or by name with 0 for the rest. */
export type Gains<Item> =
  | ArrayLike<number>
  | ReadonlyMap<Item, number>
  | Readonly<Record<string, number>>;

function rankingSpace<Label, Item>(
  kind: string,
  names: Names<Item>,
  k: number,
  weightOfRank: (rank: number) => number,
  embed: (label: Label, target: Float64Array, rankWeights: Float64Array) => void,
): RankingSpace<Label, Item> {
  requireInteger("k", k, 1, names.size);
  const rankWeights = Float64Array.from(names.list, (_, rank) =>
    rank < k ? weightOfRank(rank) : 0,
  );
  const top = (ranking: number[]): Item[] => ranking.slice(0, k).map((item) => names.list[item]);
  return {
    description: { kind, items: names.list, k },
    scoreNames: names.titles,
    embed: (label, target) => embed(label, target, rankWeights),
    surrogate: () => rankingSurrogate(rankWeights, top),
    decide: (probabilities) => top(descendingOrder(probabilities)),
    describe: (probabilities) => names.tabulate(probabilities),
    loss(output, label) {
      const relevances = new Float64Array(names.size);
      embed(label, relevances, rankWeights);
      const gainAt = (item: Item, rank: number): number =>
        rankWeights[rank] * relevances[names.positionOf(item)];
      return Math.max(
        0,
        output.reduce((loss, item, rank) => loss - gainAt(item, rank), 1),
      );
    },
  };
}

/** Shows `k` items. The label lists the relevant ones, and the loss is 1 − precision. */
export function precisionAtK<Item>(
  options: RankingOptions<Item> & { readonly k: number },
): RankingSpace<readonly Item[], Item> {
  requireOptions(options, { items: true, k: true });
  const { items, k } = options;
  const names = new Names("items", items, 2);
  function embed(label: readonly Item[], target: Float64Array): void {
    requireListLabel(label, "an array of the relevant items");
    for (const item of label) target[names.positionOf(item)] = 1;
  }
  return rankingSpace("precision-at-k", names, k, () => 1 / k, embed);
}

function writeGains<Item>(names: Names<Item>, gains: Gains<Item>, target: Float64Array): void {
  const write = (position: number, gain: number): void => {
    requireNonNegative(`The gain of ${showValue(names.list[position])}`, gain);
    target[position] = gain;
  };
  if (Array.isArray(gains) || ArrayBuffer.isView(gains)) {
    const list = gains as ArrayLike<number>;
    requireLength("The label", list, names.size);
    for (let position = 0; position < list.length; position++) write(position, list[position]);
  } else if (gains instanceof Map) {
    for (const [item, gain] of gains) write(names.positionOf(item), gain);
  } else if (typeof gains === "object" && gains !== null) {
    for (const [title, gain] of Object.entries(gains)) write(names.positionOf(title as Item), gain);
  } else {
    throw new InputError("invalid-data", `The label must give gains; got ${showValue(gains)}.`);
  }
}

/** Ranks the items. The label gives their gains, and the loss is 1 − NDCG over the top `k`. */
export function ndcg<Item>(options: RankingOptions<Item>): RankingSpace<Gains<Item>, Item> {
  requireOptions(options, { items: true, k: true });
  const { items, k } = options;
  const names = new Names("items", items, 2);
  function embed(label: Gains<Item>, target: Float64Array, rankWeights: Float64Array): void {
    writeGains(names, label, target);
    const ideal = idealGain(target, rankWeights) || 1;
    for (let item = 0; item < target.length; item++) target[item] /= ideal;
  }
  return rankingSpace("ndcg", names, k ?? names.size, (rank) => 1 / Math.log2(rank + 2), embed);
}
