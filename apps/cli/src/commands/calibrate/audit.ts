import {
  type Audit,
  auditCalibration,
  type GroupAudit,
  loadCalibrator,
  modelColumns,
} from "@proj/multi-objective";
import type { Context } from "../../framework/context.js";
import { formatInterval, formatNumber } from "../../output/format.js";
import type { Block, Outcome } from "../../output/outcome.js";
import { groupedSettings, namedColumns } from "../grouped/columns.js";
import type { GroupedFlags } from "../grouped/options.js";

interface AuditFlags extends GroupedFlags {
  readonly score: string;
  readonly model?: string;
  readonly alpha: number;
  readonly tolerance: number;
  readonly all?: boolean;
}

const LISTED = 15;

function groupTable(groups: readonly GroupAudit[]): Block {
  const rounded = (value: number): number => Number(value.toFixed(2));
  return {
    columns: ["Group", "Rows", "Obs./exp.", "Interval", "AUC", "z", "Corrected p", "Verdict"],
    rows: groups.map((group) => [
      group.name,
      group.rows,
      rounded(group.observedOverExpected.estimate),
      formatInterval(group.observedOverExpected.interval, 3),
      group.auc && rounded(group.auc.estimate),
      rounded(group.z),
      formatNumber(group.adjustedPValue, 2),
      group.verdict,
    ]),
  };
}

function describe(audit: Audit, audited: string, flags: AuditFlags): Block[] {
  const [everyone, ...others] = audit.groups;
  others.sort((a, b) => a.pValue - b.pValue || b.z - a.z);
  const listed = flags.all ? others : others.slice(0, LISTED);
  const { miscalibrated, passed, inconclusive } = audit.verdicts;
  const unlisted = others.length - listed.length;
  return [
    {
      fields: [
        ["Audited", audited],
        ["Rows", audit.rows],
        ["Log loss", audit.logLoss],
        ["Groups", `${audit.groups.length}, each with at least ${flags.minGroupSize} rows`],
        [
          "Verdicts",
          `${miscalibrated} miscalibrated, ${passed} passed, ${inconclusive} inconclusive`,
        ],
      ],
    },
    groupTable([everyone, ...listed]),
    ...(unlisted > 0 ? [`Add --all to list the ${unlisted} less suspect groups.`] : []),
  ];
}

export function auditFigures(audit: Audit, when = ""): Outcome["figures"] {
  return (charts, figureOptions) => [
    {
      title: `Observed over expected${when}`,
      caption: "The most suspect groups. To the right of 1, the scores understate the risk.",
      figure: charts.auditRatioChart(audit, figureOptions),
    },
    {
      title: `Reliability${when}`,
      caption: "Calibrated scores lie on the diagonal. Larger dots hold more rows.",
      figure: charts.auditReliabilityChart(audit, figureOptions),
    },
  ];
}

export async function run(flags: AuditFlags, context: Context): Promise<Outcome> {
  const calibrator = flags.model ? loadCalibrator(await context.readText(flags.model)) : undefined;
  const needed = [...namedColumns(flags), ...(calibrator ? modelColumns(calibrator).keys() : [])];
  const table = await context.readTable(flags.file, { columns: needed });
  const score = table.resolve(flags.score);
  const isCorrected = calibrator !== undefined && table.resolve(calibrator.score) === score;
  const audit = await auditCalibration(table, {
    ...groupedSettings(table, flags),
    score: isCorrected ? calibrator.score : score,
    calibrator,
    alpha: flags.alpha,
    tolerance: flags.tolerance,
    seed: context.seed,
    signal: context.signal,
    onProgress: context.onProgress,
  });

  const audited = isCorrected ? `${score}, calibrated by ${flags.model}` : score;
  const { guarantee, warnings, ...results } = audit;
  return {
    json: { audited, minGroupSize: flags.minGroupSize, ...results },
    guarantee,
    warnings,
    blocks: () => describe(audit, audited, flags),
    figures: auditFigures(audit),
  };
}
