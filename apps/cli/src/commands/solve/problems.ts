import { InputError, listNames, refuse, type Warning } from "@proj/core";
import {
  type Model,
  type MultistageModel,
  readModel,
  type TwoStageProblem,
} from "@proj/stochastic-programming";
import type { FileTable } from "@proj/tables";
import type { Context } from "../../framework/context.js";
import type { SolveFlags } from "./flags.js";
import { blameModule, importModel, isModule } from "./model-module.js";
import type { Multistage } from "./multistage/run.js";
import { readSmpsModel } from "./smps-files.js";

/** The model on the scenarios to decide from, and on those to test the decision on. */
export interface Problems {
  readonly problem: TwoStageProblem;
  readonly test?: TwoStageProblem;
  readonly warnings: readonly Warning[];
}

function onTable(
  model: Model<Record<string, number>>,
  table: FileTable,
  weights?: string,
): TwoStageProblem {
  const names = Array.from(
    { length: table.rowCount },
    (_, row) => `${row + 1} (${table.describeRow(row)})`,
  );
  return model.problem(table, { names, weights });
}

async function readDataModel(
  path: string,
  context: Context,
): Promise<Model<Record<string, number>> | MultistageModel> {
  if (isModule(path)) return importModel(path, context);
  const text = await context.readText(path);
  return context.reading(() => readModel(text));
}

/** A JSON model or a module, on the rows of tables. */
async function readDataProblems(
  flags: SolveFlags,
  context: Context,
): Promise<Problems | Multistage> {
  if (flags.sample !== undefined || flags.testSample !== undefined) {
    refuse(
      "Only an SMPS model has a distribution to sample. Give observations with --data and --test.",
    );
  }
  const given = await readDataModel(flags.model, context);
  if ("stages" in given) return { model: given };
  const model = given;
  const columns = model.columns();
  if (flags.data === undefined && columns.length > 0) {
    refuse(`The model names the columns ${listNames(columns)}. Give a table of them with --data.`);
  }
  // A module's functions of the observation may read any column.
  const wanted = isModule(flags.model) ? undefined : [...columns, flags.weights];
  async function read(path: string): Promise<TwoStageProblem> {
    const table = await context.readTable(path, { columns: wanted });
    try {
      return onTable(model, table, flags.weights);
    } catch (error) {
      throw error instanceof InputError || wanted ? error : blameModule(flags.model, error);
    }
  }
  const problem = flags.data === undefined ? model.problem([{}]) : await read(flags.data);
  return { problem, test: flags.test ? await read(flags.test) : undefined, warnings: [] };
}

async function readSmpsProblems(
  flags: SolveFlags,
  context: Context,
): Promise<Problems | Multistage> {
  const { sample, testSample } = flags;
  if ((flags.data ?? flags.test ?? flags.weights) !== undefined) {
    refuse(
      "--data, --test and --weights need a model in a file that ends in .json, .js or .ts. An SMPS model has its own distribution: use --sample and --test-sample.",
    );
  }
  const model = await readSmpsModel(flags.model, context);
  if (model.periods.length > 2 || flags.method === "sddp") return { smps: model };
  const testDraws = { sample: testSample, seed: `${context.seed}/test` };
  return context.reading(() => ({
    problem: model.problem({ sample, seed: context.seed }),
    test: testSample === undefined ? undefined : model.problem(testDraws),
    warnings: model.warnings,
  }));
}

export function readProblems(flags: SolveFlags, context: Context): Promise<Problems | Multistage> {
  if (flags.replications !== undefined && (flags.test ?? flags.testSample) === undefined) {
    refuse(
      "--replications needs observations that the decision has not seen: add --test or --test-sample.",
    );
  }
  if (flags.testRecourse !== undefined && (flags.test ?? flags.testSample) === undefined) {
    refuse("--test-recourse needs test data: add --test or --test-sample.");
  }
  const isJson = /^-$|\.json(\.gz)?$/i.test(flags.model);
  return (isJson || isModule(flags.model) ? readDataProblems : readSmpsProblems)(flags, context);
}
