import {
  type ColumnKind,
  columnKind,
  isRecord,
  listNames,
  refuse,
  showValue,
  type Table,
  type TableSource,
  tableSource,
  unknownName,
  valueAtPath,
  type Warning,
} from "@proj/core";
import type { AnyEngine } from "../learner/engine.js";
import { excludedBy, type Roles } from "./batch.js";

const MAX_REMEMBERED_COLUMNS = 1000;

/** A column that is a feature. */
export interface FeatureColumn {
  /** The table's name for it. */
  readonly column: string;
  /** The learner's name for it. */
  readonly field: string;
  readonly kind: ColumnKind;
}

/** The table's own spelling of a name. A table from a file matches in spite of case and spacing. */
function spellingIn(table: TableSource & { resolve?(name: string): string }, name: string): string {
  if (!table.has(name)) throw unknownName("column", name, table.columns);
  return table.resolve?.(name) ?? name;
}

/** The dotted names of a record's fields, a few levels down. */
function pathsIn(record: object, depth = 4): string[] {
  return Object.entries(record).flatMap(([key, value]) => {
    const inner = isRecord(value) && depth > 1 ? pathsIn(value, depth - 1) : [];
    return [key, ...inner.map((path) => `${key}.${path}`)];
  });
}

/** How a learner has read each field so far, going by the names of its features. */
function kindsLearned({ encoder: { vocabulary } }: AnyEngine): Map<string, ColumnKind> {
  const kinds = new Map<string, ColumnKind>();
  for (let row = 0; row < vocabulary.committed; row++) {
    const name = vocabulary.givenNameOf(row);
    if (vocabulary.findNamed(name) === row) kinds.set(name, "number");
    else if (name.includes("=")) {
      const field = name.slice(0, name.indexOf("="));
      if (!kinds.has(field)) kinds.set(field, "category");
    }
  }
  return kinds;
}

/**
 * Has each table read as the learner's earlier ones were. Left to itself, a column that holds only
 * "Yes" would be a category, and `Price` another feature than `price`.
 */
export class Alignment {
  readonly #engine: AnyEngine;
  readonly #roles: Roles;
  /** The fields that the feature map has read as text or as categories, whatever they look like. */
  readonly #verbatim: readonly string[];
  /** The fields for which the learner has a spelling. */
  readonly #fields: ReadonlySet<string>;
  /** Names that the caller gave, which some table must have. */
  readonly #required: ReadonlySet<string>;
  /** The learner's earlier columns and the required names, until a table has them. */
  readonly #unseen: Set<string>;
  readonly #seen = new Set<string>();
  readonly #kinds: Map<string, ColumnKind>;
  /** Found on first use, since it takes a pass over all the features. */
  #learned: ReadonlyMap<string, ColumnKind> | undefined;
  readonly #notesNewColumns: boolean;
  readonly #newColumns: string[] = [];

  constructor(engine: AnyEngine, roles: Roles) {
    const { text, categorical, interactions } = engine.features;
    const { columns } = engine.encoder.records.kinds;
    this.#engine = engine;
    this.#roles = roles;
    this.#verbatim = [...text, ...categorical];
    const mapped = [...this.#verbatim, ...(interactions === "all" ? [] : interactions.flat())];
    const checked = engine.rounds === 0 ? mapped : [];
    this.#fields = new Set([...columns.keys(), ...mapped]);
    this.#required = new Set([...excludedBy(roles), ...(roles.features ?? []), ...checked]);
    this.#unseen = new Set([...this.#required, ...columns.keys()]);
    this.#kinds = new Map(columns);
    // Without learning, a new column has no effect, and a renamed one is pointed out as absent.
    this.#notesNewColumns = engine.rounds > 0 && (roles.labels.length > 0 || columns.size === 0);
  }

  /** Notes which of the names that matter a table has. */
  notice(given: Table): void {
    // Adapting each batch of records would keep them all alive until a full garbage collection.
    if (this.#unseen.size === 0) return;
    const table = tableSource(given);
    const records: readonly object[] = Array.isArray(given) ? given : [];
    for (const name of this.#unseen) {
      const isThere = table.has(name)
        ? this.#isOwnColumn(table, name)
        : name.includes(".") && records.some((record) => valueAtPath(record, name) !== undefined);
      if (isThere) this.#unseen.delete(name);
    }
    if (this.#unseen.size === 0 || this.#seen.size >= MAX_REMEMBERED_COLUMNS) return;
    for (const name of table.columns) this.#seen.add(name);
    for (const path of pathsIn(records[0] ?? {})) this.#seen.add(path);
  }

  /** Whether a name that the caller gave leads into one of a table's columns. */
  reachesInto(table: TableSource): boolean {
    const leadsInside = (name: string): boolean => {
      const column = name.slice(0, Math.max(0, name.indexOf(".")));
      if (column === "" || table.has(name) || !table.has(column)) return false;
      return Array.from(table.labels(column)).some((cell) => typeof cell === "object" && cell);
    };
    return [...this.#required].some(leadsInside);
  }

  /** Refuses a name that the caller gave and no table had. */
  requireNames(what: "column" | "field"): void {
    const name = [...this.#unseen].find((each) => this.#required.has(each));
    if (name !== undefined && this.#seen.size > 0) throw unknownName(what, name, this.#seen);
  }

  /** The features among some columns of a table. A learner that is being taught remembers them. */
  align(table: TableSource, columns: readonly string[]): FeatureColumn[] {
    const fieldOf = new Map<string, string>();
    for (const field of this.#fields) {
      if (table.has(field) && this.#isOwnColumn(table, field)) {
        fieldOf.set(spellingIn(table, field), field);
      }
    }
    const spell = (names: readonly string[]): Set<string> =>
      new Set(names.filter((name) => table.has(name)).map((name) => spellingIn(table, name)));
    const excluded = spell(excludedBy(this.#roles));
    const offered = new Set(columns);
    return [...spell(this.#roles.features ?? columns)]
      .filter((column) => offered.has(column) && !excluded.has(column))
      .map((column) => {
        const field = fieldOf.get(column) ?? column;
        return { column, field, kind: this.#kindOf(table, column, field) };
      });
  }

  /** The columns that have come or gone since the learner's earlier tables. */
  warnings(): Warning<"absent-columns" | "new-columns">[] {
    const warnings: ReturnType<Alignment["warnings"]> = [];
    if (this.#unseen.size > 0 && this.#seen.size > 0) {
      const message = `The learner uses ${listNames([...this.#unseen])}, which the data lacks, so every row counts as missing there.`;
      warnings.push({ code: "absent-columns", message });
    }
    if (this.#newColumns.length > 0) {
      const message = `The learner has not seen ${listNames(this.#newColumns)} before. Check the spelling, or set ignore.`;
      warnings.push({ code: "new-columns", message });
    }
    return warnings;
  }

  /** Whether the column that answers to a field's name is not that of another field. */
  #isOwnColumn(table: TableSource, field: string): boolean {
    const column = spellingIn(table, field);
    if (column === field || !this.#fields.has(field) || !this.#fields.has(column)) return true;
    if (!this.#required.has(field)) return false;
    refuse(`${showValue(field)} and ${showValue(column)} name the same column. Spell it one way.`);
  }

  /** The first table with a value in a column settles its kind for good. */
  #kindOf(table: TableSource, column: string, field: string): ColumnKind {
    const earlier = this.#kinds.get(field);
    if (earlier !== undefined && earlier !== "empty") return earlier;
    this.#learned ??= kindsLearned(this.#engine);
    const learned = this.#learned.get(field);
    if (this.#notesNewColumns && !earlier && !learned) this.#newColumns.push(field);
    const kind = this.#verbatim.includes(field)
      ? "category"
      : (learned ?? columnKind(table, column));
    this.#kinds.set(field, kind);
    if (this.#roles.labels.length > 0) this.#engine.encoder.records.kinds.declare(field, kind);
    return kind;
  }
}
