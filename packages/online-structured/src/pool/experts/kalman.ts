import { withRoom } from "@proj/core";
import type { Tape } from "../../saving/tape.js";
import type { Vectors } from "../inputs/vectors.js";
import { Covariance } from "./covariance.js";
import { type Expert, type Lane, MAX_WEIGHT } from "./expert.js";

/** It reads the constant and 32 numbers, since its cost grows with their square. */
const MAX_WIDTH = 33;
/** The prior variance of a score, which the numbers share, and that of the constant's weight. */
const SCORE_VARIANCE = 10;
const CONSTANT_VARIANCE = 4;

/**
 * An extended Kalman filter on the first few numbers: an online Newton method, which needs far
 * fewer examples than gradient steps do. All the scores share one covariance.
 */
export class KalmanExpert implements Expert {
  readonly laneCount = 1;
  readonly #isIndependent: boolean;
  readonly #drift: number;
  readonly #covariance = new Covariance(MAX_WIDTH);
  /** The weights of each score in turn, `MAX_WIDTH` apart. */
  #weights: Float64Array = new Float64Array(0);
  /** The places that have been learned from. */
  #width = 0;

  /**
   * @param drift The variance that a score gains for each unit of curvature; 0 never forgets.
   * @param isIndependent Whether each score has the whole curvature. Rival classes divide it.
   */
  constructor(drift: number, isIndependent: boolean) {
    this.#drift = drift;
    this.#isIndependent = isIndependent;
  }

  score({ values, length, rowCount }: Vectors, size: number, lanes: readonly Lane[]): void {
    this.#reserve(size);
    const { predicted, own } = lanes[0];
    const weights = this.#weights;
    const width = this.#width;
    for (let p = 0; p < length; p++) {
      for (let k = 0; k < size; k++) {
        const first = k * MAX_WIDTH;
        let score = 0;
        for (let j = 0; j < width; j++) score += weights[first + j] * values[p * rowCount + j];
        predicted[p * size + k] = own[p * size + k] = score;
      }
    }
  }

  learn(
    { values, length, rowCount }: Vectors,
    size: number,
    lanes: readonly Lane[],
    weight: number,
  ): void {
    const width = Math.min(rowCount, MAX_WIDTH);
    const covariance = this.#covariance;
    for (; this.#width < width; this.#width++) {
      covariance.restart(this.#width, this.#width > 0 ? SCORE_VARIANCE / width : CONSTANT_VARIANCE);
    }
    const { gradient, information } = lanes[0];
    const rivals = this.#isIndependent ? 1 : Math.max(1, size - 1);
    const curvature = weight * information;
    const weights = this.#weights;
    const { direction } = covariance;
    for (let p = 0; p < length; p++) {
      const damping = 1 / (1 + curvature * covariance.project(values, p * rowCount, width));
      for (let k = 0; k < size; k++) {
        const first = k * MAX_WIDTH;
        const step = damping * weight * gradient[p * size + k];
        for (let j = 0; j < width; j++) weights[first + j] -= step * direction[j];
      }
      covariance.update((damping * curvature) / rivals, width);
      const noise = (this.#drift * curvature) / width;
      for (let j = 0; noise > 0 && j < width; j++) covariance.loosen(j, noise);
    }
  }

  work({ length }: Vectors, size: number): number {
    return length * this.#width * (this.#width + size);
  }

  addWeights(_lane: number, place: number, share: number, totals: Float64Array): void {
    this.#reserve(totals.length);
    if (place >= this.#width) return;
    for (let k = 0; k < totals.length; k++) {
      totals[k] += share * this.#weights[k * MAX_WIDTH + place];
    }
  }

  persist(tape: Tape, rowCount: number, size: number): void {
    this.#reserve(size);
    this.#width = tape.count(this.#width, Math.min(rowCount, MAX_WIDTH));
    this.#covariance.persist(tape, this.#width);
    for (let k = 0; k < size; k++) {
      const first = k * MAX_WIDTH;
      tape.numbers(this.#weights.subarray(first, first + this.#width), -MAX_WEIGHT, MAX_WEIGHT);
    }
  }

  #reserve(size: number): void {
    this.#weights = withRoom(this.#weights, size * MAX_WIDTH);
  }
}
