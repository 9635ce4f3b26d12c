import {
  asResult,
  categoryKey,
  describeCell,
  encodeIdentifiers,
  firstAtLeast,
  gather,
  InputError,
  isMissing,
  type Label,
  type OptionNames,
  readOptionalNumbers,
  refuse,
  sequence,
  showValue,
  type Table,
  type TableSource,
  tableSource,
  type WeightKind,
} from "@proj/core";
import { type LabelCodes, respell, toLabelCodes } from "./label-codes.js";
import { markWorst } from "./ranks.js";
import { type Sample, weigh } from "./sample.js";

/** A variable that is true or 1 where an alternative could be chosen, or each one's own column. */
export type Availability = string | Readonly<Record<string, string>>;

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
  /**
   * For each offer, 1 if chosen, its place if ranked, −1 if worst, −2 if next to worst and so on,
   * and otherwise 0. Absent for new sets.
   */
  readonly ranks?: Int32Array;
  /** Who faced each situation. */
  readonly people?: LabelCodes;
  /** The alternative that stands for choosing nothing. */
  readonly none?: string;
  /** Where the table says what could be chosen. */
  readonly available?: Availability;
  /** The table behind the data. JSON and clones leave it out. */
  readonly table: TableSource;
  /** Whether the table has a row for each offer, or one for each situation. */
  readonly layout: "long" | "wide";
  /** The table's row for each offer, or −1 for an added "none" option. */
  readonly rows: Int32Array;
  /** What the accessors returned for each offer. */
  readonly variables: ReadonlyMap<string, ArrayLike<unknown>>;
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
    Record<string, (row: Row, alternative: string) => Label | null | undefined>
  >;
}

export const LAYOUT: OptionNames<Layout> = {
  person: true,
  cluster: true,
  weights: true,
  weightKind: true,
  none: true,
  variables: true,
};

/** Any accepted table as a source, refusing an empty one. */
export function toSource(table: Table): TableSource {
  const source = tableSource(table);
  if (source.rowCount === 0) throw new InputError("invalid-data", "The table has no rows.");
  return source;
}

/** The offers of a table, before their situations' columns are read. */
export type Offers = Pick<
  ChoiceData,
  "situations" | "offsets" | "alternatives" | "ranks" | "rows" | "table" | "layout" | "available"
>;

/** Names the "none" option and, unless the data has it, adds it unranked to every situation. */
export function withNone<Data extends Offers>(
  data: Data,
  name: Label | undefined,
): Data & Pick<ChoiceData, "none"> {
  const { labels, codes } = data.alternatives;
  const [none] = name === undefined ? [] : respell([String(name)], labels);
  // A spread alone would lose the table, which is hidden.
  const named = { ...data, table: data.table, none };
  if (none === undefined || labels.includes(none)) return named;
  const offsets = data.offsets.map((offset, situation) => offset + situation);
  function widen(values: Int32Array, filler: number): Int32Array {
    const wider = new Int32Array(values.length + data.situations.length).fill(filler);
    for (let situation = 0; situation < data.situations.length; situation++) {
      const run = values.subarray(data.offsets[situation], data.offsets[situation + 1]);
      wider.set(run, offsets[situation]);
    }
    return wider;
  }

  const oldOffer = widen(
    codes.map((_, offer) => offer),
    -1,
  );
  const variables = [...((data as Partial<ChoiceData>).variables ?? [])].map(
    ([name, values]) => [name, Array.from(oldOffer, (offer) => values[offer])] as const,
  );
  return {
    ...named,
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

/** Reads the last places of ranks as picks from the bottom. Call it before adding a "none" option. */
export function settleRanks(offers: Offers): void {
  const { ranks, offsets, situations } = offers;
  for (let situation = 0; ranks && situation < situations.length; situation++) {
    const own = ranks.subarray(offsets[situation], offsets[situation + 1]);
    markWorst(own, () => describeSituation(offers, situation));
  }
}

/** The same situations with other offers: each of `sources` is copied, and `offsets` groups them. */
export function withOffers(data: ChoiceData, sources: Int32Array, offsets: Int32Array): ChoiceData {
  const { alternatives, ranks, rows, table } = data;
  const variables = Array.from(
    data.variables,
    ([name, values]) => [name, Array.from(sources, (offer) => values[offer])] as const,
  );
  return {
    ...data,
    table,
    offsets,
    alternatives: { ...alternatives, codes: gather(alternatives.codes, sources) },
    ranks: ranks && gather(ranks, sources),
    rows: gather(rows, sources),
    variables: new Map(variables),
  };
}

/** The same situations with only some of their offers. */
export function keepOffers(data: ChoiceData, keeps: (offer: number) => boolean): ChoiceData {
  const kept = sequence(data.rows.length).filter(keeps);
  const offsets = data.offsets.map((offset) => firstAtLeast(kept, offset));
  const empty = data.situations.findIndex((_, index) => offsets[index] === offsets[index + 1]);
  if (empty < 0) return withOffers(data, kept, offsets);
  const message = `No alternative is available in ${describeSituation(data, empty)}.`;
  throw new InputError("invalid-data", message);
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
function perSituation<Cell>(
  offers: Offers,
  column: string,
  values: ArrayLike<Cell>,
): (Cell | undefined)[] {
  const { offsets, rows, table } = offers;
  return offers.situations.map((_, situation) => {
    let found: Cell | undefined;
    for (let offer = offsets[situation]; offer < offsets[situation + 1]; offer++) {
      const value = values[rows[offer]];
      if (isMissing(value)) continue;
      found ??= value;
      if (value === found || categoryKey(String(value)) === categoryKey(String(found))) continue;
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
      refuse(
        `The variable ${showValue(name)} must be a function, and the table an array of records.`,
      );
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
  const offers = withNone(listed, layout.none);
  settleEmptyChoices(offers, offers.none);

  const firstRows = gather(offers.rows, offers.offsets.subarray(0, -1));
  const source = offers.table;
  function groupsOf(column: string | undefined): LabelCodes | undefined {
    if (column === undefined) return undefined;
    const labels = perSituation(offers, column, source.labels(column));
    const describe = (situation: number): string =>
      describeCell(source, column, firstRows[situation]);
    return toLabelCodes(encodeIdentifiers(labels, describe));
  }
  const weights =
    layout.weights === undefined
      ? undefined
      : perSituation(offers, layout.weights, readOptionalNumbers(source, layout.weights)).map(
          Number,
        );

  return asDataResult({
    ...offers,
    ...weigh(firstRows.length, weights, layout.weightKind, (situation) =>
      describeSituation(offers, situation),
    ),
    people: groupsOf(layout.person),
    clusters: groupsOf(layout.cluster),
    variables: runAccessors(table, layout.variables, offers),
  });
}

/** Data as a public function returns it. Its table has methods, which no clone or JSON can hold. */
export function asDataResult<Data extends ChoiceData>(data: Data): Data {
  return asResult(Object.defineProperty(data, "table", { enumerable: false }));
}

export function requireChoiceData(data: ChoiceData): void {
  if (data?.situations !== undefined && data.table !== undefined) return;
  refuse("data must come from longChoices() or wideChoices().");
}

/** The same choices, each counted once and with no clusters. */
export function unweighted(data: ChoiceData): ChoiceData {
  return { ...data, table: data.table, weights: data.weights.map(() => 1), clusters: undefined };
}
