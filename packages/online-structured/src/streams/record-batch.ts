import { InputError, isMissing, showValue, type TableSource, toNumber } from "@proj/core";
import type { FeatureRecord } from "../features/feature-map.js";
import { type Batch, excludedBy, type Roles } from "./batch.js";

/** A row as an object, which may lack any field and may nest others. */
export type LooseRecord = Readonly<Record<string, unknown>>;

function fieldOf(record: LooseRecord, name: string): unknown {
  return Object.hasOwn(record, name) && !isMissing(record[name]) ? record[name] : undefined;
}

/** A label of several fields is a set of flags, in which an absent one is false. */
function labelOf(record: LooseRecord, names: readonly string[]): unknown {
  if (names.length === 1) return fieldOf(record, names[0]);
  if (names.every((name) => fieldOf(record, name) === undefined)) return undefined;
  return Object.fromEntries(names.map((name) => [name, fieldOf(record, name) ?? 0]));
}

function weightOf(record: LooseRecord, name: string): number {
  const cell = fieldOf(record, name);
  const weight = toNumber(cell, () => `The weight ${showValue(name)}`);
  if (!Number.isNaN(weight)) return weight;
  const found = cell === undefined ? "missing" : `${showValue(cell)}, not a number`;
  throw new InputError("invalid-data", `The weight ${showValue(name)} is ${found}.`);
}

/** The fields that are like columns: at least half of the records have them, and none is nested. */
export function regularFields(sample: TableSource): string[] {
  return sample.columns.filter((name) => {
    const cells = Array.from(sample.values(name)).filter((cell) => !isMissing(cell));
    return 2 * cells.length >= sample.rowCount && cells.every((cell) => typeof cell !== "object");
  });
}

/** Records go to the learner one by one, since each may have fields of its own, such as words. */
export function recordBatch(
  records: readonly LooseRecord[],
  describeRow: Batch["describeRow"],
  roles: Roles,
): Batch {
  const excluded = excludedBy(roles);
  const chosen = roles.features?.filter((name) => !excluded.includes(name));
  function featuresOf(record: LooseRecord): unknown {
    if (chosen) return new Map(chosen.map((name) => [name, fieldOf(record, name)]));
    const features = { ...record };
    for (const name of excluded) if (Object.hasOwn(features, name)) features[name] = undefined;
    return features;
  }
  return {
    size: records.length,
    rowAt: (row) => ({
      features: featuresOf(records[row]) as FeatureRecord,
      label: labelOf(records[row], roles.labels),
      weight: roles.weights === undefined ? 1 : weightOf(records[row], roles.weights),
    }),
    describeRow,
  };
}
