import type { OptionNames } from "@proj/core";
import type { Level } from "../data/levels.js";

/** One requirement for belonging to a group. */
export interface Condition {
  /** The column to look at. */
  readonly column: string;
  /** Its value as text, or `null` for the rows where it is missing. */
  readonly value: string | null;
}

/** The rows that meet all the conditions. With none, it is everyone. */
export type Group = readonly Condition[];

/** How columns declare groups. */
export interface GroupOptions {
  /**
   * Columns that declare the groups: everyone, each value of each column, and each pair of values
   * from two columns. Missing is a value like any other.
   */
  readonly groups: readonly string[];
  /** Groups with fewer rows are left out. Default 20. */
  readonly minGroupSize?: number;
  /** How many columns an intersection may span. Default 2. */
  readonly depth?: number;
}

export const GROUP_OPTIONS: OptionNames<GroupOptions> = {
  groups: true,
  minGroupSize: true,
  depth: true,
};

export const DEFAULT_MIN_GROUP_SIZE = 20;
export const DEFAULT_DEPTH = 2;
export const MAX_GROUPS = 65_000;

function showLevel(value: Level): string {
  if (value === null) return "(missing)";
  return /[&="]|^\(missing\)$/.test(value) ? JSON.stringify(value) : value;
}

/** A label such as `sex=female & age=30-39`. Values that could be misread are quoted. */
export function groupName(group: Group): string {
  if (group.length === 0) return "everyone";
  return group.map(({ column, value }) => `${column}=${showLevel(value)}`).join(" & ");
}

/** Text that is equal for two groups exactly when their conditions are. */
export function groupKey(group: Group): string {
  return JSON.stringify(group.map(({ column, value }) => [column, value]));
}

/** The columns that the groups look at, each with the values that they ask for, in order of first use. */
export function levelsByColumn(groups: readonly Group[]): Map<string, Level[]> {
  const levels = new Map<string, Set<Level>>();
  for (const { column, value } of groups.flat()) {
    levels.set(column, (levels.get(column) ?? new Set<Level>()).add(value));
  }
  return new Map(Array.from(levels, ([column, values]) => [column, [...values]]));
}

/** Every choice of up to `depth` items, smallest first, starting with the empty one. */
export function* subsets<Item>(items: readonly Item[], depth: number): Generator<Item[]> {
  function* ofSize(size: number, from: number): Generator<Item[]> {
    if (size === 0) yield [];
    for (let i = from; size > 0 && i <= items.length - size; i++) {
      for (const rest of ofSize(size - 1, i + 1)) yield [items[i], ...rest];
    }
  }
  for (let size = 0; size <= Math.min(depth, items.length); size++) yield* ofSize(size, 0);
}
