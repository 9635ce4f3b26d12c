import { quantileOfSorted } from "@proj/core";
import type { OrderOptions } from "../../decide/types.js";
import { type Assessment, assess } from "../../judge/assessment.js";
import type { TwoStageProblem } from "../../problem/problem.js";
import type { Course } from "./play-paths.js";
import type { Policy } from "./policy.js";

/** The quantiles of a state over some paths. Entry 0 is the start, and entry `t` the end of stage `t`. */
export interface Fan {
  /** 5% of the paths lie below this. */
  readonly p5: readonly number[];
  /** A quarter lie below this. */
  readonly p25: readonly number[];
  /** Half lie below this. */
  readonly median: readonly number[];
  /** Three quarters lie below this. */
  readonly p75: readonly number[];
  /** 95% lie below this. */
  readonly p95: readonly number[];
}

/** How a policy does on some paths, each of which counts as one observation of the total objective. */
export interface Simulation extends Assessment {
  /** The spread of each state that lasts through the plan. A path counts until it cannot be served. */
  readonly fans: Map<string, Fan>;
}

/** Paths as the scenarios of a problem without variables, which is all that judging their costs needs. */
export function pathsAsProblem(sense: Policy["sense"], names: readonly string[]): TwoStageProblem {
  const scenarios = { count: names.length, values: new Float64Array(0), names };
  return { sense, offset: 0, variables: [], constraints: [], randomEntries: [], scenarios };
}

export function courseCosts(courses: readonly Course[]): Float64Array {
  return Float64Array.from(courses, ({ cost }) => cost);
}

function fansOf({ stages }: Policy, courses: readonly Course[]): Map<string, Fan> {
  const fans = new Map<string, Fan>();
  for (const [k, name] of stages[0].states.entries()) {
    if (stages.some(({ nextStates }) => nextStates[k] !== name)) continue;
    const spreads = Array.from({ length: stages.length + 1 }, (_, t) =>
      Float64Array.from(courses.flatMap(({ states }) => states[t]?.[k] ?? [])).sort(),
    ).filter(({ length }) => length > 0);
    const at = (share: number): number[] => spreads.map((each) => quantileOfSorted(each, share));
    fans.set(name, { p5: at(0.05), p25: at(0.25), median: at(0.5), p75: at(0.75), p95: at(0.95) });
  }
  return fans;
}

/**
 * Sums up a policy's courses.
 *
 * @param rows The path of each course among those of `paths`. Default: all of them, in order.
 */
export function summarize(
  policy: Policy,
  paths: TwoStageProblem,
  courses: readonly Course[],
  options: OrderOptions & { readonly alpha: number },
  rows?: Int32Array,
): Simulation {
  return { ...assess(paths, courseCosts(courses), options, rows), fans: fansOf(policy, courses) };
}
