import {
  type ChoiceData,
  type ChoiceFit,
  type ChoiceModel,
  calibrateConstants,
  type FormulaOptions,
  fitChoiceModel,
  likelihoodRatioTest,
  loadChoiceModel,
  longChoices,
  type Scenario,
  saveChoiceModel,
  splitChoices,
  wideChoices,
} from "@proj/choice-models";
import type { FileTable } from "@proj/tables";
import type { Context } from "../../framework/context.js";
import { formatNumber } from "../../output/format.js";
import type { Outcome } from "../../output/outcome.js";
import { byName, type ChoiceFlags, type Format, required } from "./flags.js";
import { fitPart } from "./model-summary.js";
import { findRidge, formatP } from "./parts.js";
import { scenarioOf, scenarioPart } from "./scenario.js";
import { scorePart, useModel, writeIndividuals, writePredictions } from "./uses.js";

function readData(table: FileTable, flags: ChoiceFlags, format: Format): ChoiceData {
  const {
    panel: person,
    cluster,
    chosen,
    worst,
    rank,
    available,
    none,
    weights,
    weightKind,
  } = flags;
  const layout = { person, cluster, chosen, worst, rank, available, none, weights, weightKind };
  if (format === "wide") {
    const columnsOf = (text?: string): string | string[] | undefined =>
      text === undefined || table.has(text) ? text : text.split(",");
    const alternatives = required(flags, "alternatives", "for a wide table");
    return wideChoices(table, {
      ...layout,
      alternatives,
      chosen: columnsOf(chosen),
      worst: columnsOf(worst),
    });
  }
  const situation = required(flags, "situation", "for a long table");
  const alternative = required(flags, "alternative", "for a long table");
  return longChoices(table, { ...layout, situation, alternative });
}

function formulaOf(flags: ChoiceFlags): FormulaOptions {
  if (!flags.utility) required(flags, "formula", 'to fit a model, as in --formula "price + time"');
  return {
    formula: flags.formula,
    define: byName("define", flags.define),
    reference: flags.reference,
  };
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
    timeLimit,
    correlated,
    draws,
    sequence,
    classes,
    membership,
    shared,
    starts,
  } = flags;
  return fitChoiceModel(data, {
    ...formulaOf(flags),
    utility: byName("utility", flags.utility),
    parameters: byName("parameters", flags.parameters),
    fix: byName("fix", flags.fix),
    bounds: byName("bounds", flags.bounds),
    nests: byName("nest", flags.nest),
    sharedLambda: flags.separateLambdas ? false : undefined,
    random: byName("random", flags.random),
    correlated,
    draws,
    sequence,
    classes,
    membership,
    shared,
    starts,
    ridge,
    errors,
    alpha,
    timeLimit,
    maxIterations: flags.steps,
    seed: context.seed,
    ...context.run,
  });
}

const STRUCTURE_FLAGS = [
  ...["nest", "separateLambdas", "random", "correlated", "draws", "sequence"],
  ...["classes", "membership", "shared", "starts"],
];

/** The flags of the same utility with no nests, random coefficients or classes. */
function plainFlags(flags: ChoiceFlags, { utility }: ChoiceFit): ChoiceFlags {
  const isOfUtility = ([name]: readonly [string, unknown]): boolean =>
    utility.features.includes(name) || utility.parameters.includes(name);
  return {
    ...flags,
    ...Object.fromEntries(STRUCTURE_FLAGS.map((flag) => [flag, undefined])),
    parameters: flags.parameters?.filter(isOfUtility),
    fix: flags.fix?.filter(isOfUtility),
    bounds: flags.bounds?.filter(isOfUtility),
  };
}

async function testPart(
  full: ChoiceFit,
  data: ChoiceData,
  flags: ChoiceFlags,
  context: Context,
): Promise<Outcome> {
  const isPlain = flags.against === "logit";
  const smaller = isPlain ? plainFlags(flags, full) : { ...flags, formula: flags.against };
  const restricted = await fitModel(data, smaller, context);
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

/** A model with what was found on the way to it. */
interface Obtained {
  readonly model: ChoiceModel;
  readonly parts: Outcome[];
  readonly scenario?: Scenario;
}

/** Calibrates and saves a model, before anything else, so that a slip in a later flag does not cost a fit. */
async function settle(
  model: ChoiceModel,
  data: ChoiceData,
  flags: ChoiceFlags,
  context: Context,
): Promise<ChoiceModel> {
  const shares = byName("calibrate", flags.calibrate);
  const settled = shares ? calibrateConstants(model, data, { shares }) : model;
  if (flags.save) await context.writeJson(flags.save, saveChoiceModel(settled));
  return settled;
}

function calibrationPart({ calibrated = [], parameters }: ChoiceModel): Outcome[] {
  const rows = calibrated.map(
    (name, k) => [name, parameters[parameters.length - calibrated.length + k]] as const,
  );
  const blocks: Outcome["blocks"] = () => [
    { heading: "Calibration" },
    { columns: ["Alternative", "Added to its utility"], rows },
  ];
  return rows.length > 0 ? [{ json: { calibration: new Map(rows) }, blocks }] : [];
}

async function fitAnew(data: ChoiceData, flags: ChoiceFlags, context: Context): Promise<Obtained> {
  if ((flags.rank ?? flags.worst) === undefined) required(flags, "chosen", "to fit a model");
  const { holdout: share } = flags;
  const { training = data, heldOut } =
    share === undefined ? {} : splitChoices(data, { share, seed: context.seed });
  const { ridge, parts } = await findRidge(training, flags, context, formulaOf(flags));
  const fit = await fitModel(training, flags, context, ridge);
  const model = await settle(fit, data, flags, context);
  if (flags.against !== undefined) parts.push(await testPart(fit, training, flags, context));
  if (heldOut) parts.push(scorePart(fit, heldOut, "Held-out choices"));
  return { model, parts: [fitPart(fit, training, flags.alpha), ...parts] };
}

async function applySaved(
  saved: ChoiceModel,
  data: ChoiceData,
  flags: ChoiceFlags,
  context: Context,
): Promise<Obtained> {
  const model = await settle(saved, data, flags, context);
  const scenario = scenarioOf(flags);
  if (scenario) return { model, scenario, parts: [scenarioPart(model, data, scenario, flags)] };
  return { model, parts: data.ranks ? [scorePart(model, data, "The file's choices")] : [] };
}

/** Choices among alternatives with attributes. */
export async function runModel(
  given: ChoiceFlags,
  format: Format,
  context: Context,
): Promise<Outcome[]> {
  const table = await context.readTable(given.file);
  const saved =
    given.model === undefined ? undefined : loadChoiceModel(await context.readText(given.model));
  const flags = { ...given, none: saved?.utility.none ?? given.none };
  // The columns of the choices may be the history's alone.
  const outcome = (flags.chosen ?? flags.rank ?? "").split(",")[0];
  const isUnchosen = saved && flags.history && !table.has(outcome);
  const layout = isUnchosen
    ? { ...flags, chosen: undefined, worst: undefined, rank: undefined }
    : flags;
  const data = readData(table, layout, format);
  const { model, parts, scenario } = await (saved
    ? applySaved(saved, data, flags, context)
    : fitAnew(data, flags, context));
  const shares = !scenario && (flags.shares || (saved !== undefined && !flags.assortment));
  parts.push(...calibrationPart(model), ...useModel(model, data, { ...flags, shares }));

  const earlier = flags.history && (await context.readTable(flags.history, { filter: false }));
  const history = earlier ? readData(earlier, flags, format) : undefined;
  const { out, simulate } = flags;
  await writePredictions(model, data, table, { out, simulate, history, scenario }, context);
  await writeIndividuals(model, data, flags, context);
  return parts;
}
