import {
  InputError,
  listNames,
  type OptionNames,
  refuse,
  requireOptions,
  requireWithinLimit,
  selectRows,
  showValue,
  type Table,
  tableSource,
  type Warning,
} from "@proj/core";
import type { Model } from "../../model/types.js";
import type { Scenarios, TwoStageProblem } from "../../problem/problem.js";
import { MAX_SCENARIO_VALUES } from "../../problem/validate.js";
import { PATH_COLUMNS, placeRows, readLabels } from "../history/paths.js";
import {
  byRegime,
  fitTransitions,
  MAX_REGIMES,
  readChances,
  sharesOf,
  transitionsBy,
} from "../history/regimes.js";
import type { MultistageProblem, ProblemStage, StageNode, Transition } from "../problem/problem.js";
import { inStage, validateMultistage } from "../problem/validate.js";
import type { StageDataOptions } from "./types.js";

/** A state of one stage. */
export interface DraftState {
  /** Also the name of the variable that holds it at the end. */
  readonly name: string;
  /** The name of the variable that holds it at the start. */
  readonly start: string;
  readonly initial: number;
}

/** A stage as it was described, before it has observations. */
export interface StageDraft {
  readonly name: string;
  readonly model: Model<unknown>;
  readonly states: readonly DraftState[];
}

const OPTIONS: OptionNames<StageDataOptions> = {
  ...PATH_COLUMNS,
  weights: true,
  transitions: true,
  firstRegime: true,
};
const NO_SCENARIOS: Scenarios = { count: 0, values: new Float64Array(0) };

/** The states' variables in a stage's problem, in the order of the first stage's. */
function linkStates(
  { variables, constraints }: TwoStageProblem,
  { states }: StageDraft,
  first: StageDraft,
): Pick<ProblemStage, "incoming" | "outgoing"> {
  const positions = new Map(variables.map(({ name }, column) => [name, column]));
  const starts = new Map(states.map(({ name, start }) => [name, positions.get(start)]));
  const held = new Set(constraints.flatMap(({ columns }) => columns));
  const outgoing = first.states.map(({ name }) => ({ name, column: positions.get(name) ?? -1 }));
  const loose = outgoing.find(({ column }) => !held.has(column));
  if (loose) {
    refuse(
      `The state ${showValue(loose.name)} is never defined: no constraint holds its end. Add one such as end.equals(start.plus(…)).`,
    );
  }
  return {
    incoming: outgoing.map(({ name }) => ({ name, column: starts.get(name) ?? -1 })),
    outgoing,
  };
}

/** A saved policy reads new observations by itself, and can hold no code. */
function requirePlainColumns({ scenarios }: TwoStageProblem, { model }: StageDraft): void {
  const columns = new Set(model.columns());
  const computed = scenarios.observations?.names.find((name) => !columns.has(name));
  if (computed === undefined) return;
  const message = `A policy cannot keep the function or the product of columns in ${computed}. Add it to the table as a column.`;
  throw new InputError("unsupported", message);
}

/** Returns a function that gives each stage's transitions. */
function chainOf(
  { regime, weights, transitions, firstRegime }: StageDataOptions,
  regimes: readonly string[],
  previous: Int32Array,
): (before: readonly StageNode[] | undefined, nodes: readonly StageNode[]) => Transition[] {
  if (regime === undefined && (transitions ?? firstRegime) !== undefined)
    refuse("transitions and firstRegime need regime, the column that names each row's regime.");
  if (regime !== undefined && weights !== undefined && !(transitions && firstRegime))
    refuse("Weighted rows do not show how regimes follow. Give transitions and firstRegime.");
  requireWithinLimit("regimes", regimes.length, MAX_REGIMES);
  const first = firstRegime && readChances("firstRegime", firstRegime, regimes);
  const matrix =
    transitions &&
    byRegime("transitions", transitions, regimes).map((row, from) =>
      readChances(`the transitions from ${showValue(regimes[from])}`, row, regimes),
    );

  return (before, nodes) => {
    if (!nodes[0].rows) return fitTransitions(before, nodes, previous);
    if (!before?.[0].rows) return transitionsBy([(!before && first) || sharesOf(nodes)]);
    return matrix ? transitionsBy(matrix) : fitTransitions(before, nodes, previous);
  };
}

function describeUnused(labels: readonly string[]): Warning[] {
  const message = `No stage has the labels ${listNames(labels)}, so their rows were not used.`;
  return labels.length > 0 ? [{ code: "unused-rows", message }] : [];
}

/** The problem that a table of observations gives to the stages of a model. */
export function observeStages(
  drafts: readonly StageDraft[],
  observations: Table,
  options: StageDataOptions,
): MultistageProblem {
  requireOptions(options, OPTIONS);
  const { weights, stage, path, regime } = options;
  const table = tableSource(observations);
  const needs = drafts.map(({ name, model }) => ({ name, isRandom: model.columns().length > 0 }));
  const { stageRows, unusedLabels, ...paths } = placeRows(table, needs, options);
  const regimes = readLabels(table, options, "regime");
  const transitionsOf = chainOf(options, regimes.levels, paths.previous);
  const rowNames = Array.from({ length: table.rowCount }, (_, row) => table.describeRow(row));

  const stages: ProblemStage[] = [];
  let sense: TwoStageProblem["sense"] | undefined;
  let size = 0;
  function addStage(draft: StageDraft, allRows: Int32Array): void {
    let problem = allRows.length > 0 ? undefined : draft.model.problem([{}]);
    const nodes = problem
      ? [{ name: "", scenarios: problem.scenarios }]
      : regimes.levels.map((name, code): StageNode => {
          const rows = allRows.filter((row) => regimes.codes[row] === code);
          if (rows.length === 0) return { name, scenarios: NO_SCENARIOS, rows };
          const names = Array.from(rows, (row) => rowNames[row]);
          problem = draft.model.problem(selectRows(table, rows), { weights, names });
          size += rows.length + problem.scenarios.values.length;
          requireWithinLimit("random values", size, MAX_SCENARIO_VALUES, "Use fewer rows.");
          return { name, scenarios: problem.scenarios, rows };
        });
    const model = problem as TwoStageProblem;
    requirePlainColumns(model, draft);
    sense ??= model.sense;
    if (model.sense !== sense)
      refuse(`The first stage is to ${sense}, and so must all the others.`);
    const { offset, variables, constraints, randomEntries } = model;
    stages.push({
      name: draft.name,
      offset,
      variables,
      constraints,
      randomEntries,
      ...linkStates(model, draft, drafts[0]),
      nodes,
      transitions: transitionsOf(stages.at(-1)?.nodes, nodes),
    });
  }
  for (const [t, draft] of drafts.entries())
    inStage(t, draft.name, () => addStage(draft, stageRows[t]));

  const columns = Object.fromEntries(
    Object.entries({ stage, path, regime }).filter(([, column]) => column !== undefined),
  );
  const problem = {
    sense: sense ?? "minimize",
    initial: drafts[0].states.map(({ initial }) => initial),
    stages,
    history: { ...paths, columns, isChainFitted: options.transitions === undefined },
    warnings: describeUnused(unusedLabels),
  };
  validateMultistage(problem);
  return problem;
}
