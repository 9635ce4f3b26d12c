import type { AnyTask } from "@proj/core";
import { coverageTask } from "./bounds/coverage.js";
import { onDemandTask } from "./multi-objective/on-demand.js";
import { flipsTask } from "./online-structured/flips.js";
import { criteriaTask } from "./two-stage/compare-criteria.js";
import { promiseTask } from "./two-stage/promises.js";

/** The tasks of this package, for an executor's workers to look up by name. */
export const tasks: readonly AnyTask[] = [
  coverageTask,
  criteriaTask,
  flipsTask,
  onDemandTask,
  promiseTask,
];
