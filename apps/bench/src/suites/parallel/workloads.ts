import { type ChoiceData, fitLatentClass, fitMixedLogit, longChoices } from "@proj/choice-models";
import { type Executor, sum } from "@proj/core";
import { applyCalibrator, fitCalibrator } from "@proj/multi-objective";
import { crossValidate, decide, evaluateDecision } from "@proj/stochastic-programming";
import { coverageStudy, productMix, saaVersusApubStudy, simulateLoans } from "@proj/studies";
import { type Job, job } from "../../benchmark.js";
import {
  electricity,
  NORMAL_TASTES,
  TARIFF_FORMULA,
  TARIFF_LAYOUT,
} from "../choice/electricity.js";
import { instance, PLAN_ONLY } from "../two-stage/instances.js";
import { recordTasks } from "./replay.js";
import { idleTask } from "./tasks.js";

export interface Workload {
  readonly id: string;
  readonly work: string;
  readonly needsData?: boolean;
  /** How far the answers on two executors may differ. Default 0. */
  readonly tolerance?: number;
  on(executor: Executor): Job | Promise<Job>;
}

export const stormSubproblems: Workload = {
  id: "storm-subproblems",
  work: "storm, 1,000 scenarios, the subproblems of a whole solve",
  needsData: true,
  tolerance: 1e-7,
  async on(executor) {
    const problem = instance("storm", 1000);
    const replay = await recordTasks((recorder) =>
      decide(problem, { ...PLAN_ONLY, executor: recorder }),
    );
    const costsOf = (batch: unknown): number => sum((batch as { costs: Float64Array }).costs);
    return job({ run: () => replay(executor), answer: (last) => ({ costs: last.map(costsOf) }) });
  },
};

export function solving(name: string, scenarios: number): Workload {
  return {
    id: `${name}-${scenarios}`,
    work: `${name}, ${scenarios.toLocaleString("en-US")} scenarios, the whole solve`,
    needsData: true,
    tolerance: 2e-6,
    on(executor) {
      const problem = instance(name, scenarios);
      return job({
        run: () => decide(problem, { ...PLAN_ONLY, executor }),
        answer: (result) => ({ objective: result.decision ? result.objective : Number.NaN }),
      });
    },
  };
}

export const criteriaStudy: Workload = {
  id: "saa-vs-apub",
  work: "SAA against APUB, 200 replications at N = 120",
  on: (executor) =>
    job({
      run: () => saaVersusApubStudy({ sizes: [120], replications: 200, executor }),
      answer: ({ outcomes }) => ({ costs: outcomes.flatMap(({ costs }) => costs) }),
    }),
};

export function coverage(replications: number): Workload {
  return {
    id: `coverage-${replications}`,
    work: `Coverage study, ${replications} replications of 6 cases`,
    on: (executor) =>
      job({
        run: () => coverageStudy({ sizes: [20, 80], replications, executor }),
        answer: ({ populations }) => ({
          margins: populations.flatMap(({ methods }) => methods.flatMap(({ margin }) => margin)),
        }),
      }),
  };
}

export const outOfSample: Workload = {
  id: "out-of-sample",
  work: "A product mix decision on 20,000 new observations",
  tolerance: 1e-9,
  async on(executor) {
    const { decision = new Map() } = await decide(productMix().sample(120, 1), PLAN_ONLY);
    const unseen = productMix().sample(20_000, 2);
    return job({
      run: () => evaluateDecision(unseen, decision, { executor }),
      answer: ({ mean }) => ({ mean }),
    });
  },
};

export function idleRound(count: number): Workload {
  return {
    id: `idle-${count}`,
    work: `One round of ${count.toLocaleString("en-US")} inputs that do nothing`,
    async on(executor) {
      const session = await executor.open(idleTask, null);
      const inputs = Array.from({ length: count }, (_, input) => input);
      return job({ run: () => session.map(inputs), answer: (all) => ({ total: sum(all) }) });
    },
  };
}

function fittingElectricity(
  id: string,
  work: string,
  estimate: (
    data: ChoiceData,
    options: { formula: string; executor: Executor },
  ) => Promise<{ logLikelihood: number }>,
): Workload {
  return {
    id,
    work,
    needsData: true,
    on(executor) {
      const data = longChoices(electricity(), TARIFF_LAYOUT);
      return job({
        run: () => estimate(data, { formula: TARIFF_FORMULA, executor }),
        answer: ({ logLikelihood }) => ({ logLikelihood }),
      });
    },
  };
}

export const mixedLogit: Workload = fittingElectricity(
  "mixed-logit",
  "Mixed logit, Electricity, 600 draws",
  (data, options) => fitMixedLogit(data, { ...options, random: NORMAL_TASTES, draws: 600 }),
);

export const multistart: Workload = fittingElectricity(
  "multistart",
  "Four latent classes, Electricity, from several starts",
  (data, options) => fitLatentClass(data, { ...options, classes: 4 }),
);

export const crossValidation: Workload = {
  id: "cross-validation",
  work: "Five-fold cross-validation of a product mix on 2,000 observations",
  on(executor) {
    const problem = productMix().sample(2000, 1);
    return job({
      run: () => crossValidate(problem, { executor }),
      answer: ({ mean }) => ({ mean }),
    });
  },
};

export const boostedFolds: Workload = {
  id: "boosted-folds",
  work: "A calibrator's trees in five folds, 100,000 rows",
  on(executor) {
    const rows = simulateLoans(100_000);
    const columns = { label: "defaulted", score: "score", groups: ["region", "age", "sex"] };
    return job({
      run: () => fitCalibrator(rows, { ...columns, features: ["income", "debt"], executor }),
      answer: (calibrator) => ({ total: sum(applyCalibrator(calibrator, rows).calibrated) }),
    });
  },
};
