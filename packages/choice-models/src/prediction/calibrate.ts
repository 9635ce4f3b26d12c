import { asResult, gather, InputError, refuse, requireOptions, showValue, sum } from "@proj/core";
import {
  type DenseMatrix,
  gram,
  maxNorm,
  multiplyVector,
  norm,
  toDense,
  zeros,
} from "@proj/linalg";
import type { ChoiceData } from "../data/choice-data.js";
import { rowsOf } from "../expressions/machine.js";
import { entriesOf } from "../formula/utility.js";
import { blockOf, invertInformation } from "../inference/dependence.js";
import { independentDirections } from "../inference/estimates.js";
import { type ChoiceModel, requireModel, uncalibrated } from "../models/model.js";
import { codeOf } from "./changes.js";
import { marketOf } from "./market.js";
import { Predictor } from "./predictor.js";

/** Options of {@link calibrateConstants}. */
export interface CalibrationOptions {
  /** The known share of some or all alternatives. If all are given, they sum to 1. */
  readonly shares: Readonly<Record<string, number>>;
}

/** Published shares are rounded, so their sum may be off by this much. */
const ROUNDING = 0.02;
const TOLERANCE = 1e-11;
const MAX_STEPS = 100;
const MAX_MOVE = 4;
/** A constant this large decides every choice, so the shares are out of reach. */
const MAX_CONSTANT = 40;
/** The move, in standard errors, by which the constants' slopes in the other parameters are measured. */
const STEP = 1e-4;

/** The alternatives that get a constant, with their shares. If all are given, the last needs none. */
function readTargets(
  labels: readonly string[],
  { shares }: CalibrationOptions,
): [Int32Array, Float64Array] {
  const entries = entriesOf("shares", shares);
  const codes = Int32Array.from(entries, ([label]) => codeOf(labels, label));
  const targets = Float64Array.from(entries, ([label, share]) =>
    share > 0 && share < 1
      ? share
      : refuse(
          `The share of ${showValue(label)} must lie between 0 and 1; got ${showValue(share)}.`,
        ),
  );
  if (codes.length === 0 || new Set(codes).size < codes.length)
    refuse("Give each known share once.");
  const total = sum(targets);
  if (codes.length < labels.length && total < 1) return [codes, targets];
  if (codes.length === labels.length && Math.abs(total - 1) <= ROUNDING) {
    return [codes.slice(0, -1), targets.slice(0, -1).map((share) => share / total)];
  }
  refuse(
    `The shares sum to ${Number(total.toPrecision(4))}. With those of any other alternatives, they must make 1.`,
  );
}

/** The slope of each share in each alternative's constant. */
function slopesAt(predictor: Predictor, parameters: Float64Array): DenseMatrix {
  const { data, offered } = predictor.market;
  const slopes = zeros(offered.labels.length, offered.labels.length);
  const rows = rowsOf(slopes.data, slopes.columns);
  predictor.sweep(parameters, (situation, weight, group, type) => {
    predictor.predict(situation, group, type);
    const start = data.offsets[situation];
    for (let offer = start; offer < data.offsets[situation + 1]; offer++) {
      predictor.addSlopes(rows[offered.codes[offer]], situation, offer - start, weight);
    }
  });
  return slopes;
}

/**
 * The model with a constant added to the utility of alternatives, so that it predicts their known
 * shares on this data. The constants follow its other parameters, and replace those of an earlier
 * calibration. Its covariance ties them to the others, so later intervals take the shares as known.
 *
 * @throws {@link InputError} for shares that no constants can give.
 * @example
 * const table = await readTable(await readFile("commutes.csv"));
 * const layout = { situation: "trip", alternative: "mode", chosen: "taken", person: "person" };
 * const trips = longChoices(table, layout);
 * const fit = await fitLogit(trips, { formula: "cost + time" });
 * calibrateConstants(fit, trips, { shares: { car: 0.5, bus: 0.1, train: 0.3, bike: 0.1 } });
 */
export function calibrateConstants(
  model: ChoiceModel,
  sets: ChoiceData,
  options: CalibrationOptions,
): ChoiceModel {
  requireOptions(options, { shares: true });
  requireModel(model);
  const plain = uncalibrated(model);
  const { labels } = marketOf(plain, sets).offered;
  const [codes, targets] = readTargets(labels, options);
  const calibrated = Array.from(codes, (code) => labels[code]);
  const predictor = new Predictor(marketOf({ ...plain, calibrated }, sets), true);
  const size = plain.parameters.length;
  const missesAt = (at: Float64Array): Float64Array =>
    gather(predictor.sharesAt(at), codes).map((share, k) => targets[k] - share);
  const moved = (at: Float64Array, first: number, by: Float64Array, factor: number): Float64Array =>
    at.map((value, k) => value + factor * (by[k - first] ?? 0));

  // Newton's method. The shares are the gradient of a convex function of the constants.
  let parameters: Float64Array = Float64Array.of(...plain.parameters, ...targets.map(() => 0));
  for (let steps = 0, misses = missesAt(parameters); steps < MAX_STEPS; steps++) {
    const { inverse } = invertInformation(blockOf(slopesAt(predictor, parameters), codes));
    if (!inverse || maxNorm(parameters.subarray(size)) > MAX_CONSTANT) break;
    if (maxNorm(misses) < TOLERANCE) {
      const directions = independentDirections(plain.covariance).map((direction) => {
        const drift = missesAt(moved(parameters, 0, direction, STEP)).map(
          (miss, k) => (miss - misses[k]) / STEP,
        );
        return [...direction, ...multiplyVector(inverse, drift)];
      });
      const covariance = gram(toDense([new Array(parameters.length).fill(0), ...directions]));
      return asResult({ ...plain, parameters, covariance, calibrated });
    }
    const move = multiplyVector(inverse, misses);
    const [from, distance] = [parameters, norm(misses)];
    for (
      let factor = Math.min(1, MAX_MOVE / maxNorm(move));
      factor * maxNorm(move) > TOLERANCE;
      factor /= 4
    ) {
      parameters = moved(from, size, move, factor);
      misses = missesAt(parameters);
      if (norm(misses) < distance) break;
    }
    if (!(norm(misses) < distance)) break;
  }
  const message =
    "No constants give those shares. An alternative cannot have a greater share than that of the situations which offer it.";
  throw new InputError("invalid-data", message);
}
