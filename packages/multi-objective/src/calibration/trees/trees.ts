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
import { applyPlatt, type ScoredRows } from "../platt.js";
import {
  applyShrinkage,
  type Fitted,
  fitShrinkage,
  type ShrinkageModel,
} from "../shrinkage/shrinkage.js";
import { type BinnedFeature, binCount, binRows, chooseBins, MAX_BINS, selectBins } from "./bins.js";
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

const PATIENCE = 10;
/** Chance alone rarely raises the held-out log-likelihood by this much. */
const CHANCE_GAIN = 3;
const UNCHANGED: Booster = { platt: { intercept: 0, slope: 1 }, trees: [] };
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
  const batch = Math.ceil(ROWS_PER_BATCH / data.labels.length);
  const session = await executor.open(boostingTask, data);
  try {
    for (let rounds = 0, best = 0; ; ) {
      rounds = Math.min(rounds + batch, best + PATIENCE, MAX_ROUNDS);
      const inputs = Array.from({ length: FOLDS }, (_, fold) => ({ fold, rounds }));
      const folds = await session.map(inputs);
      const pooled = folds[0].losses.map((_, round) =>
        sum(folds.map(({ losses }) => losses[round])),
      );
      best = pooled.indexOf(Math.min(...pooled));

      control.report({ stage: "trees", completed: rounds });
      const stop = await control.checkpoint();
      if (stop || rounds === Math.min(best + PATIENCE, MAX_ROUNDS)) {
        const kept = roundsToKeep(pooled, best);
        const model = folds.map(({ platt, trees }) => ({ platt, trees: trees.slice(0, kept) }));
        return { model: kept > 0 ? model : [], iterations: kept, stop };
      }
    }
  } finally {
    await session.close();
  }
}

export async function fitTrees(
  rows: ScoredRows,
  grouping: GroupMembership,
  control: RunControl,
  options: TreeOptions,
): Promise<Fitted<TreeModel>> {
  const { table, seed } = options;
  const features = options.features.map((feature) => chooseBins(table, feature, rows.weights));
  const slots = features.map((binned) => ({
    bins: binCount(binned),
    isOrdered: binned.feature.kind === "numeric",
  }));
  slots.push({ bins: MAX_BINS, isOrdered: true });
  const strata = new Int32Array(rows.labels);
  const foldOf = dealFolds(strata.length, Math.min(FOLDS, strata.length), { seed, strata });
  const data = { ...rows, ...binRows(table, features), slots, foldOf };
  const { model: folds, iterations, stop } = await boostFolds(data, control, options);

  // Shrinkage must see logits as they will be on new rows, so each comes from the fold without it.
  const logits = rows.logits.slice();
  folds.forEach(({ platt, trees }, fold) => {
    const { heldOut } = splitAtFold(foldOf, fold);
    const boosted = applyPlatt(platt, gather(rows.logits, heldOut));
    applyTrees(trees, selectBins(data, heldOut), boosted);
    for (let i = 0; i < heldOut.length; i++) logits[heldOut[i]] = boosted[i];
  });
  const shrunk = await fitShrinkage({ ...rows, logits }, grouping, control, { seed });
  const boosters = folds.length > 0 ? folds : [UNCHANGED];
  const model = { method: "trees", features, boosters, shrinkage: shrunk.model } as const;
  return { model, iterations, stop: stop ?? shrunk.stop };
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
