import { constants, isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { addAbortSignal, pipeline, type Readable } from "node:stream";
import { InputError, requireWithinLimit } from "@proj/core";
import { countLines, type TextChunk, withLineFeeds } from "@proj/tables";
import { explainFileError, inputName, isCompressed, STANDARD_STREAM } from "./names.js";

/** Options of the text readers. */
export interface TextOptions {
  /** Lines that start with this mark are comments, which may be in any encoding. */
  readonly comment?: string;
}

const CHUNK_BYTES = 2 ** 18;
const MAX_LINE_BYTES = 2 ** 28;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const BYTE_ORDER_MARK = Buffer.from("\uFEFF");

async function openBytes(path: string): Promise<Readable> {
  if (path === STANDARD_STREAM) return process.stdin;
  const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  if (!isCompressed(path)) return file;
  const { createGunzip } = await import("node:zlib");
  // An error in either stream reaches the reader through the last one.
  return pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
}

/** Where the last whole line ends. A final CR does not count, since its LF may be yet to come. */
function endOfLines(bytes: Buffer): number {
  const feed = bytes.lastIndexOf(LINE_FEED);
  return 1 + (feed >= 0 ? feed : bytes.subarray(0, -1).lastIndexOf(CARRIAGE_RETURN));
}

async function* wholeLines(bytes: Readable, name: string): AsyncGenerator<Buffer> {
  let pending: Buffer[] = [];
  let pendingBytes = 0;
  for await (const piece of bytes as AsyncIterable<Buffer>) {
    const end = endOfLines(piece);
    if (end > 0) {
      yield Buffer.concat([...pending, piece.subarray(0, end)]);
      pending = [];
      pendingBytes = 0;
    }
    pending.push(piece.subarray(end));
    pendingBytes += piece.length - end;
    requireWithinLimit(`bytes in one line of ${name}`, pendingBytes, MAX_LINE_BYTES);
  }
  if (pendingBytes > 0) yield Buffer.concat([...pending, Buffer.of(LINE_FEED)]);
}

function requireUtf8({ text, firstLine }: TextChunk, name: string, { comment }: TextOptions): void {
  const lines = text.split("\n").map((line) => (comment && line.startsWith(comment) ? "" : line));
  for (const [index, line] of lines.entries()) {
    const at = line.search(/[\0\uFFFD]/);
    if (at < 0) continue;
    throw new InputError(
      "invalid-format",
      `${name}, line ${firstLine + index}, character ${at + 1}: this is not UTF-8 text. Save the file as UTF-8 (in a spreadsheet, as "CSV UTF-8").`,
    );
  }
}

/**
 * Reads a file, a `.gz` file or standard input in pieces of whole lines, each of which `parse` gets
 * as UTF-8 with no byte order mark. An abort ends it quietly.
 */
export async function* readPieces<Piece extends { readonly lineCount: number }>(
  path: string,
  signal: AbortSignal,
  parse: (bytes: Buffer) => Piece,
  options: TextOptions = {},
): AsyncGenerator<Piece & { readonly firstLine: number }> {
  const name = inputName(path);
  let firstLine = 1;
  try {
    for await (const lines of wholeLines(addAbortSignal(signal, await openBytes(path)), name)) {
      const isMarked = firstLine === 1 && BYTE_ORDER_MARK.equals(lines.subarray(0, 3));
      const bytes = isMarked ? lines.subarray(3) : lines;
      // UTF-16 of plain letters passes for UTF-8, but for its zero bytes.
      if (!isUtf8(bytes) || bytes.includes(0)) {
        requireUtf8({ ...decode(bytes), firstLine }, name, options);
      }
      const piece = parse(bytes);
      yield { ...piece, firstLine };
      firstLine += piece.lineCount;
    }
  } catch (error) {
    if (!signal.aborted) throw explainFileError(`read ${name}`, error);
  }
}

function decode(bytes: Buffer): { text: string; lineCount: number } {
  const text = withLineFeeds(bytes.toString());
  return { text, lineCount: countLines(text) };
}

/** The pieces of a file as text, with `\n` for line ends. */
export function readChunks(
  path: string,
  signal: AbortSignal,
  options?: TextOptions,
): AsyncGenerator<TextChunk> {
  return readPieces(path, signal, decode, options);
}

/** The lines of a chunk's text, without their line feeds. */
export function linesOf(text: string): string[] {
  return text.split("\n").slice(0, -1);
}

/** Joins the chunks of a file that has to be parsed as one string. */
export async function readText(path: string, chunks: AsyncIterable<TextChunk>): Promise<string> {
  const pieces: string[] = [];
  let length = 0;
  for await (const { text } of chunks) {
    length += text.length;
    requireWithinLimit(`characters in ${inputName(path)}`, length, constants.MAX_STRING_LENGTH);
    pieces.push(text);
  }
  return pieces.join("");
}
