import {
  badCell,
  categoryKey,
  describeCell,
  InputError,
  type Label,
  levelFinder,
  listNames,
  type OptionNames,
  readCategories,
  readFlags,
  refuse,
  requireComplete,
  requireOptions,
  requireWithinLimit,
  showValue,
  type Table,
  type TableSource,
  unknownName,
} from "@proj/core";
import {
  type Availability,
  type ChoiceData,
  completeData,
  LAYOUT,
  type Layout,
  type Offers,
  settleRanks,
  toSource,
} from "./choice-data.js";
import { respell } from "./label-codes.js";
import { readRanks } from "./ranks.js";
import { wideNames } from "./wide-names.js";

const MAX_OFFERS = 100_000_000;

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
  /**
   * The column that holds the chosen alternative, or the columns that hold the best, the next and
   * so on. New sets have none.
   */
  readonly chosen?: string | readonly string[];
  /** The column that holds the worst of the rest, or those of the worst, the next worst and so on. */
  readonly worst?: string | readonly string[];
  /** The variable that holds each alternative's place, as in a long table. */
  readonly rank?: string;
  /**
   * The variable that is true or 1 where an alternative could be chosen, or each alternative's own
   * column. An alternative without a column is always available.
   */
  readonly available?: Availability;
}

const WIDE_LAYOUT: OptionNames<WideLayout> = {
  alternatives: true,
  chosen: true,
  worst: true,
  rank: true,
  available: true,
  ...LAYOUT,
};

function listAlternatives({ alternatives, none }: WideLayout<never>): CodedAlternative[] {
  if (!Array.isArray(alternatives) || alternatives.length === 0) {
    refuse("alternatives must list the alternatives.");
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
    refuse(`Two of the alternatives have the same ${key}.`);
  }
  return coded;
}

/** Each alternative's column of a variable, where it has one. */
function columnsOf(
  table: TableSource,
  names: readonly string[],
  available: Availability = {},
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

/** The position of the alternative in each row, or −1 where a later place is left blank. */
function readPicks(
  table: TableSource,
  column: string,
  coded: readonly CodedAlternative[],
  isFirst: boolean,
): Int32Array {
  const { levels, codes } = readCategories(table, column);
  if (isFirst) requireComplete({ levels, codes }, (row) => describeCell(table, column, row));
  const known = coded.map(({ code }) => String(code));
  const positions = levels.map(levelFinder(known));
  return codes.map((code, row) => {
    if (positions[code] >= 0 || levels[code] === null) return positions[code];
    const message = `${describeCell(table, column, row)} is ${showValue(levels[code])}, which is none of ${listNames(known)}. List that alternative, or leave out such rows.`;
    throw new InputError("invalid-data", message);
  });
}

/** The rank of each alternative, row after row. */
function readOutcome(
  table: TableSource,
  { chosen = [], worst = [], rank }: WideLayout<never>,
  coded: readonly CodedAlternative[],
): Int32Array | undefined {
  const places = [
    ...[chosen].flat().map((column, place) => [column, place + 1] as const),
    ...[worst].flat().map((column, place) => [column, -place - 1] as const),
  ];
  if (rank === undefined && places.length === 0) return undefined;
  if (rank !== undefined && places.length > 0) refuse("Give chosen and worst, or rank, not both.");
  const ranks = new Int32Array(table.rowCount * coded.length);
  for (const [index, [column, place]] of places.entries()) {
    for (const [row, code] of readPicks(table, column, coded, index === 0).entries()) {
      if (code < 0) continue;
      if (ranks[row * coded.length + code] !== 0) {
        throw badCell(table, column, row, "That alternative already has another place.");
      }
      ranks[row * coded.length + code] = place;
    }
  }
  const names = coded.map(({ name }) => name);
  for (const [code, column] of columnsOf(table, names, rank).entries()) {
    if (column === undefined) continue;
    for (const [row, place] of readRanks(table, column).entries())
      ranks[row * coded.length + code] = place;
  }
  return ranks;
}

/**
 * Reads a table with one row for each situation and a column for each attribute of each
 * alternative.
 *
 * @throws {@link InputError} naming the row of an unknown or unavailable choice.
 * @example
 * const rows = [
 *   { mode: "car", time_bus: 40, time_car: 25, owner: 1 },
 *   { mode: "bus", time_bus: 30, time_car: 35, owner: 1 },
 * ];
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
  const columns = columnsOf(source, names, layout.available);
  const flags = columns.map((column) =>
    column === undefined ? undefined : readFlags(source, column),
  );
  const given = readOutcome(source, layout, coded);

  const offsets = new Int32Array(source.rowCount + 1);
  const [rows, codes, ranks] = [0, 1, 2].map(() => new Int32Array(source.rowCount * names.length));
  let count = 0;
  for (let row = 0; row < source.rowCount; row++) {
    for (let code = 0; code < names.length; code++) {
      const rank = given?.[row * names.length + code] ?? 0;
      if (flags[code]?.[row] === 0) {
        if (rank === 0) continue;
        const message = `At ${source.describeRow(row)}, ${showValue(names[code])} is chosen but unavailable. Mend ${showValue(columns[code])} or remove the row.`;
        throw new InputError("invalid-data", message);
      }
      rows[count] = row;
      codes[count] = code;
      ranks[count++] = rank;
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
    ranks: given && ranks.subarray(0, count),
    rows: rows.subarray(0, count),
    table: source,
    layout: "wide",
    available: layout.available,
  };
  if (layout.rank !== undefined) settleRanks(offers);
  return completeData(table, offers, layout);
}
