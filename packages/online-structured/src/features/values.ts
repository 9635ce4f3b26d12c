import { clamp, InputError, showValue, toNumber } from "@proj/core";
import { MAX_MAGNITUDE } from "./entries.js";

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

export function refuseFeature(name: string, value: unknown, expected: string): never {
  throw new InputError(
    "invalid-data",
    `Feature ${showValue(name)} is ${showValue(value)}. Give ${expected}, or null if it is missing.`,
  );
}

/** A feature's cell as a number, or NaN if it is none. */
export function numberOf(name: string, cell: unknown): number {
  return toNumber(cell, () => `Feature ${showValue(name)}`);
}

/** A value within the largest magnitude. One beyond it must still be finite. */
export function clipHuge(name: string, value: number): number {
  if (!Number.isFinite(value)) refuseFeature(name, value, "a finite number");
  return clamp(value, -MAX_MAGNITUDE, MAX_MAGNITUDE);
}
