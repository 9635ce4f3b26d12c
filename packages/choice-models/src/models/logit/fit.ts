import { asResult, requireNonNegative, requireOptions } from "@proj/core";
import { addToDiagonal, type DenseMatrix } from "@proj/linalg";
import type { ChoiceData } from "../../data/choice-data.js";
import { conclude } from "../../inference/conclude.js";
import { invertInformation } from "../../inference/dependence.js";
import type { LazyStageDesign } from "../design.js";
import {
  DEFAULT_TOLERANCE,
  type Limits,
  type Maximum,
  maximize,
  scaleMatrix,
} from "../likelihood.js";
import { type ChoiceFit, FIT_OPTIONS, type FitOptions } from "../model.js";
import { type Problem, prepare } from "../problem.js";
import { requireFiniteMaximum, requireIndependent } from "./identification.js";
import { logitLikelihood } from "./kernel.js";
import { withShortcut } from "./shortcut.js";

/** Options of {@link fitLogit}. */
export interface LogitOptions extends FitOptions {
  /**
   * Adds this times the sum of squared coefficients to the mean negative log-likelihood. The
   * penalty depends on the variables' units, so put them on like scales. Default 0.
   */
  readonly ridge?: number;
}

/** Large data is first fitted on a sample, with this many stages for each coefficient. */
const SAMPLE_STAGES = 1000;
const MIN_STRIDE = 4;

/** A start near the maximum, from which Newton's method needs only a few passes over all the data. */
async function startFromSample(
  design: LazyStageDesign,
  { signal, timeLimit }: Limits,
): Promise<{ start: Float64Array; information?: DenseMatrix }> {
  const zero = new Float64Array(design.columns);
  const stageCount = design.stageRows.length - 1;
  const stride = Math.floor(stageCount / (SAMPLE_STAGES * design.columns));
  if (stride < MIN_STRIDE) return { start: zero };

  // A penalty worth one observation keeps the estimates finite whatever the sample lacks.
  const penalty = design.scales.map((scale) => scale ** 2 / stageCount);
  const sample = logitLikelihood(design, stride);
  const options = { penalty, tolerance: 0.05, maxIterations: 20, signal, timeLimit };
  const { parameters: start, evaluation } = await maximize(sample, zero, options);
  const information = scaleMatrix(evaluation.information, zero.fill(Math.sqrt(stride)));
  return invertInformation(information).inverse ? { start, information } : { start };
}

/** The plain logit's maximum, which also shows whether the utility is identified at all. */
export async function maximizeLogit(
  problem: Problem,
  ridge = 0,
  likelihood = logitLikelihood(problem.design),
): Promise<Maximum> {
  const { design, features } = problem;
  const { tolerance = DEFAULT_TOLERANCE } = problem.limits();
  const quick = withShortcut(likelihood, features, tolerance);
  // Where a sample identifies the model so does the whole, and its information serves for one step.
  const { start, information } = await startFromSample(design, problem.limits());
  const atStart = likelihood.evaluate(start, { information: !information });
  const first = information ? { ...atStart, information } : atStart;
  if (ridge === 0) requireIndependent(problem, first.information);

  const penalty = start.map(() => ridge);
  let maximum = await maximize(quick, start, { ...problem.limits(), penalty, first });
  if (maximum.evaluation === first) {
    maximum = { ...maximum, evaluation: likelihood.evaluate(start, { information: true }) };
  }
  if (ridge === 0) requireFiniteMaximum(problem, maximum);
  return maximum;
}

/**
 * Fits a multinomial logit or, if the data holds ranks, a rank-ordered logit, by Newton's method.
 *
 * @throws {@link InputError} naming any variable that is constant within sets, collinear with
 * others or separates the choices.
 * @example
 * const fit = await fitLogit(trips, { formula: "cost + time | income" });
 * fit.coefficients.get("cost")?.stdError;
 */
export async function fitLogit(data: ChoiceData, options: LogitOptions = {}): Promise<ChoiceFit> {
  requireOptions(options, { ...FIT_OPTIONS, ridge: true });
  const { ridge = 0 } = options;
  requireNonNegative("ridge", ridge);
  const problem = prepare(data, options);
  const likelihood = logitLikelihood(problem.design);
  const maximum = await maximizeLogit(problem, ridge, likelihood);
  const stiffness = maximum.parameters.map(() => 2 * ridge * problem.observations);
  addToDiagonal(maximum.evaluation.information, stiffness);

  const fit = await conclude(problem, { kind: "logit" }, likelihood, maximum);
  if (ridge === 0) return asResult(fit);
  const message =
    "The ridge penalty shrinks the estimates towards 0, and the intervals do not allow for that bias.";
  return asResult({
    ...fit,
    guarantee: "none",
    warnings: [...fit.warnings, { code: "penalised", message }],
  });
}
