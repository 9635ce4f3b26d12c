import { readProbabilities, requireWithinLimit, sequence, type TableSource } from "@proj/core";
import {
  bestResponse,
  hedge,
  hedgeRate,
  type Mixture,
  type PlayerState,
} from "../../games/players.js";
import type { Coding } from "../../shared/data/coding.js";
import type { GroupMembership } from "../../shared/groups/membership.js";
import { objectiveCount, pressureOn, RESIDUAL_RANGE, respondOnGrid } from "./objectives.js";
import { type Heads, headsOf } from "./outcome.js";
import type { DynamicsRules } from "./rules.js";

/** What is predicted at a point, as *slots*: a head's value in a cell, predicted with some chance. */
export interface Forecast {
  readonly heads: Int32Array;
  readonly values: Float64Array;
  readonly cells: Int32Array;
  readonly chances: Float64Array;
}

/** The learner, at every point at once. It needs no labels: only the adversary sees those. */
export interface Forecaster {
  readonly cellCount: number;
  /** The result is overwritten by the next call. */
  forecast(point: number, adversary: Mixture): Forecast;
  learn(adversary: Mixture): void;
}

/** Rows that are always predicted alike form a *point*. */
export interface Points extends Coding {
  /** Each point's groups. */
  readonly groups: readonly (readonly number[])[];
}

const MAX_STATE = 100_000_000;

export function cellCountOf(rules: DynamicsRules): number {
  return rules.method === "best-response" ? rules.bins + 1 : headsOf(rules).cellCount;
}

function findPoints(
  { groups, atoms, partitions, members }: GroupMembership,
  hasScores: boolean,
): Points {
  const ofAtoms = Array.from({ length: atoms.count }, (_, atom) =>
    Array.from(members.subarray(atom * partitions, (atom + 1) * partitions)).filter(
      (group) => group < groups.length,
    ),
  );
  if (!hasScores) return { ...atoms, groups: ofAtoms };
  const codes = sequence(atoms.codes.length);
  return { codes, count: codes.length, groups: Array.from(atoms.codes, (atom) => ofAtoms[atom]) };
}

/** Hedge at every point, on logits. */
function hedgingForecaster(
  points: Points,
  heads: Heads,
  scores: readonly Float64Array[],
  rounds: number,
): Forecaster {
  const { count, cellCount } = heads;
  requireWithinLimit("predictions to track", points.count * count, MAX_STATE);
  const rate = hedgeRate(heads.entropy, rounds);
  const [logits, values] = [0, 1].map(() => new Float64Array(points.count * count));
  const cells = new Int32Array(points.count * count);
  const own = new Float64Array(count);
  const current: Forecast = {
    heads: sequence(count),
    values: new Float64Array(count),
    cells: new Int32Array(count),
    chances: new Float64Array(count).fill(1),
  };

  function refresh(point: number): void {
    for (let head = 0; head < count; head++) own[head] = logits[point * count + head];
    heads.forecast(own, current.values, current.cells);
    for (let head = 0; head < count; head++) {
      values[point * count + head] = current.values[head];
      cells[point * count + head] = current.cells[head];
    }
  }
  for (let point = 0; point < points.count; point++) {
    for (let head = 0; head < scores.length; head++) {
      logits[point * count + head] = heads.logitOf(scores[head][point]);
    }
    refresh(point);
  }

  return {
    cellCount,
    forecast(point) {
      for (let head = 0; head < count; head++) {
        current.values[head] = values[point * count + head];
        current.cells[head] = cells[point * count + head];
      }
      return current;
    },
    learn(adversary) {
      const step = rate / adversary.total;
      for (let point = 0; point < points.count; point++) {
        let hasMoved = false;
        for (let at = point * count; at < (point + 1) * count; at++) {
          const pressure = pressureOn(adversary, points.groups[point], cells[at], cellCount);
          logits[at] += step * pressure;
          hasMoved ||= pressure !== 0;
        }
        if (hasMoved) refresh(point);
      }
    },
  };
}

function respondingForecaster(points: Points, bins: number): Forecaster {
  const current: Forecast = {
    heads: new Int32Array(2),
    values: new Float64Array(2),
    cells: new Int32Array(2),
    chances: new Float64Array(2),
  };
  return {
    cellCount: bins + 1,
    forecast(point, adversary) {
      const { lower, upperChance } = respondOnGrid(adversary, points.groups[point], bins);
      for (let slot = 0; slot < 2; slot++) {
        current.cells[slot] = lower + slot;
        current.values[slot] = (lower + slot) / bins;
        current.chances[slot] = slot === 0 ? 1 - upperChance : upperChance;
      }
      return current;
    },
    learn() {},
  };
}

export interface Players {
  readonly points: Points;
  readonly forecaster: Forecaster;
  readonly adversary: PlayerState;
}

/** Seats both sides before round one, for fitting and for replaying alike. */
export function seatPlayers(
  table: TableSource,
  grouping: GroupMembership,
  rules: DynamicsRules,
): Players {
  const { method, rounds, bins } = rules;
  const actions = objectiveCount(grouping.groups.length, cellCountOf(rules));
  requireWithinLimit("objectives", actions, MAX_STATE, "Use fewer groups, classes or bins.");
  const scores = rules.scores.map((column) => readProbabilities(table, column));
  const points = findPoints(grouping, scores.length > 0);
  const forecaster =
    method === "best-response"
      ? respondingForecaster(points, bins)
      : hedgingForecaster(points, headsOf(rules), scores, rounds);
  const seat = { actions, rounds, maximises: true, lossRange: RESIDUAL_RANGE };
  const adversary = (method === "deterministic" ? bestResponse() : hedge()).start(seat);
  return { points, forecaster, adversary };
}
