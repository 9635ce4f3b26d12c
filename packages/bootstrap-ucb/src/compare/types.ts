import type { Estimate, Guarantee, Label } from "@proj/core";
import type { BoundWarning } from "../diagnostics.js";
import type { OrderOption } from "../mean/types.js";

/** Options of {@link compareGroups}. */
export interface CompareOptions extends OrderOption {
  /** The metrics: columns of amounts, or of yes/no outcomes. */
  readonly columns: readonly string[];
  /** The column that holds each row's group. */
  readonly by: string;
  /** The group that the others are compared with. Default: "control", or else the first in order. */
  readonly control?: Label;
  /** Makes each metric the ratio of its total to this column's, as in revenue per session. */
  readonly per?: string;
  /** A column that names rows which depend on each other, such as those of one user. */
  readonly cluster?: string;
  /** The chance that any of the comparisons misses. Default 0.05. */
  readonly alpha?: number;
}

/** One metric in one group. Its interval is at the level of a single comparison. */
export interface GroupMetric extends Estimate {
  /** The metric. */
  readonly column: string;
  /** The group; `null` gathers the rows that have none. */
  readonly group: string | null;
  /** The group's rows. */
  readonly n: number;
}

/** One metric of one group, against the control's. */
export interface Comparison {
  /** The metric. */
  readonly column: string;
  /** The group; `null` gathers the rows that have none. */
  readonly group: string | null;
  /** The group's value minus the control's. */
  readonly difference: Estimate;
  /**
   * The difference as a share of the size of the control's value: 0.1 is 10% more. Absent where the
   * control's value may be 0.
   */
  readonly lift?: Estimate;
}

/** The result of {@link compareGroups}. */
export interface GroupComparisons {
  /** The group that the others were compared with. */
  readonly control: string;
  /** For each metric in turn, one for each other group. */
  readonly comparisons: readonly Comparison[];
  /** For each metric in turn, one for each group, the control first. */
  readonly groups: readonly GroupMetric[];
  /** The chance that any of the comparisons misses. */
  readonly alpha: number;
  /** What that chance rests on. */
  readonly guarantee: Guarantee;
  /** Why this data may not deliver it. */
  readonly warnings: readonly BoundWarning[];
}
