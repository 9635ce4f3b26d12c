import { extent } from "@proj/core";
import type { StageDesign } from "../design.js";
import { blankEvaluation, type Evaluation, type Wanted } from "../likelihood.js";
import { createDraws, type DrawPlan, type Draws } from "./draws.js";
import { mostRowsInUnit, PanelKernel, pairIndex } from "./panel-kernel.js";
import { fillTastes, type Mixing } from "./tastes.js";

const MAX_WIDTH = 256;
/** A unit with many rows takes fewer draws at a time, to stay in the cache. */
const MAX_CHUNK_ENTRIES = 65_536;

/** The number of draws to take at a time: about equal chunks, each a multiple of the SIMD tile. */
export function chunkWidth(design: StageDesign, draws: number): number {
  const widest = Math.max(32, Math.min(MAX_WIDTH, MAX_CHUNK_ENTRIES / mostRowsInUnit(design)));
  return 4 * Math.ceil(draws / Math.ceil(draws / widest) / 4);
}

/** The simulated likelihood of mixed logit, one chunk of draws at a time. */
export class Simulator {
  readonly #design: StageDesign;
  readonly #mixing: Mixing;
  readonly #panel: PanelKernel;
  readonly #normals: readonly Float64Array[];
  /** Each draw's likelihood, relative to exp(`#peak`). */
  readonly #masses: Float64Array;
  readonly #scratch: Float64Array;
  /** For the current unit, sums over draws of the likelihood and its derivatives, likewise. */
  #peak = 0;
  #mass = 0;
  readonly #slope: Float64Array;
  readonly #curvature: Float64Array;

  constructor(design: StageDesign, mixing: Mixing, width: number) {
    const size = mixing.columns.length;
    this.#design = design;
    this.#mixing = mixing;
    this.#panel = new PanelKernel(design, width, mixing.dimensions + 2);
    [this.#masses, this.#scratch] = this.#panel.spare.row;
    this.#normals = this.#panel.spare.row.slice(2);
    this.#slope = new Float64Array(size);
    this.#curvature = new Float64Array(pairIndex(size, 0));
  }

  /** The share of the units from `start` to just before `end`. */
  evaluate(
    parameters: Float64Array,
    plan: DrawPlan,
    [start, end]: readonly [number, number],
    wanted: Wanted,
  ): Evaluation {
    const { weights, unitStages } = this.#design;
    const size = parameters.length;
    const evaluation = blankEvaluation(size, end - start, wanted);
    const draws = createDraws(plan, this.#mixing.dimensions, start, weights.length);
    let logLikelihood = 0;
    for (let unit = start; unit < end; unit++) {
      draws.begin(unit);
      if (unitStages[unit] === unitStages[unit + 1]) continue;
      this.#panel.load(unit, wanted.information === true);
      this.#sumOverDraws(parameters, draws, plan.count, wanted.information === true);

      logLikelihood += weights[unit] * (this.#peak + Math.log(this.#mass / plan.count));
      const score = this.#slope;
      for (let k = 0; k < size; k++) {
        score[k] /= this.#mass;
        evaluation.gradient[k] += weights[unit] * score[k];
      }
      if (wanted.scores) evaluation.scores.data.set(score, (unit - start) * size);
      for (let i = 0; wanted.information && i < size; i++) {
        for (let j = 0; j < size; j++) {
          const curvature = this.#curvature[pairIndex(i, j)] / this.#mass;
          evaluation.information.data[i * size + j] +=
            weights[unit] * (score[i] * score[j] - curvature);
        }
      }
    }
    return { ...evaluation, logLikelihood };
  }

  #sumOverDraws(
    parameters: Float64Array,
    draws: Draws,
    count: number,
    withCurvature: boolean,
  ): void {
    const panel = this.#panel;
    const width = panel.logs.length;
    this.#peak = -Infinity;
    this.#mass = 0;
    this.#slope.fill(0);
    this.#curvature.fill(0);
    for (let done = 0; done < count; done += width) {
      const used = Math.min(width, count - done);
      for (const [dimension, row] of this.#normals.entries()) {
        draws.fill(dimension, used < width ? row.fill(0).subarray(0, used) : row);
      }
      fillTastes(panel.tastes.row, this.#mixing, parameters, this.#normals, (out, factor, x) =>
        panel.kernels.addScaled(out, factor, x),
      );
      panel.evaluate();
      panel.logs.fill(-Infinity, used);
      this.#weighDraws();
      if (withCurvature) this.#addCurvature();
      this.#addSlope();
    }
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

  #addSlope(): void {
    const { kernels, slopes, tastes } = this.#panel;
    const { columns, draws, logSigns } = this.#mixing;
    for (const [column, slope] of slopes.row.entries()) {
      kernels.multiply(slope, slope, this.#masses);
      if (logSigns[column] !== 0) kernels.multiply(slope, slope, tastes.row[column]);
    }
    for (let k = 0; k < columns.length; k++) {
      const slope = slopes.row[columns[k]];
      this.#slope[k] +=
        draws[k] < 0 ? kernels.sum(slope) : kernels.dot(slope, this.#normals[draws[k]]);
    }
  }

  /** Leaves the likelihood's second derivatives in the coefficients, or in their logarithms. */
  #weighCurvatures(): void {
    const panel = this.#panel;
    const { kernels, curvatures, slopes, tastes } = panel;
    const { logSigns } = this.#mixing;
    panel.findCurvatures();
    panel.addOuterProducts(slopes.row);
    for (let i = 0; i < logSigns.length; i++) {
      for (let j = 0; j <= i; j++) {
        const curvature = curvatures.row[pairIndex(i, j)];
        if (logSigns[j] !== 0) kernels.multiply(curvature, curvature, tastes.row[j]);
        if (logSigns[j] !== 0 && i === j) kernels.add(curvature, curvature, slopes.row[i]);
        kernels.multiply(curvature, curvature, this.#masses);
        if (logSigns[i] !== 0) kernels.multiply(curvature, curvature, tastes.row[i]);
      }
    }
  }

  #addCurvature(): void {
    const { kernels, curvatures } = this.#panel;
    const { columns, draws } = this.#mixing;
    const normals = this.#normals;
    this.#weighCurvatures();
    // Means come before spreads, so if parameter j has a draw then so has i.
    for (let i = 0, pair = 0; i < columns.length; i++) {
      for (let j = 0; j <= i; j++) {
        let row = curvatures.row[pairIndex(columns[i], columns[j])];
        if (draws[j] >= 0) {
          kernels.multiply(this.#scratch, row, normals[draws[j]]);
          row = this.#scratch;
        }
        this.#curvature[pair++] +=
          draws[i] < 0 ? kernels.sum(row) : kernels.dot(row, normals[draws[i]]);
      }
    }
  }
}
