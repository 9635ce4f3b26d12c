import {
  categoryKey,
  describeCell,
  InputError,
  type Label,
  levelFinder,
  listNames,
  type OptionNames,
  readFlags,
  readIdentifiers,
  requireOptions,
  requireWithinLimit,
  showValue,
  type Table,
  type TableSource,
  unknownName,
} from "@proj/core";
import {
  type ChoiceData,
  completeData,
  LAYOUT,
  type Layout,
  type Offers,
  toSource,
} from "./choice-data.js";
import { respell } from "./label-codes.js";
import { wideNames } from "./wide-names.js";

const MAX_OFFERS = 500_000_000;

/** An alternative that the `chosen` column calls by a code. */
export interface CodedAlternative {
  /** Its name in column names and results. */
  readonly name: string;
  /** Its value in the `chosen` column. */
  readonly code: Label;
}

/**
 * The columns of a table with one row for each situation. For the alternative `car`, the variable
 * `time` is the column `time.car`, `time_car`, `car.time` or `car_time`.
 */
export interface WideLayout<Row = object> extends Layout<Row> {
  /** The alternatives. The first is the default reference. */
  readonly alternatives: readonly (Label | CodedAlternative)[];
  /** The column that holds the chosen alternative. New sets have none. */
  readonly chosen?: string;
  /**
   * The variable that is true or 1 where an alternative could be chosen, or each alternative's own
   * column. An alternative without a column is always available.
   */
  readonly available?: string | Readonly<Record<string, string>>;
}

const WIDE_LAYOUT: OptionNames<WideLayout> = {
  alternatives: true,
  chosen: true,
  available: true,
  ...LAYOUT,
};

function listAlternatives({ alternatives, none }: WideLayout<never>): CodedAlternative[] {
  if (!Array.isArray(alternatives) || alternatives.length === 0) {
    throw new InputError("invalid-argument", "alternatives must list the alternatives.");
  }
  const coded = alternatives.map((each) => {
    const { name, code } = typeof each === "object" ? each : { name: each, code: each };
    return { name: String(name), code: String(code) };
  });
  if (none !== undefined && !coded.some(({ name }) => categoryKey(name) === categoryKey(none))) {
    coded.push({ name: String(none), code: String(none) });
  }
  for (const key of ["name", "code"] as const) {
    if (new Set(coded.map((each) => categoryKey(each[key]))).size === coded.length) continue;
    throw new InputError("invalid-argument", `Two of the alternatives have the same ${key}.`);
  }
  return coded;
}

function availabilityColumns(
  table: TableSource,
  names: readonly string[],
  available: WideLayout["available"] = {},
): (string | undefined)[] {
  if (typeof available !== "string") {
    const owners = respell(Object.keys(available), names);
    const columns = new Map(Object.values(available).map((column, i) => [owners[i], column]));
    const stranger = owners.find((name) => !names.includes(name));
    if (stranger !== undefined) throw unknownName("alternative", stranger, names);
    return names.map((name) => columns.get(name));
  }
  const columns = names.map((name) => wideNames(available, name).find((each) => table.has(each)));
  if (columns.some((column) => column !== undefined)) return columns;
  throw unknownName("column", wideNames(available, names[0])[0], table.columns);
}

/** The position of each row's chosen alternative. */
function readChosen(table: TableSource, column: string, coded: CodedAlternative[]): Int32Array {
  const { levels, codes } = readIdentifiers(table, column);
  const known = coded.map(({ code }) => String(code));
  const positions = levels.map(levelFinder(known));
  return codes.map((code, row) => {
    if (positions[code] >= 0) return positions[code];
    const message = `${describeCell(table, column, row)} is ${showValue(levels[code])}, which is none of ${listNames(known)}. List that alternative, or leave out such rows.`;
    throw new InputError("invalid-data", message);
  });
}

/**
 * Reads a table with one row for each situation and a column for each attribute of each
 * alternative.
 *
 * @throws {@link InputError} naming the row of an unknown or unavailable choice.
 * @example
 * wideChoices(rows, { alternatives: ["bus", "car"], chosen: "mode", available: { car: "owner" } });
 */
export function wideChoices<Row extends object>(
  table: Table<Row>,
  layout: WideLayout<Row>,
): ChoiceData {
  requireOptions(layout, WIDE_LAYOUT);
  const source = toSource(table);
  const coded = listAlternatives(layout);
  const names = coded.map(({ name }) => name);
  requireWithinLimit("offers", source.rowCount * names.length, MAX_OFFERS);
  const columns = availabilityColumns(source, names, layout.available);
  const flags = columns.map((column) =>
    column === undefined ? undefined : readFlags(source, column),
  );
  const chosen = layout.chosen === undefined ? undefined : readChosen(source, layout.chosen, coded);

  const offsets = new Int32Array(source.rowCount + 1);
  const [rows, codes, ranks] = [0, 1, 2].map(() => new Int32Array(source.rowCount * names.length));
  let count = 0;
  for (let row = 0; row < source.rowCount; row++) {
    for (let code = 0; code < names.length; code++) {
      if (flags[code]?.[row] === 0) {
        if (chosen?.[row] !== code) continue;
        const message = `At ${source.describeRow(row)}, ${showValue(names[code])} is chosen but unavailable. Mend ${showValue(columns[code])} or remove the row.`;
        throw new InputError("invalid-data", message);
      }
      rows[count] = row;
      codes[count] = code;
      ranks[count++] = Number(chosen?.[row] === code);
    }
    if (count === offsets[row]) {
      throw new InputError(
        "invalid-data",
        `No alternative is available at ${source.describeRow(row)}.`,
      );
    }
    offsets[row + 1] = count;
  }

  const offers: Offers = {
    situations: Array.from({ length: source.rowCount }, (_, row) => String(row + 1)),
    offsets,
    alternatives: { labels: names, codes: codes.subarray(0, count) },
    ranks: chosen && ranks.subarray(0, count),
    rows: rows.subarray(0, count),
    table: source,
    layout: "wide",
  };
  return completeData(table, offers, layout);
}
