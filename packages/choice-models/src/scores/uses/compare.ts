import {
  asResult,
  type Guarantee,
  InputError,
  type Label,
  refuse,
  requireArray,
  requireOptions,
  showValue,
  type Warning,
} from "@proj/core";
import { conjugateGradient, dot, type LinearOperator } from "@proj/linalg";
import { chooseErrors, diagnoseClusters, scoreCovariance } from "../../inference/covariance.js";
import { withInterval, withTest } from "../../inference/estimates.js";
import {
  type Coefficient,
  type ErrorKind,
  INTERVAL_OPTIONS,
  type IntervalOptions,
} from "../../models/model.js";
import { QUICK_PRODUCTS } from "../fitting/newton.js";
import { ListLikelihood } from "../likelihood/list-likelihood.js";
import { centre, ScoreObjective } from "../likelihood/objective.js";
import { type Tally, tally } from "../likelihood/tally.js";
import type { ItemBlock } from "../lists/components.js";
import { type ItemChoices, type PackedChoices, requirePacked } from "../lists/item-choices.js";
import { findComparable, hasCompany, type ItemScores, requireScores } from "../model.js";

/** Options of {@link compareItems}. */
export interface CompareOptions extends IntervalOptions {
  /** Default: clustered if the data has clusters, robust under sampling weights, else Hessian. */
  readonly errors?: Exclude<ErrorKind, "outer-product">;
}

/** The outcome of {@link compareItems}. */
export interface Comparison {
  /** One for each contrast: a difference of scores, which is a log odds ratio. */
  readonly differences: readonly Coefficient[];
  /** The source of the standard errors. */
  readonly errors: ErrorKind;
  /** Asymptotic, or none under a penalty, whose bias the intervals do not allow for. */
  readonly guarantee: Guarantee;
  /** What the reader should know. */
  readonly warnings: readonly Warning<"few-clusters">[];
}

const MAX_PRODUCTS = 5000;

/** One block's Hessian and probabilities at the fit. */
interface Local {
  readonly block: ItemBlock;
  readonly scores: Float64Array;
  readonly likelihood: ListLikelihood;
  /** Multiplies by the Hessian's inverse. */
  solve(contrast: Float64Array): Float64Array;
}

/** Solves with the diagonal as preconditioner or, once that has been slow, with the graph's factor. */
function createSolver(objective: ScoreObjective): Local["solve"] {
  const hessian = objective.hessianOperator();
  let preconditioner: LinearOperator | undefined;
  return function solve(contrast: Float64Array): Float64Array {
    const { status, x } = conjugateGradient(hessian, contrast, {
      preconditioner,
      tolerance: 1e-8,
      maxIterations: preconditioner ? MAX_PRODUCTS : QUICK_PRODUCTS,
    });
    if (status === "converged") return x;
    if (preconditioner) {
      const message = "The items are too weakly linked for a standard error. Add a ridge penalty.";
      throw new InputError("not-identified", message);
    }
    preconditioner = objective.preconditioner();
    return solve(contrast);
  };
}

function localise(fit: ItemScores, block: ItemBlock, counts: Tally): Local {
  const scores = fit.scores.subarray(block.firstItem, block.firstItem + block.itemCount);
  const objective = new ScoreObjective(block, counts, { ridge: fit.ridge });
  objective.evaluate(scores, new Float64Array(scores.length));
  let likelihood: ListLikelihood | undefined;
  return {
    block,
    scores,
    solve: createSolver(objective),
    // Only robust errors need each entry's probability.
    get likelihood() {
      if (likelihood) return likelihood;
      likelihood = new ListLikelihood(block, new Float64Array(block.heads.length));
      likelihood.evaluate(scores);
      return likelihood;
    },
  };
}

/** The inner product of each observation's score with a vector over the block's items. */
function projectScores(
  data: PackedChoices,
  { block, likelihood }: Local,
  vector: Float64Array,
): Float64Array {
  const { offsets, heads, members, firstItem, firstList } = block;
  const byList = Float64Array.from(heads, (_, list) => {
    likelihood.averageByStage(list, vector);
    let total = -likelihood.stageMeans[heads[list]];
    for (let stage = 0; stage < heads[list]; stage++) {
      total += vector[members[offsets[list] + stage]] - likelihood.stageMeans[stage];
    }
    return total;
  });
  const projected = new Float64Array(data.listOf.length);
  for (let observation = 0; observation < projected.length; observation++) {
    const list = data.listOf[observation] - firstList;
    if (list < 0 || list >= byList.length) continue;
    projected[observation] = byList[list] + vector[data.winnerOf[observation] - firstItem];
  }
  return projected;
}

function requireCompany(fit: ItemScores, item: number): void {
  if (hasCompany(fit, item)) return;
  const message = `${showValue(fit.items[item])} is only ever shown alone, so the data says nothing about its score.`;
  throw new InputError("not-identified", message);
}

/**
 * Differences of item scores with their standard errors, each by one sparse solve. A contrast is a
 * pair of items, or one item against the mean of its component. `data` is what was fitted.
 *
 * @throws {@link InputError} for an unknown item, one only ever shown alone, or two in different
 * components.
 * @example
 * const data = await readChoiceSets("tea coffee\ntea coffee\ncoffee tea");
 * const fit = await fitItemScores(data);
 * compareItems(fit, data, [["tea", "coffee"]]).differences[0].pValue;
 */
export function compareItems(
  fit: ItemScores,
  data: ItemChoices,
  contrasts: readonly (Label | readonly [Label, Label])[],
  options: CompareOptions = {},
): Comparison {
  requireOptions(options, { errors: true, ...INTERVAL_OPTIONS });
  requireScores(fit);
  requirePacked(data);
  requireArray("contrasts", contrasts);
  if (
    fit.items.length !== data.items.length ||
    fit.items.some((item, i) => item !== data.items[i])
  ) {
    refuse("data is not what these scores were fitted to.");
  }
  if ((options.errors as ErrorKind) === "outer-product") {
    throw new InputError(
      "unsupported",
      "Item scores have hessian, robust and clustered errors only.",
    );
  }
  const errors = chooseErrors(data, options.errors);
  const counts = tally(data, data.weights);
  const locals = new Map<ItemBlock, Local>();

  const differences = contrasts.map((contrast) => {
    const [first, second] = findComparable(
      fit,
      typeof contrast === "object" ? contrast : [contrast],
    );
    requireCompany(fit, first);
    const block = data.blocks[data.blocks.findLastIndex(({ firstItem }) => firstItem <= first)];
    const local = locals.get(block) ?? localise(fit, block, counts);
    locals.set(block, local);
    const weights = new Float64Array(local.scores.length);
    weights[first - block.firstItem] = 1;
    if (second !== undefined) weights[second - block.firstItem] -= 1;
    centre(weights, weights, block.components);

    const solved = local.solve(weights).map((entry) => entry / counts.totalWeight);
    const influence = errors === "hessian" ? undefined : projectScores(data, local, solved);
    const variance = influence
      ? scoreCovariance({ rows: influence.length, columns: 1, data: influence }, data, errors)
          .data[0]
      : dot(weights, solved);
    return withTest(withInterval(dot(weights, local.scores), variance, options.alpha));
  });
  return asResult({
    differences,
    errors,
    guarantee: fit.ridge > 0 ? "none" : "asymptotic",
    warnings: diagnoseClusters(data, errors),
  });
}
