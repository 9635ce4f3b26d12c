import {
  bucketByCode,
  type Categories,
  gather,
  InputError,
  listNames,
  mean,
  showValue,
  type Warning,
} from "@proj/core";
import type { Finding, Sample } from "./compute.js";

/** A group's finding or, where its data supports none, the reason. */
export type GroupFinding = {
  /** `null` gathers the rows whose group is missing. */
  readonly group: string | null;
} & (Finding | { readonly n: number; readonly mean: number; readonly warnings: Warning[] });

/** The groups in order of appearance, each with its rows in their own order. */
function splitSample(
  { values, labels }: Sample,
  { levels, codes }: Categories,
): [group: string | null, sample: Sample][] {
  const { offsets, order } = bucketByCode(codes, levels.length);
  return Array.from(new Set(codes), (code) => {
    const rows = order.subarray(offsets[code], offsets[code + 1]);
    return [levels[code], { values: gather(values, rows), labels: labels && gather(labels, rows) }];
  });
}

/** Bounds each group. One that is refused, such as a constant one, does not stop the others. */
export async function findGroupBounds(
  sample: Sample,
  groups: Categories,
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
