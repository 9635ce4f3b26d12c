import { listNames, parseJson, refuse, type Warning } from "@proj/core";
import {
  type Criterion,
  decidePolicy,
  type MultistageModel,
  type MultistageProblem,
  type PolicyOptions,
  type PolicyResult,
  type SmpsModel,
  type SolveProgress,
  type StageDataOptions,
  savePolicy,
  simulatePolicy,
  writeTreeMps,
} from "@proj/stochastic-programming";
import type { FileTable } from "@proj/tables";
import type { Context } from "../../../framework/context.js";
import { refuseFlags } from "../../../framework/flag-terms.js";
import type { Outcome } from "../../../output/outcome.js";
import { optionsOf, type SolveFlags } from "../flags.js";
import { describePolicyResult, describeSimulation } from "./describe.js";
import { drawPolicyFigures } from "./figures.js";
import { simulationJson, writeRecords } from "./files.js";

/** A model of more than two stages, as it was read. */
export type Multistage = { readonly model: MultistageModel } | { readonly smps: SmpsModel };

/** The flags that only a multistage model takes. */
export interface MultistageFlags {
  readonly stage?: string;
  readonly path?: string;
  readonly regime?: string;
  readonly transitions?: string;
  readonly firstRegime?: readonly [regime: string, chance: number][];
  readonly save?: string;
}

type Flags = SolveFlags & MultistageFlags;

const TABLE_FLAGS = ["stage", "path", "regime", "transitions", "firstRegime"] as const;
const TWO_STAGE_FLAGS = [
  "fix",
  "testSample",
  "replications",
  "crossValidate",
  "evpi",
  "frontier",
  "explain",
  "recourse",
  "sensitivity",
] as const;

/** Refuses the flags that a two-stage solve would ignore. */
export function requireTwoStageFlags(flags: Flags): void {
  refuseFlags(
    flags,
    [...TABLE_FLAGS, "save"],
    "needs a multistage model, and this has two stages.",
  );
  if (flags.method === "sddp") refuse("--method sddp needs a multistage model or SMPS files.");
}

async function observe(
  model: MultistageModel,
  flags: Flags,
  context: Context,
): Promise<MultistageProblem> {
  const { data, stage, path, regime, weights } = flags;
  const columns = model.columns();
  if (data === undefined) {
    if (columns.length === 0) return model.problem();
    refuse(`The model names the columns ${listNames(columns)}. Give a table of them with --data.`);
  }
  const table = await context.readTable(data, {
    columns: [...columns, stage, path, regime, weights],
  });
  const transitions =
    flags.transitions && parseJson(flags.transitions, await context.readText(flags.transitions));
  const firstRegime = flags.firstRegime && Object.fromEntries(flags.firstRegime);
  const options = { stage, path, regime, weights, transitions, firstRegime } as StageDataOptions;
  return context.reading(() => model.problem(table, options));
}

async function readProblem(
  source: Multistage,
  flags: Flags,
  context: Context,
): Promise<{ problem: MultistageProblem; warnings: readonly Warning[] }> {
  if ("model" in source)
    return { problem: await observe(source.model, flags, context), warnings: [] };
  refuseFlags(flags, TABLE_FLAGS, "is for a table of observations. SMPS has its own distribution.");
  const { smps } = source;
  const problem = context.reading(() =>
    smps.multistage({ sample: flags.sample, seed: context.seed }),
  );
  return { problem, warnings: smps.warnings };
}

/** The test table, refused now if it would only fail after the solve. */
async function readTest(
  source: Multistage,
  { test, stage, path }: Flags,
  context: Context,
): Promise<FileTable | undefined> {
  if (test === undefined || !("model" in source)) return undefined;
  const table = await context.readTable(test);
  const { history, stages } = source.model.problem(table, { stage, path });
  if (history?.names.length) return table;
  refuse(`${test} has no whole path: a row for each of the ${stages.length} stages, in order.`);
}

async function writeResults(
  problem: MultistageProblem,
  { decision, policy }: PolicyResult,
  criterion: Criterion,
  { out, save, writeMps }: Flags,
  context: Context,
): Promise<void> {
  if (save && policy) await context.writeJson(save, savePolicy(policy));
  if (out && decision)
    await context.writeTable(out, {
      variable: [...decision.keys()],
      value: [...decision.values()],
    });
  if (writeMps)
    await context.writeFile(writeMps, writeTreeMps(problem, { ...criterion, seed: context.seed }));
}

/** `prudent solve` for a model of more than two stages. */
export async function runMultistage(
  source: Multistage,
  criterion: Criterion,
  flags: Flags,
  context: Context,
): Promise<Outcome> {
  refuseFlags(flags, TWO_STAGE_FLAGS, "needs a two-stage model, and this is a multistage one.");
  const needsPolicy = (flags.save ?? flags.test) !== undefined;
  if (needsPolicy && flags.method === "extensive")
    refuse("--save and --test need a policy, which --method extensive does not give.");
  const { problem, warnings } = await readProblem(source, flags, context);
  const test = await readTest(source, flags, context);

  const trace: SolveProgress[] = [];
  function onProgress(progress: SolveProgress): void {
    if (progress.stage === "iterations") trace.push(progress);
    context.onProgress(progress);
  }
  const method = needsPolicy && flags.method === "auto" ? "sddp" : flags.method;
  const options = { ...optionsOf(flags, context), method, onProgress } as PolicyOptions;
  const result = await decidePolicy(problem, { ...criterion, ...options });
  await writeResults(problem, result, criterion, flags, context);

  const { policy, ...summary } = result;
  const { intervalAlpha: alpha, timeOrder } = flags;
  const { signal } = context;
  const outOfSample =
    policy && test && !context.interrupted
      ? await simulatePolicy(policy, test, { alpha, timeOrder, signal, onProgress })
      : undefined;
  if (outOfSample && flags.testRecourse)
    await writeRecords(flags.testRecourse, outOfSample, context);

  const { sense } = problem;
  return {
    json: {
      ...summary,
      sense,
      objectiveIs: "in-sample",
      outOfSample: outOfSample && simulationJson(outOfSample),
    },
    // A promise states its own.
    guarantee: result.promise ? undefined : result.decision && result.guarantee,
    warnings: [...warnings, ...result.warnings, ...(outOfSample?.warnings ?? [])],
    failed: result.status !== "optimal" && result.status !== "converged",
    blocks: () => [
      ...describePolicyResult(result, sense, alpha),
      ...describeSimulation([
        ["Drawn from the model", result.simulated],
        ["Held out of the history", result.heldOut],
        ["Test data", outOfSample],
      ]),
    ],
    figures: (charts, settings) =>
      drawPolicyFigures({ result, outOfSample, trace }, charts, settings),
  };
}
