import { asResult, damaged, readSaved, type SavedFormat } from "@proj/core";
import * as z from "zod/mini";
import { MAX_COEFFICIENTS, parseFormula } from "../formula/formula.js";
import { parseExpression } from "../formula/parse.js";
import { MAX_DIMENSIONS } from "../models/mixed/sobol-directions.js";
import { type ChoiceModel, MAX_CLASSES, requireModel } from "../models/model.js";
import { parameterNames } from "../models/parameters.js";

const FORMAT = { format: "prudent/choice-model", version: 1 } as const;

/** A {@link ChoiceModel} in a form that `JSON.stringify` keeps exactly. */
export interface SavedChoiceModel extends SavedFormat, Pick<ChoiceModel, "utility" | "structure"> {
  /** The estimates. */
  readonly parameters: readonly number[];
  /** Their covariance, row after row. */
  readonly covariance: readonly number[];
}

function schema(): z.ZodMiniType<Omit<SavedChoiceModel, "format" | "version">> {
  const names = z.array(z.string());
  const distribution = z.enum(["normal", "lognormal", "negative-lognormal"]);
  return z.object({
    utility: z.object({
      formula: z.string(),
      define: z.array(z.tuple([z.string(), z.string()])),
      alternatives: names,
      reference: z.string(),
      none: z.optional(z.string()),
      levels: z.array(z.tuple([z.string(), names])),
      features: names.check(z.minLength(1), z.maxLength(MAX_COEFFICIENTS)),
    }),
    structure: z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("logit") }),
      z.object({
        kind: z.literal("nested"),
        nests: z.array(z.object({ name: z.string(), alternatives: names })).check(z.minLength(1)),
        sharedLambda: z.boolean(),
      }),
      z.object({
        kind: z.literal("mixed"),
        random: z
          .array(z.object({ feature: z.string(), distribution }))
          .check(z.minLength(1), z.maxLength(MAX_DIMENSIONS)),
        correlated: z.boolean(),
      }),
      z.object({
        kind: z.literal("latent-class"),
        classes: z.int().check(z.gte(2), z.lte(MAX_CLASSES)),
      }),
    ]),
    parameters: z.array(z.number()),
    covariance: z.array(z.number()),
  });
}

function findFault({
  utility,
  structure,
  parameters,
  covariance,
}: ChoiceModel): string | undefined {
  const size = parameters.length;
  const names = parameterNames(utility, structure);
  if (names.length !== size || new Set(names).size < size)
    return "its parameters do not match its structure";
  if (covariance.data.length !== size * size) return "its covariance has the wrong size";
  if (parameters.some((_, k) => covariance.data[k * size + k] < 0))
    return "it has a negative variance";
  if (
    structure.kind === "mixed" &&
    structure.random.some(({ feature }) => !utility.features.includes(feature))
  ) {
    return "a random coefficient is not in its utility";
  }
  if (structure.kind !== "nested") return undefined;
  const members = structure.nests.flatMap(({ alternatives }) => alternatives);
  if (new Set(members).size < members.length) return "its nests overlap";
  return parameters.subarray(utility.features.length).some((lambda) => lambda <= 0)
    ? "a lambda is not positive"
    : undefined;
}

/** A fit's model as a plain object for `JSON.stringify`. It holds none of the observations. */
export function saveChoiceModel(model: ChoiceModel): SavedChoiceModel {
  requireModel(model);
  const { utility, structure, parameters, covariance } = model;
  return {
    ...FORMAT,
    utility,
    structure,
    parameters: [...parameters],
    covariance: [...covariance.data],
  };
}

/**
 * Reads what {@link saveChoiceModel} wrote, as text or parsed. Predictions are bit-identical.
 *
 * @throws {@link InputError} for another format, a newer version or a damaged model.
 */
export function loadChoiceModel(saved: unknown): ChoiceModel {
  const { utility, structure, parameters, covariance } = readSaved(saved, FORMAT, schema());
  const size = parameters.length;
  const model = {
    utility,
    structure,
    parameters: Float64Array.from(parameters),
    covariance: { rows: size, columns: size, data: Float64Array.from(covariance) },
  };
  const fault = findFault(model);
  if (fault) throw damaged(FORMAT, fault);
  parseFormula(utility.formula);
  for (const [, expression] of utility.define) parseExpression(expression);
  return asResult(model);
}
