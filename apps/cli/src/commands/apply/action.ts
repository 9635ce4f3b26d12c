import { InputError, parseJson, type SavedFormat, showValue, type Warning } from "@proj/core";
import {
  loadFairClassifier,
  loadLogisticModel,
  predictFair,
  predictLogistic,
} from "@proj/multi-objective";
import type { FileTable, NewColumns } from "@proj/tables";
import type { Context } from "../../framework/context.js";
import type { Outcome } from "../../output/outcome.js";

interface ApplyFlags {
  readonly file: string;
  readonly model: string;
  readonly out: string;
  readonly key?: string;
}

type Predictor = (table: FileTable) => {
  added: NewColumns;
  probabilities: Float64Array;
  warnings: readonly Warning[];
};

function logisticPredictor(saved: unknown): Predictor {
  const model = loadLogisticModel(saved);
  return (table) => {
    const result = predictLogistic(model, table);
    return { ...result, added: { probability: result.probabilities } };
  };
}

function fairPredictor(saved: unknown, key: string | undefined, seed: number): Predictor {
  const classifier = loadFairClassifier(saved);
  return (table) => {
    const result = predictFair(classifier, table, { key, seed });
    return { ...result, added: { chance: result.probabilities, decision: result.decisions } };
  };
}

async function loadPredictor({ model, key }: ApplyFlags, context: Context): Promise<Predictor> {
  const saved = parseJson(model, await context.readText(model));
  const format = (saved as Partial<SavedFormat> | null)?.format;
  if (format === "prudent/logistic-model") return logisticPredictor(saved);
  if (format === "prudent/fair-classifier") return fairPredictor(saved, key, context.seed);
  const mend = format === "prudent/calibrator" ? " Use `prudent calibrate apply`." : "";
  const message = `${model} was not saved by minimax or fair: its format is ${showValue(format)}.${mend}`;
  throw new InputError("invalid-format", message);
}

export async function run(flags: ApplyFlags, context: Context): Promise<Outcome> {
  const predict = await loadPredictor(flags, context);
  const table = await context.readTable(flags.file);
  const { added, probabilities, warnings } = predict(table);
  await context.writeTable(flags.out, added, table);
  const columns = Object.keys(added);
  return {
    json: { rows: table.rowCount, columns },
    warnings,
    blocks: () => [
      `Wrote ${table.rowCount} rows with ${columns.map(showValue).join(" and ")} to ${flags.out}.`,
    ],
    figures: (charts, options) => [
      {
        title: "Predictions",
        figure: charts.distributionChart(
          { values: probabilities, x: { label: columns[0] } },
          options,
        ),
      },
    ],
  };
}
