import { constants, isUtf8 } from "node:buffer";
import { InputError, requireWithinLimit } from "@proj/core";
import { countLines, type TextChunk, withLineFeeds } from "@proj/tables";
import { readLineBytes } from "./bytes.js";
import { explainFileError, inputName } from "./names.js";

/** Options of the text readers. */
export interface TextOptions {
  /** Lines that start with this mark are comments, which may be in any encoding. */
  readonly comment?: string;
  /** About how many bytes make a piece. */
  readonly pieceBytes?: number;
}

const PIECE_BYTES = 2 ** 18;
const BYTE_ORDER_MARK = Buffer.from("\uFEFF");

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
 * as UTF-8 with no byte order mark and must not keep. An abort ends it quietly.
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
    for await (const lines of readLineBytes(path, options.pieceBytes ?? PIECE_BYTES, signal)) {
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
