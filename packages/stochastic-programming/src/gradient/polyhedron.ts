import { clamp, InputError } from "@proj/core";
import { addRow, dotRow, type LinearProgram } from "@proj/lp";

const TOLERANCE = 1e-9;
const MAX_SWEEPS = 100_000;

/**
 * The projection onto a scaled program's bounds and rows, by Hildreth's method: coordinate ascent
 * on the multipliers. Each call starts from those of the last, which suits nearby points.
 */
export function polyhedronProjection(program: LinearProgram): (x: Float64Array) => Float64Array {
  const { rows, rowLower, rowUpper, lower, upper } = program;
  const multipliers = new Float64Array(rows.rows);
  const squares = multipliers.map((_, row) =>
    rows.values
      .subarray(rows.offsets[row], rows.offsets[row + 1])
      .reduce((total, value) => total + value * value, 0),
  );

  return (point) => {
    // The projection is the box's nearest point to `shifted`, once the multipliers are right.
    const shifted = point.slice();
    for (const [row, multiplier] of multipliers.entries()) addRow(rows, row, multiplier, shifted);
    const boxed = (j: number): number => clamp(shifted[j], lower[j], upper[j]);
    const x = shifted.map((_, j) => boxed(j));
    const scale = x.reduce((most, value) => Math.max(most, 1e-4 * Math.abs(value)), 1);

    for (let sweep = 0; sweep < MAX_SWEEPS; sweep++) {
      let largestChange = 0;
      for (let row = 0; row < rows.rows; row++) {
        if (squares[row] === 0) continue;
        const released = dotRow(rows, row, x) - multipliers[row] * squares[row];
        const wanted = clamp(released, rowLower[row], rowUpper[row]);
        const change = (wanted - released) / squares[row] - multipliers[row];
        if (change === 0) continue;
        multipliers[row] += change;
        addRow(rows, row, change, shifted);
        for (let k = rows.offsets[row]; k < rows.offsets[row + 1]; k++) {
          x[rows.indices[k]] = boxed(rows.indices[k]);
        }
        largestChange = Math.max(largestChange, Math.abs(change) * squares[row]);
      }
      if (largestChange <= TOLERANCE * scale) return x;
    }
    throw new InputError(
      "unsupported",
      "The first-stage constraints are too nearly parallel for the gradient method to project onto. Use the L-shaped method.",
    );
  };
}
