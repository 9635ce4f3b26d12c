import {
  createRandom,
  type Random,
  type RunControl,
  type Seed,
  type StopReason,
  standardDeviation,
} from "@proj/core";
import type { Design, Evaluator } from "./design.js";

const INNER_RESAMPLES = 50;
/** How often the clock is read, in milliseconds of work. */
const BATCH_MS = 10;

/** The statistic on each resample on which it is finite. */
export interface Replicates {
  readonly values: Float64Array;
  /** The standard error of each; empty unless asked for. */
  readonly standardErrors: Float64Array;
  /** How many resamples were drawn. */
  readonly drawn: number;
  readonly stopped?: StopReason;
}

interface Plan {
  readonly resamples: number;
  readonly seed: Seed | undefined;
  readonly withStandardErrors: boolean;
}

/** Draws resamples, at least two, until there are enough or the run is stopped. */
export async function drawReplicates(
  design: Design,
  { resamples, seed, withStandardErrors }: Plan,
  control: RunControl,
): Promise<Replicates> {
  const random = createRandom(seed, "resamples");
  const units = design.samplers.map((sampler) => new Int32Array(sampler.units));
  const direct = withStandardErrors ? undefined : design.drawReplicate;
  const stdError = withStandardErrors
    ? (design.stdError ?? innerBootstrap(design, createRandom(seed, "inner")))
    : undefined;
  const values = new Float64Array(resamples);
  const standardErrors = new Float64Array(withStandardErrors ? resamples : 0);
  let kept = 0;

  function drawOne(): void {
    if (!direct)
      for (const [s, sampler] of design.samplers.entries()) sampler.draw(random, units[s]);
    const value = direct ? direct(random) : design.statistic(units);
    if (!Number.isFinite(value)) return;
    if (stdError) standardErrors[kept] = stdError(units);
    values[kept++] = value;
  }

  let drawn = 0;
  let stopped: StopReason | undefined;
  for (let batch = 2; drawn < resamples && !stopped; ) {
    const started = performance.now();
    for (const end = Math.min(resamples, drawn + batch); drawn < end; drawn++) drawOne();
    if (performance.now() - started < BATCH_MS / 2) batch *= 2;
    control.report({ stage: "resamples", completed: drawn, total: resamples });
    if (drawn < resamples) stopped = await control.checkpoint();
  }
  return {
    values: values.subarray(0, kept),
    standardErrors: standardErrors.subarray(0, kept),
    drawn,
    stopped,
  };
}

/** The standard error on a resample, from resamples of it drawn by the same scheme. */
function innerBootstrap({ samplers, statistic }: Design, random: Random): Evaluator {
  const inner = samplers.map((sampler) => new Int32Array(sampler.units));
  return (outer) => {
    const values: number[] = [];
    for (let resample = 0; resample < INNER_RESAMPLES; resample++) {
      for (const [s, sampler] of samplers.entries()) {
        const places = inner[s];
        sampler.draw(random, places);
        for (let k = 0; k < places.length; k++) places[k] = outer[s][places[k]];
      }
      values.push(statistic(inner));
    }
    return standardDeviation(values.filter(Number.isFinite));
  };
}
