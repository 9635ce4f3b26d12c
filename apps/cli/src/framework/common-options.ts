import type { Condition, ReadOptions } from "@proj/tables";
import { InvalidArgumentError, type Option } from "commander";
import { type ParallelFlags, parallelOptions } from "../parallel/options.js";
import { integer, option, outputOption, underHeading } from "./options.js";

/** The flags that the framework adds to commands and acts on itself. */
export interface CommonFlags
  extends Pick<
      ReadOptions,
      "where" | "sheet" | "encoding" | "delimiter" | "decimal" | "missing" | "keepTotals"
    >,
    ParallelFlags {
  readonly json?: boolean;
  readonly report?: string;
  readonly out?: string;
  readonly seed?: number;
}

/** What a command does that calls for options of the framework's. */
export interface CommandNeeds {
  /** Adds `--where` and the other options that `context.readTable` obeys. */
  readonly readsTable?: boolean;
  /** Adds `--seed`, which arrives as `context.seed`. */
  readonly draws?: boolean;
  /** Adds `--threads` and `--redis`, which choose `context.executor`. */
  readonly runsTasks?: boolean;
}

function delimiter(text: string): string {
  if (text === "tab" || text === "\\t") return "\t";
  if (/^[^"\r\n]$/.test(text)) return text;
  throw new InvalidArgumentError('Give one character, such as ";", or the word tab.');
}

/** `--report costs.csv` is a slip that would replace the data with a page. */
function pagePath(text: string): string {
  if (text === "-" || /\.html?$/i.test(text)) return text;
  throw new InvalidArgumentError("Give the page a name that ends in .html.");
}

/** With an `=`, the relation is the one that ends there, so a column may be called `age>65`. */
function condition(text: string): Condition {
  const [, column, relation, value] =
    /^([^=]+?)([!<>]?=)=?(.*)$/s.exec(text) ?? /^([^=]+?)([<>])(.*)$/s.exec(text) ?? [];
  if (column !== undefined) return [column.trim(), value.trim(), relation as Condition[2]];
  throw new InvalidArgumentError("Write it as NAME=VALUE, or with !=, <, <=, > or >= in quotes.");
}

function tableOptions(): Option[] {
  return underHeading("Reading tables:", [
    option("--where <column=value>", "keep only these rows; also !=, <, <=, > and >=; repeatable", {
      parse: condition,
      repeatable: true,
    }),
    option("--sheet <name>", "a workbook's sheet, by name or number (default: the first)"),
    option("--encoding <name>", "such as windows-1250 (default: UTF-8, UTF-16 or Windows-1252)"),
    option("--delimiter <character>", "what separates cells (default: detected)", {
      parse: delimiter,
    }),
    option("--decimal <mark>", "the decimal mark, where the numbers leave it open", {
      choices: ["point", "comma"],
    }),
    option("--missing <marks>", "what marks a missing value, in place of NA,N/A,null,?", {
      parse: (text) => text.split(","),
    }),
    option("--keep-totals", "take a value that is the sum of its neighbours for data"),
  ]);
}

/** The options that a command gets besides its own. */
export function commonOptions({ draws, readsTable, runsTasks }: CommandNeeds): Option[] {
  const seed = option("--seed <integer>", "seed of the random draws (default: 1)", {
    parse: integer,
  });
  return [
    ...(draws ? [seed] : []),
    option("--json", "print the result as one JSON object"),
    outputOption("--report <file.html>", "also write a self-contained page with figures").argParser(
      pagePath,
    ),
    ...(readsTable ? tableOptions() : []),
    ...(runsTasks ? parallelOptions() : []),
  ];
}
