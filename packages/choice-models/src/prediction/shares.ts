import {
  asResult,
  InputError,
  requireOptions,
  requireWithinLimit,
  showValue,
  sum,
} from "@proj/core";
import type { ChoiceData } from "../data/choice-data.js";
import { asShare, deltaMethod } from "../inference/estimates.js";
import {
  type ChoiceModel,
  type Estimate,
  INTERVAL_OPTIONS,
  type IntervalOptions,
} from "../models/model.js";
import { type FeatureRows, featureRows, makeRelative, utilityOf } from "./feature-rows.js";
import { type Population, populationOf } from "./population.js";
import { alignData, Predictor } from "./predictor.js";

/** In a total over situations, each takes a different slice of this many draws. */
const POOL_DRAWS = 8192;
const MIN_SLICE = 16;
const TOTAL_DRAWS = 2 ** 16;

/** Visits every situation with every type of person, for totals over the data. */
function sweep(
  model: ChoiceModel,
  data: ChoiceData,
  visit: (situation: number, weight: number, population: Population, type: number) => void,
): void {
  const population = populationOf(model, POOL_DRAWS);
  const count = population.shares.length;
  const wanted = Math.max(
    MIN_SLICE,
    2 ** Math.ceil(Math.log2(TOTAL_DRAWS / data.situations.length)),
  );
  const slice = model.structure.kind === "mixed" ? Math.min(count, wanted) : count;
  const scale = count / slice / sum(data.weights);
  for (let situation = 0; situation < data.situations.length; situation++) {
    const first = (situation * slice) % count;
    for (let type = first; type < first + slice; type++) {
      visit(situation, scale * data.weights[situation] * population.shares[type], population, type);
    }
  }
}

/**
 * Each alternative's expected share of the choices in the data, with an interval that reflects the
 * uncertainty of the coefficients.
 */
export function predictShares(
  model: ChoiceModel,
  sets: ChoiceData,
  options: IntervalOptions = {},
): Map<string, Estimate> {
  requireOptions(options, INTERVAL_OPTIONS);
  const data = alignData(model, sets);
  const { labels, codes } = data.alternatives;
  const rows = featureRows(model, data);
  makeRelative(rows, data);
  function sharesAt(parameters: Float64Array): Float64Array {
    const moved = { ...model, parameters };
    const predictor = new Predictor(moved, data, rows);
    const shares = new Float64Array(labels.length);
    sweep(moved, data, (situation, weight, population, type) => {
      const own = predictor.predict(situation, population, type);
      for (let i = 0; i < own.length; i++)
        shares[codes[data.offsets[situation] + i]] += weight * own[i];
    });
    return shares;
  }
  const shares = deltaMethod(model, sharesAt, options.alpha);
  return asResult(new Map(shares.map((share, code) => [labels[code], asShare(share)])));
}

/** The percentage change in one alternative's share for a 1% rise in another's variable. */
export interface Elasticity extends Estimate {
  /** The alternative whose share responds. */
  readonly of: string;
  /** The alternative whose variable changes. */
  readonly to: string;
}

/** Options of {@link elasticities}. */
export interface ElasticityOptions extends IntervalOptions {
  /** A column, accessor or definition. It may enter the formula through any expression. */
  readonly variable: string;
}

const STRETCH = 1e-5;
const MAX_ALTERNATIVES = 1000;

/** The derivative of each feature in the logarithm of a variable. A step contributes nothing. */
function featureSlopes(
  model: ChoiceModel,
  data: ChoiceData,
  rows: FeatureRows,
  variable: string,
): FeatureRows {
  const [above, below] = [1 + STRETCH, 1 - STRETCH].map(
    (factor) => featureRows(model, data, { variable, factor }).values,
  );
  const slopes = rows.values.map((value, k) => {
    const forward = above[k] - value;
    const backward = value - below[k];
    return forward * backward > 0 ? (forward + backward) / (2 * STRETCH) : 0;
  });
  if (slopes.some((slope) => slope !== 0)) return { ...rows, values: slopes };
  const message = `${showValue(variable)} does not enter the formula ${showValue(model.utility.formula)} as a number, so it has no elasticity.`;
  throw new InputError("unknown-name", message);
}

/**
 * Own and cross elasticities of the shares in the data, with intervals by the delta method. Each
 * is the mean of the situations' elasticities, weighted by probability.
 */
export function elasticities(
  model: ChoiceModel,
  sets: ChoiceData,
  options: ElasticityOptions,
): Elasticity[] {
  requireOptions(options, { variable: true, ...INTERVAL_OPTIONS });
  const { variable, alpha } = options;
  const data = alignData(model, sets);
  const { labels, codes } = data.alternatives;
  const size = labels.length;
  requireWithinLimit("alternatives for a table of elasticities", size, MAX_ALTERNATIVES);
  const rows = featureRows(model, data);
  // Slopes need the rows as they stand, so they come first.
  const slopes = featureSlopes(model, data, rows, variable);
  makeRelative(rows, data);

  function elasticitiesAt(parameters: Float64Array): number[] {
    const moved = { ...model, parameters };
    const predictor = new Predictor(moved, data, rows);
    const shares = new Float64Array(size);
    const changes = labels.map(() => new Float64Array(size));
    const places = new Int32Array(size);
    sweep(moved, data, (situation, weight, population, type) => {
      const own = predictor.predict(situation, population, type);
      const start = data.offsets[situation];
      for (let j = 0; j < own.length; j++) places[j] = codes[start + j];
      for (let j = 0; j < own.length; j++) {
        const push = weight * utilityOf(slopes, start + j, population, type);
        shares[places[j]] += weight * own[j];
        predictor.addSlopes(changes[places[j]], places, own, j, push);
      }
    });
    return labels.flatMap((_, of) => changes.map((change) => change[of] / shares[of] || 0));
  }
  return deltaMethod(model, elasticitiesAt, alpha)
    .map((estimate, k) => ({ of: labels[Math.floor(k / size)], to: labels[k % size], ...estimate }))
    .filter(({ to }) => to !== data.none);
}
