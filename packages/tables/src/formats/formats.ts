import { InputError } from "@proj/core";
import type { Block } from "../block.js";
import { allBytes, type Bytes } from "../bytes/source.js";
import { decodeBytes } from "../bytes/text.js";
import type { Reading } from "../options.js";
import { readCsv } from "./csv.js";
import { isJson, readJson } from "./json.js";

/** A format that is told by its first bytes. Its library loads on first use. */
interface BinaryFormat {
  readonly title: string;
  /** The first bytes, each as a character. */
  readonly signature: RegExp;
  load(): Promise<{ read(bytes: Uint8Array, reading: Reading): AsyncGenerator<Block> }>;
}

const BINARY_FORMATS: readonly BinaryFormat[] = [
  { title: "an xlsx workbook", signature: /^PK[^ -~]{2}/, load: () => import("./xlsx.js") },
  { title: "Parquet", signature: /^PAR1[^ -~\t\r\n]/, load: () => import("./parquet.js") },
  { title: "Arrow", signature: /^(ARROW1[^ -~]|\xff{4})/, load: () => import("./arrow.js") },
];
/** Workbooks from before 2007, and those with a password. */
const OLD_WORKBOOK = /^\xd0\xcf.\xe0/;

async function* readBinary(
  format: BinaryFormat,
  bytes: Uint8Array,
  reading: Reading,
): AsyncGenerator<Block> {
  const { read } = await format.load();
  try {
    yield* read(bytes, reading);
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    const message = `${reading.name} cannot be read as ${format.title}: ${(cause as Error).message}`;
    throw new InputError("invalid-format", message, { cause });
  }
}

async function* readText(bytes: Bytes, reading: Reading): AsyncGenerator<Block> {
  const texts = decodeBytes(bytes, reading);
  let head = "";
  while (head.trim().length < 2) {
    const next = await texts.next();
    if (next.done) break;
    head += next.value;
  }
  async function* all(): AsyncGenerator<string> {
    yield head;
    yield* texts;
  }
  yield* (isJson(head) ? readJson : readCsv)(all(), reading);
}

/** The rows of a file in any format, some at a time. */
export async function* readBlocks(bytes: Bytes, reading: Reading): AsyncGenerator<Block> {
  const start = String.fromCharCode(...bytes.head.subarray(0, 8));
  if (OLD_WORKBOOK.test(start)) {
    const message = `${reading.name} is an .xls workbook, or has a password. Save it as a plain .xlsx or as CSV.`;
    throw new InputError("invalid-format", message);
  }
  const format = BINARY_FORMATS.find(({ signature }) => signature.test(start));
  yield* format ? readBinary(format, await allBytes(bytes), reading) : readText(bytes, reading);
}
