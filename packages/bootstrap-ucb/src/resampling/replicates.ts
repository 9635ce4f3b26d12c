import {
  createRandom,
  type Random,
  type RunControl,
  requireWithinLimit,
  type Seed,
  type StopReason,
  standardDeviation,
} from "@proj/core";
import type { Design, Evaluator } from "./design.js";

const INNER_RESAMPLES = 50;
const MAX_REPLICATES = 100_000_000;
/** How often the clock is read, in milliseconds of work. */
const BATCH_MS = 10;

/** One figure of the statistic, on each resample on which it is finite. */
export interface Replicates {
  readonly values: Float64Array;
  /** The standard error of each; empty unless asked for. */
  readonly standardErrors: Float64Array;
  /** How many resamples were drawn. */
  readonly drawn: number;
  readonly stopped?: StopReason;
}

interface Plan {
  readonly figures: number;
  readonly resamples: number;
  readonly seed: Seed | undefined;
  readonly withStandardErrors: boolean;
}

/** Draws resamples, at least two, until there are enough or the run is stopped. */
export async function drawReplicates(
  design: Design,
  { figures, resamples, seed, withStandardErrors }: Plan,
  control: RunControl,
): Promise<Replicates[]> {
  const random = createRandom(seed, "resamples");
  const units = design.samplers.map((sampler) => new Int32Array(sampler.units));
  const direct = withStandardErrors ? undefined : design.drawReplicate;
  const stdError = withStandardErrors
    ? (design.stdError ?? innerBootstrap(design, figures, createRandom(seed, "inner")))
    : undefined;
  const mend = "Use fewer resamples, or a statistic that returns fewer numbers.";
  requireWithinLimit(
    "replicates (resamples times numbers)",
    figures * resamples,
    MAX_REPLICATES,
    mend,
  );
  const values = new Float64Array(figures * resamples);
  const standardErrors = new Float64Array(withStandardErrors ? values.length : 0);
  const kept = new Int32Array(figures);

  function keep(figure: number, value: number, error?: number): void {
    if (!Number.isFinite(value)) return;
    const place = figure * resamples + kept[figure]++;
    values[place] = value;
    if (error !== undefined) standardErrors[place] = error;
  }

  function drawRows(): void {
    for (const [s, sampler] of design.samplers.entries()) sampler.draw(random, units[s]);
    const errors = stdError?.(units);
    const found = design.statistic(units);
    for (let figure = 0; figure < figures; figure++) keep(figure, found[figure], errors?.[figure]);
  }

  const drawOne = direct ? (): void => keep(0, direct(random)) : drawRows;
  let drawn = 0;
  let stopped: StopReason | undefined;
  for (let batch = 2; drawn < resamples && !stopped; ) {
    const started = performance.now();
    for (const end = Math.min(resamples, drawn + batch); drawn < end; drawn++) drawOne();
    if (performance.now() - started < BATCH_MS / 2) batch *= 2;
    control.report({ stage: "resamples", completed: drawn, total: resamples });
    if (drawn < resamples) stopped = await control.checkpoint();
  }
  return Array.from(kept, (count, figure) => {
    const [start, end] = [figure * resamples, figure * resamples + count];
    const errors = standardErrors.subarray(start, end);
    return { values: values.subarray(start, end), standardErrors: errors, drawn, stopped };
  });
}

/** The standard errors on a resample, from resamples of it drawn by the same scheme. */
function innerBootstrap(
  { samplers, statistic }: Design,
  figures: number,
  random: Random,
): Evaluator {
  const inner = samplers.map((sampler) => new Int32Array(sampler.units));
  const values = Array.from({ length: figures }, () => new Float64Array(INNER_RESAMPLES));
  return (outer) => {
    for (let resample = 0; resample < INNER_RESAMPLES; resample++) {
      for (const [s, sampler] of samplers.entries()) {
        const places = inner[s];
        sampler.draw(random, places);
        for (let k = 0; k < places.length; k++) places[k] = outer[s][places[k]];
      }
      const found = statistic(inner);
      for (let figure = 0; figure < figures; figure++) values[figure][resample] = found[figure];
    }
    return Float64Array.from(values, (own) => standardDeviation(own.filter(Number.isFinite)));
  };
}
