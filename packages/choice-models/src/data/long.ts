import {
  type Buckets,
  badCell,
  bucketByCode,
  describeCell,
  encodeIdentifiers,
  gather,
  InputError,
  type OptionNames,
  parseNumbers,
  readFlags,
  readIdentifiers,
  requireColumnName,
  requireOptions,
  showValue,
  type Table,
  type TableSource,
} from "@proj/core";
import {
  type ChoiceData,
  completeData,
  describeSituation,
  LAYOUT,
  type Layout,
  type Offers,
  toSource,
} from "./choice-data.js";
import { type LabelCodes, sortLabels, toLabelCodes } from "./label-codes.js";

/** The columns of a table with one row for each alternative of each situation. */
export interface LongLayout<Row = object> extends Layout<Row> {
  /** The id of the choice situation. With `person`, ids may start afresh for each person. */
  readonly situation: string;
  /** The id of the alternative. */
  readonly alternative: string;
  /** True or 1 on the chosen row. New sets have neither this nor `rank`. */
  readonly chosen?: string;
  /** 1 for the best, 2 for the next and so on; blank or 0 for the unranked rest. */
  readonly rank?: string;
  /** False or 0 on rows that could not be chosen. */
  readonly available?: string;
}

const LONG_LAYOUT: OptionNames<LongLayout> = {
  situation: true,
  alternative: true,
  chosen: true,
  rank: true,
  available: true,
  ...LAYOUT,
};

function groupColumn(table: TableSource, column: string): LabelCodes {
  return toLabelCodes(readIdentifiers(table, column));
}

/** Rows sorted by situation, and the first whose alternative is already in its situation, or −1. */
interface Situations extends LabelCodes, Buckets {
  readonly repeat: number;
}

function sortRows(situations: LabelCodes, offered: LabelCodes): Situations {
  const { offsets, order } = bucketByCode(situations.codes, situations.labels.length);
  const lastSituation = new Int32Array(offered.labels.length).fill(-1);
  let repeat = -1;
  for (let k = 0; k < order.length && repeat < 0; k++) {
    const row = order[k];
    if (lastSituation[offered.codes[row]] === situations.codes[row]) repeat = row;
    lastSituation[offered.codes[row]] = situations.codes[row];
  }
  return { ...situations, offsets, order, repeat };
}

/** Situations are told apart by person too, where their ids alone repeat an alternative. */
function findSituations(
  table: TableSource,
  layout: LongLayout<never>,
  offered: LabelCodes,
): Situations {
  const ids = sortRows(groupColumn(table, layout.situation), offered);
  if (layout.person === undefined || ids.repeat < 0) return ids;
  const people = groupColumn(table, layout.person);
  const count = ids.labels.length;
  const keys = new Float64Array(ids.codes).map((id, row) => people.codes[row] * count + id);
  const { levels, codes } = encodeIdentifiers(keys, String);
  const nameOf = (key: number): string =>
    `${people.labels[Math.floor(key / count)]}/${ids.labels[key % count]}`;
  return sortRows({ labels: levels.map(Number).map(nameOf), codes }, offered);
}

function readRanks(table: TableSource, column: string): Int32Array {
  // Ranks are places, not amounts: a file's reader would take the 3 below 1 and 2 for a total.
  const places = parseNumbers(table.labels(column), (row) => describeCell(table, column, row));
  return Int32Array.from(places, (value, row) => {
    const rank = value || 0;
    if (rank >= 0 && rank === (rank | 0)) return rank;
    throw badCell(table, column, row, "A rank is a whole number from 1, or blank.");
  });
}

function readOutcome(
  table: TableSource,
  { chosen, rank }: LongLayout<never>,
): Int32Array | undefined {
  if (chosen !== undefined && rank !== undefined) {
    throw new InputError("invalid-argument", "Give chosen or rank, not both.");
  }
  if (rank !== undefined) return readRanks(table, rank);
  return chosen === undefined ? undefined : new Int32Array(readFlags(table, chosen));
}

function refuseTies(offers: Offers, ranked: boolean): void {
  const { ranks, offsets } = offers;
  if (ranks === undefined) return;
  const lastSituation = new Map<number, number>();
  for (let situation = 0; situation < offers.situations.length; situation++) {
    for (let offer = offsets[situation]; offer < offsets[situation + 1]; offer++) {
      if (ranks[offer] === 0) continue;
      if (lastSituation.get(ranks[offer]) === situation) {
        const where = describeSituation(offers, situation);
        const message = ranked
          ? `Two alternatives have rank ${ranks[offer]} in ${where}. Break the tie or, if they come last, leave them blank.`
          : `More than one alternative is chosen in ${where}. Mark exactly one.`;
        throw new InputError("invalid-data", message);
      }
      lastSituation.set(ranks[offer], situation);
    }
  }
}

/** The situation of each row, or −1 where its alternative is unavailable. */
function dropUnavailable(
  table: TableSource,
  column: string,
  codes: Int32Array,
  ranks?: Int32Array,
): Int32Array {
  const available = readFlags(table, column);
  const row = ranks?.findIndex((rank, index) => rank > 0 && !available[index]) ?? -1;
  if (row >= 0) {
    const message = `The alternative at ${table.describeRow(row)} is chosen but unavailable. Mend ${showValue(column)} or remove the situation.`;
    throw new InputError("invalid-data", message);
  }
  return codes.map((code, index) => (available[index] ? code : -1));
}

/**
 * Reads a table with one row for each alternative of each situation. Rows may come in any order,
 * ids may be any numbers or text, and sets may differ in size.
 *
 * @throws {@link InputError} naming the row of a repeated, doubly chosen or unavailable choice.
 * @example
 * longChoices(rows, { situation: "trip", alternative: "mode", chosen: "taken" });
 */
export function longChoices<Row extends object>(
  table: Table<Row>,
  layout: LongLayout<Row>,
): ChoiceData {
  requireOptions(layout, LONG_LAYOUT);
  requireColumnName("situation", layout.situation);
  requireColumnName("alternative", layout.alternative);
  const source = toSource(table);
  const offered = sortLabels(groupColumn(source, layout.alternative));
  const situations = findSituations(source, layout, offered);
  const { repeat } = situations;
  if (repeat >= 0) {
    const message = `The alternative ${showValue(offered.labels[offered.codes[repeat]])} at ${source.describeRow(repeat)} is already in situation ${showValue(situations.labels[situations.codes[repeat]])}. If situation ids start afresh for each person, name the person column.`;
    throw new InputError("invalid-data", message);
  }

  const ranks = readOutcome(source, layout);
  const { offsets, order } =
    layout.available === undefined
      ? situations
      : bucketByCode(
          dropUnavailable(source, layout.available, situations.codes, ranks),
          situations.labels.length,
        );
  const empty = situations.labels.find(
    (_, situation) => offsets[situation] === offsets[situation + 1],
  );
  if (empty !== undefined) {
    throw new InputError(
      "invalid-data",
      `No alternative is available in situation ${showValue(empty)}.`,
    );
  }

  const offers: Offers = {
    situations: situations.labels,
    offsets,
    alternatives: { labels: offered.labels, codes: gather(offered.codes, order) },
    ranks: ranks && gather(ranks, order),
    rows: order,
    table: source,
    layout: "long",
  };
  refuseTies(offers, layout.rank !== undefined);
  return completeData(table, offers, layout);
}
