import { requireBetween } from "@proj/core";
import { type SparseMatrix, sparseFromTriplets } from "@proj/linalg";
import { addRow, dotRow } from "@proj/lp";
import type { RiskConstraint, RiskMeasure, RiskProgram } from "./risk-measure.js";

/**
 * The matrix that averages consecutive observations in blocks of one length. An observation on the
 * border of two blocks is shared between them, so the mean of the blocks is the sample's mean.
 */
function blockAverages(count: number, blocks: number): SparseMatrix {
  const triplets = { rowIndices: [] as number[], columnIndices: [] as number[] };
  const values: number[] = [];
  for (let block = 0; block < blocks; block++) {
    // In units of 1 / blocks of an observation, every border is a whole number.
    const [start, end] = [block * count, (block + 1) * count];
    for (let s = Math.floor(start / blocks); s * blocks < end; s++) {
      triplets.rowIndices.push(block);
      triplets.columnIndices.push(s);
      values.push((Math.min(end, (s + 1) * blocks) - Math.max(start, s * blocks)) / count);
    }
  }
  return sparseFromTriplets({ rows: blocks, columns: count, ...triplets, values });
}

function spread(averages: SparseMatrix, blockWeights: ArrayLike<number>): Float64Array {
  const weights = new Float64Array(averages.columns);
  for (let block = 0; block < averages.rows; block++) {
    addRow(averages, block, blockWeights[block], weights);
  }
  return weights;
}

/** Makes each block's cost a variable that is at least the mean of its observations' costs. */
function liftProgram(averages: SparseMatrix, program: RiskProgram): RiskProgram {
  const { rows: blocks, columns: count, offsets, indices, values } = averages;
  function* constraints(): Generator<RiskConstraint> {
    for (let block = 0; block < blocks; block++) {
      const [start, end] = [offsets[block], offsets[block + 1]];
      yield {
        columns: [...indices.subarray(start, end), count + block],
        coefficients: [...values.subarray(start, end).map((share) => -share), 1],
      };
    }
    for (const { columns, coefficients } of program.constraints) {
      yield { columns: Array.from(columns, (column) => count + column), coefficients };
    }
  }
  const blockCosts = Array.from({ length: blocks }, (_, block) => ({
    cost: program.costWeights?.[block] ?? 0,
    isFree: true,
  }));
  const variables = [...blockCosts, ...program.variables];
  return { variables, constraints: constraints(), warning: program.warning };
}

/**
 * A risk of the mean costs of consecutive blocks of observations. For APUB, this resamples whole
 * blocks (Carlstein's bootstrap), which keeps the dependence between neighbours.
 */
export function overBlocks(risk: RiskMeasure, blockLength: number): RiskMeasure {
  return {
    name: risk.name,
    on({ count }) {
      requireBetween("blockLength", blockLength, 1, Math.max(1, count / 2));
      const averages = blockAverages(count, Math.floor(count / blockLength));
      const ofBlocks = risk.on({ count: averages.rows, values: new Float64Array(0) });
      return {
        weigh(costs, allowedError) {
          const means = new Float64Array(averages.rows).map((_, b) => dotRow(averages, b, costs));
          const weighting = ofBlocks.weigh(means, allowedError);
          return { ...weighting, weights: spread(averages, weighting.weights) };
        },
        linearForm: () => liftProgram(averages, ofBlocks.linearForm()),
      };
    },
  };
}
