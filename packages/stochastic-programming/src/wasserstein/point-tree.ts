import { sequence } from "@proj/core";
import { gatherRows } from "../problem/problem.js";
import { distanceBetween, type Points } from "./points.js";

const LEAF_SIZE = 12;
/** In more columns than this, boxes rule out few points, and the nearest neighbour does it. */
export const MAX_NARROW_WIDTH = 5;
/** On each axis of narrow points, a node holds the origin (0), or lies above (1) or below (2) it. */
const SIDES = 3;
const MAX_SIDED_AXES = 4;

/**
 * A k-d tree that finds the point whose cost, less a price on its distance, is the highest. Node 1
 * holds all points, and nodes `2n` and `2n + 1` hold the halves of node `n`.
 */
export class PointTree {
  /** The points, each beside its neighbours. All methods number them so. */
  readonly points: Points;
  /** Each point's position among those that were given. */
  readonly order: Int32Array;

  readonly #firstLeaf: number;
  /** Each node's box, and the points in it from `starts[node]` up to `ends[node]`. */
  readonly #lower: Float64Array;
  readonly #upper: Float64Array;
  readonly #starts: Int32Array;
  readonly #ends: Int32Array;
  readonly #sidedAxes: number;
  readonly #sideCount: number;
  /** For each node and side, the result of `#peak`, or NaN until it is needed. */
  readonly #peaks: Float64Array;
  /** No other point is nearer to each than this. */
  readonly #clearances: Float64Array;
  #costs: Float64Array;
  #price = 1;
  #slack = 0;
  #best = 0;
  #bestValue = 0;

  constructor(given: Points) {
    const { count, width } = given;
    this.#firstLeaf = 2 ** Math.max(0, Math.ceil(Math.log2(count / LEAF_SIZE)));
    const nodes = 2 * this.#firstLeaf;
    this.#lower = new Float64Array(nodes * width).fill(Infinity);
    this.#upper = new Float64Array(nodes * width).fill(-Infinity);
    this.#starts = new Int32Array(nodes);
    this.#ends = new Int32Array(nodes);
    this.order = sequence(count);
    this.#build(given, 1, 0, count);
    this.points = { count, width, coordinates: gatherRows(given.coordinates, width, this.order) };

    const isNarrow = width <= MAX_NARROW_WIDTH;
    this.#sidedAxes = isNarrow ? Math.min(width, MAX_SIDED_AXES) : 0;
    this.#sideCount = SIDES ** this.#sidedAxes;
    this.#peaks = new Float64Array(nodes * this.#sideCount).fill(Number.NaN);
    this.#costs = new Float64Array(count);
    this.#clearances = new Float64Array(count);
    // With no costs, a point's best other point is its nearest.
    for (let origin = 0; !isNarrow && count > 1 && origin < count; origin++) {
      this.#bestValue = -Infinity;
      this.#search(1, origin);
      this.#clearances[origin] = -this.#bestValue;
    }
  }

  /** Sets the terms of the searches that follow, which may miss the best value by `slack`. */
  setTerms(costs: Float64Array, price: number, slack: number): void {
    this.#costs = costs;
    this.#price = price;
    this.#slack = slack;
    this.#peaks.fill(Number.NaN);
  }

  /** The best point to move to from `origin`. Good guesses shorten the search. */
  bestTarget(origin: number, guess: number, otherGuess: number): number {
    this.#bestValue = -Infinity;
    this.#consider(origin, origin);
    this.#consider(origin, guess);
    this.#consider(origin, otherGuess);
    this.#search(1, origin);
    return this.#best;
  }

  #build(given: Points, node: number, start: number, end: number): void {
    const { coordinates, width } = given;
    const members = this.order.subarray(start, end);
    const lower = this.#lower.subarray(node * width);
    const upper = this.#upper.subarray(node * width);
    this.#starts[node] = start;
    this.#ends[node] = end;
    for (const point of members) {
      for (let k = 0; k < width; k++) {
        lower[k] = Math.min(lower[k], coordinates[point * width + k]);
        upper[k] = Math.max(upper[k], coordinates[point * width + k]);
      }
    }
    if (node >= this.#firstLeaf) return;

    let axis = 0;
    for (let k = 1; k < width; k++) if (upper[k] - lower[k] > upper[axis] - lower[axis]) axis = k;
    members.sort((a, b) => coordinates[a * width + axis] - coordinates[b * width + axis]);
    const middle = (start + end) >> 1;
    this.#build(given, 2 * node, start, middle);
    this.#build(given, 2 * node + 1, middle, end);
  }

  #consider(origin: number, target: number): void {
    const value = this.#costs[target] - this.#price * distanceBetween(this.points, origin, target);
    if (value <= this.#bestValue) return;
    this.#best = target;
    this.#bestValue = value + this.#slack;
  }

  #search(node: number, origin: number): void {
    if (node >= this.#firstLeaf) {
      const toll = this.#price * this.#clearances[origin];
      for (let target = this.#starts[node], end = this.#ends[node]; target < end; target++) {
        const mayGain = this.#costs[target] - toll > this.#bestValue;
        if (mayGain && target !== origin) this.#consider(origin, target);
      }
      return;
    }
    const left = this.#bound(2 * node, origin);
    const right = this.#bound(2 * node + 1, origin);
    const better = 2 * node + +(right > left);
    if (Math.max(left, right) > this.#bestValue) this.#search(better, origin);
    if (Math.min(left, right) > this.#bestValue) this.#search(better ^ 1, origin);
  }

  /** No other point of the node is worth more than this from `origin`. */
  #bound(node: number, origin: number): number {
    const { coordinates, width } = this.points;
    let side = 0;
    let gap = 0;
    for (let k = width - 1; k >= 0; k--) {
      const above = this.#lower[node * width + k] - coordinates[origin * width + k];
      const below = coordinates[origin * width + k] - this.#upper[node * width + k];
      // The signs are too irregular to predict, so this does not branch on them.
      gap += (above + Math.abs(above) + (below + Math.abs(below))) / 2;
      if (k < this.#sidedAxes) side = SIDES * side + +(above > 0) + 2 * +(below > 0);
    }
    const known = this.#peaks[node * this.#sideCount + side];
    const peak = Number.isNaN(known) ? this.#peak(node, side) : known;
    return peak - this.#price * Math.max(gap, this.#clearances[origin]);
  }

  /** The most that a point of the node is worth from the node's faces on the given side. */
  #peak(node: number, side: number): number {
    let peak = this.#peaks[node * this.#sideCount + side];
    if (!Number.isNaN(peak)) return peak;
    peak = -Infinity;
    if (node < this.#firstLeaf) {
      for (let half = 2 * node; half <= 2 * node + 1; half++) {
        const depth = this.#depth(node, side, this.#lower, this.#upper, half);
        peak = Math.max(peak, this.#peak(half, side) - this.#price * depth);
      }
    } else {
      const { coordinates } = this.points;
      for (let point = this.#starts[node]; point < this.#ends[node]; point++) {
        const depth = this.#depth(node, side, coordinates, coordinates, point);
        peak = Math.max(peak, this.#costs[point] - this.#price * depth);
      }
    }
    this.#peaks[node * this.#sideCount + side] = peak;
    return peak;
  }

  /** How far one of some boxes lies inside the node's faces on the given side. */
  #depth(
    node: number,
    side: number,
    lower: Float64Array,
    upper: Float64Array,
    box: number,
  ): number {
    const { width } = this.points;
    let depth = 0;
    for (let k = 0, rest = side; rest > 0; k++, rest = (rest / SIDES) | 0) {
      if (rest % SIDES === 1) depth += lower[box * width + k] - this.#lower[node * width + k];
      if (rest % SIDES === 2) depth += this.#upper[node * width + k] - upper[box * width + k];
    }
    return depth;
  }
}
