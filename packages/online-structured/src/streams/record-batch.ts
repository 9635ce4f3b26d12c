import {
  InputError,
  isMissing,
  isRecord,
  showValue,
  type TableSource,
  toNumber,
  valueAtPath,
} from "@proj/core";
import type { FeatureRecord } from "../features/feature-map.js";
import { type Batch, excludedBy, idOf, type Roles } from "./batch.js";

/** A row as an object, which may lack any field and may nest others. */
export type LooseRecord = Readonly<Record<string, unknown>>;

export function fieldOf(record: LooseRecord, name: string): unknown {
  const cell = valueAtPath(record, name);
  return isMissing(cell) ? undefined : cell;
}

/** A copy of a record or a list in which a field, perhaps nested, is missing. */
function without(holder: object, path: string): object {
  const copy = (Array.isArray(holder) ? [...holder] : { ...holder }) as Record<string, unknown>;
  if (Object.hasOwn(copy, path)) copy[path] = undefined;
  for (let dot = path.indexOf("."); dot > 0; dot = path.indexOf(".", dot + 1)) {
    const key = path.slice(0, dot);
    const inner = Object.hasOwn(copy, key) ? copy[key] : undefined;
    if (isRecord(inner) || Array.isArray(inner)) copy[key] = without(inner, path.slice(dot + 1));
  }
  return copy;
}

/** A label of several fields is a set of flags, in which an absent one is false. */
function labelOf(record: LooseRecord, names: readonly string[]): unknown {
  if (names.length === 1) return fieldOf(record, names[0]);
  if (names.every((name) => fieldOf(record, name) === undefined)) return undefined;
  return Object.fromEntries(names.map((name) => [name, fieldOf(record, name) ?? 0]));
}

function weightIn(record: LooseRecord, name: string, mayLack: boolean): number {
  const cell = fieldOf(record, name);
  const weight = toNumber(cell, () => `The weight ${showValue(name)}`);
  if (!Number.isNaN(weight) || (mayLack && cell === undefined)) return weight;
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
    const rest = excluded.reduce(without, record) as LooseRecord;
    return chosen ? new Map(chosen.map((name) => [name, fieldOf(rest, name)])) : rest;
  }
  return {
    size: records.length,
    rowAt: (row) => ({
      features: featuresOf(records[row]) as FeatureRecord,
      label: labelOf(records[row], roles.labels),
      weight:
        roles.weights === undefined
          ? 1
          : weightIn(records[row], roles.weights, roles.id !== undefined),
      id: roles.id === undefined ? undefined : idOf(fieldOf(records[row], roles.id)),
    }),
    describeRow,
  };
}
