import type { Interval } from "@proj/core";
import type { SineSeries } from "./sine-series.js";

const MAX_STEPS = 100;
/** How many deviations of the blur can move a quantile off an atom. */
const BLUR_REACH = 4;
/** How many can move it where outcomes lie closer together than the blur. */
export const USUAL_DOUBT = 1.2;

/**
 * Solves P(Y > t) = alpha by Newton's method, bisecting whenever that falters, until a step is
 * shorter than `resolution`. The excess is the mean of the positive part of Y − t.
 */
export function findQuantile(
  series: SineSeries,
  alpha: number,
  { lower, upper }: Interval,
  resolution: number,
): { threshold: number; density: number; excess: number } {
  let threshold = (lower + upper) / 2;
  let lastStep = Infinity;
  for (let steps = 0; ; steps++) {
    const { value: mass, derivative: density, integral: excess } = series.at(-threshold);
    const isSolved = Math.abs(mass - alpha) <= 1e-11 * Math.min(alpha, 1 - alpha) + 1e-14;
    if (isSolved || lastStep < resolution || steps === MAX_STEPS)
      return { threshold, density, excess };
    if (mass > alpha) lower = threshold;
    else upper = threshold;

    // The logarithm of a tail's mass is nearer to a straight line than the mass is.
    const newton = threshold + (Math.log(mass / alpha) * mass) / density;
    const isSafe = newton >= lower && newton <= upper && Math.abs(newton - threshold) < lastStep;
    const next = isSafe ? newton : (lower + upper) / 2;
    lastStep = Math.abs(next - threshold);
    threshold = next;
  }
}

/**
 * Estimates Y's own quantile from that of Y + hZ, as the mean of Y given Y + hZ = t (Tweedie's
 * formula). That finds a lone atom exactly. The doubt comes from Y's variance given the same.
 */
export function unblurQuantile(
  series: SineSeries,
  threshold: number,
  blur: number,
): { quantile: number; doubt: number } {
  if (blur === 0) return { quantile: threshold, doubt: 0 };
  const [below, at, above] = [-blur, 0, blur].map((offset) =>
    Math.log(series.at(-threshold - offset).derivative),
  );
  const shift = (above - below) / 2;
  const variance = Math.abs(1 + above - 2 * at + below);
  const doubt = Math.sqrt(variance) * (USUAL_DOUBT + 2 * Math.abs(shift));
  // Far from any outcome the density is lost in rounding, and these may be NaN.
  if (doubt < BLUR_REACH) return { quantile: threshold + blur * shift, doubt: blur * doubt };
  return { quantile: threshold, doubt: blur * BLUR_REACH };
}
