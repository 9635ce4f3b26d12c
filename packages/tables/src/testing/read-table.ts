import { NO_CLOCK } from "../clock.js";
import { countLines, type TextChunk } from "../lines.js";
import { EDIT_THE_TEXT } from "../parse.js";
import { readWholeTable, type TableEnvironment, type TableOptions } from "../reader.js";

async function* inChunks(text: string, linesPerChunk: number): AsyncGenerator<TextChunk> {
  const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  for (let start = 0, firstLine = 1; start < lines.length; start += linesPerChunk) {
    const chunk = lines
      .slice(start, start + linesPerChunk)
      .join("")
      .replace(/\n?$/, "\n");
    yield { text: chunk, firstLine };
    firstLine += countLines(chunk);
  }
}

/** Reads text as the file t.csv, and collects the codes of the warnings. */
export async function tableOf(
  text: string,
  options: TableOptions & Pick<TableEnvironment, "columns"> = {},
  linesPerChunk = 1000,
) {
  const warnings: string[] = [];
  const table = await readWholeTable(inChunks(text, linesPerChunk), {
    name: "t.csv",
    options,
    columns: options.columns,
    mends: EDIT_THE_TEXT,
    clock: NO_CLOCK,
    signal: new AbortController().signal,
    warn: (code) => warnings.push(code),
  });
  return Object.assign(table, { warnings });
}
