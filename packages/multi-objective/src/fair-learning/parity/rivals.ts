import { type RunControl, requireWithinLimit, sum } from "@proj/core";
import { modelColumns } from "../../model-columns.js";
import { describeFeatures } from "../../shared/data/features.js";
import {
  defineFitter,
  type Predictions,
  type Rivals,
  type TrainingRows,
} from "../../shared/held-out.js";
import { encodeFeatures } from "../../shared/linear/encoding.js";
import { type FairClassifier, type ScoreReading, selectionChances } from "./classifier.js";
import { allowances, buildConstraints, gapErrors } from "./constraints.js";
import type { Family, Mixture } from "./family.js";
import { balancedGoal, beatsConstant, FEWEST_ERRORS, type Goal, priceRows } from "./goal.js";
import { customFamily, logisticFamily } from "./learners/families.js";
import type { FairSettings } from "./options.js";
import { thresholdFamily } from "./thresholds/family.js";

/** The settings, with what is settled on the whole table so that every fold does the same. */
export type FoldSettings = FairSettings & {
  readonly reading?: ScoreReading;
  /** Absent only while the first fit is to choose it. */
  readonly goal?: Goal;
};

/** A fair classifier and the unconstrained one. */
export interface FairRivals extends Rivals {
  readonly goal: Goal;
  readonly mixture: Mixture;
  readonly classifier: FairClassifier;
  /** Rate after rate, how large each group's gap may be on the fitted rows. */
  readonly allowed: Float64Array;
  readonly fitted: Predictions;
  /** The fitted rows' chances under the cheapest classifier with no gap above `slack`. */
  refit(slack: number): Promise<Float64Array>;
}

const MAX_CONSTRAINED_GROUPS = 2000;

function chooseFamily(
  rows: TrainingRows,
  settings: FoldSettings,
  control: RunControl,
): Family | Promise<Family> {
  const { table, outcomes } = rows;
  const { reading, learner, ridge = 0.5 / sum(outcomes.weights) } = settings;
  if (reading) return thresholdFamily(rows, reading, settings, control);
  const features = describeFeatures(table, settings);
  const encoded = { outcomes, features, design: encodeFeatures(table, features) };
  return learner ? customFamily(encoded, learner) : logisticFamily(encoded, ridge, control);
}

export async function fitRivals(
  rows: TrainingRows,
  settings: FoldSettings,
  control: RunControl,
): Promise<FairRivals> {
  const { labels, weights } = rows.outcomes;
  const { constraint, slack, allowForSampling, tolerance, maxIterations } = settings;
  const mend = "Raise the minimum group size.";
  requireWithinLimit("groups", rows.grouping.groups.length, MAX_CONSTRAINED_GROUPS, mend);
  const family = await chooseFamily(rows, settings, control);

  let goal = settings.goal ?? FEWEST_ERRORS;
  let unconstrained = await family.fit(priceRows(goal, family.risks, weights));
  if (!settings.goal && !beatsConstant(family.chances(unconstrained.rules), rows.outcomes)) {
    goal = balancedGoal(rows.outcomes);
    unconstrained = await family.fit(priceRows(goal, family.risks, weights));
  }

  const limits = { tolerance, maxIterations, noise: 1 / Math.sqrt(sum(weights)) };
  function constrain(risks: Float64Array, allowed: Float64Array): Promise<Mixture> {
    const constraints = buildConstraints(
      rows,
      constraint,
      priceRows(goal, risks, weights),
      allowed,
    );
    return unconstrained.constrain(constraints, limits, control);
  }
  const pooledChances = family.chances(unconstrained.rules);
  const errors = gapErrors(rows, constraint, pooledChances);
  const exactly = (gap: number): Float64Array => errors.map(() => gap);
  const allowed = allowForSampling ? allowances(slack, errors) : exactly(slack);
  const mixture = await constrain(family.risks, allowed);

  const classifier = family.classifierOf(mixture.rules);
  const pooled = family.classifierOf(unconstrained.rules);
  return {
    goal,
    mixture,
    classifier,
    allowed,
    inputs: [...modelColumns(classifier).keys()],
    fitted: { model: family.chances(mixture.rules), pooled: pooledChances },
    predict: (others) => ({
      model: selectionChances(classifier, others),
      pooled: selectionChances(pooled, others),
    }),
    refit: async (gap) => family.chances((await constrain(labels, exactly(gap))).rules),
  };
}

export const fairFitter = defineFitter("multi-objective/fair-fold", fitRivals);
