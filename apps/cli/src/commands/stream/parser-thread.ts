// An entry of the bundle: the thread that reads and parses a file ahead of the learner.
import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "@proj/core";
import { type ParserMessage, type ParserRequest, readSparse } from "./read-ahead.js";

const { file, format, room } = workerData as ParserRequest;
const send = (message: ParserMessage): void => parentPort?.postMessage(message);

try {
  for await (const lines of readSparse(file, format, new AbortController().signal)) {
    while (Atomics.load(room, 0) === 0) Atomics.wait(room, 0, 0);
    Atomics.sub(room, 0, 1);
    send({ lines });
  }
  send({ done: true });
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  send({ refusal: { code: error.code, message: error.message } });
}
