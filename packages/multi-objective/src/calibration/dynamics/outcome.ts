import {
  InputError,
  readProbabilities,
  requireOneOf,
  showValue,
  type TableSource,
} from "@proj/core";
import { logit, sigmoid, softmaxInto } from "@proj/linalg";
import {
  clipScore,
  type LabelOptions,
  readClasses,
  readOutcomes,
} from "../../shared/data/outcomes.js";
import type { DynamicsRules, OutcomeKind } from "./rules.js";

/** The numbers predicted for each row, its *heads*, and the cells that they fall in. */
export interface Heads {
  readonly count: number;
  readonly cellCount: number;
  /** The log of the number of experts that Hedge weighs at each point. */
  readonly entropy: number;
  logitOf(score: number): number;
  /** Overwrites `values` and `cells`, which like `logits` have an entry for each head. */
  forecast(logits: Float64Array, values: Float64Array, cells: Int32Array): void;
}

export function headsOf({ outcome, classes, bins }: DynamicsRules): Heads {
  const binOf = (value: number): number => Math.min(Math.floor(value * bins), bins - 1);
  if (outcome === "multiclass") {
    return {
      count: classes.length,
      cellCount: classes.length * bins,
      entropy: Math.log(classes.length),
      logitOf: (score) => Math.log(clipScore(score)),
      forecast(logits, values, cells) {
        softmaxInto(values, logits);
        for (let head = 0; head < values.length; head++)
          cells[head] = head * bins + binOf(values[head]);
      },
    };
  }

  // The heads share one joint bin, so that each moment is calibrated given the other.
  const count = outcome === "moments" ? 2 : 1;
  const jointBins = bins ** count;
  return {
    count,
    cellCount: count * jointBins,
    entropy: count * Math.LN2,
    logitOf: (score) => logit(clipScore(score)),
    forecast(logits, values, cells) {
      let joint = 0;
      for (let head = 0; head < count; head++) {
        values[head] = sigmoid(logits[head]);
        joint = joint * bins + binOf(values[head]);
      }
      for (let head = 0; head < count; head++) cells[head] = head * jointBins + joint;
    },
  };
}

/** What each head should predict for each row. */
export interface Targets {
  readonly classes: readonly string[];
  of(row: number, head: number): number;
}

export function readTargets(
  table: TableSource,
  outcome: OutcomeKind,
  options: LabelOptions,
): Targets {
  requireOneOf("outcome", outcome, ["binary", "multiclass", "moments"]);
  const { label } = options;
  if (outcome !== "multiclass") {
    const values =
      outcome === "binary" ? readOutcomes(table, options).labels : readProbabilities(table, label);
    return { classes: [], of: (row, head) => values[row] ** (head + 1) };
  }
  const { codes, levels: classes } = readClasses(table, label);
  if (classes.length < 2) {
    throw new InputError("invalid-data", `${showValue(label)} has only one class.`);
  }
  return { classes, of: (row, head) => Number(codes[row] === head) };
}
