import type { Warning } from "@proj/core";
import { formatNumber, formatPercent } from "../../output/format.js";
import type { Block, Outcome } from "../../output/outcome.js";
import type { AnyLearner, StreamFlags } from "./flags.js";
import { namesOf } from "./labels.js";
import type { StreamRun } from "./run.js";

/** Fewer rounds than this say little about whether the learner beats the baseline. */
const MIN_ROUNDS_TO_COMPARE = 100;

interface TopWeight {
  readonly feature: string;
  /** The class that the feature favours most or, with one score, that score. */
  readonly score: string;
  readonly weight: number;
}

function topWeights(learner: AnyLearner, count: number): TopWeight[] {
  const { scoreNames, independent } = learner.space;
  if (scoreNames.length === 0) return [];
  // Among rival classes the telling weight is the highest; for a yes or no, either sign tells.
  const strength = independent ? Math.abs : (weight: number): number => weight;
  return Array.from(learner.weights(), ([feature, weights]) => {
    const best = weights.reduce(
      (a, weight, k) => (strength(weight) > strength(weights[a]) ? k : a),
      0,
    );
    return { feature, score: scoreNames[best], weight: weights[best] };
  })
    .sort((a, b) => strength(b.weight) - strength(a.weight))
    .slice(0, count);
}

function warningsOf({ learner, validation, rows }: StreamRun): Warning[] {
  const { rounds, errorRate, noChangeErrorRate } = validation.rates();
  const warnings: Warning[] = [...learner.warnings];
  if (rounds > 0 && rounds < rows) {
    const message = `${rows - rounds} of ${rows} rows have no label, so they were neither scored nor learned.`;
    warnings.push({ code: "unlabelled-rows", message });
  }
  const classes = learner.space.description.kind === "multiclass" ? namesOf(learner).length : 0;
  if (learner.rounds >= MIN_ROUNDS_TO_COMPARE && 2 * classes > learner.rounds) {
    const message = `${learner.rounds} labels fall into ${classes} classes, too many to learn. Is the label a measurement or an id?`;
    warnings.push({ code: "many-classes", message });
  }
  if (rounds >= MIN_ROUNDS_TO_COMPARE && errorRate > noChangeErrorRate) {
    const message =
      "Repeating the last label does better than the learner. Try giving that label as a feature.";
    warnings.push({ code: "no-change-wins", message });
  }
  return warnings;
}

/** What the command prints. */
export function summarise(run: StreamRun, { delay, window, show: count }: StreamFlags): Outcome {
  const { learner, validation, rows } = run;
  const { mode, space, expectedLoss } = learner;
  const { rounds, ...rates } = validation.rates();
  const task = space.description.kind;
  const weights = count ? topWeights(learner, count) : undefined;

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
    guarantee: learner.guarantee,
    warnings: warningsOf(run),
    blocks: () => [
      {
        fields: [
          ["Rows", rows],
          ["Task", task === "binary" ? task : `${task} (${namesOf(learner).length})`],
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
              figure: charts.rollingErrorChart(validation.history(), options),
            },
          ],
  };
}
