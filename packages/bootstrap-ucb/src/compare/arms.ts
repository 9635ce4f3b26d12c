import {
  type Categories,
  gather,
  InputError,
  levelFinder,
  positionsByCode,
  readCategories,
  readIdentifiers,
  requireWithinLimit,
  showValue,
  type TableSource,
  unknownName,
} from "@proj/core";
import type { CompareOptions } from "./types.js";

const MAX_GROUPS = 10_000;

/** One group's rows, and the independent units that they form: the rows themselves, or clusters. */
export interface Arm {
  readonly name: string | null;
  readonly rows: Int32Array;
  /** For each of `rows`, its unit. Absent where each row is one. */
  readonly unitOfRow?: Int32Array;
  /** The unit of each of the table's clusters that has rows here. */
  readonly unitOfCluster?: ReadonlyMap<number, number>;
}

function findControl(levels: Categories["levels"], { control }: CompareOptions): number {
  if (control === undefined) {
    return Math.max(
      0,
      levels.findIndex((level) => level?.toLowerCase() === "control"),
    );
  }
  const place = levelFinder(levels)(control);
  if (place >= 0) return place;
  throw unknownName(
    "group",
    String(control),
    levels.filter((level) => level !== null),
  );
}

function withClusters(arm: Arm, clusterOfRow: Int32Array): Arm {
  const unitOfCluster = new Map<number, number>();
  const unitOfRow = gather(clusterOfRow, arm.rows).map((cluster) => {
    if (!unitOfCluster.has(cluster)) unitOfCluster.set(cluster, unitOfCluster.size);
    return unitOfCluster.get(cluster) as number;
  });
  return { ...arm, unitOfRow, unitOfCluster };
}

/** The table's groups, the control first. */
export function readArms(table: TableSource, options: CompareOptions): Arm[] {
  const { by, cluster } = options;
  const { levels, codes } = readCategories(table, by);
  const mend = `Check that ${showValue(by)} holds groups and not ids.`;
  requireWithinLimit("groups", levels.length, MAX_GROUPS, mend);
  if (levels.length < 2) {
    const message = `${showValue(by)} holds ${levels.length === 0 ? "no group" : "only one group"}, and a comparison needs two.`;
    throw new InputError("invalid-data", message);
  }

  const arms = positionsByCode(codes, levels.length).map((rows, code) => ({
    name: levels[code],
    rows,
  }));
  arms.unshift(...arms.splice(findControl(levels, options), 1));
  if (cluster === undefined) return arms;
  const clusters = readIdentifiers(table, cluster);
  return arms.map((arm) => withClusters(arm, clusters.codes));
}

/** A column's total in each of an arm's units. */
export function unitTotals(
  { rows, unitOfRow, unitOfCluster }: Arm,
  column: Float64Array,
): Float64Array {
  const values = gather(column, rows);
  if (!unitOfRow || !unitOfCluster) return values;
  const totals = new Float64Array(unitOfCluster.size);
  for (let k = 0; k < values.length; k++) totals[unitOfRow[k]] += values[k];
  return totals;
}
