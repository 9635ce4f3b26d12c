import { createRandom, firstAtLeast, type Random, withRoom } from "@proj/core";

const END = -1;

/**
 * An approximate Cholesky factor of a graph's Laplacian (Kyng and Sachdeva). Vertices are eliminated
 * in random order, and the clique that each leaves among its neighbours is replaced by a random tree
 * with the same expectation, so the graph never grows. On a path the factor is exact.
 *
 * Vertex `size` is the ground, whose value is 0: an edge to it adds to the diagonal alone.
 */
export class LaplacianFactor {
  readonly #size: number;
  readonly #random: Random = createRandom(undefined, "laplacian");
  /** The turn in which each vertex is eliminated. Everything below counts vertices by it. */
  readonly #turnOf: Int32Array;
  /** Each edge waits in a linked list at the end that is eliminated first. */
  readonly #firstEdge: Int32Array;
  readonly #nextEdge: Int32Array;
  readonly #farEnd: Int32Array;
  readonly #weights: Float64Array;
  #freeEdge = 0;
  /** The factor's columns: each vertex's neighbours, and their shares of its degree. */
  readonly #offsets: Int32Array;
  readonly #degrees: Float64Array;
  #neighbours: Int32Array = new Int32Array(0);
  #shares: Float64Array = new Float64Array(0);
  readonly #work: Float64Array;

  /** `addEdges` joins pairs of vertices, at most `edgeCount` times. */
  constructor(
    size: number,
    edgeCount: number,
    addEdges: (join: (a: number, b: number, weight: number) => void) => void,
  ) {
    this.#size = size;
    this.#turnOf = new Int32Array(size + 1).fill(size);
    this.#turnOf.set(this.#random.permutation(size));
    this.#firstEdge = new Int32Array(size).fill(END);
    this.#nextEdge = new Int32Array(edgeCount).map((_, edge) => edge + 1);
    this.#farEnd = new Int32Array(edgeCount);
    this.#weights = new Float64Array(edgeCount);
    this.#offsets = new Int32Array(size + 1);
    this.#degrees = new Float64Array(size);
    this.#work = new Float64Array(size + 1);
    addEdges((a, b, weight) => this.#join(this.#turnOf[a], this.#turnOf[b], weight));
    for (let vertex = 0; vertex < size; vertex++) this.#eliminate(vertex);
  }

  #join(a: number, b: number, weight: number): void {
    if (!(weight > 0)) return;
    const edge = this.#freeEdge;
    const near = Math.min(a, b);
    this.#freeEdge = this.#nextEdge[edge];
    this.#nextEdge[edge] = this.#firstEdge[near];
    this.#firstEdge[near] = edge;
    this.#farEnd[edge] = Math.max(a, b);
    this.#weights[edge] = weight;
  }

  /** Frees a vertex's edges, adds up their weights in `#work`, and lists its neighbours by weight. */
  #detach(vertex: number): number[] {
    const merged = this.#work;
    const neighbours: number[] = [];
    for (let edge = this.#firstEdge[vertex]; edge !== END; ) {
      const far = this.#farEnd[edge];
      if (merged[far] === 0) neighbours.push(far);
      merged[far] += this.#weights[edge];
      const next = this.#nextEdge[edge];
      this.#nextEdge[edge] = this.#freeEdge;
      this.#freeEdge = edge;
      edge = next;
    }
    return neighbours.sort((a, b) => merged[b] - merged[a]);
  }

  #eliminate(vertex: number): void {
    const merged = this.#work;
    const neighbours = this.#detach(vertex);
    const start = this.#offsets[vertex];
    this.#offsets[vertex + 1] = start + neighbours.length;
    this.#neighbours = withRoom(this.#neighbours, start + neighbours.length);
    this.#shares = withRoom(this.#shares, start + neighbours.length);

    let degree = 0;
    const running: number[] = [];
    for (const neighbour of neighbours) {
      degree += merged[neighbour];
      running.push(degree);
    }
    this.#degrees[vertex] = degree;
    for (let k = 0; k < neighbours.length; k++) {
      const share = merged[neighbours[k]] / degree;
      merged[neighbours[k]] = 0;
      this.#neighbours[start + k] = neighbours[k];
      this.#shares[start + k] = share;
      if (k === 0) continue;
      // One of the heavier neighbours, drawn by weight, stands for them all.
      const heavier = firstAtLeast(running, this.#random.uniform() * running[k - 1], 0, k - 1);
      this.#join(neighbours[k], neighbours[heavier], share * running[k - 1]);
    }
  }

  /** Solves L x = b in place. A component without ground has its last vertex held at 0. */
  solve(values: Float64Array): void {
    const [size, turnOf, work] = [this.#size, this.#turnOf, this.#work];
    const [offsets, neighbours, shares] = [this.#offsets, this.#neighbours, this.#shares];
    for (let vertex = 0; vertex < size; vertex++) work[turnOf[vertex]] = values[vertex];
    for (let vertex = 0; vertex < size; vertex++) {
      for (let k = offsets[vertex]; k < offsets[vertex + 1]; k++)
        work[neighbours[k]] += shares[k] * work[vertex];
    }
    work[size] = 0;
    for (let vertex = size - 1; vertex >= 0; vertex--) {
      let value = this.#degrees[vertex] > 0 ? work[vertex] / this.#degrees[vertex] : 0;
      for (let k = offsets[vertex]; k < offsets[vertex + 1]; k++)
        value += shares[k] * work[neighbours[k]];
      work[vertex] = value;
    }
    for (let vertex = 0; vertex < size; vertex++) values[vertex] = work[turnOf[vertex]];
  }
}
