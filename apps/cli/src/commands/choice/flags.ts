import type {
  CodedAlternative,
  Distribution,
  DrawSequence,
  ErrorKind,
  WeightKind,
} from "@proj/choice-models";
import { InputError } from "@proj/core";

export interface ChoiceFlags {
  readonly file: string;
  readonly format?: "long" | "wide" | "pairs" | "sets" | "rankings";
  readonly situation?: string;
  readonly alternative?: string;
  readonly alternatives?: readonly CodedAlternative[];
  readonly chosen?: string;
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
  readonly define?: readonly [name: string, expression: string][];
  readonly reference?: string;
  readonly nest?: readonly [name: string, alternatives: string[]][];
  readonly separateLambdas?: boolean;
  readonly random?: readonly [name: string, distribution: Distribution][];
  readonly correlated?: boolean;
  readonly draws?: number;
  readonly sequence?: DrawSequence;
  readonly classes?: number;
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
  readonly shares?: boolean;
  readonly wtp?: string;
  readonly elasticity?: readonly string[];
  readonly assortment?: string;
  readonly maxSize?: number;
  readonly out?: string;
  readonly simulate?: boolean;
  readonly save?: string;
  readonly model?: string;
}

type Flag = keyof ChoiceFlags;
export type Format = NonNullable<ChoiceFlags["format"]>;

const WITH_ATTRIBUTES: readonly Format[] = ["long", "wide"];
const WITH_ITEMS: readonly Format[] = ["pairs", "sets", "rankings"];

/** Flags that only some layouts use. */
const LAYOUTS: readonly [formats: readonly Format[], flags: readonly Flag[]][] = [
  [["long"], ["situation", "alternative", "rank"]],
  [["wide"], ["alternatives"]],
  [["pairs"], ["winner", "loser"]],
  [["rankings"], ["top"]],
  [WITH_ITEMS, ["method", "hessian", "compare", "show"]],
  [
    WITH_ATTRIBUTES,
    [
      "chosen",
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
  ["folds", "ridge"],
  ["maxSize", "assortment"],
  ["simulate", "out"],
];

const spell = (flag: Flag): string =>
  `--${flag.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

export function required<Name extends Flag>(
  flags: ChoiceFlags,
  flag: Name,
  purpose: string,
): NonNullable<ChoiceFlags[Name]> {
  const value = flags[flag];
  if (value !== undefined && value !== null) return value;
  throw new InputError("invalid-argument", `${spell(flag)} is needed ${purpose}.`);
}

function inferFormat(flags: ChoiceFlags): Format {
  if (flags.situation ?? flags.alternative) return "long";
  if (flags.alternatives) return "wide";
  if (flags.winner ?? flags.loser) return "pairs";
  throw new InputError(
    "invalid-argument",
    "Say how the file is laid out: --situation and --alternative for a long table, --alternatives for a wide one, --winner and --loser for pairs, or --format sets.",
  );
}

/** The file's layout. A flag that would be ignored is refused. */
export function checkFlags(flags: ChoiceFlags): Format {
  const format = flags.format ?? inferFormat(flags);
  for (const [formats, own] of LAYOUTS) {
    const stray = formats.includes(format)
      ? undefined
      : own.find((flag) => flags[flag] !== undefined);
    if (stray === undefined) continue;
    const message = `${spell(stray)} is for ${formats.join(" or ")} files, but this one is read as ${format}.`;
    throw new InputError("invalid-argument", message);
  }
  for (const [flag, needed] of NEEDS)
    if (flags[flag] !== undefined) required(flags, needed, `for ${spell(flag)}`);
  return format;
}
