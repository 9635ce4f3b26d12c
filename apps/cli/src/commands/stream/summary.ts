import {
  type Baselines,
  type Confusion,
  type Drift,
  type Metrics,
  type StreamResult,
  topWeights,
} from "@proj/online-structured";
import { formatNumber, formatPercent } from "../../output/format.js";
import type { Block, Outcome } from "../../output/outcome.js";
import { type AnyLearner, namesOf, type StreamFlags } from "./flags.js";

const MAX_SHOWN_CLASSES = 12;
const MAX_SHOWN_DRIFTS = 10;

type Measure = readonly [
  name: string,
  key: Exclude<keyof Metrics, "positive" | "confusion">,
  show: (value: number) => string,
];

const share = (value: number): string => formatPercent(value, 4);
const amount = (value: number): string => formatNumber(value, 4);

/** Whether a task's loss is a share of mistakes, and not an amount. */
const hasShareLoss = (task: string): boolean =>
  !["regression", "ordinal", "cost-matrix"].includes(task);

function measuresOf(task: string, { positive }: Metrics, coverage?: number): Measure[] {
  if (coverage !== undefined) {
    return [
      ["Mean absolute error", "mae", amount],
      ["Root mean squared error", "rmse", amount],
      [`Within the ${formatPercent(coverage)} interval`, "coverage", share],
      ["Its mean width", "intervalWidth", amount],
    ];
  }
  const isShare = hasShareLoss(task);
  const name = task === "multilabel" ? "Error per label" : isShare ? "Error" : "Mean loss";
  const about = task === "multilabel" ? "" : positive ? ` (${positive})` : " (mean)";
  return [
    [name, "errorRate", isShare ? share : amount],
    ["Log loss", "logLoss", amount],
    ["AUC", "auc", amount],
    [`Precision${about}`, "precision", share],
    [`Recall${about}`, "recall", share],
  ];
}

function metricsTable(
  title: string,
  measures: Measure[],
  metrics: Metrics,
  baselines: Baselines,
): Block {
  const sides = [metrics, baselines.majority, baselines.noChange];
  return {
    columns: [title, "Learner", metrics.mae === undefined ? "Majority" : "Mean", "No change"],
    rows: measures
      .filter(([, key]) => metrics[key] !== undefined)
      .map(([name, key, show]) => [
        name,
        ...sides.map((side) => (side[key] === undefined ? undefined : show(side[key]))),
      ]),
  };
}

function confusionTable(confusion: Confusion | undefined): Block[] {
  if (!confusion || confusion.classes.length > MAX_SHOWN_CLASSES) return [];
  const { classes, counts } = confusion;
  const columns = ["True \\ predicted", ...classes];
  return [{ columns, rows: counts.map((row, truth) => [classes[truth], ...row]) }];
}

function driftText(drifts: readonly Drift[]): string {
  if (drifts.length === 0) return "No drift was detected.";
  const shown = drifts.slice(-MAX_SHOWN_DRIFTS);
  const which = shown.length < drifts.length ? ` ${drifts.length} times, most recently` : "";
  const places = shown.map(({ start, detected }) => `${start} (detected at ${detected})`);
  return `Drift: the loss rose${which} from labelled row ${places.join(", ")}.`;
}

function scoreBlocks(
  { space }: AnyLearner,
  result: StreamResult,
  { delay, window }: StreamFlags,
): Block[] {
  const { rounds, metrics, baselines, rollingMetrics, rollingBaselines } = result;
  const measures = measuresOf(space.description.kind, metrics, space.coverage);
  const [[, , show]] = measures;
  const served = `Without following runs of labels, as when it is served, the learner's error is ${show(result.servedErrorRate)}, and lately ${show(result.rollingServedErrorRate)}.`;
  const followsRuns = result.warnings.some(({ code }) => code === "label-runs");
  return [
    metricsTable("All rows", measures, metrics, baselines),
    ...(rounds > window
      ? [metricsTable(`Last ${window}`, measures, rollingMetrics, rollingBaselines)]
      : []),
    ...confusionTable(metrics.confusion),
    `Each row was predicted before its label was learned${delay > 0 ? `, ${delay} rows later` : ""}. The baselines give the usual label so far, and the last one known.`,
    ...(followsRuns ? [served] : []),
    driftText(result.drifts),
  ];
}

/** What the command prints. */
export function outcomeOf(learner: AnyLearner, result: StreamResult, flags: StreamFlags): Outcome {
  const { status: _, rows, rounds, history, joins, guarantee, warnings, ...scores } = result;
  const { delay, window, show: count } = flags;
  const { mode, space, expectedLoss } = learner;
  const task = space.description.kind;
  const classCount = task === "binary" ? undefined : namesOf(learner)?.length;
  const weights = count ? topWeights(learner, { count }) : undefined;

  return {
    json: {
      rounds,
      ...(rounds > 0 && scores),
      rows,
      joins,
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
          ["Task", classCount === undefined ? task : `${task} (${classCount})`],
          ["Mode", mode],
          ["Labels joined", joins?.joined],
          ["Rows waiting", joins?.pending],
          ["Rows expired", joins?.expired],
          ["Expected loss", expectedLoss],
        ],
      },
      ...(rounds > 0
        ? scoreBlocks(learner, result, flags)
        : ["No row has a label, so nothing was scored or learned."]),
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
              caption: `Over the last ${window} rows. A vertical line marks where a detected drift began, and a peak's width is the time taken to adapt.`,
              figure: charts.rollingErrorChart(history, {
                ...options,
                drifts: result.drifts,
                isShare: hasShareLoss(task),
              }),
            },
          ],
  };
}
