import {
  asResult,
  gather,
  InputError,
  type Label,
  type OptionNames,
  requireArray,
  requireOptions,
  showValue,
  unknownName,
  type Warning,
} from "@proj/core";
import type { ChoiceData } from "../../data/choice-data.js";
import { respell } from "../../data/label-codes.js";
import { requireDistinctNames } from "../../formula/utility.js";
import { conclude } from "../../inference/conclude.js";
import { invertInformation } from "../../inference/dependence.js";
import { countPicks, storeRows } from "../design.js";
import { type Maximum, maximize } from "../likelihood.js";
import { maximizeLogit } from "../logit/fit.js";
import { type ChoiceFit, FIT_OPTIONS, type FitOptions, type NestedStructure } from "../model.js";
import { lambdaPositions, nestCodes, parameterNames } from "../parameters.js";
import { type Problem, prepare } from "../problem.js";
import { NestedLikelihood } from "./likelihood.js";

/** Options of {@link fitNestedLogit}. */
export interface NestedLogitOptions extends FitOptions {
  /** The alternatives of each nest. One that is in no nest stands alone. */
  readonly nests: Readonly<Record<string, readonly Label[]>>;
  /** Whether all nests have the same lambda. Default true. */
  readonly sharedLambda?: boolean;
}

const NESTED_OPTIONS: OptionNames<NestedLogitOptions> = {
  nests: true,
  sharedLambda: true,
  ...FIT_OPTIONS,
};

/** Below this, choice within a nest is all but certain. */
const TINY_LAMBDA = 1e-3;
/** Steps of this size keep the search near the logit, where the likelihood is well behaved. */
const MAX_MOVE = 0.5;

function readNests(
  data: ChoiceData,
  { nests = {}, sharedLambda = true }: NestedLogitOptions,
): NestedStructure {
  const { labels } = data.alternatives;
  const unused = new Set(labels);
  const named = Object.entries(nests).map(([name, members]) => {
    requireArray(`The nest ${showValue(name)}`, members);
    const alternatives = respell(Array.from(members, String), labels);
    for (const alternative of alternatives) {
      if (!labels.includes(alternative)) throw unknownName("alternative", alternative, labels);
      if (unused.delete(alternative)) continue;
      throw new InputError(
        "invalid-argument",
        `${showValue(alternative)} is in the nests twice. Put it in one.`,
      );
    }
    return { name, alternatives };
  });

  const proper = named.filter(({ alternatives }) => alternatives.length > 1);
  if (proper.length === 0 || proper[0].alternatives.length === labels.length) {
    const message =
      "Give a nest of two or more alternatives, but not all: lambda has no effect of its own otherwise.";
    throw new InputError("not-identified", message);
  }
  return { kind: "nested", nests: proper, sharedLambda };
}

export function nestedLikelihood(
  { data, design, stages }: Problem,
  structure: NestedStructure,
): NestedLikelihood {
  const byOffer = gather(nestCodes(structure, data.alternatives.labels), data.alternatives.codes);
  return new NestedLikelihood(storeRows(design), {
    passed: gather(byOffer, stages.passed),
    picked: gather(byOffer, stages.picked),
    lambdas: lambdaPositions(structure, design.columns),
  });
}

/** A lambda at the lower edge leaves no maximum at which to take standard errors. */
function requireInterior(
  { parameters, evaluation }: Maximum,
  names: readonly string[],
  columns: number,
): void {
  const edge = parameters.findIndex((lambda, k) => k >= columns && lambda < TINY_LAMBDA);
  if (edge < 0 || invertInformation(evaluation.information).inverse) return;
  const message = `The nest parameter ${showValue(names[edge])} runs down to 0, outside (0, 1]: the data contradicts that nest, or choice within it is certain. Try other nests.`;
  throw new InputError("not-identified", message);
}

function diagnoseLambdas({ coefficients, utility }: ChoiceFit): Warning<"nest-parameter">[] {
  return [...coefficients].slice(utility.features.length).flatMap(([name, { estimate }]) => {
    if (estimate >= TINY_LAMBDA && estimate <= 1) return [];
    const place = estimate > 1 ? "outside" : "at the edge of";
    const message = `${showValue(name)} is ${estimate.toPrecision(4)}, ${place} (0, 1], so the model may not be consistent with utility maximisation. Try other nests, or the plain logit.`;
    return [{ code: "nest-parameter", message } as const];
  });
}

/**
 * Fits a nested logit, starting from the plain logit. Utilities are divided by lambda inside a
 * nest, so lambda = 1 is the plain logit. A lambda outside (0, 1] draws a warning.
 *
 * @throws {@link InputError} for overlapping nests, ranked data or an unidentified utility.
 * @example
 * await fitNestedLogit(trips, { formula: "cost + time", nests: { public: ["bus", "train"] } });
 */
export async function fitNestedLogit(
  data: ChoiceData,
  options: NestedLogitOptions,
): Promise<ChoiceFit> {
  requireOptions(options, NESTED_OPTIONS);
  const problem = prepare(data, options);
  const structure = readNests(data, options);
  const names = parameterNames(problem.utility, structure);
  requireDistinctNames(names);
  if (countPicks(data).some((picks) => picks > 1)) {
    const message =
      "Under nested logit a ranking is not a series of independent choices. Keep first choices only, or use mixed logit.";
    throw new InputError("unsupported", message);
  }

  const likelihood = nestedLikelihood(problem, structure);
  const start = likelihood.scales.map(() => 1);
  start.set((await maximizeLogit(problem)).parameters);
  const maximum = await maximize(likelihood, start, { ...problem.limits(), maxMove: MAX_MOVE });
  requireInterior(maximum, names, problem.design.columns);
  const fit = await conclude(problem, structure, likelihood, maximum);
  return asResult({ ...fit, warnings: [...fit.warnings, ...diagnoseLambdas(fit)] });
}
