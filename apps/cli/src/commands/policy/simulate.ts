import { loadPolicy, type PathColumns, simulatePolicy } from "@proj/stochastic-programming";
import type { Context } from "../../framework/context.js";
import type { Outcome } from "../../output/outcome.js";
import { describeSimulation } from "../solve/multistage/describe.js";
import { drawSimulation } from "../solve/multistage/figures.js";
import { simulationJson, writeRecords } from "../solve/multistage/files.js";

interface SimulateFlags extends PathColumns {
  readonly policy: string;
  readonly data: string;
  readonly timeOrder?: boolean;
  readonly alpha: number;
  readonly out?: string;
}

export async function run(flags: SimulateFlags, context: Context): Promise<Outcome> {
  const text = await context.readText(flags.policy);
  const policy = context.reading(() => loadPolicy(text));
  const table = await context.readTable(flags.data);
  const { stage, path, regime, alpha, timeOrder } = flags;
  const { signal, onProgress } = context;
  const options = { stage, path, regime, alpha, timeOrder, signal, onProgress };
  const simulation = await simulatePolicy(policy, table, options);
  if (flags.out) await writeRecords(flags.out, simulation, context);
  return {
    json: { ...simulationJson(simulation), sense: policy.sense },
    guarantee: simulation.guarantee,
    warnings: simulation.warnings,
    blocks: () => describeSimulation([["In the table", simulation]]),
    figures: (charts, settings) =>
      drawSimulation("the table's paths", simulation, {}, charts, settings),
  };
}
