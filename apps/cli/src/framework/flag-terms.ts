import { refuse } from "@proj/core";
import type { Command } from "commander";

/** Text in quotes, which is the user's; or a name, perhaps within "set NAME to". */
const TERMS = /"(?:[^"\\]|\\.)*"|\b(set )?([a-z]+(?:[A-Z][a-z]+)*)\b( to false\b| to\b)?/g;

/** A library's message, with its options spelled as the command's flags of the same names. */
export function inFlagTerms(message: string, { options }: Command): string {
  return message.replace(TERMS, (whole, verb?: string, name?: string, link = "") => {
    const isOff = verb !== undefined && link === " to false";
    const flag = options.find((each) => each.attributeName() === name && each.negate === isOff);
    // A plain word, such as "alpha", reads well as it is, unless the message says to set it.
    if (!flag || !(verb || /[A-Z]/.test(name ?? ""))) return whole;
    return verb ? `give ${flag.long}` : `${flag.long}${link}`;
  });
}

/** The flag that gives an option, such as `--time-limit` for `timeLimit`. */
export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
}

/** Refuses the first of some flags that was given. `reason` completes a sentence that starts with it. */
export function refuseFlags<Flags>(
  flags: Flags,
  names: readonly (keyof Flags & string)[],
  reason: string,
): void {
  const given = names.find((name) => flags[name] !== undefined);
  if (given) refuse(`${flagOf(given)} ${reason}`);
}
