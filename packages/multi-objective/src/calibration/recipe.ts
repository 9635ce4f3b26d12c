import {
  type ExecutorOptions,
  type RunControl,
  refuse,
  requireOneOf,
  type Seed,
  type TableSource,
} from "@proj/core";
import type { FeatureOptions } from "../shared/data/feature-choice.js";
import { describeFeatures, type Feature } from "../shared/data/features.js";
import { readScores, type ScoreKind } from "../shared/data/scores.js";
import type { GroupOptions } from "../shared/groups/group.js";
import type { TrainingRows } from "../shared/held-out.js";
import { LOG_LOSS } from "../shared/linear/losses.js";
import type { Calibrator } from "./calibrator.js";
import { fitCells } from "./cells.js";
import { takeFingerprint } from "./fingerprint.js";
import { fitScale, type ScoredRows } from "./platt.js";
import { fitIntervals } from "./quantities/intervals.js";
import type { QuantityOptions } from "./quantities/label-kind.js";
import { fitUnits } from "./quantities/units.js";
import { applyScale } from "./scale.js";
import { type Fitted, fitShrinkage, type Shrunk } from "./shrinkage/shrinkage.js";
import { fitTrees } from "./trees/trees.js";

/** How a calibrator is fitted, settled on the whole table so that every fold does the same. */
export interface Recipe extends QuantityOptions, GroupOptions, FeatureOptions, ExecutorOptions {
  readonly score: string;
  readonly scoreKind: ScoreKind;
  readonly method: Calibrator["model"]["method"];
  readonly seed?: Seed;
}

type Parts = Pick<Calibrator, "scale" | "model" | "quantity">;

export function requireRecipe({ method, features = [], coverage }: Recipe): void {
  requireOneOf("method", method, ["shrinkage", "trees", "cells"]);
  if (method !== "trees" && features.length > 0) {
    refuse(`The method "${method}" uses no features. Leave them out, or use "trees".`);
  }
  if (method === "cells" && coverage !== undefined) {
    refuse(`The method "cells" needs a label of yes or no. Use "shrinkage" or "trees".`);
  }
}

/** The features, and the group columns that are not among them, as categories. */
function treeFeatures(table: TableSource, recipe: Recipe): Feature[] {
  const { features = [], groups } = recipe;
  const others = groups.filter((column) => !features.includes(column));
  return [
    ...describeFeatures(table, recipe),
    ...describeFeatures(table, { features: others, categorical: others }),
  ];
}

function fitCorrection(
  rows: ScoredRows,
  { table, grouping }: TrainingRows,
  recipe: Recipe,
  control: RunControl,
): Promise<Shrunk<Calibrator["model"]>> {
  const { method, seed, executor } = recipe;
  if (method === "shrinkage") return fitShrinkage(rows, grouping, control, { seed });
  const features = treeFeatures(table, recipe);
  return fitTrees(rows, grouping, control, { table, features, seed, executor });
}

async function fitProbabilities(
  scores: Float64Array,
  training: TrainingRows,
  recipe: Recipe,
  control: RunControl,
): Promise<Fitted<Parts>> {
  const { labels, weights } = training.outcomes;
  const scale = await fitScale(scores, recipe.scoreKind, training.outcomes);
  const rows = { logits: applyScale(scale, scores), labels, weights, loss: LOG_LOSS };
  const { model, iterations, stop } = await (recipe.method === "cells"
    ? fitCells(rows, training.grouping, control)
    : fitCorrection(rows, training, recipe, control));
  return { model: { scale, model }, iterations, stop };
}

async function fitQuantities(
  scores: Float64Array,
  training: TrainingRows,
  recipe: Recipe & { readonly coverage: number },
  control: RunControl,
): Promise<Fitted<Parts>> {
  const { outcomes, grouping } = training;
  const { scale, centre, unit } = fitUnits(scores, outcomes);
  const labels = outcomes.labels.map((label) => (label - centre) / unit);
  const loss = { kind: "squared" } as const;
  const rows = { logits: applyScale(scale, scores), labels, weights: outcomes.weights, loss };
  const { model, iterations, stop, determined, fitted } = await fitCorrection(
    rows,
    training,
    recipe,
    control,
  );

  const means = { means: fitted(), determined };
  const intervals = await fitIntervals({ ...outcomes, labels }, means, grouping, recipe, control);
  const nonNegative = outcomes.labels.every((label) => label >= 0);
  const quantity = { centre, unit, nonNegative, intervals: intervals.model };
  return { model: { scale, model, quantity }, iterations, stop: stop ?? intervals.stop };
}

export async function followRecipe(
  training: TrainingRows,
  recipe: Recipe,
  control: RunControl,
): Promise<Fitted<Calibrator>> {
  const { table, grouping } = training;
  const { score, scoreKind, coverage } = recipe;
  const scores = readScores(table, score, scoreKind);
  const fingerprint = takeFingerprint(scores, grouping);
  const fit = await (coverage === undefined
    ? fitProbabilities(scores, training, recipe, control)
    : fitQuantities(scores, training, { ...recipe, coverage }, control));
  return { ...fit, model: { score, groups: grouping.groups, ...fit.model, fingerprint } };
}
