import { isRecord } from "./checks.js";
import { InputError, showValue } from "./errors.js";
import type { ExecutorOptions } from "./executor.js";
import { unknownName } from "./names.js";
import type { RunOptions } from "./run-control.js";

/** Every name of an options type. The compiler keeps such a list in step with its type. */
export type OptionNames<Options> = { readonly [Name in keyof Options]-?: true };

/** The names of {@link RunOptions}, to spread into those of a long call. */
export const RUN_OPTIONS: OptionNames<RunOptions> = {
  onProgress: true,
  signal: true,
  timeLimit: true,
};

/** The names of {@link ExecutorOptions}. */
export const EXECUTOR_OPTIONS: OptionNames<ExecutorOptions> = { executor: true };

/** What other tools, or our own commands, call the options that we name otherwise. */
const SYNONYMS = new Map([
  ["confidence", "alpha"],
  ["confidenceLevel", "alpha"],
  ["level", "alpha"],
  ["probabilities", "weights"],
  ["sampleWeight", "weights"],
  ["panel", "person"],
  ["randomState", "seed"],
  ["rng", "seed"],
  ["gap", "tolerance"],
  ["steps", "maxIterations"],
  ["timeout", "timeLimit"],
  ["target", "label"],
  ["l2", "ridge"],
  ["lambda", "ridge"],
]);

/**
 * Refuses anything but an object of known options. One that is `undefined` counts as absent.
 *
 * @throws {@link InputError} that names the near match.
 */
export function requireOptions<Options extends object>(
  options: Options,
  known: OptionNames<NoInfer<Options>>,
): void {
  if (!isRecord(options)) {
    const names = Object.keys(known);
    const message = `The options must be an object, as in { ${names[0]}: … }; got ${showValue(options)}. They are ${names.join(", ")}.`;
    throw new InputError("invalid-argument", message);
  }
  for (const name in options) {
    if (Object.hasOwn(known, name) || options[name] === undefined) continue;
    const meant = SYNONYMS.get(name) ?? "";
    if (!Object.hasOwn(known, meant)) throw unknownName("option", name, Object.keys(known));
    const note = meant === "alpha" ? " It is the chance of a miss: 0.05 for 95% confidence." : "";
    throw new InputError(
      "unknown-name",
      `There is no option ${showValue(name)}. Did you mean "${meant}"?${note}`,
    );
  }
}

/** The options of a larger set that `known` names, for passing on to a call that takes only those. */
export function pickOptions<Options extends object, Name extends keyof Options>(
  options: Options,
  known: Readonly<Record<Name, true>>,
): Pick<Options, Name> {
  const entries = Object.entries(options).filter(([name]) => Object.hasOwn(known, name));
  return Object.fromEntries(entries) as Pick<Options, Name>;
}
