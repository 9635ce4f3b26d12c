import { InputError } from "@proj/core";

/** Stops a command over its flags or arguments. */
export function refuse(message: string): never {
  throw new InputError("invalid-argument", message);
}
