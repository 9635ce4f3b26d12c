import { type RunControl, requireTailMass, startRun, sum } from "@proj/core";
import { type ChoiceData, requireChoiceData } from "../data/choice-data.js";
import type { Utility } from "../formula/settled.js";
import type { Terms } from "../formula/terms.js";
import { compileUtility } from "../formula/utility.js";
import { chooseErrors } from "../inference/covariance.js";
import type { Observed } from "./design.js";
import { differenceWriter } from "./differences.js";
import type { ErrorKind, FitOptions } from "./model.js";
import { findStages } from "./stages.js";
import { findUnits, type Units } from "./units.js";

/** What every model prepares before its search. */
export interface Problem extends Observed {
  readonly observations: number;
  readonly errors: ErrorKind;
  readonly alpha: number;
  readonly limits: Pick<FitOptions, "tolerance" | "maxIterations"> & { control: RunControl };
}

export function observe(data: ChoiceData, utility: Utility, terms: Terms, units: Units): Observed {
  const stages = findStages(data, units);
  const design = {
    columns: terms.features.length,
    stageRows: stages.stageRows,
    unitStages: stages.unitStages,
    weights: units.weights,
    writeRows: differenceWriter(terms.features, data.alternatives, stages),
  };
  return { ...terms, data, utility, units, stages, design };
}

export function prepare(data: ChoiceData, options: FitOptions, { byPerson = false } = {}): Problem {
  const { alpha = 0.05, tolerance, maxIterations } = options;
  requireChoiceData(data);
  requireTailMass("alpha", alpha);
  const control = startRun(options);
  const { utility, ...terms } = compileUtility(data, options);
  const units = findUnits(data, byPerson);
  const errors = chooseErrors(units, options.errors);
  return {
    ...observe(data, utility, terms, units),
    observations: sum(data.weights),
    errors,
    alpha,
    limits: { tolerance, maxIterations, control },
  };
}
