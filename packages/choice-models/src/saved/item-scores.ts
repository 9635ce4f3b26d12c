import { asResult, damaged, readSaved, type SavedFormat } from "@proj/core";
import * as z from "zod/mini";
import { type ItemScores, requireScores } from "../scores/model.js";

const FORMAT = { format: "prudent/item-scores", version: 1 } as const;

/** {@link ItemScores} in a form that `JSON.stringify` keeps exactly. */
export interface SavedItemScores extends SavedFormat, Pick<ItemScores, "items" | "ridge"> {
  /** The score of each item. */
  readonly scores: readonly number[];
  /** The component of each. */
  readonly components: readonly number[];
}

/** Item scores as a plain object for `JSON.stringify`. */
export function saveItemScores(model: ItemScores): SavedItemScores {
  requireScores(model);
  const { items, scores, components, ridge } = model;
  return {
    ...FORMAT,
    items,
    scores: Array.from(scores),
    components: Array.from(components),
    ridge,
  };
}

/**
 * Reads what {@link saveItemScores} wrote, as text or parsed.
 *
 * @throws {@link InputError} for another format, a newer version or a damaged model.
 */
export function loadItemScores(saved: unknown): ItemScores {
  const schema = z.object({
    items: z.array(z.string()),
    scores: z.array(z.number()),
    components: z.array(z.int32().check(z.gte(0))),
    ridge: z.number().check(z.gte(0)),
  });
  const { items, scores, components, ridge } = readSaved(saved, FORMAT, schema);
  if (new Set(items).size < items.length) throw damaged(FORMAT, "it lists an item twice");
  if (scores.length !== items.length || components.length !== items.length) {
    throw damaged(FORMAT, "it needs one score and one component for each item");
  }
  return asResult({
    items,
    scores: Float64Array.from(scores),
    components: Int32Array.from(components),
    ridge,
  });
}
