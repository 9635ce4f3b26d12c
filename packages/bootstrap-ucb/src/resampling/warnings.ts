import {
  type BoundWarning,
  checkIndependence,
  checkSkewness,
  MIN_ASYMPTOTIC_SIZE,
  measureShape,
  SIZE_FOR_PLAIN_BOUNDS,
  SIZE_FOR_ROBUST_BOUNDS,
} from "../diagnostics.js";
import type { Side } from "../mean/types.js";
import type { Design } from "./design.js";
import { placeEstimate, type Spread } from "./intervals.js";
import type { Replicates } from "./replicates.js";
import type { Sample } from "./samples.js";
import type { Sampler } from "./schemes.js";
import type { IntervalMethod } from "./types.js";

const MIN_BLOCKS = 10;
/** Resampling a stratum of m rows loses 1 / m of its variance. */
const MIN_MEAN_STRATUM = 5;
const MIN_BEYOND_QUANTILE = 5;
const USE_MEAN_BOUND = "The tail-aware method covers a mean more often.";

const BLOCKS_DRAWN =
  "so runs of them were resampled. If their order means nothing, set timeOrder to false.";
const ROWS_DRAWN =
  "so the margin is too small. If they are in time order, use the stationary scheme. If they come in groups, use the cluster scheme.";

/** Reports the first column with correlated neighbours, among samples that were given no scheme. */
export function diagnoseOrder(given: readonly Sample[], { samplers }: Design): BoundWarning[] {
  const warnings = given.flatMap(({ scheme, columns }, s) => {
    const consequence = samplers[s].kind === "independent" ? ROWS_DRAWN : BLOCKS_DRAWN;
    const unchecked = scheme ? [] : columns;
    return unchecked.flatMap((column) =>
      checkIndependence(column, measureShape(column), consequence),
    );
  });
  return warnings.slice(0, 1);
}

/** Warnings about the size and the shape of the data; at most one of each kind. */
export function diagnoseDesign(
  design: Design,
  method: IntervalMethod,
  side: Side | "both",
): BoundWarning[] {
  const { samplers, samples, named, shortcuts } = design;
  const warnings: BoundWarning[] = [];
  const shortage = samplers.map(findShortage).find(Boolean) ?? findThinTail(design);
  if (shortage) {
    const mend = named === "mean" && shortcuts ? ` ${USE_MEAN_BOUND}` : "";
    const message = `The guarantee is asymptotic, and with ${shortage} the interval may miss more often than stated.${mend}`;
    warnings.push({ code: "small-sample", message });
  }
  if (named === "mean" && shortcuts && samplers[0].kind === "independent") {
    const isPlain = method === "percentile" || method === "basic";
    const size = isPlain ? SIZE_FOR_PLAIN_BOUNDS : SIZE_FOR_ROBUST_BOUNDS;
    warnings.push(
      ...checkSkewness(
        measureShape(shortcuts.influence()),
        samples[0].rows,
        size,
        side,
        USE_MEAN_BOUND,
      ),
    );
  }
  return warnings;
}

/** No resample reaches past the sample's extremes, where a far quantile may well lie. */
function findThinTail({ named, samples }: Design): string | undefined {
  if (typeof named !== "object") return undefined;
  const rows = Math.min(...samples.map((sample) => sample.rows));
  const beyond = Math.round(rows * Math.min(named.quantile, 1 - named.quantile));
  return beyond < MIN_BEYOND_QUANTILE
    ? `only ${beyond} of ${rows} rows beyond the quantile`
    : undefined;
}

function findShortage({ kind, units, strata, runLength }: Sampler): string | undefined {
  if (units < MIN_ASYMPTOTIC_SIZE)
    return `only ${units} ${kind === "cluster" ? "clusters" : "rows"}`;
  if (units < MIN_BLOCKS * runLength) return `only ${units} rows in blocks of ${runLength}`;
  if (units < MIN_MEAN_STRATUM * strata.length)
    return `only ${units} rows in ${strata.length} strata`;
  return undefined;
}

/** Warnings about the replicates, for an interval that leaves `tailMass` beyond each end. */
export function diagnoseReplicates(
  spread: Spread,
  { values, standardErrors, drawn }: Replicates,
  tailMass: number,
): BoundWarning[] {
  const warnings: BoundWarning[] = [];
  const { tied } = placeEstimate(spread);
  const unscaled = standardErrors.filter((error) => !(error > 0)).length / values.length;
  if (tied > 0.5 || unscaled > tailMass) {
    const percent = Math.round(100 * (tied > 0.5 ? tied : unscaled));
    const finding = tied > 0.5 ? "give the estimate itself" : "have no standard error";
    const message = `${percent}% of the resamples ${finding}, as happens with constant or tied data and with extremes, so the interval may be far too narrow. For a mean, use the clopper-pearson method on 0/1 data, or the betting method with a range.`;
    warnings.push({ code: "degenerate", message });
  }
  if (values.length < drawn) {
    const message = `The statistic was not finite on ${drawn - values.length} of ${drawn} resamples. They were left out, which can bias the interval.`;
    warnings.push({ code: "undefined-resamples", message });
  }
  return warnings;
}
