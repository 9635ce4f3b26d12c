import { apubWeights, drawResamples, type ResampleDraws } from "@proj/bootstrap-ucb";
import {
  clamp,
  extent,
  InputError,
  refuse,
  requireInteger,
  requireOptions,
  requireTailMass,
  type Seed,
  standardDeviation,
} from "@proj/core";
import type { Scenarios } from "../problem/problem.js";
import { overBlocks } from "./blocks.js";
import { tailMeanProgram } from "./cvar.js";
import { DEFAULT_ALPHA, type RiskDefinition } from "./definition.js";
import type { RiskMeasure, RiskProgram } from "./risk-measure.js";

/** Options of {@link apubRisk}. */
export interface ApubRiskOptions {
  /** Tail mass in (0, 1]; smaller is more cautious. Default 0.05. */
  readonly alpha?: number;
  /** Selects the resampled form, with this many fixed resamples. Default: the direct form. */
  readonly resamples?: number;
  /** Names the random stream of the resamples. Default 1. */
  readonly seed?: Seed;
}

/** The resamples that stand in for the direct form, which is not a linear program of any use. */
const STAND_IN_RESAMPLES = 2000;

function requireEqualWeights({ probabilities }: Scenarios): void {
  if (!probabilities) return;
  const [least, most] = extent(probabilities);
  if (most - least <= 1e-6 * most) return;
  throw new InputError(
    "invalid-data",
    "APUB bounds the sampling error of equally weighted observations, but these scenarios have unequal probabilities. To draw from them, set sample; or use the mean or CVaR.",
  );
}

/** The direct form's tolerance, a share of its margin, which is up to about three standard errors. */
function toleranceFor(costs: Float64Array, allowedError?: number): number | undefined {
  if (!allowedError) return undefined;
  const margin = (3 * standardDeviation(costs)) / Math.sqrt(costs.length);
  return clamp(allowedError / margin, 1e-8, 1e-3);
}

/** @param draw Called only once the constraints are read. */
function resampledProgram(
  n: number,
  resamples: number,
  alpha: number,
  draw: () => ResampleDraws,
): RiskProgram {
  let draws: ResampleDraws | undefined;
  const probabilities = new Float64Array(resamples).fill(1 / resamples);
  const scenarios = Array.from({ length: n }, (_, scenario) => scenario);
  return tailMeanProgram(n, probabilities, alpha, (resample) => {
    draws ??= draw();
    const { counts } = draws;
    const columns = scenarios.filter((scenario) => counts[resample * n + scenario] > 0);
    return { columns, coefficients: columns.map((s) => counts[resample * n + s] / n) };
  });
}

/**
 * The average percentile upper bound on expected cost (Liu, Gao and Hu): the mean of the highest
 * `alpha` fraction of bootstrap means. It needs equally weighted observations, and tends to their
 * mean as they grow in number or `alpha` rises to 1.
 */
export function apubRisk(options: ApubRiskOptions = {}): RiskMeasure {
  requireOptions(options, { alpha: true, resamples: true, seed: true });
  const { alpha = DEFAULT_ALPHA, resamples, seed } = options;
  requireTailMass("alpha", alpha);
  if (resamples !== undefined) requireInteger("resamples", resamples, 1);
  return {
    name: "apub",
    on(scenarios) {
      requireEqualWeights(scenarios);
      const { count } = scenarios;
      const draws = resamples ? drawResamples(count, { resamples, seed }) : undefined;

      function linearForm(): RiskProgram {
        if (draws) return resampledProgram(count, draws.resamples, alpha, () => draws);
        const standIn = (): ResampleDraws =>
          drawResamples(count, { resamples: STAND_IN_RESAMPLES, seed });
        const message = `The extensive form uses APUB in its resampled form, with ${STAND_IN_RESAMPLES} resamples. The objective and its gap refer to that form.`;
        return {
          ...resampledProgram(count, STAND_IN_RESAMPLES, alpha, standIn),
          warning: { code: "resampled-apub", message },
        };
      }
      return {
        weigh: (costs, allowedError) =>
          apubWeights(costs, { alpha, draws, tolerance: toleranceFor(costs, allowedError) }),
        linearForm,
      };
    },
  };
}

export const apub: RiskDefinition = {
  parameters: ["alpha", "resamples", "blockLength"],
  complete: (given) => ({ alpha: DEFAULT_ALPHA, ...given }),
  formulate(problem, { alpha, resamples, blockLength = 1 }, seed) {
    const risk = apubRisk({ alpha, resamples, seed });
    if (blockLength === 1) return { problem, risk };
    if (!problem.scenarios.probabilities) return { problem, risk: overBlocks(risk, blockLength) };
    refuse("Scenarios with probabilities have no blocks.");
  },
};
