import { type StreamResult, topWeights } from "@proj/online-structured";
import { formatNumber, formatPercent } from "../../output/format.js";
import type { Block, Outcome } from "../../output/outcome.js";
import type { AnyLearner, StreamFlags } from "./flags.js";

/** What the command prints. */
export function summarise(
  learner: AnyLearner,
  { status: _, rows, rounds, history, guarantee, warnings, ...rates }: StreamResult,
  { delay, window, show: count }: StreamFlags,
): Outcome {
  const { mode, space, expectedLoss } = learner;
  const { kind: task, classes, levels, labels } = space.description;
  const names = (classes ?? levels ?? labels) as readonly unknown[];
  const weights = count ? topWeights(learner, { count }) : undefined;

  function errorBlocks(): Block[] {
    const isShare = task !== "ordinal" && task !== "cost-matrix";
    const show = (value: number): string =>
      isShare ? formatPercent(value, 4) : formatNumber(value, 4);
    const measure = task === "multilabel" ? "Error per label" : isShare ? "Error" : "Mean loss";
    return [
      {
        columns: [measure, "All rows", `Last ${Math.min(window, rounds)}`],
        rows: [
          ["Learner", show(rates.errorRate), show(rates.rollingErrorRate)],
          ["No change", show(rates.noChangeErrorRate), show(rates.rollingNoChangeErrorRate)],
        ],
      },
      `Each row was predicted before its label was learned${delay > 0 ? `, ${delay} rows later` : ""}. "No change" repeats the last label known.`,
    ];
  }

  return {
    json: {
      rounds,
      ...(rounds > 0 && rates),
      rows,
      delay,
      window,
      task,
      mode,
      expectedLoss,
      weights,
    },
    guarantee,
    warnings,
    blocks: () => [
      {
        fields: [
          ["Rows", rows],
          ["Task", task === "binary" ? task : `${task} (${names.length})`],
          ["Mode", mode],
          ["Expected loss", expectedLoss],
        ],
      },
      ...(rounds > 0 ? errorBlocks() : ["No row has a label, so nothing was scored or learned."]),
      ...(weights
        ? [
            {
              columns: ["Feature", "For", "Weight"],
              rows: weights.map((top) => [top.feature, top.score, top.weight]),
            },
          ]
        : []),
    ],
    figures: (charts, options) =>
      rounds === 0
        ? []
        : [
            {
              title: "Rolling error",
              caption: `Over the last ${window} rows. A peak marks a change; its width is the time taken to adapt.`,
              figure: charts.rollingErrorChart(history, options),
            },
          ],
  };
}
