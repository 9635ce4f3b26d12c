import type { Kernel, KernelPlan, Link } from "./kernel.js";

const NONE = -1;

/**
 * Nests within nests, which may overlap (network GEV). A nest's value is W = λ log Σ exp(u / λ),
 * where u is a child's value plus the logarithm of its part in the nest. The child is reached with
 * the chance q = exp((u − W) / λ), and an offer's probability sums over its paths from the root.
 *
 * Nodes are numbered with the nests first, then the root, then the offers.
 */
export class NetworkKernel implements Kernel {
  readonly utilities: Float64Array;
  readonly utilitySlopes: Float64Array;
  readonly tastes: Float64Array;
  readonly tasteSlopes: Float64Array;
  readonly #plan: KernelPlan;
  readonly #root: number;
  /** By node: its value, the logarithm of the chance to go on to the pick, and what flows through it. */
  readonly #values: Float64Array;
  readonly #reach: Float64Array;
  readonly #flows: Float64Array;
  /** By node: the slope of the pick's log-probability in its value. */
  readonly #slopes: Float64Array;
  /** The edges that lead down from a nest are a list: its first, and each one's next. */
  readonly #first: Int32Array;
  readonly #next: Int32Array;
  /** By edge: its child, its part's taste, q and log q. */
  readonly #children: Int32Array;
  readonly #parts: Int32Array;
  readonly #chances: Float64Array;
  readonly #logChances: Float64Array;
  #edgeCount = 0;
  #nodeCount = 0;

  constructor(plan: KernelPlan, maxOffers: number) {
    const links = [...plan.alternatives, ...plan.nests];
    const mostLinks = links.reduce((most, { length }) => Math.max(most, length), 1);
    const nodes = plan.nests.length + 1 + maxOffers;
    const edges = nodes * mostLinks;
    this.#plan = plan;
    this.#root = plan.nests.length;
    this.#values = new Float64Array(nodes);
    this.#reach = new Float64Array(nodes);
    this.#flows = new Float64Array(nodes);
    this.#slopes = new Float64Array(nodes);
    this.#first = new Int32Array(this.#root + 1);
    this.#next = new Int32Array(edges);
    this.#children = new Int32Array(edges);
    this.#parts = new Int32Array(edges);
    this.#chances = new Float64Array(edges);
    this.#logChances = new Float64Array(edges);
    this.utilities = this.#values.subarray(this.#root + 1);
    this.utilitySlopes = this.#slopes.subarray(this.#root + 1);
    this.tastes = new Float64Array(plan.tastes);
    this.tasteSlopes = new Float64Array(plan.tastes);
  }

  #lambdaOf(nest: number): number {
    return nest === this.#root ? 1 : this.tastes[nest];
  }

  #attach(child: number, links: readonly Link[]): void {
    for (let k = 0; k < links.length; k++) {
      const { parent, part } = links[k];
      const edge = this.#edgeCount++;
      this.#children[edge] = child;
      this.#parts[edge] = part;
      this.#logChances[edge] = this.#values[child] + (part < 0 ? 0 : this.tastes[part]);
      this.#next[edge] = this.#first[parent];
      this.#first[parent] = edge;
    }
  }

  /** Finds a nest's value, and turns the u of its edges into their chances. */
  #close(nest: number): void {
    const next = this.#next;
    const chances = this.#chances;
    const logs = this.#logChances;
    const first = this.#first[nest];
    const lambda = this.#lambdaOf(nest);
    let peak = -Infinity;
    for (let edge = first; edge !== NONE; edge = next[edge]) peak = Math.max(peak, logs[edge]);
    let total = 0;
    for (let edge = first; edge !== NONE; edge = next[edge]) {
      logs[edge] = (logs[edge] - peak) / lambda;
      chances[edge] = logs[edge] === 0 ? 1 : Math.exp(logs[edge]);
      total += chances[edge];
    }
    const logTotal = total === 1 ? 0 : Math.log(total);
    for (let edge = first; edge !== NONE; edge = next[edge]) {
      logs[edge] -= logTotal;
      chances[edge] /= total;
    }
    this.#values[nest] = lambda > 0 ? peak + lambda * logTotal : Number.NaN;
  }

  normalize(codes: Int32Array, at: number, count: number): number {
    const { alternatives, nests } = this.#plan;
    const root = this.#root;
    this.#edgeCount = 0;
    this.#nodeCount = root + 1 + count;
    for (let nest = 0; nest <= root; nest++) this.#first[nest] = NONE;
    for (let i = 0; i < count; i++) this.#attach(root + 1 + i, alternatives[codes[at + i]]);
    for (let nest = 0; nest <= root; nest++) {
      if (this.#first[nest] === NONE) continue;
      this.#close(nest);
      if (nest < root) this.#attach(nest, nests[nest]);
    }
    return this.#values[root];
  }

  findProbabilities(out: Float64Array): void {
    const root = this.#root;
    const flows = this.#flows;
    for (let node = 0; node < this.#nodeCount; node++) flows[node] = Number(node === root);
    for (let nest = root; nest >= 0; nest--) {
      for (let edge = this.#first[nest]; edge !== NONE; edge = this.#next[edge]) {
        flows[this.#children[edge]] += flows[nest] * this.#chances[edge];
      }
    }
    for (let node = root + 1; node < this.#nodeCount; node++) out[node - root - 1] = flows[node];
  }

  #findReach(pick: number): void {
    const reach = this.#reach;
    for (let node = 0; node < this.#nodeCount; node++) reach[node] = node === pick ? 0 : -Infinity;
    for (let nest = 0; nest <= this.#root; nest++) {
      let total = -Infinity;
      for (let edge = this.#first[nest]; edge !== NONE; edge = this.#next[edge]) {
        const path = this.#logChances[edge] + reach[this.#children[edge]];
        if (path === -Infinity) continue;
        if (total === -Infinity) total = path;
        else total = Math.max(total, path) + Math.log(1 + Math.exp(-Math.abs(total - path)));
      }
      reach[nest] = total;
    }
  }

  /**
   * The change in log P is Σ f × the change in log q over the edges, where f is the chance that the
   * path to the pick took the edge. The slopes in the nests' values then pass down to their children.
   */
  differentiate(offer: number): number {
    const { tasteSlopes } = this;
    const root = this.#root;
    const reach = this.#reach;
    const flows = this.#flows;
    const slopes = this.#slopes;
    this.#findReach(root + 1 + offer);
    for (let k = 0; k < tasteSlopes.length; k++) tasteSlopes[k] = 0;
    for (let node = 0; node < this.#nodeCount; node++) {
      flows[node] = Number(node === root);
      slopes[node] = 0;
    }

    for (let nest = root; nest >= 0; nest--) {
      const lambda = this.#lambdaOf(nest);
      const ownSlope = slopes[nest] - flows[nest] / lambda;
      let lambdaSlope = 0;
      for (let edge = this.#first[nest]; edge !== NONE; edge = this.#next[edge]) {
        const child = this.#children[edge];
        let slope = ownSlope * this.#chances[edge];
        if (reach[child] > -Infinity) {
          const logShare = this.#logChances[edge] + reach[child] - reach[nest];
          const flow = logShare === 0 ? flows[nest] : flows[nest] * Math.exp(logShare);
          flows[child] += flow;
          slope += flow / lambda;
        }
        slopes[child] += slope;
        lambdaSlope -= slope * this.#logChances[edge];
        if (this.#parts[edge] >= 0) tasteSlopes[this.#parts[edge]] += slope;
      }
      if (nest < root) tasteSlopes[nest] = lambdaSlope;
    }
    return reach[root];
  }
}
