import {
  type Categories,
  extent,
  gather,
  InputError,
  listNames,
  mean,
  positionsByCode,
  type RunControl,
  showValue,
  type Warning,
} from "@proj/core";
import { findBriefBound, type Rows } from "./find-bound.js";
import type { Request } from "./request.js";
import type { GroupBound, StatisticBound } from "./types.js";

/** The groups in order of appearance, each with its rows in their own order. */
function splitRows(
  { values, labels }: Rows,
  { levels, codes }: Categories,
): [group: string | null, rows: Rows][] {
  const rowsOf = positionsByCode(codes, levels.length);
  return Array.from(new Set(codes), (code) => {
    const rows = rowsOf[code];
    return [levels[code], { values: gather(values, rows), labels: labels && gather(labels, rows) }];
  });
}

/** The whole column picks the default method, so that a group of zero costs is not a rate. */
function requestForGroup({ values }: Rows, request: Request, { method }: StatisticBound): Request {
  if (request.family !== "mean" || request.method || method !== "tail-aware") return request;
  const [min, max] = extent(values);
  if (min < max) return { ...request, method };
  throw new InputError(
    "invalid-data",
    `No value differs from ${min}, which supports no bound. To get one, set range.`,
  );
}

export async function boundGroups(
  all: Rows,
  groups: Categories,
  request: Request,
  overall: StatisticBound,
  control: RunControl,
): Promise<GroupBound[]> {
  const bounds: GroupBound[] = [];
  for (const [group, rows] of splitRows(all, groups)) {
    const unbounded = (message: string): GroupBound => ({
      group,
      n: rows.values.length,
      mean: mean(rows.values),
      warnings: [{ code: "no-bound", message }],
    });
    if (await control.checkpoint()) {
      bounds.push(unbounded("The call was stopped first."));
      continue;
    }
    control.report({ stage: "groups", completed: bounds.length, total: groups.levels.length });
    try {
      bounds.push({
        group,
        ...(await findBriefBound(rows, requestForGroup(rows, request, overall))),
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      bounds.push(unbounded(error.message));
    }
  }
  return bounds;
}

/** One warning of each kind: that of the first group to draw it, with the names of the others. */
export function summarizeWarnings(bounds: readonly GroupBound[]): Warning[] {
  const byCode = new Map<string, { message: string; names: string[] }>();
  for (const { group, warnings } of bounds) {
    for (const { code, message } of warnings) {
      const entry = byCode.get(code) ?? { message, names: [] };
      entry.names.push(group ?? "(missing)");
      byCode.set(code, entry);
    }
  }
  return Array.from(byCode, ([code, { message, names }]) => {
    const [first, ...others] = names;
    const likewise = others.length > 0 ? ` Likewise in ${listNames(others)}.` : "";
    return { code, message: `Group ${showValue(first)}: ${message}${likewise}` };
  });
}
