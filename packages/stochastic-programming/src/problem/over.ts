import { isRecord, refuse, showValue } from "@proj/core";
import type { Over, ProblemConstraint } from "./problem.js";

const FORMS = '"mean", {"cvar": 0.05}, {"chance": 0.9} or {"chance": 0.9, "joint": "name"}';

function invalid(name: string, problem: string): never {
  refuse(`In the constraint ${showValue(name)}: ${problem}`);
}

/** A copy of what a constraint asks across scenarios, after checking its form. */
export function readOver(name: string, over: unknown): Over {
  if (over === "mean") return over;
  const { cvar, chance, joint, ...rest } = isRecord(over) ? over : { over };
  const isJointValid = joint === undefined || (typeof joint === "string" && cvar === undefined);
  if (
    Object.keys(rest).length > 0 ||
    (cvar === undefined) === (chance === undefined) ||
    !isJointValid
  ) {
    invalid(name, `over must be ${FORMS}.`);
  }
  const share = cvar ?? chance;
  if (typeof share !== "number" || !(share > 0 && share <= 1)) {
    invalid(
      name,
      `The share in over must be above 0 and at most 1, such as 0.9 for 90%; got ${showValue(share)}.`,
    );
  }
  if (cvar !== undefined) return { cvar: share };
  return typeof joint === "string" ? { chance: share, joint } : { chance: share };
}

/** Checks the constraints that are across scenarios. */
export function checkOver(constraints: readonly ProblemConstraint[]): void {
  const chances = new Map<string, number>();
  for (const { name, stage, over: given } of constraints) {
    if (given === undefined) continue;
    const over = readOver(name, given);
    if (stage === 1) invalid(name, "What is asked over the scenarios belongs to the second stage.");
    if (typeof over === "string" || "cvar" in over || over.joint === undefined) continue;
    const shared = chances.get(over.joint) ?? over.chance;
    if (shared !== over.chance) {
      invalid(
        name,
        `Its chance is ${over.chance}, but others in ${showValue(over.joint)} have ${shared}. Give them one.`,
      );
    }
    chances.set(over.joint, shared);
  }
}
