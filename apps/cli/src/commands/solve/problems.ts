import { refuse, unknownName, type Warning } from "@proj/core";
import { type Model, readModel, type TwoStageProblem } from "@proj/stochastic-programming";
import type { FileTable } from "@proj/tables";
import type { Context } from "../../framework/context.js";
import type { SolveFlags } from "./flags.js";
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

async function readJsonProblems(flags: SolveFlags, context: Context): Promise<Problems> {
  if (flags.sample !== undefined || flags.testSample !== undefined) {
    refuse("A JSON model has no distribution to sample. Give observations with --data and --test.");
  }
  const text = await context.readText(flags.model);
  const model = context.reading(() => readModel(text));
  const columns = model.columns();
  if (flags.data === undefined && columns.length > 0) {
    refuse(`The model names the columns ${columns.join(", ")}. Give a table of them with --data.`);
  }
  const read = async (path: string): Promise<TwoStageProblem> =>
    onTable(
      model,
      await context.readTable(path, { columns: [...columns, flags.weights] }),
      flags.weights,
    );
  const problem = flags.data === undefined ? model.problem([{}]) : await read(flags.data);
  return { problem, test: flags.test ? await read(flags.test) : undefined, warnings: [] };
}

async function readSmpsProblems(flags: SolveFlags, context: Context): Promise<Problems> {
  const { sample, testSample } = flags;
  if ((flags.data ?? flags.test ?? flags.weights) !== undefined) {
    refuse(
      "--data, --test and --weights need a JSON model, in a file that ends in .json. An SMPS model has its own distribution: use --sample and --test-sample.",
    );
  }
  const model = await readSmpsModel(flags.model, context);
  const testDraws = { sample: testSample, seed: `${context.seed}/test` };
  return context.reading(() => ({
    problem: model.problem({ sample, seed: context.seed }),
    test: testSample === undefined ? undefined : model.problem(testDraws),
    warnings: model.warnings,
  }));
}

export function readProblems(flags: SolveFlags, context: Context): Promise<Problems> {
  if (flags.replications !== undefined && (flags.test ?? flags.testSample) === undefined) {
    refuse(
      "--replications needs observations that the decision has not seen: add --test or --test-sample.",
    );
  }
  const isJson = /^-$|\.json(\.gz)?$/i.test(flags.model);
  return (isJson ? readJsonProblems : readSmpsProblems)(flags, context);
}

/** The problem with one more constraint for each `--fix`. */
export function withFixed(problem: TwoStageProblem, { fix = [] }: SolveFlags): TwoStageProblem {
  const known = problem.variables.filter(({ stage }) => stage === 1).map(({ name }) => name);
  const rows = fix.map(([name, value]) => {
    if (!known.includes(name)) throw unknownName("first-stage variable", name, known);
    const columns = [problem.variables.findIndex((variable) => variable.name === name)];
    const sides = { lower: value, upper: value };
    return { name: `--fix ${name}`, stage: 1 as const, ...sides, columns, coefficients: [1] };
  });
  return { ...problem, constraints: [...problem.constraints, ...rows] };
}
