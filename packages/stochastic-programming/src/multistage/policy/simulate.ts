import {
  asResult,
  InputError,
  type OptionNames,
  RUN_OPTIONS,
  type RunOptions,
  readNumbers,
  requireOptions,
  selectRows,
  type Table,
  type TableSource,
  tableSource,
  unknownName,
} from "@proj/core";
import { type IntervalOptions, readAlpha } from "../../judge/assessment.js";
import { paceOf, withDeadline } from "../../long-calls.js";
import { PATH_COLUMNS, type Placement, placeRows, readLabels } from "../history/paths.js";
import type { PathColumns } from "../problem/problem.js";
import { inStage } from "../problem/validate.js";
import { playPaths, type Sighting } from "./play-paths.js";
import { findRegime, type Policy, requirePolicy } from "./policy.js";
import { pathsAsProblem, type Simulation, summarize } from "./simulation.js";

/** Options of {@link simulatePolicy}. Its columns default to those that the policy was made with. */
export interface SimulateOptions extends PathColumns, Omit<IntervalOptions, "seed">, RunOptions {}

/** What a policy did in one stage of one path. */
export interface StageRecord {
  /** The path's name. */
  readonly path: string;
  /** The stage's number, from 1. */
  readonly stage: number;
  /** The stage's own cost or profit. */
  readonly objective: number;
  /** Its variables, among which are the states at its end. */
  readonly variables: Map<string, number>;
}

/** The result of {@link simulatePolicy}. */
export interface PolicySimulation extends Simulation {
  /** The name of each path. */
  readonly paths: readonly string[];
  /** Every stage that was served, path by path. */
  readonly records: readonly StageRecord[];
}

const OPTIONS: OptionNames<SimulateOptions> = {
  ...PATH_COLUMNS,
  ...RUN_OPTIONS,
  alpha: true,
  timeOrder: true,
};

function readPaths(
  policy: Policy,
  table: TableSource,
  { names, rows }: Placement,
  columns: PathColumns,
): Sighting[][] {
  const { stages } = policy;
  const regimes = readLabels(table, columns, "regime");
  const paths = names.map((): Sighting[] => []);
  for (const [t, { name, reading }] of stages.entries()) {
    const own = Int32Array.from(paths, (_, p) => rows[p * stages.length + t]);
    inStage(t, name, () => {
      const numbers = reading.columns.map((column) => {
        if (!table.has(column)) throw unknownName("column", column, table.columns);
        return readNumbers(selectRows(table, own), column);
      });
      for (const [p, path] of paths.entries()) {
        const regime = regimes.levels[regimes.codes[own[p]]] || undefined;
        const quantities = numbers.map((column) => column[p]);
        path.push({ node: findRegime(policy, t, "regime", regime), quantities });
      }
    });
  }
  return paths;
}

/**
 * Follows a policy along the whole paths of a table, in the order in which things happened. For an
 * honest figure, the policy must have been made without them.
 *
 * A limit or an abort rejects the call, since a part of the paths would not stand for the rest.
 *
 * @throws {@link InputError} for a table without one whole path, or with an unknown regime.
 */
export async function simulatePolicy(
  policy: Policy,
  observations: Table,
  options: SimulateOptions = {},
): Promise<PolicySimulation> {
  requirePolicy(policy);
  requireOptions(options, OPTIONS);
  const { signal, timeLimit = Infinity, onProgress, timeOrder } = options;
  const alpha = readAlpha("alpha", options.alpha);
  const table = tableSource(observations);
  const {
    stage = policy.columns.stage,
    path = policy.columns.path,
    regime = policy.columns.regime,
  } = options;
  const columns = { stage, path, regime };
  const needs = policy.stages.map(({ name, reading }) => ({
    name,
    isRandom: reading.columns.length > 0,
  }));
  const placement = placeRows(table, needs, columns);
  const { names } = placement;
  if (names.length === 0) {
    const message = `The table has no whole path: a row for each of the ${needs.length} stages, in order.`;
    throw new InputError("invalid-data", message);
  }

  const paths = readPaths(policy, table, placement, columns);
  const pace = paceOf(withDeadline(signal, timeLimit));
  const courses = await playPaths(policy, paths, pace, {
    keepsVariables: true,
    onPath: (completed) => onProgress?.({ stage: "paths", completed, total: paths.length }),
  });
  const records = courses.flatMap(({ objectives, variables }, p) =>
    objectives.map((objective, t) => ({
      path: names[p],
      stage: t + 1,
      objective,
      variables: variables[t],
    })),
  );
  const summary = summarize(policy, pathsAsProblem(policy.sense, names), courses, {
    alpha,
    timeOrder,
  });
  return asResult({ ...summary, paths: names, records });
}
