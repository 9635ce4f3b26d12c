import { isRecord } from "./checks.js";

/** Whether `JSON.stringify` would lose or garble a value. */
function needsSpelling(value: unknown): boolean {
  return typeof value === "number" ? !Number.isFinite(value) : ArrayBuffer.isView(value);
}

/**
 * A value as JSON can hold it: a `Map` as an object, a `Set` or a typed array as an array, and a
 * number that is not finite as text, such as `"Infinity"`. It goes one level deep, as a replacer does.
 */
export function jsonValue(value: unknown): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (value instanceof Map)
    return Object.fromEntries(Array.from(value, ([key, item]) => [key, spell(item)]));
  if (value instanceof Set || ArrayBuffer.isView(value))
    return Array.from(value as Iterable<unknown>, spell);
  return value;
}

const spell = (value: unknown): unknown => (needsSpelling(value) ? jsonValue(value) : value);

function toJSON(this: object): unknown {
  if (Array.isArray(this)) return this.map(spell);
  return jsonValue(isRecord(this) ? new Map(Object.entries(this)) : this);
}

function itemsOf(value: object): unknown[] {
  if (Array.isArray(value)) return value;
  return value instanceof Map || value instanceof Set ? [...value.values()] : Object.values(value);
}

function prepare(value: unknown, seen: Set<object>): void {
  const isCollection = value instanceof Map || value instanceof Set;
  if (!(isCollection || Array.isArray(value) || isRecord(value)) || seen.has(value)) return;
  const items = itemsOf(value);
  // Only what holds an object can be part of a cycle, and remembering the rest is costly.
  for (const item of items) {
    if (typeof item === "object" && !ArrayBuffer.isView(item)) prepare(item, seen.add(value));
  }
  if (
    (isCollection || items.some(needsSpelling)) &&
    !("toJSON" in value) &&
    Object.isExtensible(value)
  ) {
    Object.defineProperty(value, "toJSON", { value: toJSON });
  }
}

/**
 * Makes a result, and each part of it, survive `JSON.stringify` in the form of {@link jsonValue}. It
 * stays the same plain data, with real `Map`s, but for a hidden `toJSON` where one is needed. That
 * costs a walk through the result, so call it once, as a public function returns.
 */
export function asResult<Result>(result: Result): Result {
  prepare(result, new Set());
  return result;
}
