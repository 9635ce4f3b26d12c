import {
  auditCalibration,
  type CalibratorOptions,
  fitCalibrator,
  listSteps,
  type ReadableStep,
  saveCalibrator,
} from "@proj/multi-objective";
import type { Context } from "../../framework/context.js";
import type { Block, Outcome } from "../../output/outcome.js";
import { featureSettings, groupedSettings, namedColumns } from "../grouped/columns.js";
import type { GroupedFlags } from "../grouped/options.js";
import { auditFigures } from "./audit.js";

interface FitFlags extends GroupedFlags, Pick<CalibratorOptions, "method"> {
  readonly score: string;
  readonly save: string;
  readonly report?: string;
}

function describeSteps(steps: readonly ReadableStep[]): Block[] {
  if (steps.length === 0) return ["After Platt scaling, no group needs a step."];
  return [
    "After Platt scaling, these steps are taken in order:",
    {
      columns: ["Group", "Probability above", "Up to", "Odds times"],
      rows: steps.map(({ group, above, upTo, oddsRatio }) => [group, above, upTo, oddsRatio]),
    },
  ];
}

export async function run(flags: FitFlags, context: Context): Promise<Outcome> {
  const table = await context.readTable(flags.file, { columns: namedColumns(flags) });
  const { executor, ...run } = context.run;
  const score = table.resolve(flags.score);
  const options = { ...groupedSettings(table, flags), ...run, score, seed: context.seed };
  const calibrator = await fitCalibrator(table, {
    ...options,
    ...featureSettings(table, flags),
    method: flags.method,
    executor,
  });
  const { method, columns, status, iterations, guarantee, warnings } = calibrator;
  await context.writeJson(flags.save, saveCalibrator(calibrator));

  // An audit of the corrected scores on these rows would flatter them, so only the given ones show.
  const before =
    flags.report && status === "converged" ? await auditCalibration(table, options) : undefined;
  const steps = method === "cells" ? listSteps(calibrator) : undefined;
  const groups = calibrator.groups.length;
  return {
    json: { status, method, rows: table.rowCount, groups, iterations, columns, steps },
    guarantee,
    warnings,
    failed: status !== "converged",
    blocks: () => [
      {
        fields: [
          ["Status", status],
          ["Method", method],
          ["Rows", table.rowCount],
          ["Groups", `${groups}, each with at least ${flags.minGroupSize} rows`],
          ["Scoring needs", columns.join(", ")],
          ["Saved to", flags.save],
        ],
      },
      ...(steps ? describeSteps(steps) : []),
      "Check it on other rows, with `prudent calibrate audit` and --model.",
    ],
    figures: before && auditFigures(before, " before correction"),
  };
}
