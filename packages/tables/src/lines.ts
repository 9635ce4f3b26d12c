/** Whole lines of a file. */
export interface TextChunk {
  /** Each line, the last one too, ends in `\n`, whatever it ended in on disk. */
  readonly text: string;
  /** The number of the first line, counting from 1. */
  readonly firstLine: number;
}

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** The text with `\n` for the line ends of Windows and of old Macs. */
export function withLineFeeds(text: string): string {
  return text.includes("\r") ? text.replaceAll("\r\n", "\n").replaceAll("\r", "\n") : text;
}
