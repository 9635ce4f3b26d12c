import type { Warning } from "@proj/core";
import { NO_CLOCK } from "./clock.js";
import { type TextChunk, withLineFeeds } from "./lines.js";
import { type Mends, readWholeTable } from "./reader.js";
import type { Table } from "./table.js";

export const EDIT_THE_TEXT: Mends = {
  doubtfulNumber: "Write it without a mark between thousands, or add a zero after its decimals.",
  missingMark: "Fill it in or remove the row; if it is a value, rename it.",
  wordAmongNumbers: "Mend the cell or remove the row.",
};

/** Reads a table that is already in memory. `name` is what messages call it. */
export function parseTable(
  name: string,
  text: string,
  onWarning: (warning: Warning) => void,
): Promise<Table> {
  async function* chunks(): AsyncGenerator<TextChunk> {
    const lines = withLineFeeds(text);
    yield { text: lines.endsWith("\n") ? lines : `${lines}\n`, firstLine: 1 };
  }
  return readWholeTable(chunks(), {
    name,
    options: {},
    mends: EDIT_THE_TEXT,
    clock: NO_CLOCK,
    signal: new AbortController().signal,
    warn: (code, message) => onWarning({ code, message }),
  });
}
