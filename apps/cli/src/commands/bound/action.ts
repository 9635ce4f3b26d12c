import { bootstrap, boundColumn, MEAN_METHODS } from "@proj/bootstrap-ucb";
import { showValue } from "@proj/core";
import type { FileTable } from "@proj/tables";
import { candidateColumns, namedColumns } from "../../framework/column-lists.js";
import type { Context } from "../../framework/context.js";
import { type Outcome, summarize } from "../../output/outcome.js";
import { type BoundFlags, optionsOf } from "./flags.js";
import { describe, illustrate } from "./view.js";

/** A histogram needs no more, and on a long column makes do with a tenth of them. */
const FIGURE_RESAMPLES = 4000;
const FIGURE_DRAWS = 2e8;

type RunFlags = Omit<BoundFlags, "column"> & { readonly column: readonly string[] };

export async function run(flags: RunFlags, context: Context): Promise<Outcome> {
  const table = await context.readTable(flags.file, {
    columns: [...candidateColumns(flags.column), flags.strata ?? flags.cluster, flags.by],
  });
  const columns = namedColumns(flags.column, table);
  const outcomes: Outcome[] = [];
  for (const column of columns) {
    outcomes.push(await report(table, { ...flags, column }, context));
    if (context.interrupted) break;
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
      outcomes.flatMap((outcome, k) => [{ heading: columns[k] }, ...summarize(outcome)]),
    figures: (charts, options) =>
      outcomes.flatMap((outcome) => outcome.figures?.(charts, options) ?? []),
  };
}

async function report(table: FileTable, flags: BoundFlags, context: Context): Promise<Outcome> {
  const { column, alpha, side, statistic } = flags;
  const { seed, onProgress } = context;
  // A resampled APUB is one long step with no result on the way, so Ctrl-C should just end it.
  const isOneStep = flags.resamples && MEAN_METHODS.some((method) => method === flags.method);
  const { replicates, ...result } = await boundColumn(table, {
    ...optionsOf(flags),
    seed,
    onProgress,
    signal: isOneStep ? undefined : context.signal,
  });
  const drawn =
    replicates ?? (flags.report ? await drawMeans(table.numbers(column), context) : undefined);
  return {
    json: { column, ...result, statistic, side, alpha },
    guarantee: result.guarantee,
    warnings: result.warnings,
    blocks: () => describe(result, flags),
    figures: (charts, options) =>
      illustrate({ ...result, replicates: drawn }, flags, charts, options),
  };
}

async function drawMeans(
  values: Float64Array,
  { seed, onProgress, signal }: Context,
): Promise<Float64Array> {
  const affordable = Math.max(FIGURE_RESAMPLES / 10, Math.floor(FIGURE_DRAWS / values.length));
  const resamples = Math.min(FIGURE_RESAMPLES, affordable);
  const options = { method: "percentile", resamples, seed, onProgress, signal } as const;
  return (await bootstrap(values, "mean", options)).replicates;
}
