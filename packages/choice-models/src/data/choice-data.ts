import { gather, InputError, isMissing, showValue, type Table, type TableSource } from "@proj/core";
import { groupValues, type Label, type LabelCodes } from "./label-codes.js";
import { type Sample, type WeightKind, weigh } from "./sample.js";
import { describeCell, toNumber } from "./table.js";

/**
 * Choice situations with attributes, ready for a formula. Each situation is a run of offers, one
 * for each available alternative. Make one with {@link longChoices} or {@link wideChoices}. It
 * reads the table's columns when a formula needs them, so do not change the table meanwhile.
 */
export interface ChoiceData extends Sample {
  /** The id of each situation. */
  readonly situations: readonly string[];
  /** Situation s holds the offers from `offsets[s]` to just before `offsets[s + 1]`. */
  readonly offsets: Int32Array;
  /** The alternative of each offer. */
  readonly alternatives: LabelCodes;
  /** For each offer, 1 if chosen, its place if ranked, and otherwise 0. Absent for new sets. */
  readonly ranks?: Int32Array;
  /** Who faced each situation. */
  readonly people?: LabelCodes;
  /** The alternative that stands for choosing nothing. */
  readonly none?: string;
  /** The table behind the data. */
  readonly table: TableSource;
  /** The table's row for each offer, or −1 for an added "none" option. */
  readonly rows: Int32Array;
  /** What the accessors returned for each offer. */
  readonly variables: ReadonlyMap<string, readonly unknown[]>;
}

/** What long and wide tables have in common. */
export interface Layout<Row = object> {
  /** The column of who chose. Panel models and standard errors then work per person. */
  readonly person?: string;
  /** The column on which to cluster standard errors, if not the person. */
  readonly cluster?: string;
  /** The column of each situation's weight. Needs `weightKind`. */
  readonly weights?: string;
  /** What the weights mean. */
  readonly weightKind?: WeightKind;
  /**
   * The alternative that stands for choosing nothing. Its attributes may be blank, and it always
   * has a constant. If the table never lists it, it is added to every situation.
   */
  readonly none?: Label;
  /** Variables computed from records. Formulas can name them; without one, they are the utility. */
  readonly variables?: Readonly<
    Record<string, (row: Row, alternative: string) => Label | boolean | null | undefined>
  >;
}

/** The offers of a table, before their situations' columns are read. */
export type Offers = Pick<
  ChoiceData,
  "situations" | "offsets" | "alternatives" | "ranks" | "rows" | "table"
>;

/** Adds an unranked "none" offer to every situation, unless the data has that alternative. */
export function withNone<Data extends Offers>(data: Data, none: string | undefined): Data {
  if (none === undefined || data.alternatives.labels.includes(none)) return data;
  const offsets = data.offsets.map((offset, situation) => offset + situation);
  function widen(values: Int32Array, filler: number): Int32Array {
    const wider = new Int32Array(values.length + data.situations.length).fill(filler);
    for (let situation = 0; situation < data.situations.length; situation++) {
      const run = values.subarray(data.offsets[situation], data.offsets[situation + 1]);
      wider.set(run, offsets[situation]);
    }
    return wider;
  }

  const { labels, codes } = data.alternatives;
  const oldOffer = widen(
    codes.map((_, offer) => offer),
    -1,
  );
  const variables = [...((data as Partial<ChoiceData>).variables ?? [])].map(
    ([name, values]) => [name, Array.from(oldOffer, (offer) => values[offer])] as const,
  );
  return {
    ...data,
    offsets,
    alternatives: { labels: [...labels, none], codes: widen(codes, labels.length) },
    ranks: data.ranks && widen(data.ranks, 0),
    rows: widen(data.rows, -1),
    variables: new Map(variables),
  };
}

/** Says where a situation stands, for messages. */
export function describeSituation(offers: Offers, situation: number): string {
  const place = offers.table.describeRow(offers.rows[offers.offsets[situation]]);
  return `situation ${showValue(offers.situations[situation])} (${place})`;
}

/** Where nothing is chosen, the "none" option was; without one, that is a fault. */
function settleEmptyChoices(offers: Offers, none: string | undefined): void {
  const { ranks, offsets, alternatives } = offers;
  if (ranks === undefined) return;
  const noneCode = none === undefined ? -1 : alternatives.labels.indexOf(none);
  for (let situation = 0; situation < offers.situations.length; situation++) {
    let offer = offsets[situation];
    while (offer < offsets[situation + 1] && ranks[offer] === 0) offer++;
    if (offer < offsets[situation + 1]) continue;

    const last = offsets[situation + 1] - 1;
    if (alternatives.codes[last] !== noneCode || offers.rows[last] >= 0) {
      const message = `Nothing is chosen in ${describeSituation(offers, situation)}. Mark one alternative, or name a "none" option that has no rows of its own.`;
      throw new InputError("invalid-data", message);
    }
    ranks[last] = 1;
  }
}

/** The one value that a column takes in each situation. Blanks on its other rows are passed over. */
function perSituation(offers: Offers, column: string, values: ArrayLike<unknown>): unknown[] {
  const { offsets, rows, table } = offers;
  return offers.situations.map((_, situation) => {
    let found: unknown;
    for (let offer = offsets[situation]; offer < offsets[situation + 1]; offer++) {
      const value = values[rows[offer]];
      if (isMissing(value)) continue;
      found ??= value;
      if (value === found || String(value) === String(found)) continue;
      const message = `${describeCell(table, column, rows[offer])} is ${showValue(value)}, but ${showValue(found)} elsewhere in ${describeSituation(offers, situation)}. It must be the same throughout a situation.`;
      throw new InputError("invalid-data", message);
    }
    return found;
  });
}

function runAccessors<Row extends object>(
  table: Table<Row>,
  accessors: Layout<Row>["variables"] = {},
  { rows, alternatives }: Offers,
): Map<string, unknown[]> {
  const entries = Object.entries(accessors).map(([name, accessor]) => {
    if (!Array.isArray(table) || typeof accessor !== "function") {
      const message = `The variable ${showValue(name)} must be a function, and the table an array of records.`;
      throw new InputError("invalid-argument", message);
    }
    const values = Array.from(rows, (row, offer) =>
      row < 0 ? undefined : accessor(table[row], alternatives.labels[alternatives.codes[offer]]),
    );
    return [name, values] as const;
  });
  return new Map(entries);
}

/** Adds what long and wide tables share: the "none" option, people, weights and accessors. */
export function completeData<Row extends object>(
  table: Table<Row>,
  listed: Offers,
  layout: Layout<Row>,
): ChoiceData {
  const none = layout.none === undefined ? undefined : String(layout.none);
  const offers = withNone(listed, none);
  settleEmptyChoices(offers, none);

  const firstRows = gather(offers.rows, offers.offsets.subarray(0, -1));
  const source = offers.table;
  function groupsOf(column: string | undefined): LabelCodes | undefined {
    if (column === undefined) return undefined;
    const labels = perSituation(offers, column, source.labels(column));
    return groupValues(labels, (situation) => describeCell(source, column, firstRows[situation]));
  }
  const weights =
    layout.weights === undefined
      ? undefined
      : perSituation(offers, layout.weights, source.values(layout.weights)).map(toNumber);

  return {
    ...offers,
    ...weigh(firstRows.length, weights, layout.weightKind, (situation) =>
      describeSituation(offers, situation),
    ),
    people: groupsOf(layout.person),
    clusters: groupsOf(layout.cluster),
    none,
    variables: runAccessors(table, layout.variables, offers),
  };
}

export function requireChoiceData(data: ChoiceData): void {
  if (data?.situations !== undefined) return;
  throw new InputError("invalid-argument", "data must come from longChoices() or wideChoices().");
}
