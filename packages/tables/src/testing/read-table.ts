import type { ReadOptions } from "../options.js";
import { readTable } from "../read.js";
import type { FileTable } from "../table.js";

async function* inPieces(bytes: Uint8Array, size: number): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += size)
    yield bytes.subarray(start, start + size);
}

/** Reads text as the file t.csv or, given `pieceSize`, as a pipe that brings so many bytes at a time. */
export function tableOf(
  text: string,
  options: ReadOptions = {},
  pieceSize?: number,
): Promise<FileTable> {
  if (pieceSize === undefined) return readTable(text, { name: "t.csv", ...options });
  const pieces = inPieces(new TextEncoder().encode(text), pieceSize);
  return readTable(pieces, { name: "t.csv", live: true, ...options });
}

export function warningCodes({ warnings }: FileTable): string[] {
  return warnings.map(({ code }) => code);
}
