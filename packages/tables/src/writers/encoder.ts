import type { BlockTable } from "../table.js";

/** Columns of equal length by name. NaN, `null` and `undefined` are written as missing. */
export type NewColumns = Readonly<
  Record<string, ArrayLike<string | number | boolean | null | undefined>>
>;

/** Takes the next piece of a file. */
export type Output = (piece: string | Uint8Array) => void | Promise<void>;

/** Turns batches of rows into one format. */
export interface Encoder {
  write(columns: NewColumns, beside?: BlockTable): Promise<void>;
  close?(): Promise<void>;
}

export const LINES_PER_WRITE = 4096;
