import { InputError, listNames, mean, showValue, type Warning } from "@proj/core";
import type { Finding, Sample } from "./compute.js";

/** A group's finding or, where its data supports none, the reason. */
export type GroupFinding = {
  /** `null` gathers the rows whose group is missing. */
  readonly group: string | null;
} & (Finding | { readonly n: number; readonly mean: number; readonly warnings: Warning[] });

/** The groups in order of appearance, each with its rows in their own order. */
function splitSample(
  { values, labels }: Sample,
  groups: readonly (string | null)[],
): [group: string | null, sample: Sample][] {
  const rowsOf = new Map<string | null, number[]>();
  for (const [row, group] of groups.entries()) {
    const rows = rowsOf.get(group);
    if (rows) rows.push(row);
    else rowsOf.set(group, [row]);
  }
  return Array.from(rowsOf, ([group, rows]) => [
    group,
    {
      values: new Float64Array(rows.map((row) => values[row])),
      labels: labels && rows.map((row) => labels[row]),
    },
  ]);
}

/** Bounds each group. One that is refused, such as a constant one, does not stop the others. */
export async function findGroupBounds(
  sample: Sample,
  groups: readonly (string | null)[],
  find: (sample: Sample) => Promise<Finding>,
): Promise<GroupFinding[]> {
  const findings: GroupFinding[] = [];
  for (const [group, part] of splitSample(sample, groups)) {
    try {
      findings.push({ group, ...(await find(part)), replicates: undefined });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const warnings = [{ code: "no-bound", message: error.message }];
      findings.push({ group, n: part.values.length, mean: mean(part.values), warnings });
    }
  }
  return findings;
}

export function groupLabel({ group }: GroupFinding): string {
  return group ?? "(missing)";
}

/** One warning of each kind: that of the first group to draw it, with the names of the others. */
export function summarizeWarnings(findings: readonly GroupFinding[]): Warning[] {
  const byCode = new Map<string, { message: string; names: string[] }>();
  for (const finding of findings) {
    for (const { code, message } of finding.warnings) {
      const entry = byCode.get(code) ?? { message, names: [] };
      entry.names.push(groupLabel(finding));
      byCode.set(code, entry);
    }
  }
  return Array.from(byCode, ([code, { message, names }]) => {
    const [first, ...others] = names;
    const likewise = others.length > 0 ? ` Likewise in ${listNames(others)}.` : "";
    return { code, message: `Group ${showValue(first)}: ${message}${likewise}` };
  });
}
