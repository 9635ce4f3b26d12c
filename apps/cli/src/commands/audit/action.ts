import {
  auditDecisions,
  type DecisionAudit,
  type GroupDecisions,
  type JudgedMeasure,
} from "@proj/multi-objective";
import type { Context } from "../../framework/context.js";
import type { Block, Outcome } from "../../output/outcome.js";
import { groupSettings, namedColumns } from "../grouped/columns.js";
import { formatEstimate, limitGroups } from "../grouped/format.js";
import type { GroupedFlags } from "../grouped/options.js";

interface AuditFlags extends Omit<GroupedFlags, "label"> {
  readonly label?: string;
  readonly decision?: string;
  readonly selected?: string[];
  readonly threshold?: number;
  readonly adverse?: boolean;
  readonly minRatio: number;
  readonly slack: number;
  readonly alpha: number;
}

const MEASURES = {
  selectionRate: "Selection rate",
  impactRatio: "Impact ratio",
  truePositiveRate: "True positive rate",
  falsePositiveRate: "False positive rate",
  precision: "Precision",
} as const;

/** The measure that each kind of failure is about. */
const FAILURES: Record<JudgedMeasure, keyof typeof MEASURES> = {
  impactRatio: "impactRatio",
  truePositiveGap: "truePositiveRate",
  falsePositiveGap: "falsePositiveRate",
};

function headline({ verdict, verdicts }: DecisionAudit, flags: AuditFlags): string {
  const { disparate, passed, inconclusive } = verdicts;
  const groups = `of ${disparate + passed + inconclusive} groups`;
  const errors = flags.label ? `, and error rates within ${flags.slack} of everyone's` : "";
  const test = `an impact ratio of at least ${flags.minRatio}${errors}`;
  if (verdict === "passed") return `Passed: all ${passed} groups clearly have ${test}.`;
  if (verdict === "disparate") {
    return `Disparate: ${disparate} ${groups} clearly fail the test of ${test}. ${passed} pass, and ${inconclusive} are inconclusive.`;
  }
  if (inconclusive === 0) return "Inconclusive: no two groups are large enough to compare.";
  return `Inconclusive: no group clearly fails the test of ${test}, but ${inconclusive} ${groups} have too few rows, or are too near a limit, to pass.`;
}

function verdictOf({ verdict, failed, undecided }: GroupDecisions): string {
  const causes = failed.length > 0 ? failed : undecided;
  const names = causes.map((each) => MEASURES[FAILURES[each]].toLowerCase());
  return names.length > 0 ? `${verdict}: ${names.join(", ")}` : verdict;
}

function describe(
  audit: DecisionAudit,
  listed: readonly GroupDecisions[],
  flags: AuditFlags,
): Block[] {
  const favourable = flags.adverse ? "not selected" : "selected";
  const reading = flags.adverse ? "" : " If being selected is the worse outcome, add --adverse.";
  const errors = ["truePositiveRate", "falsePositiveRate", "precision"] as const;
  const errorTable = {
    columns: ["Group", ...errors.map((measure) => MEASURES[measure])],
    rows: listed.map((group) => [group.name, ...errors.map((each) => formatEstimate(group[each]))]),
  };
  return [
    headline(audit, flags),
    {
      columns: ["Group", "Rows", MEASURES.selectionRate, MEASURES.impactRatio, "Verdict"],
      rows: listed.map((group) => [
        group.name,
        group.rows,
        formatEstimate(group.selectionRate),
        ...(group.conditions.length > 0
          ? [formatEstimate(group.impactRatio), verdictOf(group)]
          : []),
      ]),
    },
    ...(flags.label ? [errorTable] : []),
    `An impact ratio is a group's share ${favourable}, over the highest among the groups on the same columns.${reading}`,
  ];
}

export async function run(flags: AuditFlags, context: Context): Promise<Outcome> {
  const columns = [...namedColumns(flags), flags.decision];
  const table = await context.readTable(flags.file, { columns });
  const [label, decision, score] = [flags.label, flags.decision, flags.score].map(
    (name) => name && table.resolve(name),
  );
  const { selected, threshold, adverse, minRatio, slack, alpha, timeLimit } = flags;
  const { guarantee, warnings, ...results } = await auditDecisions(table, {
    ...groupSettings(table, flags),
    label,
    decision,
    selected,
    score,
    threshold,
    adverse,
    minRatio,
    slack,
    alpha,
    timeLimit,
    signal: context.signal,
    onProgress: context.onProgress,
  });

  const audit = { ...results, guarantee, warnings };
  const [listed, rest] = limitGroups(audit.groups, flags.all, ({ failed }) => failed.length > 0);
  return {
    json: { minRatio, slack, ...results },
    guarantee,
    warnings,
    failed: audit.status !== "complete",
    blocks: () => [...describe(audit, listed, flags), ...rest],
    figures: (charts, options) =>
      (Object.keys(MEASURES) as (keyof typeof MEASURES)[])
        .filter((measure) => audit.groups[0][measure])
        .map((measure) => {
          const marker =
            measure === "impactRatio"
              ? { value: minRatio, label: "least acceptable" }
              : { value: audit.groups[0][measure]?.estimate ?? 0, label: "everyone" };
          // A group is marked only in the figure that shows why.
          const groups = listed.slice(1).map((group) => ({
            name: group.name,
            verdict: group.failed.some((each) => FAILURES[each] === measure)
              ? "disparate"
              : "passed",
            value: group[measure],
          }));
          const x = { label: MEASURES[measure], percent: measure !== "impactRatio" };
          return {
            title: MEASURES[measure],
            figure: charts.verdictChart({ groups, x, markers: [marker] }, options),
          };
        }),
  };
}
