import { type Audit, auditCalibration, fitCalibrator } from "@proj/multi-objective";
import { simulateLoans } from "@proj/studies";
import { formatNumber, formatPercent } from "../../output/format.js";
import type { DemoStep } from "./step.js";

const TEST_LOANS = 6000;
const FITTING_LOANS = 24_000;

function summarize({ logLoss, worstZ, verdicts }: Audit): object {
  return { logLoss, worstZ, miscalibrated: verdicts.miscalibrated };
}

export const step: DemoStep = {
  title: "Are these risk scores right for every group?",
  tryIt:
    "prudent calibrate audit examples/loans.csv --label defaulted --score score --groups region,age",
  async run({ seed }) {
    const loans = simulateLoans(TEST_LOANS + FITTING_LOANS, { seed });
    const [test, fitting] = [loans.slice(0, TEST_LOANS), loans.slice(TEST_LOANS)];
    const options = { label: "defaulted", score: "score", groups: ["region", "age", "sex"], seed };
    const before = await auditCalibration(test, options);
    const calibrator = await fitCalibrator(fitting, options);
    const after = await auditCalibration(test, { ...options, calibrator });

    const worst = before.groups.reduce((most, group) => (group.z > most.z ? group : most));
    return {
      json: { groups: before.groups.length, before: summarize(before), after: summarize(after) },
      blocks: () => [
        `On ${test.length} simulated loans, the scores are miscalibrated in ${before.verdicts.miscalibrated} of ${before.groups.length} groups: for ${worst.name} they predict ${formatPercent(worst.expected, 2)} defaults, and ${formatPercent(worst.observed, 2)} happen.`,
        `After multicalibration on other loans, the flagged groups fall to ${after.verdicts.miscalibrated}, and the log loss from ${formatNumber(before.logLoss, 3)} to ${formatNumber(after.logLoss, 3)}.`,
      ],
      figures: (charts, figureOptions) => [
        { title: "Scores as given", figure: charts.auditReliabilityChart(before, figureOptions) },
        {
          title: "After multicalibration",
          figure: charts.auditReliabilityChart(after, figureOptions),
        },
      ],
    };
  },
};
