import { avalanche, type Warning } from "@proj/core";
import { dot } from "@proj/linalg";
import { type GroupMembership, sumOverGroups } from "../shared/groups/membership.js";

/** A summary of some rows' scores and groups that recognises them again, and holds none of them. */
export interface Fingerprint {
  /** Equal for the same rows in any order. */
  readonly digest: number;
  /** How many rows there were. */
  readonly rows: number;
  /** How many of them were like no other. */
  readonly singles: number;
  /** How many of them were like exactly one other. */
  readonly twins: number;
  /** A count sketch of the single rows, from which their share in another table is estimated. */
  readonly sketch: readonly number[];
}

const BUCKETS = 512;
/** An overlap is reported when it exceeds chance by this share plus as many standard errors. */
const MIN_SHARE = 0.1;
const STANDARD_ERRORS = 4;

/** Calls `visit` with the hash of each distinct row and its count, and returns the digest. */
function visitDistinct(
  scores: Float64Array,
  grouping: GroupMembership,
  visit: (hash: number, count: number) => void,
): number {
  const groupHashes = grouping.groups.map((_, group) => avalanche(group + 1));
  const atomHashes = sumOverGroups(grouping, groupHashes);
  const hashes = new Int32Array(new Float32Array(scores).buffer)
    .map((bits, row) => avalanche(avalanche(bits) + atomHashes[grouping.atoms.codes[row]]))
    .sort();

  let digest = 0;
  for (let end = 1, start = 0; end <= hashes.length; end++) {
    digest = avalanche(digest + hashes[start] + 1);
    if (end < hashes.length && hashes[end] === hashes[start]) continue;
    visit(hashes[start], end - start);
    start = end;
  }
  return digest;
}

function addToSketch(sketch: number[], hash: number): void {
  sketch[(hash >>> 1) % sketch.length] += 2 * (hash & 1) - 1;
}

export function takeFingerprint(scores: Float64Array, grouping: GroupMembership): Fingerprint {
  const sketch = new Array<number>(BUCKETS).fill(0);
  let singles = 0;
  let twins = 0;
  const digest = visitDistinct(scores, grouping, (hash, count) => {
    if (count === 2) twins += 2;
    if (count > 1) return;
    singles++;
    addToSketch(sketch, hash);
  });
  return { digest, rows: scores.length, singles, twins, sketch };
}

/** Warns if a good part of the rows that the fingerprint was taken of are among these. */
export function fittedRowWarnings(
  fitted: Fingerprint,
  scores: Float64Array,
  grouping: GroupMembership,
): Warning<"fitted-rows">[] {
  const sketch = fitted.sketch.map(() => 0);
  let distinct = 0;
  const digest = visitDistinct(scores, grouping, (hash) => {
    distinct++;
    addToSketch(sketch, hash);
  });

  // By Good and Turing's estimate, fresh rows repeat a single row this often by chance.
  const byChance = ((fitted.twins / fitted.singles) * scores.length) / fitted.rows;
  const found = dot(fitted.sketch, sketch) / fitted.singles;
  const stdError = Math.sqrt((distinct / sketch.length + byChance) / fitted.singles);
  const margin = MIN_SHARE + STANDARD_ERRORS * stdError;
  if (digest !== fitted.digest && !(found > byChance + margin)) return [];
  const message =
    "These rows include those that the calibrator was fitted on, so an audit of them flatters it. Audit rows that it has not seen.";
  return [{ code: "fitted-rows", message }];
}
