import { mean, type Random, type RunControl, requireWithinLimit } from "@proj/core";
import type { Design } from "./design.js";
import type { Sampler } from "./schemes.js";

/** A larger sample loses a group of units at a time, which keeps the jackknife linear in time. */
const MAX_GROUPS = 1000;
const MAX_JACKKNIFE_STRATA = 10_000;

/**
 * BCa's acceleration for each figure: a sixth of the skewness of its linear part. Each sample and
 * each stratum is jackknifed on its own. Returns nothing if the run is stopped first.
 */
export async function findAccelerations(
  design: Design,
  figures: number,
  random: Random,
  control: RunControl,
): Promise<number[] | undefined> {
  const { shortcuts, samplers } = design;
  const influences = shortcuts
    ? [closedFormInfluences(shortcuts.influence(), samplers[0])]
    : await jackknifeInfluences(design, figures, random, control);
  return influences?.map(accelerationOf);
}

function accelerationOf(influences: readonly Float64Array[]): number {
  const centres = influences.map(mean);
  let scale = Number.MIN_VALUE;
  for (const [s, stratum] of influences.entries()) {
    for (const influence of stratum) scale = Math.max(scale, Math.abs(influence - centres[s]));
  }
  let squares = 0;
  let cubes = 0;
  for (const [s, stratum] of influences.entries()) {
    for (const influence of stratum) {
      const deviation = (influence - centres[s]) / scale;
      squares += deviation * deviation;
      cubes += deviation * deviation * deviation;
    }
  }
  return squares > 0 ? cubes / (6 * squares ** 1.5) : 0;
}

/** For each stratum, the summed influence of each run of dependent units. */
function closedFormInfluences(ofRow: Float64Array, sampler: Sampler): Float64Array[] {
  if (sampler.kind === "independent") return [ofRow];
  const centre = mean(ofRow);
  return sampler.strata.map((stratum) =>
    Float64Array.from(cut(stratum, Math.floor(stratum.length / sampler.runLength)), (run) =>
      sampler.rowsOf(run).reduce((total, row) => total + (ofRow[row] - centre), 0),
    ),
  );
}

/** For each figure and each stratum of each sample, how far it falls without each group of units. */
async function jackknifeInfluences(
  { samplers, everyUnit, statistic }: Design,
  figures: number,
  random: Random,
  control: RunControl,
): Promise<Float64Array[][] | undefined> {
  const influences = Array.from({ length: figures }, (): Float64Array[] => []);
  for (const [s, sampler] of samplers.entries()) {
    const mend = "Use the percentile method or a built-in statistic.";
    requireWithinLimit("strata for BCa", sampler.strata.length, MAX_JACKKNIFE_STRATA, mend);
    const without = createRemover(sampler.units);
    for (const stratum of sampler.strata) {
      const groups = groupUnits(stratum, sampler, random);
      if (groups.length < 2) continue;
      const falls = influences.map((): number[] => []);
      for (const group of groups) {
        if (control.isDue() && (await control.checkpoint())) return undefined;
        for (const [figure, value] of statistic(everyUnit.with(s, without(group))).entries()) {
          if (Number.isFinite(value)) falls[figure].push(-value);
        }
      }
      // Removing one of g groups weighs the others up by g / (g − 1).
      const shrinkage = 1 - groups[0].length / sampler.units;
      for (const [figure, own] of falls.entries()) {
        influences[figure].push(Float64Array.from(own, (fall) => (fall - own[0]) * shrinkage));
      }
    }
  }
  return influences;
}

/** Runs of dependent units stay together. Others are grouped at random, as they may be sorted. */
function groupUnits(stratum: Int32Array, sampler: Sampler, random: Random): Int32Array[] {
  const runs = Math.floor(stratum.length / sampler.runLength);
  const count = Math.min(runs, Math.max(3, (MAX_GROUPS * stratum.length) / sampler.units));
  if (count === runs || sampler.runLength > 1) return cut(stratum, count);
  return cut(
    random.permutation(stratum.length).map((place) => stratum[place]),
    count,
  );
}

/** Cuts `units` into about `count` consecutive parts of nearly equal size. */
function cut(units: Int32Array, count: number): Int32Array[] {
  const parts = Math.floor(count);
  const edge = (part: number): number => Math.floor((part * units.length) / parts);
  return Array.from({ length: parts }, (_, part) => units.subarray(edge(part), edge(part + 1)));
}

function createRemover(units: number): (group: Int32Array) => Int32Array {
  const isRemoved = new Uint8Array(units);
  const kept = new Int32Array(units);
  return (group) => {
    for (const unit of group) isRemoved[unit] = 1;
    let size = 0;
    for (let unit = 0; unit < units; unit++) if (!isRemoved[unit]) kept[size++] = unit;
    for (const unit of group) isRemoved[unit] = 0;
    return kept.subarray(0, size);
  };
}
