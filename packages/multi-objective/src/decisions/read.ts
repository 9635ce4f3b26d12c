import {
  gather,
  InputError,
  type Label,
  levelFinder,
  listNames,
  type OptionNames,
  refuse,
  refuseArgument,
  requireColumnName,
  requireFinite,
  showValue,
  type TableSource,
} from "@proj/core";
import { readClasses, readYesOrNo } from "../shared/data/outcomes.js";
import { readScores } from "../shared/data/scores.js";

/** Where a table's decisions are: in a column of their own, or in a score and a threshold. */
export interface DecisionOptions {
  /** The column of decisions: 1 and 0, true and false, or yes and no, unless `selected` is given. */
  readonly decision?: string;
  /** The values of `decision` that count as 1, such as `["Medium", "High"]`. */
  readonly selected?: readonly Label[];
  /** A column of any numbers, in place of `decision`. */
  readonly score?: string;
  /** Rows whose score is at least this are selected. */
  readonly threshold?: number;
}

export const DECISION_OPTIONS: OptionNames<DecisionOptions> = {
  decision: true,
  selected: true,
  score: true,
  threshold: true,
};

function markSelected(
  table: TableSource,
  column: string,
  selected: readonly Label[],
): Float64Array {
  const { codes, levels } = readClasses(table, column);
  const marks = new Float64Array(levels.length);
  const placeOf = levelFinder(levels);
  const values = [selected].flat();
  if (values.length === 0) refuseArgument("selected", "one value or more", selected);
  for (const value of values) {
    if (placeOf(value) < 0) {
      const message = `${showValue(column)} never holds ${showValue(value)}. It holds ${listNames(levels)}.`;
      throw new InputError("unknown-name", message);
    }
    marks[placeOf(value)] = 1;
  }
  return gather(marks, codes);
}

/** 1 for each row that is selected, and 0 for the others. */
export function readDecisions(table: TableSource, options: DecisionOptions): Float64Array {
  const { decision, selected, score, threshold } = options;
  const isCut = score !== undefined || threshold !== undefined;
  const isWholeCut = score !== undefined && threshold !== undefined && selected === undefined;
  if (decision === undefined ? !isWholeCut : isCut) {
    refuse(
      "The decisions need a column (set decision), or else a score and a threshold (set score, set threshold).",
    );
  }
  if (decision === undefined) {
    requireColumnName("score", score);
    requireFinite("threshold", threshold as number);
    return readScores(table, score, "number").map((value) => Number(value >= Number(threshold)));
  }
  requireColumnName("decision", decision);
  if (selected !== undefined) return markSelected(table, decision, selected);
  const mend =
    "Write 1 or 0, or yes or no. For other decisions set selected, the values that count as 1.";
  return readYesOrNo(table, decision, mend);
}
