import {
  type FairFit,
  type FairnessConstraint,
  type FairnessReport,
  type FairOptions,
  fitFair,
  type Goal,
  type GoalOptions,
  saveFairClassifier,
} from "@proj/multi-objective";
import type { Context } from "../../framework/context.js";
import { formatNumber, formatPercent } from "../../output/format.js";
import type { Block, Cell, Outcome } from "../../output/outcome.js";
import { formatEstimate, limitGroups } from "../grouped/format.js";
import { readLearning } from "../grouped/learning.js";
import type { LearningFlags } from "../grouped/options.js";
import { describeRule } from "./rule.js";

interface FairFlags
  extends LearningFlags,
    GoalOptions,
    Pick<FairOptions, "slack" | "allowForSampling" | "frontier" | "ridge"> {
  readonly constraint: FairnessConstraint;
  readonly report?: string;
}

const RATE_NAMES = {
  selectionRate: "Selection rate",
  truePositiveRate: "True positive rate",
  falsePositiveRate: "False positive rate",
};

function describeGoal({
  objective,
  falsePositiveCost,
  falseNegativeCost,
  budget = 0,
}: Goal): string {
  return {
    error: "the fewest mistakes",
    balanced: "the least balanced error, in which both labels count alike",
    costs: `the least cost, at ${falsePositiveCost} for a false positive and ${falseNegativeCost} for a false negative`,
    budget: `the most positive rows among ${formatPercent(budget)} selected`,
  }[objective];
}

function headline({ heldOut, allowForSampling }: FairFit, where: string): string {
  if (!heldOut) return "The constraint holds on the fitted rows, and was not checked on others.";
  const gaps = heldOut.groups.flatMap(({ name, rows, gaps }) =>
    gaps.map((each) => ({ ...each, name, rows, gap: Math.abs(each.gap) })),
  );
  const largest = gaps.reduce((most, each) => (each.gap > most.gap ? each : most));
  const place = `${RATE_NAMES[largest.rate].toLowerCase()} of ${largest.name}, ${largest.rows} rows`;
  const broken = gaps.filter(({ gap, allowed }) => gap > allowed).length;
  const limit = allowForSampling ? "the slack and its sampling error allow" : "the slack";
  const verdict = heldOut.kept
    ? `Every gap is within ${allowForSampling ? "what " : ""}${limit}.`
    : `The constraint does not hold there: ${broken} of the gaps are larger than ${limit}.`;
  return `On ${where}, the largest gap is ${largest.gap.toFixed(3)} (${place}), against ${heldOut.pooled.violation.estimate.toFixed(3)} unconstrained. ${verdict}`;
}

function summaryRows(rows: string, report?: FairnessReport): Cell[][] {
  if (!report) return [];
  return (["model", "pooled"] as const).map((side) => [
    rows,
    side === "model" ? "fair" : "unconstrained",
    formatNumber(report[side].cost.estimate, 4),
    ...[report.groups[0][side].selectionRate, report.groups[0][side].truePositiveRate].map((rate) =>
      rate?.estimate.toFixed(3),
    ),
    formatEstimate(report[side].errorRate),
    formatEstimate(report[side].violation),
  ]);
}

function describeGroups(report: FairnessReport, where: string, all?: boolean): Block[] {
  const [listed, rest] = limitGroups(report.groups, all, ({ gaps }) =>
    gaps.some(({ gap, allowed }) => !report.kept && Math.abs(gap) > allowed),
  );
  const tables = report.groups[0].gaps.flatMap(({ rate }, index) => [
    { heading: `${RATE_NAMES[rate]} on ${where}` },
    {
      columns: ["Group", "Rows", "Fair", "Gap", "Allowed", "Unconstrained"],
      rows: listed.map(({ name, rows, model, pooled, gaps }, place) => [
        name,
        rows,
        formatEstimate(model[rate]),
        ...[gaps[index].gap, gaps[index].allowed].map((gap) => (place > 0 ? gap.toFixed(3) : "")),
        formatEstimate(pooled[rate]),
      ]),
    },
  ]);
  return [...tables, ...rest];
}

function describe(fit: FairFit, flags: FairFlags, where: string): Block[] {
  const { training, heldOut, frontier } = fit;
  const within = fit.allowForSampling ? `${fit.slack} or a group's sampling error` : fit.slack;
  const points = frontier?.map(({ violation, cost }) => [
    violation.toFixed(3),
    formatNumber(cost, 4),
  ]);
  return [
    headline(fit, where),
    {
      fields: [
        ["Status", fit.status],
        ["Goal", describeGoal(fit.goal)],
        ["Constraint", `${flags.constraint}, within ${within}`],
        ["Groups", `${training.groups.length}, each with at least ${flags.minGroupSize} rows`],
        ["Predicting needs", fit.columns.join(", ")],
        ["Saved to", flags.save],
      ],
    },
    {
      columns: [
        "Rows",
        "Classifier",
        "Mean cost",
        "Selected",
        "Found",
        "Error rate",
        "Largest gap",
      ],
      rows: [...summaryRows("held-out", heldOut), ...summaryRows("fitted", training)],
    },
    ...describeRule(fit, flags.all),
    ...describeGroups(heldOut ?? training, where, flags.all),
    ...(points
      ? [
          { heading: "The frontier on the fitted rows" },
          { columns: ["Largest gap", "Mean cost"], rows: points },
        ]
      : []),
  ];
}

export async function run(flags: FairFlags, context: Context): Promise<Outcome> {
  const { constraint, allowForSampling, objective, budget, ridge, save } = flags;
  const { table, options, heldOutRows } = await readLearning(flags, context);
  const fit = await fitFair(table, {
    ...options,
    constraint,
    allowForSampling,
    objective,
    budget,
    ridge,
    slack: flags.slack,
    falsePositiveCost: flags.falsePositiveCost,
    falseNegativeCost: flags.falseNegativeCost,
    score: flags.score && table.resolve(flags.score),
    frontier: flags.frontier || flags.report !== undefined,
  });
  if (save) await context.writeJson(save, saveFairClassifier(fit));

  const { goal, slack, method, status, iterations, columns, thresholds } = fit;
  const { certificate, training, heldOut, frontier } = fit;
  const report = heldOut ?? training;
  const where = heldOut ? heldOutRows : "the fitted rows";
  return {
    json: {
      constraint,
      slack,
      allowForSampling: fit.allowForSampling,
      goal,
      method,
      rules: fit.rules.length,
      thresholds,
      columns,
      status,
      iterations,
      certificate,
      training,
      heldOut,
      frontier,
    },
    guarantee: fit.guarantee,
    warnings: fit.warnings,
    failed: (status !== "optimal" && status !== "converged") || (!heldOut && flags.folds > 0),
    blocks: () => describe(fit, flags, where),
    figures: (charts, figureOptions) => [
      {
        title: "Cost against disparity",
        caption:
          "The line is the least mean cost on the fitted rows if no gap may be larger. A classifier that allows small groups their sampling error lies to its right.",
        figure: charts.fairnessFrontierChart(fit, figureOptions),
      },
      ...report.groups[0].gaps.map(({ rate }) => ({
        title: `${RATE_NAMES[rate]} on ${where}`,
        figure: charts.groupRateChart(report, rate, figureOptions),
      })),
    ],
  };
}
