import type { Warning } from "@proj/core";
import type { ErrorRates } from "../evaluation/scorecard.js";
import type { AnyEngine } from "../learner/engine.js";
import type { LearnerWarning } from "../learner/learner.js";
import { isQuantity } from "../spaces/output-space.js";
import type { Joins } from "./joiner.js";

/** Something about a stream, or about the learner after it, that the user should know. */
export type StreamWarning =
  | LearnerWarning
  | Warning<
      | "absent-columns"
      | "new-columns"
      | "similar-values"
      | "unlabelled-rows"
      | "many-classes"
      | "guessed-task"
      | "label-runs"
      | "majority-wins"
      | "no-change-wins"
      | "unmatched-labels"
    >;

/** Fewer rounds than this say little about whether the learner beats the baseline. */
const MIN_ROUNDS_TO_COMPARE = 100;
/** The served error is pointed out if it is this many times the learner's. */
const MIN_RUN_GAIN = 1.25;

/** What the outcome of a stream of this many rows gives cause to doubt. */
export function outcomeWarnings(
  learner: AnyEngine,
  { rounds, errorRate, servedErrorRate, majorityErrorRate, noChangeErrorRate }: ErrorRates,
  rows: number,
  joins?: Joins,
): StreamWarning[] {
  const warnings: StreamWarning[] = [...learner.warnings];
  if (joins && joins.unmatched > 0) {
    const message = `${joins.unmatched} labels came with no features and for no waiting id, and were skipped. Check the ids, or raise maxPending.`;
    warnings.push({ code: "unmatched-labels", message });
  }
  if (!joins && rounds > 0 && rounds < rows) {
    const message = `${rows - rounds} of ${rows} rows have no label, so they were neither scored nor learned.`;
    warnings.push({ code: "unlabelled-rows", message });
  }
  const classes =
    learner.space.description.kind === "multiclass" ? learner.space.scoreNames.length : 0;
  if (learner.rounds >= MIN_ROUNDS_TO_COMPARE && 2 * classes > learner.rounds) {
    const message = `${learner.rounds} labels fall into ${classes} classes, too many to learn. Is the label a measurement or an id?`;
    warnings.push({ code: "many-classes", message });
  }
  if (rounds < MIN_ROUNDS_TO_COMPARE) return warnings;
  if (servedErrorRate > MIN_RUN_GAIN * errorRate) {
    const message =
      "Much of this accuracy comes from following runs of labels, which a served model cannot do. Judge it by the served error.";
    warnings.push({ code: "label-runs", message });
  }
  if (errorRate >= majorityErrorRate && errorRate > 0) {
    const advice = isQuantity(learner.space)
      ? "The features may say nothing about the label."
      : "Where a class is rare, judge by the log loss and the AUC.";
    const message = `Always giving the usual answer errs no more than the learner. ${advice}`;
    warnings.push({ code: "majority-wins", message });
  }
  if (errorRate > noChangeErrorRate) {
    const message =
      "Repeating the last label does better than the learner. Try giving that label as a feature.";
    warnings.push({ code: "no-change-wins", message });
  }
  return warnings;
}
