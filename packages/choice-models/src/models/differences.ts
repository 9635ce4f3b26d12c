import { bucketByCode } from "@proj/core";
import type { LabelCodes } from "../data/label-codes.js";
import type { Feature } from "../formula/features.js";

/** For each row of a design, the offer passed over and the offer picked. */
export interface OfferPairs {
  readonly passed: Int32Array;
  readonly picked: Int32Array;
}

/** Fills `out` with the rows from `start` to just before `end`. */
export type RowWriter = (out: Float64Array, start: number, end: number) => void;

/** Fills four columns at a time, which share the look-up of the offers. */
function fillFour(
  out: Float64Array,
  features: readonly Feature[],
  { passed, picked }: OfferPairs,
  columns: readonly number[],
): void {
  const stride = features.length;
  const rowCount = passed.length;
  const [i, j, k, l] = columns;
  const first = features[i].values;
  const second = features[j].values;
  const third = features[k].values;
  const fourth = features[l].values;
  // With `| 0`, V8 leaves out its checks for overflow.
  for (let row = 0, at = 0; row < rowCount; row++, at = (at + stride) | 0) {
    const loser = passed[row];
    const winner = picked[row];
    out[(at + i) | 0] = first[loser] - first[winner];
    out[(at + j) | 0] = second[loser] - second[winner];
    out[(at + k) | 0] = third[loser] - third[winner];
    out[(at + l) | 0] = fourth[loser] - fourth[winner];
  }
}

/** Writes, for each pair, a row of the passed offer's features less the picked one's. */
export function differenceWriter(
  features: readonly Feature[],
  { labels, codes }: LabelCodes,
  pairs: OfferPairs,
): RowWriter {
  const generic = [...features.keys()].filter((column) => features[column].only === undefined);
  // The last column is repeated to make up the last four.
  const fours = Array.from({ length: Math.ceil(generic.length / 4) }, (_, group) =>
    [0, 1, 2, 3].map((k) => generic[Math.min(4 * group + k, generic.length - 1)]),
  );
  const owners = Int32Array.from(features, ({ only = -1 }) => only);
  const { offsets, order } = bucketByCode(owners, labels.length);

  /** Fills the columns that apply only to each offer's own alternative. */
  function fillSpecific(out: Float64Array, offers: Int32Array, sign: number): void {
    for (let row = 0; row < offers.length; row++) {
      const offer = offers[row];
      for (let k = offsets[codes[offer]]; k < offsets[codes[offer] + 1]; k++) {
        out[row * features.length + order[k]] = sign * features[order[k]].values[offer];
      }
    }
  }

  return (out, start, end) => {
    const run = {
      passed: pairs.passed.subarray(start, end),
      picked: pairs.picked.subarray(start, end),
    };
    if (generic.length < features.length) {
      out.fill(0);
      fillSpecific(out, run.passed, 1);
      fillSpecific(out, run.picked, -1);
    }
    for (const columns of fours) fillFour(out, features, run, columns);
  };
}
