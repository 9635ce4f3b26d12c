import {
  asResult,
  type Categories,
  InputError,
  readProbabilities,
  readSaved,
  refuseArgument,
  requireOptions,
  type SavedFormat,
  sum,
  type Table,
  type TableSource,
  tableSource,
  type Warning,
} from "@proj/core";
import { addScaled } from "@proj/linalg";
import * as z from "zod/mini";
import { type Coding, codingOf, cross, representatives } from "../../shared/data/coding.js";
import { type Feature, unseenLevelWarnings } from "../../shared/data/features.js";
import { matchLevels } from "../../shared/data/levels.js";
import { DRAW_OPTIONS, type DrawOptions, rowStreams } from "../../shared/data/row-draws.js";
import { type Group, groupKey, groupName, levelsByColumn } from "../../shared/groups/group.js";
import { coefficientNames, encodeFeatures } from "../../shared/linear/encoding.js";
import {
  consistent,
  featureSchema,
  groupsSchema,
  parameter,
  probability,
} from "../../shared/schemas.js";
import type { FairRule } from "./column-generation.js";
import { linearPredictions } from "./responders.js";
import { thresholdPredictions } from "./thresholds.js";

/** A mixture of linear classifiers. It needs no group column unless that is also a feature. */
export interface LinearMixture {
  /** Tells the kinds of classifier apart. */
  readonly method: "logistic";
  /** The columns that it reads. */
  readonly features: readonly Feature[];
  /** What it draws among. */
  readonly rules: readonly FairRule[];
}

/** A mixture of rules that compare a score with a threshold for the row's cell. */
export interface ThresholdMixture {
  /** Tells the kinds of classifier apart. */
  readonly method: "thresholds";
  /** The column of scores. */
  readonly score: string;
  /** The combinations of the group columns' values that were seen. */
  readonly cells: readonly Group[];
  /** What it draws among. */
  readonly rules: readonly FairRule[];
}

/** A randomised classifier that meets a fairness constraint on the rows that it was fitted on. */
export type FairClassifier = LinearMixture | ThresholdMixture;

/** The result of {@link predictFair}. */
export interface FairPredictions {
  /** Each row's chance of being given a 1. It is not the chance of a positive label. */
  readonly probabilities: Float64Array;
  /** The 0 or 1 drawn for each row. */
  readonly decisions: Uint8Array;
  /** Categories that a linear mixture has not seen, which contribute nothing. */
  readonly warnings: readonly Warning<"unknown-value">[];
}

function requireClassifier(classifier: FairClassifier): void {
  if (classifier?.rules) return;
  refuseArgument("The classifier", "what fitFair or loadFairClassifier gives", classifier);
}

/** The combinations of the columns' values that occur. */
export function findCells(
  columns: readonly (Categories & { readonly column: string })[],
  rows: number,
): Coding & { cells: Group[] } {
  const coding = cross(columns.map(codingOf), rows);
  const cells = Array.from(representatives(coding), (row) =>
    columns.map(({ column, levels, codes }) => ({ column, value: levels[codes[row]] })),
  );
  return { ...coding, cells };
}

function mix(
  rules: readonly FairRule[],
  rows: number,
  predict: (parameters: readonly number[]) => Float64Array,
): Float64Array {
  const chances = new Float64Array(rows);
  for (const rule of rules) addScaled(chances, rule.probability, predict(rule.parameters));
  return chances.map((chance) => (chance > 1 - 1e-9 ? 1 : chance));
}

/**
 * Each row's chance of a 1.
 *
 * @param fallback The threshold for a cell that the classifier has none for. Default: refuse it.
 */
export function selectionChances(
  classifier: FairClassifier,
  table: TableSource,
  fallback?: number,
): Float64Array {
  if (classifier.method === "logistic") {
    const design = encodeFeatures(table, classifier.features);
    return mix(classifier.rules, table.rowCount, (parameters) =>
      linearPredictions(design, parameters),
    );
  }
  const scores = readProbabilities(table, classifier.score);
  const known = new Map(classifier.cells.map((cell, index) => [groupKey(cell), index]));
  const columns = Array.from(levelsByColumn(classifier.cells), ([column, levels]) => ({
    column,
    ...matchLevels(table, column, levels),
  }));
  const { codes, cells } = findCells(columns, table.rowCount);
  const indices = cells.map((cell) => known.get(groupKey(cell)) ?? -1);
  if (fallback === undefined && indices.includes(-1)) {
    const message = `The classifier has no threshold for ${groupName(cells[indices.indexOf(-1)])}, which it did not see in fitting. Fit it again with such rows, or on features.`;
    throw new InputError("unknown-name", message);
  }
  return mix(classifier.rules, table.rowCount, (parameters) => {
    const thresholds = indices.map((index) => parameters[index] ?? fallback);
    return thresholdPredictions(scores, codes, thresholds);
  });
}

/**
 * Decides each row. Where the rules disagree, the decision is drawn from the seed and the row's
 * key, so that it repeats.
 *
 * @throws {@link InputError} for an absent or blank column, a bad value, or a cell with no threshold.
 */
export function predictFair(
  classifier: FairClassifier,
  table: Table,
  options: DrawOptions = {},
): FairPredictions {
  requireClassifier(classifier);
  requireOptions(options, DRAW_OPTIONS);
  const columns = tableSource(table);
  const probabilities = selectionChances(classifier, columns);
  const features = classifier.method === "logistic" ? classifier.features : [];
  const numeric = features.filter(({ kind }) => kind === "numeric").map(({ column }) => column);
  const streamOf = rowStreams(
    columns,
    options,
    "score" in classifier ? [classifier.score] : numeric,
  );
  const decisions = Uint8Array.from(probabilities, (chance, row) =>
    Number(chance === 1 || (chance > 0 && streamOf(row).uniform() < chance)),
  );
  return asResult({ probabilities, decisions, warnings: unseenLevelWarnings(columns, features) });
}

const FORMAT = { format: "prudent/fair-classifier", version: 1 };

function isCoherent(classifier: FairClassifier): boolean {
  const { rules } = classifier;
  const { length } =
    classifier.method === "logistic" ? coefficientNames(classifier.features) : classifier.cells;
  return (
    rules.every(({ parameters }) => parameters.length === length) &&
    Math.abs(sum(rules.map((rule) => rule.probability)) - 1) < 1e-6
  );
}

const rules = z.array(z.object({ probability, parameters: z.array(parameter) }));
const schema = z
  .discriminatedUnion("method", [
    z.object({ method: z.literal("logistic"), features: z.array(featureSchema), rules }),
    z.object({ method: z.literal("thresholds"), score: z.string(), cells: groupsSchema, rules }),
  ])
  .check(
    consistent(isCoherent, "its rules do not match its inputs, or their chances do not sum to 1"),
  );

/** A fair classifier as an object for `JSON.stringify`. */
export function saveFairClassifier(classifier: FairClassifier): SavedFormat & FairClassifier {
  requireClassifier(classifier);
  const { method, rules } = classifier;
  return method === "logistic"
    ? { ...FORMAT, method, features: classifier.features, rules }
    : { ...FORMAT, method, score: classifier.score, cells: classifier.cells, rules };
}

/**
 * Reads what {@link saveFairClassifier} produced, as JSON text or already parsed.
 *
 * @throws {@link InputError} for another format, a newer version or a damaged document.
 */
export function loadFairClassifier(saved: unknown): FairClassifier {
  return readSaved(saved, FORMAT, schema);
}
