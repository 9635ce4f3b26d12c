import { refuse, showValue } from "@proj/core";

/** Text as one string, as its lines, or as the chunks of a stream, which may end anywhere. */
export type ListText = string | Iterable<string> | AsyncIterable<string>;

/** Pieces are at least this long, so that the first shows the delimiter. */
export const PIECE_LENGTH = 65_536;

function refuseSource(value: unknown): never {
  refuse(
    `Lists are read from text, its lines or a stream of text; got ${showValue(value)}. Decode bytes first, as readFile(path, "utf8") does.`,
  );
}

/** The text in pieces of whole lines, each line ending in a line feed alone. */
export async function* wholeLines(source: ListText): AsyncGenerator<string> {
  const parts = typeof source === "string" ? [source] : source;
  if (!(Symbol.iterator in Object(parts) || Symbol.asyncIterator in Object(parts)))
    refuseSource(source);
  const clean = (text: string): string => text.replace(/\r\n?/g, "\n").replace(/^\uFEFF/, "");
  let pending = "";
  let hasLineEnds = false;
  for await (const part of parts) {
    if (typeof part !== "string") refuseSource(source);
    hasLineEnds ||= part.includes("\n");
    pending += hasLineEnds ? part : `${part}\n`;
    const end = pending.length < PIECE_LENGTH ? 0 : pending.lastIndexOf("\n") + 1;
    if (end === 0) continue;
    yield clean(pending.slice(0, end));
    pending = pending.slice(end);
  }
  if (pending !== "") yield clean(`${pending}\n`);
}
