import { type RunControl, requireTailMass, startRun, sum } from "@proj/core";
import { type ChoiceData, requireChoiceData } from "../data/choice-data.js";
import type { Feature } from "../formula/features.js";
import { compileUtility, type Utility } from "../formula/utility.js";
import { chooseErrors } from "../inference/covariance.js";
import {
  buildDesign,
  findStages,
  findUnits,
  type LazyStageDesign,
  type Stages,
  type Units,
} from "./design.js";
import type { Limits } from "./likelihood.js";
import type { ErrorKind, FitOptions } from "./model.js";

/** What every model prepares before its search. */
export interface Problem {
  readonly data: ChoiceData;
  readonly utility: Utility;
  readonly features: readonly Feature[];
  readonly design: LazyStageDesign;
  readonly stages: Stages;
  readonly units: Units;
  readonly observations: number;
  readonly errors: ErrorKind;
  readonly alpha: number;
  readonly control: RunControl;
  /** The limits of a search that starts now. */
  limits(): Limits;
}

export function prepare(data: ChoiceData, options: FitOptions, { byPerson = false } = {}): Problem {
  const { alpha = 0.05, tolerance, maxIterations, signal, onProgress } = options;
  requireChoiceData(data);
  requireTailMass("alpha", alpha);
  const control = startRun(options);
  const { utility, features } = compileUtility(data, options);
  const units = findUnits(data, byPerson);
  const errors = chooseErrors(units, options.errors);
  const stages = findStages(data, units, features.length);
  return {
    data,
    utility,
    features,
    design: buildDesign(data, features, stages, units),
    stages,
    units,
    observations: sum(data.weights),
    errors,
    alpha,
    control,
    limits: () => ({
      tolerance,
      maxIterations,
      signal,
      onProgress,
      timeLimit: control.secondsLeft(),
    }),
  };
}
