import type { Estimate } from "@proj/core";

const BISECTIONS = 100;

/** Two groups' values, each with an interval at the same level. */
export interface Pair {
  readonly group: Estimate;
  readonly control: Estimate;
  /** Between the two estimates; 0 unless the groups share clusters. */
  readonly correlation: number;
}

function negate({ estimate, interval }: Estimate): Estimate {
  return {
    estimate: 0 - estimate,
    interval: { lower: 0 - interval.upper, upper: 0 - interval.lower },
  };
}

/**
 * The lower end for `group − multiple · control`. Each interval's margin, on the side that matters,
 * stands for a standard error, so the skewness of both carries over (Zou and Donner's method of
 * variance estimates recovery).
 */
function lowerEnd({ group, control, correlation }: Pair, multiple: number): number {
  const own = group.estimate - group.interval.lower;
  const controlEnd = multiple > 0 ? control.interval.upper : control.interval.lower;
  const other = multiple * (controlEnd - control.estimate);
  const shared = Math.sign(multiple) * correlation * other;
  const margin = Math.hypot(own - shared, Math.sqrt(1 - correlation ** 2) * other);
  return group.estimate - multiple * control.estimate - margin;
}

function negateBoth({ group, control, correlation }: Pair): Pair {
  return { group: negate(group), control: negate(control), correlation };
}

export function difference(pair: Pair): Estimate {
  return {
    estimate: pair.group.estimate - pair.control.estimate,
    interval: { lower: lowerEnd(pair, 1), upper: 0 - lowerEnd(negateBoth(pair), 1) },
  };
}

/** The least multiple of a clearly positive control that the group may equal (Fieller's method). */
function lowestRatio(pair: Pair): number {
  const { group, control } = pair;
  const least = group.interval.lower;
  let low = least / (least > 0 ? control.interval.upper : control.interval.lower);
  let high = group.estimate / control.estimate;
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (lowerEnd(pair, middle) > 0) low = middle;
    else high = middle;
  }
  return low;
}

/** The difference over the size of the control's value, unless that value may be 0. */
export function lift(pair: Pair): Estimate | undefined {
  const { group, control, correlation } = pair;
  if (control.interval.upper < 0) {
    const mirrored = lift(negateBoth(pair));
    return mirrored && negate(mirrored);
  }
  if (control.interval.lower <= 0) return undefined;
  const highest = -lowestRatio({ group: negate(group), control, correlation: -correlation });
  return {
    estimate: group.estimate / control.estimate - 1,
    interval: { lower: lowestRatio(pair) - 1, upper: highest - 1 },
  };
}
