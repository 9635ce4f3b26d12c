import { type Guarantee, refuse, showValue, type Warning } from "@proj/core";
import gammainc from "@stdlib/math-base-special-gammainc";
import { coefficientNames } from "../formula/utility.js";
import { type ChoiceFit, requireFit } from "../models/model.js";

/** The outcome of {@link likelihoodRatioTest}. */
export interface LikelihoodRatio {
  /** Twice the gain in log-likelihood. */
  readonly statistic: number;
  /** The number of extra parameters. */
  readonly degreesOfFreedom: number;
  /** The chi-squared tail beyond the statistic. */
  readonly pValue: number;
  /** What the p-value rests on. */
  readonly guarantee: Guarantee;
  /** Why the chi-squared reference may not hold. */
  readonly warnings: readonly Warning<"not-chi-squared" | "boundary">[];
}

/** The upper tail, taken directly so that it stays accurate when tiny. */
export function chiSquaredTail(x: number, degrees: number): number {
  const [isRegularised, isUpper] = [true, true];
  return gammainc(x / 2, degrees / 2, isRegularised, isUpper);
}

/** A feature that the larger model neither holds nor splits by alternative, level or group. */
function findStranger(restricted: ChoiceFit, full: ChoiceFit): string | undefined {
  const features = coefficientNames(full.utility);
  const known = new Set(features.flatMap((name) => [name, ...name.split(":")]));
  // Another reference alternative renames these coefficients without changing the model.
  const ofReference = `_${full.utility.reference}`;
  return coefficientNames(restricted.utility).find((name) => {
    if (known.has(name) || name.endsWith(ofReference)) return false;
    return !features.some((each) => each.startsWith(`${name}_`) || each.startsWith(`${name}[`));
  });
}

function findFlaw(restricted: ChoiceFit, full: ChoiceFit): string | undefined {
  const stranger = findStranger(restricted, full);
  if (stranger !== undefined) {
    return `the larger model lacks ${showValue(stranger)}. Unless that is a sum of multiples of its variables, the models are not nested; compare BIC instead`;
  }
  if (full.structure.classes?.count !== restricted.structure.classes?.count) {
    return "the number of classes is not a regular restriction. Compare BIC instead";
  }
  if (restricted.guarantee === "none" || full.guarantee === "none")
    return "a fit is penalised or has not converged";
  if (full.errors === "robust" || full.errors === "clustered") {
    return "it needs independent, unweighted observations from the model, which robust or clustered errors put in doubt. Use the coefficients' z values";
  }
  return undefined;
}

const countRandom = ({ structure }: ChoiceFit): number => structure.mixing?.random.length ?? 0;

/**
 * Tests a model against a larger one that contains it, fitted to the same choices.
 *
 * @throws {@link InputError} if the fits are on different data, or the second is not the larger.
 */
export function likelihoodRatioTest(restricted: ChoiceFit, full: ChoiceFit): LikelihoodRatio {
  requireFit("restricted", restricted);
  requireFit("full", full);
  const noise = 1e-9 * Math.abs(full.nullLogLikelihood);
  if (!(Math.abs(restricted.nullLogLikelihood - full.nullLogLikelihood) <= noise)) {
    refuse("The two fits are not on the same choices.");
  }
  if (Object.keys(restricted.structure).some((part) => !(part in full.structure))) {
    refuse(
      `A ${full.family} model does not contain a ${restricted.family} one. Compare BIC instead.`,
    );
  }
  const degreesOfFreedom = full.summary.estimated - restricted.summary.estimated;
  const gain = full.logLikelihood - restricted.logLikelihood;
  if (degreesOfFreedom < 1 || (gain < -noise && !full.structure.mixing)) {
    refuse(
      "The second model must contain the first: it needs more parameters and a log-likelihood at least as high.",
    );
  }

  const statistic = Math.max(0, 2 * gain);
  const flaw = findFlaw(restricted, full);
  const warnings: Warning<"not-chi-squared" | "boundary">[] = [];
  if (flaw)
    warnings.push({ code: "not-chi-squared", message: `The p-value is unreliable: ${flaw}.` });
  if (countRandom(full) > countRandom(restricted)) {
    const message =
      "A standard deviation of 0 lies on the boundary, so the p-value is too large, which errs on the safe side.";
    warnings.push({ code: "boundary", message });
  }
  const pValue = chiSquaredTail(statistic, degreesOfFreedom);
  return { statistic, degreesOfFreedom, pValue, guarantee: flaw ? "none" : "asymptotic", warnings };
}
