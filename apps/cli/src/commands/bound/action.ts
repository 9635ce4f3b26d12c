import { bootstrap } from "@proj/bootstrap-ucb";
import { extent, InputError, readCategories, readIdentifiers, showValue } from "@proj/core";
import type { FileTable } from "@proj/tables";
import { candidateColumns, namedColumns } from "../../framework/column-lists.js";
import type { Context } from "../../framework/context.js";
import { type Outcome, summarise } from "../../output/outcome.js";
import { compareMethods, type Finding, findBound, type Sample } from "./compute.js";
import { findGroupBounds, summarizeWarnings } from "./groups.js";
import { type BoundFlags, type Request, readRequest } from "./request.js";
import { describe, illustrate } from "./view.js";

/** A histogram needs no more, and on a long column makes do with a tenth of them. */
const FIGURE_RESAMPLES = 4000;
const FIGURE_DRAWS = 2e8;

type RunFlags = Omit<BoundFlags, "column"> & { readonly column: readonly string[] };

export async function run(flags: RunFlags, context: Context): Promise<Outcome> {
  const request = readRequest(flags);
  const table = await context.readTable(flags.file, {
    columns: [...candidateColumns(flags.column), flags.strata ?? flags.cluster, flags.by],
  });
  const columns = namedColumns(flags.column, table);
  const outcomes: Outcome[] = [];
  for (const column of columns) {
    outcomes.push(await boundColumn(table, request, { ...flags, column }, context));
  }
  return outcomes.length === 1 ? outcomes[0] : combine(columns, outcomes);
}

/** The outcomes of several columns, each under its own heading. */
function combine(columns: readonly string[], outcomes: readonly Outcome[]): Outcome {
  return {
    json: { columns: outcomes.map(({ json }) => json) },
    warnings: outcomes.flatMap(({ warnings = [] }, k) =>
      warnings.map(({ code, message }) => ({
        code,
        message: `Column ${showValue(columns[k])}: ${message}`,
      })),
    ),
    blocks: () =>
      outcomes.flatMap((outcome, k) => [{ heading: columns[k] }, ...summarise(outcome)]),
    figures: (charts, options) =>
      outcomes.flatMap((outcome) => outcome.figures?.(charts, options) ?? []),
  };
}

async function boundColumn(
  table: FileTable,
  request: Request,
  flags: BoundFlags,
  context: Context,
): Promise<Outcome> {
  const labelColumn = flags.strata ?? flags.cluster;
  const sample = {
    values: table.numbers(flags.column),
    labels: labelColumn === undefined ? undefined : readIdentifiers(table, labelColumn).codes,
  };
  const groupOfRow = flags.by === undefined ? undefined : readCategories(table, flags.by);

  const overall = await findBound(sample, request, flags, context);
  const comparison = flags.compare
    ? await compareMethods(sample, request, flags, context)
    : undefined;
  const groups =
    groupOfRow &&
    (await findGroupBounds(sample, groupOfRow, (part) =>
      findBound(part, requestForGroup(part, request, overall), flags, context),
    ));
  const replicates =
    overall.replicates ?? (flags.report ? await drawMeans(sample, context) : undefined);

  const findings = { overall: { ...overall, replicates }, comparison, groups };
  const { alpha, side, statistic } = flags;
  return {
    json: {
      column: flags.column,
      ...withoutReplicates(overall),
      statistic,
      side,
      alpha,
      comparison: comparison?.map(withoutReplicates),
      groups,
    },
    guarantee: overall.guarantee,
    warnings: [...overall.warnings, ...summarizeWarnings(groups ?? [])],
    blocks: () => describe(findings, flags),
    figures: (charts, options) => illustrate(findings, flags, charts, options),
  };
}

function withoutReplicates(finding: Finding): Finding {
  return { ...finding, replicates: undefined };
}

/** The whole column picks the default method, so that a group of zero costs is not a rate. */
function requestForGroup({ values }: Sample, request: Request, overall: Finding): Request {
  if (request.family !== "mean" || request.method || overall.method !== "tail-aware")
    return request;
  const [min, max] = extent(values);
  if (min === max) {
    const message = `No value differs from ${min}, which supports no bound. Give --range.`;
    throw new InputError("invalid-data", message);
  }
  return { ...request, method: overall.method };
}

async function drawMeans({ values }: Sample, { seed, onProgress }: Context): Promise<Float64Array> {
  const affordable = Math.max(FIGURE_RESAMPLES / 10, Math.floor(FIGURE_DRAWS / values.length));
  const resamples = Math.min(FIGURE_RESAMPLES, affordable);
  const options = { method: "percentile", resamples, seed, onProgress } as const;
  return (await bootstrap(values, "mean", options)).replicates;
}
