import { InputError, showValue } from "./errors.js";

/** Refuses a call whose arguments do not go together. */
export function refuse(message: string): never {
  throw new InputError("invalid-argument", message);
}

/** Refuses an argument, saying what it must be and what it is. */
export function refuseArgument(name: string, expected: string, value: unknown): never {
  refuse(`${name} must be ${expected}; got ${showValue(value)}.`);
}

/** Whether the value is an object of named fields, as JSON has them. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** Refuses anything but a finite number. */
export function requireFinite(name: string, value: number): void {
  if (!Number.isFinite(value)) refuseArgument(name, "a finite number", value);
}

/** Refuses anything but a finite number above zero. */
export function requirePositive(name: string, value: number): void {
  if (!Number.isFinite(value) || value <= 0) refuseArgument(name, "a finite number above 0", value);
}

/** Refuses anything but a finite number of zero or more. */
export function requireNonNegative(name: string, value: number): void {
  if (!Number.isFinite(value) || value < 0)
    refuseArgument(name, "a finite number, 0 or more", value);
}

/** Refuses anything but a number from `min` to `max`, both included. */
export function requireBetween(name: string, value: number, min: number, max: number): void {
  if (typeof value !== "number" || !(value >= min && value <= max)) {
    refuseArgument(name, `a number from ${min} to ${max}`, value);
  }
}

/** Refuses anything but a whole number from `min` to `max`, both included. */
export function requireInteger(name: string, value: number, min: number, max = Infinity): void {
  if (Number.isSafeInteger(value) && value >= min && value <= max) return;
  const range = max === Infinity ? `, ${min} or more` : ` from ${min} to ${max}`;
  refuseArgument(name, `a whole number${range}`, value);
}

/** Refuses anything but a tail mass, which lies in (0, 1]. */
export function requireTailMass(name: string, value: number): void {
  if (typeof value !== "number" || !(value > 0 && value <= 1)) {
    refuseArgument(name, "a tail mass above 0 and at most 1 (0.05 means 95% confidence)", value);
  }
}

/** The lowest confidence level in common use. */
const LOWEST_CONFIDENCE = 0.8;

/** Refuses a tail mass from 0.8 to below 1, which is almost surely a confidence level by mistake. */
export function refuseConfidenceLevel(name: string, value = 0): void {
  if (!(value >= LOWEST_CONFIDENCE && value < 1)) return;
  const percent = Number((100 * value).toPrecision(12));
  const meant = Number((1 - value).toPrecision(10));
  const message = `${name} is the share in the tail, not the confidence level. For ${percent}%, give ${meant} in place of ${value}.`;
  throw new InputError("invalid-argument", message);
}

/** Refuses anything but one of the listed choices. */
export function requireOneOf<Choice extends string>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): asserts value is Choice {
  if (!choices.includes(value as Choice))
    refuseArgument(name, `one of ${choices.join(", ")}`, value);
}

/** Refuses anything but an array or a typed array. */
export function requireArray(name: string, values: unknown): asserts values is ArrayLike<unknown> {
  const length = typeof values === "object" ? (values as ArrayLike<unknown> | null)?.length : null;
  if (typeof length !== "number") refuseArgument(name, "an array or a typed array", values);
}

/** Refuses an array, possibly empty, that holds anything but finite numbers. */
export function requireFiniteValues(name: string, values: ArrayLike<number>): void {
  requireArray(name, values);
  for (let i = 0; i < values.length; i++) {
    if (Number.isFinite(values[i])) continue;
    throw new InputError(
      "invalid-data",
      `${name}[${i}] is ${showValue(values[i])}, not a finite number. Mend or remove it.`,
    );
  }
}

/** Refuses an array that is empty or holds anything but finite numbers. */
export function requireFiniteSample(name: string, values: ArrayLike<number>): void {
  requireFiniteValues(name, values);
  if (values.length === 0) {
    throw new InputError("invalid-data", `${name} is empty. Give at least one value.`);
  }
}

/** Refuses an array whose length is not `expected`. */
export function requireLength(name: string, values: ArrayLike<unknown>, expected: number): void {
  requireArray(name, values);
  if (values.length === expected) return;
  throw new InputError(
    "shape-mismatch",
    `${name} has ${values.length} entries, but ${expected} are needed.`,
  );
}

/** Refuses a size beyond a documented limit. Call it before allocating. */
export function requireWithinLimit(what: string, size: number, limit: number, mend = ""): void {
  if (size <= limit) return;
  const show = (count: number): string => count.toLocaleString("en-US");
  throw new InputError(
    "limit-exceeded",
    `Too many ${what}: ${show(size)}, and the limit is ${show(limit)}. ${mend}`.trimEnd(),
  );
}
