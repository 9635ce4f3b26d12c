import type { Criterion, DecideOptions } from "@proj/stochastic-programming";
import type { Context } from "../../framework/context.js";
import { refuse } from "../../framework/refuse.js";

export interface SolveFlags extends Omit<Criterion, "box"> {
  readonly model: string;
  readonly data?: string;
  readonly weights?: string;
  readonly timeOrder?: boolean;
  readonly sample?: number;
  readonly fix?: readonly [name: string, value: number][];
  readonly box?: readonly [column: string, range: [number, number]][];
  readonly method: DecideOptions["method"];
  readonly gap: number;
  readonly timeLimit?: number;
  readonly steps?: number;
  readonly promise: boolean;
  readonly test?: string;
  readonly testSample?: number;
  readonly replications?: number;
  readonly crossValidate?: boolean;
  readonly folds?: number;
  readonly intervalAlpha: number;
  readonly evpi?: boolean;
  readonly frontier?: readonly number[];
  readonly out?: string;
  readonly writeMps?: string;
  readonly report?: string;
}

export function criterionOf(flags: SolveFlags): Criterion {
  const { alpha, resamples, blockLength, radius, radii, support } = flags;
  const { risk = flags.data && !flags.weights ? "apub" : "mean" } = flags;
  if (flags.frontier && risk !== "apub" && risk !== "cvar") {
    refuse("--frontier varies the tail mass, so it needs --risk apub or cvar.");
  }
  const ranges = flags.box?.map(([column, [lower, upper]]) => [column, { lower, upper }] as const);
  const box = ranges && new Map(ranges);
  return { risk, alpha, resamples, blockLength, radius, radii, support, box };
}

export function optionsOf(flags: SolveFlags, context: Context): DecideOptions {
  const { method, gap: tolerance, timeLimit, steps: maxIterations, timeOrder, folds } = flags;
  const { promise, intervalAlpha } = flags;
  const settings = {
    promise,
    intervalAlpha,
    method,
    tolerance,
    timeLimit,
    maxIterations,
    timeOrder,
    folds,
  };
  return { ...settings, ...context.run, seed: context.seed };
}
