import { gather } from "@proj/core";
import { createWorkspace, type DenseMatrix, type Kernels, zeros } from "@proj/linalg";
import { type Coding, cross, gatherCodes, representatives, totalsBy } from "../data/coding.js";

/** A design matrix X, known by the products that fitting needs. */
export interface DesignMatrix {
  readonly rows: number;
  readonly columns: number;
  /** `out = X coefficients` */
  multiply(coefficients: Float64Array, out: Float64Array): void;
  /** `out = Xᵀ values` */
  multiplyTransposed(values: Float64Array, out: Float64Array): void;
  /** `Xᵀ diag(weights) X` */
  gram(weights: Float64Array): DenseMatrix;
}

/** Adds each entry above the diagonal to its mirror image, and copies the sum back. */
export function foldTriangles({ rows, data }: DenseMatrix): void {
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < i; j++) {
      data[i * rows + j] += data[j * rows + i];
      data[j * rows + i] = data[i * rows + j];
    }
  }
}

/** The linear predictor of every row. */
export function predictLogits(design: DesignMatrix, coefficients: ArrayLike<number>): Float64Array {
  const logits = new Float64Array(design.rows);
  design.multiply(Float64Array.from(coefficients), logits);
  return logits;
}

/**
 * An intercept and numeric columns, held dense, followed by an indicator for each class of each
 * categorical feature. Rows that agree on all of those share a *pattern*, and work on the
 * indicators is done once for each pattern.
 */
export class LinearDesign implements DesignMatrix {
  readonly rows: number;
  readonly columns: number;
  readonly #kernels: Kernels;
  /** One variable per row. */
  readonly #dense: DenseMatrix;
  readonly #denseGram: DenseMatrix;
  readonly #perRow: Float64Array;
  readonly #perVariable: Float64Array;
  readonly #categorical: readonly Coding[];
  readonly #patterns: Coding;
  /** For each pattern, its column in each categorical feature. */
  readonly #indicators: Int32Array;

  /** A code of −1 stands for no class, and is allowed only in a design that is never fitted. */
  constructor(rows: number, numeric: readonly Float64Array[], categorical: readonly Coding[] = []) {
    const width = numeric.length + 1;
    const { kernels, dense, denseGram, perRow, perVariable } = createWorkspace({
      float64: { dense: width * rows, denseGram: width * width, perRow: rows, perVariable: width },
    });
    dense.fill(1, 0, rows);
    for (const [index, values] of numeric.entries()) dense.set(values, (index + 1) * rows);
    this.rows = rows;
    this.#kernels = kernels;
    this.#dense = { rows: width, columns: rows, data: dense };
    this.#denseGram = { rows: width, columns: width, data: denseGram };
    this.#perRow = perRow;
    this.#perVariable = perVariable;

    this.#categorical = categorical;
    this.#patterns = cross(categorical.map(withNoClassFirst), rows);
    this.#indicators = new Int32Array(this.#patterns.count * categorical.length);
    const examples = representatives(this.#patterns);
    let first = width;
    categorical.forEach(({ codes, count }, feature) => {
      for (let pattern = 0; pattern < examples.length; pattern++) {
        const code = codes[examples[pattern]];
        this.#indicators[pattern * categorical.length + feature] = code < 0 ? -1 : first + code;
      }
      first += count;
    });
    this.columns = first;
  }

  /** The design of some of the rows. */
  select(rows: Int32Array): LinearDesign {
    const { rows: width, data } = this.#dense;
    const numeric = Array.from({ length: width - 1 }, (_, k) =>
      gather(data.subarray((k + 1) * this.rows), rows),
    );
    const categorical = this.#categorical.map((coding) => gatherCodes(coding, rows));
    return new LinearDesign(rows.length, numeric, categorical);
  }

  multiply(coefficients: Float64Array, out: Float64Array): void {
    const [indicators, features, perRow] = [
      this.#indicators,
      this.#categorical.length,
      this.#perRow,
    ];
    const { codes, count } = this.#patterns;
    const effects = new Float64Array(count);
    for (let pattern = 0, k = 0; pattern < count; pattern++) {
      let effect = 0;
      for (const end = k + features; k < end; k++) {
        if (indicators[k] >= 0) effect += coefficients[indicators[k]];
      }
      effects[pattern] = effect;
    }
    for (let row = 0; row < codes.length; row++) perRow[row] = effects[codes[row]];
    this.#perVariable.set(coefficients.subarray(0, this.#dense.rows));
    this.#kernels.addTransposedProduct(perRow, this.#dense, this.#perVariable);
    out.set(perRow);
  }

  multiplyTransposed(values: Float64Array, out: Float64Array): void {
    const [indicators, features] = [this.#indicators, this.#categorical.length];
    this.#perRow.set(values);
    this.#kernels.multiplyVector(this.#perVariable, this.#dense, this.#perRow);
    out.fill(0).set(this.#perVariable);
    if (features === 0) return;
    const totals = totalsBy(this.#patterns, values);
    for (let pattern = 0, k = 0; pattern < totals.length; pattern++) {
      for (const end = k + features; k < end; k++) out[indicators[k]] += totals[pattern];
    }
  }

  /** For each class of rows, `size` numbers that begin with its dense part's product with `values`. */
  #denseTotals({ codes, count }: Coding, values: Float64Array, size: number): DenseMatrix {
    const { rows: width, columns: rows, data: dense } = this.#dense;
    const totals = zeros(count, size);
    const { data } = totals;
    for (let row = 0; row < rows; row++) {
      const start = codes[row] * size;
      const value = values[row];
      for (let k = 0; k < width; k++) data[start + k] += value * dense[k * rows + row];
    }
    return totals;
  }

  /** {@link multiplyTransposed} over each class of rows, as one row of the result per class. */
  multiplyTransposedBy(classes: Coding, values: Float64Array): DenseMatrix {
    const [indicators, features, size] = [this.#indicators, this.#categorical.length, this.columns];
    const { codes } = this.#patterns;
    const result = this.#denseTotals(classes, values, size);
    const { data } = result;
    for (let row = 0; row < codes.length; row++) {
      const start = classes.codes[row] * size;
      for (let k = codes[row] * features, end = k + features; k < end; k++) {
        data[start + indicators[k]] += values[row];
      }
    }
    return result;
  }

  /** Fills the indicators' rows of the Gram matrix, up to the diagonal. */
  #addIndicatorGram({ data, columns: size }: DenseMatrix, weights: Float64Array): void {
    const [indicators, features, width] = [
      this.#indicators,
      this.#categorical.length,
      this.#dense.rows,
    ];
    const totals = this.#denseTotals(this.#patterns, weights, width).data;
    for (let pattern = 0; pattern < this.#patterns.count; pattern++) {
      const first = pattern * features;
      const weight = totals[pattern * width];
      for (let k = first; k < first + features; k++) {
        const start = indicators[k] * size;
        for (let j = 0; j < width; j++) data[start + j] += totals[pattern * width + j];
        for (let other = first; other <= k; other++) data[start + indicators[other]] += weight;
      }
    }
  }

  gram(weights: Float64Array): DenseMatrix {
    const { columns: size } = this;
    const result = zeros(size, size);
    if (this.#categorical.length > 0) this.#addIndicatorGram(result, weights);
    foldTriangles(result);

    const { rows: width, data: block } = this.#denseGram;
    this.#perRow.set(weights);
    block.fill(0);
    this.#kernels.addRowGram(this.#denseGram, this.#dense, this.#perRow);
    for (let i = 0; i < width; i++) {
      result.data.set(block.subarray(i * width, (i + 1) * width), i * size);
    }
    return result;
  }
}

function withNoClassFirst({ codes, count }: Coding): Coding {
  return codes.includes(-1)
    ? { codes: codes.map((code) => code + 1), count: count + 1 }
    : { codes, count };
}
