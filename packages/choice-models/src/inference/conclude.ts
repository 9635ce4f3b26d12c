import { InputError, listNames, showValue, type Warning } from "@proj/core";
import { type DenseMatrix, diagonal } from "@proj/linalg";
import type { Likelihood, Maximum } from "../models/likelihood.js";
import type { ChoiceFit, ErrorKind, Structure } from "../models/model.js";
import { derivedQuantities, parameterNames } from "../models/parameters.js";
import type { Problem } from "../models/problem.js";
import { diagnoseClusters, sandwich, scoreCovariance } from "./covariance.js";
import { invertInformation } from "./dependence.js";
import { asShare, deltaMethod, withInterval, withTest } from "./estimates.js";
import { diagnoseStatus } from "./status.js";

const MENDS: Record<Structure["kind"], string> = {
  logit: "Remove a variable.",
  nested: "Change the nests, or add a variable that varies within them.",
  mixed: "Make fewer coefficients random.",
  "latent-class": "Use fewer classes or fewer variables.",
};

function invertOrRefuse(
  matrix: DenseMatrix,
  names: readonly string[],
  structure: Structure,
): DenseMatrix {
  const inversion = invertInformation(matrix);
  if (inversion.inverse) return inversion.inverse;
  const others = listNames(inversion.on.map((index) => names[index]));
  throw new InputError(
    "not-identified",
    `The data does not determine ${showValue(names[inversion.dependent])}${others && ` apart from ${others}`}: the likelihood is flat in that direction. ${MENDS[structure.kind]}`,
  );
}

async function estimateCovariance(
  problem: Problem,
  structure: Structure,
  likelihood: Likelihood,
  { status, parameters, evaluation }: Maximum,
): Promise<{ covariance: DenseMatrix; errors: ErrorKind }> {
  const names = parameterNames(problem.utility, structure);
  // Short of the maximum the Hessian may be indefinite, which the outer product never is.
  const isUsable = status === "converged" || invertInformation(evaluation.information).inverse;
  const errors = isUsable ? problem.errors : "outer-product";
  if (errors === "hessian") {
    return { errors, covariance: invertOrRefuse(evaluation.information, names, structure) };
  }

  const { scores } =
    evaluation.scores.rows > 0
      ? evaluation
      : await likelihood.evaluate(parameters, { scores: true });
  const spread = scoreCovariance(scores, problem.units, errors);
  if (errors === "outer-product")
    return { errors, covariance: invertOrRefuse(spread, names, structure) };
  return {
    errors,
    covariance: sandwich(invertOrRefuse(evaluation.information, names, structure), spread),
  };
}

/** A standard error of this many units of utility says that the data sets no bound. */
const UNBOUNDED = 30;

/** Beyond the plain logit, a parameter can run off to infinity while the gradient vanishes. */
function diagnoseFlatness(
  names: readonly string[],
  { scales }: Likelihood,
  { status, evaluation }: Maximum,
): Warning<"flat-likelihood">[] {
  const { inverse } = invertInformation(evaluation.information);
  if (status !== "converged" || !inverse) return [];
  const variances = diagonal(inverse);
  const loose = names.filter((_, k) => Math.sqrt(variances[k]) * scales[k] > UNBOUNDED);
  if (loose.length === 0) return [];
  const message = `The likelihood is nearly flat in ${listNames(loose)}, whose best value may be infinite, as when part of the sample chooses with certainty. Do not rely on it.`;
  return [{ code: "flat-likelihood", message }];
}

/** Turns any model's maximum, evaluated with its information, into a fit. */
export async function conclude(
  problem: Problem,
  structure: Structure,
  likelihood: Likelihood,
  maximum: Maximum,
): Promise<ChoiceFit> {
  const { utility, observations, alpha } = problem;
  const { status, iterations, parameters } = maximum;
  const { logLikelihood } = maximum.evaluation;
  const { covariance, errors } = await estimateCovariance(problem, structure, likelihood, maximum);
  const size = parameters.length;

  const names = parameterNames(utility, structure);
  const flatness = structure.kind === "logit" ? [] : diagnoseFlatness(names, likelihood, maximum);
  const coefficients = names.map(
    (name, k) =>
      [name, withTest(withInterval(parameters[k], covariance.data[k * size + k], alpha))] as const,
  );
  const derive = (at: Float64Array): Map<string, number> =>
    derivedQuantities(utility, structure, at);
  const implied = deltaMethod({ parameters, covariance }, (at) => [...derive(at).values()], alpha);
  const derived = structure.kind === "latent-class" ? implied.map(asShare) : implied;
  return {
    status,
    utility,
    structure,
    parameters,
    covariance,
    coefficients: new Map(coefficients),
    derived: new Map([...derive(parameters).keys()].map((name, index) => [name, derived[index]])),
    errors,
    logLikelihood,
    nullLogLikelihood: problem.stages.nullLogLikelihood,
    aic: 2 * size - 2 * logLikelihood,
    bic: Math.log(observations) * size - 2 * logLikelihood,
    observations,
    iterations,
    guarantee: status === "converged" && flatness.length === 0 ? "asymptotic" : "none",
    warnings: [...diagnoseStatus(status), ...flatness, ...diagnoseClusters(problem.units, errors)],
  };
}
