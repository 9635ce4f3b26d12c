import {
  InputError,
  levelFinder,
  listNames,
  type OptionNames,
  positionsByCode,
  readIdentifiers,
  requireColumnName,
  showValue,
  type TableSource,
  unknownName,
} from "@proj/core";
import { describeStage, type History, type PathColumns } from "../problem/problem.js";

export const PATH_COLUMNS: OptionNames<PathColumns> = { stage: true, path: true, regime: true };

/** What placing a table's rows needs to know about a stage. */
export interface StageNeeds {
  readonly name: string;
  readonly isRandom: boolean;
}

/** A table's rows, placed in stages and paths. */
export interface Placement extends Pick<History, "names" | "rows" | "previous"> {
  /** The rows of each stage. Stages with the same label share one array. */
  readonly stageRows: readonly Int32Array[];
  /** The labels in the table that no stage has. */
  readonly unusedLabels: readonly string[];
}

/** A column of labels, or a single label for all rows if it is not named. */
export function readLabels(
  table: TableSource,
  columns: PathColumns,
  option: keyof PathColumns,
): { readonly levels: readonly string[]; readonly codes: Int32Array } {
  const column = columns[option];
  if (column === undefined) return { levels: [""], codes: new Int32Array(table.rowCount) };
  requireColumnName(option, column);
  if (!table.has(column)) throw unknownName("column", column, table.columns);
  return readIdentifiers(table, column);
}

/** The first row of each label, then the second of each, and so on, with labels in the stages' order. */
function interleave(
  rows: Int32Array,
  labels: Int32Array,
  stageLabels: readonly number[],
): number[] {
  const queues = new Map(stageLabels.map((label): [number, number[]] => [label, []]));
  for (const row of rows) queues.get(labels[row])?.push(row);
  const order: number[] = [];
  let open = [...queues.values()];
  for (let turn = 0; open.length > 0; turn++) {
    open = open.filter((queue) => turn < queue.length);
    for (const queue of open) order.push(queue[turn]);
  }
  return order;
}

/** Where each run of rows that has the stages' labels, in order, starts. Runs do not overlap. */
function findRuns(
  order: ArrayLike<number>,
  labels: Int32Array,
  wanted: readonly number[],
): number[] {
  const starts: number[] = [];
  for (let start = 0; wanted.length > 0 && start + wanted.length <= order.length; start++) {
    if (!wanted.every((label, k) => labels[order[start + k]] === label)) continue;
    starts.push(start);
    start += wanted.length - 1;
  }
  return starts;
}

/**
 * Finds each stage's rows, and the whole paths among them.
 *
 * @throws {@link InputError} for a random stage that has no rows.
 */
export function placeRows(
  table: TableSource,
  stages: readonly StageNeeds[],
  columns: PathColumns,
): Placement {
  const { levels, codes: labels } = readLabels(table, columns, "stage");
  const find = levelFinder(levels);
  const stageLabels = stages.map(({ name }) => (columns.stage === undefined ? 0 : find(name)));
  const rowsOf = positionsByCode(labels, levels.length);
  const stageRows = stageLabels.map((label) => rowsOf[label] ?? new Int32Array(0));
  for (const [t, { name, isRandom }] of stages.entries()) {
    if (!isRandom || stageRows[t].length > 0) continue;
    const found =
      table.rowCount > 0
        ? `${showValue(columns.stage)} holds only ${listNames(levels)}`
        : "the table is empty";
    const message = `There are no observations for ${describeStage(t, name)}: ${found}.`;
    throw new InputError("invalid-data", message);
  }

  // A table is taken to be in time order, unless it names its paths or is sorted by stage.
  const changes = labels.filter((label, row) => row > 0 && label !== labels[row - 1]).length;
  const isInOrder = columns.path === undefined && changes >= levels.length;
  const wanted = stageLabels.filter((label) => label >= 0);
  const groups = readLabels(table, columns, "path");
  const previous = new Int32Array(table.rowCount).fill(-1);
  const names: string[] = [];
  const rows: number[] = [];
  for (const [group, members] of positionsByCode(groups.codes, groups.levels.length).entries()) {
    const order = isInOrder ? members : interleave(members, labels, wanted);
    for (let k = 1; k < order.length; k++) previous[order[k]] = order[k - 1];
    const starts = findRuns(order, labels, wanted);
    for (const start of starts) {
      const from = `from ${table.describeRow(order[start])}`;
      const name = groups.levels[group];
      names.push(name && starts.length === 1 ? name : `${name} ${from}`.trim());
      let next = start;
      for (const label of stageLabels) rows.push(label < 0 ? -1 : order[next++]);
    }
  }
  const used = new Set(stageLabels);
  const unusedLabels = levels.filter((_, label) => !used.has(label));
  return { stageRows, unusedLabels, names, rows: Int32Array.from(rows), previous };
}
