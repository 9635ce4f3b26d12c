/** Points of one width. Point `i` has the coordinates from `i * width` on. */
export interface Points {
  readonly count: number;
  readonly width: number;
  readonly coordinates: Float64Array;
}

/** The l1 distance between two points. */
export function distanceBetween(
  { coordinates, width }: Points,
  first: number,
  second: number,
): number {
  let total = 0;
  for (let k = 0; k < width; k++) {
    total += Math.abs(coordinates[first * width + k] - coordinates[second * width + k]);
  }
  return total;
}
