import type { Warning } from "@proj/core";
import type { ErrorRates } from "../evaluation/progressive.js";
import type { LearnerWarning } from "../learner/learner.js";
import type { AnyEngine } from "./batch.js";

/** Something about a stream, or about the learner after it, that the user should know. */
export type StreamWarning =
  | LearnerWarning
  | Warning<
      | "absent-columns"
      | "new-columns"
      | "similar-values"
      | "unlabelled-rows"
      | "many-classes"
      | "no-change-wins"
    >;

/** Fewer rounds than this say little about whether the learner beats the baseline. */
const MIN_ROUNDS_TO_COMPARE = 100;

/** What the outcome of a stream of this many rows gives cause to doubt. */
export function outcomeWarnings(
  learner: AnyEngine,
  { rounds, errorRate, noChangeErrorRate }: ErrorRates,
  rows: number,
): StreamWarning[] {
  const warnings: StreamWarning[] = [...learner.warnings];
  if (rounds > 0 && rounds < rows) {
    const message = `${rows - rounds} of ${rows} rows have no label, so they were neither scored nor learned.`;
    warnings.push({ code: "unlabelled-rows", message });
  }
  const classes =
    learner.space.description.kind === "multiclass" ? learner.space.scoreNames.length : 0;
  if (learner.rounds >= MIN_ROUNDS_TO_COMPARE && 2 * classes > learner.rounds) {
    const message = `${learner.rounds} labels fall into ${classes} classes, too many to learn. Is the label a measurement or an id?`;
    warnings.push({ code: "many-classes", message });
  }
  if (rounds >= MIN_ROUNDS_TO_COMPARE && errorRate > noChangeErrorRate) {
    const message =
      "Repeating the last label does better than the learner. Try giving that label as a feature.";
    warnings.push({ code: "no-change-wins", message });
  }
  return warnings;
}
