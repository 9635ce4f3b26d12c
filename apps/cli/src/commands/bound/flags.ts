import type { ColumnBoundOptions, NamedStatistic, Side } from "@proj/bootstrap-ucb";
import { unknownName } from "@proj/core";

export interface BoundFlags extends Omit<ColumnBoundOptions, "range" | "statistic"> {
  readonly file: string;
  readonly alpha: number;
  readonly side: Side | "both";
  readonly range?: [number, number];
  readonly statistic: string;
  readonly report?: string;
}

const STATISTICS = ["mean", "median", "variance", "standard-deviation"] as const;

function readStatistic(name: string): NamedStatistic {
  const percentile = /^p(\d+(?:\.\d+)?)$/.exec(name)?.[1];
  if (Number(percentile) <= 100) return { quantile: Number(percentile) / 100 };
  const statistic = STATISTICS.find((known) => known === name);
  if (statistic) return statistic;
  throw unknownName("statistic", name, [...STATISTICS, "p90"]);
}

export function optionsOf(flags: BoundFlags): ColumnBoundOptions {
  const { column, by, method, compare, alpha, side, resamples, range } = flags;
  const { timeOrder, cluster, strata, scheme, blockLength } = flags;
  const sampling = { timeOrder, cluster, strata, scheme, blockLength };
  return {
    column,
    by,
    method,
    compare,
    alpha,
    side,
    resamples,
    ...sampling,
    statistic: readStatistic(flags.statistic),
    range: range && { lower: range[0], upper: range[1] },
  };
}
