import { createLearner, runLearner, saveLearner } from "@proj/online-structured";
import { csvFile, jsonFile } from "../framework/files.js";
import { percent, rounded } from "../framework/format.js";
import type { Job } from "../framework/job.js";
import type { Input } from "./input.js";
import { streamRecipe, WINDOW } from "./recipe.js";

const MEASURES = {
  errorRate: "Error",
  logLoss: "Log loss",
  auc: "Area under the ROC curve",
  rmse: "Root mean squared error",
} as const;

export const job: Job<Input> = async (input, { readTable, onProgress }) => {
  const { data, label, ignore, mode, delay } = input;
  const table = await readTable(data);
  const learner = createLearner({ mode });
  const predicted: unknown[] = [];
  const result = await runLearner(learner, table, {
    label,
    ignore,
    delay,
    window: WINDOW,
    onProgress,
    onPrediction: (prediction) => predicted.push(prediction.label),
  });

  const { rounds, history, metrics, baselines, guarantee, warnings } = result;
  const isShare = metrics.mae === undefined;
  const show = isShare ? percent : rounded;
  const sides = [metrics, baselines.majority, baselines.noChange];
  const x = history.map((rates) => rates.rounds);
  return {
    headline: `Over ${rounded(rounds)} rows, each predicted before it was learned, the learner is ${isShare ? `wrong about ${label} in ${show(metrics.errorRate)} of them` : `off by ${show(metrics.errorRate)} on average`}.`,
    highlights: [
      { label: "Learner's error", value: show(metrics.errorRate), note: "since the start" },
      {
        label: "Usual value's error",
        value: show(baselines.majority.errorRate),
        note: "always guessing that",
      },
      {
        label: "Last value's error",
        value: show(baselines.noChange.errorRate),
        note: "repeating the last label",
      },
    ],
    figures: [
      {
        title: "Rolling error",
        caption: `Over the last ${WINDOW} rows. A peak shows a change, and its width the time taken to adapt.`,
        chart: "lineChart",
        data: {
          series: [
            { name: "Learner", x, y: history.map((rates) => rates.rollingErrorRate) },
            {
              name: "Usual value",
              x,
              y: history.map((rates) => rates.rollingMajorityErrorRate),
              dashed: true,
            },
          ],
          x: { label: "Rows seen" },
          y: { label: "Error", percent: isShare },
        },
      },
    ],
    tables: [
      {
        title: "Measures",
        name: "measures.csv",
        columns: ["Measure", "Learner", "Usual value", "Last value"],
        rows: Object.entries(MEASURES)
          .map(([key, name]) => [name, ...sides.map((side) => side[key as keyof typeof MEASURES])])
          .filter(([, own]) => own !== undefined),
      },
    ],
    files: [
      await csvFile(
        "Your rows, with predictions",
        "predictions.csv",
        { predicted: predicted as string[] },
        table,
      ),
      jsonFile("The saved model", "model.json", saveLearner(learner)),
      jsonFile("The whole result", "result.json", result),
    ],
    recipe: streamRecipe(input),
    guarantee,
    warnings,
  };
};
