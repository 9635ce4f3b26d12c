import { meanBound } from "@proj/bootstrap-ucb";
import { repairCosts } from "@proj/studies";
import { formatNumber, formatPercent } from "../../output/format.js";
import type { DemoStep } from "./step.js";

export const step: DemoStep = {
  title: "How high could the average cost really be?",
  tryIt: "prudent bound examples/repairs.csv --column cost",
  async run({ seed }) {
    const { costs, trueMean } = repairCosts(40, seed);
    const { bound, mean, n } = meanBound(costs);
    const failureRate = meanBound(new Uint8Array(n)).bound;
    return {
      json: { bound, mean, n, trueMean, failureRate },
      blocks: () => [
        `${n} simulated repairs cost ${formatNumber(mean, 3)} on average. Allowing for costly repairs that so few may lack, we are 95% confident that the true mean is ${formatNumber(bound, 3)} or less; it is in fact ${trueMean}. Had none of them failed, the failure rate could still be ${formatPercent(failureRate, 2)}.`,
      ],
      figures: (charts, options) => [
        {
          title: "Repair costs and the bound on their mean",
          figure: charts.distributionChart(
            {
              values: costs,
              x: { label: "Cost" },
              markers: [
                { value: mean, label: "sample mean" },
                { value: bound, label: "upper bound" },
              ],
            },
            options,
          ),
        },
      ],
    };
  },
};
