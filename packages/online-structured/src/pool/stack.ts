import type { Tape } from "../saving/tape.js";
import { type AnySpace, isQuantity, type Surrogate } from "../spaces/output-space.js";
import { totalVariance } from "../spaces/vectors.js";
import { Band } from "./band.js";
import { Covariance } from "./experts/covariance.js";
import type { LabelScale } from "./label-scale.js";

const MAX_SHARE = 1e6;
const MIN_SQUARED_ERROR = 1e-20;
/** Errors below this share of a label's deviation count as that large, which keeps steps finite. */
const MIN_RELATIVE_ERROR = 1e-6;

/** What a stack assumes of one source's share. */
export interface Share {
  /** Its value at the start, and the variance of that. */
  readonly share: number;
  readonly variance: number;
  /** Whether it stays the same over time. The others drift. */
  readonly isSteady?: boolean;
}

/**
 * Scores that are a weighted sum of other scores. The shares are learned by an online Newton method
 * on the loss of the sum, and need not add up to 1, so they also correct a source's confidence.
 */
export class Stack {
  readonly shares: Float64Array;
  /** Only this many of the first sources are heard. */
  width: number;
  scores = new Float64Array(0);
  /** The probabilities or, for a quantity, the estimate and the ends of its interval. */
  forecast: Float64Array = new Float64Array(0);
  /** The loss on the example that it last assessed, and the squared gradient in the scores. */
  loss = 0;
  gradientSquared = 0;

  readonly #voices: readonly Share[];
  readonly #drift: number;
  readonly #covariance: Covariance;
  readonly #slopes: Float64Array;
  readonly #scale: LabelScale;
  readonly #band = new Band();
  #sources: readonly Float64Array[] = [];
  #coverage: number | undefined;
  #surrogate!: Surrogate<unknown>;
  #curvature = 0;
  #gradient = new Float64Array(0);

  /** @param drift The variance that a share gains in a round with a large error. */
  constructor(voices: readonly Share[], drift: number, scale: LabelScale) {
    this.shares = new Float64Array(voices.length);
    this.width = voices.length;
    this.#voices = voices;
    this.#drift = drift;
    this.#covariance = new Covariance(voices.length);
    this.#slopes = new Float64Array(voices.length);
    this.#scale = scale;
    this.restart();
  }

  /** Goes back to the shares at the start. */
  restart(): void {
    for (const [source, { share }] of this.#voices.entries()) {
      this.shares[source] = share;
      this.admit(source);
    }
  }

  fit(space: AnySpace, positions: number): void {
    const size = space.scoreNames.length * positions;
    this.#surrogate = space.surrogate(size);
    this.#coverage = space.coverage;
    this.#gradient = new Float64Array(size);
    this.scores = new Float64Array(size);
    this.forecast = isQuantity(space) ? new Float64Array(3) : this.#surrogate.probabilities;
  }

  /** Adds the sources to some base scores. They must stay as they are until {@link assess}. */
  infer(base: Float64Array, sources: readonly Float64Array[]): Float64Array {
    const { scores, shares, forecast } = this;
    this.#sources = sources;
    for (let k = 0; k < scores.length; k++) scores[k] = base[k];
    for (let m = 0; m < this.width; m++) {
      const share = shares[m];
      const source = sources[m];
      if (share !== 0) for (let k = 0; k < scores.length; k++) scores[k] += share * source[k];
    }
    this.#surrogate.infer(scores);
    if (this.#coverage) {
      const halfWidth = this.#band.halfWidth(this.#coverage);
      forecast[0] = this.#scale.labelAt(scores[0]);
      forecast[1] = forecast[0] - halfWidth;
      forecast[2] = forecast[0] + halfWidth;
    }
    return forecast;
  }

  /** Tells the interval how far the last estimate was from its label. */
  cover(label: number): void {
    if (this.#coverage) this.#band.add(Math.abs(label - this.forecast[0]), this.#coverage);
  }

  /** Compares the sum that it last inferred with a label. */
  assess(target: Float64Array): void {
    const gradient = this.#gradient;
    this.loss = this.#surrogate.assess(target, gradient).surrogateLoss;
    let squares = 0;
    for (let k = 0; k < gradient.length; k++) squares += gradient[k] * gradient[k];
    const precision = this.#coverage ? this.#precision() : 1;
    this.gradientSquared = squares;
    this.#curvature = this.#surrogate.scoreOf ? this.#curvatureAt(target) : 1;
    for (let m = 0; m < this.width; m++) {
      const source = this.#sources[m];
      let slope = 0;
      if (this.isUsing(m)) for (let k = 0; k < source.length; k++) slope += gradient[k] * source[k];
      this.#slopes[m] = precision * slope;
    }
  }

  /** Takes a step on what it last assessed. */
  learn(weight: number): void {
    const { shares, width } = this;
    const covariance = this.#covariance;
    const curvature = weight * this.#curvature;
    const damping = 1 / (1 + curvature * covariance.project(this.#slopes, 0, width));
    for (let m = 0; m < width; m++) shares[m] -= damping * weight * covariance.direction[m];
    const noise = this.#drift * Math.min(1, weight * this.gradientSquared);
    covariance.update(damping * curvature, width);
    for (let m = 0; m < width; m++) if (!this.#voices[m].isSteady) covariance.loosen(m, noise);
  }

  isUsing(source: number): boolean {
    return this.#covariance.at(source, source) > 0;
  }

  /** The square of a share in standard errors, which is what the others could not make up for. */
  worth(source: number): number {
    return this.shares[source] ** 2 / this.#covariance.at(source, source);
  }

  /** Stops using a source, and moves the other shares to what is best without it. */
  drop(source: number): void {
    const { shares } = this;
    const covariance = this.#covariance;
    this.#slopes.fill(0)[source] = 1;
    const variance = covariance.project(this.#slopes, 0, shares.length);
    const step = variance > 0 ? shares[source] / variance : 0;
    for (let m = 0; m < shares.length; m++) shares[m] -= step * covariance.direction[m];
    covariance.update(variance > 0 ? 1 / variance : 0, shares.length);
    covariance.restart(source, 0);
    shares[source] = 0;
  }

  /** Uses a source again, with as much doubt about its share as at the start. */
  admit(source: number): void {
    this.#covariance.restart(source, this.#voices[source].variance);
  }

  persist(tape: Tape): void {
    tape.numbers(this.shares, -MAX_SHARE, MAX_SHARE);
    this.#covariance.persist(tape, this.shares.length);
    this.#band.persist(tape);
  }

  /**
   * The curvature as a multiple of the squared slope. The squared error that the probabilities
   * expected, over the one that they made, gives one that does not depend on the label, as a rare
   * class needs. The floor keeps a step from aiming at a loss below 0.
   */
  #curvatureAt(target: Float64Array): number {
    const { probabilities } = this.#surrogate;
    let made = 0;
    for (let k = 0; k < target.length; k++) {
      made += (probabilities[k] - target[k]) ** 2;
    }
    if (made < MIN_SQUARED_ERROR) return 0;
    return Math.max((Math.LN2 * totalVariance(probabilities)) / made, 1 / (2 * this.loss));
  }

  /** Makes the squared loss a log likelihood, by one over the variance of the standardised errors. */
  #precision(): number {
    const relativeError = this.#band.meanError / this.#scale.deviation || 1;
    return 2 / (Math.PI * Math.max(relativeError, MIN_RELATIVE_ERROR) ** 2);
  }
}
