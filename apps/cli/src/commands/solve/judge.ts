import type { Warning } from "@proj/core";
import {
  type Assessment,
  type Criterion,
  crossValidate,
  type DecideResult,
  decideEach,
  estimateOptimalityGap,
  evaluateDecision,
  type InformationValue,
  type OptimalityGap,
  valueOfInformation,
} from "@proj/stochastic-programming";
import type { Context } from "../../framework/context.js";
import { optionsOf, type SolveFlags } from "./flags.js";
import { type Problems, withFixed } from "./problems.js";

/** What the flags asked to know about a decision. */
export interface Judgement {
  /** Only for the report's figure. */
  inSample?: Assessment;
  outOfSample?: Assessment;
  crossValidation?: Assessment;
  optimalityGap?: OptimalityGap;
  information?: InformationValue;
  frontier?: DecideResult[];
}

/** Ctrl-C keeps the parts that are done. */
export async function judge(
  { problem, test }: Problems,
  decision: ReadonlyMap<string, number>,
  criterion: Criterion,
  flags: SolveFlags,
  context: Context,
): Promise<Judgement> {
  const { intervalAlpha, replications } = flags;
  const { promise: _, ...options } = optionsOf(flags, context);
  const { executor, signal, tolerance, onProgress, timeOrder, seed } = options;
  const solving = { executor, signal, tolerance };
  const testing = { executor, signal, timeOrder, seed, alpha: intervalAlpha };
  const fixed = withFixed(problem, flags);
  const found: Judgement = {};
  try {
    if (test) found.outOfSample = await evaluateDecision(test, decision, testing);
    if (test && replications !== undefined) {
      found.optimalityGap = await estimateOptimalityGap(test, decision, {
        ...testing,
        tolerance,
        onProgress,
        replications,
      });
    }
    if (flags.crossValidate) {
      found.crossValidation = await crossValidate(fixed, { ...criterion, ...options });
    }
    if (flags.evpi) found.information = await valueOfInformation(problem, solving);
    if (flags.frontier) {
      const criteria = flags.frontier.map((alpha) => ({ ...criterion, alpha }));
      found.frontier = await decideEach(fixed, criteria, { ...options, promise: false });
    }
    if (flags.report) {
      found.inSample = await evaluateDecision(problem, decision, {
        executor,
        signal,
        timeOrder: false,
      });
    }
  } catch (error) {
    if (!context.interrupted) throw error;
  }
  return found;
}

/** The judgement for `--json`, without the value of every single observation. */
export function judgementJson({ inSample: _, ...judgement }: Judgement): object {
  const brief = (assessment?: Assessment): object | undefined =>
    assessment && { ...assessment, values: undefined, n: assessment.values.length };
  return {
    ...judgement,
    outOfSample: brief(judgement.outOfSample),
    crossValidation: brief(judgement.crossValidation),
  };
}

export function judgementWarnings(judgement: Judgement): Warning[] {
  const parts = [
    ["Out of sample", judgement.outOfSample],
    ["Cross-validation", judgement.crossValidation],
    ["Optimality gap", judgement.optimalityGap],
  ] as const;
  return parts.flatMap(([label, part]) =>
    (part?.warnings ?? []).map(({ code, message }) => ({ code, message: `${label}: ${message}` })),
  );
}
