import { EXECUTOR_OPTIONS, type OptionNames, RUN_OPTIONS } from "@proj/core";
import type { DecideOptions, OrderOptions } from "./types.js";

export const ORDER_OPTIONS: OptionNames<OrderOptions> = { timeOrder: true, seed: true };

export const FOLD_OPTIONS: OptionNames<Omit<DecideOptions, "promise">> = {
  method: true,
  tolerance: true,
  maxIterations: true,
  folds: true,
  intervalAlpha: true,
  ...ORDER_OPTIONS,
  ...RUN_OPTIONS,
  ...EXECUTOR_OPTIONS,
};

export const DECIDE_OPTIONS: OptionNames<DecideOptions> = { ...FOLD_OPTIONS, promise: true };
