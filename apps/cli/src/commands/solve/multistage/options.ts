import type { Option } from "commander";
import { assignment, number, option, outputOption } from "../../../framework/options.js";

/** The columns that place the rows of a multistage model's table. */
export function pathOptions(): Option[] {
  return [
    option("--stage <column>", "multistage: each row's stage, such as its month"),
    option("--path <column>", "multistage: each row's path, such as its year"),
    option("--regime <column>", "multistage: each row's regime, such as wet or dry"),
  ];
}

export const multistageOptions = [
  ...pathOptions(),
  option("--transitions <file>", "JSON with the regimes' transitions (default: estimated)"),
  option("--first-regime <name=chance>", "a regime's chance in stage 1; may be repeated", {
    parse: assignment(number),
    repeatable: true,
  }),
  outputOption("--save <file>", "multistage: write the policy, for `prudent policy`"),
];
