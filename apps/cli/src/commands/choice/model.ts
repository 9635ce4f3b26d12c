import {
  type ChoiceData,
  type ChoiceFit,
  fitLatentClass,
  fitLogit,
  fitMixedLogit,
  fitNestedLogit,
  likelihoodRatioTest,
  loadChoiceModel,
  longChoices,
  saveChoiceModel,
  type UtilityOptions,
  wideChoices,
} from "@proj/choice-models";
import { InputError, showValue } from "@proj/core";
import type { FileTable } from "@proj/tables";
import type { Context } from "../../framework/context.js";
import { formatNumber } from "../../output/format.js";
import type { Outcome } from "../../output/outcome.js";
import { type ChoiceFlags, type Format, required } from "./flags.js";
import { fitPart } from "./model-summary.js";
import { findRidge, formatP } from "./parts.js";
import { useModel, writePredictions } from "./uses.js";

function readData(
  table: FileTable,
  flags: ChoiceFlags,
  format: Format,
  none = flags.none,
): ChoiceData {
  const { panel: person, cluster, chosen, rank, available, weights, weightKind } = flags;
  const layout = { person, cluster, chosen, available, none, weights, weightKind };
  if (format === "wide") {
    return wideChoices(table, {
      ...layout,
      alternatives: required(flags, "alternatives", "for a wide table"),
    });
  }
  const situation = required(flags, "situation", "for a long table");
  const alternative = required(flags, "alternative", "for a long table");
  return longChoices(table, { ...layout, situation, alternative, rank });
}

/** Pairs as an object, where a repeated name would otherwise lose its earlier value. */
function byName<Value>(
  flag: string,
  entries: readonly (readonly [string, Value])[] = [],
): Record<string, Value> {
  const repeated = entries.find(
    ([name], index) => entries.findIndex(([other]) => other === name) < index,
  );
  if (repeated)
    throw new InputError("invalid-argument", `${flag} names ${showValue(repeated[0])} twice.`);
  return Object.fromEntries(entries);
}

function utilityOf(flags: ChoiceFlags): UtilityOptions {
  const formula = required(flags, "formula", 'to fit a model, as in --formula "price + time"');
  return { formula, define: byName("--define", flags.define), reference: flags.reference };
}

function fitModel(
  data: ChoiceData,
  flags: ChoiceFlags,
  context: Context,
  ridge?: number,
): Promise<ChoiceFit> {
  const {
    errors,
    alpha,
    steps,
    timeLimit,
    nest,
    random,
    classes,
    starts,
    correlated,
    draws,
    sequence,
  } = flags;
  const options = {
    ...utilityOf(flags),
    errors,
    alpha,
    maxIterations: steps,
    timeLimit,
    signal: context.signal,
    onProgress: context.onProgress,
  };
  const { seed, executor } = context;
  if (nest)
    return fitNestedLogit(data, {
      ...options,
      nests: byName("--nest", nest),
      sharedLambda: !flags.separateLambdas,
    });
  if (random)
    return fitMixedLogit(data, {
      ...options,
      random: byName("--random", random),
      correlated,
      draws,
      sequence,
      seed,
      executor,
    });
  if (classes !== undefined)
    return fitLatentClass(data, { ...options, classes, starts, seed, executor });
  return fitLogit(data, { ...options, ridge });
}

async function testPart(
  full: ChoiceFit,
  data: ChoiceData,
  flags: ChoiceFlags,
  context: Context,
): Promise<Outcome> {
  const isPlain = flags.against === "logit";
  const changes = isPlain
    ? { nest: undefined, random: undefined, classes: undefined }
    : { formula: flags.against };
  const restricted = await fitModel(data, { ...flags, ...changes }, context);
  const { warnings, ...test } = likelihoodRatioTest(restricted, full);
  return {
    json: { likelihoodRatio: { ...test, restrictedLogLikelihood: restricted.logLikelihood } },
    warnings,
    blocks: () => [
      { heading: `Likelihood-ratio test against ${isPlain ? "the plain logit" : flags.against}` },
      {
        fields: [
          ["Its log-likelihood", restricted.logLikelihood.toFixed(3)],
          [
            "Chi-squared",
            `${formatNumber(test.statistic)} on ${test.degreesOfFreedom} degree(s) of freedom`,
          ],
          ["p", formatP(test.pValue)],
        ],
      },
    ],
  };
}

/** Choices among alternatives with attributes. */
export async function runModel(
  flags: ChoiceFlags,
  format: Format,
  context: Context,
): Promise<Outcome[]> {
  const table = await context.readTable(flags.file);
  if (flags.model !== undefined) {
    const model = loadChoiceModel(await context.readText(flags.model));
    const data = readData(table, flags, format, model.utility.none);
    const parts = useModel(model, data, { ...flags, shares: flags.shares || !flags.assortment });
    await writePredictions(model, data, table, flags, context);
    return parts;
  }

  if (flags.rank === undefined) required(flags, "chosen", "to fit a model");
  const data = readData(table, flags, format);
  const { ridge, parts } = await findRidge(data, flags, context, utilityOf(flags));
  const fit = await fitModel(data, flags, context, ridge);
  // The model is saved first, so that a slip in a later flag does not cost the fit.
  if (flags.save) await context.writeJson(flags.save, saveChoiceModel(fit));
  if (flags.against !== undefined) parts.push(await testPart(fit, data, flags, context));
  parts.push(...useModel(fit, data, flags));
  await writePredictions(fit, data, table, flags, context);
  return [fitPart(fit, data, flags.alpha), ...parts];
}
