import {
  asResult,
  badCell,
  isLabel,
  type Label,
  readIdentifiers,
  readNumbers,
  refuseArgument,
  requireFinite,
  requireOptions,
  showValue,
  type Table,
  tableSource,
} from "@proj/core";
import { type Assortment, type AssortmentOptions, optimise } from "../../prediction/assortment.js";
import { findComparable, type ItemScores, requireScores } from "../model.js";

/** Options of {@link bestItemAssortment}. */
export interface ItemAssortmentOptions extends Pick<AssortmentOptions, "maxSize"> {
  /** The item that stands for choosing nothing. */
  readonly none: Label;
}

function readRevenues(revenues: ReadonlyMap<Label, number> | Table): [Label, number][] {
  if (revenues instanceof Map && typeof revenues.get("revenue") !== "object") return [...revenues];
  const table = tableSource(revenues as Table);
  const { levels, codes } = readIdentifiers(table, "item");
  const repeat = codes.findIndex((code, row) => code !== row);
  if (repeat >= 0) throw badCell(table, "item", repeat, "That item is listed twice.");
  return Array.from(readNumbers(table, "revenue"), (revenue, row) => [levels[row], revenue]);
}

/**
 * The subset of some items that maximises expected revenue under item scores.
 *
 * @param revenues What each item earns, as a `Map` or a table with the columns `item` and `revenue`.
 */
export function bestItemAssortment(
  model: ItemScores,
  revenues: ReadonlyMap<Label, number> | Table,
  options: ItemAssortmentOptions,
): Assortment {
  requireOptions(options, { none: true, maxSize: true });
  requireScores(model);
  const { none, maxSize } = options;
  if (!isLabel(none)) refuseArgument("none", "the item that stands for choosing nothing", none);
  const priced = [[none, 0] as const, ...readRevenues(revenues)];
  const positions = findComparable(
    model,
    priced.map(([item]) => item),
  );
  const [outside, ...products] = priced.map(([item, revenue], index) => {
    requireFinite(`The revenue of ${showValue(item)}`, revenue);
    return {
      name: model.items[positions[index]],
      utility: model.scores[positions[index]],
      revenue,
    };
  });
  return asResult(
    optimise(
      products.filter(({ name }) => name !== outside.name),
      outside,
      maxSize,
    ),
  );
}
