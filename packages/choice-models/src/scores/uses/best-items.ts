import { gather, requireInteger, sequence } from "@proj/core";
import { hasCompany, type ItemScores, requireScores } from "../model.js";

/** One item of {@link ItemScores}. */
export interface ScoredItem {
  /** Its name. */
  readonly item: string;
  /** Its score. */
  readonly score: number;
  /** Its component, within which alone scores can be compared. */
  readonly component: number;
}

/** The items with the highest scores, best first. One that was only ever shown alone is left out. */
export function bestItems(model: ItemScores, count = 10): ScoredItem[] {
  requireScores(model);
  requireInteger("count", count, 0);
  const { items, scores, components } = model;
  const compared = sequence(scores.length).filter((item) => hasCompany(model, item));
  // Typed arrays sort far faster without a comparison function, so only the best get one.
  const cutoff = gather(scores, compared).sort()[Math.max(0, compared.length - count)];
  return [...compared.filter((item) => scores[item] >= cutoff)]
    .sort((a, b) => scores[b] - scores[a])
    .slice(0, count)
    .map((item) => ({ item: items[item], score: scores[item], component: components[item] }));
}
