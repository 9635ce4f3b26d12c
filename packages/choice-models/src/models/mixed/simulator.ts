import { extent, type RunControl } from "@proj/core";
import { Machine } from "../../expressions/machine.js";
import type { ModelDesign } from "../design.js";
import { stopIfDue } from "../interruption.js";
import { blankEvaluation, type Evaluation, type Wanted } from "../likelihood.js";
import type { TasteMap } from "../taste-map.js";
import { createDraws, type DrawPlan, type Draws } from "./draws.js";
import { LogitPanel } from "./logit-panel.js";
import { toNormal } from "./normal-quantiles.js";
import { generalPanel, mostRowsInUnit, type Panel, pairIndex } from "./panel.js";
import { adaptProposal, proposalSize, propose, type Sample } from "./proposal.js";

const MAX_WIDTH = 1024;
/** A unit with many rows takes fewer draws at a time, to stay in the cache. */
const MAX_CHUNK_ENTRIES = 32_768;

/** The most draws that are kept from one evaluation to the next. They take 32 MB. */
const MAX_KEPT_DRAWS = 2 ** 22;
/** The most times that one proposal is moved in a row. */
const MAX_ADAPTATIONS = 6;

/** The number of draws to take at a time: about equal chunks, each a multiple of the SIMD tile. */
function chunkWidth(design: ModelDesign, draws: number): number {
  const widest = Math.max(32, Math.min(MAX_WIDTH, MAX_CHUNK_ENTRIES / mostRowsInUnit(design)));
  return 4 * Math.ceil(draws / Math.ceil(draws / widest) / 4);
}

/** A run of units under one class's parameters. */
export interface Block {
  readonly parameters: Float64Array;
  readonly plan: DrawPlan;
  readonly units: readonly [start: number, end: number];
  /** Where to draw for each of these units. Without them, the draws come from the population. */
  readonly proposals?: Float64Array;
  /** The draws of each of these units, where some have fewer than the plan says. */
  readonly counts?: Int32Array;
}

/** A likelihood that averages over draws of tastes, one chunk of them at a time. */
export class Simulator {
  readonly #design: ModelDesign;
  readonly #draws: number;
  readonly #map: TasteMap;
  readonly #panel: Panel;
  readonly #machine: Machine;
  readonly #normals: readonly Float64Array[];
  /** The rows of the map's slopes and of its bends. */
  readonly #slopes: readonly Float64Array[];
  readonly #bends: readonly Float64Array[];
  /** Each draw's likelihood relative to exp(`#peak`), and a row to work in. */
  readonly #masses: Float64Array;
  readonly #scratch: Float64Array;
  /** For the current unit, sums over draws of the likelihood and its derivatives, likewise. */
  #peak = 0;
  #mass = 0;
  readonly #slope: Float64Array;
  readonly #curvature: Float64Array;

  /** By unit, normal draws that took one chunk, so that they need not be made again. */
  readonly #kept = new Map<number, Float64Array[]>();

  /** It serves plans of `draws` draws. */
  constructor(design: ModelDesign, map: TasteMap, draws: number) {
    const { size, dimensions, program } = map;
    const { extras, tastes } = design;
    const width = chunkWidth(design, draws);
    const spareRows = 2 + dimensions + program.steps.length;
    const panel = extras
      ? generalPanel(design, extras, width, spareRows)
      : new LogitPanel(design, width, spareRows);
    const machine = new Machine(program, panel.kernels, panel.spare.slice(2 + dimensions));
    this.#design = design;
    this.#draws = draws;
    this.#map = map;
    this.#panel = panel;
    this.#machine = machine;
    [this.#masses, this.#scratch] = panel.spare;
    this.#normals = panel.spare
      .slice(2, 2 + dimensions)
      .map((unread, dimension) => machine.inputs.get(size + dimension) ?? unread);
    this.#slopes = machine.outputs.slice(tastes, tastes + map.slopes.length);
    this.#bends = machine.outputs.slice(tastes + map.slopes.length);
    this.#slope = new Float64Array(size);
    this.#curvature = new Float64Array(pairIndex(size, 0));
  }

  #begin({ parameters, plan, units }: Block): Draws {
    for (const [k, value] of parameters.entries()) this.#machine.inputs.get(k)?.fill(value);
    return createDraws(plan, this.#map.dimensions, units[0], this.#design.weights.length);
  }

  #proposalOf({ proposals, units }: Block, unit: number): Float64Array | undefined {
    const size = proposalSize(this.#map.dimensions);
    return proposals?.subarray((unit - units[0]) * size, (unit - units[0] + 1) * size);
  }

  /** Makes the next `left` draws, or a chunk of them, and leaves their weighted log-likelihoods. With a `key`, they are kept. */
  #simulate(
    draws: Draws,
    left: number,
    outputs: number,
    proposal?: Float64Array,
    key?: number,
  ): void {
    const panel = this.#panel;
    const { kernels, logs } = panel;
    const kept = key === undefined ? undefined : this.#kept.get(key);
    for (const [dimension, row] of this.#normals.entries()) {
      if (kept) row.set(kept[dimension]);
      else draws.fill(dimension, left < row.length ? row.fill(0.5).subarray(0, left) : row);
      if (!kept && !proposal) toNormal(row);
    }
    const hasRoom = this.#kept.size * this.#normals.length * logs.length < MAX_KEPT_DRAWS;
    if (key !== undefined && !kept && hasRoom)
      this.#kept.set(
        key,
        this.#normals.map((row) => row.slice()),
      );
    if (proposal) propose(kernels, proposal, this.#normals, this.#masses, this.#scratch);
    this.#machine.run(outputs);
    for (const [k, row] of panel.tastes.entries()) row.set(this.#machine.outputs[k]);
    panel.findLogs();
    if (proposal) kernels.add(logs, logs, this.#masses);
    logs.fill(-Infinity, left);
  }

  /** Hands over each unit's draws, and fresh ones for as long as `visit` returns true. */
  sample(block: Block, visit: (unit: number, sample: Sample, tries: number) => boolean): void {
    const { count } = block.plan;
    const { logs } = this.#panel;
    const draws = this.#begin(block);
    const normals = this.#normals.map(() => new Float64Array(count));
    const sample = { normals, logs: new Float64Array(count) };
    for (let unit = block.units[0]; unit < block.units[1]; unit++) {
      this.#panel.load(unit);
      for (let tries = 0; tries === 0 || visit(unit, sample, tries); tries++) {
        draws.begin(unit);
        for (let done = 0; done < count; done += logs.length) {
          this.#simulate(draws, count - done, this.#design.tastes, this.#proposalOf(block, unit));
          for (const [i, row] of this.#normals.entries())
            normals[i].set(row.subarray(0, count - done), done);
          sample.logs.set(logs.subarray(0, count - done), done);
        }
      }
    }
  }

  /** Moves the block's proposals towards the posteriors, each until it is good. */
  adapt(block: Block): void {
    this.sample(block, (unit, sample, tries) => {
      const wasGood = adaptProposal(this.#proposalOf(block, unit) as Float64Array, sample);
      return !wasGood && tries < MAX_ADAPTATIONS;
    });
  }

  /** The block's share of the likelihood, with its scores. `wanted.weights` are the block's own. */
  async evaluate(block: Block, wanted: Wanted, control: RunControl): Promise<Evaluation> {
    const { unitStages, tastes } = this.#design;
    const { sequence, replicate } = block.plan;
    const [start, end] = block.units;
    const { information = false, weights = this.#design.weights.subarray(start, end) } = wanted;
    const evaluation = blankEvaluation(this.#map.size, end - start, { information, scores: true });
    const outputs = tastes + this.#slopes.length + (information ? this.#bends.length : 0);
    const draws = this.#begin(block);
    for (let unit = start; unit < end; unit++) {
      draws.begin(unit);
      if (unitStages[unit] === unitStages[unit + 1]) continue;
      const proposal = this.#proposalOf(block, unit);
      const count = block.counts?.[unit - start] ?? block.plan.count;
      this.#panel.load(unit);
      this.#peak = -Infinity;
      this.#mass = 0;
      this.#slope.fill(0);
      if (information) this.#curvature.fill(0);
      for (let done = 0; done < count; done += this.#masses.length) {
        if (control.isDue()) await stopIfDue(control);
        // Halton draws are the same at every step, and one unit's do not depend on another's.
        const isReused =
          sequence === "halton" &&
          replicate === 0 &&
          count === this.#draws &&
          count <= this.#masses.length;
        this.#simulate(draws, count - done, outputs, proposal, isReused ? unit : undefined);
        this.#addChunk(information);
      }
      this.#conclude(evaluation, unit - start, count, weights[unit - start]);
    }
    return evaluation;
  }

  #conclude(
    { logs, scores, information }: Evaluation,
    row: number,
    draws: number,
    weight: number,
  ): void {
    const score = this.#slope;
    logs[row] = this.#peak + Math.log(this.#mass / draws);
    for (let k = 0; k < score.length; k++) score[k] /= this.#mass;
    scores.data.set(score, row * score.length);
    for (let i = 0; i < information.rows; i++) {
      for (let j = 0; j < score.length; j++) {
        const curvature = this.#curvature[pairIndex(i, j)] / this.#mass;
        information.data[i * score.length + j] += weight * (score[i] * score[j] - curvature);
      }
    }
  }

  #addChunk(withCurvature: boolean): void {
    const panel = this.#panel;
    const { kernels, slopes } = panel;
    this.#weighDraws();
    panel.findSlopes();
    const curvatures = withCurvature ? panel.findCurvatures?.() : undefined;
    for (const slope of slopes) kernels.multiply(slope, slope, this.#masses);
    for (const [entry, { taste, parameter }] of this.#map.slopes.entries()) {
      this.#slope[parameter] += kernels.dot(slopes[taste], this.#slopes[entry]);
    }
    if (curvatures) this.#addCurvature(curvatures);
  }

  /** A running log-sum-exp: a new peak shrinks what has been summed so far. */
  #weighDraws(): void {
    const { kernels, logs } = this.#panel;
    const peak = Math.max(this.#peak, extent(logs)[1]);
    if (peak > this.#peak && this.#mass > 0) {
      const shrink = Math.exp(this.#peak - peak);
      this.#mass *= shrink;
      for (let k = 0; k < this.#slope.length; k++) this.#slope[k] *= shrink;
      for (let k = 0; k < this.#curvature.length; k++) this.#curvature[k] *= shrink;
    }
    this.#peak = peak;
    kernels.affine(this.#masses, logs, 1, -peak);
    kernels.exp(this.#masses, this.#masses);
    this.#mass += kernels.sum(this.#masses);
  }

  /** The chain rule from the tastes to the parameters, summed over the draws by their masses. */
  #addCurvature(curvatures: readonly Float64Array[]): void {
    const { kernels, slopes } = this.#panel;
    const entries = this.#map.slopes;
    const weighted = this.#scratch;
    for (const curvature of curvatures) kernels.multiply(curvature, curvature, this.#masses);
    for (let a = 0; a < entries.length; a++) {
      for (let b = 0; b <= a; b++) {
        if (b === 0 || entries[b].taste !== entries[b - 1].taste) {
          const curvature = curvatures[pairIndex(entries[a].taste, entries[b].taste)];
          kernels.multiply(weighted, curvature, this.#slopes[a]);
        }
        const [i, j] = [entries[a].parameter, entries[b].parameter];
        const orders = i === j && a !== b ? 2 : 1;
        this.#curvature[pairIndex(i, j)] += orders * kernels.dot(weighted, this.#slopes[b]);
      }
    }
    for (const [entry, { taste, i, j }] of this.#map.bends.entries()) {
      this.#curvature[pairIndex(i, j)] += kernels.dot(slopes[taste], this.#bends[entry]);
    }
  }
}
