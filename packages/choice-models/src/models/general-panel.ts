import { longestRun } from "../data/offsets.js";
import type { Extras, ModelDesign } from "./design.js";
import { createKernel } from "./kernels/create.js";
import type { Kernel } from "./kernels/kernel.js";
import { Remainder } from "./remainder.js";
import { stagesInTie } from "./stages.js";

/** Units' log-likelihoods and their slopes in the tastes, under any utility, kernel and observation. */
export class GeneralPanel {
  readonly #design: ModelDesign;
  readonly #extras: Extras;
  readonly #width: number;
  readonly #kernel: Kernel;
  readonly #remainder?: Remainder;
  /** Lane after lane. */
  readonly #tastes: Float64Array;
  /** For each subset of a tie: the logarithm of the chance that it goes first, and that one's slopes. */
  readonly #subsetLogs: Float64Array;
  readonly #subsetSlopes: Float64Array;
  /** The same for one stage of it. */
  readonly #stepLogs: Float64Array;
  readonly #stepSlopes: Float64Array;

  constructor(design: ModelDesign, extras: Extras, width: number) {
    const { remainder, data, ties } = extras;
    const maxOffers = longestRun(design.stageRows) + 1;
    const subsets = 2 ** ties.reduce((most, size) => Math.max(most, size), 0);
    this.#design = design;
    this.#extras = extras;
    this.#width = width;
    this.#kernel = createKernel(extras.kernel, maxOffers);
    this.#remainder = remainder && new Remainder(remainder, data, width, maxOffers);
    this.#tastes = new Float64Array(width * design.tastes);
    this.#subsetLogs = new Float64Array(width * subsets);
    this.#subsetSlopes = new Float64Array(width * subsets * design.tastes);
    this.#stepLogs = new Float64Array(width);
    this.#stepSlopes = new Float64Array(width * design.tastes);
  }

  /** Takes a row for each taste, with an entry for each lane. */
  setTastes(rows: readonly Float64Array[]): void {
    const { tastes, columns } = this.#design;
    for (let k = 0; k < tastes; k++) {
      for (let lane = 0; lane < this.#width; lane++)
        this.#tastes[lane * tastes + k] = rows[k][lane];
    }
    this.#remainder?.setTastes(rows.slice(columns));
  }

  /** Adds each lane's log-likelihood to `logs` from `at` on, and its slopes to its row of `slopes`. */
  addUnit(unit: number, logs: Float64Array, slopes: Float64Array, at: number): void {
    const { unitStages } = this.#design;
    for (let stage = unitStages[unit]; stage < unitStages[unit + 1]; ) {
      const tie = this.#extras.ties[stage];
      if (tie > 0) this.#addTie(stage, tie, logs, slopes, at);
      else this.#addStage(stage, logs, slopes, at);
      stage += tie > 0 ? stagesInTie(tie) : 1;
    }
  }

  #addStage(stage: number, logs: Float64Array, slopes: Float64Array, at: number): void {
    const { stageRows, tastes } = this.#design;
    const firstOffer = stageRows[stage] + stage;
    const count = stageRows[stage + 1] - stageRows[stage] + 1;
    this.#remainder?.cover(firstOffer, firstOffer + count);
    for (let lane = 0; lane < this.#width; lane++) {
      this.#load(stage, count, lane);
      this.#kernel.normalize(this.#extras.codes, firstOffer, count);
      logs[at + lane] += this.#kernel.differentiate(count - 1);
      this.#addSlopes(stage, count, lane, slopes, (at + lane) * tastes);
    }
  }

  /** Gives the kernel its tastes, and the utilities of a stage's offers. The pick comes last. */
  #load(stage: number, count: number, lane: number): void {
    const { stageRows, columns, values, tastes: size } = this.#design;
    const { utilities, tastes: own } = this.#kernel;
    const tastes = this.#tastes;
    for (let k = 0; k < own.length; k++) own[k] = tastes[(lane + 1) * size - own.length + k];
    for (let i = 0, entry = stageRows[stage] * columns; i < count - 1; i++) {
      let utility = 0;
      for (let k = 0; k < columns; k++) utility += values[entry++] * tastes[lane * size + k];
      utilities[i] = utility;
    }
    utilities[count - 1] = 0;

    const remainder = this.#remainder;
    if (remainder === undefined) return;
    const sign = this.#extras.isWorst[stage] ? -1 : 1;
    const first = (stageRows[stage] + stage - remainder.first) * this.#width + lane;
    const rest = remainder.outputs[0];
    for (let i = 0; i < count; i++) utilities[i] += sign * rest[first + i * this.#width];
  }

  #addSlopes(stage: number, count: number, lane: number, out: Float64Array, at: number): void {
    const { stageRows, columns, values, tastes } = this.#design;
    const { utilitySlopes, tasteSlopes } = this.#kernel;
    for (let k = 0; k < tasteSlopes.length; k++) {
      out[at + tastes - tasteSlopes.length + k] += tasteSlopes[k];
    }
    for (let i = 0, entry = stageRows[stage] * columns; i < count - 1; i++) {
      for (let k = 0; k < columns; k++) out[at + k] += utilitySlopes[i] * values[entry++];
    }

    const remainder = this.#remainder;
    if (remainder === undefined) return;
    const sign = this.#extras.isWorst[stage] ? -1 : 1;
    const first = (stageRows[stage] + stage - remainder.first) * this.#width + lane;
    for (let k = 1; k < remainder.outputs.length; k++) {
      const slopes = remainder.outputs[k];
      let total = 0;
      for (let i = 0; i < count; i++) total += utilitySlopes[i] * slopes[first + i * this.#width];
      out[at + columns + k - 1] += sign * total;
    }
  }

  /** Sums over the orders of a tie, by building up the subsets that may have gone first. */
  #addTie(first: number, size: number, logs: Float64Array, slopes: Float64Array, at: number): void {
    const { tastes } = this.#design;
    const width = this.#width;
    const all = 2 ** size - 1;
    const stepLogs = this.#stepLogs;
    this.#subsetLogs.fill(-Infinity, width, (all + 1) * width);
    for (let gone = 0, stage = first; gone < all; gone++) {
      for (let member = 1; member <= all; member *= 2) {
        if (gone & member) continue;
        this.#addStage(stage++, stepLogs.fill(0), this.#stepSlopes.fill(0), 0);
        for (let lane = 0; lane < width; lane++) {
          this.#extend(gone * width + lane, (gone | member) * width + lane, lane, stepLogs[lane]);
        }
      }
    }
    for (let lane = 0; lane < width; lane++)
      logs[at + lane] += this.#subsetLogs[all * width + lane];
    for (let k = 0; k < width * tastes; k++) {
      slopes[at * tastes + k] += this.#subsetSlopes[all * width * tastes + k];
    }
  }

  /** Adds one more way to reach a subset, whose slopes are the mean over its ways. */
  #extend(from: number, to: number, lane: number, stepLog: number): void {
    const { tastes } = this.#design;
    const logs = this.#subsetLogs;
    const slopes = this.#subsetSlopes;
    const way = logs[from] + stepLog;
    const isFirst = logs[to] === -Infinity;
    logs[to] = Math.max(logs[to], way) + Math.log1p(Math.exp(-Math.abs(logs[to] - way)));
    const share = Math.exp(way - logs[to]);
    for (let k = 0; k < tastes; k++) {
      const slope = slopes[from * tastes + k] + this.#stepSlopes[lane * tastes + k];
      slopes[to * tastes + k] =
        share * slope + (isFirst ? 0 : (1 - share) * slopes[to * tastes + k]);
    }
  }
}
