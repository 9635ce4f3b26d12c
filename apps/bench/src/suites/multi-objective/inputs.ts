import type { Random } from "@proj/core";
import { sigmoid } from "@proj/linalg";
import type { CoverageCollaboration, LinearCollaboration } from "@proj/multi-objective";

/** So many group columns, values in each of those, and numeric features. */
export type Shape = readonly [columns: number, values: number, features: number];

export interface Population {
  readonly table: Record<string, ArrayLike<number>>;
  readonly options: { label: string; groups: string[]; features: string[] };
}

export const names = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${prefix}${index}`);

/** Scores that miss an effect of every group value, and of the first feature. */
export function population(
  rows: number,
  [columns, values, featureCount]: Shape,
  random: Random,
): Population {
  const [groups, features] = [names("g", columns), names("x", featureCount)];
  const logits = new Float64Array(rows).map(() => random.normal() - 1);
  const table: Population["table"] = { score: logits.map(sigmoid) };
  for (const name of groups) {
    const effects = Array.from({ length: values }, () => 0.3 * random.normal());
    table[name] = Uint16Array.from(logits, (_, row) => {
      const value = random.integer(values);
      logits[row] += effects[value];
      return value;
    });
  }
  for (const name of features) table[name] = logits.map(() => random.normal());
  table.y = logits.map((logit, row) =>
    Number(random.uniform() < sigmoid(logit + (table.x0?.[row] ?? 0))),
  );
  return { table, options: { label: "y", groups, features } };
}

export function matrix(
  rows: number,
  columns: number,
  entry: (i: number, j: number) => number,
): number[][] {
  return Array.from({ length: rows }, (_, i) =>
    Array.from({ length: columns }, (_, j) => entry(i, j)),
  );
}

/** Agents at random places, who gain less from those further away. */
export function neighbours(
  count: number,
  random: Random,
): LinearCollaboration & { benefits: number[][] } {
  const places = matrix(count, 2, () => 5 * random.uniform());
  const distance = (i: number, j: number): number =>
    Math.hypot(places[i][0] - places[j][0], places[i][1] - places[j][1]);
  return { benefits: matrix(count, count, (i, j) => Math.exp(-distance(i, j))), targets: 1 };
}

/** Agents who gain so little from each other that all must give: the slowest kind to plan for. */
export function strangers(count: number, random: Random): LinearCollaboration {
  const benefit = (i: number, j: number): number => (i === j ? 1 : random.uniform() / count);
  return { benefits: matrix(count, count, benefit), targets: 1 };
}

/** Agents who each draw evenly from ten points, most of which their neighbours share. */
export function coverage(count: number): CoverageCollaboration {
  const share = (agent: number, point: number): number =>
    point >= 3 * agent && point < 3 * agent + 10 ? 0.1 : 0;
  return { distributions: matrix(count, 3 * count + 7, share), targets: 0.8 };
}
