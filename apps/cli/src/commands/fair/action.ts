import {
  type FairnessConstraint,
  type FairnessReport,
  fitFair,
  saveFairClassifier,
} from "@proj/multi-objective";
import type { Context } from "../../framework/context.js";
import type { Block, Cell, Outcome } from "../../output/outcome.js";
import { formatEstimate, limitGroups, readLearning } from "../grouped/learning.js";
import type { LearningFlags } from "../grouped/options.js";

interface FairFlags extends LearningFlags {
  readonly constraint: FairnessConstraint;
  readonly slack: number;
}

const SELECTION = { rate: "selectionRate", name: "Selection rate" } as const;
const TRUE_POSITIVES = { rate: "truePositiveRate", name: "True positive rate" } as const;
const FALSE_POSITIVES = { rate: "falsePositiveRate", name: "False positive rate" } as const;
const CONSTRAINED = {
  "demographic-parity": [SELECTION],
  "equal-opportunity": [TRUE_POSITIVES],
  "equalized-odds": [TRUE_POSITIVES, FALSE_POSITIVES],
};

function summaryRows(rows: string, report?: FairnessReport): Cell[][] {
  if (!report) return [];
  return [report.model, report.pooled].map(({ errorRate, violation }, side) => [
    rows,
    side === 0 ? "fair" : "unconstrained",
    formatEstimate(errorRate),
    formatEstimate(violation),
  ]);
}

function describeGroups(report: FairnessReport, where: string, flags: FairFlags): Block[] {
  const [listed, rest] = limitGroups(report.groups, flags.all);
  const tables = CONSTRAINED[flags.constraint].flatMap(({ rate, name }) => [
    { heading: `${name} on ${where}` },
    {
      columns: ["Group", "Rows", "Fair", "Unconstrained"],
      rows: listed.map(({ name: group, rows, model, pooled }) => [
        group,
        rows,
        formatEstimate(model[rate]),
        formatEstimate(pooled[rate]),
      ]),
    },
  ]);
  return [...tables, ...rest];
}

export async function run(flags: FairFlags, context: Context): Promise<Outcome> {
  const { constraint, slack, save } = flags;
  const { table, options, heldOutRows } = await readLearning(flags, context);
  const score = flags.score && table.resolve(flags.score);
  const fit = await fitFair(table, { ...options, score, constraint, slack });
  if (save) await context.writeJson(save, saveFairClassifier(fit));

  const { method, status, iterations, columns, certificate, training, heldOut } = fit;
  const rules = fit.rules.length;
  const report = heldOut ?? training;
  const where = heldOut ? heldOutRows : "the fitted rows";
  return {
    json: {
      constraint,
      slack,
      method,
      rules,
      columns,
      status,
      iterations,
      certificate,
      training,
      heldOut,
    },
    guarantee: fit.guarantee,
    warnings: fit.warnings,
    failed: status !== "optimal" && status !== "converged",
    blocks: () => [
      {
        fields: [
          ["Status", status],
          ["Constraint", `${constraint}, within ${slack}`],
          ["Groups", `${training.groups.length}, each with at least ${flags.minGroupSize} rows`],
          ["Classifier", `a random choice among ${rules} (${method})`],
          ["Gap", certificate?.gap],
          ["Predicting needs", columns.join(", ")],
          ["Saved to", save],
        ],
      },
      {
        columns: ["Rows", "Classifier", "Error rate", "Largest rate gap"],
        rows: [...summaryRows("fitted", training), ...summaryRows("held-out", heldOut)],
      },
      ...describeGroups(report, where, flags),
    ],
    figures: (charts, figureOptions) =>
      CONSTRAINED[constraint].map(({ rate, name }) => ({
        title: `${name} on ${where}`,
        figure: charts.groupRateChart(report, rate, figureOptions),
      })),
  };
}
