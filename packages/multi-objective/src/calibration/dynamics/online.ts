import {
  asResult,
  createRandom,
  DEFAULT_SEED,
  type OptionNames,
  readSaved,
  refuse,
  refuseArgument,
  requireBetween,
  requireInteger,
  requireOptions,
  requireWithinLimit,
  type SavedFormat,
  type Seed,
} from "@proj/core";
import { maxNorm } from "@proj/linalg";
import * as z from "zod/mini";
import { hedge, hedgeRate } from "../../games/players.js";
import { consistent, index, parameter } from "../../shared/schemas.js";
import {
  feedbackOf,
  type GridResponse,
  objectiveCount,
  RESIDUAL_RANGE,
  respondOnGrid,
} from "./objectives.js";
import { MAX_BINS } from "./rules.js";

/** Options of {@link createOnlineCalibrator}. */
export interface OnlineCalibratorOptions {
  /** Predictions lie on the grid 0, 1/bins, …, 1. Default 20. */
  readonly bins?: number;
  /** The number of rounds for which the learning rate is best. Default 10,000. */
  readonly horizon?: number;
  /** How many groups may ever appear. The bound grows only with its logarithm. Default 1,000. */
  readonly maxGroups?: number;
  /** Seeds the choice between neighbouring grid values. Default 1. */
  readonly seed?: Seed;
}

const ONLINE_OPTIONS: OptionNames<OnlineCalibratorOptions> = {
  bins: true,
  horizon: true,
  maxGroups: true,
  seed: true,
};

/** A prediction, and what learning from its outcome needs. */
export interface OnlineForecast extends GridResponse {
  /** The predicted probability. */
  readonly probability: number;
  /** The groups that it was made for. */
  readonly groups: readonly string[];
}

/** How calibrated the predictions have been so far. */
export interface OnlineReport {
  /** How many outcomes have been learnt. */
  readonly rounds: number;
  /** The largest sum of expected residuals of any group at any grid value, per round. */
  readonly error: number;
  /** What `error` cannot exceed for any labels, if each is learnt before the next prediction. */
  readonly bound: number;
  /** The same error within each named group. */
  readonly groups: ReadonlyMap<string, number>;
}

/** The whole state of an {@link OnlineCalibrator}. */
export interface OnlineCalibratorState extends Required<OnlineCalibratorOptions> {
  /** How many outcomes have been learnt. */
  readonly rounds: number;
  /** The named groups, in order of arrival. */
  readonly groups: readonly string[];
  /** For everyone and then each named group, the sum of residuals at each grid value. */
  readonly sums: readonly number[];
}

/** Predicts probabilities that stay calibrated in every group, even for adversarial labels. */
export interface OnlineCalibrator {
  /**
   * Predicts for a member of the named groups, which may be new. It changes nothing.
   *
   * @param key Fixes the draw, with the seed. Default: the number of outcomes learnt.
   */
  predict(groups: readonly string[], key?: Seed): OnlineForecast;
  /** Takes in the outcome of a forecast, from 0 to 1. A new group is covered from now on. */
  learn(forecast: OnlineForecast, outcome: number): void;
  /** Measures the predictions so far. */
  report(): OnlineReport;
  /** A copy of its state. */
  state(): OnlineCalibratorState;
}

const MAX_OBJECTIVES = 50_000_000;

function distinctNames(groups: readonly string[]): string[] {
  if (Array.isArray(groups) && groups.every((name) => typeof name === "string")) {
    return [...new Set(groups)];
  }
  refuse("groups must be an array of names.");
}

function resume(initial: OnlineCalibratorState): OnlineCalibrator {
  const { bins, horizon, maxGroups, seed } = initial;
  const cellCount = bins + 1;
  const actions = objectiveCount(maxGroups + 1, cellCount);
  requireWithinLimit("objectives", actions, MAX_OBJECTIVES, "Lower maxGroups or bins.");
  const rate = hedgeRate(Math.log(actions), horizon) / RESIDUAL_RANGE;

  // A group that has not yet arrived is an objective whose losses have all been 0.
  const adversary = hedge({ rate }).start({ actions, rounds: horizon, maximises: true });
  adversary.update({ losses: initial.sums.flatMap((sum) => [sum, -sum]) });
  const sums = new Float64Array(actions / 2);
  sums.set(initial.sums);
  const indices = new Map(initial.groups.map((name, position) => [name, position + 1]));
  let { rounds } = initial;
  const known = (names: string[]): number[] => [
    0,
    ...names.map((name) => indices.get(name)).filter((group) => group !== undefined),
  ];

  return {
    predict(groups, key = rounds) {
      const names = distinctNames(groups);
      const { lower, upperChance } = respondOnGrid(adversary, known(names), bins);
      const isUpper = createRandom(seed, "forecast", key).uniform() < upperChance;
      return { probability: (lower + Number(isUpper)) / bins, groups: names, lower, upperChance };
    },
    learn({ groups, lower, upperChance }, outcome) {
      requireBetween("outcome", outcome, 0, 1);
      requireInteger("The forecast's lower", lower, 0, bins - 1);
      requireBetween("The forecast's upperChance", upperChance, 0, 1);
      const names = distinctNames(groups);
      const arrivals = names.filter((name) => !indices.has(name));
      requireWithinLimit("groups", indices.size + arrivals.length, maxGroups, "Raise maxGroups.");
      for (const name of arrivals) indices.set(name, indices.size + 1);

      const cells = [lower, lower + 1];
      const chances = [1 - upperChance, upperChance];
      const residuals = cells.map((cell, k) => chances[k] * (outcome - cell / bins));
      const record = { groups: known(names), cells, residuals };
      adversary.update(feedbackOf(record, cellCount));
      for (const group of record.groups) {
        for (let k = 0; k < 2; k++) sums[group * cellCount + cells[k]] += residuals[k];
      }
      rounds++;
    },
    report() {
      const played = Math.max(rounds, 1);
      const errorOf = (group: number): number =>
        maxNorm(sums.subarray(group * cellCount, (group + 1) * cellCount)) / played;
      return {
        rounds,
        error: maxNorm(sums) / played,
        bound: Math.min(1 / (4 * bins) + Math.log(actions) / (rate * played) + rate / 2, 1),
        groups: asResult(new Map(Array.from(indices, ([name, group]) => [name, errorOf(group)]))),
      };
    },
    state() {
      const used = Array.from(sums.subarray(0, (indices.size + 1) * cellCount));
      return { bins, horizon, maxGroups, seed, rounds, groups: [...indices.keys()], sums: used };
    },
  };
}

/**
 * Starts online multicalibration: a best-responding learner against Hedge. It predicts from group
 * membership alone, so name a model's score band as one of the groups to build on that model.
 *
 * @throws {@link InputError} for bad options.
 * @example
 * const calibrator = createOnlineCalibrator();
 * const forecast = calibrator.predict(["north", "young"]);
 * calibrator.learn(forecast, 1);
 */
export function createOnlineCalibrator(options: OnlineCalibratorOptions = {}): OnlineCalibrator {
  requireOptions(options, ONLINE_OPTIONS);
  const { bins = 20, horizon = 10_000, maxGroups = 1000, seed = DEFAULT_SEED } = options;
  requireInteger("bins", bins, 1, MAX_BINS);
  requireInteger("horizon", horizon, 1);
  requireInteger("maxGroups", maxGroups, 0);
  return resume({ bins, horizon, maxGroups, seed, rounds: 0, groups: [], sums: [] });
}

const FORMAT = { format: "prudent/online-calibrator", version: 1 };

const schema = z
  .object({
    bins: z.int().check(z.gte(1), z.lte(MAX_BINS)),
    horizon: z.int().check(z.gte(1)),
    maxGroups: index,
    seed: z.union([z.number(), z.string()]),
    rounds: index,
    groups: z.array(z.string()),
    sums: z.array(parameter),
  })
  .check(
    consistent<OnlineCalibratorState>(
      ({ bins, maxGroups, groups, sums }) =>
        groups.length <= maxGroups && sums.length === (new Set(groups).size + 1) * (bins + 1),
      "its sums do not match its groups",
    ),
  );

/** An online calibrator as an object for `JSON.stringify`. */
export function saveOnlineCalibrator(
  calibrator: OnlineCalibrator,
): SavedFormat & OnlineCalibratorState {
  if (!calibrator?.state) refuseArgument("The calibrator", "an online calibrator", calibrator);
  return { ...FORMAT, ...calibrator.state() };
}

/**
 * Resumes from what {@link saveOnlineCalibrator} produced, as JSON text or already parsed.
 *
 * @throws {@link InputError} for another format, a newer version or a damaged document.
 */
export function loadOnlineCalibrator(saved: unknown): OnlineCalibrator {
  return resume(readSaved(saved, FORMAT, schema));
}
