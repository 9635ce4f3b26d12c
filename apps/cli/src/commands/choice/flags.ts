import type {
  CodedAlternative,
  Distribution,
  DrawSequence,
  ErrorKind,
  WeightKind,
} from "@proj/choice-models";
import { refuse, showValue } from "@proj/core";
import { flagOf, refuseFlags } from "../../framework/flag-terms.js";

export interface ChoiceFlags {
  readonly file: string;
  readonly format?: "long" | "wide" | "pairs" | "sets" | "rankings";
  readonly situation?: string;
  readonly alternative?: string;
  readonly alternatives?: readonly CodedAlternative[];
  readonly chosen?: string;
  readonly worst?: string;
  readonly rank?: string;
  readonly available?: string;
  readonly winner?: string;
  readonly loser?: string;
  readonly top?: number;
  readonly none?: string;
  readonly panel?: string;
  readonly cluster?: string;
  readonly weights?: string;
  readonly weightKind?: WeightKind;
  readonly delimiter?: string;
  readonly where?: unknown;

  readonly formula?: string;
  readonly utility?: readonly [alternative: string, expression: string][];
  readonly parameters?: readonly [name: string, start: number | null][];
  readonly fix?: readonly [name: string, value: number][];
  readonly bounds?: readonly [name: string, range: [number, number]][];
  readonly define?: readonly [name: string, expression: string][];
  readonly reference?: string;
  readonly nest?: readonly [name: string, alternatives: string[]][];
  readonly separateLambdas?: boolean;
  readonly random?: readonly [name: string, distribution: Distribution][];
  readonly correlated?: boolean;
  readonly draws?: number;
  readonly sequence?: DrawSequence;
  readonly classes?: number;
  readonly membership?: string;
  readonly shared?: readonly string[];
  readonly starts?: number;
  readonly ridge?: number | "cv";
  readonly folds?: number;
  readonly method?: "newton-cg" | "gradient";
  readonly hessian?: "implicit" | "sparse";
  readonly steps?: number;
  readonly timeLimit?: number;
  readonly errors?: ErrorKind;
  readonly alpha?: number;

  readonly against?: string;
  readonly compare?: readonly string[][];
  readonly show?: number;
  readonly holdout?: number;
  readonly shares?: boolean;
  readonly wtp?: string;
  readonly elasticity?: readonly string[];
  readonly assortment?: string;
  readonly maxSize?: number;
  readonly out?: string;
  readonly simulate?: boolean;
  readonly save?: string;
  readonly model?: string;
  readonly history?: string;
  readonly individuals?: string;

  readonly add?: readonly [name: string, like: string][];
  readonly remove?: readonly string[];
  readonly constant?: readonly [alternative: string, value: number][];
  readonly calibrate?: readonly [alternative: string, share: number][];
  readonly surplus?: string;
}

type Flag = keyof ChoiceFlags;
export type Format = NonNullable<ChoiceFlags["format"]>;

const WITH_ATTRIBUTES: readonly Format[] = ["long", "wide"];
const WITH_ITEMS: readonly Format[] = ["pairs", "sets", "rankings"];

/** Flags that only some layouts use. */
const LAYOUTS: readonly [formats: readonly Format[], flags: readonly Flag[]][] = [
  [["long"], ["situation", "alternative"]],
  [["wide"], ["alternatives"]],
  [["pairs"], ["winner", "loser"]],
  [["rankings"], ["top"]],
  [WITH_ITEMS, ["method", "hessian", "compare", "show"]],
  [
    WITH_ATTRIBUTES,
    [
      "chosen",
      "worst",
      "rank",
      "utility",
      "parameters",
      "fix",
      "bounds",
      "holdout",
      "history",
      "individuals",
      "add",
      "remove",
      "constant",
      "calibrate",
      "surplus",
      "available",
      "formula",
      "define",
      "reference",
      "nest",
      "random",
      "classes",
      "against",
      "wtp",
      "elasticity",
      "shares",
    ],
  ],
  [
    [...WITH_ATTRIBUTES, "pairs"],
    ["panel", "cluster", "weights", "where"],
  ],
];

/** Flags that mean nothing without another. */
const NEEDS: readonly [flag: Flag, needed: Flag][] = [
  ["weights", "weightKind"],
  ["weightKind", "weights"],
  ["separateLambdas", "nest"],
  ["correlated", "random"],
  ["draws", "random"],
  ["sequence", "random"],
  ["starts", "classes"],
  ["membership", "classes"],
  ["shared", "classes"],
  ["history", "out"],
  ["history", "panel"],
  ["add", "model"],
  ["remove", "model"],
  ["constant", "model"],
  ["surplus", "model"],
  ["folds", "ridge"],
  ["maxSize", "assortment"],
  ["simulate", "out"],
];

export function required<Name extends Flag>(
  flags: ChoiceFlags,
  flag: Name,
  purpose: string,
): NonNullable<ChoiceFlags[Name]> {
  const value = flags[flag];
  if (value !== undefined && value !== null) return value;
  refuse(`${flagOf(flag)} is needed ${purpose}.`);
}

function inferFormat(flags: ChoiceFlags): Format {
  if (flags.situation ?? flags.alternative) return "long";
  if (flags.alternatives) return "wide";
  if (flags.winner ?? flags.loser) return "pairs";
  refuse(
    "Say how the file is laid out: --situation and --alternative for a long table, --alternatives for a wide one, --winner and --loser for pairs, or --format sets.",
  );
}

/** The file's layout. A flag that would be ignored is refused. */
export function checkFlags(flags: ChoiceFlags): Format {
  const format = flags.format ?? inferFormat(flags);
  for (const [formats, own] of LAYOUTS) {
    const reason = `is for ${formats.join(" or ")} files, but this one is read as ${format}.`;
    if (!formats.includes(format)) refuseFlags(flags, own, reason);
  }
  for (const [flag, needed] of NEEDS)
    if (flags[flag] !== undefined) required(flags, needed, `for ${flagOf(flag)}`);
  if (flags.model && flags.save)
    required(flags, "calibrate", "to save a model that was not fitted");
  return format;
}

/** Pairs as an object, where a repeated name would otherwise lose its earlier value. */
export function byName<Value>(
  flag: Flag,
  entries?: readonly (readonly [string, Value])[],
): Record<string, Value> | undefined {
  const repeated = entries?.find(
    ([name], index) => entries.findIndex(([other]) => other === name) < index,
  );
  if (repeated) refuse(`${flagOf(flag)} names ${showValue(repeated[0])} twice.`);
  return entries && Object.fromEntries(entries);
}
