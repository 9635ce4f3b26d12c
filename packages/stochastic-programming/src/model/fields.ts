import { InputError, isRecord, showValue, unknownName } from "@proj/core";

/** An error whose message starts with the part of the model that it concerns. */
export function errorAt(place: string, { code, message }: InputError): InputError {
  return new InputError(code, `In ${place}: ${message}`);
}

/** Refuses a part of the model. */
export function refuseAt(place: string, message: string): never {
  throw errorAt(place, new InputError("invalid-argument", message));
}

/** An object's fields, after checking that each is among the known ones, if those are given. */
export function fieldsOf(
  place: string,
  value: unknown,
  known?: readonly string[],
): Record<string, unknown> {
  if (!isRecord(value)) refuseAt(place, `Expected an object, {…}; got ${showValue(value)}.`);
  const stranger = known && Object.keys(value).find((key) => !known.includes(key));
  if (known && stranger !== undefined) throw errorAt(place, unknownName("field", stranger, known));
  return value;
}
