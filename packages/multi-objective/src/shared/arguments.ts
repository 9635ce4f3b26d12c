import { InputError, isRecord, showValue } from "@proj/core";

/**
 * Refuses a misplaced argument, such as a table in the place of a model.
 *
 * @param field What every right argument has, or a list of which it has one.
 * @param rule What the argument must be, as the start of a sentence.
 */
export function requireField(value: unknown, field: string | string[], rule: string): void {
  if (isRecord(value) && [field].flat().some((name) => name in value)) return;
  throw new InputError("invalid-argument", `${rule}; got ${showValue(value)}.`);
}

/** Refuses an option that should name a column, and is absent or something else. */
export function requireColumnName(option: string, name: string): void {
  if (typeof name === "string") return;
  const message = `${option} must be the name of a column; got ${showValue(name)}.`;
  throw new InputError("invalid-argument", message);
}
