import {
  asResult,
  readSaved,
  refuseArgument,
  type SavedFormat,
  type Table,
  tableSource,
  type Warning,
} from "@proj/core";
import { sigmoid } from "@proj/linalg";
import * as z from "zod/mini";
import { type Feature, unseenLevelWarnings } from "../../shared/data/features.js";
import { predictLogits } from "../../shared/linear/design-matrix.js";
import { coefficientNames, encodeFeatures } from "../../shared/linear/encoding.js";
import { consistent, featureSchema, parameter } from "../../shared/schemas.js";

/** A logistic regression on standardised numbers and an indicator for each category. */
export interface LogisticModel {
  /** The columns that it reads. */
  readonly features: readonly Feature[];
  /** In the order of {@link coefficientNames}. */
  readonly coefficients: readonly number[];
}

/** The result of {@link predictLogistic}. */
export interface LogisticPredictions {
  /** Each row's chance of a positive label. */
  readonly probabilities: Float64Array;
  /** Categories that the model has not seen, which contribute nothing. */
  readonly warnings: readonly Warning<"unknown-value">[];
}

function requireModel(model: LogisticModel): void {
  if (model?.coefficients) return;
  refuseArgument("The model", "what fitMinimax or loadLogisticModel gives", model);
}

/**
 * Applies a model from {@link fitMinimax}. It needs only the features, and not the groups.
 *
 * @throws {@link InputError} if a feature is absent, is blank throughout or holds a bad value.
 */
export function predictLogistic(model: LogisticModel, table: Table): LogisticPredictions {
  requireModel(model);
  const columns = tableSource(table);
  const logits = predictLogits(encodeFeatures(columns, model.features), model.coefficients);
  return asResult({
    probabilities: logits.map(sigmoid),
    warnings: unseenLevelWarnings(columns, model.features),
  });
}

const FORMAT = { format: "prudent/logistic-model", version: 1 };

const schema = z
  .object({ features: z.array(featureSchema), coefficients: z.array(parameter) })
  .check(
    consistent<LogisticModel>(
      ({ features, coefficients }) => coefficients.length === coefficientNames(features).length,
      "its coefficients do not match its features",
    ),
  );

/** A logistic model as an object for `JSON.stringify`. */
export function saveLogisticModel(model: LogisticModel): SavedFormat & LogisticModel {
  requireModel(model);
  return { ...FORMAT, features: model.features, coefficients: model.coefficients };
}

/**
 * Reads what {@link saveLogisticModel} produced, as JSON text or already parsed.
 *
 * @throws {@link InputError} for another format, a newer version or a damaged document.
 */
export function loadLogisticModel(saved: unknown): LogisticModel {
  return readSaved(saved, FORMAT, schema);
}
