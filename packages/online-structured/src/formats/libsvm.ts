import { COLON } from "./bytes.js";
import type { Head, LineFormat, Scanner } from "./scanner.js";

const HASH = 35;
const MAX_INDEX = 2 ** 32 - 1;

function readEntry(scanner: Scanner): void {
  const start = scanner.at;
  const index = scanner.digits();
  if (scanner.at > start && scanner.peek() === COLON && index <= MAX_INDEX) {
    scanner.add(index, scanner.number(start));
  } else if (!scanner.word(start).startsWith("qid:")) {
    throw scanner.error(start, "is not index:value with a whole index below 2³², such as 3:0.5");
  }
}

function readLine(scanner: Scanner): Head | undefined {
  if (!scanner.findWord()) return undefined;
  const labelStart = scanner.at;
  const firstWord = scanner.word();
  const hasLabel = !firstWord.includes(":");
  if (!hasLabel) scanner.at = labelStart;

  for (scanner.readIndexedValues(); scanner.findWord(); scanner.readIndexedValues()) {
    readEntry(scanner);
  }
  return { label: hasLabel ? firstWord : undefined, weight: 1 };
}

/** `label index:value index:value … # comment` */
export const LIBSVM: LineFormat = { separator: HASH, readLine };
