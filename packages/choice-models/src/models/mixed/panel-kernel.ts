import { gather } from "@proj/core";
import { createWorkspace, type DenseMatrix, type Kernels } from "@proj/linalg";
import { longestRun } from "../../data/offsets.js";
import type { StageDesign } from "../design.js";

const LARGEST_SAFE = 1e280;

/** A resident matrix with a view of each row. */
export interface Rows {
  readonly data: Float64Array;
  readonly row: readonly Float64Array[];
}

export function rowsOf(data: Float64Array, width: number): Rows {
  const row = Array.from({ length: data.length / width }, (_, i) =>
    data.subarray(i * width, (i + 1) * width),
  );
  return { data, row };
}

/** The position of the pair (i, j) in a lower triangle stored by rows. */
export function pairIndex(i: number, j: number): number {
  return i < j ? pairIndex(j, i) : (i * (i + 1)) / 2 + j;
}

export function mostRowsInUnit({ unitStages, stageRows }: StageDesign): number {
  return longestRun(gather(stageRows, unitStages));
}

/**
 * One unit's logit likelihood under `width` coefficient vectors at once. Every array has the draws
 * innermost, so that the SIMD kernels run along them.
 */
export class PanelKernel {
  readonly kernels: Kernels;
  /** The input: a row for each coefficient. */
  readonly tastes: Rows;
  /** The outputs: the log-likelihood, its gradient, and its Hessian's lower triangle. */
  readonly logs: Float64Array;
  readonly slopes: Rows;
  readonly curvatures: Rows;
  /** Resident rows for the caller's own use. */
  readonly spare: Rows;

  readonly #design: StageDesign;
  readonly #width: number;
  readonly #features: Float64Array;
  readonly #products: Float64Array;
  readonly #shares: Rows;
  readonly #means: Rows;
  readonly #scratch: Rows;
  /** The unit's stages, as offsets into its rows. */
  #stages: Int32Array = new Int32Array(1);
  #rowCount = 0;

  constructor(design: StageDesign, width: number, spareRows: number) {
    const { columns } = design;
    const [rows, pairs] = [mostRowsInUnit(design), pairIndex(columns, 0)];
    const { kernels, ...work } = createWorkspace({
      float64: {
        features: rows * columns,
        shares: rows * width,
        tastes: columns * width,
        slopes: columns * width,
        logs: width,
        scratch: 2 * width,
        spare: spareRows * width,
        means: columns * width,
        products: rows * pairs,
        curvatures: pairs * width,
      },
    });
    this.kernels = kernels;
    this.tastes = rowsOf(work.tastes, width);
    this.logs = work.logs;
    this.slopes = rowsOf(work.slopes, width);
    this.curvatures = rowsOf(work.curvatures, width);
    this.spare = rowsOf(work.spare, width);
    this.#design = design;
    this.#width = width;
    this.#features = work.features;
    this.#products = work.products;
    this.#shares = rowsOf(work.shares, width);
    this.#means = rowsOf(work.means, width);
    this.#scratch = rowsOf(work.scratch, width);
  }

  load(unit: number, withCurvatures: boolean): void {
    const { columns, values, stageRows, unitStages } = this.#design;
    const firstRow = stageRows[unitStages[unit]];
    this.#stages = stageRows
      .slice(unitStages[unit], unitStages[unit + 1] + 1)
      .map((row) => row - firstRow);
    this.#rowCount = this.#stages[this.#stages.length - 1];
    const features = this.#features;
    features.set(values.subarray(firstRow * columns, (firstRow + this.#rowCount) * columns));
    for (let row = 0, at = 0; withCurvatures && row < this.#rowCount; row++) {
      for (let i = 0; i < columns; i++) {
        for (let j = 0; j <= i; j++)
          this.#products[at++] = features[row * columns + i] * features[row * columns + j];
      }
    }
  }

  /** Fills `logs` and `slopes` from `tastes`. */
  evaluate(): void {
    this.#findUtilities();
    if (!this.#normalise()) {
      this.#findUtilities();
      this.#normaliseInLogs();
    }
    this.#average(this.slopes, this.#features, 0, this.#rowCount, -1);
  }

  /** Fills `curvatures`, after {@link PanelKernel.evaluate}. */
  findCurvatures(): void {
    const stages = this.#stages;
    const means = this.#means.row;
    this.#average(this.curvatures, this.#products, 0, this.#rowCount, -1);
    for (let stage = 1; stage < stages.length; stage++) {
      this.#average(this.#means, this.#features, stages[stage - 1], stages[stage], 1);
      this.addOuterProducts(means);
    }
  }

  /** Adds v vᵀ to each draw's curvature, where v is that draw's column of `vectors`. */
  addOuterProducts(vectors: readonly Float64Array[]): void {
    const curvatures = this.curvatures.row;
    for (let i = 0, pair = 0; i < vectors.length; i++) {
      for (let j = 0; j <= i; j++)
        this.kernels.addProducts(curvatures[pair++], vectors[i], vectors[j]);
    }
  }

  #slice(data: Float64Array, columns: number, from: number, to: number): DenseMatrix {
    return { rows: to - from, columns, data: data.subarray(from * columns, to * columns) };
  }

  #findUtilities(): void {
    const { columns } = this.#design;
    const utilities = this.#slice(this.#shares.data, this.#width, 0, this.#rowCount);
    utilities.data.fill(0);
    this.kernels.addMatrixProduct(
      utilities,
      this.#slice(this.#features, columns, 0, this.#rowCount),
      {
        rows: columns,
        columns: this.#width,
        data: this.tastes.data,
      },
    );
  }

  /** Sets `out` to `factor` times the sum, over some rows, of `values` weighted by probability. */
  #average(out: Rows, values: Float64Array, from: number, to: number, factor: number): void {
    const size = out.row.length;
    this.kernels.addMatrixProduct(
      { rows: size, columns: this.#width, data: out.data.fill(0) },
      this.#slice(values, size, from, to),
      this.#slice(this.#shares.data, this.#width, from, to),
      { transposeLeft: true, factor },
    );
  }

  /** Turns utilities into probabilities, with one logarithm for all stages. False on overflow. */
  #normalise(): boolean {
    const { kernels, logs } = this;
    const stages = this.#stages;
    const shares = this.#shares.row;
    const [total] = this.#scratch.row;
    const all = this.#shares.data.subarray(0, this.#rowCount * this.#width);
    kernels.exp(all, all);
    logs.fill(1);
    for (let stage = 1; stage < stages.length; stage++) {
      kernels.affine(total, shares[stages[stage - 1]], 1, 1);
      for (let row = stages[stage - 1] + 1; row < stages[stage]; row++)
        kernels.add(total, total, shares[row]);
      for (let row = stages[stage - 1]; row < stages[stage]; row++)
        kernels.divide(shares[row], shares[row], total);
      kernels.multiply(logs, logs, total);
    }
    if (!(kernels.sum(logs) < LARGEST_SAFE)) return false;
    kernels.log(logs, logs);
    kernels.affine(logs, logs, -1);
    return true;
  }

  /** The same for utilities and panels of any size, by taking each stage's largest utility out. */
  #normaliseInLogs(): void {
    const { kernels, logs } = this;
    const stages = this.#stages;
    const [total, peak] = this.#scratch.row;
    logs.fill(0);
    for (let stage = 1; stage < stages.length; stage++) {
      const shares = this.#shares.row.slice(stages[stage - 1], stages[stage]);
      peak.fill(0);
      for (const share of shares) kernels.maximum(peak, peak, share);
      kernels.affine(total, peak, -1);
      kernels.exp(total, total);
      for (const share of shares) {
        kernels.subtract(share, share, peak);
        kernels.exp(share, share);
        kernels.add(total, total, share);
      }
      for (const share of shares) kernels.divide(share, share, total);
      kernels.log(total, total);
      kernels.subtract(logs, logs, total);
      kernels.subtract(logs, logs, peak);
    }
  }
}
