import { Argument, InvalidArgumentError, Option } from "commander";

/** Turns the text of an option into its value, or throws commander's `InvalidArgumentError`. */
export interface Parser<Value> {
  (text: string): Value;
  /** Whether it reads a list, which a second use of the option then extends. */
  readonly isList?: boolean;
}

/** How an option is read. */
export interface OptionSettings<Value> {
  readonly parse?: Parser<Value>;
  readonly choices?: readonly string[];
  readonly default?: Value;
  readonly required?: boolean;
  /** The option may be given several times, and its value is an array. */
  readonly repeatable?: boolean;
  /** Camel-case names of options that cannot be given with this one. */
  readonly conflicts?: readonly string[];
}

const gathering = new WeakSet<Option>();

/** Whether every use of an option counts. */
export function gathersValues(option: Option): boolean {
  return gathering.has(option);
}

/** An option, such as `option("--alpha <mass>", "tail mass", { parse: number })`. */
export function option<Value = string>(
  flags: string,
  help: string,
  settings: OptionSettings<Value> = {},
): Option {
  const { parse, choices, required = false, repeatable, conflicts = [] } = settings;
  const result = new Option(flags, required ? `${help} (required)` : help);
  result.makeOptionMandatory(required).conflicts([...conflicts]);
  if (choices) result.choices(choices);
  if (settings.default !== undefined) result.default(settings.default);
  if (repeatable) {
    result.argParser((text, earlier: unknown[] = []) => [...earlier, parse ? parse(text) : text]);
  } else if (parse?.isList) {
    result.argParser((text, earlier: unknown) => {
      const given = earlier === settings.default ? [] : (earlier as unknown[]);
      return [...given, ...(parse(text) as unknown[])];
    });
  } else if (parse) {
    result.argParser((text) => parse(text));
  }
  if (repeatable || parse?.isList) gathering.add(result);
  return result;
}

/** An option that names a file to write. It is checked before the work starts. */
export class OutputOption extends Option {}

/** An option that names a file to write, such as `--out <file>`. */
export function outputOption(flags: string, help: string, { required = false } = {}): Option {
  const description = required ? `${help} (required)` : help;
  return new OutputOption(flags, description).makeOptionMandatory(required);
}

/** `--time-order` and its opposite. With neither, the library judges by the data. */
export function orderOptions(meaning: string): Option[] {
  return [
    option("--time-order", `${meaning} (default: if neighbours are clearly correlated)`),
    option("--no-time-order", "the order of the rows means nothing"),
  ];
}

/** `--time-limit`, for a command that has an answer whenever it is stopped. */
export function timeLimitOption(): Option {
  return option("--time-limit <seconds>", "then give the best so far", { parse: number });
}

/** Options that the help lists under a heading of their own. */
export function underHeading(heading: string, options: Option[]): Option[] {
  return options.map((each) => each.helpGroup(heading));
}

/** A positional argument: `<file>` if required, `[file]` if not. */
export function argument(name: string, help: string): Argument {
  return new Argument(name, help);
}

/** The usual `<file>` argument of a command that reads a table. */
export function tableArgument(): Argument {
  return argument(
    "<file>",
    "a table: CSV, xlsx, Parquet, Arrow or JSON, gzipped or not; - for stdin",
  );
}

/** A finite number. Its range is for the library to check. */
export function number(text: string): number {
  const value = text.trim() === "" ? Number.NaN : Number(text);
  if (Number.isFinite(value)) return value;
  throw new InvalidArgumentError("Give a number, such as 0.05 or 1e-6.");
}

/** A whole number, 0 or more; `1e6` is one. */
export function integer(text: string): number {
  const value = text.trim() === "" ? Number.NaN : Number(text);
  if (Number.isSafeInteger(value) && value >= 0) return value;
  throw new InvalidArgumentError("Give a whole number, 0 or more.");
}

/** An item in double quotes, where `""` stands for one, or else whatever comes before a comma. */
const ITEM = /,(?:\s*"((?:[^"]|"")*)"\s*(?=,|$)|([^,]*))/g;

/** The items of a list with commas. As in CSV, one in double quotes may hold commas itself. */
export function itemsOf(text: string): string[] {
  return Array.from(`,${text}`.matchAll(ITEM), ([, quoted, plain]) =>
    quoted === undefined ? plain.trim() : quoted.replaceAll('""', '"'),
  );
}

/** Names separated by commas. */
export function list(text: string): string[] {
  const items = itemsOf(text);
  if (items.includes("")) throw new InvalidArgumentError("An item of the list is empty.");
  return items;
}
list.isList = true;

/** Values separated by commas, such as `listOf(integer)`. */
export function listOf<Value>(parse: Parser<Value>): Parser<Value[]> {
  return Object.assign((text: string) => list(text).map((item) => parse(item)), { isList: true });
}

/** `LO,HI`. */
export function range(text: string): [lower: number, upper: number] {
  const ends = listOf(number)(text);
  if (ends.length === 2 && ends[0] < ends[1]) return [ends[0], ends[1]];
  throw new InvalidArgumentError("Give two numbers, the lower one first, such as 0,100.");
}

/** `NAME=VALUE`, such as `assignment(list)` for `NAME=A,B`, or `assignment(String)`. */
export function assignment<Value>(parse: Parser<Value>): Parser<[name: string, value: Value]> {
  return (text) => {
    const equals = text.indexOf("=");
    if (equals < 1) throw new InvalidArgumentError("Write it as NAME=VALUE.");
    return [text.slice(0, equals).trim(), parse(text.slice(equals + 1).trim())];
  };
}
