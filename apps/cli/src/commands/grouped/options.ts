import type { Option } from "commander";
import {
  assignment,
  integer,
  list,
  number,
  option,
  outputOption,
  timeLimitOption,
} from "../../framework/options.js";

/** What every command on labelled rows in groups is told. */
export interface GroupedFlags {
  readonly file: string;
  readonly label: string;
  readonly positive?: string;
  readonly groups: string[];
  readonly minGroupSize: number;
  readonly depth: number;
  readonly weights?: string;
  readonly weightKind?: "sampling" | "frequency";
  readonly score?: string;
  readonly features?: string[];
  readonly categorical?: string[];
  readonly all?: boolean;
  readonly timeLimit?: number;
}

export function labelOption(help = "the outcome: 0 and 1, or yes and no"): Option {
  return option("--label <column>", help, { required: true });
}

export function groupedOptions(label = labelOption()): Option[] {
  return [
    label,
    option("--positive <value>", "the value that counts as 1, for other labels"),
    option("--groups <columns>", "everyone, each value and each pair of values is a group", {
      parse: list,
      required: true,
    }),
    option("--min-group-size <rows>", "leave out smaller groups", { parse: integer, default: 20 }),
    option("--depth <columns>", "the most columns in an intersection", {
      parse: integer,
      default: 2,
    }),
    option("--weights <column>", "row weights"),
    option("--weight-kind <kind>", "relative weights (the default), or counts of equal rows", {
      choices: ["sampling", "frequency"],
    }),
    option("--all", "list every group"),
    timeLimitOption(),
  ];
}

export function featureOptions(help: string): Option[] {
  return [
    option("--features <columns>", help, { parse: list }),
    option("--categorical <columns>", "features whose numbers are codes", { parse: list }),
  ];
}

/** What the commands that fit a model and measure it on held-out rows are told. */
export interface LearningFlags extends GroupedFlags {
  readonly test?: string;
  readonly testWhere?: [column: string, value: string][];
  readonly folds: number;
  readonly alpha: number;
  readonly save?: string;
}

export function heldOutOptions(): Option[] {
  return [
    option("--test <file>", "measure the model on this table, instead of cross-validating"),
    option("--test-where <column=value>", "or on these rows, which --where must leave out", {
      parse: assignment(String),
      repeatable: true,
    }),
    option("--folds <count>", "the folds of the cross-validation; 0 skips it", {
      parse: integer,
      default: 5,
    }),
    option("--alpha <mass>", "the intervals' tail mass", { parse: number, default: 0.05 }),
  ];
}

export function learningOptions(): Option[] {
  return [
    ...groupedOptions(),
    ...featureOptions("the model's inputs (default: all but the label, weights and identifiers)"),
    ...heldOutOptions(),
    outputOption("--save <model>", "where to write the model, for `prudent apply`"),
  ];
}
