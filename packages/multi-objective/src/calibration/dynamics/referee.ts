import { firstAtLeast, type Random, sum } from "@proj/core";
import type { Mixture } from "../../games/players.js";
import type { Players } from "./forecasters.js";
import type { RoundRecord } from "./objectives.js";
import type { Targets } from "./outcome.js";

/** The cell of one group whose residual is largest. */
export function worstCell(residuals: Float64Array, cellCount: number): RoundRecord {
  let worst = 0;
  for (let at = 1; at < residuals.length; at++) {
    if (Math.abs(residuals[at]) > Math.abs(residuals[worst])) worst = at;
  }
  const groups = [Math.floor(worst / cellCount)];
  return { groups, cells: [worst % cellCount], residuals: [residuals[worst]] };
}

/** Holds the labels, and measures the learner's current forecasts against them. */
export class Referee {
  readonly #players: Players;
  readonly #targets: Targets;
  readonly #heads: number;
  readonly #cumulativeWeights: Float64Array;
  /** Each point's share of the weight, and that times its mean target for each head. */
  readonly #masses: Float64Array;
  readonly #targetMasses: Float64Array;

  constructor(players: Players, targets: Targets, heads: number, weights: Float64Array) {
    const { codes, count } = players.points;
    const total = sum(weights);
    this.#players = players;
    this.#targets = targets;
    this.#heads = heads;
    this.#masses = new Float64Array(count);
    this.#targetMasses = new Float64Array(count * heads);
    let reached = 0;
    this.#cumulativeWeights = weights.map((weight, row) => {
      this.#masses[codes[row]] += weight / total;
      for (let head = 0; head < heads; head++) {
        this.#targetMasses[codes[row] * heads + head] += (weight / total) * targets.of(row, head);
      }
      reached += weight;
      return reached;
    });
  }

  /** The residuals of one row, drawn by weight. */
  sample(adversary: Mixture, random: Random): RoundRecord {
    const { points, forecaster } = this.#players;
    const cumulative = this.#cumulativeWeights;
    const row = firstAtLeast(cumulative, random.uniform() * cumulative[cumulative.length - 1]);
    const { heads, values, cells, chances } = forecaster.forecast(points.codes[row], adversary);
    const record = { groups: points.groups[points.codes[row]], cells: [...cells] };
    const residuals = record.cells.map(
      (_, slot) => chances[slot] * (this.#targets.of(row, heads[slot]) - values[slot]) + 0,
    );
    return { ...record, residuals };
  }

  /** Adds the mean residuals of `size` drawn rows to `out`, which has an entry per group and cell. */
  addSampled(out: Float64Array, adversary: Mixture, size: number, random: Random): void {
    const { cellCount } = this.#players.forecaster;
    for (let draw = 0; draw < size; draw++) {
      const { groups, cells, residuals } = this.sample(adversary, random);
      for (const group of groups) {
        for (let k = 0; k < cells.length; k++)
          out[group * cellCount + cells[k]] += residuals[k] / size;
      }
    }
  }

  /** Adds the mean residuals of the whole table to `out`. */
  addExact(out: Float64Array, adversary: Mixture): void {
    const { points, forecaster } = this.#players;
    const { cellCount } = forecaster;
    for (let point = 0; point < points.count; point++) {
      const { heads, values, cells, chances } = forecaster.forecast(point, adversary);
      const groups = points.groups[point];
      for (let slot = 0; slot < heads.length; slot++) {
        const target = this.#targetMasses[point * this.#heads + heads[slot]];
        const residual = chances[slot] * (target - this.#masses[point] * values[slot]);
        for (let k = 0; k < groups.length; k++)
          out[groups[k] * cellCount + cells[slot]] += residual;
      }
    }
  }
}
