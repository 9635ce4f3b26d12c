import { requireBetween } from "@proj/core";
import { decide, formulate, type SolveProgress, writeMps } from "@proj/stochastic-programming";
import type { Context } from "../../framework/context.js";
import type { Outcome } from "../../output/outcome.js";
import { describeJudgement, describeResult } from "./describe.js";
import { drawFigures } from "./figures.js";
import { criterionOf, optionsOf, type SolveFlags } from "./flags.js";
import { judge, judgementJson, judgementWarnings } from "./judge.js";
import { readProblems, withFixed } from "./problems.js";

export async function run(flags: SolveFlags, context: Context): Promise<Outcome> {
  const criterion = await criterionOf(flags);
  requireBetween("--interval-alpha", flags.intervalAlpha, 1e-6, 0.5);
  const problems = await readProblems(flags, context);
  const problem = withFixed(problems.problem, flags);

  const trace: SolveProgress[] = [];
  function onProgress(progress: SolveProgress): void {
    if (progress.stage !== "folds") trace.push(progress);
    context.onProgress(progress);
  }
  const result = await decide(problem, { ...criterion, ...optionsOf(flags, context), onProgress });
  const { decision, status, guarantee } = result;
  const judgement = decision ? await judge(problems, decision, criterion, flags, context) : {};

  if (flags.out && decision) {
    const columns = { variable: [...decision.keys()], value: [...decision.values()] };
    await context.writeTable(flags.out, columns);
  }
  if (flags.writeMps) {
    const form = formulate(problem, {
      risk: criterion.risk,
      ...result.criterion,
      seed: context.seed,
    });
    await context.writeFile(flags.writeMps, writeMps(form.problem, { risk: form.risk }));
  }

  const { sense, scenarios } = problem;
  return {
    json: { ...result, sense, objectiveIs: "in-sample", ...judgementJson(judgement) },
    // A promise states its own.
    guarantee: result.promise ? undefined : decision && guarantee,
    warnings: [...problems.warnings, ...result.warnings, ...judgementWarnings(judgement)],
    failed: status !== "optimal" && status !== "completed",
    blocks: () => [...describeResult(result, sense), ...describeJudgement(judgement)],
    figures: (charts, options) => {
      const weights = [scenarios.probabilities, problems.test?.scenarios.probabilities] as const;
      return drawFigures({ result, judgement, trace, weights }, charts, options);
    },
  };
}
