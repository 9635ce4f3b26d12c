import { dot } from "@proj/linalg";
import { probabilitiesOf } from "../problem/problem.js";
import type { RiskDefinition } from "./definition.js";
import type { RiskMeasure } from "./risk-measure.js";

/** The expected cost. On observations, this is the sample average approximation (SAA). */
export function meanRisk(): RiskMeasure {
  return {
    name: "mean",
    on(scenarios) {
      const weights = probabilitiesOf(scenarios);
      return {
        weigh: (costs) => ({ value: dot(weights, costs), weights }),
        linearForm: () => ({ costWeights: weights, variables: [], constraints: [] }),
      };
    },
  };
}

export const mean: RiskDefinition = {
  parameters: [],
  formulate: (problem) => ({ problem, risk: meanRisk() }),
};
