import { MISSING_MARKS, showValue, tidy } from "@proj/core";
import { type Header, isSpreadsheet } from "./block.js";
import type { Reading } from "./options.js";

const MAX_REMEMBERED = 10_000;
const MAX_COMPARED_LEVELS = 1000;

/** Whether a trimmed cell is empty or one of the marks of a missing value. */
export function missingMarks(marks: readonly string[]): (text: string) => boolean {
  const folded = new Set(["", ...marks.map((mark) => String(mark).trim().toLowerCase())]);
  return (text) => folded.has(text.toLowerCase());
}

/** Reads the cells of one column as ids or categories: trimmed, and `null` where they are missing. */
export class LabelReader {
  /** Each spelling is read once, and its rows share one string. */
  readonly #known = new Map<string, string | null>();
  readonly #isMissing: (text: string) => boolean;
  readonly #hasOwnMarks: boolean;

  constructor(header: Header, { missing }: Reading) {
    // A format with nulls of its own has no need of marks, so "NA" there is Namibia.
    this.#isMissing = missingMarks(missing ?? (isSpreadsheet(header) ? MISSING_MARKS : []));
    this.#hasOwnMarks = missing !== undefined;
  }

  read(cell: unknown): unknown {
    if (typeof cell !== "string")
      return this.#hasOwnMarks && this.#isMissing(String(cell)) ? null : cell;
    let label = this.#known.get(cell);
    if (label === undefined) {
      const text = tidy(cell);
      label = this.#isMissing(text) ? null : text;
      if (this.#known.size < MAX_REMEMBERED) this.#known.set(cell, label);
    }
    return label;
  }

  /** Two of the labels so far that are probably one, typed in two ways. */
  findLookalikes(): string | undefined {
    if (this.#known.size > MAX_COMPARED_LEVELS) return undefined;
    const seen = new Map<string, string>();
    for (const label of new Set(this.#known.values())) {
      if (label === null || /^(true|false|yes|no)$/i.test(label)) continue;
      const key = label.normalize("NFKC").toLowerCase().replace(/\.$/, "");
      const other = seen.get(key);
      if (other !== undefined) return `${showValue(other)} and ${showValue(label)}`;
      seen.set(key, label);
    }
    return undefined;
  }
}
