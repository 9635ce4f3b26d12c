import { type ModelInputKind, modelColumns } from "@proj/multi-objective";
import type { Table } from "@proj/tables";
import type { GroupedFlags } from "./options.js";

export type Columns = Map<string, ArrayLike<unknown>>;

/** The columns that the flags name, for reading no others. */
export function namedColumns(flags: GroupedFlags): (string | undefined)[] {
  const { label, score, weights, groups, features = [], categorical = [] } = flags;
  return [label, score, weights, ...groups, ...features, ...categorical];
}

/** The flags, with each column named as the table's header spells it. */
export function resolveNames<Flags extends GroupedFlags>(table: Table, flags: Flags): Flags {
  const resolve = (name: string): string => table.resolve(name);
  return {
    ...flags,
    label: resolve(flags.label),
    groups: flags.groups.map(resolve),
    weights: flags.weights && resolve(flags.weights),
    score: flags.score && resolve(flags.score),
    features: flags.features?.map(resolve),
    categorical: flags.categorical?.map(resolve),
  };
}

function readWeights(table: Table, name: string): Float64Array {
  const weights = table.numbers(name);
  const row = weights.findIndex((weight) => weight < 0);
  if (row >= 0) throw table.error(row, name, `${weights[row]} is negative, and so not a weight.`);
  return weights;
}

function readLabels(table: Table, { label, positive }: GroupedFlags): ArrayLike<unknown> {
  if (positive !== undefined) return table.strings(label);
  if (table.kind(label) !== "category") return table.booleans(label);
  throw table.error(0, label, "the labels are words. Name the one that counts with --positive.");
}

/**
 * The columns that the flags name, each in the form that the library expects. Group columns stay
 * as they are written, so they are categories as features too.
 *
 * @param fitted The columns that a model was fitted on. A few test values could pass for another
 *   kind, so each feature is then read as it was there.
 */
export function readFittingColumns(table: Table, flags: GroupedFlags, fitted?: Columns): Columns {
  const { label, score, weights, groups, features = [], categorical = [] } = flags;
  function read(name: string): ArrayLike<unknown> {
    if (groups.includes(name) || categorical.includes(name)) return table.optionalStrings(name);
    if (!fitted) return table.values(name);
    return Array.isArray(fitted.get(name))
      ? table.optionalStrings(name)
      : table.optionalNumbers(name);
  }
  const columns: Columns = new Map([...groups, ...features].map((name) => [name, read(name)]));
  if (score) columns.set(score, table.probabilities(score));
  if (weights) columns.set(weights, readWeights(table, weights));
  return columns.set(label, readLabels(table, flags));
}

/** The columns that a saved model needs, each read as it was for fitting. */
export function readModelColumns(table: Table, model: Parameters<typeof modelColumns>[0]): Columns {
  function read(name: string, kind: ModelInputKind): ArrayLike<unknown> {
    if (kind === "probability") return table.probabilities(name);
    return kind === "number" ? table.optionalNumbers(name) : table.optionalStrings(name);
  }
  return new Map(Array.from(modelColumns(model), ([name, kind]) => [name, read(name, kind)]));
}
