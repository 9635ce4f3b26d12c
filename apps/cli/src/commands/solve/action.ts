import { requireBetween } from "@proj/core";
import {
  decide,
  fixDecision,
  formulate,
  type SolveProgress,
  writeMps,
} from "@proj/stochastic-programming";
import type { Context } from "../../framework/context.js";
import type { Outcome } from "../../output/outcome.js";
import { writeAnswers } from "./answer-files.js";
import { indexedJson } from "./answers.js";
import { describeJudgement, describeResult } from "./describe.js";
import { drawFigures } from "./figures.js";
import { readFixed } from "./fixed-plan.js";
import { criterionOf, optionsOf, type SolveFlags } from "./flags.js";
import { judge, judgementJson, judgementWarnings } from "./judge.js";
import { requireTwoStageFlags, runMultistage } from "./multistage/run.js";
import { readProblems } from "./problems.js";

export async function run(flags: SolveFlags, context: Context): Promise<Outcome> {
  const criterion = await criterionOf(flags);
  requireBetween("--interval-alpha", flags.intervalAlpha, 1e-6, 0.5);
  const problems = await readProblems(flags, context);
  if (!("problem" in problems)) return runMultistage(problems, criterion, flags, context);
  requireTwoStageFlags(flags);
  const problem = flags.fix
    ? fixDecision(problems.problem, await readFixed(flags.fix, context))
    : problems.problem;

  const trace: SolveProgress[] = [];
  function onProgress(progress: SolveProgress): void {
    if (progress.stage !== "folds") trace.push(progress);
    context.onProgress(progress);
  }
  const result = await decide(problem, { ...criterion, ...optionsOf(flags, context), onProgress });
  const { decision, status, guarantee } = result;
  const judgement = result.decision
    ? await judge(problems, problem, result, criterion, flags, context)
    : {};

  if (result.decision)
    await writeAnswers({ ...problems, problem }, result, judgement, flags, context);
  if (flags.writeMps) {
    const form = formulate(problem, {
      risk: criterion.risk,
      ...result.criterion,
      seed: context.seed,
    });
    await context.writeFile(flags.writeMps, writeMps(form.problem, { risk: form.risk }));
  }

  const { sense, scenarios } = problem;
  const { explanation, testExplanation } = judgement;
  return {
    json: {
      ...result,
      sense,
      objectiveIs: "in-sample",
      ...judgementJson(judgement, flags),
      byIndex: indexedJson(problem, result, flags.explain ? { explanation, testExplanation } : {}),
    },
    // A promise states its own.
    guarantee: result.promise ? undefined : decision && guarantee,
    warnings: [...problems.warnings, ...result.warnings, ...judgementWarnings(judgement)],
    failed: status !== "optimal",
    blocks: () => [...describeResult(result, problem), ...describeJudgement(judgement, problem)],
    figures: (charts, options) => {
      const weights = [scenarios.probabilities, problems.test?.scenarios.probabilities] as const;
      return drawFigures({ problem, result, judgement, trace, weights }, charts, options);
    },
  };
}
