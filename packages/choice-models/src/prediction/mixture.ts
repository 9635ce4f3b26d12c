import { createWorkspace } from "@proj/linalg";
import type { ChoiceData } from "../data/choice-data.js";
import { longestRun } from "../data/offsets.js";
import { rowsOf } from "../models/mixed/panel-kernel.js";
import type { FeatureRows } from "./feature-rows.js";
import type { Population } from "./population.js";
import { overflow } from "./predictor.js";

/** Each offer's logit probability, averaged over many types. The SIMD kernels run along the types. */
export function mixtureProbabilities(
  data: ChoiceData,
  { codes, columns, width, values }: FeatureRows,
  population: Population,
): Float64Array {
  const { offsets } = data;
  const types = population.shares.length;
  const { kernels, shares, total, ...work } = createWorkspace({
    float64: {
      tastes: population.tastes.length * types,
      strengths: longestRun(offsets) * types,
      shares: types,
      total: types,
    },
  });
  const tastes = rowsOf(work.tastes, types).row;
  const strengths = rowsOf(work.strengths, types).row;
  for (const [column, row] of tastes.entries()) row.set(population.tastes[column]);
  shares.set(population.shares);

  const probabilities = new Float64Array(codes.length);
  for (let situation = 0; situation < data.situations.length; situation++) {
    const start = offsets[situation];
    const offers = strengths.slice(0, offsets[situation + 1] - start);
    const peak = total.fill(-Infinity);
    for (const [i, utility] of offers.entries()) {
      const own = columns[codes[start + i]];
      utility.fill(0);
      for (let k = 0; k < own.length; k++)
        kernels.addScaled(utility, values[(start + i) * width + k], tastes[own[k]]);
      kernels.maximum(peak, peak, utility);
    }
    for (const row of offers) kernels.subtract(row, row, peak);
    total.fill(0);
    for (const row of offers) {
      kernels.exp(row, row);
      kernels.add(total, total, row);
    }
    kernels.divide(total, shares, total);
    for (const [i, row] of offers.entries()) probabilities[start + i] = kernels.dot(row, total);
    if (Number.isNaN(probabilities[start])) throw overflow(data, situation);
  }
  return probabilities;
}
