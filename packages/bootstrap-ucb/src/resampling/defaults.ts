// What the bootstrap does by itself, where resampling the rows as they are would mislead.
import { isSeriallyCorrelated } from "../diagnostics.js";
import { isBinary } from "../mean/warnings.js";
import type { Sample } from "./samples.js";

/** Yes/no outcomes in one column or two get one more row of each pattern. */
const PATTERNS = [
  [[0, 1]],
  [
    [0, 0, 1, 1],
    [0, 1, 0, 1],
  ],
];

/**
 * Resampling never draws an outcome that the sample lacks, and too seldom one that is rare in it. So
 * yes/no data is resampled with one more of each outcome, as in Agresti and Caffo's interval.
 */
export function withEveryOutcome(sample: Sample): Sample {
  const { rows, columns, scheme, weights } = sample;
  const added = PATTERNS[columns.length - 1];
  if (!added || scheme || weights || !columns.every(isBinary)) return sample;
  const extend = (column: Float64Array, c: number): Float64Array => {
    const longer = new Float64Array(rows + added[c].length);
    longer.set(column);
    longer.set(added[c], rows);
    return longer;
  };
  return { ...sample, rows: rows + added[0].length, columns: columns.map(extend) };
}

/** Whether a sample is one column, without a scheme, whose neighbours are clearly correlated. */
export function looksSerial({ columns, scheme }: Sample): boolean {
  return !scheme && columns.length === 1 && isSeriallyCorrelated(columns[0]);
}
