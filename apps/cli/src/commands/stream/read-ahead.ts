import { on } from "node:events";
import { stat } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import { InputError, type InputErrorCode, startRun } from "@proj/core";
import { type ParsedLines, parseLines, type SparseFormat } from "@proj/online-structured";
import { readPieces } from "../../files/input.js";
import { STANDARD_STREAM } from "../../files/names.js";

export interface SparsePiece extends ParsedLines {
  readonly firstLine: number;
}

export interface ParserRequest {
  readonly file: string;
  readonly format: SparseFormat;
  /** One shared number: how many more chunks the thread may send. It bounds the memory used. */
  readonly room: Int32Array;
}

export type ParserMessage =
  | { readonly lines: SparsePiece }
  | { readonly refusal: { readonly code: InputErrorCode; readonly message: string } }
  | { readonly done: true };

/** A smaller file is parsed before a thread has earned back its start. */
const MIN_BYTES = 2 ** 24;
const CHUNKS_AHEAD = 16;

/** A file's lines, parsed on this thread. An abort ends them quietly. */
export function readSparse(
  file: string,
  format: SparseFormat,
  signal: AbortSignal,
): AsyncGenerator<SparsePiece> {
  return readPieces(file, signal, (bytes) => parseLines(bytes, format));
}

/** Whether a second thread would speed the reading of this file. */
export async function paysToReadAhead(file: string, threads: number): Promise<boolean> {
  if (file === STANDARD_STREAM || threads < 2) return false;
  // A file that cannot be opened gets its message from the ordinary reader.
  const found = await stat(file).catch(() => undefined);
  return found !== undefined && found.size >= MIN_BYTES;
}

/** A file's lines, parsed on another thread while the caller learns. An abort ends them quietly. */
export async function* readAhead(
  file: string,
  format: SparseFormat,
  signal: AbortSignal,
): AsyncGenerator<SparsePiece> {
  const room = new Int32Array(new SharedArrayBuffer(4)).fill(CHUNKS_AHEAD);
  const workerData: ParserRequest = { file, format, room };
  const thread = new Worker(new URL("./parser-thread.js", import.meta.url), { workerData });
  const control = startRun({ signal });
  try {
    for await (const [message] of on(thread, "message") as AsyncIterable<[ParserMessage]>) {
      // Messages arrive back to back, so Ctrl-C would not be heard without the checkpoint.
      if ("done" in message || (await control.checkpoint())) return;
      if ("refusal" in message) throw new InputError(message.refusal.code, message.refusal.message);
      yield message.lines;
      Atomics.add(room, 0, 1);
      Atomics.notify(room, 0);
    }
  } finally {
    await thread.terminate();
  }
}
