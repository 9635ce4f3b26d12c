import type * as Charts from "@proj/charts";
import type { Guarantee, Warning } from "@proj/core";

/** A value to show. Numbers are rounded for reading; `null` and `undefined` are left blank. */
export type Cell = string | number | boolean | null | undefined;

/** A table whose numeric columns are aligned, with one number of decimals each. */
export interface TableBlock {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

/** A piece of output, shown both in the terminal and in the report. A string is a paragraph. */
export type Block =
  | string
  | { readonly heading: string }
  | { readonly code: string }
  /** Labelled values, one a line. Those that are `undefined` are left out. */
  | { readonly fields: readonly (readonly [label: string, value: Cell])[] }
  | TableBlock;

/** A figure of the report. */
export interface ReportFigure {
  readonly title: string;
  /** How to read it. */
  readonly caption?: string;
  readonly figure: Element;
}

/** What a command found. The framework prints it in the form that the user asked for. */
export interface Outcome {
  /** For `--json`, which adds `guarantee`, `warnings` and `seconds`. May hold Maps and typed arrays. */
  readonly json: object;
  /** For people. */
  blocks(): Block[];
  /** For `--report`. The charts are passed in, so that they load only when needed. */
  figures?(charts: typeof Charts, options: Charts.FigureOptions): ReportFigure[];
  readonly guarantee?: Guarantee;
  readonly warnings?: readonly Warning[];
  /** No solution, or not converged: the exit code is 1. */
  readonly failed?: boolean;
}

const GUARANTEES: Record<Guarantee, string> = {
  exact: "exact.",
  "finite-sample": "finite-sample (it holds at any sample size).",
  asymptotic: "asymptotic (it holds as the sample grows, and can fall short on small ones).",
  none: "none.",
};

/** The outcome's blocks, followed by what they rest on. */
export function summarize(outcome: Outcome): Block[] {
  const { guarantee } = outcome;
  return [...outcome.blocks(), ...(guarantee ? [`Guarantee: ${GUARANTEES[guarantee]}`] : [])];
}
