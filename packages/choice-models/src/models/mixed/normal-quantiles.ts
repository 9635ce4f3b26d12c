import normalQuantile from "@stdlib/stats-base-dists-normal-quantile";

const PIECES = 2048;
/** In so many pieces at each end, the quantile bends too fast for a cubic. */
const TAIL_PIECES = 16;

let cubics: Float64Array | undefined;

/** The coefficients of the cubic that matches the quantile and its slope at each piece's ends. */
function tabulate(): Float64Array {
  const knots = Float64Array.from({ length: PIECES + 1 }, (_, i) =>
    normalQuantile(i / PIECES, 0, 1),
  );
  const slopes = knots.map((z) => (Math.sqrt(2 * Math.PI) * Math.exp((z * z) / 2)) / PIECES);
  const table = new Float64Array(4 * PIECES);
  for (let i = TAIL_PIECES; i < PIECES - TAIL_PIECES; i++) {
    const rise = knots[i + 1] - knots[i];
    const [left, right] = [slopes[i], slopes[i + 1]];
    table.set([knots[i], left, 3 * rise - 2 * left - right, left + right - 2 * rise], 4 * i);
  }
  return table;
}

/**
 * Turns uniform numbers into standard normal ones in place, to within 1e-7. Interpolating the
 * library's quantile is over ten times as quick as calling it, so draws can be made afresh whenever
 * they are needed, and never stored.
 */
export function toNormal(values: Float64Array): void {
  cubics ??= tabulate();
  const table = cubics;
  for (let i = 0; i < values.length; i++) {
    const position = values[i] * PIECES;
    const piece = position | 0;
    if (piece < TAIL_PIECES || piece >= PIECES - TAIL_PIECES) {
      values[i] = normalQuantile(values[i], 0, 1);
      continue;
    }
    const t = position - piece;
    const at = 4 * piece;
    values[i] = table[at] + t * (table[at + 1] + t * (table[at + 2] + t * table[at + 3]));
  }
}
