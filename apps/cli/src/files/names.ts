import { getSystemErrorMap } from "node:util";
import { InputError, refuse } from "@proj/core";

/** The path that stands for standard input or output. */
export const STANDARD_STREAM = "-";

/** What messages call an input. */
export function inputName(path: string): string {
  return path === STANDARD_STREAM ? "standard input" : path;
}

export function tableFormatOf(path: string): "csv" | "tsv" | "jsonl" | "parquet" {
  const extension = /\.(\w+?)(?:\.gz)?$/i.exec(path)?.[1].toLowerCase() ?? "";
  if (["xlsx", "xls", "json", "arrow", "feather"].includes(extension)) {
    refuse(`Cannot write ${path}: tables are written as .csv, .jsonl or .parquet.`);
  }
  if (extension === "parquet" || extension === "tsv") return extension;
  return extension === "jsonl" || extension === "ndjson" ? "jsonl" : "csv";
}

export function isCompressed(path: string): boolean {
  return /\.gz$/i.test(path);
}

/** The operating system's refusal as an input error; any other error as it is. */
export function explainFileError(action: string, error: unknown): unknown {
  const { errno, code, message } = error as NodeJS.ErrnoException;
  if (errno === undefined) return error;
  const reason =
    code === "EISDIR" ? "it is a folder" : (getSystemErrorMap().get(errno)?.[1] ?? message);
  return new InputError("invalid-argument", `Cannot ${action}: ${reason}.`, { cause: error });
}

/** A name for a column of ours that none of the user's columns has. */
export function unusedName(name: string, taken: ReadonlySet<string>): string {
  return taken.has(name) ? unusedName(`_${name}`, taken) : name;
}
