import { applyCalibrator, loadCalibrator } from "@proj/multi-objective";
import type { Context } from "../../framework/context.js";
import type { Outcome } from "../../output/outcome.js";

interface ApplyFlags {
  readonly file: string;
  readonly model: string;
  readonly out: string;
}

export async function run(flags: ApplyFlags, context: Context): Promise<Outcome> {
  const calibrator = loadCalibrator(await context.readText(flags.model));
  const table = await context.readTable(flags.file);
  const { calibrated, warnings } = applyCalibrator(calibrator, table);
  await context.writeTable(flags.out, { calibrated }, table);
  return {
    json: { rows: table.rowCount },
    warnings,
    blocks: () => [`Wrote ${table.rowCount} rows with a column "calibrated" to ${flags.out}.`],
    figures(charts, options) {
      const scores = table.numbers(calibrator.score);
      const changes = calibrated.map((value, row) => value - scores[row]);
      return [
        {
          title: "Calibrated probabilities",
          figure: charts.distributionChart(
            { values: calibrated, x: { label: "Probability" } },
            options,
          ),
        },
        {
          title: "Corrections",
          caption: "To the right of 0, the score understated the risk.",
          figure: charts.distributionChart(
            { values: changes, x: { label: "Calibrated less score" } },
            options,
          ),
        },
      ];
    },
  };
}
