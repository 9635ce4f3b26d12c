import {
  asResult,
  refuseArgument,
  requireOptions,
  type Table,
  type TableSource,
  tableSource,
  type Warning,
} from "@proj/core";
import { addScaled } from "@proj/linalg";
import { type Feature, unseenLevelWarnings } from "../../shared/data/features.js";
import { DRAW_OPTIONS, type DrawOptions, rowStreams } from "../../shared/data/row-draws.js";
import { readScores, type ScoreKind } from "../../shared/data/scores.js";
import type { Group } from "../../shared/groups/group.js";
import { matchGroups, unknownValueWarnings } from "../../shared/groups/membership.js";
import { type DesignMatrix, predictLogits } from "../../shared/linear/design-matrix.js";
import { encodeFeatures } from "../../shared/linear/encoding.js";
import { featureRows, type Scorer, scoreWith } from "./learners/custom.js";
import { findCells } from "./thresholds/cells.js";

/** One of the deterministic classifiers among which a fair one draws. */
export interface FairRule {
  /** The chance of using it. */
  readonly probability: number;
  /**
   * A threshold for each cell; or the coefficients of a logit that must be positive; or the index
   * of a scorer, and its threshold.
   */
  readonly parameters: readonly number[];
}

/** A mixture of linear classifiers. It needs no group column unless that is also a feature. */
export interface LinearMixture {
  /** Tells the kinds of classifier apart. */
  readonly method: "logistic";
  /** The columns that it reads. */
  readonly features: readonly Feature[];
  /** What it draws among. */
  readonly rules: readonly FairRule[];
}

/** A mixture of your own learner's models. It holds functions, so it cannot be saved. */
export interface LearnerMixture extends Omit<LinearMixture, "method"> {
  /** Tells the kinds of classifier apart. */
  readonly method: "learner";
  /** The models, as the learner returned them. */
  readonly scorers: readonly Scorer[];
}

/** How a classifier reads its scores. */
export interface ScoreReading {
  /** The column of scores. */
  readonly score: string;
  /** If they were all probabilities in fitting, other numbers are refused. */
  readonly scoreKind: ScoreKind;
  /** Whether low scores mean a positive label. The rules then cut the score's negative. */
  readonly reversed: boolean;
}

/** A mixture of rules that compare a score with a threshold for the row's cell. */
export interface ThresholdMixture extends ScoreReading {
  /** Tells the kinds of classifier apart. */
  readonly method: "thresholds";
  /** The groups that have thresholds. A row's cell is the first that it belongs to. */
  readonly cells: readonly Group[];
  /** What it draws among. */
  readonly rules: readonly FairRule[];
}

/** A randomised classifier that meets a fairness constraint on the rows that it was fitted on. */
export type FairClassifier = LinearMixture | LearnerMixture | ThresholdMixture;

/** The result of {@link predictFair}. */
export interface FairPredictions {
  /** Each row's chance of being given a 1. It is not the chance of a positive label. */
  readonly probabilities: Float64Array;
  /** The 0 or 1 drawn for each row. */
  readonly decisions: Uint8Array;
  /** Values that fitting did not see, or saw too seldom to treat them apart. */
  readonly warnings: readonly Warning<"unknown-value">[];
}

export function requireClassifier(classifier: FairClassifier): void {
  if (classifier?.rules) return;
  refuseArgument("The classifier", "what fitFair or loadFairClassifier gives", classifier);
}

/** The rules' chances add up to 1 only within rounding, which must not make a decision random. */
const rounded = (chance: number): number => (chance > 1 - 1e-9 ? 1 : chance);

export function mixRules(
  rules: readonly FairRule[],
  rows: number,
  predict: (parameters: readonly number[]) => Float64Array,
): Float64Array {
  const chances = new Float64Array(rows);
  for (const rule of rules) addScaled(chances, rule.probability, predict(rule.parameters));
  return chances.map(rounded);
}

export function linearPredictions(
  design: DesignMatrix,
  coefficients: ArrayLike<number>,
): Float64Array {
  const decisions = predictLogits(design, coefficients);
  for (let row = 0; row < decisions.length; row++) decisions[row] = Number(decisions[row] > 0);
  return decisions;
}

/** A cell's different thresholds in ascending order, each with the chance of a 1 just above it. */
export function cellSteps(
  rules: readonly FairRule[],
  cell: number,
): { threshold: number; chance: number }[] {
  const used = rules.filter(({ probability }) => probability > 0);
  const thresholds = [...new Set(used.map(({ parameters }) => parameters[cell]))];
  return thresholds
    .sort((a, b) => a - b)
    .map((threshold) => {
      const passed = used.filter(({ parameters }) => parameters[cell] <= threshold);
      const chance = passed.reduce((total, { probability }) => total + probability, 0);
      return { threshold, chance: rounded(chance) };
    });
}

export function thresholdChances(
  rules: readonly FairRule[],
  scores: Float64Array,
  cells: Int32Array,
): Float64Array {
  const steps = rules[0].parameters.map((_, cell) => cellSteps(rules, cell));
  return scores.map(
    (score, row) => steps[cells[row]].findLast(({ threshold }) => score > threshold)?.chance ?? 0,
  );
}

/** Each row's chance of a 1. */
export function selectionChances(classifier: FairClassifier, table: TableSource): Float64Array {
  const { rules } = classifier;
  if (classifier.method === "thresholds") {
    const scores = readScores(table, classifier.score, classifier.scoreKind);
    const signed = classifier.reversed ? scores.map((score) => -score) : scores;
    return thresholdChances(rules, signed, findCells(table, classifier.cells));
  }
  const design = encodeFeatures(table, classifier.features);
  if (classifier.method === "logistic") {
    return mixRules(rules, table.rowCount, (parameters) => linearPredictions(design, parameters));
  }
  const x = featureRows(design);
  return mixRules(rules, table.rowCount, ([model, threshold]) =>
    scoreWith(classifier.scorers[model], x).map((score) => Number(score > threshold)),
  );
}

/**
 * Decides each row. Where the rules disagree, the decision is drawn from the seed and the row's
 * key, so that it repeats.
 *
 * @throws {@link InputError} for an absent or blank column, or a bad value.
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
  const hasScore = classifier.method === "thresholds";
  const numeric = hasScore
    ? [classifier.score]
    : classifier.features.filter(({ kind }) => kind === "numeric").map(({ column }) => column);
  const streamOf = rowStreams(columns, options, numeric);
  const decisions = Uint8Array.from(probabilities, (chance, row) =>
    Number(chance === 1 || (chance > 0 && streamOf(row).uniform() < chance)),
  );
  const warnings = hasScore
    ? unknownValueWarnings(matchGroups(columns, classifier.cells))
    : unseenLevelWarnings(columns, classifier.features);
  return asResult({ probabilities, decisions, warnings });
}
