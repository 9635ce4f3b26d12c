import { sequence } from "./arrays.js";

/** Union-find over the numbers 0, 1, …, `size` − 1. */
export class DisjointSets {
  readonly #parents: Int32Array;

  /** Starts with every number in a set of its own. */
  constructor(size: number) {
    this.#parents = sequence(size);
  }

  /** The smallest number in the set of `member`. */
  rootOf(member: number): number {
    const parents = this.#parents;
    let node = member;
    while (parents[node] !== node) {
      parents[node] = parents[parents[node]];
      node = parents[node];
    }
    return node;
  }

  /** Merges the sets of two numbers, and returns the root of the union. */
  join(first: number, second: number): number {
    const firstRoot = this.rootOf(first);
    const secondRoot = this.rootOf(second);
    const root = Math.min(firstRoot, secondRoot);
    if (firstRoot !== secondRoot) this.#parents[Math.max(firstRoot, secondRoot)] = root;
    return root;
  }
}
