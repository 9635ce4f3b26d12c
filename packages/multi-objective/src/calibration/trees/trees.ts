import {
  dealFolds,
  type ExecutorOptions,
  gather,
  inProcess,
  type RunControl,
  type Seed,
  splitAtFold,
  sum,
  type TableSource,
} from "@proj/core";
import { addScaled } from "@proj/linalg";
import type { Feature } from "../../shared/data/features.js";
import type { GroupMembership } from "../../shared/groups/membership.js";
import { applyPlatt, NO_SCALING, type ScoredRows } from "../platt.js";
import {
  applyShrinkage,
  type Fitted,
  fitShrinkage,
  type ShrinkageModel,
  type Shrunk,
} from "../shrinkage/shrinkage.js";
import {
  type BinnedFeature,
  binColumn,
  binCount,
  binRows,
  chooseBins,
  MAX_BINS,
  selectBins,
} from "./bins.js";
import {
  type Booster,
  type BoostingData,
  boostingTask,
  FOLDS,
  MAX_ROUNDS,
} from "./boosting-task.js";
import { applyTrees } from "./tree.js";

/** Boosted trees that discover miscalibrated groups, followed by shrinkage on the declared ones. */
export interface TreeModel {
  /** Tells the kinds of model apart. */
  readonly method: "trees";
  /** What the trees split on, besides the current logit. */
  readonly features: readonly BinnedFeature[];
  /** One for each fold, or one that changes nothing if no tree helped. Their logits are averaged. */
  readonly boosters: readonly Booster[];
  /** Applied to that average. */
  readonly shrinkage: ShrinkageModel;
}

interface TreeOptions extends ExecutorOptions {
  readonly table: TableSource;
  readonly features: readonly Feature[];
  readonly seed?: Seed;
}

/** Boosting ends after this many rounds that do not lower the held-out loss. */
const PATIENCE = 6;
/** Chance alone rarely raises the held-out log-likelihood by this much. */
const CHANCE_GAIN = 3;
const UNCHANGED: Booster = { platt: NO_SCALING, trees: [] };
/** The rows that the folds should work through between two looks at their pooled loss. */
const ROWS_PER_BATCH = 50_000;

/** The fewest rounds that reach the best one's gain, once that is shrunk for chance's part in it. */
function roundsToKeep(losses: readonly number[], best: number): number {
  const gain = losses[0] - losses[best];
  return losses.findIndex((loss) => loss <= losses[best] + CHANCE_GAIN ** 2 / gain);
}

/** Boosts the folds in step until their pooled held-out loss stops falling. None if it never fell. */
async function boostFolds(
  data: BoostingData,
  control: RunControl,
  { executor = inProcess }: ExecutorOptions,
): Promise<Fitted<Booster[]>> {
  const { signal } = control;
  const batch = Math.ceil(ROWS_PER_BATCH / data.labels.length);
  const session = await executor.open(boostingTask, data);
  let fitted: Fitted<Booster[]> = { model: [], iterations: 0 };
  try {
    for (let rounds = 0, best = 0; rounds < Math.min(best + PATIENCE, MAX_ROUNDS); ) {
      rounds = Math.min(rounds + batch, best + PATIENCE, MAX_ROUNDS);
      const inputs = Array.from({ length: FOLDS }, (_, fold) => ({ fold, rounds }));
      const folds = await session.map(inputs, { signal });
      const pooled = folds[0].losses.map((_, round) =>
        sum(folds.map(({ losses }) => losses[round])),
      );
      best = pooled.indexOf(Math.min(...pooled));
      const kept = roundsToKeep(pooled, best);
      const model = folds.map(({ platt, trees }) => ({ platt, trees: trees.slice(0, kept) }));
      fitted = { model: kept > 0 ? model : [], iterations: kept };
      control.report({ stage: "trees", completed: rounds });
    }
    return fitted;
  } catch (error) {
    if (!signal?.aborted) throw error;
    return { ...fitted, stop: control.stopReason() };
  } finally {
    await session.close();
  }
}

/** Each row's logit by the fold that has not seen it. */
function outOfFoldLogits(data: BoostingData, folds: readonly Booster[]): Float64Array {
  const logits = data.logits.slice();
  folds.forEach(({ platt, trees }, fold) => {
    const { heldOut } = splitAtFold(data.foldOf, fold);
    const boosted = applyPlatt(platt, gather(data.logits, heldOut));
    applyTrees(trees, selectBins(data, heldOut), boosted);
    for (let i = 0; i < heldOut.length; i++) logits[heldOut[i]] = boosted[i];
  });
  return logits;
}

/** The trees, and the logits that they give to rows that they have not seen. */
async function growTrees(
  rows: ScoredRows,
  control: RunControl,
  options: TreeOptions,
): Promise<Fitted<Pick<TreeModel, "features" | "boosters">> & { logits: Float64Array }> {
  const { table, seed } = options;
  const features: BinnedFeature[] = [];
  const width = options.features.length + 1;
  const binned = { bins: new Uint8Array(table.rowCount * width), width };
  for (const feature of options.features) {
    const stop = await control.checkpoint();
    if (stop) {
      const model = { features: [], boosters: [UNCHANGED] };
      return { model, iterations: 0, stop, logits: rows.logits };
    }
    features.push(chooseBins(table, feature, rows.weights));
    binColumn(binned, features.length - 1, table, features[features.length - 1]);
  }

  const slots = features.map((each) => ({
    bins: binCount(each),
    isOrdered: each.feature.kind === "numeric",
  }));
  slots.push({ bins: MAX_BINS, isOrdered: true });
  const strata = Int32Array.from(rows.labels, (label) => Number(label > 0));
  const foldOf = dealFolds(strata.length, Math.min(FOLDS, strata.length), { seed, strata });
  const data = { ...rows, ...binned, slots, foldOf, seed };
  const { model: folds, iterations, stop } = await boostFolds(data, control, options);
  const model = { features, boosters: folds.length > 0 ? folds : [UNCHANGED] };
  return { model, iterations, stop, logits: outOfFoldLogits(data, folds) };
}

export async function fitTrees(
  rows: ScoredRows,
  grouping: GroupMembership,
  control: RunControl,
  options: TreeOptions,
): Promise<Shrunk<TreeModel>> {
  const { model: trees, iterations, stop, logits } = await growTrees(rows, control, options);
  // Shrinkage must see logits as they will be on new rows.
  const shrunk = await fitShrinkage({ ...rows, logits }, grouping, control, { seed: options.seed });
  const model = { method: "trees", ...trees, shrinkage: shrunk.model } as const;
  return { ...shrunk, model, iterations, stop: stop ?? shrunk.stop };
}

export function applyTreeModel(
  { features, boosters, shrinkage }: TreeModel,
  logits: Float64Array,
  grouping: GroupMembership,
  table: TableSource,
): Float64Array {
  const binned = binRows(table, features);
  const average = new Float64Array(table.rowCount);
  for (const { platt, trees } of boosters) {
    const boosted = applyPlatt(platt, logits);
    applyTrees(trees, binned, boosted);
    addScaled(average, 1 / boosters.length, boosted);
  }
  return applyShrinkage(shrinkage, average, grouping);
}
