import type { Features } from "../features/feature-map.js";
import type { Engine } from "../learner/engine.js";

/** A learner of any output space. */
export type AnyEngine = Engine<unknown, unknown, unknown>;

/** One example. Its label is as the data gave it, and `undefined` if there is none. */
export interface Row {
  readonly features: Features;
  readonly label: unknown;
  readonly weight: number;
}

/** Some rows of a stream, counted from 0. */
export interface Batch {
  readonly size: number;
  /** Gives `undefined` for a blank line. */
  rowAt(row: number): Row | undefined;
  /** Says where a row stands, in error messages. */
  describeRow(row: number): string;
}

/** What each of a table's columns is for. */
export interface Roles {
  readonly labels: readonly string[];
  /** Default: all the columns that have no other role. */
  readonly features?: readonly string[];
  readonly ignore: readonly string[];
  readonly weights?: string;
}

/** The columns that are not features. */
export function excludedBy({ labels, ignore, weights }: Roles): string[] {
  return [...labels, ...ignore, ...(weights === undefined ? [] : [weights])];
}
