import { createWorkspace, type DenseMatrix, type Kernels } from "@proj/linalg";
import { rowsOf } from "../../expressions/machine.js";
import type { StageDesign } from "../design.js";
import { mostRowsInUnit, type Panel, pairIndex } from "./panel.js";

/** A resident matrix with a view of each row. */
interface Rows {
  readonly data: Float64Array;
  readonly row: readonly Float64Array[];
}

/** The panel of a logit whose utilities are the design's rows times the tastes. */
export class LogitPanel implements Panel {
  readonly kernels: Kernels;
  readonly tastes: readonly Float64Array[];
  readonly logs: Float64Array;
  readonly slopes: readonly Float64Array[];
  readonly spare: readonly Float64Array[];

  readonly #tastes: Float64Array;
  readonly #slopes: Rows;
  readonly #curvatures: Rows;
  readonly #design: StageDesign;
  readonly #width: number;
  readonly #features: Float64Array;
  readonly #products: Float64Array;
  readonly #shares: Float64Array;
  readonly #means: Rows;
  readonly #scratch: Float64Array;
  readonly #offsets: Int32Array;
  /** The unit's stages, as offsets into its rows. */
  #stages: Int32Array = new Int32Array(1);
  #rowCount = 0;
  #hasProducts = false;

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
        scratch: width,
        spare: spareRows * width,
        means: columns * width,
        products: rows * pairs,
        curvatures: pairs * width,
      },
      int32: { offsets: rows + 1 },
    });
    const withRows = (data: Float64Array): Rows => ({ data, row: rowsOf(data, width) });
    this.#design = design;
    this.#offsets = work.offsets;
    this.#width = width;
    this.#tastes = work.tastes;
    this.#slopes = withRows(work.slopes);
    this.#curvatures = withRows(work.curvatures);
    this.#features = work.features;
    this.#products = work.products;
    this.#shares = work.shares;
    this.#means = withRows(work.means);
    this.#scratch = work.scratch;
    this.kernels = kernels;
    this.tastes = rowsOf(work.tastes, width);
    this.logs = work.logs;
    this.slopes = this.#slopes.row;
    this.spare = rowsOf(work.spare, width);
  }

  load(unit: number): void {
    const { columns, values, stageRows, unitStages } = this.#design;
    const firstRow = stageRows[unitStages[unit]];
    this.#stages = this.#offsets.subarray(0, unitStages[unit + 1] - unitStages[unit] + 1);
    for (let k = 0; k < this.#stages.length; k++)
      this.#stages[k] = stageRows[unitStages[unit] + k] - firstRow;
    this.#rowCount = this.#stages[this.#stages.length - 1];
    this.#features.set(values.subarray(firstRow * columns, (firstRow + this.#rowCount) * columns));
    this.#hasProducts = false;
  }

  findLogs(): void {
    const { kernels, logs } = this;
    const { columns } = this.#design;
    const features = this.#slice(this.#features, columns, 0, this.#rowCount);
    const shares = this.#slice(this.#shares, this.#width, 0, this.#rowCount);
    shares.data.fill(0);
    kernels.addMatrixProduct(shares, features, this.#slice(this.#tastes, this.#width, 0, columns));
    kernels.softmaxRowRuns(logs, shares, this.#stages, this.#scratch);
    // The pick's row is all zeros, so its probability is one over the denominator.
    kernels.affine(logs, logs, -1);
  }

  findSlopes(): void {
    this.#average(this.#slopes, this.#features, 0, this.#rowCount, -1);
  }

  findCurvatures(): readonly Float64Array[] {
    const stages = this.#stages;
    if (!this.#hasProducts) this.#findProducts();
    this.#average(this.#curvatures, this.#products, 0, this.#rowCount, -1);
    for (let stage = 1; stage < stages.length; stage++) {
      this.#average(this.#means, this.#features, stages[stage - 1], stages[stage], 1);
      this.#addOuterProducts(this.#means.row);
    }
    this.#addOuterProducts(this.slopes);
    return this.#curvatures.row;
  }

  /** The products of each pair of each row's features. */
  #findProducts(): void {
    const { columns } = this.#design;
    const features = this.#features;
    for (let row = 0, at = 0; row < this.#rowCount; row++) {
      for (let i = 0; i < columns; i++) {
        for (let j = 0; j <= i; j++)
          this.#products[at++] = features[row * columns + i] * features[row * columns + j];
      }
    }
    this.#hasProducts = true;
  }

  /** Adds v vᵀ to each draw's curvature, where v is that draw's column of `vectors`. */
  #addOuterProducts(vectors: readonly Float64Array[]): void {
    const curvatures = this.#curvatures.row;
    for (let i = 0, pair = 0; i < vectors.length; i++) {
      for (let j = 0; j <= i; j++)
        this.kernels.addProducts(curvatures[pair++], vectors[i], vectors[j]);
    }
  }

  #slice(data: Float64Array, columns: number, from: number, to: number): DenseMatrix {
    return { rows: to - from, columns, data: data.subarray(from * columns, to * columns) };
  }

  /** Sets `out` to `factor` times the sum, over some rows, of `values` weighted by probability. */
  #average(out: Rows, values: Float64Array, from: number, to: number, factor: number): void {
    const size = out.row.length;
    this.kernels.addMatrixProduct(
      { rows: size, columns: this.#width, data: out.data.fill(0) },
      this.#slice(values, size, from, to),
      this.#slice(this.#shares, this.#width, from, to),
      { transposeLeft: true, factor },
    );
  }
}
